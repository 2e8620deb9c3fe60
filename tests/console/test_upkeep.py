"""What an owner does now and then: the gate, sources and deliveries."""

import re

from panout.policy import Policy
from panout_watchdog import deliveries
from panout_watchdog.notices import Notice
from panout_watchdog.rules import RULES
from tests.support.receiver import receiving
from tests.support.system import eventually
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
        ((lane, channel),) = deliveries.lanes(
            Policy(recipients={"ops": {"channels": channels}})
        ).items()
        notice = Notice(
            event="raised", title="Sync is failing", lines=[], link="/", recipient="ops", roles=[]
        )
        await deliveries.enqueue(system.rt, system.rt.pool, "raised 1", notice, [channel])
        await eventually(lambda: deliveries.deliver_next(lane, channel, system.rt))
    page = await (await visitor("viewer")).read("/alerts")
    assert all(w in page for w in ("Gave up", "Sync is failing", "HTTP 400", "&lt;b&gt;blocked"))
    limited = await visitor("viewer", projects=["shop"])
    assert "Sync is failing" not in await limited.read("/alerts")
