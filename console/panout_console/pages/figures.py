"""The overview, the comparison of predictors, and the judge's errors."""

import asyncio
from datetime import datetime, time, timedelta
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response

from panout.fields import Id
from panout.selection import Group, Selection
from panout.web.filters import Selected
from panout_console import queries, report, trends
from panout_console.pages import start
from panout_console.pages.ledger import PageNumber
from panout_console.routes import as_page
from panout_console.visits import Visit, Visiting
from panout_ledger import results
from panout_review import queue, second_audits
from panout_review.decisions import ErrorType
from panout_scorer import choice
from panout_watchdog import alerts, reporting, tallies
from panout_watchdog.figures import DELTA_CASES
from panout_watchdog.tallies import Dimension

router = APIRouter()

Days = Annotated[int | None, Query(ge=0, le=3650)]
"""How far back deadlines count; 0 for all time."""
_DEFAULT_DAYS = 90
_TREND_WEEKS = 26
_BREAKDOWN_ROWS = 15


def _period(
    visit: Visit, days: int, **filters: str | None
) -> tuple[Selection, dict[str, str | None]]:
    """A selection, and the ledger's query that opens the same predictions."""
    if not days:
        return Selection.model_validate(filters), filters
    first = visit.rt.now().astimezone(visit.words.zone).date() - timedelta(days=days)
    since = datetime.combine(first, time.min, visit.words.zone)
    return Selection.model_validate({**filters, "since": since}), {
        **filters,
        "since": first.isoformat(),
    }


async def _or_default(visit: Visit, days: int | None, project_id: str | None) -> int:
    """A first import is often all history, which the usual period would hide."""
    if days is not None:
        return days
    recent, _ = _period(visit, _DEFAULT_DAYS, project_id=project_id, group=Group.DUE)
    has_some = await queries.standings(visit.rt, visit.actor, recent, "deadline", 1)
    return _DEFAULT_DAYS if has_some else 0


@router.get("/")
async def overview(
    visit: Visiting,
    project_id: Id | None = None,
    days: Days = None,
    by: Literal["project", "signal_type", "predictor", "claim_kind", "horizon", "tag"] = "project",
    page: PageNumber = 1,
    order: tallies.Order = "size",
) -> Response:
    rt, actor = visit.rt, visit.actor
    has_verdicts = bool(await queries.first_verdict(rt, actor))
    if not has_verdicts and not await queries.standings(rt, actor, Selection(), "oldest", 1):
        return await visit.page("start", progress=await start.progress(visit))
    days = await _or_default(visit, days, project_id)
    selection, scope = _period(visit, days, project_id=project_id)
    stale = Selection(project_id=project_id, group=Group.STALE)
    first = (page - 1) * _BREAKDOWN_ROWS
    reader = (await choice.current(rt.pool, rt.policy)).default.name
    oldest = await queries.standings(rt, actor, stale, "deadline", 5)
    figures, parts, weeks, checks, stale_count, active = await asyncio.gather(
        tallies.overall(rt, actor, selection),
        # One more than is shown tells whether there is a next page.
        tallies.ranked(rt, actor, selection, Dimension(by), order, _BREAKDOWN_ROWS + 1, first),
        trends.weeks(rt, actor, selection, _TREND_WEEKS),
        queries.checks_of(rt, actor, selection, reader),
        results.count(rt, actor, stale),
        alerts.listed(rt, actor, active=True),
    )
    return await visit.page(
        "overview",
        reader=reader,
        checks=checks,
        figures=figures,
        weeks=weeks,
        parts=list(parts.items())[:_BREAKDOWN_ROWS],
        page=page,
        has_more=len(parts) > _BREAKDOWN_ROWS,
        stale=oldest,
        stale_count=stale_count,
        alerts=[each for each in active if project_id in (None, each.project_id)],
        queued=await queue.counts(rt.pool, actor, project_id) if project_id else None,
        has_verdicts=has_verdicts,
        latest=2 * DELTA_CASES,
        order=order,
        projects=await visit.projects(),
        scope=scope,
        days=days,
        by=by,
    )


@router.get("/report")
async def one_page(visit: Visiting, selection: Selected) -> Response:
    found = await reporting.report(visit.rt, visit.actor, selection, visit.words.language)
    return as_page(report.page(found, visit.words.zone))


@router.get("/predictors")
async def predictors(
    visit: Visiting,
    project_id: Id | None = None,
    predictor: Id | None = None,
    days: Days = None,
    view: Literal["versions", "calibration"] = "versions",
) -> Response:
    rt, actor = visit.rt, visit.actor
    days = await _or_default(visit, days, project_id)
    selection, scope = _period(visit, days, project_id=project_id, predictor=predictor)
    detail = trends.versions if view == "versions" else tallies.calibration
    figures, rows, projects = await asyncio.gather(
        tallies.overall(rt, actor, selection),
        detail(rt, actor, selection),
        visit.projects(),
    )
    return await visit.page(
        "predictors",
        figures=figures,
        view=view,
        rows=rows,
        projects=projects,
        scope=scope,
        days=days,
    )


@router.get("/errors")
async def errors(visit: Visiting, project_id: Id | None = None, days: Days = None) -> Response:
    rt, actor = visit.rt, visit.actor
    days = await _or_default(visit, days, project_id)
    selection, scope = _period(visit, days, project_id=project_id)
    corrected = selection.model_copy(update={"group": Group.CORRECTED})
    counts = await queries.error_types(rt, actor, corrected)
    return await visit.page(
        "errors",
        counts={kind: counts.get(kind, 0) for kind in ErrorType},
        rows=await queries.corrections(rt, actor, corrected),
        untyped=counts.get(None, 0),
        agreement=await second_audits.agreement(rt, actor, selection),
        projects=await visit.projects(),
        scope=scope,
        days=days,
    )
