"""Evaluates a run from its stored readings. No model is called."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

import numpy as np

from panout.fields import Model, Moment
from panout.i18n import msg
from panout.policy.backends import LabPolicy
from panout.stats.estimates import Estimate, rate
from panout_lab import metrics
from panout_lab.comparison import Comparison, compare
from panout_lab.metrics import Metrics, Point, Threshold
from panout_lab.runs import BackendRun, Run
from panout_lab.trials import Trial, grouped, trials_of

_SLICES = ("source", "language", "kind")
_NOT_SHOWN = (
    msg(
        "Intervals treat cases as independent; cases of one scenario or review are not, so they are too narrow."
    ),
    msg(
        "The local reader reads each case once, and every backend's latency includes the mean time of that."
    ),
)


class Split(Model):
    overall: Metrics
    slices: dict[str, dict[str, Metrics]]
    risk_coverage: list[Point]
    reliability: list[Point]
    sweep: list[Threshold]
    working_thresholds: tuple[float, float] | None
    """The longest run of link thresholds that meets the lab's limits."""


class BackendReport(Model):
    name: str
    not_executed: str | None
    splits: dict[str, Split] = {}
    repeats: int = 0
    self_agreement: float | None = None
    """The chance that two repeats give the same verdict. It needs three repeats."""
    flip_rate: Estimate = Estimate()
    median_seconds: float | None = None
    p95_seconds: float | None = None
    cost: float = 0
    failures: dict[str, int] = {}


class Report(Model):
    dataset: str
    mode: str
    made_at: Moment
    backends: list[BackendReport]
    comparisons: list[Comparison]
    not_shown: list[str]


def working_range(sweep: Sequence[Threshold], limits: LabPolicy) -> tuple[float, float] | None:
    def works(point: Threshold) -> bool:
        if point.error is None or point.false_hits is None:
            return False
        is_right_enough = (
            point.error <= limits.max_error and point.false_hits <= limits.max_false_hits
        )
        return is_right_enough and point.decided >= limits.min_decided

    longest = max(
        (list(points) for is_working, points in groupby(sweep, works) if is_working),
        key=len,
        default=None,
    )
    return (longest[0].threshold, longest[-1].threshold) if longest else None


def _split(trials: Sequence[Trial], run: Run, limits: LabPolicy) -> Split:
    def sliced(by: str) -> dict[str, Metrics]:
        groups = grouped(trials, lambda trial: getattr(trial.case, by))
        return {value: metrics.metrics_of(members) for value, members in groups.items()}

    sweep = metrics.sweep(trials, run.policy.miss_threshold)
    return Split(
        overall=metrics.metrics_of(trials),
        slices={by: sliced(by) for by in _SLICES},
        risk_coverage=metrics.risk_coverage(trials),
        reliability=metrics.reliability(trials),
        sweep=sweep,
        working_thresholds=working_range(sweep, limits),
    )


def _backend_report(run: Run, backend: BackendRun, limits: LabPolicy) -> BackendReport:
    if not backend.repeats:
        return BackendReport(name=backend.name, not_executed=backend.not_executed)
    trials, agreement = trials_of(run, backend)
    answers = [answer for answers in backend.repeats for answer in answers]
    median, slow = np.quantile([answer.seconds for answer in answers], [0.5, 0.95])
    return BackendReport(
        name=backend.name,
        not_executed=None,
        splits={
            name: _split(some, run, limits)
            for name, some in grouped(trials, lambda t: t.case.split).items()
        },
        repeats=len(backend.repeats),
        self_agreement=agreement,
        flip_rate=Estimate()
        if agreement is None
        else rate(sum(t.flipped for t in trials), len(trials)),
        median_seconds=median,
        p95_seconds=slow,
        cost=sum(answer.cost for answer in answers),
        failures=Counter(answer.failure for answer in answers if answer.failure),
    )


def evaluate(run: Run, limits: LabPolicy, baseline: Run | None = None) -> Report:
    mock = (
        [msg("This is a mock run: it proves plumbing, never quality.")]
        if run.mode == "mock"
        else []
    )
    return Report(
        dataset=run.dataset,
        mode=run.mode,
        made_at=run.made_at,
        backends=[_backend_report(run, backend, limits) for backend in run.backends],
        comparisons=compare(run, baseline) if baseline else [],
        not_shown=[*mock, run.caveat, *_NOT_SHOWN],
    )
