"""Audits that two people answer. How often they agree bounds what any judge can reach."""

from typing import Literal

from panout import audit, lookups
from panout.access import Actor, Permission
from panout.db import Database, transaction
from panout.errors import Conflict
from panout.estimates import Estimate, rate
from panout.fields import Model, Reason
from panout.i18n import msg
from panout.prediction import RiskTier
from panout.runtime import Runtime
from panout.selection import GROUPS, Group, Selection

_AWAITS = "SELECT true FROM second_audits_waiting WHERE prediction_id = $1 AND $2 <> ALL (seen_by)"
_ANSWER = (
    "UPDATE audit_draws SET first_answer = answer, second_answer = $2 WHERE prediction_id = $1"
)
_AGREEMENT = f"""
    SELECT count(*) FILTER (WHERE NOT {GROUPS[Group.DISAGREED]}), count(*)
    FROM standings s WHERE {{where}} AND {GROUPS[Group.DOUBLE_AUDITED]}
"""


class SecondOpinion(Model):
    verdict: Literal["hit", "partial", "miss", "void"]
    reason: Reason


async def awaits(db: Database, actor: Actor, prediction_id: str) -> bool:
    return bool(await db.fetchval(_AWAITS, prediction_id, actor.name))


async def answer(
    rt: Runtime, actor: Actor, prediction_id: str, request: SecondOpinion
) -> audit.AuditEntry:
    """It is counted, and changes no verdict: the first person's stands."""
    actor.require(Permission.REVIEW)
    async with transaction(rt.pool) as conn:
        standing = await lookups.held_standing(conn, actor, prediction_id)
        if standing["risk_tier"] == RiskTier.HIGH:
            actor.require(Permission.APPROVE)
        if not await awaits(conn, actor, prediction_id):
            raise Conflict(msg("this needs no second opinion from you"))
        await conn.execute(_ANSWER, prediction_id, request.verdict)
        return await audit.record(
            conn,
            "second_opinion",
            actor,
            rt.now(),
            request.reason,
            prediction_id=prediction_id,
            details={"first": standing["verdict"], "second": request.verdict},
        )


async def agreement(rt: Runtime, actor: Actor, selection: Selection) -> Estimate:
    ((agreed, count),) = await lookups.selected(rt, actor, selection, _AGREEMENT)
    return rate(agreed, count)
