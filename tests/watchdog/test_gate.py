from datetime import timedelta

import pytest

from panout.policy import Policy
from panout_watchdog.gate import conditions
from panout_watchdog.rates import Case
from tests.support.system import START
from tests.watchdog.helpers import earn_promotion


def week(number, hits=7, misses=3, unobserved=0, audited=5):
    def case(status, **audit):
        is_seen = status != "pending"
        due = START - timedelta(days=7 * number - 3)
        return Case("p", "pls", "shop", "github_commit", due, status, is_seen, is_seen, **audit)

    return [
        *[case("hit", machine_verdict="hit", sampling_probability=1)] * audited,
        *[case("hit")] * (hits - audited),
        *[case("miss")] * misses,
        *[case("pending")] * unobserved,
    ]


@pytest.mark.parametrize(
    ("cases", "overdue", "gate", "unmet"),
    [
        (week(1) + week(2), 0, {}, []),
        (week(1, hits=20) + week(2, misses=4), 0, {}, [("hit_rate", 2)]),
        (week(1, unobserved=3) + week(2), 0, {}, [("evidence_coverage", 1)]),
        (week(1, misses=2) + week(2), 0, {}, [("validations", None)]),
        (week(1, audited=4) + week(2), 0, {}, [("audited", None)]),
        (week(1, hits=10, audited=10) + week(2, audited=0), 0, {}, [("false_positive_rate", 2)]),
        (week(1) + week(2), 1, {}, [("overdue_reviews", None)]),
        (week(1) + week(2), 0, {"hit_rate_lower_bound": 0.6}, [("hit_rate_lower_bound", None)]),
    ],
)
def test_every_condition_must_be_known_and_met(cases, overdue, gate, unmet):
    found = conditions(cases, overdue, START, Policy(gate=gate))
    assert [(each.name, each.week) for each in found if each.missing] == unmet


@pytest.mark.parametrize(("recorded_after", "state"), [(23, "eligible"), (25, "not_eligible")])
async def test_only_predictions_recorded_in_time_earn_a_promotion_and_only_from_an_owner(
    system, clock, recorded_after, state
):
    await earn_promotion(system, clock, START - timedelta(hours=recorded_after))
    assert (await system.get("/dashboard"))["gate"][0]["state"] == state

    response = await system.http.post(
        "/gate", json={"predictor": "pls", "decision": "promote", "reason": "earned"}
    )
    assert response.status_code == (200 if state == "eligible" else 409)
    assert len((await system.get("/audit-log", action="gate"))["items"]) == (state == "eligible")
