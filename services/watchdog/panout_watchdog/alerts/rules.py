"""The alert rules, as pure functions."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import Enum, StrEnum, auto
from typing import Literal

from panout.fields import Model
from panout.policy import AlertPolicy
from panout.rules.coverage import Coverage, can_settle
from panout.stats.estimates import Estimate
from panout_watchdog.figures import recent_rates
from panout_watchdog.figures.recent_rates import DuePrediction


class Metric(StrEnum):
    HIT_RATE = "hit_rate"
    EVIDENCE_COVERAGE = "evidence_coverage"
    FALSE_POSITIVE_RATE = "false_positive_rate"
    HIGH_RISK_REVIEW = "high_risk_review"
    SYNC_ERRORS = "sync_errors"
    READER_ERRORS = "reader_errors"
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
    """Where in the console its cases are. `{about}` is the predictor or the project."""
    also_tells: frozenset[str] = frozenset()
    lists_items: bool = False


_EVERYONE = frozenset({"owner", "governance", "implementer"})
_CONNECTOR = Rule("repo_change", "implementer", "warning", "/sources")
_PUBLISHER = Rule("repo_change", "implementer", "warning", "/reviews?project_id={about}")
RULES: Mapping[Metric, Rule] = {
    Metric.HIT_RATE: Rule(
        "people_sync", "owner", "critical", "/ledger?predictor={about}&status=miss", _EVERYONE
    ),
    Metric.EVIDENCE_COVERAGE: Rule(
        "people_sync",
        "implementer",
        "warning",
        "/ledger?project_id={about}&group=unobserved",
        _EVERYONE,
    ),
    Metric.FALSE_POSITIVE_RATE: Rule(
        "people_sync", "owner", "critical", "/ledger?predictor={about}&group=false_positive"
    ),
    Metric.HIGH_RISK_REVIEW: Rule(
        "people_sync",
        "governance",
        "critical",
        "/queue?project_id={about}&reason=high_risk",
        lists_items=True,
    ),
    Metric.STALE_PREDICTIONS: Rule(
        "people_sync",
        "owner",
        "warning",
        "/ledger?project_id={about}&group=stale",
        lists_items=True,
    ),
    Metric.SYNC_ERRORS: _CONNECTOR,
    Metric.READER_ERRORS: Rule("repo_change", "implementer", "warning", "/lab"),
    Metric.SOURCE_SILENT: _CONNECTOR,
    Metric.REVIEWS_SILENT: _PUBLISHER,
    Metric.REVIEWS_EMPTY: _PUBLISHER,
    Metric.REVIEWS_REJECTED: replace(_PUBLISHER, page="/reviews?project_id={about}#rejected"),
}
ABOUT_PREDICTORS = frozenset({Metric.HIT_RATE, Metric.FALSE_POSITIVE_RATE})
NO_PROJECT = "(no project)"

# A project that has sent no review for this many times the limit has ended, not broken.
_ENDED_AFTER = 6
_LISTED = 5


class Health(Enum):
    BREACHED = auto()
    RECOVERING = auto()
    """Inside the threshold, but too near it to call the alert off at once."""
    HEALTHY = auto()
    UNKNOWN = auto()
    """Too little can be seen to raise an alert, or to call one off."""
    UNSETTLED = auto()
    """Verdicts are still landing, so the rule has no opinion yet."""
    ENDED = auto()
    """The project seems to be over. An alert closes once a person has acknowledged it."""


class Condition(StrEnum):
    """One of a rule's causes, each with a remedy of its own."""

    WAITING = "waiting"
    CONFLICTING = "conflicting"
    OVERRULED = "overruled"
    POLLED = "polled"
    PUSHED = "pushed"


class Item(Model):
    prediction_id: str
    prediction_text: str | None
    owner_profile_id: str | None


class ProjectRate(Model):
    project_id: str
    value: float
    count: int


class Details(Model):
    count: int | None = None
    """The cases that a rate rests on."""
    projects: list[ProjectRate] = []
    """A predictor's rate in each project, worst first."""
    conditions: list[Condition] = []
    errors: list[str] = []
    miss_ids: list[str] = []
    is_recovery: bool = False
    """The alert's value is the one that resolved it."""


@dataclass(frozen=True)
class Check:
    """What a rule found. A subject with nothing left to count yields none."""

    metric: Metric
    about: str
    health: Health
    value: float
    threshold: float
    notes: Sequence[str] = ()
    items: Sequence[Item] = ()
    pauses: bool = False
    """The breach is beyond doubt, and the predictor's own doing."""
    details: Details = field(default_factory=Details)


@dataclass(frozen=True)
class SourceRuns:
    source: str
    project_id: str
    error_rates: Sequence[float]
    """Of the last two runs, latest first. A failed run is 1."""
    last_run_at: datetime
    error: str | None = None
    is_pushed: bool = False


@dataclass(frozen=True)
class Arrivals:
    project_id: str
    last_review_at: datetime
    was_empty: bool


def _health_of_rate(metric: Metric, figure: Estimate, least: int, policy: AlertPolicy) -> Health:
    if figure.value is None:
        return Health.UNKNOWN
    room = round(figure.value - getattr(policy, metric), 9)
    if metric is Metric.FALSE_POSITIVE_RATE:
        room = -room
    if room < 0:
        return Health.BREACHED if figure.count >= least else Health.UNKNOWN
    return Health.RECOVERING if room < policy.recovery_margin else Health.HEALTHY


_RATES: Mapping[Metric, Callable[[Sequence[DuePrediction]], Estimate]] = {
    Metric.HIT_RATE: lambda cases: recent_rates.headline_of(cases).estimated_hit_rate,
    Metric.EVIDENCE_COVERAGE: recent_rates.coverage,
    Metric.FALSE_POSITIVE_RATE: recent_rates.false_positives,
}


def _rate_check(
    metric: Metric, about: str, cases: Sequence[DuePrediction], policy: AlertPolicy
) -> Check:
    threshold: float = getattr(policy, metric)
    if any(case.in_flight for case in cases):
        return Check(metric, about, Health.UNSETTLED, 0, threshold)
    figure = _RATES[metric](cases)
    least = 1 if metric is Metric.FALSE_POSITIVE_RATE else policy.min_cases
    details = Details(
        count=figure.count,
        projects=_by_project(metric, cases) if metric in ABOUT_PREDICTORS else [],
        miss_ids=sorted(
            case.prediction_id
            for case in cases
            if metric is Metric.HIT_RATE and case.validated and case.status != "hit"
        ),
    )
    health = _health_of_rate(metric, figure, least, policy)
    return Check(metric, about, health, figure.value or 0, threshold, details=details)


def _by_project(metric: Metric, cases: Sequence[DuePrediction]) -> list[ProjectRate]:
    groups = defaultdict(list)
    for case in cases:
        groups[case.project_id or NO_PROJECT].append(case)
    found = [
        ProjectRate(project_id=project_id, value=figure.value, count=figure.count)
        for project_id, group in sorted(groups.items())
        if (figure := _RATES[metric](group)).value is not None
    ]
    higher_is_worse = metric is Metric.FALSE_POSITIVE_RATE
    return sorted(found, key=lambda each: each.value, reverse=higher_is_worse)[:_LISTED]


def _must_pause(cases: Sequence[DuePrediction], policy: AlertPolicy) -> bool:
    """Even if all that wait are hits. History that cannot earn a promotion cannot cause a pause."""
    timely = recent_rates.headline_of([case for case in cases if case.is_timely])
    if timely.hit_rate_range is None or timely.estimated_hit_rate.count < policy.min_cases:
        return False
    return round(timely.hit_rate_range[1] - policy.hit_rate, 9) < 0


def check_predictor(
    predictor: str,
    cases: Sequence[DuePrediction],
    policy: AlertPolicy,
    alerted: Collection[str] = (),
) -> Iterator[Check]:
    """`alerted` are the misses behind an open alert. One that goes out of sight is still a miss."""
    remembered = [
        replace(case, status="miss", validated=True)
        if case.prediction_id in alerted and not (case.validated or case.is_waiting)
        else case
        for case in cases
    ]
    check = _rate_check(Metric.HIT_RATE, predictor, remembered, policy)
    yield replace(check, pauses=check.health is Health.BREACHED and _must_pause(cases, policy))
    yield _rate_check(Metric.FALSE_POSITIVE_RATE, predictor, cases, policy)


def check_coverage(
    project_id: str,
    cases: Sequence[DuePrediction],
    sources: Sequence[Coverage],
    policy: AlertPolicy,
) -> Check:
    """Its notes name the sources that the unobserved predictions wait for, or that they lack."""
    missing = set()
    for expected in {case.expected_signal_type for case in cases if not case.observed}:
        able = {
            s.source
            for s in sources
            if not s.is_retired and can_settle(expected, s.source_type, s.signal_types)
        }
        missing |= {f"{expected}: {source}" for source in able or {"—"}}
    check = _rate_check(Metric.EVIDENCE_COVERAGE, project_id, cases, policy)
    return replace(check, notes=sorted(missing))


def _source_check(
    metric: Metric, project_id: str, at_fault: Sequence[SourceRuns], value: float, threshold: float
) -> Check:
    ways = {Condition.PUSHED if each.is_pushed else Condition.POLLED for each in at_fault}
    errors = sorted(f"{each.source}: {each.error}" for each in at_fault if each.error)
    return Check(
        metric,
        project_id,
        Health.BREACHED if at_fault else Health.HEALTHY,
        value,
        threshold,
        notes=sorted(each.source for each in at_fault),
        details=Details(conditions=sorted(ways), errors=errors[:_LISTED]),
    )


def check_sources(
    project_id: str, sources: Sequence[SourceRuns], now: datetime, policy: AlertPolicy
) -> Iterator[Check]:
    failing = [
        each
        for each in sources
        if len(each.error_rates) > 1 and min(each.error_rates) > policy.sync_error_rate
    ]
    worst = max(min(each.error_rates) for each in failing or sources)
    yield _source_check(Metric.SYNC_ERRORS, project_id, failing, worst, policy.sync_error_rate)
    if project_id != NO_PROJECT:
        limit = policy.source_silent_hours
        silent = [each for each in sources if now - each.last_run_at > timedelta(hours=limit)]
        hours = (now - min(each.last_run_at for each in sources)) / timedelta(hours=1)
        yield _source_check(Metric.SOURCE_SILENT, project_id, silent, max(0, round(hours)), limit)


def check_reviews(arrivals: Arrivals, now: datetime, policy: AlertPolicy) -> Iterator[Check]:
    about, limit = arrivals.project_id, policy.reviews_silent_days
    days = (now - arrivals.last_review_at) / timedelta(days=1)
    # Reviews that name no project come from no one publisher, which could be seen to recover.
    has_ended = days > (limit if about == NO_PROJECT else _ENDED_AFTER * limit)
    for metric, is_wrong, value, threshold in (
        (Metric.REVIEWS_SILENT, days > limit and about != NO_PROJECT, max(0, int(days)), limit),
        (Metric.REVIEWS_EMPTY, arrivals.was_empty, 0 if arrivals.was_empty else 1, 1),
    ):
        health = Health.ENDED if has_ended else Health.BREACHED
        yield Check(metric, about, health if is_wrong else Health.HEALTHY, value, threshold)
