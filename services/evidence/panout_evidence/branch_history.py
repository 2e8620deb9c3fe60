"""Compares a branch with how it was last seen, since a commit's own date is not when it arrived."""

from collections.abc import Collection, Sequence
from datetime import datetime

from panout.db import Connection
from panout.evidence import Evidence
from panout_evidence.sources.base import BranchRead
from panout_evidence.store import announce_rows, hold_projects

_SEEN = "SELECT seen_from, seen_through FROM branches WHERE branch = $1"
_KNOWN = """
    SELECT source_id, min(landed_at), bool_or(is_removed) FROM branch_commits
    WHERE branch = $1 AND source_id = ANY($2) GROUP BY 1
"""
_REWRITTEN = """
    SELECT DISTINCT e.text
    FROM branch_commits c JOIN readable_evidence e USING (project_id, source_id)
    WHERE c.branch = $1 AND e.text = ANY($2)
"""
_NOTE = """
    INSERT INTO branch_commits SELECT DISTINCT ON (2, 3) $1, *
    FROM unnest($2::text[], $3::text[], $4::timestamptz[])
    ON CONFLICT (branch, source_id, project_id) DO UPDATE SET is_removed = false
    WHERE branch_commits.is_removed
"""
_RESTORE = """
    UPDATE evidence SET withdrawn_at = NULL
    WHERE project_id = ANY($1) AND source_id = ANY($2) AND source_type = 'github_commit'
      AND withdrawn_at IS NOT NULL
    RETURNING project_id, event_time
"""
_PROJECTS = "SELECT DISTINCT project_id FROM branch_commits WHERE branch = $1"
_REMOVE = """
    WITH removed AS (
        UPDATE branch_commits SET is_removed = true
        WHERE branch = $1 AND NOT is_removed AND landed_at BETWEEN $3 AND $4
          AND NOT EXISTS (SELECT FROM unnest($2::text[]) listed WHERE listed = source_id)
        RETURNING project_id, source_id
    )
    UPDATE evidence e SET withdrawn_at = $5 FROM removed r
    WHERE (e.project_id, e.source_id, e.source_type) = (r.project_id, r.source_id, 'github_commit')
      AND e.withdrawn_at IS NULL
    RETURNING e.project_id, e.source_id, e.event_time
"""
_SAVE = """
    INSERT INTO branches VALUES ($1, $2, $3)
    ON CONFLICT (branch) DO UPDATE SET seen_from = $2, seen_through = $3
"""


async def landed(
    conn: Connection, read: BranchRead, commits: Sequence[Evidence], now: datetime
) -> list[Evidence]:
    """Dates each new commit no earlier than the last look that lacked it, and notes it."""
    if not commits:
        return []
    rows = await conn.fetch(_KNOWN, read.key, [commit.source_id for commit in commits])
    known = {sha: landed_at for sha, landed_at, _ in rows}
    if seen := await conn.fetchrow(_SEEN, read.key):
        start, end = seen
        late = [it for it in commits if it.source_id not in known and start <= it.event_time < end]
        # Rewriting history gives old work new hashes, and does not make it late.
        texts = [it.text for it in late] if read.is_whole else []
        rewritten = (
            {row[0] for row in await conn.fetch(_REWRITTEN, read.key, texts)} if texts else set()
        )
        known |= {it.source_id: end for it in late if it.text not in rewritten}
    dated = [it.moved(known.get(it.source_id, it.event_time)) for it in commits]
    await note(conn, read.key, dated)
    if returned := [sha for sha, _, is_removed in rows if is_removed]:
        projects = {commit.project_id for commit in commits}
        await hold_projects(conn, projects)
        await announce_rows(conn, now, await conn.fetch(_RESTORE, list(projects), returned))
    return dated


async def note(conn: Connection, key: str, commits: Sequence[Evidence]) -> None:
    if rows := [(it.project_id, it.source_id, it.event_time) for it in commits]:
        await conn.execute(_NOTE, key, *zip(*rows, strict=True))


async def finish(conn: Connection, read: BranchRead, listed: Collection[str], now: datetime) -> int:
    """Withdraws the commits that the branch no longer has. Returns how many they were."""
    await conn.execute(_SAVE, read.key, read.seen.start, read.seen.end)
    if not read.is_whole:
        return 0
    await hold_projects(conn, [row[0] for row in await conn.fetch(_PROJECTS, read.key)])
    rows = await conn.fetch(_REMOVE, read.key, list(listed), read.seen.start, read.seen.end, now)
    await announce_rows(conn, now, rows)
    return len({row["source_id"] for row in rows})
