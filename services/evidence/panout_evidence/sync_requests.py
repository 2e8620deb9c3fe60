"""Syncs that people have asked for, and how far each has got."""

from datetime import datetime

from panout.db import Database

JOB = "requested-syncs"

_ADD = """
    INSERT INTO sync_requests (source, requested_at) VALUES ($1, $2)
    ON CONFLICT (source) DO UPDATE SET turn = sync_requests.turn + 1
"""
# One that was asked for again during the run stays, since the settings may have changed.
_FINISH = "DELETE FROM sync_requests WHERE source = $1 AND turn = $2"


async def add(db: Database, source: str, now: datetime) -> None:
    await db.execute(_ADD, source, now)


async def waiting(db: Database) -> dict[str, int]:
    """Each source's turn, which `finish` takes. Oldest first."""
    rows = await db.fetch("SELECT source, turn FROM sync_requests ORDER BY requested_at")
    return {source: turn for source, turn in rows}  # noqa: C416


async def progress(db: Database) -> dict[str, int]:
    """The records that each has read so far."""
    return {row[0]: row[1] for row in await db.fetch("SELECT source, records FROM sync_requests")}


async def note_progress(db: Database, source: str, records: int) -> None:
    await db.execute("UPDATE sync_requests SET records = $2 WHERE source = $1", source, records)


async def finish(db: Database, source: str, turn: int) -> None:
    await db.execute(_FINISH, source, turn)
