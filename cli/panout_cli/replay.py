"""Rebuilds one stage from the database while the system runs. The bus's history is not needed.

Every stage writes only what differs from what is stored, so nothing is announced twice, and no
stage writes a person's decision.
"""

from collections import defaultdict
from collections.abc import AsyncIterator
from dataclasses import dataclass

from panout import audit, lookups
from panout.access import Actor, Permission
from panout.db import Row, transaction
from panout.errors import InvalidInput
from panout.fields import Id, Model, Moment
from panout.judgement import Judgement
from panout.runtime import Runtime
from panout.selection import Selection
from panout_cli.options import Stage
from panout_evidence.replay import replay as read_sources_again
from panout_ledger.statuses import refresh
from panout_review.sampling import draw_for
from panout_scorer import store
from panout_scorer.scoring import Scorer
from panout_watchdog import totals
from panout_watchdog.patrol import Patrol

_BATCH = 200
_CHOSEN = """
    SELECT prediction_id, project_id, prediction_text, machine_verdict, proposed_verdict, outcome,
           decided_by
    FROM standings s WHERE {where} ORDER BY project_id, due_at
"""


class Replay(Model):
    stage: Stage
    project_id: Id | None = None
    since: Moment | None = None
    """Predictions whose deadline is after this time."""
    until: Moment | None = None


class Replayed(Model):
    count: int
    """Predictions, or for the evidence stage, new records."""


@dataclass(frozen=True)
class Change:
    before: Row
    after: Judgement


async def _chosen(rt: Runtime, actor: Actor, request: Replay) -> list[Row]:
    selection = Selection(project_id=request.project_id, since=request.since, until=request.until)
    return await lookups.selected(rt, actor, selection, _CHOSEN)


async def replay(rt: Runtime, actor: Actor, request: Replay) -> Replayed:
    actor.require(Permission.OPERATE)
    actor.require_project(request.project_id)
    ids = [row["prediction_id"] for row in await _chosen(rt, actor, request)]
    count = len(ids)
    match request.stage:
        case Stage.EVIDENCE:
            if request.since or request.until:
                raise InvalidInput(
                    "sources are read again from the beginning; give a project, not a time"
                )
            count = await read_sources_again(rt, request.project_id)
        case Stage.SCORER:
            await store.request(rt.pool, ids)
            rt.wake("scoring")
        case Stage.LEDGER:
            await refresh(rt, ids)
        case Stage.REVIEW:
            while await draw_for(rt, ids):
                pass
        case Stage.WATCHDOG:
            await totals.rebuild(rt)
            await Patrol().run(rt)
    async with transaction(rt.pool) as conn:
        await audit.record(
            conn, "replay", actor, rt.now(), f"replayed {request.stage}", details=dict(request)
        )
    return Replayed(count=count)


async def preview(
    rt: Runtime, actor: Actor, request: Replay, scorer: Scorer
) -> AsyncIterator[tuple[int, int, list[Change]]]:
    """The verdicts that this judge and policy would change, a batch at a time. Writes nothing."""
    chosen = await _chosen(rt, actor, request)
    by_project = defaultdict(list)
    for row in chosen:
        by_project[row["project_id"] or ""].append(row)
    done = 0
    for project_id, rows in by_project.items():
        for start in range(0, len(rows), _BATCH):
            before = {row["prediction_id"]: row for row in rows[start : start + _BATCH]}
            async with transaction(rt.pool, snapshot=True) as conn:
                batch = await scorer.score(
                    conn, project_id, await store.cases(conn, list(before)), before, rt.now()
                )
            changes = [
                Change(before[scored.case["prediction_id"]], scored.judgement) for scored in batch
            ]
            done += len(before)
            yield done, len(chosen), [change for change in changes if _differs(change)]


def _differs(change: Change) -> bool:
    before, after = change.before, change.after
    stored = (before["machine_verdict"], before["proposed_verdict"], before["outcome"])
    return stored != (after.verdict, after.proposed_verdict, after.outcome)
