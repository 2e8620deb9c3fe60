"""Whether on-call is really told, and really left alone, through a real Alertmanager."""

import asyncio
import re
from dataclasses import replace
from datetime import timedelta

import httpx
import pytest
import yaml

from panout.errors import Unavailable
from panout.policy import Policy
from panout.process.runtime import system_clock
from panout.settings import load_toml
from panout_watchdog.alerts import silences
from panout_watchdog.alerts.checker import RuleChecker
from panout_watchdog.channels import send
from panout_watchdog.notify import mirroring
from panout_watchdog.notify.notices import Notice
from panout_watchdog.notify.probe import probe_role, try_channels
from tests.deploy.monitors import DEPLOY, alertmanager, paged
from tests.support.processes import panout
from tests.support.receiver import receiving
from tests.support.system import eventually, prediction
from tests.watchdog.helpers import deliver, publish


@pytest.fixture
def receiver():
    with receiving() as server:
        yield server


def shipped_policy(folder, manager):
    text = (DEPLOY / "config" / "policy.toml").read_text().replace("alertmanager:9093", manager)
    (folder / "policy.toml").write_text(f"alerts.confirm_seconds = 0\n{text}")
    return load_toml(folder / "policy.toml", Policy)


@pytest.mark.slow
async def test_a_test_alert_says_sent_only_once_on_call_has_it(tmp_path, receiver):
    with alertmanager(tmp_path, f"{receiver.url}/on-call") as manager:
        policy = shipped_policy(tmp_path, manager)
        receiver.answer = lambda request: (400, {}, "no_text")
        ((_, _, error),) = await try_channels(policy, "http://panout.test")
        assert "its receiver refused" in error
        with pytest.raises(Unavailable, match="every page has failed"):
            await probe_role(policy, "owner")

        receiver.answer = lambda request: (200, {}, {})
        assert await try_channels(policy, "http://panout.test") == [
            ("alertmanager", "alertmanager", None)
        ]
        assert "can be reached" in await probe_role(policy, "owner")


@pytest.mark.slow
async def test_an_alertmanager_that_tells_nobody_is_a_fault(tmp_path):
    with alertmanager(tmp_path, None) as manager, pytest.raises(Unavailable, match="tells anyone"):
        await probe_role(shipped_policy(tmp_path, manager), "owner")


@pytest.mark.slow
async def test_slack_gets_a_page_in_its_own_format_that_mentions_nobody(tmp_path, receiver):
    receiver.answer = lambda request: (200, {}, {"ok": True})
    with alertmanager(tmp_path, receiver.url, "slack") as manager:
        (channel,) = shipped_policy(tmp_path, manager).recipients["alertmanager"].channels
        notice = Notice(
            event="test", title="<!channel>", lines=["restart it"], link="", recipient="", roles=[]
        )
        await send(channel, notice, "key")
        (request, *_) = await eventually(lambda: receiver.requests)
    assert request.json["attachments"][0]["text"].startswith("&lt;!channel&gt;\nrestart it")


async def test_slack_hears_the_new_figure_when_an_alert_resolves(tmp_path, rt, receiver):
    def texts():
        return [request.json["attachments"][0]["text"] for request in receiver.requests]

    receiver.answer = lambda request: (200, {}, {"ok": True})
    with alertmanager(tmp_path, receiver.url, "slack") as manager:
        rt = replace(rt, policy=shipped_policy(tmp_path, manager), now=system_clock)
        for count, row in enumerate(({"prediction_text": "no deadline"}, prediction()), 1):
            await publish(rt, "r-41", row)
            await RuleChecker().run(rt)
            await deliver(rt)
            await eventually(lambda count=count: sum("review" in it for it in texts()) >= count)
    raised, resolved = (text for text in texts() if "review" in text)
    assert "r-41 (receipt 1): row 1" in raised
    assert "/runbook#reviews_rejected" in receiver.requests[0].json["attachments"][0]["title_link"]
    assert resolved.startswith("[Panout Resolved] shop: every rejected review has been accepted")


def test_both_kinds_of_on_call_are_routed_alike_and_every_page_can_be_silenced():
    slack, webhook = (
        yaml.safe_load((DEPLOY / "alertmanager" / f"{kind}.yml").read_text()) | {"receivers": None}
        for kind in ("slack", "webhook")
    )
    assert slack == webhook
    rules = (DEPLOY / "prometheus" / "rules.yml").read_text()
    assert set(re.findall(r"alert: (\w+)", rules)) == set(silences.PAGES)


async def test_a_silence_from_the_command_line_stops_real_messages_until_it_ends(
    tmp_path, rt, database_url, receiver
):
    async def command(*words):
        settings = {"database_url": database_url, "policy": tmp_path / "policy.toml"}
        done = await asyncio.to_thread(panout, "silence", *words, **settings)
        assert done.returncode == 0, done.stderr

    async def states(kind):
        async with httpx.AsyncClient() as http:
            listed = (await http.get(f"http://{manager}/api/v2/{kind}")).json()
        return sorted(each["status"]["state"] for each in listed)

    def told_of():
        return {alert["labels"]["about"] for alert in paged(receiver, "PanoutReviewsRejected")}

    with alertmanager(tmp_path, f"{receiver.url}/on-call") as manager:
        rt = replace(rt, policy=shipped_policy(tmp_path, manager), now=system_clock)
        tomorrow = (system_clock() + timedelta(days=1)).isoformat()
        await command("add", "--hours", "1", "--about", "shop", "--reason", "moving house")
        await command("add", "--hours", "2", "--from", tomorrow, "--reason", "upgrade")
        assert await states("silences") == ["active", "pending"]

        for project in ("shop", "blog"):
            await publish(
                rt, f"r-{project}", {"prediction_text": "no deadline"}, project_id=project
            )
        await RuleChecker().run(rt)
        assert (
            await mirroring.refresh_alertmanagers(
                rt, await silences.list_silences(rt.pool, rt.now())
            )
            == []
        )
        await deliver(rt)
        await eventually(told_of)
        await asyncio.sleep(2)
        assert (told_of(), await states("alerts")) == ({"blog"}, ["active", "suppressed"])

        await command("end", "1")
        await eventually(lambda: told_of() == {"blog", "shop"})
        assert await states("silences") == ["expired", "pending"]
        assert paged(receiver, "PanoutReviewsRejected", "resolved") == []
