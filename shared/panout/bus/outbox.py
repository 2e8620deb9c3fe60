"""Events commit with the change that caused them, and a relay sends them afterwards."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import uuid4

from panout.db import Connection, Database, Pool, transaction
from panout.events import BATCH, Envelope, Event, PredictionsEvent, event_type
from panout.process.logs import correlation_id

_RELAY_BATCH = 200

OWN_CHANNEL = "SELECT 'outbox_' || md5(current_setting('application_name'))"
_ADD = "INSERT INTO outbox (subject, body) SELECT * FROM unnest($1::text[], $2::bytea[])"
# Another relay waits on the oldest of these rows until they are sent, which keeps events in order.
# So the commit does not wait for the disk. Lost, it only repeats a send.
_TAKE = """
    WITH taken AS (
        UPDATE outbox SET sent_at = now() WHERE id = ANY(ARRAY(
            SELECT id FROM outbox WHERE sent_at IS NULL ORDER BY id LIMIT $1 FOR UPDATE))
        RETURNING *
    )
    SELECT id, message_id::text, subject, body
    FROM taken, set_config('synchronous_commit', 'off', true) ORDER BY id
"""
# After a restore, the same id can belong to another message.
_BODY = "SELECT body FROM outbox WHERE id = $1 AND message_id::text = $2"
# Longer than the stream keeps a message, which may refer to its body here.
_PRUNE = "DELETE FROM outbox WHERE created_at < now() - interval '30 days' AND sent_at IS NOT NULL"


@dataclass(frozen=True)
class Outgoing:
    id: int
    message_id: str
    subject: str
    body: bytes


Send = Callable[[Sequence[Outgoing]], Awaitable[None]]


def encode_event(event: Event, now: datetime, correlation: str | None = None) -> tuple[str, bytes]:
    envelope = Envelope(
        id=uuid4().hex,
        type=event_type(event.subject),
        time=now,
        correlationid=correlation or correlation_id(),
        data=event,
    )
    return event.subject, envelope.model_dump_json(exclude={"dataref"}).encode()


async def add_encoded(conn: Connection, messages: Sequence[tuple[str, bytes]]) -> None:
    if messages:
        await conn.execute(_ADD, *zip(*messages, strict=True))


async def add(conn: Connection, now: datetime, *events: Event) -> None:
    await add_encoded(conn, [encode_event(event, now) for event in events])


def in_batches(kind: type[PredictionsEvent], ids: Iterable[str]) -> list[PredictionsEvent]:
    listed = list(ids)
    return [
        kind.model_construct(prediction_ids=listed[start : start + BATCH])
        for start in range(0, len(listed), BATCH)
    ]


async def relay(pool: Pool, send: Send) -> bool:
    """Sends one batch, and says whether it was full. After a crash it is sent again, never lost."""
    async with transaction(pool) as conn:
        if batch := [Outgoing(*row) for row in await conn.fetch(_TAKE, _RELAY_BATCH)]:
            await send(batch)
    return len(batch) == _RELAY_BATCH


async def body_of(db: Database, outbox_id: int, message_id: str) -> bytes | None:
    body: bytes | None = await db.fetchval(_BODY, outbox_id, message_id)
    return body


async def prune(db: Database) -> None:
    await db.execute(_PRUNE)
