"""Removes what PostgreSQL's own files still hold of erased text."""

import asyncpg
import structlog

from panout.db import Connection, acting_as
from panout.process.runtime import Job, Runtime

log = structlog.get_logger()

_PENDING = "SELECT max(id) FROM pending_scrubs"
# Rewriting the table keeps everyone else from it, so it gives way to whoever is busy there.
_LOCK_WAIT = "SET lock_timeout = '2s'"


async def scrub(rt: Runtime, *, is_final: bool = True) -> None:
    """If the table is busy the work stays pending, and the job does it later.

    A transaction older than the erasure keeps the old rows alive, so a first try is not final.
    """
    if (last := await rt.pool.fetchval(_PENDING)) is None:
        return
    # Only a table's owner may rewrite it.
    with acting_as(None):
        await _rewrite(rt, last if is_final else None)


async def _rewrite(rt: Runtime, last: int | None) -> None:
    async with rt.pool.acquire() as conn:
        try:
            await conn.execute(_LOCK_WAIT)
            await conn.execute("VACUUM (FULL, ANALYZE) evidence")
            await _recycle_log(conn)
            if last is not None:
                await conn.execute("DELETE FROM pending_scrubs WHERE id <= $1", last)
        except (asyncpg.LockNotAvailableError, asyncpg.DeadlockDetectedError):
            log.info("scrub_postponed")
        finally:
            await conn.execute("RESET lock_timeout")


async def _recycle_log(conn: Connection) -> None:
    try:
        await conn.execute("SELECT pg_switch_wal()")
        await conn.execute("CHECKPOINT")
    except asyncpg.InsufficientPrivilegeError:
        log.warning("erased_text_stays_in_wal", until="PostgreSQL next recycles its log")


SCRUB = Job("scrub", scrub, every=300)
