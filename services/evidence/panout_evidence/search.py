"""Reads evidence and the state of its sources, for people."""

from collections import defaultdict
from collections.abc import Sequence

from panout.access import Actor
from panout.db import Database
from panout.evidence import SourceType
from panout.fields import Model, Moment

_SEARCH = """
    SELECT * FROM readable_evidence e
    WHERE project_id = $1 AND ($3::timestamptz IS NULL OR event_time >= $3)
      AND ($4::timestamptz IS NULL OR event_time < $4)
      AND NOT EXISTS (
          SELECT FROM unnest($2::text[]) word
          WHERE strpos(lower(e.text), lower(word)) = 0 AND NOT starts_with(lower(e.source_id), lower(word)))
      AND NOT (source_type = 'github_commit' AND EXISTS (
          SELECT FROM readable_evidence v
          WHERE (v.project_id, v.source_id, v.source_type) = (e.project_id, e.source_id, e.source_type)
            AND (v.precedence, v.evidence_id) > (e.precedence, e.evidence_id) AND NOT EXISTS (
                SELECT FROM unnest($2::text[]) word
                WHERE strpos(lower(v.text), lower(word)) = 0 AND NOT starts_with(lower(v.source_id), lower(word)))))
    ORDER BY event_time DESC, evidence_id LIMIT $5 OFFSET $6
"""
_BY_ID = "SELECT * FROM evidence WHERE evidence_id = ANY($1)"
_AROUND = """
    SELECT r.evidence_id AS around, n.* FROM evidence r, LATERAL (
        (SELECT * FROM readable_evidence e WHERE {alike} AND e.event_time <= r.event_time
           AND e.event_time > r.event_time - interval '1 day'
           AND (e.event_time, e.evidence_id) < (r.event_time, r.evidence_id)
         ORDER BY e.event_time DESC, e.evidence_id DESC LIMIT $2)
        UNION ALL
        (SELECT * FROM readable_evidence e WHERE {alike} AND e.event_time >= r.event_time
           AND e.event_time < r.event_time + interval '1 day'
           AND (e.event_time, e.evidence_id) > (r.event_time, r.evidence_id)
         ORDER BY e.event_time, e.evidence_id LIMIT $2)) n
    WHERE r.evidence_id = ANY($1) AND r.signal_type = 'message' ORDER BY n.event_time, n.evidence_id
""".format(alike="e.project_id = r.project_id AND e.signal_type = 'message'")
MOST_COUNTED = 1_000
_NEIGHBOURS = 3


class StoredRecord(Model):
    evidence_id: str
    source_type: SourceType
    source_id: str
    project_id: str
    event_time: Moment
    text: str | None
    """Null once erased."""
    signal_type: str | None
    profile_id: str | None
    author: str | None
    status: str | None
    url: str | None
    changes: str
    earliest: Moment | None


async def search_records(
    db: Database,
    actor: Actor,
    project_id: str,
    words: str = "",
    *,
    since: Moment | None = None,
    until: Moment | None = None,
    limit: int = 20,
    offset: int = 0,
) -> list[StoredRecord]:
    """The latest records that hold every word, or whose source id starts with it.

    Of a commit's versions, only the fullest that does.
    """
    actor.require_project(project_id)
    rows = await db.fetch(_SEARCH, project_id, words.split()[:10], since, until, limit, offset)
    return [StoredRecord(**row) for row in rows]


async def count_records(db: Database, actor: Actor, project_id: str, words: str) -> int:
    """How many `search_records` would find, up to `MOST_COUNTED`."""
    actor.require_project(project_id)
    query = f"SELECT count(*) FROM ({_SEARCH}) found"
    return int(
        await db.fetchval(query, project_id, words.split()[:10], None, None, MOST_COUNTED, 0)
    )


async def records_by_id(db: Database, actor: Actor, ids: Sequence[str]) -> dict[str, StoredRecord]:
    rows = await db.fetch(_BY_ID, ids)
    return {
        row["evidence_id"]: StoredRecord(**row) for row in rows if actor.sees(row["project_id"])
    }


async def messages_around(db: Database, ids: Sequence[str]) -> dict[str, list[StoredRecord]]:
    """For each of these that is a chat message, the few before and after it, in order."""
    found = defaultdict(list)
    for row in await db.fetch(_AROUND, ids, _NEIGHBOURS):
        found[row["around"]].append(StoredRecord(**row))
    return found
