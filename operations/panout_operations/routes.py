"""The routes that reach across services: their state, replay and the dead letters."""

from fastapi import APIRouter

from panout.access import Permission
from panout.bus import dead_letters
from panout.result import Page
from panout.web.params import Caller, Cursor, Limit, PathNumber, Rt, needs, page_of
from panout_operations.health import StageState, stage_states
from panout_operations.replay import Replay, Replayed, replay

router = APIRouter(tags=["operations"], dependencies=[needs(Permission.OPERATE)])
for_all = APIRouter(tags=["operations"])


@for_all.get("/dashboard/stages")
async def list_stages(rt: Rt, actor: Caller) -> Page[StageState]:
    """Whether each service runs, and what waits for it on the bus."""
    states = await stage_states(rt.pool, rt.settings)
    if actor.projects is not None:
        # The counts cover every project.
        states = [
            StageState(
                name=each.name,
                replicas=each.replicas,
                waiting=None,
                oldest_seconds=None,
                fault=None if each.replicas else "stopped",
            )
            for each in states
            if each.replicas is not None
        ]
    return Page(items=states)


@router.post("/replay")
async def replay_stage(rt: Rt, actor: Caller, request: Replay) -> Replayed:
    """Rebuilds one stage, for a project or a range of deadlines."""
    return await replay(rt, actor, request)


@router.get("/dead-letters")
async def list_dead_letters(
    rt: Rt, actor: Caller, cursor: Cursor = None, limit: Limit = 100
) -> Page[dead_letters.DeadLetter]:
    """Messages that could not be handled, oldest first."""
    actor.require_everywhere(Permission.OPERATE)
    return page_of(
        await dead_letters.waiting(rt.pool, cursor or 0, limit + 1), limit, lambda letter: letter.id
    )


@router.post("/dead-letters/{letter_id}/retry", status_code=204)
async def retry_dead_letter(rt: Rt, actor: Caller, letter_id: PathNumber) -> None:
    """Puts the message back on the bus."""
    actor.require_everywhere(Permission.OPERATE)
    await dead_letters.close(rt.pool, letter_id, rt.now(), retry=True)


@router.delete("/dead-letters/{letter_id}", status_code=204)
async def dismiss_dead_letter(rt: Rt, actor: Caller, letter_id: PathNumber) -> None:
    """Takes the message off the list. It stays in the database."""
    actor.require_everywhere(Permission.OPERATE)
    await dead_letters.close(rt.pool, letter_id, rt.now(), retry=False)
