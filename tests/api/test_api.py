"""The import, sync and list routes, with good input and bad."""

import json

import pytest

from panout import limits
from tests.support.system import commit, prediction

JSON = {"Content-Type": "application/json"}


async def test_the_same_row_changes_nothing_and_the_same_id_with_other_fields_is_refused(system):
    await system.predict(prediction())
    report = await system.predict(
        prediction(), prediction(expected_by="2026-06-01"), prediction("p2", "別的事")
    )
    assert (report["accepted_rows"], report["duplicate_rows"], report["schema_errors"]) == (1, 1, 1)
    assert (report["errors"][0]["row"], report["errors"][0]["field"]) == (2, "prediction_id")
    assert (await system.result())["expected_by"] == "2026-05-31"


async def test_a_row_without_project_time_or_text_keeps_them_null_and_goes_to_a_person(system):
    bare = {
        "prediction_id": "p1",
        "expected_signal_type": "message",
        "expected_by": "2026-05-01",
        "risk_tier": "low",
    }
    assert len((await system.predict(bare))["warnings"]) == 3
    await system.settle()
    result = await system.result()
    assert (result["project_id"], result["status"], result["verdict"]) == (
        None,
        "pending",
        "needs_human_review",
    )
    assert [item["prediction_id"] for item in (await system.get("/queue"))["items"]] == ["p1"]


@pytest.mark.parametrize("prediction_id", ["a/audit", "100%2F", "預測 1?#", "x'; DROP TABLE t; --"])
async def test_ids_are_opaque_text(system, prediction_id):
    await system.predict(prediction(prediction_id))
    assert (await system.result(prediction_id))["prediction_id"] == prediction_id


async def test_lists_page_and_filter(system, clock):
    await system.predict(
        *(prediction(f"p{n}", f"工作 {n}", project_id=f"x{n % 2}") for n in range(5))
    )
    first = await system.get("/predictions", project_id="x0", limit=2)
    last = await system.get("/predictions", project_id="x0", limit=2, cursor=first["next_cursor"])
    assert [item["prediction_id"] for item in first["items"] + last["items"]] == ["p0", "p2", "p4"]
    assert last["next_cursor"] is None

    await system.settle()
    clock.advance(hours=1)
    await system.post("/p3/review", verdict="void", reason="untestable")
    unescaped = await system.http.get(
        "/predictions?status=&updated_since=2026-06-02T12:30:00+08:00"
    )
    assert [item["prediction_id"] for item in unescaped.json()["items"]] == ["p3"]


async def test_names_show_in_results_and_stand_for_ids_in_spreadsheets(system):
    await system.post("/names", projects={"shop": "線上商店"}, people={"u1": "行銷組"})
    await system.predict(prediction(project_id="線上商店", owner_profile_id="行銷組"))
    result = await system.result()
    assert (result["project_id"], result["project_name"], result["owner_name"]) == (
        "shop",
        "線上商店",
        "行銷組",
    )


async def test_a_commit_is_one_record_however_many_sources_report_it(system):
    await system.predict(prediction())
    await system.sync(commit())
    report = await system.sync(
        commit("feat(checkout): support LINE Pay\n\nWith refunds."), source="github"
    )
    assert (report["accepted_rows"], report["duplicate_rows"]) == (0, 1)
    await system.settle()
    assert len((await system.result())["links"]) == 1


async def test_a_sync_warns_of_an_unknown_project_and_of_covering_nothing(system):
    report = await system.post("/evidence/sync", evidence=[commit(project_id="shpo")])
    assert {warning["field"] for warning in report["warnings"]} == {"project_id", "synced_through"}


async def test_a_dry_run_gives_every_kind_of_advice_and_keeps_nothing(system):
    await system.predict(prediction("open", "訂單列表會加上 CSV 匯出"))
    await system.sync(commit(event_time="2026-05-20T10:00:00+08:00"))
    rows = [
        prediction("a", "專案會順利進行"),
        prediction("b", "會修復搜尋頁，並且新增深色模式"),
        prediction("c", "訂單列表會加上 csv 匯出。"),
        prediction("d"),
        prediction("e", "報價單會寄給客戶", expected_signal_type="message"),
    ]
    response = await system.http.post("/ledger/import?dry_run=true", json={"predictions": rows})
    advice = {warning["row"]: warning["message"] for warning in response.json()["warnings"]}
    for row, words in enumerate(
        ["vague", "several claims", "repeats", "already true", "no source"], 1
    ):
        assert words in advice[row]
    assert (await system.get("/dashboard"))["counts"]["total"] == 1


@pytest.mark.parametrize(
    ("path", "body", "headers", "status", "cause"),
    [
        ("/ledger/import", b"x", {"Content-Type": "image/png"}, 415, "text/csv"),
        (
            "/ledger/import",
            "編號,預測內容".encode("cp950"),
            {"Content-Type": "text/csv"},
            422,
            "cp950",
        ),
        ("/ledger/import", b"[" * 100_000, JSON, 422, "nest"),
        (
            "/ledger/import",
            b"{}",
            JSON | {"Content-Length": str(limits.MAX_BODY_BYTES + 1)},
            413,
            "MiB",
        ),
        ("/evidence/sync", b'{"synced_through": "2099-01-01"}', JSON, 422, "future"),
        ("/tokens", b"[" * 100_000, JSON, 422, "nest"),
        ("/evidence/sync", b'{"evidence": 3}', JSON, 422, "evidence"),
        ("/p1/review", b'{"verdict": "hit", "reason": "\\u0000"}', JSON, 422, "reason"),
        ("/nobody/review", b'{"verdict": "hit", "reason": "x"}', JSON, 404, "nobody"),
        ("/no/such/route", b"", {}, 404, "Not Found"),
    ],
)
async def test_errors_are_problem_documents_that_name_the_cause(
    system, path, body, headers, status, cause
):
    response = await system.http.post(path, content=body, headers=headers)
    assert response.headers["content-type"] == "application/problem+json"
    assert (response.status_code, response.json()["status"]) == (status, status)
    assert cause in response.json()["detail"]


async def test_a_body_of_unstated_length_is_cut_off_at_the_limit(system, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BODY_BYTES", 1000)

    async def endless():
        while True:
            yield b" " * 100

    assert (
        await system.http.post("/ledger/import", content=endless(), headers=JSON)
    ).status_code == 413


async def test_a_write_that_fails_on_a_full_disk_is_refused_whole_and_can_be_sent_again(system):
    await system.rt.pool.execute("""
        CREATE FUNCTION disk_full() RETURNS trigger LANGUAGE plpgsql AS
            $$ BEGIN RAISE 'could not extend file' USING ERRCODE = 'disk_full'; END $$;
        CREATE TRIGGER disk_full BEFORE INSERT ON outbox EXECUTE FUNCTION disk_full()""")
    response = await system.http.post(
        "/ledger/import", content=json.dumps([prediction()]), headers=JSON
    )
    assert (response.status_code, "disk is full" in response.json()["detail"]) == (503, True)
    await system.rt.pool.execute("DROP TRIGGER disk_full ON outbox")
    assert (await system.predict(prediction()))["accepted_rows"] == 1
