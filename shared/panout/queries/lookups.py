"""Reads of another service's data that more than one service needs."""

from collections.abc import Iterable
from datetime import datetime
from zoneinfo import ZoneInfo

from panout.access import Actor, hashed
from panout.db import Connection, Database, Row
from panout.errors import NotFound
from panout.i18n import msg
from panout.intake import ReadOptions
from panout.limits import MAX_ROWS_PER_REQUEST
from panout.names import Names
from panout.process.runtime import Runtime
from panout.queries.selection import Selection, not_under_audit
from panout.rules.coverage import Coverage
from panout.rules.rubric import DEFAULT_RUBRIC, Rubric

_ACTOR = """
    SELECT token_id, name, role, projects FROM unrevoked_tokens
    WHERE hash = $1 AND (expires_at IS NULL OR expires_at > $2)
"""
# The recursion visits each owner once, however many predictions they have.
_OWNERS = """
    WITH RECURSIVE owners (id) AS (
        SELECT min(owner_profile_id) FROM recorded_predictions
        UNION ALL
        SELECT (SELECT min(owner_profile_id) FROM recorded_predictions WHERE owner_profile_id > id)
        FROM owners WHERE id IS NOT NULL
    )
    SELECT id FROM owners WHERE id IS NOT NULL
"""
_PROJECTS = """
    WITH RECURSIVE found (id) AS (
        SELECT min(project_id) FROM recorded_predictions
        UNION ALL
        SELECT (SELECT min(project_id) FROM recorded_predictions WHERE project_id > id)
        FROM found WHERE id IS NOT NULL
    )
    SELECT id FROM found WHERE id IS NOT NULL
    UNION SELECT project_id FROM source_coverage WHERE NOT is_retired
    UNION SELECT id FROM names WHERE kind = 'project' ORDER BY 1
"""
_UNANSWERED = """
    SELECT prediction_id FROM audit_sample WHERE answer IS NULL AND prediction_id = ANY($1)
    UNION SELECT prediction_id FROM second_audits_waiting
    WHERE prediction_id = ANY($1) AND $2 <> ALL (seen_by)
"""
_COVERAGE = """
    SELECT * FROM source_coverage WHERE in_scope(project_id, $1)
    ORDER BY project_id, source, source_type
"""


async def actor_of(db: Database, token: str, now: datetime) -> Actor | None:
    row = await db.fetchrow(_ACTOR, hashed(token), now)
    return Actor(**row) if row else None


async def names(db: Database) -> Names:
    rows = await db.fetch("SELECT kind, id, name FROM names ORDER BY name")
    return Names.model_construct(
        projects={row["id"]: row["name"] for row in rows if row["kind"] == "project"},
        people={row["id"]: row["name"] for row in rows if row["kind"] == "person"},
    )


async def projects(db: Database) -> list[str]:
    """Every one that has a prediction, a source or a name."""
    return [row[0] for row in await db.fetch(_PROJECTS)]


async def owners(db: Database) -> list[str]:
    return [row[0] for row in await db.fetch(_OWNERS)]


async def read_options(rt: Runtime) -> ReadOptions:
    return ReadOptions(
        zone=rt.policy.scoring.time_zone,
        names=await names(rt.pool),
        people=frozenset(await owners(rt.pool)),
        max_rows=MAX_ROWS_PER_REQUEST,
    )


async def current_zone(db: Database) -> ZoneInfo | None:
    """The one that the ledger last ran in."""
    name = await db.fetchval("SELECT name FROM time_zones WHERE is_current")
    return ZoneInfo(name) if name else None


async def former_zones(db: Database, zone: ZoneInfo) -> list[ZoneInfo]:
    """The zones that this database has run in, other than this one."""
    rows = await db.fetch("SELECT name FROM time_zones WHERE name <> $1 ORDER BY 1", zone.key)
    return [ZoneInfo(row[0]) for row in rows]


async def rubric(db: Database) -> tuple[int, Rubric]:
    """The rubric in force and its version. Version 0 is the built-in one."""
    row = await db.fetchrow("SELECT * FROM rubric_versions ORDER BY version DESC LIMIT 1")
    return (row["version"], Rubric(**row["rubric"])) if row else (0, DEFAULT_RUBRIC)


async def coverage(db: Database, project_ids: Iterable[str] | None) -> list[Coverage]:
    wanted = None if project_ids is None else list(project_ids)
    return [Coverage(**row) for row in await db.fetch(_COVERAGE, wanted)]


async def selected(
    rt: Runtime, actor: Actor, selection: Selection, query: str, **parts: object
) -> list[Row]:
    """Runs a query whose `{where}` is the selection. `parts` fill its other fields, unescaped.

    Its `{is_shown}` is false of a row whose verdict the actor may not see yet.
    """
    where, values = selection.where(actor, rt.now(), rt.policy)
    parts["is_shown"] = not_under_audit(actor) if actor.is_blinded else "true"
    return await rt.pool.fetch(query.format(where=where, **parts), *values)


async def prediction_state(db: Database, actor: Actor, prediction_id: str) -> Row:
    """A row of `prediction_states`. One that the actor may not see does not exist for them."""
    row = await db.fetchrow(
        "SELECT * FROM prediction_states WHERE prediction_id = $1", prediction_id
    )
    if row is None or not actor.sees(row["project_id"]):
        raise NotFound(msg("there is no prediction {prediction_id}", prediction_id=prediction_id))
    return row


async def blind_ids(db: Database, actor: Actor, ids: Iterable[str]) -> set[str]:
    """Those whose machine verdict this person must not see, as they may yet audit it."""
    if not actor.is_blinded:
        return set()
    return {row[0] for row in await db.fetch(_UNANSWERED, list(ids), actor.name)}


async def locked_prediction_state(conn: Connection, actor: Actor, prediction_id: str) -> Row:
    """As `prediction_state`, and nobody else can decide or change it until the transaction ends."""
    await conn.execute(
        "SELECT FROM prediction_ledger WHERE prediction_id = $1 FOR UPDATE", prediction_id
    )
    return await prediction_state(conn, actor, prediction_id)
