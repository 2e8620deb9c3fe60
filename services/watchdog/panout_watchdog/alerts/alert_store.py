"""Stored alerts, and what people can do with them."""

from datetime import timedelta
from typing import Annotated
from urllib.parse import quote

from pydantic import Field

from panout.access import Actor, Permission
from panout.db import Connection, Database, Row, lock, transaction
from panout.errors import Conflict, NotFound
from panout.fields import Model, Reason
from panout.i18n import Language, msg
from panout.process.runtime import Runtime
from panout.queries import audit_log
from panout_watchdog.alerts import silences
from panout_watchdog.alerts.lifecycle import Alert, AlertState, Step, owner_of
from panout_watchdog.alerts.rules import (
    ABOUT_PREDICTORS,
    NO_PROJECT,
    RULES,
    Check,
    Condition,
    Details,
    Health,
    Metric,
)
from panout_watchdog.alerts.wording import remediation
from panout_watchdog.gate import gate_store

_LISTED = """
    SELECT * FROM alerts WHERE in_scope(project_id, $1)
      AND ($2::bool IS NULL OR (resolved_at IS NULL) = $2) AND ($3::bigint IS NULL OR alert_id < $3)
    ORDER BY alert_id DESC LIMIT $4
"""
_OPEN = """
    INSERT INTO alerts (metric, about, project_id, value, threshold, owner, due_date, notes, items,
                        details, opened_at, notified_at, silenced_until, is_held)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $11, $12, $12::timestamptz IS NOT NULL)
    RETURNING *
"""
_FOLLOW = """
    UPDATE alerts SET value = $2, owner = $3, notes = $4, items = $5, quiet_since = $6, details = $7,
                      acknowledged_by = CASE WHEN NOT $8 THEN acknowledged_by END
    WHERE alert_id = $1 RETURNING *
"""
_SET_SILENCE = "UPDATE alerts SET silenced_until = $2 WHERE alert_id = $1"
_OPEN_SUBJECTS = (
    "SELECT alert_id, metric, about, silenced_until FROM alerts WHERE resolved_at IS NULL"
)
_STEPS = {
    Step.RAISED: "UPDATE alerts SET notified_at = $2, is_held = false WHERE alert_id = $1 RETURNING *",
    Step.REMINDER: "UPDATE alerts SET notified_at = $2 WHERE alert_id = $1 RETURNING *",
    Step.ESCALATED: "UPDATE alerts SET notified_at = $2, escalated_at = $2 WHERE alert_id = $1 RETURNING *",
    Step.RESOLVED: """
        UPDATE alerts SET resolved_at = $2, details = details || '{"is_recovery": true}'
        WHERE alert_id = $1 RETURNING *
    """,
}
_PAUSE = """
    UPDATE alerts SET has_paused = true
    WHERE metric = 'hit_rate' AND about = ANY($1) AND resolved_at IS NULL AND NOT has_paused
    RETURNING about
"""
_HOLD = "SELECT * FROM alerts WHERE alert_id = $1 FOR UPDATE"
_ACKNOWLEDGE = """
    UPDATE alerts SET acknowledged_by = coalesce(acknowledged_by, $2),
                      overruled_seen_at = CASE WHEN details -> 'conditions' ? 'overruled' THEN $3
                                               ELSE overruled_seen_at END
    WHERE alert_id = $1 RETURNING *
"""


class Silence(Model):
    hours: Annotated[float, Field(ge=0, le=24 * 90)]
    """0 ends a silence."""
    reason: Reason


def page_of_alerts(metric: Metric, about: str, details: Details) -> str:
    """The console's list of an alert's cases."""
    page = RULES[metric].page
    if details.conditions == [Condition.OVERRULED]:
        page = "/ledger?project_id={about}&risk_tier=high&status=miss"
    if about == NO_PROJECT:
        return page.replace("project_id={about}", "without=project_id")
    return page.format(about=quote(about, safe=""))


def _alert(rt: Runtime, row: Row, language: Language = "en") -> Alert:
    metric = Metric(row["metric"])
    rule, details = RULES[metric], Details(**row["details"])
    if row["resolved_at"]:
        state = AlertState.RESOLVED
    elif row["silenced_until"] and row["silenced_until"] > rt.now():
        state = AlertState.SILENCED
    else:
        state = AlertState.ACKNOWLEDGED if row["acknowledged_by"] else AlertState.OPEN
    return Alert(
        **{**row, "details": details},
        kind=rule.kind,
        severity=rule.severity,
        remediation=remediation(metric, row["notes"], details.conditions, language),
        link=rt.settings.console_url + page_of_alerts(metric, row["about"], details),
        runbook=f"{rt.settings.console_url}/runbook#{metric}",
        state=state,
    )


async def list_alerts(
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
    return [_as_seen_by(rt, actor, row, language) for row in rows]


def _as_seen_by(rt: Runtime, actor: Actor, row: Row, language: Language = "en") -> Alert:
    alert = _alert(rt, row, language)
    hidden: dict[str, list[str]] = {}
    if actor.is_blinded:
        hidden["miss_ids"] = []
    if actor.projects is not None and alert.metric in (Metric.SYNC_ERRORS, Metric.SOURCE_SILENT):
        hidden["errors"] = []  # A source's error can quote a row of another project.
    return alert.model_copy(update={"details": alert.details.model_copy(update=hidden)})


async def open_alert(rt: Runtime, conn: Connection, check: Check) -> Alert:
    today = rt.now().astimezone(rt.policy.scoring.time_zone).date()
    is_project = check.metric not in ABOUT_PREDICTORS and check.about != NO_PROJECT
    (row,) = await conn.fetch(
        _OPEN,
        check.metric,
        check.about,
        check.about if is_project else None,
        check.value,
        check.threshold,
        owner_of(check),
        today + timedelta(days=rt.policy.alerts.due_days),
        check.notes,
        check.items,
        check.details,
        rt.now(),
        silences.until(
            await silences.list_silences(conn, rt.now()), check.metric, check.about, rt.now()
        ),
    )
    return _alert(rt, row)


async def follow(rt: Runtime, conn: Connection, alert: Alert, check: Check) -> Alert:
    """Keeps an open alert's value and items current."""
    quiet_since = (alert.quiet_since or rt.now()) if check.health is Health.RECOVERING else None
    wanted = (check.value, owner_of(check), list(check.notes), list(check.items), quiet_since)
    stored = (alert.value, alert.owner, alert.notes, alert.items, alert.quiet_since)
    if wanted == stored and check.details == alert.details:
        return alert
    # Whoever acknowledged it did not know of a cause that has come since.
    has_new_cause = set(check.details.conditions) - set(alert.details.conditions)
    forgets = bool(has_new_cause and alert.details.conditions)
    (row,) = await conn.fetch(_FOLLOW, alert.alert_id, *wanted, check.details, forgets)
    return _alert(rt, row)


async def apply_silences(rt: Runtime, conn: Connection) -> None:
    """Marks each open alert with the end of the silence that it is under."""
    now = rt.now()
    current = await silences.list_silences(conn, now)
    for alert_id, metric, about, marked in await conn.fetch(_OPEN_SUBJECTS):
        if (until := silences.until(current, metric, about, now)) != marked:
            await conn.execute(_SET_SILENCE, alert_id, until)


async def first_to_pause(conn: Connection, predictors: list[str]) -> list[str]:
    """Those whose open alert has not paused them yet. Once an owner lifts a pause, it stays lifted."""
    return [row[0] for row in await conn.fetch(_PAUSE, predictors)]


async def take_step(rt: Runtime, conn: Connection, alert: Alert, step: Step) -> Alert:
    (row,) = await conn.fetch(_STEPS[step], alert.alert_id, rt.now())
    return _alert(rt, row)


async def acknowledge_alert(rt: Runtime, actor: Actor, alert_id: int) -> Alert:
    """Stops the reminders. An alert that becomes overdue still escalates."""
    async with transaction(rt.pool) as conn:
        await _held(rt, conn, actor, alert_id, msg("acknowledged"))
        (row,) = await conn.fetch(_ACKNOWLEDGE, alert_id, actor.name, rt.now())
    return _as_seen_by(rt, actor, row)


async def silence_alert(rt: Runtime, actor: Actor, alert_id: int, request: Silence) -> Alert:
    """Takes the place of any silence that is in force for this alert alone."""
    now, reason = (
        rt.now(),
        msg("silenced for {hours:g} hours: {reason}", hours=request.hours, reason=request.reason),
    )
    async with transaction(rt.pool) as conn:
        row = await _held(rt, conn, actor, alert_id, reason)
        await silences.end_for(conn, row["metric"], row["about"], now)
        if request.hours:
            wanted = silences.NewSilence(
                alert=row["metric"], about=row["about"], hours=request.hours, reason=request.reason
            )
            await silences.insert(conn, actor, wanted, now)
        await apply_silences(rt, conn)
        (row,) = await conn.fetch(_HOLD, alert_id)
    rt.wake("alertmanager")
    return _as_seen_by(rt, actor, row)


async def _held(rt: Runtime, conn: Connection, actor: Actor, alert_id: int, reason: str) -> Row:
    """An open alert that the actor may change. The change is put in the audit log."""
    actor.require(Permission.REVIEW)
    await lock(conn, gate_store.LOCK)
    row = await conn.fetchrow(_HOLD, alert_id)
    if row is None or not actor.sees(row["project_id"]):
        raise NotFound(msg("there is no alert {alert_id}", alert_id=alert_id))
    if row["metric"] == Metric.HIGH_RISK_REVIEW:
        actor.require(Permission.APPROVE)
    if row["resolved_at"]:
        raise Conflict(msg("the alert has already resolved"))
    await audit_log.record(
        conn,
        "alert",
        actor,
        rt.now(),
        reason,
        details={"alert_id": alert_id, "metric": row["metric"], "about": row["about"]},
    )
    return row
