"""Each channel against a local server that answers as the service's documentation says."""

from uuid import UUID

import pytest
from standardwebhooks.webhooks import Webhook

from panout.access import OPERATOR
from panout.events import AlertRaised
from panout.policy import Policy
from panout_watchdog.channels import send
from panout_watchdog.channels.http import NotDelivered
from panout_watchdog.notify import deliveries
from panout_watchdog.notify.notices import Notice
from tests.watchdog.helpers import SECRET, deliver

HOSTILE = "<!channel> <@U123> @octocat *bold* ```"
ALERT = AlertRaised(
    alert_id=7,
    kind="repo_change",
    metric="sync_errors",
    about="shop",
    severity="warning",
    value=1,
    threshold=0.05,
    owner="implementer",
    due_date="2026-06-05",
    remediation="Fix the connector",
    link="https://panout.example/sources",
)
NOTICE = Notice(
    event="raised",
    title=HOSTILE,
    lines=["😀" * 6000],
    link=ALERT.link,
    recipient="team",
    roles=[],
    alert=ALERT,
)


@pytest.fixture
def policy(receiver):
    channels = [
        {"kind": "line", "to": "U1", "api_url": f"{receiver.url}/line"},
        {"kind": "slack", "url_env": "SLACK_URL"},
        {"kind": "webhook", "url": f"{receiver.url}/hook", "secret_env": "HOOK_SECRET"},
        {"kind": "github", "repository": "example/pls", "api_url": receiver.url},
    ]
    return Policy(recipients={"team": {"channels": channels}})


@pytest.fixture
def channels(policy):
    return {channel.kind: channel for channel in policy.recipients["team"].channels}


async def test_line_gets_at_most_5000_utf16_units_and_keeps_the_link(receiver, channels):
    await send(channels["line"], NOTICE, "key")
    (request,) = receiver.to("/line/v2/bot/message/push")
    text = request.json["messages"][0]["text"]
    assert 4990 < len(text.encode("utf-16-le")) / 2 <= 5000
    assert text.endswith(ALERT.link)
    assert request.headers["authorization"] == f"Bearer {SECRET}"


async def test_users_text_cannot_mention_anyone_in_slack(receiver, channels):
    await send(channels["slack"], NOTICE, "key")
    message = receiver.requests[0].json
    section = message["blocks"][0]["text"]
    assert "<" not in message["text"] + section["text"]
    assert (section["type"], message["mrkdwn"]) == ("plain_text", False)
    assert len(section["text"]) <= 3000


async def test_a_webhook_verifies_with_the_standard_library_for_it(receiver, channels):
    await send(channels["webhook"], NOTICE, "key")
    (request,) = receiver.requests
    assert (
        Webhook(SECRET.encode()).verify(request.body, request.headers)["alert"]["metric"]
        == "sync_errors"
    )


async def test_github_gets_one_inert_issue_however_often_it_is_sent_and_it_is_closed(
    receiver, channels
):
    issues = []

    def github(request):
        if request.method == "POST":
            issues.append({"number": 12, **request.json})
        return 200, {}, issues

    receiver.answer = github
    for notice in (NOTICE, NOTICE, NOTICE.model_copy(update={"event": "resolved"})):
        await send(channels["github"], notice, "key")
    (issue,) = issues
    assert f"\n\n    {HOSTILE}\n" in issue["body"]
    assert "@" not in issue["title"]
    assert receiver.to("/repos/example/pls/issues/12")[0].json == {"state": "closed"}


async def states(rt):
    return {
        each.channel_kind: each.state
        for each in await deliveries.list_deliveries(rt.pool, OPERATOR)
    }


async def test_a_retry_waits_as_asked_repeats_its_key_and_holds_up_no_other_channel(
    rt, clock, receiver, channels
):
    answers = iter([(429, {"Retry-After": "120"}, {}), (500, {}, {}), (409, {}, {})])
    receiver.answer = lambda request: (
        next(answers) if request.path.startswith("/line") else (200, {}, {})
    )
    await deliveries.enqueue(rt, rt.pool, "raised 7", NOTICE, [channels["line"], channels["slack"]])
    for seconds, attempts in ((0, 1), (100, 1), (21, 2), (11, 3)):
        clock.advance(seconds=seconds)
        await deliver(rt)
        assert (len(receiver.to("/line")), (await states(rt))["slack"]) == (attempts, "sent")
    assert (await states(rt))["line"] == "sent"
    assert len({UUID(request.headers["x-line-retry-key"]) for request in receiver.to("/line")}) == 1


@pytest.mark.parametrize(("status", "hours"), [(400, 0), (503, 24)])
async def test_a_refusal_fails_at_once_and_an_outage_within_a_day_both_visibly(
    rt, clock, receiver, channels, status, hours
):
    receiver.answer = lambda request: (status, {}, "no")
    await deliveries.enqueue(rt, rt.pool, "raised 7", NOTICE, [channels["slack"]])
    await deliver(rt)
    clock.advance(hours=hours)
    await deliver(rt)
    (failed,) = await deliveries.list_deliveries(rt.pool, OPERATOR, troubled=True)
    assert (failed.state, failed.last_error) == ("failed", f'HTTP {status}: "no"')


async def test_github_finds_its_issue_with_no_label_in_a_renamed_repository(receiver, channels):
    issues = [{"number": n, "body": "<!-- panout alert 7 -->", "labels": []} for n in range(100)]

    def github(request):
        if request.path.startswith("/repos/"):
            moved = request.path.replace("/repos/example/pls", "/repositories/1")
            return 301 if request.method == "GET" else 307, {"Location": moved}, {}
        if request.method == "POST":
            issues.append({"number": 100, **request.json, "labels": []})
        return 200, {}, issues[100:] if request.path.endswith("&page=2") else issues[:100]

    receiver.answer = github
    for notice in (NOTICE, NOTICE, NOTICE.model_copy(update={"event": "resolved"})):
        await send(channels["github"], notice, "key")
    closed = [request.path for request in receiver.to("/repositories") if request.method == "PATCH"]
    assert (len(issues), closed) == (101, ["/repositories/1/issues/100"])


@pytest.mark.parametrize(
    ("kind", "status", "message", "may_pass"),
    [
        ("line", 429, "You have reached your monthly limit.", False),
        ("line", 429, "The API rate limit has been exceeded. Try again later.", True),
        ("github", 403, "You have exceeded a secondary rate limit.", True),
        ("github", 403, "Resource not accessible by personal access token", False),
    ],
)
async def test_a_test_message_writes_and_a_refusal_says_whether_waiting_helps(
    receiver, channels, kind, status, message, may_pass
):
    receiver.answer = lambda it: (status if it.method == "POST" else 200, {}, {"message": message})
    with pytest.raises(NotDelivered) as refusal:
        await send(channels[kind], NOTICE.model_copy(update={"alert": None}), "key")
    assert refusal.value.may_pass is may_pass


async def test_a_proxy_that_cannot_be_used_is_a_failed_delivery(receiver, channels, monkeypatch):
    for name in ("ALL_PROXY", "all_proxy"):
        monkeypatch.setenv(name, receiver.url.replace("http", "socks5"))
    with pytest.raises(NotDelivered, match="proxy"):
        await send(channels["slack"], NOTICE, "key")
