"""Messages that could not be handled wait here, with their error, for ops to retry."""

from datetime import datetime

from panout.bus import outbox
from panout.db import Database, Pool, transaction
from panout.errors import NotFound
from panout.fields import Model, Moment

_PARK = """
    INSERT INTO dead_letters (consumer, subject, body, error, parked_at)
    VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING
"""
_OPEN = """
    SELECT id, consumer, subject, substring(body FOR 4096) AS body, error, parked_at
    FROM dead_letters WHERE closed_at IS NULL AND id > $1 ORDER BY id LIMIT $2
"""
_CLOSE = """
    UPDATE dead_letters SET closed_at = $2 WHERE id = $1 AND closed_at IS NULL
    RETURNING subject, body
"""


class DeadLetter(Model):
    id: int
    consumer: str
    subject: str
    body: str
    """The first 4 kB. The whole message is kept."""
    error: str
    parked_at: Moment


async def park(
    db: Database, consumer: str, subject: str, body: bytes, error: str, now: datetime
) -> None:
    storable = error[:2000].replace("\x00", "").encode(errors="replace").decode()
    await db.execute(_PARK, consumer, subject, body, storable, now)


async def waiting(db: Database, after: int = 0, limit: int = 100) -> list[DeadLetter]:
    return [
        DeadLetter.model_validate({**row, "body": row["body"].decode(errors="replace")})
        for row in await db.fetch(_OPEN, after, limit)
    ]


async def close(pool: Pool, letter_id: int, now: datetime, *, retry: bool) -> None:
    """Takes a letter off the list. One that is retried and fails again is parked anew."""
    async with transaction(pool) as conn:
        row = await conn.fetchrow(_CLOSE, letter_id, now)
        if row is None:
            raise NotFound(f"no dead letter {letter_id} is waiting")
        if retry:
            await outbox.add_encoded(conn, [(row["subject"], row["body"])])
