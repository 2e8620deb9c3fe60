"""The overview, the comparison of predictors, and the judge's errors."""

import asyncio
from datetime import datetime, time, timedelta
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response

from panout.fields import Id
from panout.queries.selection import Group, Selection
from panout.web.filters import Selected
from panout_console import report
from panout_console.page_requests import PageRequest, SignedIn
from panout_console.pages import start
from panout_console.pages.ledger import PageNumber
from panout_console.routes import as_page
from panout_ledger import count_results, first_verdict, prediction_rows
from panout_review import (
    ErrorType,
    audit_agreement,
    error_type_counts,
    latest_corrections,
    queue_counts,
    reader_checks,
)
from panout_scorer import current_choice
from panout_watchdog import (
    DELTA_CASES,
    Dimension,
    Order,
    calibration,
    list_alerts,
    load_report,
    overall_figures,
    ranked_figures,
    version_rates,
    weekly_rates,
)

router = APIRouter()

Days = Annotated[int | None, Query(ge=0, le=3650)]
"""How far back deadlines count; 0 for all time."""
_DEFAULT_DAYS = 90
_TREND_WEEKS = 26
_BREAKDOWN_ROWS = 15


def _period(
    page_request: PageRequest, days: int, **filters: str | None
) -> tuple[Selection, dict[str, str | None]]:
    """A selection, and the ledger's query that opens the same predictions."""
    if not days:
        return Selection.model_validate(filters), filters
    first = page_request.rt.now().astimezone(page_request.words.zone).date() - timedelta(days=days)
    since = datetime.combine(first, time.min, page_request.words.zone)
    return Selection.model_validate({**filters, "since": since}), {
        **filters,
        "since": first.isoformat(),
    }


async def _or_default(page_request: PageRequest, days: int | None, project_id: str | None) -> int:
    """A first import is often all history, which the usual period would hide."""
    if days is not None:
        return days
    recent, _ = _period(page_request, _DEFAULT_DAYS, project_id=project_id, group=Group.DUE)
    has_some = await prediction_rows(page_request.rt, page_request.actor, recent, "deadline", 1)
    return _DEFAULT_DAYS if has_some else 0


@router.get("/")
async def overview(
    page_request: SignedIn,
    project_id: Id | None = None,
    days: Days = None,
    by: Literal["project", "signal_type", "predictor", "claim_kind", "horizon", "tag"] = "project",
    page: PageNumber = 1,
    order: Order = "size",
) -> Response:
    rt, actor = page_request.rt, page_request.actor
    has_verdicts = bool(await first_verdict(rt, actor))
    if not has_verdicts and not await prediction_rows(rt, actor, Selection(), "oldest", 1):
        return await page_request.page("start", progress=await start.progress(page_request))
    days = await _or_default(page_request, days, project_id)
    selection, scope = _period(page_request, days, project_id=project_id)
    stale = Selection(project_id=project_id, group=Group.STALE)
    first = (page - 1) * _BREAKDOWN_ROWS
    reader = (await current_choice(rt.pool, rt.policy)).default.name
    oldest = await prediction_rows(rt, actor, stale, "deadline", 5)
    figures, parts, weeks, checks, stale_count, active = await asyncio.gather(
        overall_figures(rt, actor, selection),
        # One more than is shown tells whether there is a next page.
        ranked_figures(rt, actor, selection, Dimension(by), order, _BREAKDOWN_ROWS + 1, first),
        weekly_rates(rt, actor, selection, _TREND_WEEKS),
        reader_checks(rt, actor, selection, reader),
        count_results(rt, actor, stale),
        list_alerts(rt, actor, active=True),
    )
    return await page_request.page(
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
        queued=await queue_counts(rt.pool, actor, project_id) if project_id else None,
        has_verdicts=has_verdicts,
        latest=2 * DELTA_CASES,
        order=order,
        projects=await page_request.projects(),
        scope=scope,
        days=days,
        by=by,
    )


@router.get("/report")
async def one_page(page_request: SignedIn, selection: Selected) -> Response:
    found = await load_report(
        page_request.rt, page_request.actor, selection, page_request.words.language
    )
    return as_page(report.page(found, page_request.words.zone))


@router.get("/predictors")
async def predictors(
    page_request: SignedIn,
    project_id: Id | None = None,
    predictor: Id | None = None,
    days: Days = None,
    view: Literal["versions", "calibration"] = "versions",
) -> Response:
    rt, actor = page_request.rt, page_request.actor
    days = await _or_default(page_request, days, project_id)
    selection, scope = _period(page_request, days, project_id=project_id, predictor=predictor)
    detail = version_rates if view == "versions" else calibration
    figures, rows, projects = await asyncio.gather(
        overall_figures(rt, actor, selection),
        detail(rt, actor, selection),
        page_request.projects(),
    )
    return await page_request.page(
        "predictors",
        figures=figures,
        view=view,
        rows=rows,
        projects=projects,
        scope=scope,
        days=days,
    )


@router.get("/errors")
async def errors(
    page_request: SignedIn, project_id: Id | None = None, days: Days = None
) -> Response:
    rt, actor = page_request.rt, page_request.actor
    days = await _or_default(page_request, days, project_id)
    selection, scope = _period(page_request, days, project_id=project_id)
    corrected = selection.model_copy(update={"group": Group.CORRECTED})
    counts = await error_type_counts(rt, actor, corrected)
    return await page_request.page(
        "errors",
        counts={kind: counts.get(kind, 0) for kind in ErrorType},
        rows=await latest_corrections(rt, actor, corrected),
        untyped=counts.get(None, 0),
        agreement=await audit_agreement(rt, actor, selection),
        projects=await page_request.projects(),
        scope=scope,
        days=days,
    )
