"""Chat messages against 2,000 open predictions in one project."""

import asyncio
import json
import time
from datetime import UTC, datetime, timedelta

import nats
import psutil

from benchmarks.scale.common import forecast, p95, record, report, work
from benchmarks.scale.pipeline import deployed
from panout.process.runtime import system_clock
from tests.support.system import settled

OPEN, MESSAGES, PER_SECOND = 2000, 300, 5
SMALL_TALK = (
    "Anyone for lunch?",
    "The printer is out of paper",
    "I'll be in late, the bus broke down",
)


def _message(key, text):
    return record("team", key, datetime.now(UTC), text) | {"source_type": "person_reflection"}


async def _unrelated_cost(deployment):
    """The scorer's CPU seconds for each, until it has gone quiet."""
    scorer, costs = psutil.Process(deployment.scorers[0].child.pid), []
    for text in SMALL_TALK:
        before = sum(scorer.cpu_times()[:2])
        await deployment.api.post("/evidence/sync", evidence=[_message(text, text)])
        await settled(deployment.pool, system_clock, 600)
        costs.append(sum(scorer.cpu_times()[:2]) - before)
    return costs


async def _waits(deployment, texts):
    """Seconds from each message to its prediction's new status."""
    sent, waits = {}, {}

    async def heard(message):
        key = json.loads(message.data)["data"]["prediction_id"]
        if key in sent:
            waits.setdefault(key, time.perf_counter() - sent[key])

    client = await nats.connect(deployment.nats_url)
    await client.subscribe("prediction.status_changed", cb=heard)
    async with asyncio.TaskGroup() as tasks:
        began = time.perf_counter()
        for n, key in enumerate(list(texts)[:MESSAGES]):
            await asyncio.sleep(began + n / PER_SECOND - time.perf_counter())
            sent[key] = time.perf_counter()
            said = _message(key, f"Done: {texts[key].replace('will get', 'now has')}")
            tasks.create_task(deployment.api.post("/evidence/sync", evidence=[said]))
    await settled(deployment.pool, system_clock, 3600)
    await client.drain()
    return list(waits.values())


async def measure():
    made, texts = (
        datetime.now(UTC) - timedelta(days=1),
        {f"chat-{n}": work()[1] for n in range(OPEN)},
    )
    rows = [
        forecast("team", key, made, text) | {"expected_signal_type": "message"}
        for key, text in texts.items()
    ]
    async with deployed() as deployment:
        await deployment.api.predict(*rows)
        # The first message makes the scorer embed the predictions, which later ones do not pay for.
        await deployment.api.post("/evidence/sync", evidence=[_message("first", "Good morning")])
        await settled(deployment.pool, system_clock, 3600)
        cost = max(await _unrelated_cost(deployment))
        report(
            f"one unrelated message, {OPEN:,} open predictions",
            f"{cost:.2f} CPU s",
            "0.5 s",
            cost < 0.5,
        )
        waits = await _waits(deployment, texts)
    slow = p95(waits) if waits else float("inf")
    measured = f"{slow:.2f} s at p95, over the {len(waits)} of {MESSAGES} that changed a status"
    # A judge that decides few of them would otherwise look quick.
    is_met = slow <= 1 and len(waits) >= 0.8 * MESSAGES
    report(f"a chat message to its verdict, at {PER_SECOND} a second", measured, "1 s", is_met)
