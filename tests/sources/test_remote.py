"""A git host over HTTP, served by git's own backend, and the sync that runs by the clock."""

import base64
import os
import subprocess
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from panout.errors import Unavailable
from panout.process.host import hosting
from panout_evidence.runs import SCHEDULE
from panout_evidence.service import build_service
from panout_evidence.sources.repository import Repository, is_remote
from tests.sources.repositories import Repo
from tests.support.system import eventually

TOKEN = "a-token-for-tests"


class _GitHost(BaseHTTPRequestHandler):
    def serve(self):
        wanted = base64.b64encode(f"x-access-token:{TOKEN}".encode()).decode()
        if self.headers["Authorization"] != f"Basic {wanted}":
            self.send_error(401)
            return
        path, _, query = self.path.partition("?")
        variables = {
            "PATH": os.environ["PATH"],
            "GIT_PROJECT_ROOT": str(self.server.root),
            "GIT_HTTP_EXPORT_ALL": "1",
            "GIT_PROTOCOL": self.headers.get("Git-Protocol", ""),
            "REQUEST_METHOD": self.command,
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "CONTENT_TYPE": self.headers.get("Content-Type", ""),
        }
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        answer = subprocess.check_output(["git", "http-backend"], input=body, env=variables)
        self.wfile.write(b"HTTP/1.0 200 OK\r\n" + answer)

    do_GET = do_POST = serve

    def log_message(self, *_):
        pass


@pytest.fixture
def hosted(tmp_path, sources, monkeypatch):
    monkeypatch.setenv("GIT_TOKEN", TOKEN)
    with ThreadingHTTPServer(("127.0.0.1", 0), _GitHost) as server:
        server.root = tmp_path
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        sources.configure(f"""
            [sources.code]
            type = "git"
            repository = "http://127.0.0.1:{server.server_port}/shop"
            token_env = "GIT_TOKEN"
            project = "shop"
        """)
        yield Repo(tmp_path / "shop")
        server.shutdown()


async def test_a_remote_is_read_with_its_token_and_a_wrong_one_covers_nothing(
    sources, hosted, monkeypatch
):
    hosted.commit("Add LINE Pay", 2, "pay.py")
    monkeypatch.setenv("GIT_TOKEN", "expired")
    assert "git failed" in (await sources.sync("code")).failure
    assert await sources.covered() == [[]]

    monkeypatch.setenv("GIT_TOKEN", TOKEN)
    monkeypatch.setenv("GIT_DEFAULT_HASH", "sha256")
    assert (await sources.sync("code")).is_complete
    assert await sources.texts() == ["Add LINE Pay"]


async def test_the_running_service_syncs_at_start_and_then_on_its_schedule(sources, hosted, clock):
    async def runs():
        return await sources.rt.pool.fetchval(
            "SELECT count(*) FROM sync_runs WHERE failure IS NULL"
        )

    async def twice():
        return await runs() == 2

    evidence = build_service(sources.rt)
    assert SCHEDULE in evidence.jobs
    turns = []

    async def turn(rt):
        await SCHEDULE.run(rt)
        turns.append(None)

    hosted.commit("Add LINE Pay", 2)
    async with hosting(
        sources.rt, [replace(evidence, jobs=[replace(SCHEDULE, run=turn, every=0.05)])]
    ):
        await eventually(runs)
        hosted.commit("Add CSV export", 3)
        await eventually(lambda: len(turns) > 5)
        assert await sources.texts() == ["Add LINE Pay"]
        clock.advance(days=1)
        await eventually(twice)
    assert await sources.texts() == ["Add LINE Pay", "Add CSV export"]


def test_a_plain_folder_is_not_its_parents_repository_and_ssh_needs_no_user(tmp_path):
    Repo(tmp_path / "shop").commit("Add docs", 2, "docs/index.md")
    with pytest.raises(Unavailable, match="not a repository, but a folder inside"):
        Repository.local(tmp_path / "shop" / "docs")
    assert [is_remote(it) for it in ("work:team/shop.git", "./a:b", "../shop")] == [
        True,
        False,
        False,
    ]
