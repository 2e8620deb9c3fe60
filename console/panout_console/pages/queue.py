"""The review queue: one item at a time, under the outcome of the one just decided."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Response

from panout import lookups
from panout.fields import Id
from panout_console import records
from panout_console.cases import case_of
from panout_console.visits import Visiting
from panout_ledger.naming import names_for
from panout_review import queue
from panout_review.decisions import ErrorType

router = APIRouter()


@router.get("/queue")
async def review_queue(
    visit: Visiting,
    reason: queue.QueueReason | None = None,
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
    db, actor = visit.rt.pool, visit.actor
    next_after = partial(
        queue.waiting,
        db,
        actor,
        project_id=project_id,
        owner_profile_id=owner,
        reason=reason,
        limit=1,
    )
    if item:
        current = await queue.item(db, actor, item)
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
    return await visit.page(
        "queue",
        item=current,
        case=await case_of(visit, item, q, offset) if item else None,
        done=await case_of(visit, done) if done else None,
        compared=await case_of(visit, compared) if compared else None,
        counts=await queue.counts(db, actor, project_id, owner) if project_id or owner else None,
        reasons=list(queue.QueueReason),
        error_types=list(ErrorType),
        projects=await visit.projects(),
        owners=owners,
        filters={"project_id": project_id, "owner": owner},
        reason=reason,
        skip=skip,
    )
