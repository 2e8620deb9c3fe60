"""Predictions in, evidence in, cited verdicts out: in process and over JetStream alike."""

import pytest

from tests.support.system import commit, eventually, prediction

pytestmark = pytest.mark.parametrize("transport", ["in process", "jetstream"])

LEDGER = """prediction_id,review_id,project_id,predicted_at,prediction_text,expected_signal_type,expected_by,risk_tier
p1,r-41,shop,2026-05-24T06:40:00+08:00,結帳頁會支援 LINE Pay,github_commit,2026-05-31,low
p2,r-41,shop,2026-05-24T06:40:00+08:00,訂單列表會加上 CSV 匯出,github_commit,2026-05-31,medium
p3,r-41,shop,2026-05-24T06:40:00+08:00,Search will move to OpenSearch,github_commit,2026-06-30,low
"""


async def test_a_csv_is_imported_judged_and_counted(system):
    response = await system.http.post(
        "/ledger/import", content=LEDGER, headers={"Content-Type": "text/csv"}
    )
    assert (response.json()["accepted_rows"], response.json()["schema_errors"]) == (3, 0)
    await system.sync(commit())
    await system.settle()

    hit, miss, waiting = (await system.get("/predictions"))["items"]
    assert (hit["status"], hit["outcome"], hit["stage"]) == ("hit", "delivered", "final")
    assert hit["hit_score"] >= 70
    link = hit["links"][0]
    assert (link["source_type"], link["source_id"]) == ("github_commit", "a1b2c3d")
    assert link["match_strength"] >= 0.7
    assert "LINE Pay" in link["match_reason"]
    assert (miss["status"], miss["outcome"]) == ("miss", "no_evidence")
    assert (waiting["status"], waiting["verdict"], waiting["outcome"]) == (
        "pending",
        None,
        "waiting",
    )

    board = await system.get("/dashboard")
    assert (board["hit_rate"], board["evidence_coverage"], board["false_positive_rate"]) == (
        0.5,
        1,
        None,
    )
    assert (board["counts"]["total"], board["counts"]["scored"]) == (3, 2)


@pytest.mark.parametrize(
    ("elsewhere", "outcome"),
    [
        ({"project_id": "blog"}, "no_evidence"),
        ({"event_time": "2026-05-24T06:39:59+08:00"}, "already_true"),
        ({"event_time": "2026-06-01T00:00:00+08:00"}, "late"),
    ],
)
async def test_the_same_commit_in_another_project_or_outside_the_window_is_a_miss(
    system, elsewhere, outcome
):
    await system.predict(prediction())
    await system.sync(commit(**elsewhere))
    await system.sync()
    await system.settle()
    result = await system.result()
    assert (result["verdict"], result["outcome"]) == ("miss", outcome)


async def test_a_high_risk_prediction_stays_pending_whatever_the_evidence(system, clock):
    await system.predict(prediction(risk_tier="high"))
    await system.sync(commit())
    clock.advance(days=60)
    await system.settle()
    result = await system.result()
    assert (result["status"], result["verdict"]) == ("pending", "needs_human_review")
    assert result["proposed_verdict"] == "hit"


@pytest.mark.parametrize(
    "syncs",
    [
        [],
        [{"synced_from": "2026-05-26"}],
        [{}, {"source": "mirror", "synced_through": "2026-05-28"}],
        [{"evidence": [{"text": "a row with nothing else"}]}],
    ],
    ids=[
        "never synced",
        "began mid-window",
        "one of two lags",
        "had a bad row",
    ],
)
async def test_not_looking_is_not_a_miss(system, syncs):
    await system.predict(prediction())
    for fields in syncs:
        await system.sync(**fields)
    await system.settle()
    result = await system.result()
    assert (result["status"], result["verdict"], result["outcome"]) == (
        "pending",
        None,
        "not_observed",
    )
    assert (await system.get("/dashboard"))["hit_rate"] is None


async def test_a_deadline_passes_with_no_event_then_expires_and_late_evidence_revives_it(
    system, clock
):
    await system.predict(prediction(expected_by="2026-06-05"))
    await system.settle()
    assert (await system.result())["outcome"] == "waiting"

    clock.advance(days=4)
    await system.settle()
    assert (await system.result())["outcome"] == "not_observed"

    clock.advance(days=7)
    system.rt.wake("ledger-sweep")
    await eventually(lambda: has_status(system, "expired"))
    assert (await system.get("/dashboard"))["stale_predictions"] == ["p1"]

    await system.sync(commit())
    await system.settle()
    changes = [event["data"] for event in await system.events("prediction.status_changed")]
    assert [(c["status"], c["sequence"]) for c in changes] == [("expired", 1), ("hit", 2)]


async def test_a_preliminary_hit_follows_a_revert_back_to_pending(system):
    await system.predict(prediction(expected_by="2026-06-10"))
    await system.sync(commit())
    await system.settle()
    result = await system.result()
    assert (result["status"], result["stage"]) == ("hit", "preliminary")

    undo = 'Revert "feat(checkout): support LINE Pay"\n\nThis reverts commit a1b2c3d.'
    await system.sync(commit(undo, "e4f5a6b", event_time="2026-05-29T10:00:00+08:00"))
    await system.settle()
    assert (await system.result())["status"] == "pending"


async def test_one_correlation_id_runs_from_the_request_to_the_verdict(system):
    await system.predict(prediction())
    await system.settle()
    body = {"evidence": [commit()]}
    await system.http.post("/evidence/sync", json=body, headers={"X-Correlation-Id": "trace-7"})
    await system.settle()
    (change,) = await system.events("prediction.status_changed")
    assert change["correlationid"] == "trace-7"


async def has_status(system, status):
    return (await system.result())["status"] == status
