"""Sources that are set up over HTTP. Every server here is the test's own."""

import asyncio
import base64
import hmac
import json
import subprocess
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace

import pytest

from panout.db.binaries import postgres_bin
from panout.errors import Forbidden, InvalidInput
from panout.settings import Settings
from panout_cli.backups import back_up
from panout_evidence import public_hosts
from tests.sources.github_server import github_server
from tests.support.system import OWNER_TOKEN, commit, eventually, prediction, started

CHAT = """[LINE] 商店的聊天記錄
儲存日期：2026/06/01 09:00

2026/05/20（三）
09:00	小美	早安
2026/05/27（三）
10:00	小美	結帳頁已經支援 LINE Pay 了
10:05	阿明	太好了
"""


@pytest.fixture
def settings(tmp_path):
    return Settings(
        owner_token=OWNER_TOKEN,
        sweep_seconds=600,
        private_hosts="git.test",
        cache_dir=tmp_path / "cache",
    )


@pytest.fixture
def git_host(tmp_path):
    """Serves a repository of one commit as plain files, and notes who asks for what."""
    work, root = tmp_path / "work", tmp_path / "served"
    author = ("-c", "user.name=Amy", "-c", "user.email=amy@shop.example")
    for command in (
        ("init", "-q", "-b", "main", work),
        (*author, "-C", work, "commit", "-q", "--allow-empty", "-m", "feat: LINE Pay"),
        ("clone", "-q", "--bare", work, root / "shop.git"),
        ("-c", "safe.bareRepository=all", "-C", root / "shop.git", "update-server-info"),
    ):
        subprocess.run(["git", *command], check=True)
    host = SimpleNamespace(logins=[], paths=[])

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            login = self.headers.get("Authorization")
            host.logins.append(login and base64.b64decode(login.split()[1]).decode())
            host.paths.append(self.path)
            if not self.path.startswith("/moved/"):
                return super().do_GET()
            self.send_response(302)
            self.send_header("Location", self.path.removeprefix("/moved"))
            return self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=root)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        host.url = f"http://git.test:{server.server_port}/shop.git"
        yield host
        server.shutdown()


@pytest.fixture(autouse=True)
def dns(monkeypatch):
    """No test asks a real resolver. Only git's pinned address can lead it to `git.test`."""
    monkeypatch.setattr(public_hosts, "addresses_of", lambda host, port: ["127.0.0.1"])
    monkeypatch.setenv("no_proxy", "git.test")


async def synced(system, name):
    async def state():
        found = next(it for it in (await system.get("/sources"))["items"] if it["source"] == name)
        return found["records_read"] is None and found

    return await eventually(state)


async def upload(system, name, text, **about):
    params = {"project_id": "shop", "filename": name, **about}
    response = await system.http.post("/evidence/upload", params=params, content=text.encode())
    assert response.is_success, response.text
    return response.json()


@pytest.mark.parametrize(
    "url",
    [
        "/srv/git/shop",
        "../shop",
        "file:///srv/git/shop",
        "git@example.test:team/shop.git",
        "ssh://example.test/shop",
        "https://user:password@example.test/shop",
        "https://example.test\\@other.test/",
        "https://example.test:99999/shop",
        "--help",
    ],
)
def test_only_a_plain_web_address_is_taken(url):
    with pytest.raises(InvalidInput):
        public_hosts.checked_address(url, ())


@pytest.mark.parametrize(
    "address",
    [
        "127.0.0.1",
        "10.1.2.3",
        "192.168.0.9",
        "100.64.0.1",
        "169.254.1.1",
        "::1",
        "fd00::1",
        "::ffff:10.0.0.1",
        "64:ff9b::a00:1",
    ],
)
def test_a_name_with_any_private_address_needs_the_operators_setting(monkeypatch, address):
    monkeypatch.setattr(public_hosts, "addresses_of", lambda host, port: ["93.184.216.34", address])
    with pytest.raises(Forbidden, match="PANOUT_PRIVATE_HOSTS"):
        public_hosts.checked_address("https://example.test/shop.git", ())
    assert address in public_hosts.checked_address(
        "https://example.test/shop.git", {"example.test"}
    )


async def test_a_git_address_is_added_tested_synced_edited_and_retired(system, git_host, capfd):
    source = {"name": "code/shop", "type": "git", "project_id": "shop", "repository": git_host.url}
    made = await system.post("/sources", **source, token="first-secret")
    state = await synced(system, "code/shop")
    assert (state["last_run"]["accepted_rows"], state["origin"]) == (1, "connection")
    assert state["coverage"][0]["intervals"]
    assert (await system.post("/sources/code%2Fshop/test"))["is_working"]

    await system.post("/sources", **source, branch="gone", supersedes=made["version"])
    assert (await synced(system, "code/shop"))["last_run"]["failure"]
    assert (
        "no branch gone" in (await system.post("/sources/code%2Fshop/test"))["problem"]["message"]
    )
    assert set(git_host.logins) == {"x-access-token:first-secret"}
    stale = await system.http.post("/sources", json=source | {"supersedes": made["version"]})
    assert stale.status_code == 409
    moved = source | {"repository": "http://git.test:1/shop.git", "supersedes": 2}
    assert "enter the token again" in (await system.http.post("/sources", json=moved)).text

    shown = [await system.get(path) for path in ("/sources", "/audit-log")]
    assert "first-secret" not in json.dumps(shown) + "".join(capfd.readouterr())
    retire = {"source": "code/shop", "reason": "moved"}
    headers = await system.as_role("implementer", projects=["shop"])
    assert (await system.http.post("/sources/forget", json=retire, headers=headers)).is_success
    assert (await system.get("/sources"))["items"] == []
    assert await system.rt.pool.fetchval("SELECT count(*) FROM source_secrets") == 0


async def test_git_follows_no_redirect_and_offers_none_of_the_servers_logins(
    system, git_host, monkeypatch, tmp_path
):
    (tmp_path / ".netrc").write_text("machine git.test login operator password theirs\n")
    (tmp_path / ".gitconfig").write_text("[http]\nextraHeader = Authorization: Basic b3A6b3A=\n")
    monkeypatch.setenv("HOME", str(tmp_path))
    url = git_host.url.replace("/shop.git", "/moved/shop.git")
    await system.post("/sources", name="moved", type="git", project_id="shop", repository=url)
    assert (await synced(system, "moved"))["last_run"]["failure"]
    assert git_host.paths and all(path.startswith("/moved/") for path in git_host.paths)
    assert set(git_host.logins) == {None}


async def test_a_request_cannot_name_a_variable_a_private_host_or_anothers_source(system):
    await system.sync(commit(project_id="blog"), source="blog-git")
    headers = await system.as_role("implementer", projects=["shop"])
    source = {"name": "a", "type": "git", "project_id": "shop", "repository": "http://git.test:1/a"}
    for change, status in (
        ({"token_env": "HOME"}, 422),
        ({"type": "file", "repository": "notes"}, 422),
        ({"type": "github", "repository": "a/b", "api_url": "http://git.test:1"}, 422),
        ({"repository": "https://other.test:1/a.git"}, 403),
        ({"project_id": "blog"}, 403),
        ({"name": "blog-git"}, 409),
    ):
        response = await system.http.post("/sources", json=source | change, headers=headers)
        assert response.status_code == status, change
    retire = {"source": "blog-git", "reason": "r"}
    assert (
        await system.http.post("/sources/forget", json=retire, headers=headers)
    ).status_code == 404


async def test_a_line_bot_hears_its_group_with_the_stored_secret(system):
    async def deliver():
        event = {
            "type": "message",
            "timestamp": int(system.rt.now().timestamp() * 1000),
            "source": {"groupId": "G1", "userId": "U1"},
            "message": {"id": "1", "type": "text", "text": "上線了"},
        }
        body = json.dumps({"events": [event]}).encode()
        signature = base64.b64encode(hmac.digest(b"channel", body, "sha256")).decode()
        reply = await system.http.post(
            "/webhooks/line", content=body, headers={"X-Line-Signature": signature}
        )
        return reply.json()["accepted_rows"]

    source = {"name": "chat", "type": "line", "project_id": "shop"}
    await system.post("/sources", **source, channel_secret="channel")
    assert await deliver() == 0
    assert not (await system.post("/sources/chat/test"))["is_working"]
    (group,) = (await system.get("/sources/line-groups"))["items"]
    await system.post("/sources", **source, group_id=group["group_id"], supersedes=1)
    assert await deliver() == 1
    assert (await system.post("/sources/chat/test"))["is_working"]


async def test_a_newer_export_adds_to_the_same_source(system):
    assert (await upload(system, "../chat.txt", CHAT))["accepted_rows"] == 3
    newer = (
        CHAT.replace("2026/06/01 09:00", "2026/06/02 09:00")
        + "2026/06/02（二）\n08:00\t小美\t收工\n"
    )
    report = await upload(system, "later.txt", newer)
    assert (report["accepted_rows"], report["duplicate_rows"]) == (1, 3)
    (state,) = (await system.get("/sources"))["items"]
    assert state["coverage"][0]["intervals"][-1]["end"] >= "2026-06-02"


async def test_a_trackers_export_and_notes_go_to_the_chosen_project(system):
    jira = "Issue key,Summary,Status,Assignee,Project key,Resolved\nS-1,Ship it,Done,Amy Lin,SHP,2026-05-27 10:00\n"
    await upload(system, "jira.csv", jira, through="2026-06-01T00:00:00Z")
    await upload(system, "2026-05-28.md", "# 週會\n- 結帳頁上線了\n")
    records = (await system.get("/evidence", project_id="shop"))["items"]
    assert {it["source_type"] for it in records} == {"action_item", "person_reflection"}
    covered = [each for it in (await system.get("/sources"))["items"] for each in it["coverage"]]
    assert {(it["project_id"], bool(it["intervals"])) for it in covered} == {("shop", True)}


async def test_names_merge_into_a_person_who_is_erased_by_any_of_them(system):
    await system.predict(prediction(owner_profile_id="amy"))
    await upload(system, "chat.txt", CHAT)
    await system.sync(commit(author="Amy@shop.example"))

    async def names():
        return {it["name"]: it["profile_id"] for it in (await system.get("/people/names"))["items"]}

    assert await names() == {"小美": None, "阿明": None, "Amy@shop.example": None}
    merged = await system.post(
        "/people/names", names=["小美", "amy@shop.example", "阿明"], profile_id="amy"
    )
    assert merged["records"] == 4
    clash = await system.http.post("/people/names", json={"names": ["阿明"], "profile_id": "ming"})
    assert clash.status_code == 409
    await system.post("/people/names", names=["阿明"], profile_id=None, supersedes="amy")
    await system.sync(commit("fix: later", "b2", author="Amy@shop.example"))
    assert await names() == {"小美": "amy", "阿明": None, "Amy@shop.example": "amy"}

    assert (await system.post("/evidence/erase", profile_id="小美", reason="asked"))[
        "erased_records"
    ] == 4
    assert (await system.post("/evidence/erase", profile_id="阿明", reason="asked"))[
        "erased_records"
    ] == 1
    assert "shop.example" not in json.dumps(await system.get("/audit-log"))
    assert await system.rt.pool.fetchval("SELECT count(*) FROM person_aliases") == 0


async def test_a_github_repository_is_read_from_the_operators_github(rt, judge):
    with github_server() as github:
        github.commit("a" * 40, "feat: LINE Pay", "2026-05-27T00:00:00Z")
        settings = rt.settings.model_copy(update={"github_api_url": github.url})
        async with started(replace(rt, settings=settings), judge) as system:
            pasted = "https://github.com/acme/shop.git"
            made = await system.post(
                "/sources",
                name="hub",
                type="github",
                project_id="shop",
                repository=pasted,
                token="t0ken",
            )
            assert (made["repository"], made["secrets_set"]) == ("acme/shop", ["token"])
            run = (await synced(system, "hub"))["last_run"]
            assert (run["failure"], run["accepted_rows"]) == (None, 1)


async def test_a_backup_holds_no_secret_and_the_source_then_asks_for_it(
    system, database_url, tmp_path
):
    await system.post(
        "/sources", name="chat", type="line", project_id="shop", channel_secret="s3cret"
    )
    await asyncio.to_thread(back_up, system.rt.settings, database_url, tmp_path / "panout.dump")
    program = postgres_bin(system.rt.settings) / "pg_restore"
    dumped = subprocess.run(
        [program, "--file=-", tmp_path / "panout.dump"], capture_output=True, check=True
    ).stdout
    assert (b'"channel_secret"' in dumped, b"s3cret" in dumped) == (True, False)
    await system.rt.pool.execute("DELETE FROM source_secrets")
    assert (
        "A backup holds no secrets"
        in (await system.post("/sources/chat/test"))["problem"]["message"]
    )
