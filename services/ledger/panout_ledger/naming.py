"""Gives projects and people names."""

from panout.access import Actor, Permission
from panout.db import Database
from panout.fields import Model
from panout.names import Names
from panout.process.runtime import Runtime
from panout.queries import lookups

_NAME = """
    INSERT INTO names VALUES ($1, $2, $3) ON CONFLICT (kind, id) DO UPDATE SET name = excluded.name
"""
_IN_USE = """
    SELECT DISTINCT project_id, owner_profile_id FROM recorded_predictions WHERE in_scope(project_id, $1)
"""
_PRESENT = """
    SELECT owner_profile_id FROM recorded_predictions
    WHERE owner_profile_id = ANY($1) AND in_scope(project_id, $2)
    UNION SELECT profile_id FROM readable_evidence WHERE profile_id = ANY($1) AND in_scope(project_id, $2)
"""


class LedgerSettings(Model):
    time_zone: str
    projects: list[str]
    owners: list[str]
    """The ids that predictions use."""


async def give_names(rt: Runtime, actor: Actor, names: Names) -> Names:
    """Adds to the names, or changes them. Those not mentioned stay."""
    actor.require_everywhere(Permission.IMPORT)
    rows = [("project", *pair) for pair in names.projects.items()]
    rows += [("person", *pair) for pair in names.people.items()]
    await rt.pool.executemany(_NAME, sorted(rows))
    return await lookups.names(rt.pool)


async def names_for(db: Database, actor: Actor) -> Names:
    """A token for some projects sees the names of those, and of the people in them."""
    names = await lookups.names(db)
    if actor.projects is None:
        return names
    present = {row[0] for row in await db.fetch(_PRESENT, list(names.people), actor.projects)}
    return Names.model_construct(
        projects={id_: name for id_, name in names.projects.items() if actor.sees(id_)},
        people={id_: name for id_, name in names.people.items() if id_ in present},
    )


async def settings_for(rt: Runtime, actor: Actor) -> LedgerSettings:
    pairs = await rt.pool.fetch(_IN_USE, actor.projects)
    return LedgerSettings(
        time_zone=rt.policy.scoring.time_zone.key,
        projects=sorted({project for project, _ in pairs if project}),
        owners=sorted({owner for _, owner in pairs if owner}),
    )
