"""The way from an empty system to its first verdict."""

from dataclasses import dataclass

from fastapi import APIRouter, Response

import panout_ledger
from panout.access import Permission
from panout.db import Row
from panout.errors import Conflict
from panout.fields import Id, Model
from panout.i18n import msg
from panout.names import Names
from panout.queries import lookups
from panout.queries.selection import Group, Selection
from panout_console.page_requests import PageRequest, SignedIn, redirect
from panout_ledger import count_results, give_names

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


async def progress(page_request: PageRequest) -> Progress:
    rt, actor = page_request.rt, page_request.actor
    return Progress(
        projects=await page_request.projects(),
        has_evidence=any(
            each.intervals for each in await lookups.coverage(rt.pool, actor.projects)
        ),
        predictions=await count_results(rt, actor, Selection()),
        due=await count_results(rt, actor, Selection(group=Group.DUE)),
        unobserved=await count_results(rt, actor, Selection(group=Group.UNOBSERVED)),
        first_verdict=await panout_ledger.first_verdict(rt, actor),
    )


@router.get("")
async def start(page_request: SignedIn) -> Response:
    return await page_request.page("start", progress=await progress(page_request))


@router.post("")
async def name_project(page_request: SignedIn) -> Response:
    page_request.actor.require_everywhere(Permission.IMPORT)
    project = page_request.parsed(_Project)
    project_id = project.project_id or project.name
    for id_, name in (await lookups.names(page_request.rt.pool)).projects.items():
        if (id_ == project_id) != (name.casefold() == project.name.casefold()):
            raise Conflict(
                msg("The project {id} is already named {name}.", id=id_, name=name), field="name"
            )
    await give_names(
        page_request.rt, page_request.actor, Names(projects={project_id: project.name})
    )
    return redirect("/start", saved=1)
