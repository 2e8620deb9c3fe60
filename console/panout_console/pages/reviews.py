"""PLS's reviews: what each predicted, and those that were rejected."""

from fastapi import APIRouter, Response

from panout import lookups
from panout.access import Permission
from panout.errors import NotFound
from panout.fields import Id
from panout.i18n import msg
from panout.selection import Selection
from panout.web.params import PathId, PathNumber
from panout_console import queries
from panout_console.pages.ledger import PAGE_SIZE, PageNumber
from panout_console.visits import Visiting, redirect
from panout_ledger import results
from panout_ledger.reviews import Dismiss, dismiss, open_rejections
from panout_watchdog import tallies

router = APIRouter()

_MOST_SHOWN = 200


@router.get("/reviews")
async def reviews(visit: Visiting, project_id: Id | None = None, page: PageNumber = 1) -> Response:
    rt, actor = visit.rt, visit.actor
    rows = await queries.reviews(
        rt, actor, Selection(project_id=project_id), PAGE_SIZE + 1, (page - 1) * PAGE_SIZE
    )
    return await visit.page(
        "reviews",
        rows=rows[:PAGE_SIZE],
        page=page,
        has_more=len(rows) > PAGE_SIZE,
        rejected=[
            each
            for each in await open_rejections(rt.pool)
            if actor.sees(each.project_id) and project_id in (None, each.project_id)
        ][::-1],
        projects=await visit.projects(),
    )


@router.post("/receipts/{receipt_id}/dismissal")
async def dismiss_review(visit: Visiting, receipt_id: PathNumber) -> Response:
    visit.actor.require(Permission.OPERATE)
    await dismiss(visit.rt, visit.actor, receipt_id, visit.parsed(Dismiss))
    return redirect("/reviews", saved=1)


@router.get("/reviews/{review_id}")
async def review(visit: Visiting, review_id: PathId) -> Response:
    rt, actor, selection = visit.rt, visit.actor, Selection(review_id=review_id)
    rows = await queries.standings(rt, actor, selection, "deadline", _MOST_SHOWN)
    if not rows:
        raise NotFound(msg("there is no review {review_id}", review_id=review_id))
    return await visit.page(
        "review",
        review_id=review_id,
        rows=rows,
        total=await results.count(rt, actor, selection),
        figures=await tallies.overall(rt, actor, selection, corrected=False),
        blind=await lookups.blind_ids(rt.pool, actor, (row["prediction_id"] for row in rows)),
    )
