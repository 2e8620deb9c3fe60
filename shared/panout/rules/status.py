"""How a score becomes a status, and statuses become rates."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from panout.judgement import Judgement, Status, Verdict
from panout.policy import ScoringPolicy
from panout.prediction import RiskTier
from panout.stats.estimates import Estimate, rate
from panout.stats.headline import Headline, expected_hits, headline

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


def headline_of(due: Sequence[Judgement]) -> Headline:
    """From the judgements of due predictions, where there is no database and no person's verdict."""
    verdicts = [each.verdict for each in due if each.observed]
    waiting = [
        each.hit_probability
        for each in due
        if each.observed and each.verdict is Verdict.NEEDS_HUMAN_REVIEW
    ]
    decided = sum(verdict in SETTLED for verdict in verdicts)
    return headline(verdicts.count(Verdict.HIT), decided, len(waiting), expected_hits(waiting))


def coverage_of(due: Sequence[Judgement]) -> Estimate:
    return rate(sum(each.observed for each in due), len(due))
