"""The review queue: one item at a time, under the outcome of the one just decided."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Response

from panout.fields import Id
from panout.queries import lookups
from panout_console import records
from panout_console.page_requests import SignedIn
from panout_console.prediction_view import view_of
from panout_ledger import names_for
from panout_review import ErrorType, QueueReason, queue_counts, queue_item, queue_items

router = APIRouter()


@router.get("/queue")
async def review_queue(
    page_request: SignedIn,
    reason: QueueReason | None = None,
    project_id: Id | None = None,
    owner: Id | None = None,
    skip: Annotated[int, Query(ge=0, le=1_000_000)] = 0,
    item: Id | None = None,
    done: Id | None = None,
    compared: Id | None = None,
    q: records.Words = None,
    offset: records.Offset = 0,
) -> Response:
    """A named `item` is shown even if it waits no longer, so that a draft has its own form."""
    db, actor = page_request.rt.pool, page_request.actor
    next_after = partial(
        queue_items,
        db,
        actor,
        project_id=project_id,
        owner_profile_id=owner,
        reason=reason,
        limit=1,
    )
    if item:
        current = await queue_item(db, actor, item)
    else:
        items = await next_after(offset=skip)
        if skip and not items:
            skip, items = 0, await next_after()
        current = items[0] if items else None
        item = current.prediction_id if current else None
    owners = (
        await lookups.owners(db)
        if actor.projects is None
        else list((await names_for(db, actor)).people)
    )
    return await page_request.page(
        "queue",
        item=current,
        case=await view_of(page_request, item, q, offset) if item else None,
        done=await view_of(page_request, done) if done else None,
        compared=await view_of(page_request, compared) if compared else None,
        counts=await queue_counts(db, actor, project_id, owner) if project_id or owner else None,
        reasons=list(QueueReason),
        error_types=list(ErrorType),
        projects=await page_request.projects(),
        owners=owners,
        filters={"project_id": project_id, "owner": owner},
        reason=reason,
        skip=skip,
    )
