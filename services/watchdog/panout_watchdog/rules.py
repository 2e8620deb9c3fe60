"""The alert rules, as pure functions."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import Enum, StrEnum, auto
from typing import Literal

from panout.coverage import Coverage, can_settle
from panout.estimates import Estimate
from panout.fields import Model
from panout.policy import AlertPolicy
from panout_watchdog import rates
from panout_watchdog.rates import Case


class Metric(StrEnum):
    HIT_RATE = "hit_rate"
    EVIDENCE_COVERAGE = "evidence_coverage"
    FALSE_POSITIVE_RATE = "false_positive_rate"
    HIGH_RISK_REVIEW = "high_risk_review"
    SYNC_ERRORS = "sync_errors"
    SOURCE_SILENT = "source_silent"
    STALE_PREDICTIONS = "stale_predictions"
    REVIEWS_SILENT = "reviews_silent"
    REVIEWS_EMPTY = "reviews_empty"
    REVIEWS_REJECTED = "reviews_rejected"


@dataclass(frozen=True)
class Rule:
    kind: Literal["people_sync", "repo_change"]
    owner: str
    severity: Literal["critical", "warning"]
    page: str
    """Where in the console to act on it."""
    also_tells: frozenset[str] = frozenset()
    lists_items: bool = False


_EVERYONE = frozenset({"owner", "governance", "implementer"})
_CONNECTOR = Rule("repo_change", "implementer", "warning", "/sources")
RULES: Mapping[Metric, Rule] = {
    Metric.HIT_RATE: Rule("people_sync", "owner", "critical", "/gate", _EVERYONE),
    Metric.EVIDENCE_COVERAGE: Rule("people_sync", "implementer", "warning", "/sources", _EVERYONE),
    Metric.FALSE_POSITIVE_RATE: Rule("people_sync", "owner", "critical", "/errors"),
    Metric.HIGH_RISK_REVIEW: Rule(
        "people_sync", "governance", "critical", "/queue", lists_items=True
    ),
    Metric.STALE_PREDICTIONS: Rule(
        "people_sync", "owner", "warning", "/ledger?group=stale", lists_items=True
    ),
    Metric.SYNC_ERRORS: _CONNECTOR,
    Metric.SOURCE_SILENT: _CONNECTOR,
    Metric.REVIEWS_SILENT: _CONNECTOR,
    Metric.REVIEWS_EMPTY: _CONNECTOR,
    Metric.REVIEWS_REJECTED: _CONNECTOR,
}
ABOUT_PREDICTORS = frozenset({Metric.HIT_RATE, Metric.FALSE_POSITIVE_RATE})
NO_PROJECT = "(no project)"

# A project that has sent no review for this many times the limit has ended, not broken.
_ENDED_AFTER = 6


class Health(Enum):
    BREACHED = auto()
    RECOVERING = auto()
    """Inside the threshold, but too near it to call the alert off at once."""
    UNSETTLED = auto()
    """Verdicts are still landing, so the rule has no opinion."""


class Item(Model):
    prediction_id: str
    prediction_text: str | None
    owner_profile_id: str | None


@dataclass(frozen=True)
class Check:
    """What a rule found. A subject that is plainly healthy yields none."""

    metric: Metric
    about: str
    health: Health
    value: float
    threshold: float
    notes: Sequence[str] = ()
    items: Sequence[Item] = ()
    pauses: bool = False
    """The breach is beyond doubt, and the predictor's own doing."""


@dataclass(frozen=True)
class SourceRuns:
    source: str
    project_id: str
    error_rates: Sequence[float]
    """Of the last two runs. A failed run is 1."""
    last_run_at: datetime


@dataclass(frozen=True)
class Arrivals:
    project_id: str
    last_review_at: datetime
    rejected_rows: int
    was_empty: bool


def _rate_check(
    metric: Metric,
    about: str,
    cases: Sequence[Case],
    figure: Estimate,
    least: int,
    policy: AlertPolicy,
    notes: Sequence[str] = (),
) -> Iterator[Check]:
    threshold: float = getattr(policy, metric)
    if any(case.in_flight for case in cases):
        yield Check(metric, about, Health.UNSETTLED, 0, threshold)
    elif figure.value is not None:
        room = round(figure.value - threshold, 9) * (
            -1 if metric is Metric.FALSE_POSITIVE_RATE else 1
        )
        if room < 0 and figure.count >= least:
            yield Check(metric, about, Health.BREACHED, figure.value, threshold, notes)
        elif room < policy.recovery_margin:
            yield Check(metric, about, Health.RECOVERING, figure.value, threshold, notes)


def _must_pause(cases: Sequence[Case], policy: AlertPolicy) -> bool:
    """Even if all that wait are hits. History that cannot earn a promotion cannot cause a pause."""
    timely = rates.headline_of([case for case in cases if case.is_timely])
    if timely.hit_rate_range is None or timely.estimated_hit_rate.count < policy.min_cases:
        return False
    return round(timely.hit_rate_range[1] - policy.hit_rate, 9) < 0


def check_predictor(predictor: str, cases: Sequence[Case], policy: AlertPolicy) -> Iterator[Check]:
    estimate = rates.headline_of(cases).estimated_hit_rate
    for check in _rate_check(Metric.HIT_RATE, predictor, cases, estimate, policy.min_cases, policy):
        yield replace(check, pauses=check.health is Health.BREACHED and _must_pause(cases, policy))
    yield from _rate_check(
        Metric.FALSE_POSITIVE_RATE, predictor, cases, rates.false_positives(cases), 1, policy
    )


def check_coverage(
    project_id: str, cases: Sequence[Case], sources: Sequence[Coverage], policy: AlertPolicy
) -> Iterator[Check]:
    """Its notes name the sources that the unobserved predictions wait for, or that they lack."""
    missing = set()
    for expected in {case.expected_signal_type for case in cases if not case.observed}:
        able = {
            s.source
            for s in sources
            if not s.is_retired and can_settle(expected, s.source_type, s.signal_types)
        }
        missing |= {f"{expected}: {source}" for source in able or {"—"}}
    figure = rates.coverage(cases)
    yield from _rate_check(
        Metric.EVIDENCE_COVERAGE,
        project_id,
        cases,
        figure,
        policy.min_cases,
        policy,
        sorted(missing),
    )


def check_sources(
    project_id: str, sources: Sequence[SourceRuns], now: datetime, policy: AlertPolicy
) -> Iterator[Check]:
    failing = {
        each.source: min(each.error_rates)
        for each in sources
        if len(each.error_rates) > 1 and min(each.error_rates) > policy.sync_error_rate
    }
    hours = {each.source: (now - each.last_run_at) / timedelta(hours=1) for each in sources}
    silent = {
        source: round(quiet)
        for source, quiet in hours.items()
        if quiet > policy.source_silent_hours
    }
    for metric, found, threshold in (
        (Metric.SYNC_ERRORS, failing, policy.sync_error_rate),
        (Metric.SOURCE_SILENT, silent, policy.source_silent_hours),
    ):
        if found:
            yield Check(
                metric, project_id, Health.BREACHED, max(found.values()), threshold, sorted(found)
            )


def check_reviews(arrivals: Arrivals, now: datetime, policy: AlertPolicy) -> Iterator[Check]:
    about, days = arrivals.project_id, (now - arrivals.last_review_at) / timedelta(days=1)
    if days > _ENDED_AFTER * policy.reviews_silent_days:
        return
    if days > policy.reviews_silent_days and about != NO_PROJECT:
        yield Check(
            Metric.REVIEWS_SILENT, about, Health.BREACHED, int(days), policy.reviews_silent_days
        )
    if arrivals.rejected_rows:
        yield Check(Metric.REVIEWS_REJECTED, about, Health.BREACHED, arrivals.rejected_rows, 0)
    elif arrivals.was_empty:
        yield Check(Metric.REVIEWS_EMPTY, about, Health.BREACHED, 0, 1)
