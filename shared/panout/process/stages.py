"""Which stages are running. Each process holds a lock for its own, which ends when it does."""

from collections.abc import Iterable

from panout.db import Connection, Database

STAGES = ("ledger", "evidence", "scorer", "review", "watchdog", "api")

# Locks with two keys are apart from the one-key locks that guard work.
_HOLD = "SELECT pg_advisory_lock_shared(1, place) FROM unnest($1::int[]) place"
_HELD = """
    SELECT objid::int, count(*) FROM pg_locks
    WHERE locktype = 'advisory' AND classid = 1 AND objsubid = 2
      AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
    GROUP BY 1
"""


async def announce(conn: Connection, names: Iterable[str]) -> None:
    """The connection must be closed afterwards, and not go back to its pool."""
    await conn.execute(_HOLD, [STAGES.index(name) for name in names if name in STAGES])


async def replicas(db: Database) -> dict[str, int]:
    held = {place: count for place, count in await db.fetch(_HELD)}  # noqa: C416
    return {name: held.get(place, 0) for place, name in enumerate(STAGES)}
