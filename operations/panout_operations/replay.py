"""Rebuilds one stage from the database while the system runs.

Every stage writes only what differs from what is stored, so nothing is announced twice, and no
stage writes a person's decision.
"""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass

from panout.access import Actor, Permission
from panout.db import Row, transaction
from panout.db.restores import declare_restore
from panout.errors import InvalidInput, NotFound
from panout.fields import Id, Model, Moment
from panout.i18n import msg
from panout.judgement import Judgement, Outcome
from panout.process import stages
from panout.process.runtime import Runtime
from panout.queries import audit_log, lookups
from panout.queries.selection import Selection
from panout_evidence import read_sources_again
from panout_ledger import refresh_statuses
from panout_operations.replay_stage import ReplayStage
from panout_review import draw_audits
from panout_scorer import Scorer, request_scoring, retry_failed, scoring_rows
from panout_watchdog import RuleChecker, rebuild_totals

Progress = Callable[[int, int], None]

_BATCH = 200
_CHOSEN = """
    SELECT prediction_id, project_id, prediction_text, machine_verdict, proposed_verdict, outcome,
           decided_by
    FROM prediction_states s WHERE {where} ORDER BY project_id, due_at
"""
_IS_KNOWN = """
    SELECT EXISTS (SELECT FROM recorded_predictions WHERE project_id = $1)
        OR EXISTS (SELECT FROM source_coverage WHERE project_id = $1)
"""
# What each stage writes, as a name and a state.
_STATES = {
    ReplayStage.LEDGER: "SELECT prediction_id, status FROM prediction_ledger WHERE prediction_id = ANY($1)",
    ReplayStage.SCORER: """
        SELECT prediction_id, coalesce(proposed_verdict, verdict, 'none') || ' (' || outcome || ')'
        FROM latest_scores WHERE prediction_id = ANY($1)""",
    ReplayStage.REVIEW: "SELECT prediction_id, 'drawn for audit' FROM audit_sample WHERE prediction_id = ANY($1)",
    ReplayStage.WATCHDOG: """
        SELECT 'alert ' || metric || ' for ' || about, 'open' FROM alerts
        WHERE resolved_at IS NULL AND $1::text[] IS NOT NULL
        UNION ALL SELECT 'gate of ' || predictor, state FROM gates""",
}
_UNSCORED = (
    "SELECT count(DISTINCT prediction_id) FROM scoring_backlog WHERE prediction_id = ANY($1)"
)


class Replay(Model):
    stage: ReplayStage
    project_id: Id | None = None
    since: Moment | None = None
    """Predictions whose deadline is after this time."""
    until: Moment | None = None


class Replayed(Model):
    count: int
    """Predictions, or for the evidence stage, new records."""
    changes: list[str]
    """What is now different, in words. Queued work, for the scorer or the stream, is not in it."""


@dataclass(frozen=True)
class Change:
    before: Row
    after: Judgement


async def _chosen(rt: Runtime, actor: Actor, request: Replay) -> list[Row]:
    if request.project_id and not await rt.pool.fetchval(_IS_KNOWN, request.project_id):
        raise NotFound(f"no prediction or source has the project {request.project_id}")
    selection = Selection(project_id=request.project_id, since=request.since, until=request.until)
    return await lookups.selected(rt, actor, selection, _CHOSEN)


async def _states(rt: Runtime, actor: Actor, stage: ReplayStage, ids: list[str]) -> dict[str, str]:
    """Nothing for someone who may not see every project, or a verdict that awaits its audit."""
    if stage not in _STATES or actor.projects is not None or actor.is_blinded:
        return {}
    return {row[0]: row[1] for row in await rt.pool.fetch(_STATES[stage], ids)}


async def _await_scores(rt: Runtime, ids: list[str], progress: Progress) -> None:
    while left := await rt.pool.fetchval(_UNSCORED, ids):
        if not (await stages.replicas(rt.pool))["scorer"]:
            return
        progress(len(ids) - left, len(ids))
        await asyncio.sleep(0.5)


async def replay(
    rt: Runtime, actor: Actor, request: Replay, progress: Progress | None = None
) -> Replayed:
    """With `progress`, it waits for the running scorers, and for a breach to be confirmed."""
    actor.require(Permission.OPERATE)
    actor.require_project(request.project_id)
    ids = [row["prediction_id"] for row in await _chosen(rt, actor, request)]
    count, before = len(ids), await _states(rt, actor, request.stage, ids)
    match request.stage:
        case ReplayStage.EVIDENCE:
            if request.since or request.until:
                raise InvalidInput(
                    "sources are read again from the beginning; give a project, not a time"
                )
            count = await read_sources_again(rt, request.project_id)
        case ReplayStage.SCORER:
            await request_scoring(rt.pool, ids, is_replay=True)
            await retry_failed(rt.pool, rt.now())
            rt.wake("scoring")
            if progress:
                await _await_scores(rt, ids, progress)
        case ReplayStage.LEDGER:
            await refresh_statuses(rt, ids)
        case ReplayStage.REVIEW:
            while await draw_audits(rt, ids):
                pass
        case ReplayStage.WATCHDOG:
            await rebuild_totals(rt)
            checker = RuleChecker()
            if await checker.run(rt) and progress:
                # A breach has to last before it is raised.
                await asyncio.sleep(min(rt.policy.alerts.confirm_seconds, 10))
                await checker.run(rt)
        case ReplayStage.STREAM:
            actor.require_everywhere(Permission.OPERATE)
            if request.project_id or request.since or request.until:
                raise InvalidInput("the stream is read again whole; give no project or time")
            if not rt.settings.nats_url:
                raise InvalidInput("there is no stream without PANOUT_NATS_URL")
            await declare_restore(rt.pool)
    after = await _states(rt, actor, request.stage, ids)
    changes = [
        f"{name}: {before.get(name, 'none')} -> {after.get(name, 'none')}"
        for name in sorted(before.keys() | after.keys())
        if before.get(name) != after.get(name)
    ]
    async with transaction(rt.pool) as conn:
        await audit_log.record(
            conn,
            "replay",
            actor,
            rt.now(),
            msg("replayed {stage}", stage=request.stage),
            details=dict(request),
        )
    return Replayed(count=count, changes=changes)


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
                    conn,
                    project_id,
                    await scoring_rows(conn, list(before)),
                    before,
                    before,
                    rt.now(),
                )
            changes = [
                Change(before[scored.case["prediction_id"]], scored.judgement) for scored in batch
            ]
            done += len(before)
            yield done, len(chosen), [change for change in changes if _differs(change)]


def _differs(change: Change) -> bool:
    before, after = change.before, change.after
    if before["outcome"] == after.outcome == Outcome.UNCERTAIN:
        return False
    stored = (before["machine_verdict"], before["proposed_verdict"], before["outcome"])
    return stored != (after.verdict, after.proposed_verdict, after.outcome)
