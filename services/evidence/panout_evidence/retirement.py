"""Retires a source that is gone, so that verdicts stop waiting for it."""

from panout.access import Actor, Permission
from panout.db import transaction
from panout.errors import Conflict, NotFound
from panout.fields import Id, Model, Reason
from panout.i18n import msg
from panout.process.runtime import Runtime
from panout.queries import audit_log
from panout_evidence.config import load_config
from panout_evidence.store import PROJECTS_OF_SOURCE, announce, hold_projects

_HAS_RUN = "SELECT EXISTS (SELECT FROM sync_history WHERE source = $1)"
_FORGET = """
    WITH cursor AS (DELETE FROM source_cursors WHERE source = $1),
         listener AS (DELETE FROM line_listeners WHERE source = $1),
         connection AS (DELETE FROM source_connections WHERE name = $1),
         request AS (DELETE FROM sync_requests WHERE source = $1),
         runs AS (UPDATE sync_runs SET is_forgotten = true WHERE source = $1)
    UPDATE coverage SET is_retired = true WHERE source = $1
"""


class ForgetSource(Model):
    source: Id
    reason: Reason


async def forget_source(rt: Runtime, actor: Actor, request: ForgetSource) -> audit_log.AuditEntry:
    """Its records and past coverage stay. It is audited, since it can turn unobserved predictions into misses."""
    actor.require(Permission.OPERATE)
    name, now = request.source, rt.now()
    if name in load_config(rt.settings.sources).sources:
        raise Conflict(
            msg(
                "{name} is still in {sources}; remove it there first",
                name=name,
                sources=rt.settings.sources,
            )
        )
    async with transaction(rt.pool) as conn:
        projects = [row[0] for row in await conn.fetch(PROJECTS_OF_SOURCE, name)]
        is_known = projects or await conn.fetchval(_HAS_RUN, name)
        if not is_known or not actor.sees_all(projects):
            raise NotFound(msg("no source is named {name}", name=name))
        await hold_projects(conn, projects)
        await conn.execute(_FORGET, name)
        await announce(conn, now, {}, dict.fromkeys(projects, "sources"), {})
        details = {"source": name, "projects": projects}
        return await audit_log.record(
            conn, "source_forgotten", actor, now, request.reason, details=details
        )
