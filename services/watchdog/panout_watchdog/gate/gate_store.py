"""Keeps each predictor's state at the gate, and takes an owner's decisions on it."""

from datetime import datetime, timedelta
from typing import Literal

from panout.access import Actor, Permission
from panout.bus import outbox
from panout.db import Connection, lock, transaction
from panout.errors import Conflict, NotFound
from panout.events import GateChanged
from panout.fields import Id, Model, Reason
from panout.i18n import msg
from panout.process.runtime import Runtime
from panout.queries import audit_log
from panout.queries.selection import UNNAMED_PREDICTOR
from panout_watchdog.figures import recent_queries
from panout_watchdog.gate import conditions
from panout_watchdog.gate.conditions import Gate, GateState

LOCK = "watchdog"

_PREDICTOR = f"coalesce(predictor, '{UNNAMED_PREDICTOR}')"
_PREDICTORS = f"SELECT DISTINCT {_PREDICTOR} FROM recorded_predictions"
_ELSEWHERE = f"{_PREDICTORS} WHERE NOT coalesce(in_scope(project_id, $1), false)"
_OVERDUE = f"""
    SELECT {_PREDICTOR}, count(DISTINCT prediction_id)
    FROM review_reasons JOIN recorded_predictions USING (prediction_id)
    WHERE reason <> 'audit' AND since < $1 GROUP BY 1
"""
_LISTED = f"""
    SELECT * FROM gates WHERE ($1::text IS NULL OR predictor = $1) AND ($2::text[] IS NULL
        OR predictor IN (SELECT {_PREDICTOR} FROM recorded_predictions WHERE in_scope(project_id, $2)))
    ORDER BY predictor
"""
_SAVE = """
    INSERT INTO gates VALUES ($1, $2, $3, $4) ON CONFLICT (predictor) DO UPDATE
    SET state = $2, conditions = $3, changed_at = $4
"""


class GateDecision(Model):
    predictor: Id
    decision: Literal["promote", "demote", "resume"]
    reason: Reason


_DECIDED_FROM = {
    "promote": GateState.ELIGIBLE,
    "demote": GateState.PROMOTED,
    "resume": GateState.PAUSED,
}


async def list_gates(rt: Runtime, actor: Actor, predictor: str | None = None) -> list[Gate]:
    """Conditions that count projects outside the actor's scope are left out."""
    found = [Gate(**row) for row in await rt.pool.fetch(_LISTED, predictor, actor.projects)]
    if actor.projects is None:
        return found
    shared = {row[0] for row in await rt.pool.fetch(_ELSEWHERE, actor.projects)}
    return [
        it.model_copy(update={"conditions": []}) if it.predictor in shared else it for it in found
    ]


async def reassess(rt: Runtime, conn: Connection) -> dict[str, Gate]:
    """The caller holds `LOCK`."""
    now = rt.now()
    start, end = conditions.gate_period(now, rt.policy)
    cases = await recent_queries.recorded_in_time(conn, start, end)
    records = await recent_queries.track_records(
        conn, end, with_guesses=rt.policy.gate.min_margin is not None
    )
    late = now - timedelta(hours=rt.policy.alerts.high_risk_wait_hours)
    overdue = {row[0]: row[1] for row in await conn.fetch(_OVERDUE, late)}
    stored = {row["predictor"]: Gate(**row) for row in await conn.fetch(_LISTED, None, None)}
    for (predictor,) in await conn.fetch(_PREDICTORS):
        mine = cases.get(predictor, [])
        found = conditions.conditions(
            mine, records[predictor], overdue.get(predictor, 0), end, rt.policy
        )
        before = stored.get(predictor) or Gate(
            predictor=predictor, state=GateState.NOT_ELIGIBLE, conditions=[], changed_at=now
        )
        is_moving = any(case.in_flight for case in mine)
        state = before.state if is_moving else conditions.next_state(before.state, found)
        if (state, found) != (before.state, before.conditions):
            before = await move(conn, before.model_copy(update={"conditions": found}), state, now)
        stored[predictor] = before
    return stored


async def move(
    conn: Connection, before: Gate, state: GateState, now: datetime, actor: str | None = None
) -> Gate:
    after = before
    if state != before.state:
        after = before.model_copy(update={"state": state, "changed_at": now})
        event = GateChanged(
            predictor=before.predictor, old_state=before.state, state=state, actor=actor
        )
        await outbox.add(conn, now, event)
    await conn.execute(_SAVE, after.predictor, after.state, after.conditions, after.changed_at)
    return after


async def decide_gate(rt: Runtime, actor: Actor, request: GateDecision) -> Gate:
    actor.require_everywhere(Permission.ADMINISTER)
    async with transaction(rt.pool) as conn:
        await lock(conn, LOCK)
        before = (await reassess(rt, conn)).get(request.predictor)
        if before is None:
            raise NotFound(
                msg("no prediction has the predictor {predictor}", predictor=request.predictor)
            )
        if before.state != (needed := _DECIDED_FROM[request.decision]):
            raise Conflict(
                msg(
                    "{predictor} is {state}; to {decision}, it must be {needed}",
                    predictor=request.predictor,
                    state=before.state,
                    decision=request.decision,
                    needed=needed,
                )
            )
        state = (
            GateState.PROMOTED
            if request.decision == "promote"
            else conditions.earned(before.conditions)
        )
        details = {**dict(before), "decision": request.decision}
        await audit_log.record(conn, "gate", actor, rt.now(), request.reason, details=details)
        return await move(conn, before, state, rt.now(), actor.name)
