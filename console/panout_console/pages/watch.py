"""The watchdog's pages: alerts, the gate and the learning memory."""

from fastapi import APIRouter, Response

from panout.access import Permission
from panout.fields import Id
from panout.web.params import PathNumber
from panout_console import queries
from panout_console.visits import Visiting, redirect
from panout_watchdog import alerts, deliveries, gates, memory, prompt
from panout_watchdog.notices import recovered
from panout_watchdog.wording import headline

router = APIRouter()


@router.get("/alerts")
async def list_alerts(visit: Visiting, resolved: bool = False) -> Response:
    rt, actor, language = visit.rt, visit.actor, visit.words.language
    found = await alerts.listed(rt, actor, active=not resolved, limit=200, language=language)
    sees_all = actor.projects is None
    return await visit.page(
        "alerts",
        alerts=[
            (
                a,
                recovered(a, language)
                if a.resolved_at and a.details.is_recovery
                else headline(a.metric, a.value, a.threshold, language),
                alerts.page_of(a.metric, a.about, a.details),
            )
            for a in found
        ],
        troubled=await deliveries.listed(rt.pool, actor, troubled=True) if sees_all else None,
        resolved=resolved,
    )


@router.post("/alerts/{alert_id}/acknowledgement")
async def acknowledge(visit: Visiting, alert_id: PathNumber) -> Response:
    await alerts.acknowledge(visit.rt, visit.actor, alert_id)
    return redirect("/alerts", saved=1)


@router.post("/alerts/{alert_id}/silence")
async def silence(visit: Visiting, alert_id: PathNumber) -> Response:
    visit.actor.require(Permission.REVIEW)
    await alerts.silence(visit.rt, visit.actor, alert_id, visit.parsed(alerts.Silence))
    return redirect("/alerts", saved=1)


@router.get("/gate")
async def gate(visit: Visiting) -> Response:
    return await visit.page("gate", gates=await gates.listed(visit.rt, visit.actor))


@router.post("/gate")
async def decide_gate(visit: Visiting) -> Response:
    visit.actor.require(Permission.ADMINISTER)
    await gates.decide(visit.rt, visit.actor, visit.parsed(gates.GateDecision))
    return redirect("/gate", saved=1)


@router.get("/memory")
async def recall(visit: Visiting, project_id: Id | None = None) -> Response:
    rt, actor, language = visit.rt, visit.actor, visit.words.language
    projects = await queries.projects(rt.pool, actor)
    recalled = await memory.recall(rt, actor, project_id, language)
    markdown = prompt.markdown(recalled, language)
    return await visit.page("memory", memory=recalled, markdown=markdown, projects=projects)


@router.post("/memory")
async def edit_memory(visit: Visiting) -> Response:
    visit.actor.require(Permission.REVIEW)
    notes: dict[str, object] = {name: visit.text(name) for name in memory.Notes.model_fields}
    notes["assumptions_overturned"] = [
        line for line in visit.text("assumptions_overturned").splitlines() if line.strip()
    ]
    request = visit.parsed(memory.EditNotes, **notes)
    await memory.edit(visit.rt, visit.actor, request)
    return redirect("/memory", project_id=request.project_id, saved=1)
