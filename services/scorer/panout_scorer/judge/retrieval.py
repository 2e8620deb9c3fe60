"""Picks the few records near a window that deserve a close look."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from panout.evidence import Evidence, SourceType
from panout.window import Window
from panout_scorer.embedding import Vectors, cosines
from panout_scorer.judge.documents import Document, Statement
from panout_scorer.judge.language.terms import Word
from panout_scorer.judge.passages import Passage
from panout_scorer.judge.project import Project

MANY_COMMITS = 80

_ALWAYS, _USUALLY, _OUTSIDE = 2, 4, 3
_FAR_BEHIND, _CLEAR_LEAD = 0.1, 0.04
# A softmax over the records' scores, and that of a record that is not there.
_SHARPNESS, _ABSENT_SCORE = 20, 0.75
_STATEMENTS_PER_RECORD = 3
_LEXICAL_SHARE = 0.3
_BODY_CREDIT = 0.6
# A body line stands for its commit only when it says this much more of the claim than the title.
_BODY_ADVANTAGE = 0.3
# Imagined unrelated records, so that three records give rarity and background as three thousand do.
_PRIOR_RECORDS = 100
_PRIOR_COSINE = 0.6
_BACKGROUND_RANKS = slice(3, 20)


@dataclass(frozen=True, slots=True, eq=False)
class Candidate:
    index: int
    record: Evidence
    document: Document
    statement: Statement
    score: float


class Search:
    """One topic against the records near one window. Nothing further away has any effect."""

    def __init__(self, project: Project, window: Window, topic: Passage, vector: Vectors) -> None:
        self.project = project
        self.topic = topic
        self.near = project.during(window.with_margin)
        self.inside = project.during(window)
        self.commits = len(self._nearby(project.commits))
        self._weights: dict[Word, float] = {}
        found = [self._holders(term.word) for term in topic.terms]
        self.weights = [
            term.word.weight * self._rarity(len(anywhere))
            for term, (anywhere, _) in zip(topic.terms, found, strict=True)
        ]
        self.is_attested = [bool(anywhere) for anywhere, _ in found]
        self.mass = math.fsum(self.weights) or 1.0
        similarity = cosines(project.vectors[self.near.start : self.near.stop], vector)
        self.background = _background(similarity)
        self._scores = similarity + self._credits(found)
        self.runner_up = _background(self._scores)
        rivals = np.exp(_SHARPNESS * np.append(self._scores, _ABSENT_SCORE))
        self._field = math.log(math.fsum(rivals.tolist()))

    def log_share(self, score: float) -> float:
        """Of the chance that some record near the window is the one, or none."""
        return _SHARPNESS * score - self._field

    def candidates(self, is_notable: Callable[[int], bool], most: int) -> list[Candidate]:
        """The best inside the window and on each side of it, and any that are notable."""
        before = range(self.near.start, self.inside.start)
        after = range(self.inside.stop, self.near.stop)
        best = float(self._scores.max(initial=0))
        chosen = set()
        for side in (before, after):
            ranked = self._best(side, _OUTSIDE)
            close = (i for rank, i in enumerate(ranked) if not rank or self._contends(i, best))
            chosen |= {index for index in close if not self._is_lost_in_the_crowd(index)}
        # Each source has its own places, so that chatter cannot crowd out the one commit.
        taken: dict[object, int] = defaultdict(int)
        for index in self._best(self.inside, len(self.inside)):
            record = self.project.records[index]
            taken[kind := (record.source_type, record.status, record.signal_type)] += 1
            rank = taken[kind]
            is_close = rank <= most and (rank <= _USUALLY or self._contends(index, best))
            stands_out = is_close and not self._is_lost_in_the_crowd(index)
            if rank <= _ALWAYS or stands_out or is_notable(index):
                chosen.add(index)
        return [
            Candidate(
                index,
                self.project.records[index],
                self.project.documents[index],
                statement,
                float(self._scores[index - self.near.start]),
            )
            for index in sorted(chosen)
            for statement in self._statements(self.project.documents[index])
        ]

    def history(self, index: int) -> list[int]:
        """Every observation near the window of the same task. Other records have no history."""
        record = self.project.records[index]
        is_task = record.source_type is SourceType.ACTION_ITEM
        return self._nearby(self.project.tasks[record.source_id]) if is_task else []

    def weight_of(self, word: Word) -> float:
        """The weight of a record's word."""
        if word not in self._weights:
            count = len(self._nearby(self.project.anywhere.get(word.key, [])))
            self._weights[word] = word.weight * self._rarity(count)
        return self._weights[word]

    def coverage(self, passage: Passage) -> float:
        pairs = zip(self.topic.terms, self.weights, strict=True)
        return (
            sum(w for t, w in pairs if not t.word.glosses.isdisjoint(passage.glosses)) / self.mass
        )

    def _statements(self, document: Document) -> list[Statement]:
        if len(document.statements) == 1:
            return list(document.statements)
        covered = {statement: self.coverage(statement.passage) for statement in document.statements}
        ranked = sorted(covered, key=lambda statement: -covered[statement])
        if document.is_prose:
            others = [s for s in ranked[1:_STATEMENTS_PER_RECORD] if covered[s]]
            return sorted([ranked[0], *others], key=lambda statement: statement.quote)
        title = document.statements[0]
        return [ranked[0] if covered[ranked[0]] > covered[title] + _BODY_ADVANTAGE else title]

    def _contends(self, index: int, best: float) -> bool:
        """A commit far behind the best proves nothing, but a terse retraction may be that far."""
        document = self.project.documents[index]
        is_close = float(self._scores[index - self.near.start]) >= best - _FAR_BEHIND
        return is_close or document.is_prose or document.reversal is not None

    def _is_lost_in_the_crowd(self, index: int) -> bool:
        """Among many commits, one that hardly beats the also-rans is next to never the proof."""
        is_commit = self.project.records[index].source_type is SourceType.GITHUB_COMMIT
        if not is_commit or self.commits < MANY_COMMITS or self.project.documents[index].reversal:
            return False
        return float(self._scores[index - self.near.start]) < self.runner_up + _CLEAR_LEAD

    def _best(self, indexes: range, most: int) -> list[int]:
        scores = self._scores[indexes.start - self.near.start : indexes.stop - self.near.start]
        return list((np.argsort(-scores, kind="stable")[:most] + indexes.start).tolist())

    def _holders(self, word: Word) -> tuple[set[int], set[int]]:
        """The records that have the word anywhere, and those that have it in their title."""
        anywhere, in_title = set(), set()
        for gloss in self.project.anywhere.keys() & word.glosses:
            anywhere.update(self._nearby(self.project.anywhere[gloss]))
            in_title.update(self._nearby(self.project.in_title.get(gloss, [])))
        return anywhere, in_title

    def _credits(self, found: list[tuple[set[int], set[int]]]) -> NDArray[np.float64]:
        indexes: list[int] = []
        values: list[float] = []
        for weight, holders in zip(self.weights, found, strict=True):
            for records, share in zip(holders, (_BODY_CREDIT, 1 - _BODY_CREDIT), strict=True):
                indexes += records
                values += [share * _LEXICAL_SHARE * weight / self.mass] * len(records)
        places = np.array(indexes, np.intp) - self.near.start
        return np.bincount(places, values, len(self.near)).astype(np.float64)

    def _nearby(self, indexes: list[int]) -> list[int]:
        return indexes[bisect_left(indexes, self.near.start) : bisect_left(indexes, self.near.stop)]

    def _rarity(self, count: int) -> float:
        total = len(self.near) + _PRIOR_RECORDS
        return math.log(total / (max(count, 1) + 1)) / math.log(total / 2)


def _background(scores: NDArray[np.float64]) -> float:
    """How well the also-rans match: a topic that resembles everything proves little by it."""
    best = np.sort(scores)[::-1][_BACKGROUND_RANKS].tolist()
    places = _BACKGROUND_RANKS.stop - _BACKGROUND_RANKS.start
    return (math.fsum(best) + _PRIOR_COSINE * (places - len(best))) / places
