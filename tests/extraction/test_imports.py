"""Written reviews over HTTP, on the bus, from a folder, and through a language model."""

import json

import pytest

from panout.bus import outbox
from panout.db import transaction
from panout.events import ReviewCompleted
from panout_evidence.config import load_config
from panout_evidence.runs import run_source
from tests.extraction.helpers import REVIEW
from tests.support.receiver import receiving
from tests.support.system import commit, eventually, prediction, started

NOTE = "# Sync 2026-05-15\n## Next\n- [ ] Add CSV export to the orders page\n"


async def send(system, text, media="text/markdown", headers=None, **query):
    return await system.http.post(
        "/ledger/import",
        content=text.encode(),
        params={"project_id": "shop"} | query,
        headers={"Content-Type": media} | (headers or {}),
    )


async def counts(system, text, **query):
    report = (await send(system, text, **query)).json()
    return report["accepted_rows"], report["duplicate_rows"], report["schema_errors"]


async def listed(system, path="/predictions", **query):
    return (await system.get(path, **query))["items"]


async def publish(system, **payload):
    before = len(await system.events("review.ingested"))
    async with transaction(system.rt.pool) as conn:
        await outbox.add(conn, system.rt.now(), ReviewCompleted.model_construct(**payload))

    async def answered():
        return (await system.events("review.ingested"))[before:]

    return (await eventually(answered))[0]["data"]


async def test_a_preview_shows_what_is_taken_and_the_same_text_again_changes_nothing(system):
    preview = (await send(system, REVIEW, dry_run=True)).json()
    assert [each["origin"] for each in preview["taken"]] == ["7 › 下週預測", "8 › 下週預測"]
    assert preview["skipped"] == [{"line": 4, "text": "購物車改版已合併", "reason": "not_a_plan"}]
    assert (preview["written_by"], await listed(system)) == ("ai", [])

    assert await counts(system, REVIEW) == (2, 0, 0)
    await system.post("/names", people={"u-1": "小美"})
    assert await counts(system, "\n" + REVIEW, media="text/plain", name="copy.txt") == (0, 2, 0)
    assert (await system.post("/ledger/import", text=REVIEW, project_id="shop"))[
        "duplicate_rows"
    ] == 2
    assert [(it["tags"], it["owner_profile_id"]) for it in await listed(system)] == [
        (["金流"], None),
        ([], None),
    ]
    assert (
        await listed(system, "/sources")
        == await listed(system, "/evidence", project_id="shop")
        == []
    )


async def test_peoples_notes_are_evidence_and_a_box_ticked_later_counts_from_then(system, clock):
    clock.advance(days=-14)
    await send(system, NOTE, written_by="people")
    await send(system, NOTE, written_by="people")
    assert len(await listed(system, "/evidence", project_id="shop")) == 1
    await system.settle()
    assert [each["status"] for each in await listed(system)] == ["pending"]

    for _ in range(2):
        await send(system, NOTE.replace("[ ]", "[x]"), written_by="people")
        clock.advance(hours=1)
    assert len(await listed(system, "/evidence", project_id="shop")) == 2
    await system.settle()
    (result,) = await listed(system)
    assert (result["outcome"], result["predictor"]) == ("delivered", "people")


async def test_a_token_cannot_send_notes_to_a_project_that_it_may_not_see(system):
    headers = await system.as_role("worker", projects=["other"])
    assert (await send(system, NOTE, headers=headers, written_by="people")).status_code == 403
    assert await listed(system, "/evidence", project_id="shop") == []


async def test_records_from_a_predictors_own_review_cover_nothing(system):
    await system.predict(prediction(expected_signal_type="message"))
    await system.sync(
        commit("結帳頁已支援 LINE Pay", source_type="person_reflection", review_id="r-42")
    )
    await system.settle()
    assert (await system.result())["outcome"] == "not_observed"


@pytest.mark.parametrize("transport", ["in process", "jetstream"])
async def test_an_event_may_carry_text(system):
    about = {"review_id": "r-9", "project_id": "shop", "predictor": "pls"}
    answer = await publish(system, text=REVIEW, **about)
    stored = await listed(system, review_id="r-9", predictor="pls")
    assert (
        answer["prediction_ids"]
        == answer["added"]
        == [each["prediction_id"] for each in stored]
        != []
    )
    assert (await publish(system, text=REVIEW, **about))["duplicate_rows"] == 2
    undated = await publish(system, text="## Next\n- ship", **about)
    assert "when it was written" in undated["errors"][0]["message"]

    await publish(system, text=NOTE, project_id="shop", written_by="people")
    await eventually(lambda: listed(system, "/evidence", project_id="shop"))


async def test_a_source_follows_a_folder_of_notes_and_keeps_their_text_off_the_bus(
    system, tmp_path
):
    (tmp_path / "notes").mkdir()
    (tmp_path / "notes" / "a.md").write_text(
        f"---\ntags: web\n---\n{NOTE}## Notes\n- A private remark"
    )
    (tmp_path / "sources.toml").write_text(
        '[sources.notes]\ntype = "file"\npath = "notes"\nproject = "shop"\nwritten_by = "people"\n'
    )
    config = load_config(tmp_path / "sources.toml")
    await run_source(system.rt, config, config.sources["notes"])
    (found,) = await eventually(lambda: listed(system))
    assert (found["origin"], found["tags"]) == ("a.md:6 › Next", ["web"])

    (tmp_path / "notes" / "2026-05-22.txt").write_text(
        "Done:\n- Added CSV export to the orders page"
    )
    assert (await run_source(system.rt, config, config.sources["notes"])).is_complete
    await system.settle()
    assert (await listed(system))[0]["status"] == "hit"
    assert "private" not in json.dumps(await system.events("review.completed"))


PROSE = """\
# Review 2026-05-24
The vendor is slow. I expect the refund page to slip past Friday. Morale is fine.
## Next
- Alice will fix the login and add CSV export by Wednesday
"""
FOUND = [
    {"id": 0, "pieces": ["I expect the refund page to slip past Friday."]},
    {"id": 0, "pieces": ["The company will be sold"]},
    {"id": 1, "pieces": ["Alice will fix the login", "by Wednesday"]},
    {"id": 1, "pieces": ["Alice will", "add CSV export by Wednesday"]},
]


@pytest.fixture
def model(monkeypatch):
    """A stand-in, which proves the plumbing and nothing about a real model's answers."""
    with receiving() as server:
        monkeypatch.setenv("PANOUT_LLM_URL", server.url)
        monkeypatch.setenv("PANOUT_LLM_MODEL", "stand-in")
        reply = {"choices": [{"message": {"content": json.dumps({"forecasts": FOUND})}}]}
        server.answer = lambda request: (200, {}, reply)
        yield server


async def test_a_model_finds_prose_and_splits_bundles_in_the_reviews_own_words_once(
    model, rt, judge
):
    async with started(rt, judge) as system:
        await send(system, PROSE, dry_run=True)
        assert await counts(system, PROSE) == (3, 0, 0)
        assert await counts(system, PROSE) == (0, 3, 0)
        assert [(it["prediction_text"], it["expected_by"]) for it in await listed(system)] == [
            ("I expect the refund page to slip past Friday.", "2026-05-29"),
            ("Alice will fix the login by Wednesday", "2026-05-27"),
            ("Alice will add CSV export by Wednesday", "2026-05-27"),
        ]
    assert len(model.requests) == 1


async def test_a_failing_model_loses_no_listed_plan_and_a_retry_counts_none_twice(model, rt, judge):
    working, model.answer = model.answer, lambda request: (401, {}, {"error": "bad key"})
    async with started(rt, judge) as system:
        report = (await send(system, PROSE)).json()
        assert (report["accepted_rows"], "bad key" in report["errors"][0]["message"]) == (1, True)
        model.answer = working
        assert await counts(system, PROSE) == (1, 1, 0)


async def test_tags_filter_and_group(system):
    rows = [
        prediction("p1", tags=["web", "pay"]),
        prediction("p2", "匯出報表", tags="web"),
        prediction("p3", "修登入"),
    ]
    await system.predict(*rows)
    assert [each["prediction_id"] for each in await listed(system, tag="web")] == ["p1", "p2"]
    assert (await system.get("/dashboard", tag="pay"))["counts"]["total"] == 1
    groups = await listed(system, "/figures", by="tag")
    assert [(each["key"], each["counts"]["total"]) for each in groups] == [("pay", 1), ("web", 2)]
