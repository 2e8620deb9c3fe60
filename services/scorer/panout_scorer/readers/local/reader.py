"""Reads each claim, then its likeliest passages, and says how sure it is."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache

from panout.evidence import Evidence
from panout.judgement import ClaimKind
from panout.rules.window import merged
from panout_scorer.judge.mentions import Case, Mention, Notes, Stance
from panout_scorer.judge.passages import Form, plain
from panout_scorer.judge.project import Project
from panout_scorer.judge.retrieval import FLOOR, Candidate, Index, Progress, Query, Retriever
from panout_scorer.judge.standing import settles
from panout_scorer.readers.local.calibration import Calibration
from panout_scorer.readers.local.claims import claim_of, says_will_not, subjects_of
from panout_scorer.readers.local.cross_encoder import CrossEncoder
from panout_scorer.readers.local.features import features_of
from panout_scorer.readers.local.inputs import shown
from panout_scorer.readers.local.searches import Chances, Search

_CLAIMS_IN_MEMORY = 20_000
_PLAIN, _BEYOND_DOUBT = 0.9, 0.97
_MOST_WORDS, _SOME_WORDS = 0.8, 0.35
# The cross-encoder often takes one part for the whole, misjudges a figure, or overlooks work in
# progress, so these claims need more certainty whatever their evidence.
_SURE_AT = {ClaimKind.SEVERAL_PARTS: 0.93, ClaimKind.AMOUNT: 0.9}
_RULED_OUT_AT = {
    ClaimKind.AMOUNT: 0.05,
    ClaimKind.CONTINUATION: 0.12,
    ClaimKind.STALL: 0.12,
    ClaimKind.NON_EVENT: 0.12,
}


class Examined(NamedTuple):
    """All that the models make of one case, before calibration."""

    notes: Notes
    searches: list[Search]


class Related(NamedTuple):
    texts: set[str]
    """The predictions' texts for which retrieval could find something in some records."""
    closest: set[str]
    """Those of them that are the best match for a passage."""


class LocalReader:
    """For one thread at a time."""

    def __init__(
        self, retriever: Retriever, cross_encoder: CrossEncoder, calibration: Calibration
    ) -> None:
        self.retriever = retriever
        self._cross_encoder = cross_encoder
        self._calibration = calibration
        self._queries: LRUCache[str, list[Query]] = LRUCache(_CLAIMS_IN_MEMORY)

    def read(self, cases: Sequence[Case], progress: Progress | None = None) -> list[Notes]:
        return [notes_of(each, self._calibration) for each in self.examine(cases, progress)]

    def examine(self, cases: Sequence[Case], progress: Progress | None = None) -> list[Examined]:
        def stage(start: float, end: float) -> Progress:
            def report(done: int, of: int) -> None:
                if progress:
                    progress(int(len(cases) * (start + (end - start) * done / of)), len(cases))

            return report

        outputs = self._cross_encoder.read([(case.text, None) for case in cases], stage(0, 0.1))
        examined = [
            Examined(
                claim_of(case.text, case.window.opens.astimezone(case.zone).date(), output), []
            )
            for case, output in zip(cases, outputs, strict=True)
        ]
        subjects = [
            (case, each, subject, plain(text))
            for case, each in zip(cases, examined, strict=True)
            for subject, text in subjects_of(case.text, each.notes.claim).items()
        ]
        indexes = self.indexes([case for case, *_ in subjects], stage(0.1, 0.4))
        queries = self.retriever.queries([text for *_, text in subjects])
        for (case, each, subject, text), query in zip(subjects, queries, strict=True):
            each.searches.append(
                Search(case, each.notes.claim, subject, text, query, indexes[case.project])
            )
        searches = [search for each in examined for search in each.searches]
        self._read(searches, Search.first_round, stage(0.4, 0.9))
        self._read(searches, Search.second_round, stage(0.9, 1))
        for search in searches:
            search.forget_strays()
        stage(0, 1)(1, 1)
        return examined

    def related(self, texts: Collection[str], records: Sequence[Evidence]) -> Related:
        new = [text for text in texts if text not in self._queries]
        for text, output in zip(
            new, self._cross_encoder.read([(text, None) for text in new]), strict=True
        ):
            subjects = subjects_of(text, claim_of(text, None, output).claim)
            self._queries[text] = self.retriever.queries(list(subjects.values()))
        asked = [(text, query) for text in texts for query in self._queries.get(text, ())]
        scores = self.retriever.scores([query for _, query in asked], records)
        found = {asked[row][0] for row in np.flatnonzero((scores >= FLOOR).any(axis=1))}
        closest = {asked[row][0] for row in scores.argmax(axis=0)} if found else set()
        return Related(found | (set(texts) - self._queries.keys()), closest & found)

    def indexes(
        self, cases: Sequence[Case], progress: Progress | None = None
    ) -> dict[Project, Index]:
        reaches = defaultdict(list)
        for case in cases:
            reaches[case.project].append(case.reach)
        return self.retriever.indexes(
            {project: merged(each) for project, each in reaches.items()}, progress
        )

    def _read(
        self,
        searches: Sequence[Search],
        choose: Callable[[Search], list[Candidate]],
        progress: Progress,
    ) -> None:
        chosen = [(search, candidate) for search in searches for candidate in choose(search)]
        pairs = [(search.text, shown(search.shown(candidate))) for search, candidate in chosen]
        for (search, candidate), output in zip(
            chosen, self._cross_encoder.read(pairs, progress), strict=True
        ):
            search.read[candidate.place] = (candidate, output.chances["stance"])


def notes_of(examined: Examined, calibration: Calibration) -> Notes:
    mentions, bars, likeliest = [], {}, (False, 0.0)
    kind = examined.notes.claim.kind
    for search in examined.searches:
        for candidate, chances in search.read.values():
            weights = calibration.of(candidate.passage.form)
            done = round(weights.probability(features_of(search, candidate)), 3)
            if _says_so_plainly(search, candidate, chances):
                done = max(done, _PLAIN)
            mentions.append(
                Mention(
                    evidence_id=candidate.record.evidence_id,
                    span=candidate.passage.span,
                    stances=_stances(search, chances, done),
                    subject=search.subject,
                )
            )
            # The bars are those of the kind of evidence on which the verdict will rest.
            counts = candidate.record.event_time in search.case.window and settles(
                search.case, candidate.record
            )
            if counts and (True, done) > likeliest:
                likeliest, bars = (
                    (True, done),
                    {
                        "sure_at": max(weights.sure_at, _SURE_AT.get(kind, 0)),
                        "ruled_out_at": min(weights.ruled_out_at, _RULED_OUT_AT.get(kind, 1)),
                    },
                )
    return examined.notes.model_copy(update={"mentions": tuple(mentions), **bars})


def _says_so_plainly(search: Search, candidate: Candidate, chances: Chances) -> bool:
    """The calibration distrusts a claim's own words, as they are so often a plan listed again."""
    # The words of "X will be put on hold" tell of the hold, not of X.
    is_setback = search.claim.negative and not says_will_not(search.text)
    if is_setback and candidate.overlap >= _MOST_WORDS:
        return False
    least_overlap = _MOST_WORDS if chances["done"] < _BEYOND_DOUBT else _SOME_WORDS
    is_prose = candidate.passage.form is not Form.COMMIT
    return is_prose and chances["done"] >= _PLAIN and candidate.overlap >= least_overlap


def _stances(search: Search, chances: Chances, done: float) -> dict[Stance, float]:
    """The other stances keep their proportions, in what `done` leaves."""
    scale = min(1, (1 - done) / (1 - chances["done"] + 1e-9))
    stances = {each: round(chances[each] * scale, 3) for each in Stance} | {Stance.DONE: done}
    if search.claim.form is ClaimKind.CONTINUATION:
        # The calibration has already counted them.
        del stances[Stance.PART_DONE], stances[Stance.UNDER_WAY]
    return stances
