"""Publishes a review or a batch of evidence: `python publish.py SUBJECT FILE.json`.

It needs nats-py, and NATS_URL such as nats://pls:PASSWORD@127.0.0.1:4222.
"""

import asyncio
import json
import os
import sys
from pathlib import Path
from uuid import uuid4

import nats


async def publish(subject: str, payload: object) -> None:
    event = {
        "specversion": "1.0",
        "id": uuid4().hex,
        "source": "/pls",
        "type": f"panout.{subject}.v1",
        "data": payload,
    }
    async with await nats.connect(os.environ["NATS_URL"]) as client:
        # This returns once NATS has stored it. Panout's answer comes as an event: see consume.py.
        await client.jetstream().publish(subject, json.dumps(event).encode())
    print(f"published {event['id']}")


if __name__ == "__main__":
    subject, file = sys.argv[1:]
    asyncio.run(publish(subject, json.loads(Path(file).read_bytes())))
