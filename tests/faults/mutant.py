"""Panout with one safeguard taken out: `python -m tests.faults.mutant SAFEGUARD COMMAND…`."""

import json
import sys
from uuid import uuid4

from panout.bus import outbox
from panout_cli.main import main
from panout_ledger import reviews


async def publish_and_forget(pool, send):
    """Publishing after the commit, as a service with no outbox does: one try, and no memory.

    Whether a cut falls on a status change is luck, so the try for each first status always fails.
    """
    rows = await pool.fetch(
        "UPDATE outbox SET sent_at = now() WHERE sent_at IS NULL RETURNING id, message_id::text, subject, body"
    )
    await send([outbox.Outgoing(*row) for row in rows if not is_first_status(row)])


def is_first_status(row):
    is_status = row["subject"] == "prediction.status_changed"
    return is_status and json.loads(row["body"])["data"]["sequence"] == 1


if __name__ == "__main__":
    if sys.argv.pop(1) == "outbox":
        outbox.relay = publish_and_forget
    else:
        reviews.event_key = lambda *_: uuid4().hex
    main()
