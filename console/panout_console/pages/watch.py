"""The watchdog's pages: alerts, the gate and the learning memory."""

from collections import defaultdict
from datetime import timedelta

from fastapi import APIRouter, Response

from panout.access import Permission
from panout.fields import Id
from panout.web.params import PathNumber
from panout_console.visits import Visiting, redirect
from panout_evidence.states import source_states
from panout_watchdog import alerts, deliveries, gates, recent
from panout_watchdog.gate import WEEK, period
from panout_watchdog.notices import recovered
from panout_watchdog.rules import ABOUT_PREDICTORS
from panout_watchdog.wording import headline

router = APIRouter()


@router.get("/alerts")
async def list_alerts(
    visit: Visiting, resolved: bool = False, project_id: Id | None = None
) -> Response:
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
            if project_id in (None, a.project_id)
        ],
        troubled=await deliveries.listed(rt.pool, actor, troubled=True) if sees_all else None,
        resolved=resolved,
        runs={it.source: it.last_run for it in await source_states(rt.pool, rt.settings, actor)},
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
    rt, actor = visit.rt, visit.actor
    start, end = period(rt.now(), rt.policy)
    counted = defaultdict(recent.Counted, await recent.counted_at_gate(rt, actor, start, end))
    found = await alerts.listed(rt, actor, limit=1000, language=visit.words.language)
    about = [each for each in found if each.metric in ABOUT_PREDICTORS]
    return await visit.page(
        "gate",
        gates=sorted(await gates.listed(rt, actor), key=lambda it: -counted[it.predictor].total),
        counted=counted,
        start=start,
        end=end,
        week=WEEK,
        day=timedelta(days=1),
        alerts=[
            (it, headline(it.metric, it.value, it.threshold, visit.words.language)) for it in about
        ],
    )


@router.post("/gate")
async def decide_gate(visit: Visiting) -> Response:
    visit.actor.require(Permission.ADMINISTER)
    await gates.decide(visit.rt, visit.actor, visit.parsed(gates.GateDecision))
    return redirect("/gate", saved=1)
