"""The names that sources call people by, and which person each belongs to."""

from typing import Annotated

from pydantic import Field

from panout.access import Actor, Permission
from panout.db import Database, lock, transaction
from panout.errors import Conflict, InvalidInput
from panout.evidence import SourceType
from panout.fields import Id, Model
from panout.i18n import msg
from panout.process.runtime import Runtime
from panout.queries import audit_log, lookups
from panout_evidence.config import Config
from panout_evidence.store import announce_rows, hold_projects

MAX_LISTED = 2_000

_SEEN = f"""
    WITH seen AS (
        SELECT author, profile_id, source_type, count(*) FROM readable_evidence
        WHERE (author IS NOT NULL OR profile_id IS NOT NULL) AND in_scope(project_id, $1)
        GROUP BY 1, 2, 3)
    SELECT min(coalesce(author, s.profile_id)) AS name, s.profile_id, sum(count) AS records,
           array_agg(DISTINCT source_type) AS source_types,
           coalesce(bool_or(a.profile_id = s.profile_id), false) AS is_merged
    FROM seen s LEFT JOIN person_aliases a ON a.alias = lower(s.author)
    GROUP BY lower(coalesce(author, s.profile_id)), s.profile_id
    ORDER BY records DESC, name LIMIT {MAX_LISTED}
"""
_OWNERS = "SELECT profile_id FROM person_aliases WHERE alias IN (SELECT lower(unnest($1::text[])))"
_FORGET = "DELETE FROM person_aliases WHERE alias IN (SELECT lower(unnest($1::text[])))"
_GIVE = "INSERT INTO person_aliases SELECT DISTINCT lower(unnest($1::text[])), $2::text"
_MOVE = """
    UPDATE evidence SET profile_id = $3
    WHERE lower(author) IN (SELECT lower(unnest($1::text[])))
      AND (profile_id IS NULL OR profile_id = $2) AND profile_id IS DISTINCT FROM $3
    RETURNING project_id, event_time
"""
_CALLED = """
    SELECT profile_id FROM evidence
    WHERE (lower(author) = lower($1) OR profile_id = $1) AND profile_id IS NOT NULL
      AND in_scope(project_id, $2)
    UNION SELECT profile_id FROM person_aliases WHERE alias = lower($1)
"""


class SeenName(Model):
    name: str
    """An email address, a user id or a display name."""
    profile_id: str | None
    records: int
    source_types: list[SourceType]
    is_merged: bool
    """A merge gave it to its person, so another can take it away."""


class Merge(Model):
    names: Annotated[list[Id], Field(min_length=1, max_length=MAX_LISTED)]
    profile_id: Id | None
    """Null makes the names nobody's again."""
    supersedes: Id | None = None
    """The person whom an earlier merge gave them to."""


class Merged(Model):
    records: int


async def seen_names(db: Database, actor: Actor) -> list[SeenName]:
    """Those with most records first."""
    return [SeenName(**row) for row in await db.fetch(_SEEN, actor.projects)]


async def merge_names(rt: Runtime, actor: Actor, request: Merge) -> Merged:
    """Stored records move to the person, and so will later ones. Verdicts follow."""
    actor.require_everywhere(Permission.OPERATE)
    names, person = request.names, request.profile_id
    async with transaction(rt.pool) as conn:
        await lock(conn, "people")
        await hold_projects(conn, await lookups.projects(conn))
        owners = {row[0] for row in await conn.fetch(_OWNERS, names)}
        if others := owners - {person, request.supersedes}:
            cause = msg("Someone has meanwhile given one of these names to {who}.", who=min(others))
            raise Conflict(cause)
        await conn.execute(_FORGET, names)
        if person:
            await conn.execute(_GIVE, names, person)
        earlier = request.supersedes if request.supersedes in owners else None
        moved = await conn.fetch(_MOVE, names, earlier, person)
        await hold_projects(conn, {row["project_id"] for row in moved})
        await announce_rows(conn, rt.now(), moved)
        # The log can never be erased, so it holds none of the names.
        if person:
            reason = msg("gave {count} name(s) to {who}", count=len(names), who=person)
        else:
            reason = msg("took {count} name(s) from {who}", count=len(names), who=earlier or "—")
        await audit_log.record(
            conn, "people", actor, rt.now(), reason, details={"records": len(moved)}
        )
    return Merged(records=len(moved))


async def person_called(
    db: Database, actor: Actor, config: Config, name: str
) -> tuple[str, list[str]]:
    """The person whom any of their names stands for, and all those names."""
    known, wanted = (await lookups.names(db)).people, name.casefold()
    found = {row[0] for row in await db.fetch(_CALLED, name, actor.projects)}
    found |= {id_ for id_, shown in known.items() if wanted in (id_.casefold(), shown.casefold())}
    found |= {id_ for (_, alias), id_ in config.identities.items() if alias == wanted}
    if len(found) > 1 and name not in found:
        cause = msg("{name} stands for {people}; give the id", name=name, people=sorted(found))
        raise InvalidInput(cause, field="profile_id")
    person = found.pop() if len(found) == 1 else name
    merged = await db.fetch("SELECT alias FROM person_aliases WHERE profile_id = $1", person)
    listed = [alias for (_, alias), id_ in config.identities.items() if id_ == person]
    return person, [name, person, known.get(person, person), *listed, *(row[0] for row in merged)]
