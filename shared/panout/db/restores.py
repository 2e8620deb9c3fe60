"""Notices that the database has been restored, whichever program restored it."""

import psycopg

from panout.db import Database

_MARK = "SELECT written_by <> xmin, written_by IS NULL FROM database_mark FOR UPDATE"
_RENEW_MARK = "UPDATE database_mark SET written_by = pg_current_xact_id()::xid"
_ADD = "INSERT INTO restores DEFAULT VALUES"


def notice_restore(url: str, *, is_certain: bool = False) -> None:
    """Runs before a process does any work, so that no status goes out with an old sequence."""
    with psycopg.connect(url) as conn:
        ((has_moved, is_new),) = conn.execute(_MARK).fetchall()
        if has_moved or is_certain:
            conn.execute(_ADD)
        if has_moved or is_new:
            conn.execute(_RENEW_MARK)


async def declare_restore(db: Database) -> None:
    """For what leaves no trace: a disk snapshot, or a standby that was behind."""
    await db.execute(_ADD)
