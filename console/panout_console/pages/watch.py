"""The watchdog's pages: alerts, the gate and the learning memory."""

from collections import defaultdict
from datetime import timedelta

from fastapi import APIRouter, Response

import panout_watchdog
from panout.access import Permission
from panout.fields import Id
from panout.web.params import PathNumber
from panout_console.page_requests import SignedIn, redirect
from panout_evidence import source_states
from panout_watchdog import ABOUT_PREDICTORS, WEEK, alert_headline, gate_period, recovered

router = APIRouter()


@router.get("/alerts")
async def list_alerts(
    page_request: SignedIn, resolved: bool = False, project_id: Id | None = None
) -> Response:
    rt, actor, language = page_request.rt, page_request.actor, page_request.words.language
    found = await panout_watchdog.list_alerts(
        rt, actor, active=not resolved, limit=200, language=language
    )
    sees_all = actor.projects is None
    return await page_request.page(
        "alerts",
        alerts=[
            (
                a,
                recovered(a, language)
                if a.resolved_at and a.details.is_recovery
                else alert_headline(a.metric, a.value, a.threshold, language),
                panout_watchdog.page_of_alerts(a.metric, a.about, a.details),
            )
            for a in found
            if project_id in (None, a.project_id)
        ],
        troubled=await panout_watchdog.list_deliveries(rt.pool, actor, troubled=True)
        if sees_all
        else None,
        resolved=resolved,
        runs={it.source: it.last_run for it in await source_states(rt.pool, rt.settings, actor)},
    )


@router.post("/alerts/{alert_id}/acknowledgement")
async def acknowledge(page_request: SignedIn, alert_id: PathNumber) -> Response:
    await panout_watchdog.acknowledge_alert(page_request.rt, page_request.actor, alert_id)
    return redirect("/alerts", saved=1)


@router.post("/alerts/{alert_id}/silence")
async def silence(page_request: SignedIn, alert_id: PathNumber) -> Response:
    page_request.actor.require(Permission.REVIEW)
    await panout_watchdog.silence_alert(
        page_request.rt, page_request.actor, alert_id, page_request.parsed(panout_watchdog.Silence)
    )
    return redirect("/alerts", saved=1)


@router.get("/gate")
async def gate(page_request: SignedIn) -> Response:
    rt, actor = page_request.rt, page_request.actor
    start, end = gate_period(rt.now(), rt.policy)
    counted = defaultdict(
        panout_watchdog.GateCounts, await panout_watchdog.counted_at_gate(rt, actor, start, end)
    )
    found = await panout_watchdog.list_alerts(
        rt, actor, limit=1000, language=page_request.words.language
    )
    about = [each for each in found if each.metric in ABOUT_PREDICTORS]
    return await page_request.page(
        "gate",
        gates=sorted(
            await panout_watchdog.list_gates(rt, actor), key=lambda it: -counted[it.predictor].total
        ),
        counted=counted,
        start=start,
        end=end,
        week=WEEK,
        day=timedelta(days=1),
        alerts=[
            (it, alert_headline(it.metric, it.value, it.threshold, page_request.words.language))
            for it in about
        ],
    )


@router.post("/gate")
async def decide_gate(page_request: SignedIn) -> Response:
    page_request.actor.require(Permission.ADMINISTER)
    await panout_watchdog.decide_gate(
        page_request.rt, page_request.actor, page_request.parsed(panout_watchdog.GateDecision)
    )
    return redirect("/gate", saved=1)
