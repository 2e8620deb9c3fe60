"""Gathers, for each prediction, the records that could bear on it."""

import threading
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import tzinfo
from itertools import chain

import numpy as np
from cachetools import LRUCache

from panout.evidence import Evidence, distinct
from panout.prediction import Prediction
from panout.window import Window, window_of
from panout_scorer.embedding import Embedder, cosines
from panout_scorer.embedding.vectors import Progress
from panout_scorer.judge.claims import Claim, claim_of
from panout_scorer.judge.documents import Document, document_of
from panout_scorer.judge.joins import is_named
from panout_scorer.judge.matching import texts_to_embed
from panout_scorer.judge.project import Project
from panout_scorer.judge.ranker import forecast_share
from panout_scorer.judge.retrieval import Candidate, Search

_CHARACTERS_IN_MEMORY = 6_000_000
_OVERHEAD_PER_RECORD = 50
_INDEXED_CHARACTERS, _OVERHEAD_PER_INDEXED_RECORD = 4_000_000, 300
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
        self._projects: LRUCache[str | None, Project] = LRUCache(_INDEXED_CHARACTERS, _size)
        self._lock = threading.Lock()

    def inquiries(
        self,
        predictions: Sequence[Prediction],
        evidence: Iterable[Evidence],
        zone: tzinfo,
        progress: Progress | None = None,
    ) -> Iterator[Inquiry]:
        """One for each judgeable prediction, good until the next call.

        `progress` counts the texts that need embedding.
        """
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
        topics = [topic.text for *_, claim in asked for topic in claim.topics]
        projects = self._indexed(near, topics, progress)
        for start in range(0, len(asked), _INQUIRIES_AT_ONCE):
            batch = [
                Inquiry(n, p, claim, self._searches(projects[p.project_id], p, window, claim))
                for n, p, window, claim in asked[start : start + _INQUIRIES_AT_ONCE]
            ]
            searches = (search for inquiry in batch for search in inquiry.searches)
            self._embedder.prepare(text for pair in searches for text in texts_to_embed(*pair))
            yield from batch

    def prepare(self, records: Iterable[Evidence]) -> None:
        unread = [record for record in records if _key(record) not in self._documents]
        self._embedder.prepare(document.gist for document in self._read(unread))

    def closest(
        self, predictions: Sequence[Prediction], records: Sequence[Evidence], most: int
    ) -> set[str]:
        topics = self._embedder.embed([_claim(each).topic.text for each in predictions])
        gists = self._embedder.embed([document.gist for document in self._read(records)])
        ranked = np.argsort(-cosines(gists, topics), axis=1)[:, :most]
        return {predictions[index].prediction_id for index in ranked.ravel().tolist()}

    def _indexed(
        self, near: dict[str | None, list[Evidence]], topics: list[str], progress: Progress | None
    ) -> dict[str | None, Project]:
        """The topics share the model's batches with the records that are new."""
        projects = {key: self._projects.pop(key, Project()) for key in near}
        known = {key: projects[key].opens_with(near[key]) for key in near}
        documents = {key: self._read(near[key][known[key] :]) for key in near}
        gists = {key: [document.gist for document in documents[key]] for key in near}
        self._embedder.prepare(chain(topics, *gists.values()), progress)
        for key, project in projects.items():
            start, vectors = known[key], self._embedder.embed(gists[key])
            project.replace_from(start, near[key][start:], documents[key], vectors)
            if _size(project) <= _INDEXED_CHARACTERS:
                self._projects[key] = project
        return projects

    def _read(self, records: Iterable[Evidence]) -> list[Document]:
        found = []
        for record in records:
            key = _key(record)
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


def _key(record: Evidence) -> object:
    return record.source_type, record.text, record.paths, record.file


def _size(project: Project) -> int:
    characters = sum(len(document.folded) for document in project.documents)
    return characters + _OVERHEAD_PER_INDEXED_RECORD * (len(project.records) + 1)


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
