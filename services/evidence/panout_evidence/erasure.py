"""Erases evidence text: the one exception to append-only history."""

import asyncio
import shutil
from collections.abc import Sequence
from datetime import datetime
from typing import Self

from pydantic import model_validator

from panout.access import Actor, Permission
from panout.db import Connection, transaction
from panout.errors import NotFound
from panout.fields import Id, Model, Reason
from panout.i18n import msg
from panout.process.runtime import Runtime
from panout.queries import audit_log
from panout_evidence.connections import current_config
from panout_evidence.people import person_called
from panout_evidence.scrubbing import scrub
from panout_evidence.sources.base import Source
from panout_evidence.sources.git import GitSource
from panout_evidence.store import SourceRow, announce_rows, hold_projects

_CHOSEN = """
    SELECT DISTINCT project_id, source_type, source_id FROM evidence
    WHERE (evidence_id = $1 OR profile_id = $2
           OR profile_id IS NULL AND lower(author) IN (SELECT lower(unnest($3::text[]))))
      AND in_scope(project_id, $4)
"""
_ERASE = """
    WITH chosen AS (
        SELECT * FROM unnest($1::text[], $2::text[], $3::text[])
            c (project_id, source_type, source_id)
    ), barred AS (
        INSERT INTO erasures SELECT * FROM chosen ON CONFLICT DO NOTHING
    )
    UPDATE evidence e
    SET text = NULL, url = NULL, file = NULL, paths = '{}', changes = '', author = NULL,
        erased_at = coalesce(erased_at, $4), withdrawn_at = coalesce(withdrawn_at, $5)
    FROM chosen c
    WHERE (e.project_id, e.source_type, e.source_id) = (c.project_id, c.source_type, c.source_id)
      AND (e.erased_at IS NULL OR e.withdrawn_at IS NULL AND $5::timestamptz IS NOT NULL)
    RETURNING e.evidence_id, e.project_id, e.event_time
"""
_HAS_ERASED_COMMIT = """
    SELECT EXISTS (SELECT FROM erasures WHERE project_id = ANY($1) AND source_type = 'github_commit')
"""


class Erase(Model):
    """One record, with every other observation of its source row, or all that a person wrote."""

    evidence_id: Id | None = None
    profile_id: Id | None = None
    """Or any name by which the person is known, such as a git address or a LINE name."""
    reason: Reason

    @model_validator(mode="after")
    def _one_target(self) -> Self:
        if (self.evidence_id is None) == (self.profile_id is None):
            raise ValueError(msg("give either evidence_id or profile_id"))
        return self


class Erased(Model):
    erased_records: int


async def erase(rt: Runtime, actor: Actor, request: Erase) -> Erased:
    actor.require(Permission.ADMINISTER)
    config = await current_config(rt)
    # Records made before someone was listed carry only what the source called them.
    person, aliases = None, list[str]()
    if request.profile_id:
        person, aliases = await person_called(rt.pool, actor, config, request.profile_id)
    async with transaction(rt.pool) as conn:
        rows = await conn.fetch(_CHOSEN, request.evidence_id, person, aliases, actor.projects)
        if not rows:
            raise NotFound(
                msg("no evidence matches {name}", name=request.evidence_id or request.profile_id),
                field="profile_id",
            )
        chosen = [(row[0], row[1], row[2]) for row in rows]
        count = await erase_rows(conn, actor, rt.now(), request.reason, chosen)
        if actor.projects is None:
            await conn.execute("DELETE FROM person_aliases WHERE profile_id = $1", person)
    for source in config.sources.values():
        await drop_clone(rt, source)
    await scrub(rt, is_final=False)
    return Erased(erased_records=count)


async def erase_rows(
    conn: Connection,
    actor: Actor,
    now: datetime,
    reason: str,
    rows: Sequence[SourceRow],
    *,
    taken_back: bool = False,
) -> int:
    """Also bars rows that have not arrived yet, as when an unsend overtakes its message.

    Verdicts that rested on them stand, unless they were `taken_back` by their author.
    """
    await hold_projects(conn, {project_id for project_id, _, _ in rows})
    erased = await conn.fetch(_ERASE, *zip(*rows, strict=True), now, now if taken_back else None)
    if erased:
        ids = [row["evidence_id"] for row in erased]
        await audit_log.record(conn, "erasure", actor, now, reason, evidence_ids=ids)
        await conn.execute("INSERT INTO pending_scrubs DEFAULT VALUES")
        await announce_rows(conn, now, erased)
    return len(erased)


async def drop_clone(rt: Runtime, source: Source) -> bool:
    """Deletes a source's cached clone if it may hold an erased commit. True if it may."""
    if not isinstance(source, GitSource):
        return False
    if not await rt.pool.fetchval(_HAS_ERASED_COMMIT, [it.project_id for it in source.carries()]):
        return False
    clone = source.cached_clone(rt.settings.cache_dir / "repositories")
    await asyncio.to_thread(shutil.rmtree, clone, ignore_errors=True)
    return True
