"""Reads evidence and the state of its sources, for people."""

from collections.abc import Sequence

from panout import lookups
from panout.access import Actor, Permission
from panout.coverage import Coverage
from panout.db import Database
from panout.evidence import SourceType
from panout.fields import Model, Moment
from panout.report import RowProblem

_SEARCH = """
    SELECT * FROM readable_evidence e
    WHERE project_id = $1 AND ($3::timestamptz IS NULL OR event_time >= $3)
      AND ($4::timestamptz IS NULL OR event_time < $4)
      AND NOT EXISTS (
          SELECT FROM unnest($2::text[]) word
          WHERE strpos(lower(e.text), lower(word)) = 0 AND NOT starts_with(e.source_id, word))
      AND NOT (source_type = 'github_commit' AND EXISTS (
          SELECT FROM readable_evidence v
          WHERE (v.project_id, v.source_id, v.source_type) = (e.project_id, e.source_id, e.source_type)
            AND (v.precedence, v.evidence_id) > (e.precedence, e.evidence_id) AND NOT EXISTS (
                SELECT FROM unnest($2::text[]) word
                WHERE strpos(lower(v.text), lower(word)) = 0 AND NOT starts_with(v.source_id, word))))
    ORDER BY event_time DESC LIMIT $5
"""
_BY_ID = "SELECT * FROM evidence WHERE evidence_id = ANY($1)"
_LAST_RUNS = """
    SELECT DISTINCT ON (source) * FROM sync_history
    WHERE in_scope(project_ids[1], $1) AND project_ids <@ coalesce($1, project_ids)
    ORDER BY source, id DESC
"""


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
    status: str | None
    url: str | None
    changes: str
    earliest: Moment | None


class SyncRun(Model):
    finished_at: Moment
    accepted_rows: int
    duplicate_rows: int
    rejected_rows: int
    failure: str | None
    errors: list[RowProblem]
    warnings: list[RowProblem]
    is_pushed: bool

    @property
    def fault(self) -> str | None:
        if self.failure or not self.errors:
            return self.failure
        return f"{self.rejected_rows} rejected, such as {self.errors[0].described}"


class SourceState(Model):
    source: str
    coverage: list[Coverage]
    last_run: SyncRun | None


class LineGroup(Model):
    group_id: str
    heard_at: Moment


async def line_groups(db: Database, actor: Actor) -> list[LineGroup]:
    actor.require_everywhere(Permission.OPERATE)
    rows = await db.fetch("SELECT * FROM line_groups ORDER BY heard_at DESC LIMIT 100")
    return [LineGroup(**row) for row in rows]


async def search(
    db: Database,
    actor: Actor,
    project_id: str,
    words: str = "",
    *,
    since: Moment | None = None,
    until: Moment | None = None,
    limit: int = 20,
) -> list[StoredRecord]:
    """The latest records that hold every word, or whose source id starts with it.

    Of a commit's versions, only the fullest that does.
    """
    actor.require_project(project_id)
    rows = await db.fetch(_SEARCH, project_id, words.split()[:10], since, until, limit)
    return [StoredRecord(**row) for row in rows]


async def records_by_id(db: Database, actor: Actor, ids: Sequence[str]) -> dict[str, StoredRecord]:
    rows = await db.fetch(_BY_ID, ids)
    return {
        row["evidence_id"]: StoredRecord(**row) for row in rows if actor.sees(row["project_id"])
    }


async def source_states(db: Database, actor: Actor) -> list[SourceState]:
    runs = {row["source"]: SyncRun(**row) for row in await db.fetch(_LAST_RUNS, actor.projects)}
    covered: dict[str, list[Coverage]] = {source: [] for source in runs}
    for each in await lookups.coverage(db, actor.projects):
        if not each.is_retired:
            covered.setdefault(each.source, []).append(each)
    return [
        SourceState(source=source, coverage=coverage, last_run=runs.get(source))
        for source, coverage in sorted(covered.items())
    ]
