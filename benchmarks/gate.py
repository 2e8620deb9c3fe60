"""How often the gate passes a predictor of a known true hit rate: `python -m benchmarks.gate`.

Ten predictions fall due each week, the judge is perfect, the audit is the default one and is
answered at once, and the gate is looked at every day.
"""

import random
from datetime import UTC, datetime, timedelta

from panout.policy import Policy
from panout_review.sampling import chance
from panout_watchdog.figures.formulas import AuditCell
from panout_watchdog.figures.recent_rates import DuePrediction, TrackRecord
from panout_watchdog.gate.conditions import GateState, conditions, earned, likelihood_ratio

START = datetime(2026, 1, 5, tzinfo=UTC)
PER_WEEK = 10


def passes(true_rate, weeks, luck):
    policy, record, cases, audited = Policy(), TrackRecord(), [], 0
    for day in range(1, 7 * weeks + 1):
        now = START + timedelta(days=day)
        while len(cases) < day * PER_WEEK // 7:
            verdict = "hit" if luck.random() < true_rate else "miss"
            probability, audit = chance(audited, policy.audit), {}
            if luck.random() < probability:
                audited += 1
                record.audits.append(AuditCell(verdict, verdict, probability, 1))
                audit = {
                    "machine_verdict": verdict,
                    "answer": verdict,
                    "sampling_probability": probability,
                }
            cases.append(
                DuePrediction("p", "pls", "shop", "any", now, verdict, True, True, **audit)
            )
            record.hits += verdict == "hit"
            record.count += 1
        # The ratio is one of the conditions, and by far the quickest to check.
        if likelihood_ratio(record, policy.gate) >= policy.gate.odds:
            latest = cases[-policy.gate.weeks * PER_WEEK :]
            if earned(conditions(latest, record, 0, now, policy)) is GateState.ELIGIBLE:
                return True
    return False


def share_that_pass(true_rate, weeks, runs, seed):
    luck = random.Random(seed)
    return sum(passes(true_rate, weeks, luck) for _ in range(runs)) / runs


if __name__ == "__main__":
    for true_rate, weeks in ((0.5, 52), (0.6, 52), (0.7, 52), (0.85, 8)):
        share = share_that_pass(true_rate, weeks, runs=10_000, seed=0)
        print(f"true rate {true_rate:.0%}: {share:.1%} pass within {weeks} weeks")
