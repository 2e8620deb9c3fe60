import hmac
import json
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlencode

import pytest

from panout.access import OPERATOR
from panout.rules.coverage import BEGINNING
from panout_evidence.search import search_records
from panout_evidence.sources import github_api
from tests.sources.github_server import github_server
from tests.sources.repositories import Repo, march

SAMPLES = Path(__file__).parents[3] / "shared" / "samples" / "github"
CONFIG = """
[people.mei]
git = ["mei@example.com"]
[sources.hub]
type = "github"
repository = "{repository}"
project = "shop"
api_url = "{url}"
webhook_secret_env = "HOOK_SECRET"
[sources.git]
type = "git"
repository = "repo"
project = "shop"
"""


def day(number):
    return f"2026-03-{number:02}T00:00:00Z"


def issue(number, updated, **fields):
    times = {"created_at": day(1), "updated_at": day(updated), "closed_at": day(updated)}
    return {"number": number, "title": f"issue {number}", "state": "closed"} | times | fields


@pytest.fixture
def waits(monkeypatch):
    waits = []
    monkeypatch.setattr(github_api, "time", SimpleNamespace(sleep=waits.append, time=lambda: 1000))
    return waits


@pytest.fixture
def github(sources, monkeypatch, waits):
    monkeypatch.setenv("HOOK_SECRET", "s3cret")
    with github_server() as server:
        sources.configure(CONFIG.format(repository="acme/shop", url=server.url))
        yield server


@pytest.fixture
def history(github):
    for number in range(1, 8):
        github.commit(f"c{number}", f"work {number}", day(number))
    return [f"work {number}" for number in range(1, 8)]


async def deliver(sources, kind, body, secret="s3cret"):
    signature = "sha256=" + hmac.digest(secret.encode(), body, "sha256").hex()
    headers = {"X-GitHub-Event": kind, "X-Hub-Signature-256": signature}
    return await sources.http.post("/webhooks/github", content=body, headers=headers)


async def test_every_page_is_read_and_a_second_poll_is_conditional(sources, github, history):
    assert (await sources.sync("hub")).is_complete
    assert await sources.texts() == history
    assert await sources.covered() == [[], [], [(BEGINNING, sources.rt.now())]], (
        "only commits are used"
    )
    github.answered.clear()
    again = await sources.sync("hub")
    assert (again.accepted, again.duplicates) == (0, 0)
    assert [status for status, _ in github.answered].count(304) == 3


async def test_an_old_commit_merged_after_the_last_poll_counts_from_its_merge(
    sources, github, history, clock
):
    clock.time = march(10)
    await sources.sync("hub")
    github.commit("side", "old work", day(2), ["c1"])
    github.commit("merge", "merge", day(20), ["c7", "side"])
    clock.time = march(21)
    run = await sources.sync("hub")
    assert (run.accepted, run.duplicates) == (2, 0)
    assert [it["event_time"] for it in (await sources.records())[-2:]] == [march(20)] * 2


async def test_a_force_push_that_removes_the_last_tip_reads_the_branch_again(
    sources, github, history
):
    await sources.sync("hub")
    del github.commits[0]
    github.commit("new", "rewritten", day(9))
    assert (await sources.sync("hub")).is_complete
    assert await sources.texts() == [*history, "rewritten"]
    assert await sources.readable() == [*history[:-1], "rewritten"]


@pytest.mark.parametrize(
    ("path", "status"), [("/pulls", 404), ("/commits", 409), ("/releases", 422)]
)
async def test_one_part_that_github_will_not_list_stops_no_other(sources, github, path, status):
    github.issues.append(issue(1, 1, state="open"))
    github.faults.append((path, status, {}))
    assert (await sources.sync("hub")).is_complete
    assert await sources.texts() == ["issue 1"]


async def test_a_500_on_page_three_covers_nothing_and_the_next_run_loses_nothing(sources, github):
    github.issues += [issue(number, number, state="open") for number in range(1, 8)]
    github.faults += [("page=3", 500, {})] * 4
    assert "500" in (await sources.sync("hub")).failure
    assert await sources.covered() == [[], [], []]
    assert await sources.rt.pool.fetchval("SELECT failure FROM sync_runs")
    assert (await sources.sync("hub")).is_complete
    assert await sources.texts() == [f"issue {number}" for number in range(1, 8)]


@pytest.mark.parametrize(
    ("status", "headers", "seconds"),
    [
        (429, {"Retry-After": "7"}, 7),
        (403, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": "1030"}, 31),
        (429, {}, 60),
    ],
)
async def test_a_rate_limit_is_waited_out(
    sources, github, history, waits, status, headers, seconds
):
    github.faults.append(("page=2", status, headers))
    assert (await sources.sync("hub")).is_complete
    assert (waits, await sources.texts()) == ([seconds], history)


async def test_a_long_rate_limit_fails_the_run_without_asking_again(sources, github, waits):
    github.faults.append(("", 403, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": "4000"}))
    assert "50 minutes" in (await sources.sync("hub")).failure
    assert (waits, len(github.answered)) == ([], 1)


async def test_only_a_completed_issue_is_done(sources, github):
    github.issues += [
        issue(1, 5, state_reason="completed"),
        issue(2, 6, state_reason="not_planned"),
        issue(3, 7, pull_request={}),
    ]
    await sources.sync("hub")
    github.issues[0] |= {"state": "open", "state_reason": "reopened", "updated_at": day(9)}
    await sources.sync("hub")
    assert [(it["source_id"][-1], it["status"]) for it in await sources.records()] == [
        ("1", "todo"),
        ("2", "todo"),
        ("1", "done"),
        ("2", "cancelled"),
        ("1", "reopened"),
    ]


async def test_one_change_seen_by_git_rest_and_webhook_is_one_record(sources, github):
    sha = Repo(sources.folder / "repo").commit("Add LINE Pay (#4)", 3, "pay.py")
    github.commit(sha, "Add LINE Pay (#4)", day(3))
    pull = {"number": 4, "title": "Add LINE Pay", "body": "<!-- how? -->At checkout.", "user": None}
    pull |= {"merged_at": day(3), "updated_at": day(3), "merge_commit_sha": sha}
    github.pulls.append(pull | {"base": {"ref": "main"}})
    event = {"repository": {"full_name": "Acme/Shop", "default_branch": "main"}}
    body = json.dumps(event | {"pull_request": github.pulls[0]}).encode()

    assert (await deliver(sources, "pull_request", body)).json() == {"accepted_rows": 1}
    assert await sources.covered() == []
    assert (await sources.sync("git")).is_complete and (await sources.sync("hub")).is_complete
    (shown,) = await search_records(sources.rt.pool, OPERATOR, "shop")
    assert shown.text == "Add LINE Pay (#4)\n\nAt checkout."


@pytest.mark.parametrize(
    ("secret", "body", "status"),
    [("guess", b"{}", 401), ("", b"{}", 401), ("s3cret", b"[", 422), ("s3cret", b"[]", 422)],
)
async def test_a_bad_delivery_is_refused(sources, github, secret, body, status):
    assert (await deliver(sources, "push", body, secret)).status_code == status


async def test_githubs_own_payloads_give_the_records_they_should(sources, github):
    if not SAMPLES.is_dir():
        pytest.skip("GitHub's sample payloads are not in ../shared/samples")
    sources.configure(CONFIG.format(repository="Codertocat/Hello-World", url=github.url))
    for path in SAMPLES.glob("*/*.json"):
        for body in (urlencode({"payload": path.read_text()}).encode(), path.read_bytes()):
            assert (await deliver(sources, path.parent.name, body)).status_code == 200
    assert [(it["source_type"], it["text"][:14]) for it in await sources.records()] == [
        ("action_item", "Spelling error"),
        ("deliverable", "Release 0.0.1"),
        ("github_commit", "Initial commit"),
    ]
