"""`panout up` and the commands around it, as real processes."""

import asyncio
import json
import os
import re
import signal

import pytest

from panout.process.stages import STAGES
from tests.support.processes import Process, panout
from tests.support.receiver import receiving
from tests.support.system import Api, commit, eventually, prediction

pytestmark = pytest.mark.slow


@pytest.fixture
def up(tmp_path):
    with Process(tmp_path, "up", "--data-dir", tmp_path / "data") as process:
        yield process


async def has_status(api, prediction_id, status):
    return (await api.result(prediction_id))["status"] == status


async def test_a_new_user_starts_imports_reads_and_makes_a_token(tmp_path):
    with Process(tmp_path, "up", "--data-dir", tmp_path / "data", owner_token="") as up:
        await up.ready()
        (token,) = re.findall(r"PANOUT_TOKEN=(\S+)", up.log.read_text())
        remote = {"url": up.url, "token": token}
        files = (
            "examples/predictions.csv",
            "--evidence",
            "examples/evidence.jsonl",
            "--names",
            "examples/names.toml",
        )
        done = panout("import", *files, **remote)
        assert done.returncode == 0, done.stderr
        assert "accepted_rows 18, duplicate_rows 0, schema_errors 0" in done.stdout
        async with up.client(token) as http:
            await eventually(lambda: has_status(Api(http), "shop-4", "miss"))
        assert "線上商店" in panout("status", "--project", "線上商店", **remote).stdout

        local = ("--data-dir", tmp_path / "data")
        viewer = panout("token", "create", "guest", "--role", "viewer", *local).stdout.strip()
        refused = panout("import", "examples/predictions.csv", url=up.url, token=viewer)
        assert (refused.returncode, "may not import" in refused.stderr) == (2, True)
        bad = tmp_path / "bad.jsonl"
        bad.write_text(json.dumps(prediction(risk_tier="extreme")))
        assert panout("import", bad, **remote).returncode == 1
        assert (
            "0 of 8 verdicts would change"
            in panout("replay", "scorer", "--project", "shop", "--dry-run", *local).stdout
        )

        assert up.stop() == 0
        await up.start().ready()
        assert up.log.read_text().count("PANOUT_TOKEN=") == 1


async def test_a_folder_takes_one_panout_and_survives_a_sigkill(up, tmp_path):
    await up.ready()
    second = panout("up", "--data-dir", tmp_path / "data", "--port", 0)
    assert (second.returncode, "another Panout is already using" in second.stderr) == (2, True)
    async with up.client() as http:
        await Api(http).predict(prediction())
        await Api(http).post("/evidence/sync", evidence=[commit()])
    up.kill()
    await up.start().ready()
    async with up.client() as http:
        await eventually(lambda: has_status(Api(http), "p1", "hit"))


async def test_up_ends_with_the_cause_when_its_database_dies(up, tmp_path):
    await up.ready()
    os.kill(
        int((tmp_path / "data" / "postgres" / "postmaster.pid").read_text().split()[0]),
        signal.SIGQUIT,
    )
    assert up.child.wait(90) == 2
    assert "PostgreSQL stopped" in up.log.read_text()


async def test_sigterm_lets_a_request_in_hand_finish_and_stops_the_database(up, tmp_path):
    await up.ready()

    async def slow_body():
        yield b"["
        await asyncio.sleep(1)
        up.child.terminate()
        await asyncio.sleep(1)
        yield json.dumps(prediction()).encode() + b"]"

    async with up.client() as http:
        response = await http.post(
            "/ledger/import", content=slow_body(), headers={"Content-Type": "application/json"}
        )
    assert response.json()["accepted_rows"] == 1
    assert up.child.wait(90) == 0
    assert not (tmp_path / "data" / "postgres" / "postmaster.pid").exists()


async def test_a_backup_of_a_running_system_restores_whole(up, tmp_path):
    async def everything(process):
        async with process.client() as http:
            return [
                await Api(http).get(path)
                for path in ("/predictions", "/audit-log", "/sources", "/tokens")
            ]

    await up.ready()
    async with up.client() as http:
        await Api(http).predict(prediction(), prediction("risky", risk_tier="high"))
        await Api(http).post(
            "/evidence/sync", evidence=[commit()], source="git", synced_through="2026-06-02"
        )
        await eventually(lambda: has_status(Api(http), "p1", "hit"))
        await Api(http).post("/risky/review", verdict="hit", reason="seen")
        assert (
            panout("backup", tmp_path / "all.dump", "--data-dir", tmp_path / "data").returncode == 0
        )
    before = await everything(up)

    restore = ("restore", tmp_path / "all.dump", "--data-dir", tmp_path / "copy")
    assert panout(*restore).returncode == 0
    assert "not empty" in panout(*restore).stderr
    with Process(tmp_path, "up", "--data-dir", tmp_path / "copy") as copy:
        await copy.ready()
        after = await everything(copy)
    for listing in (before, after):
        for result in listing[0]["items"]:
            del result["updated_at"]
    assert after == before


def test_the_doctor_names_each_fault_and_its_fix(tmp_path, database_url, nats_url, monkeypatch):
    (tmp_path / "sources.toml").write_text(
        '[sources.code]\ntype = "git"\nrepository = "absent"\nproject = "shop"'
    )
    monkeypatch.delenv("ABSENT_URL", raising=False)
    monkeypatch.setenv("HOOK_SECRET", "s")
    with receiving() as receiver:
        (tmp_path / "policy.toml").write_text(f"""
            [recipients.lead]
            roles = ["owner"]
            channels = [{{ kind = "webhook", url = "{receiver.url}", secret_env = "HOOK_SECRET" }}]
            [recipients.legal]
            roles = ["governance"]
            channels = [{{ kind = "slack", url_env = "ABSENT_URL" }}]""")
        files = {"sources": tmp_path / "sources.toml", "policy": tmp_path / "policy.toml"}
        done = panout("doctor", database_url=database_url, nats_url=nats_url, **files)
        assert [request.method for request in receiver.requests] == ["HEAD"]
        trial = panout("test-alert", **files)
        assert receiver.requests[-1].json["event"] == "test"

    states = dict(re.findall(r"^(\w[\w ]*?) +(ok|FAULT) ", done.stdout, re.MULTILINE))
    assert states == {
        **dict.fromkeys(["database", "bus", "model", "alerts to owner"], "ok"),
        **dict.fromkeys(["source code", "alerts to governance", "alerts to implementer"], "FAULT"),
        **{f"stage {name}": "FAULT" for name in STAGES},
    }
    assert (done.returncode, trial.returncode) == (1, 1)
    assert "ABSENT_URL is not set" in done.stdout
    assert "ABSENT_URL is not set" in trial.stdout
