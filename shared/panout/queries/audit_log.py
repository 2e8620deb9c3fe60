"""The append-only log of what people decided. An entry commits with the change it records."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from panout.access import Actor
from panout.db import Connection, Database
from panout.fields import Model, Moment
from panout.i18n import Message, stored

_RECORD = """
    INSERT INTO audit_log (action, prediction_id, actor, token_id, timestamp, reason,
                           old_verdict, new_verdict, evidence_ids, details)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) RETURNING *
"""
_OF_PREDICTION = "SELECT * FROM audit_log WHERE prediction_id = $1 ORDER BY id"
_LATEST = """
    SELECT * FROM audit_log WHERE ($1::bigint IS NULL OR id < $1) AND ($2::text IS NULL OR action = $2)
    ORDER BY id DESC LIMIT $3
"""


class AuditEntry(Model):
    id: int
    action: str
    prediction_id: str | None
    old_verdict: str | None
    new_verdict: str | None
    reason: str
    actor: str
    timestamp: Moment
    evidence_ids: list[str]
    details: dict[str, Any]


async def record(
    conn: Connection,
    action: str,
    actor: Actor,
    now: datetime,
    reason: str,
    *,
    prediction_id: str | None = None,
    old_verdict: str | None = None,
    new_verdict: str | None = None,
    evidence_ids: Sequence[str] = (),
    details: Mapping[str, object] | None = None,
) -> AuditEntry:
    if isinstance(reason, Message):
        details = {**(details or {}), "reason": stored(reason)}
    (row,) = await conn.fetch(
        _RECORD,
        action,
        prediction_id,
        actor.name,
        actor.token_id,
        now,
        reason,
        old_verdict,
        new_verdict,
        evidence_ids,
        details or {},
    )
    return AuditEntry(**row)


async def of_prediction(db: Database, prediction_id: str) -> list[AuditEntry]:
    """Oldest first."""
    return [AuditEntry(**row) for row in await db.fetch(_OF_PREDICTION, prediction_id)]


async def latest(
    db: Database, *, before: int | None = None, action: str | None = None, limit: int = 100
) -> list[AuditEntry]:
    """Newest first."""
    return [AuditEntry(**row) for row in await db.fetch(_LATEST, before, action, limit)]
