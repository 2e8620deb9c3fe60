"""What the commands make of ordinary files."""

import json
import secrets
import shutil
import subprocess

import httpx
import pytest

from tests.conftest import SHARED
from tests.sources.repositories import Repo
from tests.support.ports import free_port
from tests.support.processes import Process, panout
from tests.support.system import OWNER_TOKEN, Api, commit, eventually

pytestmark = pytest.mark.slow

REPORTS = SHARED / "samples" / "reports"
HEADER = "id,project,predicted at,prediction,signal type,deadline,risk\n"
LEDGER = (
    HEADER + "p1,shop,2026-03-02 09:00,退貨流程的說明文件會完成,action_completed,2026-03-13,low\n"
)
TASKS = "type,id,project,resolved,title,status\n"


@pytest.fixture
def verify(tmp_path):
    def verify(*arguments, **files):
        for name, text in files.items():
            (tmp_path / name.replace("_", ".")).write_text(text)
        done = panout("verify", *arguments, "--format", "jsonl", cwd=tmp_path)
        assert done.returncode == 0, done.stderr
        results = [json.loads(line) for line in done.stdout.splitlines()]
        return {it["prediction_id"]: it["verdict"] or it["outcome"] for it in results}, done.stderr

    return verify


@pytest.mark.parametrize("case", sorted(REPORTS.glob("*/case.json")), ids=lambda it: it.parent.name)
def test_files_that_users_have_reported_get_the_right_verdicts(case, verify, tmp_path):
    shutil.copytree(case.parent, tmp_path, dirs_exist_ok=True)
    if (tmp_path / "make.sh").exists():
        subprocess.run(["sh", "make.sh"], cwd=tmp_path, check=True)
    about = json.loads(case.read_text())
    assert verify(*about["args"])[0] == about["expect"]


def test_an_old_export_settles_nothing_unless_it_is_vouched_for(verify):
    arguments = ("l.csv", "--evidence", "e.csv", "--as-of", "2026-03-25")
    verdicts, said = verify(
        *arguments, l_csv=LEDGER, e_csv=TASKS + "task,1,shop,2026-02-20,訂便當,done"
    )
    assert verdicts == {"p1": "not_observed"}
    assert "--through TIME: 2026-03-14 or later" in said
    assert verify(*arguments, "--through", "2026-03-14")[0] == {"p1": "miss"}


def test_a_sources_file_gives_each_project_its_own_evidence(verify, tmp_path):
    Repo(tmp_path / "code").commit("feat: 結帳頁支援 LINE Pay", 5, "pay.py")
    Repo(tmp_path / "idle").commit("start", 1)
    rows = (
        f"{it},{it},2026-03-02,結帳頁會支援 LINE Pay,any,2026-03-13,low\n"
        for it in ("code", "idle")
    )
    sources = (
        f'sources.{it} = {{ type = "git", repository = "{it}", project = "{it}" }}\n'
        for it in ("code", "idle")
    )
    verdicts, said = verify(
        "l.csv", "--sources", "s.toml", l_csv=HEADER + "".join(rows), s_toml="".join(sources)
    )
    assert verdicts == {"code": "hit", "idle": "miss"}
    assert "read the branch main" in said


def test_a_verdict_that_turns_on_a_zone_nobody_chose_goes_to_a_person(verify, monkeypatch):
    monkeypatch.setenv("TZ", "America/Los_Angeles")
    arguments = ("l.csv", "--evidence", "e.csv", "--through", "2026-03-25")
    task = "task,1,shop,2026-03-13T10:00:00-07:00,退貨流程的說明文件,done"
    verdicts, said = verify(*arguments, l_csv=LEDGER, e_csv=TASKS + task)
    assert (verdicts, "the time zone is Asia/Taipei" in said) == (
        {"p1": "needs_human_review"},
        True,
    )
    assert verify(*arguments, "--time-zone", "America/Los_Angeles")[0] == {"p1": "hit"}


async def test_import_uses_the_servers_zone_and_erasure_reaches_its_files(tmp_path):
    (tmp_path / "l.csv").write_text(LEDGER)
    (tmp_path / "e.csv").write_text(TASKS + "task,1,shop,2026-03-02 17:00,退貨流程的說明文件,done")
    data, port, words = tmp_path / "data", free_port(), secrets.token_hex(6)

    def holding():
        files = (path for path in data.rglob("*") if path.is_file())
        return [path.name for path in files if words.encode() in path.read_bytes()]

    with Process(
        tmp_path, "up", data_dir=data, time_zone="America/Los_Angeles", metrics_port=port
    ) as up:
        await up.ready()
        done = panout(
            "import", "l.csv", "--evidence", "e.csv", cwd=tmp_path, url=up.url, token=OWNER_TOKEN
        )
        assert (done.returncode, "America/Los_Angeles" in done.stderr) == (0, True)
        async with up.client() as http, httpx.AsyncClient() as anyone:
            api = Api(http)

            async def is_hit():
                return (await api.result())["status"] == "hit"

            await eventually(is_hit)
            urls = (
                f"{up.url}/metrics",
                f"http://127.0.0.1:{port}/metrics",
                f"http://127.0.0.1:{port}/",
            )
            assert [(await anyone.get(url)).status_code for url in urls] == [401, 200, 404]

            await api.post(
                "/evidence/sync", evidence=[commit(words, project_id="x", profile_id="mei")]
            )
            assert holding()
            await api.post("/evidence/erase", profile_id="mei", reason="asked")
            assert holding() == []
