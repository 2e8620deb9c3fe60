import asyncio

import asyncpg
import pytest

from tests.support.system import commit, eventually, prediction


async def queue(system):
    return [
        (item["prediction_id"], item["reason"]) for item in (await system.get("/queue"))["items"]
    ]


@pytest.fixture
async def judged(system):
    """p1 is an automatic hit."""
    await system.predict(prediction())
    await system.sync(commit())
    await system.settle()
    return system


async def test_a_review_overrides_the_machine_and_is_logged(judged):
    evidence_id = (await judged.result())["links"][0]["evidence_id"]
    entry = await judged.post(
        "/p1/review", verdict="miss", reason="behind a flag", evidence_ids=[evidence_id]
    )
    result = await judged.result()
    assert (result["status"], result["verdict"], result["validated_by"]) == (
        "miss",
        "miss",
        "owner",
    )
    assert (await judged.get("/p1/audit"))["items"] == [entry]
    assert (entry["old_verdict"], entry["new_verdict"], entry["evidence_ids"]) == (
        "hit",
        "miss",
        [evidence_id],
    )
    board = await judged.get("/dashboard")
    assert (board["hit_rate"], board["false_positive_rate"]) == (0, 1)


@pytest.mark.parametrize(
    "fields", [{"reason": "  "}, {"evidence_ids": ["nothing"]}, {"verdict": "expired"}]
)
async def test_a_review_needs_a_reason_a_verdict_and_real_evidence(judged, fields):
    response = await judged.http.post("/p1/review", json={"verdict": "hit", "reason": "x"} | fields)
    assert response.status_code == 422


async def test_of_two_people_deciding_at_once_the_second_sees_the_first(judged):
    bodies = [{"verdict": verdict, "reason": "x"} for verdict in ("hit", "miss")]
    responses = await asyncio.gather(
        *(judged.http.post("/p1/review", json=body) for body in bodies)
    )
    won, lost = sorted(responses, key=lambda response: response.status_code)
    assert (won.status_code, lost.status_code) == (200, 409)
    assert won.json()["new_verdict"] in lost.json()["detail"]
    entry = await judged.post(
        "/p1/review", verdict="partial", reason="x", supersedes=won.json()["id"]
    )
    assert entry["old_verdict"] == won.json()["new_verdict"]


async def test_a_void_prediction_leaves_the_rates_until_the_decision_is_withdrawn(judged):
    entry = await judged.post("/p1/review", verdict="void", reason="untestable")
    board = await judged.get("/dashboard")
    assert (board["hit_rate"], board["evidence_coverage"], board["counts"]["void"]) == (
        None,
        None,
        1,
    )
    await judged.post("/p1/withdrawal", supersedes=entry["id"], reason="wrong key")
    assert (await judged.result())["status"] == "hit"
    assert len((await judged.get("/p1/audit"))["items"]) == 2


async def test_late_evidence_asks_a_person_to_look_again_and_never_overwrites(system):
    await system.predict(prediction())
    await system.sync()
    await system.settle()
    entry = await system.post("/p1/review", verdict="miss", reason="nothing there")
    assert await queue(system) == []
    await system.sync(commit())
    await system.settle()
    assert (await system.result())["status"] == "miss"
    assert await queue(system) == [("p1", "reopened")]
    await system.post("/p1/review", verdict="miss", reason="still no", supersedes=entry["id"])
    assert await queue(system) == []


async def test_an_advisory_score_changes_nothing_but_a_disagreement_joins_the_queue(judged):
    before = await judged.result(), (await judged.get("/dashboard"))["counts"]
    body = {"verdict": "miss", "hit_score": 5, "reason": "I doubt it"}
    worker = await judged.as_role("worker")
    assert (await judged.http.post("/p1/scores", json=body, headers=worker)).status_code == 200
    assert (await judged.result(), (await judged.get("/dashboard"))["counts"]) == before
    assert await queue(judged) == [("p1", "disputed")]
    await judged.predict(prediction("risky", risk_tier="high"))
    assert (await judged.http.post("/risky/scores", json=body, headers=worker)).status_code == 403


async def test_the_queue_puts_high_risk_first_and_holds_it_only_once_proposed_or_due(judged):
    later = {"risk_tier": "high", "expected_by": "2026-07-01"}
    await judged.predict(
        prediction("blank", None),
        prediction("proposed", **later),
        prediction("not yet", "訂單列表會加上 CSV 匯出", **later),
    )
    await judged.settle()
    assert await queue(judged) == [
        ("proposed", "high_risk"),
        ("blank", "uncertain"),
        ("p1", "audit"),
    ]


async def test_each_predictors_first_twenty_are_audited_and_then_a_fifth(system):
    await system.sync()
    await system.predict(
        *(prediction(f"p{n}", "匯出報表", predictor=f"v{n % 2}") for n in range(240))
    )

    async def draws():
        rows = await system.rt.pool.fetch("SELECT * FROM audit_draws")
        return len(rows) == 240 and rows

    rows = await eventually(draws)
    certain = [row for row in rows if row["sampling_probability"] == 1]
    assert len(certain) == 40
    assert all(row["selected"] and row["machine_verdict"] == "miss" for row in certain)
    # Six standard deviations either side of 40.
    assert 6 < sum(row["selected"] for row in rows if row["sampling_probability"] == 0.2) < 74


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE prediction_ledger SET status = 'hit'",
        "UPDATE prediction_ledger SET machine_status = 'hit'",
        "UPDATE prediction_ledger SET risk_tier = 'low'",
        "UPDATE prediction_ledger SET risk_tier = 'low', status = 'hit'",
        "DELETE FROM prediction_ledger",
        "UPDATE prediction_ledger SET decided_verdict = 'hit', decided_role = 'owner'",
        *(
            f"""INSERT INTO audit_log (action, prediction_id, actor, token_id, timestamp, reason, new_verdict,
                evidence_ids, details) VALUES ('verdict', 'p1', {who}, now(), 'x', 'hit', '{{}}', '{{}}')"""
            for who in ("'a implementer', 2", "'owner', NULL", "'owner', 2")
        ),
        "UPDATE audit_log SET reason = 'rewritten'",
        "DELETE FROM audit_log",
        "TRUNCATE audit_log",
        "UPDATE prediction_validation_scores SET verdict = 'hit'",
    ],
)
async def test_postgresql_itself_guards_high_risk_and_history(system, statement):
    await system.token("implementer")
    await system.predict(prediction(risk_tier="high"))
    with pytest.raises((asyncpg.InsufficientPrivilegeError, asyncpg.CheckViolationError)):
        await system.rt.pool.execute(statement)
