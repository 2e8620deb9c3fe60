"""Turns a run's readings into verdicts, and sets them beside the truth."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from panout.judgement import Verdict
from panout.rules.status import SETTLED
from panout_lab.accuracy import final_judgement, verdict_of
from panout_lab.datasets import LabelledCase
from panout_lab.runs import BackendRun, Run
from panout_scorer import BackendAnswer

_MIN_REPEATS = 3


@dataclass(frozen=True, slots=True)
class Trial:
    """A case, and what one backend made of it."""

    case: LabelledCase
    verdict: Verdict
    hit_probability: float
    flipped: bool = False
    """Some repeat gave another verdict."""

    @property
    def is_decided(self) -> bool:
        return self.verdict in SETTLED

    @property
    def is_right(self) -> bool:
        return self.verdict is self.case.truth

    @property
    def came_true(self) -> bool:
        return self.case.truth is Verdict.HIT


def _verdicts(run: Run, answers: Sequence[BackendAnswer]) -> list[tuple[Verdict, float]]:
    pairs = zip(run.cases, answers, strict=True)
    judgements = [
        final_judgement(case.prediction, answer.reading, run.policy) for case, answer in pairs
    ]
    return [(verdict_of(each), each.hit_probability or 0) for each in judgements]


def trials_of(run: Run, backend: BackendRun) -> tuple[list[Trial], float | None]:
    """The first repeat's trials, and the backend's agreement with itself."""
    passes = [_verdicts(run, answers) for answers in backend.repeats]
    trials, agreeing = [], 0
    for case, *outcomes in zip(run.cases, *passes, strict=True):
        verdicts = [verdict for verdict, _ in outcomes]
        agreeing += sum(verdicts.count(verdict) - 1 for verdict in verdicts)
        trials.append(Trial(case, outcomes[0][0], outcomes[0][1], len(set(verdicts)) > 1))
    is_enough = len(passes) >= _MIN_REPEATS
    return trials, agreeing / (len(trials) * len(passes) * (len(passes) - 1)) if is_enough else None


def grouped(trials: Sequence[Trial], key: Callable[[Trial], str]) -> dict[str, list[Trial]]:
    groups = defaultdict(list)
    for trial in trials:
        groups[key(trial)].append(trial)
    return dict(sorted(groups.items()))
