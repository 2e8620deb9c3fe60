"""A language model as the reader: in the running system, and in `panout verify`."""

import asyncio
import json
import threading

import pytest
from typer.testing import CliRunner

from panout.policy import Policy
from panout_cli.main import app
from panout_scorer.models.files import GRANITE, model_folder
from panout_scorer.models.settings import ModelSettings
from panout_watchdog.alerts.checks import run_checks
from tests.lab.helpers import answer_to
from tests.support.system import commit, eventually, prediction

# A code name, which the stand-in server knows and the local reader cannot.
SHIPPED = "ship project zebra"
CHOSEN = Policy(reader={"name": "llm"})


def knowing(request):
    return answer_to(request.json, lambda text: text == SHIPPED)


@pytest.fixture(autouse=True)
def model(server, monkeypatch):
    server.answer = knowing
    for name, value in {"URL": server.url, "MODEL": "m", "KEY": "sk-ours"}.items():
        monkeypatch.setenv(f"PANOUT_LLM_{name}", value)


async def test_nothing_is_sent_until_an_owner_chooses_and_then_only_what_is_due(system, server):
    await system.predict(prediction("before"))
    await system.sync(commit(SHIPPED))
    await system.settle()
    body = {"backend": "llm", "reason": "it reads better"}
    refused = await system.http.post(
        "/lab/reader", json=body, headers=await system.as_role("implementer")
    )
    assert (refused.status_code, server.requests) == (403, [])

    await system.post("/lab/reader", **body)
    await system.predict(
        prediction(),
        prediction("risky", risk_tier="high"),
        prediction("open", expected_by="2026-06-20"),
    )
    await system.settle()
    results = [await system.result(key) for key in ("p1", "risky", "open", "before")]
    assert [(each["status"], each["validated_by"][:9]) for each in results] == [
        ("hit", "judge:llm"),
        ("pending", "judge:llm"),
        ("pending", "judge:loc"),
        ("miss", "judge:loc"),
    ]
    assert server.requests[0].headers["authorization"] == "Bearer sk-ours"
    assert len((await system.get("/audit-log", action="reader"))["items"]) == 1

    for _ in range(2):
        asked = len(server.requests)
        await system.post("/replay", stage="scorer")
        await system.settle()
    assert ((await system.result("before"))["status"], len(server.requests)) == ("hit", asked)


@pytest.mark.parametrize("policy", [CHOSEN])
async def test_a_wrong_key_alerts_with_the_servers_words_and_a_person_decides_until_it_is_mended(
    system, server, clock
):
    async def causes():
        async with system.rt.pool.acquire() as conn:
            return [
                list(each.details.errors)
                for each in await run_checks(system.rt, conn)
                if each.metric == "reader_errors"
            ]

    server.answer = lambda _: (401, {}, {"error": {"message": "Incorrect API key"}})
    await system.sync(commit(SHIPPED))
    await system.predict(prediction())
    await system.settle()
    result = await system.result()
    assert (result["verdict"], result["doubt"]) == ("needs_human_review", "reader_failed")
    assert await causes() == [["llm: HTTP 401: Incorrect API key"]]

    server.answer = knowing
    clock.advance(minutes=2)
    system.rt.wake("asking")

    async def is_mended():
        return not await causes()

    await eventually(is_mended)
    await system.settle()
    assert ((await system.result())["status"], await causes()) == ("hit", [])
    (entry,) = (await system.get("/audit-log", action="reader"))["items"]
    assert entry["details"] == {"backend": "llm", "chosen_in": "policy"}


@pytest.mark.parametrize("policy", [CHOSEN])
async def test_a_slow_server_holds_up_no_other_verdict_and_causes_no_early_miss(system, server):
    asked, release = threading.Event(), threading.Event()
    server.answer = lambda request: (asked.set() or release.wait(60)) and knowing(request)
    await system.sync(commit(SHIPPED), commit("feat: add CSV export to the order list", "b"))
    await system.predict(prediction())
    await eventually(asked.is_set)
    await system.predict(
        prediction("open", "Add CSV export to the order list", expected_by="2026-06-20")
    )

    async def early_sign():
        return (await system.result("open"))["status"] == "hit"

    await eventually(early_sign)
    assert (await system.result())["verdict"] is None
    release.set()
    await system.settle()
    assert (await system.result())["status"] == "hit"


@pytest.fixture
def verify(tmp_path, monkeypatch):
    monkeypatch.setenv("PANOUT_MODEL_DIR", str(model_folder(GRANITE, ModelSettings())))
    monkeypatch.setenv("PANOUT_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ledger.jsonl").write_text(json.dumps(prediction()))
    (tmp_path / "evidence.jsonl").write_text(json.dumps(commit(SHIPPED)))
    command = "verify ledger.jsonl --evidence evidence.jsonl --through 2026-06-02 --format jsonl --reader llm"
    return lambda *options: asyncio.to_thread(CliRunner().invoke, app, [*command.split(), *options])


@pytest.mark.slow
async def test_verify_says_what_a_run_would_cost_and_a_second_run_asks_nothing(verify, server):
    assert "1 request(s) about 1 prediction(s)" in (await verify("--dry-run")).stdout
    assert server.requests == []
    for _ in range(2):
        assert json.loads((await verify()).stdout)["verdict"] == "hit"
    assert len(server.requests) == 1


@pytest.mark.slow
async def test_batch_files_need_no_server_and_a_missing_answer_is_an_error(
    verify, server, monkeypatch, tmp_path
):
    monkeypatch.delenv("PANOUT_LLM_URL")
    await verify("--requests", "requests.jsonl")
    request = json.loads((tmp_path / "requests.jsonl").read_text())
    assert (request["method"], request["url"]) == ("POST", "/v1/chat/completions")

    (tmp_path / "answers.jsonl").write_text("")
    unanswered = await verify("--answers", "answers.jsonl")
    assert (unanswered.exit_code, json.loads(unanswered.stdout)["doubt"]) == (1, "reader_failed")

    response = {"status_code": 200, "body": answer_to(request["body"], lambda _: True)[2]}
    (tmp_path / "answers.jsonl").write_text(
        json.dumps({"custom_id": request["custom_id"], "response": response, "error": None})
    )
    assert json.loads((await verify("--answers", "answers.jsonl")).stdout)["verdict"] == "hit"
    assert server.requests == []
