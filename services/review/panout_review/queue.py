"""What waits for a person, most urgent first."""

from enum import StrEnum

from panout.access import Actor, Permission
from panout.db import Database
from panout.fields import Model, Moment
from panout.prediction import RiskTier

_VISIBLE = """
    in_scope(project_id, $1) AND ($2::text IS NULL OR project_id = $2)
    AND ($3 OR risk_tier <> 'high')
"""
_ITEMS = f"""
    SELECT * FROM review_queue WHERE {_VISIBLE} AND ($4::text IS NULL OR reason = $4)
    ORDER BY urgency, since, prediction_id OFFSET $5 LIMIT $6
"""
_COUNTS = f"SELECT reason, count(*) FROM review_queue WHERE {_VISIBLE} GROUP BY reason"
_ITEM = "SELECT * FROM review_queue WHERE prediction_id = $1"


class QueueReason(StrEnum):
    HIGH_RISK = "high_risk"
    REOPENED = "reopened"
    CONFLICTING = "conflicting"
    DISPUTED = "disputed"
    UNCERTAIN = "uncertain"
    AUDIT = "audit"


class QueueItem(Model):
    """It carries no verdict, since in an audit the person answers before seeing the machine's."""

    prediction_id: str
    project_id: str | None
    risk_tier: RiskTier
    reason: QueueReason
    since: Moment


def _sees_high_risk(actor: Actor) -> bool:
    """A reviewer's queue holds only what they can decide. An onlooker's holds everything."""
    return actor.may(Permission.APPROVE) or not actor.may(Permission.REVIEW)


async def waiting(
    db: Database,
    actor: Actor,
    *,
    project_id: str | None = None,
    reason: QueueReason | None = None,
    offset: int = 0,
    limit: int = 100,
) -> list[QueueItem]:
    scope = (actor.projects, project_id, _sees_high_risk(actor))
    return [QueueItem(**row) for row in await db.fetch(_ITEMS, *scope, reason, offset, limit)]


async def counts(
    db: Database, actor: Actor, project_id: str | None = None
) -> dict[QueueReason, int]:
    rows = await db.fetch(_COUNTS, actor.projects, project_id, _sees_high_risk(actor))
    return {QueueReason(reason): count for reason, count in rows}


async def item(db: Database, prediction_id: str) -> QueueItem | None:
    row = await db.fetchrow(_ITEM, prediction_id)
    return QueueItem(**row) if row else None
