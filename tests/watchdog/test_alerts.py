import asyncio
from dataclasses import replace

import pytest

from panout.errors import InvalidInput
from panout.fields import validated
from panout.policy import Policy
from panout_watchdog.alerts.checker import RuleChecker
from panout_watchdog.alerts.rules import Health, check_predictor
from panout_watchdog.figures.recent_rates import DuePrediction
from panout_watchdog.notify.digest import send_digest
from tests.support.system import START, commit, prediction
from tests.watchdog.helpers import ROLES, batch, check_rules, decide, deliver, told


@pytest.mark.parametrize(
    ("metric", "words", "synced"),
    [
        ("hit_rate", "hit rate 0%", {}),
        ("evidence_coverage", "(github_commit: git)", {"synced_from": "2026-05-30"}),
    ],
)
async def test_twenty_poor_predictions_raise_one_alert_for_all_roles_and_nineteen_none(
    system, receiver, metric, words, synced
):
    await system.sync(**synced)
    await system.predict(*batch(19))
    assert await check_rules(system) == []
    await system.predict(*batch(1, first=19))
    await system.settle()
    await asyncio.gather(RuleChecker().run(system.rt), RuleChecker().run(system.rt))
    (alert,) = await check_rules(system)
    assert (alert["metric"], alert["kind"], alert["state"]) == (metric, "people_sync", "open")
    assert (alert["value"], alert["due_date"]) == (0, "2026-06-05")
    assert told(receiver, words) == sorted(ROLES)
    assert len(await system.events("alert.raised")) == 1
    assert await system.events("gate.changed") == [], "imported history pauses nobody"


@pytest.mark.parametrize(
    ("hits", "waiting", "probability", "alerts", "pauses"),
    [
        (5, 10, 0.9, False, False),
        (5, 10, 0.2, True, False),
        (5, 6, 0.9, True, True),
        (0, 20, 0.1, True, False),
    ],
)
def test_the_alert_follows_the_estimate_and_a_pause_needs_the_whole_range(
    hits, waiting, probability, alerts, pauses
):
    def case(status, **more):
        return DuePrediction(
            "p", "pls", "shop", "any", START, status, True, status != "pending", **more
        )

    cases = [case("hit")] * hits + [case("miss")] * (20 - hits - waiting)
    cases += [case("pending", is_waiting=True, hit_probability=probability)] * waiting
    check, _ = check_predictor("pls", cases, Policy().alerts)
    assert (check.health is Health.BREACHED, check.pauses) == (alerts, pauses)


@pytest.mark.parametrize("name", ["source_silent_hours", "high_risk_wait_hours", "remind_hours"])
async def test_a_wait_too_long_to_count_is_refused_and_the_longest_is_not_a_fault(rt, name):
    with pytest.raises(InvalidInput, match=f"alerts.{name}: .* 876000"):
        validated(Policy, {"alerts": {name: float("inf")}})
    assert await RuleChecker().run(replace(rt, policy=Policy(alerts={name: 876_000}))) is False


async def test_no_rate_is_judged_while_its_predictions_are_being_scored(system):
    await system.sync()
    await system.predict(*batch(20))
    await system.settle()
    async with system.rt.pool.acquire() as scorer, scorer.transaction():
        await scorer.execute("SELECT pg_advisory_xact_lock(hashtextextended('scoring shop', 0))")
        await system.sync(commit())
        assert await RuleChecker().run(system.rt) is True
    assert (await system.get("/alerts"))["items"] == []


async def test_a_hit_rate_alert_pauses_resolves_without_flapping_and_only_an_owner_resumes(
    system, clock, receiver
):
    rows = batch(20, predicted_at=clock().isoformat(), expected_by="2026-06-02")
    await system.predict(*rows)
    clock.advance(days=1)
    await system.sync()
    await check_rules(system)
    await decide(system, rows[:12], "hit")
    assert [alert["state"] for alert in await check_rules(system, "hit_rate")] == ["open"]
    clock.advance(minutes=61)
    assert [alert["state"] for alert in await check_rules(system, "hit_rate")] == ["resolved"]
    assert told(receiver, "Resolved") == sorted(ROLES)

    assert (await system.get("/dashboard"))["gate"][0]["state"] == "paused"
    refused = await system.http.post(
        "/gate", json={"predictor": "pls", "decision": "promote", "reason": "x"}
    )
    assert refused.status_code == 409
    await system.post("/gate", predictor="pls", decision="resume", reason="the prompt is fixed")
    assert [event["data"]["state"] for event in await system.events("gate.changed")] == [
        "paused",
        "not_eligible",
    ]


async def test_an_alert_reminds_until_acknowledged_and_escalates_once_unless_silenced(
    system, clock, receiver
):
    async def fail_and_patrol(**later):
        clock.advance(**later)
        await system.sync(evidence=[{"text": "no other field"}])
        return await check_rules(system, "sync_errors")

    assert await fail_and_patrol(hours=0) == []
    (alert,) = await fail_and_patrol(hours=1)
    assert (alert["kind"], alert["owner"], alert["value"]) == ("repo_change", "implementer", 1)
    await fail_and_patrol(hours=25)
    await system.post(f"/alerts/{alert['alert_id']}/acknowledgement")
    await fail_and_patrol(hours=25)
    assert told(receiver, "Reminder") == ["implementer"]

    await system.post(f"/alerts/{alert['alert_id']}/silence", hours=60, reason="vendor outage")
    await fail_and_patrol(hours=50)
    assert told(receiver, "escalated") == []
    await fail_and_patrol(hours=20)
    await fail_and_patrol(hours=30)
    assert told(receiver, "escalated") == sorted(ROLES)

    await system.sync()
    assert (await check_rules(system, "sync_errors"))[0]["state"] == "resolved"


async def test_stale_items_reach_each_person_in_one_message_a_day(system, clock, receiver):
    clock.advance(days=10)
    await system.predict(*batch(8), *batch(2, 8, project_id="blog", owner_profile_id="marketing"))
    alerts = await check_rules(system, "stale_predictions")
    assert {(a["about"], a["value"], a["owner"]) for a in alerts} == {
        ("shop", 8, "owner"),
        ("blog", 2, "marketing"),
    }
    await system.predict(*batch(3, 10, project_id="app"))
    await check_rules(system)
    assert (told(receiver, "匯出報表 0"), told(receiver, "匯出報表 9")) == (
        ["owner"],
        ["marketing"],
    )
    assert len(receiver.requests) == 2
    clock.advance(hours=25)
    await check_rules(system)
    assert told(receiver, "匯出報表 12") == ["owner"]


async def test_a_high_risk_item_alerts_governance_after_48_hours_or_as_a_false_positive(
    system, clock, receiver
):
    await system.predict(prediction(risk_tier="high"))
    await system.sync(commit())
    assert await check_rules(system, "high_risk_review") == []
    clock.advance(hours=48)
    await check_rules(system)
    assert told(receiver, "LINE Pay") == ["governance"]
    await decide(system, [prediction()], "miss")
    assert (await check_rules(system, "high_risk_review"))[0]["state"] == "open"
    clock.advance(days=8)
    assert (await check_rules(system, "high_risk_review"))[0]["state"] == "resolved"


async def test_an_audited_hit_that_a_person_finds_false_raises_the_false_positive_alert(system):
    await system.predict(prediction())
    await system.sync(commit())
    await system.settle()
    await decide(system, [prediction()], "miss")
    (alert,) = await check_rules(system)
    assert (alert["metric"], alert["about"], alert["owner"]) == (
        "false_positive_rate",
        "pls",
        "owner",
    )


async def test_the_digest_goes_once_a_week_with_figures_misses_and_waiting_decisions(
    system, receiver
):
    await system.predict(prediction(), prediction("p2", "訂單列表會加上 CSV 匯出"))
    await system.sync(commit())
    await system.settle()
    for _ in range(2):
        await send_digest(system.rt)
    await deliver(system.rt)
    assert told(receiver, "Weekly digest: 2026-05-25 to 2026-05-31") == sorted(ROLES)
    text = receiver.requests[0].json["messages"][0]["text"]
    for line in (
        "Hit rate: 50% (n=2)",
        "False-positive rate: unknown",
        "Misses: 1\n• 訂單列表",
        "Decisions waiting: 2",
    ):
        assert line in text
