"""The way from an empty system to its first verdict."""

from dataclasses import dataclass

from fastapi import APIRouter, Response

from panout import lookups
from panout.access import Permission
from panout.db import Row
from panout.errors import Conflict
from panout.fields import Id, Model
from panout.i18n import msg
from panout.names import Names
from panout.selection import Group, Selection
from panout_console import queries
from panout_console.visits import Visit, Visiting, redirect
from panout_ledger import naming, results

router = APIRouter(prefix="/start")


class _Project(Model):
    name: Id
    project_id: Id | None = None


@dataclass(frozen=True)
class Progress:
    projects: list[str]
    has_evidence: bool
    predictions: int
    due: int
    unobserved: int
    first_verdict: Row | None


async def progress(visit: Visit) -> Progress:
    rt, actor = visit.rt, visit.actor
    return Progress(
        projects=await visit.projects(),
        has_evidence=any(
            each.intervals for each in await lookups.coverage(rt.pool, actor.projects)
        ),
        predictions=await results.count(rt, actor, Selection()),
        due=await results.count(rt, actor, Selection(group=Group.DUE)),
        unobserved=await results.count(rt, actor, Selection(group=Group.UNOBSERVED)),
        first_verdict=await queries.first_verdict(rt, actor),
    )


@router.get("")
async def start(visit: Visiting) -> Response:
    return await visit.page("start", progress=await progress(visit))


@router.post("")
async def name_project(visit: Visiting) -> Response:
    visit.actor.require_everywhere(Permission.IMPORT)
    project = visit.parsed(_Project)
    project_id = project.project_id or project.name
    for id_, name in (await lookups.names(visit.rt.pool)).projects.items():
        if (id_ == project_id) != (name.casefold() == project.name.casefold()):
            raise Conflict(
                msg("The project {id} is already named {name}.", id=id_, name=name), field="name"
            )
    await naming.give_names(visit.rt, visit.actor, Names(projects={project_id: project.name}))
    return redirect("/start", saved=1)
