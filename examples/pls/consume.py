"""Prints what Panout tells PLS, and carries on from where it stopped: `python consume.py`.

It needs nats-py, and NATS_URL such as nats://pls:PASSWORD@127.0.0.1:4222.
"""

import asyncio
import json
import os
from contextlib import suppress
from typing import Any

import nats

# PLS would keep this in its database, beside each prediction's status.
sequences: dict[str, int] = {}


def handle(subject: str, data: dict[str, Any]) -> None:
    match subject:
        case "review.ingested":
            print(subject, data["review_id"], data["prediction_ids"], data["errors"])
        case "evidence.ingested":
            print(subject, data["source"], data["accepted_rows"], data["errors"])
        case "prediction.status_changed":
            # An event can come twice, or late.
            if data["sequence"] > sequences.get(data["prediction_id"], 0):
                sequences[data["prediction_id"]] = data["sequence"]
                print(subject, data["prediction_id"], data["status"])
        case "prediction.needs_review":
            print(subject, data["prediction_id"], data["reason"], data["link"])
        case "gate.changed":
            print(subject, data["predictor"], data["state"])
        case "alert.raised" | "alert.resolved":
            print(subject, data["metric"], data["about"], data["value"])


async def consume() -> None:
    async with await nats.connect(os.environ["NATS_URL"], max_reconnect_attempts=-1) as client:
        # One consumer with no filter: a second subscription under its name would keep the first's.
        events = await client.jetstream().pull_subscribe("", "pls", stream="PANOUT")
        while True:
            with suppress(TimeoutError):
                for message in await events.fetch(100):
                    # PLS's own messages are on the stream too, and need not be well formed.
                    if message.subject not in ("review.completed", "evidence.submitted"):
                        handle(message.subject, json.loads(message.data).get("data"))
                    await message.ack()


if __name__ == "__main__":
    asyncio.run(consume())
