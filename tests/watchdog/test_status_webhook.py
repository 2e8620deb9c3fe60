import pytest
from standardwebhooks.webhooks import Webhook

from panout.policy import Policy
from tests.support.system import commit, eventually, prediction, started
from tests.watchdog.helpers import SECRET


@pytest.fixture
def policy(receiver):
    return Policy(status_webhook={"url": f"{receiver.url}/pls", "secret_env": "HOOK_SECRET"})


@pytest.mark.parametrize("transport", ["in process", "jetstream"])
async def test_changes_of_status_arrive_signed_and_in_order_after_an_outage(
    rt, judge, receiver, clock
):
    receiver.answer = lambda request: (503, {}, {})
    async with started(rt, judge) as system:
        await system.predict(prediction())
        await system.sync(commit())
        await eventually(lambda: rt.pool.fetchval("SELECT max(attempts) FROM deliveries"))
        (stuck,) = (await system.get("/alerts/deliveries", troubled=True))["items"]
        assert stuck["channel_kind"] == "status_webhook"
        await system.post("/p1/review", verdict="miss", reason="only on staging")
        receiver.answer = lambda request: (200, {}, {})
        clock.advance(minutes=1)
        await eventually(lambda: len(receiver.requests) == 3)
        announced = await system.events("prediction.status_changed")

    refused, *taken = receiver.requests
    events = [Webhook(SECRET.encode()).verify(each.body, each.headers) for each in taken]
    assert [(it["id"], it["data"]) for it in events] == [(it["id"], it["data"]) for it in announced]
    assert [each["data"]["status"] for each in events] == ["hit", "miss"]
    assert refused.headers["webhook-id"] == taken[0].headers["webhook-id"]
