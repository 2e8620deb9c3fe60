"""What waits for a person, most urgent first."""

from enum import StrEnum

from panout.access import Actor, Permission
from panout.db import Database
from panout.fields import Model, Moment
from panout.prediction import RiskTier

_QUEUE = """
    (SELECT prediction_id, project_id, risk_tier, since, reason, urgency FROM review_queue
     UNION ALL
     SELECT prediction_id, project_id, risk_tier, since, 'second_audit', 7 FROM second_audits_waiting
     WHERE $4 <> ALL (seen_by)
       AND prediction_id NOT IN (SELECT prediction_id FROM review_reasons WHERE reason = 'reopened')) q
    WHERE in_scope(project_id, $1) AND ($2::text IS NULL OR project_id = $2)
      AND ($3 OR risk_tier <> 'high')
      AND ($5::text IS NULL OR prediction_id IN (
          SELECT prediction_id FROM recorded_predictions WHERE owner_profile_id = $5))
"""
_ITEMS = f"""
    SELECT * FROM {_QUEUE} AND ($6::text IS NULL OR reason = $6)
    ORDER BY urgency, since, prediction_id OFFSET $7 LIMIT $8
"""
_COUNTS = f"SELECT reason, count(*) FROM {_QUEUE} GROUP BY reason"
_ITEM = f"SELECT * FROM {_QUEUE} AND prediction_id = $6"


class QueueReason(StrEnum):
    HIGH_RISK = "high_risk"
    REOPENED = "reopened"
    CONFLICTING = "conflicting"
    DISPUTED = "disputed"
    UNCERTAIN = "uncertain"
    AUDIT = "audit"
    SECOND_AUDIT = "second_audit"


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


def _scope(actor: Actor, project_id: str | None, owner: str | None) -> tuple[object, ...]:
    return actor.projects, project_id, _sees_high_risk(actor), actor.name, owner


async def queue_items(
    db: Database,
    actor: Actor,
    *,
    project_id: str | None = None,
    owner_profile_id: str | None = None,
    reason: QueueReason | None = None,
    offset: int = 0,
    limit: int = 100,
) -> list[QueueItem]:
    scope = _scope(actor, project_id, owner_profile_id)
    return [QueueItem(**row) for row in await db.fetch(_ITEMS, *scope, reason, offset, limit)]


async def queue_counts(
    db: Database, actor: Actor, project_id: str | None = None, owner_profile_id: str | None = None
) -> dict[QueueReason, int]:
    rows = await db.fetch(_COUNTS, *_scope(actor, project_id, owner_profile_id))
    return {QueueReason(reason): count for reason, count in rows}


async def queue_item(db: Database, actor: Actor, prediction_id: str) -> QueueItem | None:
    row = await db.fetchrow(_ITEM, *_scope(actor, None, None), prediction_id)
    return QueueItem(**row) if row else None
