"""Gathers, for each prediction, the records that could bear on it."""

import threading
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import tzinfo

from cachetools import LRUCache

from panout.evidence import Evidence, distinct
from panout.prediction import Prediction
from panout.window import Window, window_of
from panout_scorer.embedding import Embedder
from panout_scorer.embedding.vectors import Progress
from panout_scorer.judge.claims import Claim, claim_of
from panout_scorer.judge.documents import Document, document_of
from panout_scorer.judge.joins import is_named
from panout_scorer.judge.matching import texts_to_embed
from panout_scorer.judge.ranker import forecast_share
from panout_scorer.judge.retrieval import Candidate, Project, Search

_CHARACTERS_IN_MEMORY = 6_000_000
_OVERHEAD_PER_RECORD = 50
_CANDIDATES = 10
# So many inquiries share one pass through the model, whose batches need texts of equal length.
_INQUIRIES_AT_ONCE = 256


@dataclass(frozen=True, slots=True, eq=False)
class Inquiry:
    position: int
    """The prediction's place in the caller's list."""
    prediction: Prediction
    claim: Claim
    searches: list[tuple[Search, list[Candidate]]]
    """For the whole claim, and then for each of its parts."""


class Inquirer:
    """Remembers what it has read, since a service asks about the same records again and again."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._documents: LRUCache[object, Document] = LRUCache(
            _CHARACTERS_IN_MEMORY, lambda document: len(document.folded) + _OVERHEAD_PER_RECORD
        )
        self._lock = threading.Lock()

    def inquiries(
        self,
        predictions: Sequence[Prediction],
        evidence: Iterable[Evidence],
        zone: tzinfo,
        progress: Progress | None = None,
    ) -> Iterator[Inquiry]:
        """One for each judgeable prediction. `progress` counts the texts that need embedding."""
        asked = [
            (position, prediction, window, _claim(prediction))
            for position, prediction in enumerate(predictions)
            if prediction.is_judgeable and (window := window_of(prediction, zone))
        ]
        windows = defaultdict(list)
        for _, prediction, window, _ in asked:
            windows[prediction.project_id].append(window.with_margin)
        records = defaultdict(list)
        for record in distinct(record for record in evidence if record.project_id in windows):
            records[record.project_id].append(record)
        near = {key: _within(records[key or ""], spans) for key, spans in windows.items()}
        documents = {key: self._read(near[key]) for key in near}
        topics = [topic.text for *_, claim in asked for topic in claim.topics]
        gists = [document.gist for key in near for document in documents[key]]
        self._embedder.prepare([*topics, *gists], progress)
        projects = {
            key: Project(near[key], found, self._embedder.embed([d.gist for d in found]))
            for key, found in documents.items()
        }
        for start in range(0, len(asked), _INQUIRIES_AT_ONCE):
            batch = [
                Inquiry(n, p, claim, self._searches(projects[p.project_id], p, window, claim))
                for n, p, window, claim in asked[start : start + _INQUIRIES_AT_ONCE]
            ]
            searches = (search for inquiry in batch for search in inquiry.searches)
            self._embedder.prepare(text for pair in searches for text in texts_to_embed(*pair))
            yield from batch

    def prepare(self, records: Iterable[Evidence]) -> None:
        self._embedder.prepare(document.gist for document in self._read(records))

    def _read(self, records: Iterable[Evidence]) -> list[Document]:
        found = []
        for record in records:
            key = (record.source_type, record.text, record.paths, record.file)
            with self._lock:
                if (document := self._documents.get(key)) is None:
                    document = self._documents[key] = document_of(record)
            found.append(document)
        return found

    def _searches(
        self, project: Project, prediction: Prediction, window: Window, claim: Claim
    ) -> list[tuple[Search, list[Candidate]]]:
        def is_notable(index: int) -> bool:
            tickets = project.documents[index].tickets
            return is_named(prediction, claim, project.records[index], tickets)

        tally = int(claim.bound.amount.value) if claim.bound and claim.bound.is_tally else 0
        vectors = self._embedder.embed([topic.text for topic in claim.topics])
        searches = [
            Search(project, window, topic, vector)
            for topic, vector in zip(claim.topics, vectors, strict=True)
        ]
        # In a release note "and" seldom lists separate pieces of work.
        if claim.describes_change and not forecast_share(claim, searches[0]):
            del searches[1:]
        return [(s, s.candidates(is_notable, _CANDIDATES + 2 * tally)) for s in searches]


def _claim(prediction: Prediction) -> Claim:
    has_owner = prediction.owner_profile_id is not None
    return claim_of(prediction.prediction_text or "", prediction.expected_signal_type, has_owner)


def _within(records: list[Evidence], windows: list[Window]) -> list[Evidence]:
    """The records, which are in order of time, that fall in any of the windows."""
    times = [record.event_time for record in records]
    kept: list[Evidence] = []
    reached = 0
    for window in sorted(windows, key=lambda window: window.opens):
        start = max(reached, bisect_left(times, window.opens))
        reached = max(reached, bisect_left(times, window.closes))
        kept += records[start:reached]
    return kept
