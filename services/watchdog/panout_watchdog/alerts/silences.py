"""Spans of time in which people are not told of some alerts, or of any."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Annotated

from pydantic import Field

from panout.access import Actor, Permission
from panout.db import Connection, Database, transaction
from panout.errors import InvalidInput, NotFound
from panout.fields import Id, Model, Moment, Reason
from panout.i18n import msg
from panout.process.runtime import Runtime
from panout.queries import audit_log
from panout_watchdog.alerts.rules import Metric

PAGES = (
    "PanoutServiceDown",
    "PanoutPostgresDown",
    "PanoutNatsDown",
    "PanoutDeadLetters",
    "PanoutOutboxStuck",
    "PanoutConsumerLag",
    "PanoutDeliveriesFailing",
    "PanoutJobFailing",
    "PanoutHttpErrors",
    "PanoutCannotPage",
)
"""The alerts that Prometheus raises. A test keeps this equal to the shipped rules."""

_LISTED = "SELECT * FROM silences WHERE ends_at > $1 ORDER BY starts_at, silence_id"
_INSERT = """
    INSERT INTO silences (alert, about, starts_at, ends_at, reason, created_by)
    VALUES ($1, $2, $3, $4, $5, $6) RETURNING *
"""
_END = "UPDATE silences SET ends_at = $2 WHERE silence_id = $1 AND ends_at > $2 RETURNING true"
_END_FOR = """
    UPDATE silences SET ends_at = $3 WHERE alert = $1 AND about = $2 AND starts_at <= $3 AND ends_at > $3
"""


class NewSilence(Model):
    alert: Id | None = None
    about: Id | None = None
    starts_at: Moment | None = None
    hours: Annotated[float, Field(gt=0, le=24 * 90)]
    reason: Reason


class StoredSilence(Model):
    silence_id: int
    alert: str | None
    """A metric or a page. Null is all of them."""
    about: str | None
    starts_at: Moment
    ends_at: Moment
    reason: str
    created_by: str


def until(
    silences: Iterable[StoredSilence], metric: str, about: str, now: datetime
) -> datetime | None:
    """The end of the silence that an alert is under."""
    ends = [
        each.ends_at
        for each in silences
        if each.starts_at <= now and each.alert in (None, metric) and each.about in (None, about)
    ]
    return max(ends, default=None)


async def list_silences(db: Database, now: datetime) -> list[StoredSilence]:
    """Those in force, and those to come."""
    return [StoredSilence(**row) for row in await db.fetch(_LISTED, now)]


async def insert(
    conn: Connection, actor: Actor, wanted: NewSilence, now: datetime
) -> StoredSilence:
    start = wanted.starts_at or now
    end = start + timedelta(hours=wanted.hours)
    if end <= now:
        raise InvalidInput(msg("that silence would already be over"))
    (row,) = await conn.fetch(
        _INSERT, wanted.alert, wanted.about, start, end, wanted.reason, actor.name
    )
    return StoredSilence(**row)


async def end_for(conn: Connection, metric: str, about: str, now: datetime) -> None:
    await conn.execute(_END_FOR, metric, about, now)


async def add_silence(rt: Runtime, actor: Actor, wanted: NewSilence) -> StoredSilence:
    actor.require_everywhere(Permission.ADMINISTER)
    if wanted.alert not in (None, *Metric, *PAGES):
        raise InvalidInput(
            msg("{alert} is none of {items}", alert=wanted.alert, items=[*Metric, *PAGES])
        )
    if wanted.about and wanted.alert in PAGES:
        raise InvalidInput(msg("a page is about no project or predictor"))
    async with transaction(rt.pool) as conn:
        stored = await insert(conn, actor, wanted, rt.now())
        reason = f"silenced for {wanted.hours:g} hours: {wanted.reason}"
        await audit_log.record(conn, "alert", actor, rt.now(), reason, details=dict(stored))
    return stored


async def end_silence(rt: Runtime, actor: Actor, silence_id: int) -> None:
    actor.require_everywhere(Permission.ADMINISTER)
    async with transaction(rt.pool) as conn:
        if not await conn.fetchval(_END, silence_id, rt.now()):
            raise NotFound(
                msg("no silence {silence_id} is in force or to come", silence_id=silence_id)
            )
        details = {"silence_id": silence_id}
        await audit_log.record(conn, "alert", actor, rt.now(), "ended a silence", details=details)
