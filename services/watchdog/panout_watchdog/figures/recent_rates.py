"""The rates that the rules and the gate look at, over a few due predictions."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from panout.stats.estimates import Estimate, rate
from panout.stats.headline import Headline, expected_hits, headline
from panout_watchdog.figures.formulas import AuditCell, false_positive_rate
from panout_watchdog.figures.skill import OutcomeCount


@dataclass(frozen=True, slots=True)
class DuePrediction:
    prediction_id: str
    predictor: str
    project_id: str | None
    expected_signal_type: str
    due_at: datetime
    status: str
    observed: bool
    validated: bool
    machine_verdict: str | None = None
    """Set when the prediction is in the random audit and a person has answered."""
    sampling_probability: float | None = None
    in_flight: bool = False
    """It is being scored, so its state is about to change."""
    is_waiting: bool = False
    """It was observed, and waits for a person."""
    hit_probability: float | None = None
    is_timely: bool = True
    """It was recorded when it was made, and not imported as history."""
    answer: str | None = None
    """The person's, in the audit."""


@dataclass
class TrackRecord:
    """All that one version of a predictor has predicted in time, and has been observed."""

    hits: int = 0
    count: int = 0
    """Those that wait for a person are among them, and are not among the hits."""
    audits: list[AuditCell] = field(default_factory=list)
    outcome_counts: list[OutcomeCount] = field(default_factory=list)


def hit_rate(cases: Sequence[DuePrediction]) -> Estimate:
    statuses = [case.status for case in cases if case.validated]
    return rate(statuses.count("hit"), len(statuses))


def headline_of(cases: Sequence[DuePrediction]) -> Headline:
    statuses = [case.status for case in cases if case.validated]
    waiting = [case.hit_probability for case in cases if case.is_waiting]
    return headline(statuses.count("hit"), len(statuses), len(waiting), expected_hits(waiting))


def coverage(cases: Sequence[DuePrediction]) -> Estimate:
    return rate(sum(case.observed for case in cases), len(cases))


def false_positives(cases: Sequence[DuePrediction]) -> Estimate:
    return false_positive_rate(
        [
            AuditCell(case.machine_verdict, case.answer, case.sampling_probability, 1)
            for case in cases
            if case.machine_verdict and case.sampling_probability
        ]
    )
