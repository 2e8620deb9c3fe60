"""Erases evidence text: the one exception to append-only history."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Self

from pydantic import model_validator

from panout import audit
from panout.access import Actor, Permission
from panout.db import Connection, transaction
from panout.errors import NotFound
from panout.fields import Id, Model, Reason
from panout.runtime import Runtime
from panout_evidence.store import announce, hold_projects

SourceRow = tuple[str, str, str]
"""A project, a source type and a source id."""

_CHOSEN = """
    SELECT DISTINCT project_id, source_type, source_id FROM evidence
    WHERE ($1::text IS NULL OR evidence_id = $1) AND ($2::text IS NULL OR profile_id = $2)
      AND ($3::text[] IS NULL OR project_id = ANY($3))
"""
_ERASE = """
    WITH chosen AS (
        SELECT * FROM unnest($1::text[], $2::text[], $3::text[])
            c (project_id, source_type, source_id)
    ), barred AS (
        INSERT INTO erasures SELECT * FROM chosen ON CONFLICT DO NOTHING
    )
    UPDATE evidence e
    SET text = NULL, url = NULL, file = NULL, paths = '{}', changes = '', erased_at = $4
    FROM chosen c
    WHERE (e.project_id, e.source_type, e.source_id) = (c.project_id, c.source_type, c.source_id)
      AND e.erased_at IS NULL
    RETURNING e.evidence_id, e.project_id, e.event_time
"""


class Erase(Model):
    """One record, with every other observation of its source row, or all that a person wrote."""

    evidence_id: Id | None = None
    profile_id: Id | None = None
    reason: Reason

    @model_validator(mode="after")
    def _one_target(self) -> Self:
        if (self.evidence_id is None) == (self.profile_id is None):
            raise ValueError("give either evidence_id or profile_id")
        return self


class Erased(Model):
    erased_records: int


async def erase(rt: Runtime, actor: Actor, request: Erase) -> Erased:
    actor.require(Permission.ADMINISTER)
    async with transaction(rt.pool) as conn:
        rows = await conn.fetch(_CHOSEN, request.evidence_id, request.profile_id, actor.projects)
        if not rows:
            raise NotFound(f"no evidence matches {request.evidence_id or request.profile_id}")
        chosen = [(row[0], row[1], row[2]) for row in rows]
        count = await erase_rows(conn, actor, rt.now(), request.reason, chosen)
    return Erased(erased_records=count)


async def erase_rows(
    conn: Connection, actor: Actor, now: datetime, reason: str, rows: Sequence[SourceRow]
) -> int:
    """Also bars rows that have not arrived yet, as when an unsend overtakes its message."""
    await hold_projects(conn, {project_id for project_id, _, _ in rows})
    erased = await conn.fetch(_ERASE, *zip(*rows, strict=True), now)
    if erased:
        ids = [row["evidence_id"] for row in erased]
        await audit.record(conn, "erasure", actor, now, reason, evidence_ids=ids)
        touched = defaultdict(list)
        for row in erased:
            touched[row["project_id"]].append(row["event_time"])
        await announce(conn, now, touched, {}, {})
    return len(erased)
