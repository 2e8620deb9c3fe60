"""Stored alerts, and what people can do with them."""

from datetime import timedelta
from typing import Annotated

from pydantic import Field

from panout import audit
from panout.access import Actor, Permission
from panout.db import Connection, Database, Row, transaction
from panout.errors import Conflict, NotFound
from panout.fields import Language, Model, Reason
from panout.runtime import Runtime
from panout_watchdog.alert import Alert, AlertState, Step, owner_of
from panout_watchdog.rules import ABOUT_PREDICTORS, NO_PROJECT, RULES, Check, Health, Metric
from panout_watchdog.wording import remediation

_LISTED = """
    SELECT * FROM alerts WHERE in_scope(project_id, $1)
      AND ($2::bool IS NULL OR (resolved_at IS NULL) = $2) AND ($3::bigint IS NULL OR alert_id < $3)
    ORDER BY alert_id DESC LIMIT $4
"""
_OPEN = """
    INSERT INTO alerts (metric, about, project_id, value, threshold, owner, due_date, notes, items,
                        opened_at, notified_at)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $10) RETURNING *
"""
_FOLLOW = """
    UPDATE alerts SET value = $2, owner = $3, notes = $4, items = $5, quiet_since = $6
    WHERE alert_id = $1 RETURNING *
"""
_STEPS = {
    Step.REMINDER: "UPDATE alerts SET notified_at = $2 WHERE alert_id = $1 RETURNING *",
    Step.ESCALATED: "UPDATE alerts SET notified_at = $2, escalated_at = $2 WHERE alert_id = $1 RETURNING *",
    Step.RESOLVED: "UPDATE alerts SET resolved_at = $2 WHERE alert_id = $1 RETURNING *",
}
_PAUSE = """
    UPDATE alerts SET has_paused = true
    WHERE metric = 'hit_rate' AND about = ANY($1) AND resolved_at IS NULL AND NOT has_paused
    RETURNING about
"""
_HOLD = "SELECT * FROM alerts WHERE alert_id = $1 FOR UPDATE"
_ACKNOWLEDGE = """
    UPDATE alerts SET acknowledged_by = coalesce(acknowledged_by, $2) WHERE alert_id = $1 RETURNING *
"""
_SILENCE = "UPDATE alerts SET silenced_until = $2 WHERE alert_id = $1 RETURNING *"


class Silence(Model):
    hours: Annotated[float, Field(ge=0, le=24 * 90)]
    """0 ends a silence."""
    reason: Reason


def _alert(rt: Runtime, row: Row, language: Language = "en") -> Alert:
    metric = Metric(row["metric"])
    rule = RULES[metric]
    if row["resolved_at"]:
        state = AlertState.RESOLVED
    elif row["silenced_until"] and row["silenced_until"] > rt.now():
        state = AlertState.SILENCED
    else:
        state = AlertState.ACKNOWLEDGED if row["acknowledged_by"] else AlertState.OPEN
    return Alert(
        **row,
        kind=rule.kind,
        severity=rule.severity,
        remediation=remediation(metric, row["notes"], language),
        link=rt.settings.console_url + rule.page,
        state=state,
    )


async def listed(
    rt: Runtime,
    actor: Actor,
    *,
    active: bool | None = None,
    before: int | None = None,
    limit: int | None = None,
    language: Language = "en",
    db: Database | None = None,
) -> list[Alert]:
    """Newest first."""
    rows = await (db or rt.pool).fetch(_LISTED, actor.projects, active, before, limit)
    return [_alert(rt, row, language) for row in rows]


async def open_alert(rt: Runtime, conn: Connection, check: Check) -> Alert:
    today = rt.now().astimezone(rt.policy.scoring.time_zone).date()
    is_project = check.metric not in ABOUT_PREDICTORS and check.about != NO_PROJECT
    (row,) = await conn.fetch(
        *(_OPEN, check.metric, check.about, check.about if is_project else None),
        *(check.value, check.threshold, owner_of(check)),
        *(today + timedelta(days=rt.policy.alerts.due_days), check.notes, check.items, rt.now()),
    )
    return _alert(rt, row)


async def follow(rt: Runtime, conn: Connection, alert: Alert, check: Check) -> Alert:
    """Keeps an open alert's value and items current."""
    quiet_since = (alert.quiet_since or rt.now()) if check.health is Health.RECOVERING else None
    wanted = (check.value, owner_of(check), list(check.notes), list(check.items), quiet_since)
    if wanted == (alert.value, alert.owner, alert.notes, alert.items, alert.quiet_since):
        return alert
    (row,) = await conn.fetch(_FOLLOW, alert.alert_id, *wanted)
    return _alert(rt, row)


async def first_to_pause(conn: Connection, predictors: list[str]) -> list[str]:
    """Those whose open alert has not paused them yet. Once an owner lifts a pause, it stays lifted."""
    return [row[0] for row in await conn.fetch(_PAUSE, predictors)]


async def take_step(rt: Runtime, conn: Connection, alert: Alert, step: Step) -> Alert:
    (row,) = await conn.fetch(_STEPS[step], alert.alert_id, rt.now())
    return _alert(rt, row)


async def acknowledge(rt: Runtime, actor: Actor, alert_id: int) -> Alert:
    """Stops the reminders. An alert that becomes overdue still escalates."""
    return await _change(rt, actor, alert_id, _ACKNOWLEDGE, actor.name, "acknowledged")


async def silence(rt: Runtime, actor: Actor, alert_id: int, request: Silence) -> Alert:
    until = rt.now() + timedelta(hours=request.hours)
    reason = f"silenced for {request.hours:g} hours: {request.reason}"
    return await _change(rt, actor, alert_id, _SILENCE, until, reason)


async def _change(
    rt: Runtime, actor: Actor, alert_id: int, query: str, value: object, reason: str
) -> Alert:
    actor.require(Permission.REVIEW)
    async with transaction(rt.pool) as conn:
        row = await conn.fetchrow(_HOLD, alert_id)
        if row is None or not actor.sees(row["project_id"]):
            raise NotFound(f"there is no alert {alert_id}")
        if row["metric"] == Metric.HIGH_RISK_REVIEW:
            actor.require(Permission.APPROVE)
        if row["resolved_at"]:
            raise Conflict("the alert has already resolved")
        await audit.record(conn, "alert", actor, rt.now(), reason, details={"alert_id": alert_id})
        (changed,) = await conn.fetch(query, alert_id, value)
    return _alert(rt, changed)
