"""What an owner does now and then: the gate, sources and deliveries."""

import re

from panout.policy import Policy
from panout_watchdog.alerts.rules import RULES
from panout_watchdog.notify import deliveries
from panout_watchdog.notify.notices import Notice
from tests.console.pages import refusals
from tests.support.receiver import receiving
from tests.support.system import commit, eventually
from tests.watchdog.helpers import earn_promotion, publish


async def test_every_alert_links_to_a_page_that_opens_and_to_its_own_runbook_entry(ledger, visitor):
    viewer, stranger = await visitor("viewer"), await visitor()
    runbook = (await stranger.get("/runbook")).text
    for metric, rule in RULES.items():
        await viewer.read(rule.page.format(about="shop"))
        assert f'id="{metric}"' in runbook


async def test_a_rejected_review_is_dismissed_from_its_page(system, visitor):
    await publish(system.rt, "r1", {"prediction_text": "no deadline"})
    implementer = await visitor("implementer")
    assert "/receipts/1/dismissal" in await implementer.read("/reviews")
    await implementer.submit("/receipts/1/dismissal", reason="a test message")
    assert "/receipts/1/dismissal" not in await implementer.read("/reviews")
    assert [each["is_open"] for each in (await system.get("/reviews"))["items"]] == [False]


async def test_an_owner_promotes_an_eligible_predictor_once_and_demotes_it(system, visitor, clock):
    await earn_promotion(system, clock, clock())
    owner = await visitor("owner")

    async def offered(person):
        return re.findall(r'name="decision" value="(\w+)"', await person.read("/gate"))

    async def send(decision):
        form = {"predictor": "pls", "decision": decision, "reason": f"time to {decision}"}
        return (await owner.submit("/gate", **form)).status_code

    assert await offered(await visitor("governance")) == []
    assert await offered(owner) == ["promote"]
    assert [await send("promote"), await send("promote")] == [303, 409]
    assert await offered(owner) == ["demote"]
    assert await send("demote") == 303
    assert "chip promoted" not in await owner.read("/gate")
    assert re.findall(r"time to (\w+)", await owner.read("/audit")) == ["demote", "promote"]


async def test_a_forgotten_source_leaves_the_list_and_keeps_its_records(ledger, visitor):
    owner = await visitor("owner")
    assert 'data-name="git"' in await owner.read("/sources")
    await owner.submit("/sources/retirement", source="git", reason="moved to GitHub")
    page = await owner.read("/sources?project_id=shop")
    assert 'data-name="git"' not in page
    assert "feat:" in page
    assert "moved to GitHub" in await owner.read("/audit")
    assert (await owner.submit("/sources/retirement", source="git", reason="x")).status_code == 404


async def test_a_failed_delivery_shows_its_cause_to_those_who_see_everything(
    system, visitor, monkeypatch
):
    monkeypatch.setenv("LINE_CHANNEL_ACCESS_TOKEN", "a-token-for-tests")
    with receiving() as line:
        line.answer = lambda request: (400, {}, "<b>blocked</b>")
        channels = [{"kind": "line", "to": "U1", "api_url": line.url}]
        ((queue, channel),) = deliveries.channel_queues(
            Policy(recipients={"ops": {"channels": channels}})
        ).items()
        notice = Notice(
            event="raised", title="Sync is failing", lines=[], link="/", recipient="ops", roles=[]
        )
        await deliveries.enqueue(system.rt, system.rt.pool, "raised 1", notice, [channel])
        await eventually(lambda: deliveries.deliver_next(queue, channel, system.rt))
    page = await (await visitor("viewer")).read("/alerts")
    assert all(w in page for w in ("Gave up", "Sync is failing", "HTTP 400", "&lt;b&gt;blocked"))
    limited = await visitor("viewer", projects=["shop"])
    assert "Sync is failing" not in await limited.read("/alerts")


async def test_a_source_is_connected_by_its_form_and_no_page_holds_its_secret(
    system, ledger, visitor
):
    person = await visitor("implementer", projects=["shop"])
    refused = await person.fill("/sources", "connect:line", name="git", channel_secret="s3cret")
    assert refusals(refused) == ["A source is already named git."]
    saved = await person.press(refused.text, "connect:line", name="chat", channel_secret="s3cret")
    edited = await person.fill("/sources", "source:chat", group_id="G1")
    assert 'value="G1"' in edited.text
    await system.rt.pool.execute("DELETE FROM sessions")
    signed_out = await person.press(edited.text, "source:chat", channel_secret="s3cret")
    assert not any("s3cret" in each.text for each in (refused, saved, edited, signed_out))
    assert await system.rt.pool.fetchval("SELECT secrets FROM source_secrets") == {
        "channel_secret": "s3cret"
    }


async def test_names_are_merged_and_erased_by_their_forms(system, ledger, visitor):
    await system.sync(
        commit("one", "b1", author="Amy@shop.example"), commit("two", "b2", author="小美")
    )
    person = await visitor("owner")
    merged = await person.fill("/names", "merge", names=["Amy@shop.example", "小美"], person="Amy")
    assert "changed hands: 2" in merged.text
    unknown = await person.fill("/names", "erase", profile_id="nobody", reason="asked")
    assert refusals(unknown) == ["no evidence matches nobody"]
    assert (
        "Records erased: 2" in (await person.press(unknown.text, "erase", profile_id="小美")).text
    )
