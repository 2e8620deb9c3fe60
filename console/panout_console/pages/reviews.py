"""PLS's reviews: what each predicted, and those that were rejected."""

from fastapi import APIRouter, Response

from panout.access import Permission
from panout.errors import NotFound
from panout.fields import Id
from panout.i18n import msg
from panout.queries import lookups
from panout.queries.selection import Selection
from panout.web.params import PathId, PathNumber
from panout_console.page_requests import SignedIn, redirect
from panout_console.pages.ledger import PAGE_SIZE, PageNumber
from panout_ledger import (
    Dismiss,
    count_results,
    dismiss_review,
    open_rejections,
    prediction_rows,
    review_summaries,
)
from panout_watchdog import overall_figures

router = APIRouter()

_MOST_SHOWN = 200


@router.get("/reviews")
async def reviews(
    page_request: SignedIn, project_id: Id | None = None, page: PageNumber = 1
) -> Response:
    rt, actor = page_request.rt, page_request.actor
    rows = await review_summaries(
        rt, actor, Selection(project_id=project_id), PAGE_SIZE + 1, (page - 1) * PAGE_SIZE
    )
    return await page_request.page(
        "reviews",
        rows=rows[:PAGE_SIZE],
        page=page,
        has_more=len(rows) > PAGE_SIZE,
        rejected=[
            each
            for each in await open_rejections(rt.pool)
            if actor.sees(each.project_id) and project_id in (None, each.project_id)
        ][::-1],
        projects=await page_request.projects(),
    )


@router.post("/receipts/{receipt_id}/dismissal")
async def dismiss(page_request: SignedIn, receipt_id: PathNumber) -> Response:
    page_request.actor.require(Permission.OPERATE)
    await dismiss_review(
        page_request.rt, page_request.actor, receipt_id, page_request.parsed(Dismiss)
    )
    return redirect("/reviews", saved=1)


@router.get("/reviews/{review_id}")
async def review(page_request: SignedIn, review_id: PathId) -> Response:
    rt, actor, selection = page_request.rt, page_request.actor, Selection(review_id=review_id)
    rows = await prediction_rows(rt, actor, selection, "deadline", _MOST_SHOWN)
    if not rows:
        raise NotFound(msg("there is no review {review_id}", review_id=review_id))
    return await page_request.page(
        "review",
        review_id=review_id,
        rows=rows,
        total=await count_results(rt, actor, selection),
        figures=await overall_figures(rt, actor, selection, corrected=False),
        blind=await lookups.blind_ids(rt.pool, actor, (row["prediction_id"] for row in rows)),
    )
