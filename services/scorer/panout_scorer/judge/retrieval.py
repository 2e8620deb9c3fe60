"""Finds the passages that may bear on a claim, by their meaning and their rare terms."""

import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import accumulate
from typing import NamedTuple, Protocol

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from panout.evidence import Evidence, SourceType
from panout.rules.window import Window
from panout_scorer.judge.passages import Form, Passage, is_terse, passages_of, plain
from panout_scorer.judge.project import Project
from panout_scorer.judge.terms import Wanted, terms_of

FLOOR = 0.64
"""A passage that scores less is never read, so an unrelated record changes nothing."""
_TERMS_WORTH = 0.3
_REPLY_WITHIN = timedelta(days=2)
_PASSAGES_IN_MEMORY = 200_000

Vectors = NDArray[np.float32]
Progress = Callable[[int, int], None]


class Embedder(Protocol):
    def embed(self, texts: Sequence[str], progress: Progress | None = None) -> Vectors:
        """A row for each text, such that the product of two rows is their cosine."""


class Query(NamedTuple):
    vector: Vectors
    wanted: Wanted


class Entry(NamedTuple):
    passage: Passage
    terms: frozenset[str]


@dataclass(frozen=True, slots=True)
class Candidate:
    record: Evidence
    passage: Passage
    terms: frozenset[str]
    place: int
    """Where it stands among the project's passages."""
    similarity: float
    overlap: float
    """The share of the claim's terms that it has, as they are or reworded."""

    @property
    def score(self) -> float:
        return self.similarity + _TERMS_WORTH * self.overlap


class Retriever:
    """Threads may share it."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._entries: LRUCache[str, list[Entry]] = LRUCache(_PASSAGES_IN_MEMORY, len)
        self._lock = threading.Lock()

    def queries(self, texts: Sequence[str]) -> list[Query]:
        words = [plain(text) for text in texts]
        return list(
            map(Query, self._embedder.embed(words), (Wanted(terms_of(each)) for each in words))
        )

    def prepare(self, records: Iterable[Evidence]) -> None:
        """Does ahead of time the slow work on these records."""
        self._embedder.embed(
            [entry.passage.key for each in records for entry in self._entries_of(each)]
        )

    def scores(self, queries: Sequence[Query], records: Iterable[Evidence]) -> NDArray[np.float64]:
        """A row for each query, and a column for each passage of these records."""
        entries = [entry for each in records for entry in self._entries_of(each)]
        if not entries or not queries:
            return np.zeros((len(queries), len(entries)))
        vectors = self._embedder.embed([entry.passage.key for entry in entries])
        similarities = np.array([query.vector for query in queries]) @ vectors.T
        overlaps = [[query.wanted.share_in(entry.terms) for entry in entries] for query in queries]
        return np.asarray(similarities + _TERMS_WORTH * np.array(overlaps))

    def indexes(
        self, spans: Mapping[Project, Iterable[Window]], progress: Progress | None = None
    ) -> dict[Project, "Index"]:
        """Of each project's records in its spans, which are in order. A review's own words are left out."""
        found = {
            project: [
                (record, entry)
                for span in own
                for record in project.during(span)
                if not record.review_id or record.source_type is SourceType.ACTION_ITEM
                for entry in self._entries_of(record)
            ]
            for project, own in spans.items()
        }
        keys = [entry.passage.key for rows in found.values() for _, entry in rows]
        ends = list(accumulate(map(len, found.values())))
        return {
            project: Index([record for record, _ in rows], [entry for _, entry in rows], vectors)
            for (project, rows), vectors in zip(
                found.items(), np.split(self._embedder.embed(keys, progress), ends), strict=False
            )
        }

    def _entries_of(self, record: Evidence) -> list[Entry]:
        key = record.evidence_id + record.precedence
        with self._lock:
            entries = self._entries.get(key)
        if entries is None:
            entries = [Entry(each, _terms(each)) for each in passages_of(record)]
            with self._lock:
                self._entries[key] = entries
        return entries


def _terms(passage: Passage) -> frozenset[str]:
    subject = passage.headings if passage.form is Form.COMMIT else ()
    return terms_of(" ".join((*subject, passage.text, passage.detail)))


class Index:
    def __init__(self, records: list[Evidence], entries: list[Entry], vectors: Vectors) -> None:
        self._records, self._entries, self._vectors = records, entries, vectors
        self._times = np.array([record.event_time.timestamp() for record in records])
        self._messages = np.flatnonzero([entry.passage.form is Form.MESSAGE for entry in entries])

    def search(
        self, query: Query, window: Window, most: int, floor: float = FLOOR
    ) -> list[Candidate]:
        """Best first. A commit or a task gives only its best passage."""
        start, stop = np.searchsorted(
            self._times, [window.opens.timestamp(), window.closes.timestamp()]
        )
        similarities = self._vectors[start:stop] @ query.vector
        best: dict[object, Candidate] = {}
        lowest = floor
        for offset in np.argsort(-similarities, kind="stable").tolist():
            if (similarity := float(similarities[offset])) + _TERMS_WORTH < lowest:
                break
            place = int(start) + offset
            record, (passage, terms) = self._records[place], self._entries[place]
            overlap = query.wanted.share_in(terms)
            if (score := similarity + _TERMS_WORTH * overlap) < lowest:
                continue
            key = (
                (passage.form, record.source_id)
                if passage.form in (Form.COMMIT, Form.TASK)
                else place
            )
            if key not in best or score > best[key].score:
                best[key] = Candidate(record, passage, terms, place, similarity, overlap)
            if len(best) > most:
                del best[min(best, key=lambda each: (best[each].score, -best[each].place))]
                lowest = min(each.score for each in best.values())
        ranked = sorted(best.values(), key=lambda each: (-each.score, each.place))
        return [replace(each, passage=self._in_context(each.place)) for each in ranked]

    def following(self, candidate: Candidate) -> list[Candidate]:
        """The next sentence or the replies, which may answer it or take it back without naming it."""
        found, place = list[Candidate](), candidate.place
        while (after := self._beside(place, 1)) is not None and len(found) < 2:
            passage = replace(self._entries[after].passage, before=candidate.passage.text)
            found.append(
                replace(candidate, record=self._records[after], passage=passage, place=after)
            )
            if not is_terse(passage.text):
                break
            place = after
        return found + self._afterthought(candidate)

    def _afterthought(self, candidate: Candidate) -> list[Candidate]:
        """The last sentence of a long message, where people correct what they began with."""
        if candidate.passage.form is not Form.MESSAGE:
            return []
        last = candidate.place
        while last + 1 < len(self._records) and self._records[last + 1] is candidate.record:
            last += 1
        if last <= candidate.place + 1:
            return []
        passage = replace(self._entries[last].passage, before=candidate.passage.text)
        return [replace(candidate, passage=passage, place=last)]

    def messages_around(self, candidate: Candidate) -> list[Evidence]:
        before, after = self._beside(candidate.place, -1), self._beside(candidate.place, 1)
        places = (before, after, after and self._beside(after, 1))
        return [self._records[place] for place in places if place is not None]

    def _in_context(self, place: int) -> Passage:
        passage, before = self._entries[place].passage, self._beside(place, -1)
        return (
            passage
            if before is None
            else replace(passage, before=self._entries[before].passage.text)
        )

    def _beside(self, place: int, step: int) -> int | None:
        """The place of the sentence or message just after it, or with -1 just before it."""
        record, other = self._records[place], place + step
        if 0 <= other < len(self._records) and self._records[other] is record:
            return other if self._entries[max(place, other)].passage.before else None
        position = int(np.searchsorted(self._messages, place)) + step
        if self._entries[place].passage.form is not Form.MESSAGE or not 0 <= position < len(
            self._messages
        ):
            return None
        other = int(self._messages[position])
        return (
            other
            if abs(self._records[other].event_time - record.event_time) <= _REPLY_WITHIN
            else None
        )
