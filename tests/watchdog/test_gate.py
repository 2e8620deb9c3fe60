from datetime import timedelta

import pytest

from benchmarks.gate import share_that_pass
from panout.policy import Policy
from panout_watchdog.figures.formulas import AuditCell
from panout_watchdog.figures.recent_queries import track_records
from panout_watchdog.figures.recent_rates import DuePrediction, TrackRecord
from panout_watchdog.gate.conditions import conditions, likelihood_ratio
from tests.support.system import START, commit, prediction
from tests.watchdog.helpers import earn_promotion


def week(number, hits=7, misses=3, unobserved=0, audited=5):
    def case(status, **audit):
        is_seen = status != "pending"
        due = START - timedelta(days=7 * number - 3)
        return DuePrediction(
            "p", "pls", "shop", "github_commit", due, status, is_seen, is_seen, **audit
        )

    return [
        *[case("hit", machine_verdict="hit", sampling_probability=1, answer="hit")] * audited,
        *[case("hit")] * (hits - audited),
        *[case("miss")] * misses,
        *[case("pending")] * unobserved,
    ]


def record(hits=45, count=50, audited=10):
    return TrackRecord(hits, count, [AuditCell("hit", "hit", 1, audited)])


@pytest.mark.parametrize(
    ("cases", "whole", "overdue", "gate", "unmet"),
    [
        (week(1) + week(2), record(), 0, {}, []),
        (week(1, hits=20) + week(2, misses=4), record(), 0, {}, [("hit_rate", 2)]),
        (week(1, unobserved=3) + week(2), record(), 0, {}, [("evidence_coverage", 1)]),
        (week(1, misses=2) + week(2), record(), 0, {}, [("validations", None)]),
        (week(1) + week(2), record(audited=9), 0, {}, [("audited", None)]),
        (week(1) + week(2, audited=0), record(), 0, {}, []),
        (week(1) + week(2), record(14, 20), 0, {}, [("likelihood_ratio", None)]),
        (week(1) + week(2), record(), 1, {}, [("overdue_reviews", None)]),
        (
            week(1) + week(2),
            record(),
            0,
            {"hit_rate_lower_bound": 0.6},
            [("hit_rate_lower_bound", None)],
        ),
    ],
)
def test_every_condition_must_be_known_and_met(cases, whole, overdue, gate, unmet):
    found = conditions(cases, whole, overdue, START, Policy(gate=gate))
    assert [(each.name, each.week) for each in found if each.missing] == unmet


def test_the_likelihood_ratio_matches_a_hand_calculation():
    assert likelihood_ratio(record(3, 4), Policy().gate) == pytest.approx((4 / 3) ** 3 / 2)


@pytest.mark.parametrize(
    ("true_rate", "weeks", "least", "most"), [(0.6, 52, 0, 0.05), (0.85, 8, 0.95, 1)]
)
def test_daily_looks_seldom_pass_a_poor_predictor_and_soon_pass_a_good_one(
    true_rate, weeks, least, most
):
    assert least <= share_that_pass(true_rate, weeks, runs=400, seed=1) <= most


async def test_proof_from_before_a_prediction_was_recorded_earns_nothing(system, clock):
    await system.sync(commit(event_time=(clock() - timedelta(hours=1)).isoformat()))
    made = clock() - timedelta(hours=23)
    await system.predict(prediction(predicted_at=made.isoformat(), expected_by="2026-06-03"))
    clock.advance(days=5)
    await system.sync()
    await system.settle()
    assert (await system.result())["status"] == "hit"
    record = (await track_records(system.rt.pool, clock(), with_guesses=True))["pls"]
    assert (record.hits, record.count) == (0, 1)
    assert [(each.status, each.all_done) for each in record.outcome_counts] == [("miss", True)]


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
