"""How a score becomes a status, and statuses become rates."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from panout.estimates import Estimate, rate
from panout.judgement import Status, Verdict
from panout.policy import ScoringPolicy
from panout.prediction import RiskTier

SETTLED: frozenset[str] = frozenset({Verdict.HIT, Verdict.PARTIAL, Verdict.MISS})


def machine_status(
    tier: RiskTier,
    verdict: Verdict | None,
    observed: bool,
    overdue_by: timedelta,
    policy: ScoringPolicy,
) -> Status:
    """The status unless a person decides. What waits for a person never expires."""
    if tier is RiskTier.HIGH:
        return Status.PENDING
    if verdict is not None:
        return Status(verdict) if verdict in SETTLED else Status.PENDING
    expired = not observed and overdue_by >= timedelta(days=policy.expire_after_days)
    return Status.EXPIRED if expired else Status.PENDING


def expiry_cutoff(now: datetime, policy: ScoringPolicy) -> datetime:
    return now - timedelta(days=policy.expire_after_days)


def rates_of(due: Sequence[tuple[Status, bool]]) -> dict[str, Estimate]:
    """The figures that need no database, from each due prediction's status and if it was observed."""
    observed = [status for status, is_observed in due if is_observed]
    return {
        "hit_rate": rate(observed.count(Status.HIT), sum(status in SETTLED for status in observed)),
        "evidence_coverage": rate(len(observed), len(due)),
    }
