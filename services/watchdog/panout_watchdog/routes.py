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
from panout_watchdog.alerts import alert_store
from panout_watchdog.alerts.lifecycle import Alert
from panout_watchdog.figures import figure_queries
from panout_watchdog.figures.dashboard import Dashboard, dashboard
from panout_watchdog.figures.formulas import CalibrationBin, Figures
from panout_watchdog.figures.skill import Skill, skill_of
from panout_watchdog.gate import gate_store
from panout_watchdog.gate.conditions import Gate
from panout_watchdog.memory import edits, prompt, recall
from panout_watchdog.notify import deliveries
from panout_watchdog.report import content, report_queries

router = APIRouter(tags=["watchdog"])


class FiguresOf(Figures):
    key: str | None


class SkillOf(Skill):
    key: str | None


class LearningMemory(recall.Memory):
    markdown: str


@router.get("/dashboard")
async def get_dashboard(rt: Rt, actor: Caller, selection: Selected) -> Dashboard:
    """The five figures, stale predictions and the promotion gate."""
    return await dashboard(rt, actor, selection)


@router.get("/figures")
async def get_figures(
    rt: Rt, actor: Caller, selection: Selected, by: figure_queries.Dimension | None = None
) -> Page[FiguresOf]:
    """Every figure, overall or for each project, predictor, signal type, day and so on."""
    found = await figure_queries.figures_by(rt, actor, selection, by)
    return Page(items=[FiguresOf(key=key, **dict(figures)) for key, figures in found.items()])


@router.get("/figures/calibration")
async def get_calibration(rt: Rt, actor: Caller, selection: Selected) -> Page[CalibrationBin]:
    """How often predictions came true, by the probability that they stated."""
    return Page(items=await figure_queries.calibration(rt, actor, selection))


@router.get("/figures/skill")
async def get_skill(
    rt: Rt, actor: Caller, selection: Selected, by: content.Breakdown | None = None
) -> Page[SkillOf]:
    """The margin over each naive forecaster, and the Brier skill, overall or for each group."""
    found = await report_queries.outcome_counts_of(rt, actor, selection)
    if by is None:
        return Page(items=[SkillOf(key=None, **dict(skill_of(found)))])
    groups = await asyncio.to_thread(content.groups_of, found, by)
    return Page(items=[SkillOf(**dict(group)) for group in groups])


@router.get("/alerts")
async def list_alerts(
    rt: Rt, actor: Caller, active: bool | None = None, cursor: Cursor = None, limit: Limit = 100
) -> Page[Alert]:
    """Alerts, newest first."""
    found = await alert_store.list_alerts(rt, actor, active=active, before=cursor, limit=limit + 1)
    return page_of(found, limit, lambda alert: alert.alert_id)


@router.get("/alerts/deliveries")
async def list_deliveries(
    rt: Rt, actor: Caller, troubled: bool = False, limit: Limit = 100
) -> Page[deliveries.Delivery]:
    """The latest messages to people and channels, with any error."""
    return Page(
        items=await deliveries.list_deliveries(rt.pool, actor, troubled=troubled, limit=limit)
    )


@router.post("/alerts/{alert_id}/acknowledgement", dependencies=[needs(Permission.REVIEW)])
async def acknowledge_alert(rt: Rt, actor: Caller, alert_id: PathNumber) -> Alert:
    """Stops an alert's reminders."""
    return await alert_store.acknowledge_alert(rt, actor, alert_id)


@router.post("/alerts/{alert_id}/silence", dependencies=[needs(Permission.REVIEW)])
async def silence_alert(
    rt: Rt, actor: Caller, alert_id: PathNumber, request: alert_store.Silence
) -> Alert:
    """Stops an alert's reminders and escalation for a time."""
    return await alert_store.silence_alert(rt, actor, alert_id, request)


@router.post("/gate", dependencies=[needs(Permission.ADMINISTER)])
async def decide_gate(rt: Rt, actor: Caller, request: gate_store.GateDecision) -> Gate:
    """An owner promotes an eligible predictor, demotes one, or lifts a pause."""
    return await gate_store.decide_gate(rt, actor, request)


@router.get("/learning-memory")
async def get_memory(
    rt: Rt,
    actor: Caller,
    project_id: Id | None = None,
    language: Language = "zh-TW",
    budget: Annotated[int, Query(ge=prompt.LEAST_BUDGET, le=100_000)] = prompt.DEFAULT_BUDGET,
) -> LearningMemory:
    """What the next review should know. `markdown` holds at most `budget` characters."""
    recalled = await recall.learning_memory(rt, actor, project_id, language)
    return LearningMemory(
        **dict(recalled), markdown=prompt.memory_as_markdown(recalled, language, budget)
    )


@router.patch("/learning-memory", status_code=204, dependencies=[needs(Permission.REVIEW)])
async def edit_memory(rt: Rt, actor: Caller, request: edits.EditNotes) -> None:
    """Edits the fields that only people can know."""
    await edits.edit_notes(rt, actor, request)


@router.put("/learning-memory/lesson", status_code=204, dependencies=[needs(Permission.REVIEW)])
async def edit_lesson(rt: Rt, actor: Caller, request: edits.EditLesson) -> None:
    """Rewrites a lesson's advice, or dismisses the lesson."""
    await edits.edit_lesson(rt, actor, request)
