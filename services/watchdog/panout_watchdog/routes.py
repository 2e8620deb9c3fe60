"""The watchdog's HTTP routes."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query

from panout.access import Permission
from panout.fields import Id
from panout.i18n import Language
from panout.result import Page
from panout.web.filters import Selected
from panout.web.params import Caller, Cursor, Limit, PathNumber, Rt, needs, page_of
from panout_watchdog import (
    alerts,
    deliveries,
    gates,
    memory,
    memory_edits,
    prompt,
    report,
    reporting,
    tallies,
)
from panout_watchdog.alert import Alert
from panout_watchdog.dashboard import Dashboard, dashboard
from panout_watchdog.figures import CalibrationBin, Figures
from panout_watchdog.gate import Gate
from panout_watchdog.skill import Skill, skill_of

router = APIRouter(tags=["watchdog"])


class FiguresOf(Figures):
    key: str | None


class SkillOf(Skill):
    key: str | None


class LearningMemory(memory.Memory):
    markdown: str


@router.get("/dashboard")
async def get_dashboard(rt: Rt, actor: Caller, selection: Selected) -> Dashboard:
    """The five figures, stale predictions and the promotion gate."""
    return await dashboard(rt, actor, selection)


@router.get("/figures")
async def get_figures(
    rt: Rt, actor: Caller, selection: Selected, by: tallies.Dimension | None = None
) -> Page[FiguresOf]:
    """Every figure, overall or for each project, predictor, signal type, day and so on."""
    found = await tallies.figures_by(rt, actor, selection, by)
    return Page(items=[FiguresOf(key=key, **dict(figures)) for key, figures in found.items()])


@router.get("/figures/calibration")
async def get_calibration(rt: Rt, actor: Caller, selection: Selected) -> Page[CalibrationBin]:
    """How often predictions came true, by the probability that they stated."""
    return Page(items=await tallies.calibration(rt, actor, selection))


@router.get("/figures/skill")
async def get_skill(
    rt: Rt, actor: Caller, selection: Selected, by: report.Breakdown | None = None
) -> Page[SkillOf]:
    """The margin over each naive forecaster, and the Brier skill, overall or for each group."""
    found = await reporting.tallies_of(rt, actor, selection)
    if by is None:
        return Page(items=[SkillOf(key=None, **dict(skill_of(found)))])
    groups = await asyncio.to_thread(report.groups_of, found, by)
    return Page(items=[SkillOf(**dict(group)) for group in groups])


@router.get("/alerts")
async def list_alerts(
    rt: Rt, actor: Caller, active: bool | None = None, cursor: Cursor = None, limit: Limit = 100
) -> Page[Alert]:
    """Alerts, newest first."""
    found = await alerts.listed(rt, actor, active=active, before=cursor, limit=limit + 1)
    return page_of(found, limit, lambda alert: alert.alert_id)


@router.get("/alerts/deliveries")
async def list_deliveries(
    rt: Rt, actor: Caller, troubled: bool = False, limit: Limit = 100
) -> Page[deliveries.Delivery]:
    """The latest messages to people and channels, with any error."""
    return Page(items=await deliveries.listed(rt.pool, actor, troubled=troubled, limit=limit))


@router.post("/alerts/{alert_id}/acknowledgement", dependencies=[needs(Permission.REVIEW)])
async def acknowledge_alert(rt: Rt, actor: Caller, alert_id: PathNumber) -> Alert:
    """Stops an alert's reminders."""
    return await alerts.acknowledge(rt, actor, alert_id)


@router.post("/alerts/{alert_id}/silence", dependencies=[needs(Permission.REVIEW)])
async def silence_alert(
    rt: Rt, actor: Caller, alert_id: PathNumber, request: alerts.Silence
) -> Alert:
    """Stops an alert's reminders and escalation for a time."""
    return await alerts.silence(rt, actor, alert_id, request)


@router.post("/gate", dependencies=[needs(Permission.ADMINISTER)])
async def decide_gate(rt: Rt, actor: Caller, request: gates.GateDecision) -> Gate:
    """An owner promotes an eligible predictor, demotes one, or lifts a pause."""
    return await gates.decide(rt, actor, request)


@router.get("/learning-memory")
async def get_memory(
    rt: Rt,
    actor: Caller,
    project_id: Id | None = None,
    language: Language = "zh-TW",
    budget: Annotated[int, Query(ge=prompt.LEAST_BUDGET, le=100_000)] = prompt.DEFAULT_BUDGET,
) -> LearningMemory:
    """What the next review should know. `markdown` holds at most `budget` characters."""
    recalled = await memory.recall(rt, actor, project_id, language)
    return LearningMemory(**dict(recalled), markdown=prompt.markdown(recalled, language, budget))


@router.patch("/learning-memory", status_code=204, dependencies=[needs(Permission.REVIEW)])
async def edit_memory(rt: Rt, actor: Caller, request: memory_edits.EditNotes) -> None:
    """Edits the fields that only people can know."""
    await memory_edits.edit_notes(rt, actor, request)


@router.put("/learning-memory/lesson", status_code=204, dependencies=[needs(Permission.REVIEW)])
async def edit_lesson(rt: Rt, actor: Caller, request: memory_edits.EditLesson) -> None:
    """Rewrites a lesson's advice, or dismisses the lesson."""
    await memory_edits.edit_lesson(rt, actor, request)
