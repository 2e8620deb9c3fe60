"""Ordinary calls cannot falsify a verdict or a figure."""

import pytest

from panout.access import SYSTEM
from panout.db import transaction
from panout_evidence.erasure import erase_rows
from tests.support.system import commit, eventually, prediction

ROW = [("shop", "github_commit", "a1b2c3d")]


async def state_of(system, prediction_id="p1"):
    await system.settle()
    result = await system.result(prediction_id)
    return result["status"], result["outcome"]


async def test_adding_breaking_or_retiring_a_source_leaves_a_miss_settled(system):
    await system.predict(prediction())
    await system.sync()
    assert await state_of(system) == ("miss", "no_evidence")
    await system.sync(commit("docs", "b"), {"text": "a bad row"}, source="broken")
    await system.sync(source="new", synced_from="2026-06-01")
    assert await state_of(system) == ("miss", "no_evidence")
    await system.post("/sources/forget", source="git", reason="moved")
    assert await state_of(system) == ("miss", "no_evidence")


async def test_a_source_in_service_that_lags_holds_a_miss_back_until_it_is_retired(system):
    await system.sync(source="slow", synced_from="2026-05-26", synced_through="2026-05-28")
    await system.sync()
    await system.predict(prediction())
    assert await state_of(system) == ("pending", "not_observed")
    await system.post("/sources/forget", source="slow", reason="gone")
    assert await state_of(system) == ("miss", "no_evidence")


@pytest.mark.parametrize("other_time", ["2026-05-01T00:00:00Z", "2026-05-27T02:00:00Z"])
async def test_no_later_report_displaces_the_words_of_a_commit(system, other_time):
    await system.predict(prediction())
    await system.sync(commit())
    await system.settle()
    before = await system.result()
    longer = commit("docs: reword the contributing guide at great length", event_time=other_time)
    assert (await system.sync(longer))["duplicate_rows"] == 1
    assert await state_of(system) == ("hit", "delivered")
    assert (await system.result())["links"][0]["match_reason"] == before["links"][0]["match_reason"]


@pytest.mark.parametrize(("taken_back", "status"), [(False, "hit"), (True, "miss")])
async def test_a_verdict_outlives_an_erasure_but_not_an_unsend(system, taken_back, status):
    await system.predict(prediction())
    await system.sync(commit())
    await system.settle()
    async with transaction(system.rt.pool) as conn:
        await erase_rows(conn, SYSTEM, system.rt.now(), "asked", ROW, taken_back=taken_back)
    assert (await state_of(system))[0] == status


async def test_an_erasure_before_any_reading_goes_to_a_person_and_unsettles_no_other(system, clock):
    await system.predict(prediction("earlier", "倉庫會換掃描器"))
    await system.sync(commit())
    await system.settle()
    clock.advance(minutes=1)
    (record,) = (await system.get("/evidence", project_id="shop"))["items"]
    await system.post("/evidence/erase", evidence_id=record["evidence_id"], reason="asked")
    await system.predict(prediction())
    assert await state_of(system) == ("pending", "uncertain")
    assert await state_of(system, "earlier") == ("miss", "no_evidence")


async def test_a_task_finished_months_ago_and_edited_in_the_window_is_no_hit(system):
    def task(day):
        fields = {
            "source_type": "action_item",
            "status": "done",
            "event_time": f"2026-{day}T00:00Z",
        }
        return commit("退貨流程的說明文件", "t1", **fields)

    await system.predict(
        prediction(text="退貨流程的說明文件會完成", expected_signal_type="action_completed")
    )
    await system.sync(task("05-27"))
    assert (await state_of(system))[0] == "hit"
    await system.sync(task("01-20"))
    assert (await state_of(system))[0] == "miss"


async def test_a_result_shows_the_links_that_a_person_rejected_and_attached(system):
    await system.predict(prediction())
    await system.sync(commit(), commit("wip", "b"))
    await system.settle()
    ids = {
        it["source_id"]: it["evidence_id"]
        for it in (await system.get("/evidence", project_id="shop"))["items"]
    }
    links = {"evidence_ids": [ids["b"]], "rejected_evidence_ids": [ids["a1b2c3d"]]}
    await system.post("/p1/review", verdict="hit", reason="this one did it", **links)
    (link,) = (await system.result())["links"]
    assert (link["source_id"], link["match_reason"]) == ("b", "由 owner 附上：「wip」。")


async def test_the_dashboard_owns_up_to_what_waits_for_a_person(system):
    await system.predict(prediction(risk_tier="high"), prediction("p2", "倉庫會換掃描器"))
    await system.sync(commit())
    await system.settle()
    board, chance = await system.get("/dashboard"), (await system.result())["hit_probability"]
    assert (board["hit_rate"], board["hit_rate_range"]) == (0, [0, 0.5])
    assert board["estimated_hit_rate"] == pytest.approx(chance / 2)
    metrics = (await system.http.get("http://panout.test/metrics")).text
    assert f'panout_estimated_hit_rate{{predictor="pls"}} {chance / 2}' in metrics


async def test_the_audit_is_blind_in_the_api_until_it_is_answered(system):
    await system.predict(prediction())
    await system.sync(commit())
    await system.settle()
    await eventually(lambda: system.rt.pool.fetchval("SELECT count(*) FROM audit_sample"))
    headers = await system.as_role("implementer")

    async def seen(path, **query):
        return (await system.http.get(path, params=query, headers=headers)).json()

    result = await seen("/p1")
    assert (result["is_blind"], result["status"], result["hit_score"], result["links"]) == (
        True,
        "pending",
        None,
        [],
    )
    for query in ({"status": "hit"}, {"outcome": "delivered"}):
        assert (await seen("/predictions", **query))["items"] == []
    assert (await seen("/dashboard", q="p1"))["hit_rate"] is None
    assert (await seen("/learning-memory", project_id="shop"))["last_review"] == []
    assert (await seen("/p1/readings"))["items"] == []
    await system.post("/p1/review", verdict="hit", reason="checked")
    assert (await seen("/p1"))["outcome"] == "delivered"
