"""Sources, their records, and erasure."""

from fastapi import APIRouter, Response

from panout.access import Permission
from panout.fields import Id
from panout_console import queries
from panout_console.exhibits import Exhibit
from panout_console.visits import Visiting, redirect
from panout_evidence import erasure, retirement, search

router = APIRouter()


@router.get("/sources")
async def sources(visit: Visiting, project_id: Id | None = None, q: Id | None = None) -> Response:
    db, actor = visit.rt.pool, visit.actor
    states = await search.source_states(db, actor)
    covered = {each.project_id for state in states for each in state.coverage}
    records = await search.search(db, actor, project_id, q or "") if project_id else []
    return await visit.page(
        "sources",
        states=states,
        found=[Exhibit(record) for record in records],
        projects=sorted({*covered, *await queries.projects(db, actor)}),
    )


@router.post("/sources/erasure")
async def erase(visit: Visiting) -> Response:
    visit.actor.require(Permission.ADMINISTER)
    await erasure.erase(visit.rt, visit.actor, visit.parsed(erasure.Erase))
    return redirect("/sources", saved=1)


@router.post("/sources/retirement")
async def forget(visit: Visiting) -> Response:
    visit.actor.require(Permission.ADMINISTER)
    await retirement.forget(visit.rt, visit.actor, visit.parsed(retirement.ForgetSource))
    return redirect("/sources", saved=1)
