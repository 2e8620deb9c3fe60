"""Each alert says enough to act on, and the runbook's remedy resolves it with the new figure."""

import pytest

from panout.access import OPERATOR
from panout.policy import Policy
from panout_watchdog.alerts import silences
from panout_watchdog.alerts.rules import Health, check_predictor
from panout_watchdog.figures import gauges
from panout_watchdog.figures.recent_rates import DuePrediction
from tests.support.system import START, commit, prediction
from tests.watchdog.helpers import batch, check_rules, decide, publish, told

OPEN = prediction(expected_by="2026-12-01")
BAD = {"prediction_text": "no deadline"}


def last_message(receiver, words):
    texts = [request.json["messages"][0]["text"] for request in receiver.requests]
    return [text for text in texts if words in text][-1]


async def states(system, metric):
    return [(alert["about"], alert["state"]) for alert in await check_rules(system, metric)]


async def test_hit_rate(system, clock, receiver):
    made = {"predicted_at": clock().isoformat(), "expected_by": "2026-06-02"}
    rows, good = batch(20, **made), batch(2, 20, project_id="blog", **made)
    await system.predict(*rows, *good)
    clock.advance(days=1)
    await system.sync()
    await decide(system, good, "hit")
    await check_rules(system)
    assert last_message(receiver, "hit rate").splitlines() == [
        "[Panout Alert] pls: hit rate 9%, under 60%",
        "Severity: critical. Alert 1.",
        "Cases: 22",
        "• shop: 0% (n=20)",
        "• blog: 100% (n=2)",
        "What Panout has done: paused this predictor at the gate.",
        "What to do: Pause automation and revise the rubric.",
        "Owner: owner. Due: 2026-06-06.",
        "http://127.0.0.1:8400/runbook#hit_rate",
        "http://127.0.0.1:8400/ledger?predictor=pls&status=miss",
    ]

    await system.sync(commit(), commit(event_time="never"), source="new")
    assert await states(system, "hit_rate") == [("pls", "open")]

    await decide(system, rows[:16], "hit")
    assert await states(system, "hit_rate") == [("pls", "resolved")]
    assert "stays paused" in last_message(receiver, "pls: the hit rate is now 82%")
    (event,) = await system.events("alert.resolved")
    assert (event["data"]["alert_id"], event["data"]["value"]) == (1, pytest.approx(18 / 22))


def test_misses_that_go_out_of_sight_resolve_nothing():
    hits = [
        DuePrediction(f"h{n}", "pls", "shop", "any", START, "hit", True, True) for n in range(21)
    ]
    unseen = [
        DuePrediction(f"m{n}", "pls", "shop", "any", START, "pending", False, False)
        for n in range(21)
    ]
    alerted = [case.prediction_id for case in unseen]
    check, _ = check_predictor("pls", hits + unseen, Policy().alerts, alerted)
    assert (check.health, check.value, check.pauses) == (Health.BREACHED, 0.5, False)


async def test_evidence_coverage_and_stale_predictions(system, clock, receiver):
    clock.advance(days=10)
    await system.predict(*(prediction(f"p{n}") for n in range(20)))
    for metric in ("evidence_coverage", "stale_predictions"):
        assert await states(system, metric) == [("shop", "open")]
    await system.sync()
    for metric in ("evidence_coverage", "stale_predictions"):
        assert await states(system, metric) == [("shop", "resolved")]
    assert "Cases: 20" in last_message(receiver, "evidence coverage is now 100%")


async def test_false_positive_rate(system, receiver):
    rows = [prediction(f"p{n}", project_id=f"shop{n}") for n in range(11)]
    await system.predict(*rows)
    await system.sync(*(commit(project_id=row["project_id"]) for row in rows))
    await system.settle()
    await decide(system, rows[:1], "miss")
    assert await states(system, "false_positive_rate") == [("pls", "open")]
    await decide(system, rows[1:], "hit")
    assert await states(system, "false_positive_rate") == [("pls", "resolved")]
    assert told(receiver, "the false-positive rate is now 9%") == ["owner"]


async def test_high_risk_review(system, clock, receiver):
    for project in ("shop", "blog"):
        await system.predict(prediction(project, risk_tier="high", project_id=project))
        await system.sync(commit(project_id=project))
        await system.settle()
        clock.advance(minutes=9)
    clock.advance(hours=47, minutes=45)
    for project in ("shop", "blog"):
        await check_rules(system)
        assert "critical" in last_message(receiver, f"Alert] {project}: high-risk")
        clock.advance(minutes=9)
    assert told(receiver, "waited too long") == ["governance"] * 2

    await system.post("/alerts/1/acknowledgement")
    await system.post("/blog/review", verdict="hit", reason="seen")
    await system.post("/shop/review", verdict="miss", reason="only a flag")
    blog, shop = await check_rules(system, "high_risk_review")
    assert (blog["state"], shop["state"]) == ("resolved", "open")
    assert shop["remediation"].startswith("A proposed hit was overruled")
    assert shop["link"].endswith("/ledger?project_id=shop&risk_tier=high&status=miss")
    await system.post("/alerts/1/acknowledgement")
    assert (await check_rules(system, "high_risk_review"))[1]["state"] == "resolved"


async def test_sync_errors_in_one_project_of_a_pushed_source(system, clock, receiver):
    good = [commit(), commit(project_id="blog")]
    await system.sync(*good)
    for _ in range(2):
        clock.advance(hours=1)
        await system.sync(*good, commit(source_id="b", event_time="never"))
    assert await states(system, "sync_errors") == [("shop", "open")]
    message = last_message(receiver, "sync errors of 50%")
    assert "• git: row 3: event_time" in message
    assert "send the batch again" in message
    exported = (await gauges.exposition(system.rt)).decode()
    assert 'panout_sync_age_seconds{source="git"} 7200' in exported
    assert 'panout_sync_failing{source="git"} 1' in exported

    await system.sync(*good, commit(source_id="b"))
    assert await states(system, "sync_errors") == [("shop", "resolved")]
    assert told(receiver, "sync errors are now 0%") == ["implementer"]


async def test_a_refused_push_is_a_failed_run(system, receiver):
    for _ in range(2):
        body = {"source": "git", "evidence": [commit()], "synced_through": "today"}
        assert (await system.http.post("/evidence/sync", json=body)).status_code == 422
    assert await states(system, "sync_errors") == [("shop", "open")]
    assert "not a usable time" in last_message(receiver, "sync errors of 100%")


async def test_a_malformed_push_is_a_failed_run_only_of_a_source_that_it_names(system, receiver):
    await system.sync(commit())
    for body in [
        {"source": "git", "evidence": 3},
        {"evidence": 3},
        {"source_types": ["signal"]},
    ] * 2:
        assert (await system.http.post("/evidence/sync", json=body)).status_code == 422
    assert await states(system, "sync_errors") == [("shop", "open")]
    assert "• git: evidence: " in last_message(receiver, "sync errors of 100%")
    await system.sync(commit())
    assert await states(system, "sync_errors") == [("shop", "resolved")]


@pytest.mark.parametrize("is_gone", [False, True])
async def test_source_silent(system, clock, is_gone):
    await system.sync()
    clock.advance(days=4)
    assert await states(system, "source_silent") == [("shop", "open")]
    await (
        system.post("/sources/forget", source="git", reason="gone") if is_gone else system.sync()
    )
    assert await states(system, "source_silent") == [("shop", "resolved")]


async def test_reviews_silent_and_reviews_empty(system, clock, receiver):
    await publish(system.rt, "r1")
    clock.advance(days=15)
    assert [alert["state"] for alert in await check_rules(system)] == ["open"] * 2
    await publish(system.rt, "r2", OPEN)
    assert [alert["state"] for alert in await check_rules(system)] == ["resolved"] * 2
    assert told(receiver, "a review arrived 0 days ago") == ["implementer"]


async def test_a_project_that_has_ended_keeps_its_alert_until_someone_has_seen_it(
    system, clock, receiver
):
    await publish(system.rt, "r1", OPEN)
    for days in (15, 80):
        clock.advance(days=days)
        assert await states(system, "reviews_silent") == [("shop", "open")]
    await system.post("/alerts/1/acknowledgement")
    assert await states(system, "reviews_silent") == [("shop", "resolved")]
    assert told(receiver, "taken as ended")


@pytest.mark.parametrize("remedy", ["resend", "import", "dismiss"])
async def test_reviews_rejected(system, clock, receiver, remedy):
    await publish(system.rt, "r1", BAD)
    await publish(system.rt, "r2", OPEN | {"review_id": "r2"})
    assert await states(system, "reviews_rejected") == [("shop", "open")]
    assert "• r1 (receipt 1): row 1: " in last_message(receiver, "reviews rejected")
    clock.advance(minutes=1)
    mended = prediction("mended", review_id="r1", expected_by="2026-12-01")
    if remedy == "resend":
        await publish(system.rt, "r1", mended)
    elif remedy == "import":
        await system.predict(mended)
    else:
        await system.post("/reviews/1/dismissal", reason="a test message")
    assert await states(system, "reviews_rejected") == [("shop", "resolved")]


async def test_an_alert_raised_in_a_silence_set_ahead_is_told_when_it_ends(system, clock, receiver):
    wanted = silences.NewSilence(starts_at="2026-06-02T05:00:00Z", hours=2, reason="upgrade")
    await silences.add_silence(system.rt, OPERATOR, wanted)
    await publish(system.rt, "r1", BAD, project_id="before")
    await check_rules(system)
    clock.advance(hours=2)
    for project in ("during", "brief"):
        await publish(system.rt, project, BAD, project_id=project)
    await check_rules(system)
    await system.post("/reviews/3/dismissal", reason="a test message")
    await check_rules(system)
    assert len(receiver.requests) == 1
    clock.advance(hours=2)
    await check_rules(system)
    assert (told(receiver, "Alert] during"), told(receiver, "brief")) == (["implementer"], [])


async def test_the_cap_on_labels_keeps_the_failing_projects(system, monkeypatch):
    monkeypatch.setattr(gauges, "MOST_LABELS", 1)
    await system.predict(prediction("a", project_id="app"), prediction("z", project_id="zoo"))
    await decide(system, [prediction("a")], "hit")
    await decide(system, [prediction("z")], "miss")
    exported = (await gauges.exposition(system.rt)).decode()
    assert 'panout_project_hit_rate{project="zoo",project_id="zoo"} 0.0' in exported
    assert '"app"' not in exported
    assert 'panout_labels_dropped{label="project"} 1.0' in exported
