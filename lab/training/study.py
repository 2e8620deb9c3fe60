"""Reads every labelled set once, so that the calibration can be fitted, and measured on teams held out."""

import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from panout.policy import ScoringPolicy
from panout_lab import suite
from panout_lab.accuracy import Judged, judged
from panout_lab.corpus import Corpus, load_corpora
from panout_lab.scenarios import load_scenarios
from panout_scorer.judge.mentions import Case
from panout_scorer.judge.rules import reading_of
from panout_scorer.local import LocalJudge, cases_of
from panout_scorer.readers.local.calibration import Calibration
from panout_scorer.readers.local.reader import Examined, notes_of
from training import held_out
from training.calibrating import Lesson, fit, lessons_of

# Teams that share people are in one fold.
_FOLDS = (
    ("cofacts", "hydra", "i2p", "backlog-md", "capstone", "aiohttp"),
    ("0archive", "js-ipfs", "ipfs-cluster", "gastown", "phylab", "antd"),
    ("rentea", "fury", "fossology", "monero", "errordetecting", "tiflow"),
)
# Made-up cases are cleaner than real ones, and there are more of them.
_WRITTEN_WEIGHT = 0.2


@dataclass
class Part:
    corpus: Corpus
    row: str | None
    """Its row of the table, or None if it is only learned from."""
    fold: int | None
    weight: float
    cases: list[Case]
    examined: list[Examined]

    @cached_property
    def lessons(self) -> list[Lesson]:
        return (
            list(lessons_of(self.examined, self.corpus.answers, self.weight)) if self.weight else []
        )

    def judged(self, calibration: Calibration) -> list[Judged]:
        pairs = zip(self.cases, self.examined, strict=True)
        return judged(
            self.corpus,
            [reading_of(case, notes_of(each, calibration), "study") for case, each in pairs],
        )


def row_of(team: Corpus) -> str | None:
    """Some plans of `errordetecting-zh` were written late, so it is only learned from."""
    expected = {each.expected_signal_type for each in team.predictions}
    if team.name.startswith("errordetecting"):
        return None
    return (
        "tasks"
        if expected == {"github_commit"}
        else "chat"
        if expected == {"message"}
        else "reports"
    )


def _sets(shared: Path) -> Iterator[tuple[Corpus, str | None, int | None, float]]:
    def fold(team: Corpus) -> int:
        return next(
            (number for number, names in enumerate(_FOLDS) if team.name.startswith(names)), 0
        )

    yield from ((each, row_of(each), fold(each), 1) for each in load_corpora(shared / "forecasts"))
    yield from (
        (each, "scenarios", number % len(_FOLDS), 1) for number, each in enumerate(load_scenarios())
    )
    yield from ((each, "corpus", fold(each), 1) for each in load_corpora(shared / "corpus"))
    yield held_out.real_cases(shared / "pairs"), None, None, 0.5
    yield held_out.written_cases(), None, None, _WRITTEN_WEIGHT
    yield suite.as_corpus("suite", suite.load_cases("calibration")), None, None, _WRITTEN_WEIGHT
    yield suite.as_corpus("untuned suite", suite.load_suite("untuned")), "untuned suite", None, 0


def study(judge: LocalJudge, shared: Path) -> list[Part]:
    parts = []
    for corpus, row, fold, weight in _sets(shared):
        print(f"Reading {corpus.name}", file=sys.stderr)
        cases = cases_of(corpus.predictions, corpus.evidence, ScoringPolicy())
        parts.append(Part(corpus, row, fold, weight, cases, judge.reader.examine(cases)))
    return parts


def fitted(parts: list[Part], without_fold: int | None = None) -> Calibration:
    kept = (each for each in parts if without_fold is None or each.fold != without_fold)
    return fit([lesson for each in kept for lesson in each.lessons])


def held_out_rows(parts: list[Part]) -> dict[str, list[Judged]]:
    """Each team is judged with a calibration that was fitted without its fold."""
    calibrations = {fold: fitted(parts, fold) for fold in {each.fold for each in parts}}
    rows = defaultdict[str, list[Judged]](list)
    for part in parts:
        if part.row:
            rows[part.row] += part.judged(calibrations[part.fold])
    return dict(rows)
