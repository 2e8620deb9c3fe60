from uuid import uuid4

from panout.events import Envelope
from panout_ledger.reviews import on_review_completed
from panout_watchdog.alerts.checker import RuleChecker
from panout_watchdog.notify import deliveries
from tests.support.system import commit, prediction

ROLES = ("owner", "governance", "implementer")
SECRET = "a-secret-for-tests"


async def check_rules(system, metric=None):
    """One round, with its deliveries. Returns the alerts."""
    await system.settle()
    await RuleChecker().run(system.rt)
    await deliver(system.rt)
    return [
        alert
        for alert in (await system.get("/alerts"))["items"]
        if metric in (None, alert["metric"])
    ]


async def deliver(rt):
    for key, channel in deliveries.channel_queues(rt.policy).items():
        while await deliveries.deliver_next(key, channel, rt):
            pass


async def publish(rt, review_id, *predictions, project_id="shop"):
    review = {"review_id": review_id, "project_id": project_id, "predictions": list(predictions)}
    await on_review_completed(rt, Envelope(id=uuid4().hex, type="t", data=review))


def told(receiver, words):
    """Who got a LINE message with these words, once for each message."""
    return sorted(r.json["to"] for r in receiver.requests if words in r.json["messages"][0]["text"])


def batch(count, first=0, **fields):
    return [prediction(f"p{n}", f"匯出報表 {n}", **fields) for n in range(first, first + count)]


async def earn_promotion(system, clock, made):
    """Two weeks of ten audited hits, predicted at `made`."""
    rows = [
        prediction(f"p{n}", project_id=f"shop{n}", predicted_at=made.isoformat(), expected_by=day)
        for n, day in enumerate(["2026-06-05", "2026-06-12"] * 10)
    ]
    await system.predict(*rows)
    clock.advance(days=14)
    await system.sync(
        *(commit(project_id=row["project_id"], event_time="2026-06-03T00:00:00Z") for row in rows)
    )
    await system.settle()
    await decide(system, rows, "hit")
    await check_rules(system)


async def decide(system, rows, verdict, **fields):
    for row in rows:
        await system.post(
            f"/{row['prediction_id']}/review", verdict=verdict, reason="checked", **fields
        )
