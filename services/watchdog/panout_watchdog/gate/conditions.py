"""Whether a predictor has earned more authority."""

from collections.abc import Sequence
from datetime import UTC, datetime, time, timedelta
from enum import StrEnum
from math import exp, log
from typing import Literal

from panout.fields import Model, Moment
from panout.policy import GatePolicy, Policy
from panout.stats.estimates import Estimate
from panout_watchdog.figures import recent_rates
from panout_watchdog.figures.formulas import false_positive_rate
from panout_watchdog.figures.recent_rates import DuePrediction, TrackRecord
from panout_watchdog.figures.skill import MIN_CASES, Baseline, margin_of, pairs_of

WEEK = timedelta(days=7)
_NOT_RATES = ("validations", "audited", "overdue_reviews", "likelihood_ratio")
_OVERWHELMING = 1_000_000


class GateState(StrEnum):
    NOT_ELIGIBLE = "not_eligible"
    ELIGIBLE = "eligible"
    PROMOTED = "promoted"
    PAUSED = "paused"


class Condition(Model):
    name: str
    week: int | None = None
    """1 is the latest week; null means all the gate's weeks together."""
    value: float | None
    interval: tuple[float, float] | None = None
    comparison: Literal[">=", "<="]
    threshold: float
    met: bool
    is_the_weeks_own: bool = True
    """False for a week with no audit, which takes the whole record's rate."""
    missing: str | None
    """What it lacks, when it is not met."""


class Gate(Model):
    predictor: str
    state: GateState
    conditions: list[Condition]
    changed_at: Moment


def gate_period(now: datetime, policy: Policy) -> tuple[datetime, datetime]:
    """It ends as yesterday began, so that a nightly sync has seen every deadline in it."""
    zone = policy.scoring.time_zone
    yesterday = now.astimezone(zone).date() - timedelta(days=1)
    end = datetime.combine(yesterday, time.min, zone).astimezone(UTC)
    return end - policy.gate.weeks * WEEK, end


def _condition(
    name: str,
    figure: Estimate,
    comparison: Literal[">=", "<="],
    threshold: float,
    week: int | None = None,
) -> Condition:
    value = figure.value
    # Rounded, so that 3 in 20 equals a threshold of 15%.
    gap = (
        None
        if value is None
        else round(threshold - value if comparison == ">=" else value - threshold, 9)
    )
    if gap is None:
        missing = "no cases yet, and an unknown figure does not pass"
    elif gap > 0:
        size = f"{gap:.3g}" if name in _NOT_RATES else f"{gap * 100:.1f} points"
        missing = f"{size} too {'low' if comparison == '>=' else 'high'}"
    else:
        missing = None
    return Condition(
        name=name,
        week=week,
        value=value,
        interval=figure.interval,
        comparison=comparison,
        threshold=threshold,
        met=missing is None,
        missing=missing,
    )


def likelihood_ratio(record: TrackRecord, policy: GatePolicy) -> float:
    """How much likelier the record is from a good predictor than from a poor one.

    However often it is looked at, a poor predictor's ratio reaches `odds` with a chance of at
    most one in `odds` (Ville's inequality).
    """
    good, poor = policy.good_hit_rate, policy.poor_hit_rate
    others = record.count - record.hits
    logarithm = record.hits * log(good / poor) + others * log((1 - good) / (1 - poor))
    return exp(min(logarithm, log(max(_OVERWHELMING, policy.odds))))


def conditions(
    cases: Sequence[DuePrediction],
    record: TrackRecord,
    overdue_reviews: int,
    end: datetime,
    policy: Policy,
) -> list[Condition]:
    targets, gate = policy.targets, policy.gate
    audits = false_positive_rate(record.audits)
    found = []
    for week in range(1, gate.weeks + 1):
        within = [c for c in cases if end - week * WEEK < c.due_at <= end - (week - 1) * WEEK]
        # The audit draws too few for each week to have its own.
        weekly = recent_rates.false_positives(within)
        found += [
            _condition("hit_rate", recent_rates.hit_rate(within), ">=", targets.hit_rate, week),
            _condition(
                "false_positive_rate",
                weekly if weekly.count else audits,
                "<=",
                targets.false_positive_rate,
                week,
            ).model_copy(update={"is_the_weeks_own": bool(weekly.count)}),
            _condition(
                "evidence_coverage",
                recent_rates.coverage(within),
                ">=",
                targets.evidence_coverage,
                week,
            ),
        ]
    hits = recent_rates.hit_rate(cases)
    found += [
        _condition("validations", Estimate(value=hits.count), ">=", gate.min_validations),
        _condition("audited", Estimate(value=audits.count), ">=", gate.min_audited),
        _condition(
            "likelihood_ratio", Estimate(value=likelihood_ratio(record, gate)), ">=", gate.odds
        ),
        _condition("overdue_reviews", Estimate(value=overdue_reviews), "<=", 0),
    ]
    if gate.hit_rate_lower_bound is not None:
        low = Estimate(value=hits.interval[0] if hits.interval else None, interval=hits.interval)
        found.append(_condition("hit_rate_lower_bound", low, ">=", gate.hit_rate_lower_bound))
    if gate.min_margin is not None:
        for baseline in Baseline:
            margin = margin_of(pairs_of(record.outcome_counts, baseline))
            interval = margin.interval if margin.count >= MIN_CASES else None
            low = Estimate(value=interval[0] if interval else None)
            found.append(_condition(f"margin_{baseline}", low, ">=", gate.min_margin))
    return found


def earned(found: Sequence[Condition]) -> GateState:
    return (
        GateState.ELIGIBLE if found and all(each.met for each in found) else GateState.NOT_ELIGIBLE
    )


def next_state(state: GateState, found: Sequence[Condition]) -> GateState:
    """Figures alone never promote, and never lift a pause."""
    return state if state in (GateState.PROMOTED, GateState.PAUSED) else earned(found)
