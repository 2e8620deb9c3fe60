"""Audits that two people answer. How often they agree bounds what any judge can reach."""

from typing import Literal

from panout.access import Actor, Permission
from panout.db import Database, transaction
from panout.errors import Conflict
from panout.fields import Model, Reason
from panout.i18n import msg
from panout.prediction import RiskTier
from panout.process.runtime import Runtime
from panout.queries import audit_log, lookups
from panout.queries.selection import GROUPS, Group, Selection
from panout.stats.estimates import Estimate, rate

_AWAITS = "SELECT true FROM second_audits_waiting WHERE prediction_id = $1 AND $2 <> ALL (seen_by)"
_ANSWER = (
    "UPDATE audit_draws SET first_answer = answer, second_answer = $2 WHERE prediction_id = $1"
)
_AGREEMENT = f"""
    SELECT count(*) FILTER (WHERE NOT {GROUPS[Group.DISAGREED]}), count(*)
    FROM prediction_states s WHERE {{where}} AND {GROUPS[Group.DOUBLE_AUDITED]}
"""


class SecondOpinion(Model):
    verdict: Literal["hit", "partial", "miss", "void"]
    reason: Reason


async def awaits_second_audit(db: Database, actor: Actor, prediction_id: str) -> bool:
    return bool(await db.fetchval(_AWAITS, prediction_id, actor.name))


async def answer_second_audit(
    rt: Runtime, actor: Actor, prediction_id: str, request: SecondOpinion
) -> audit_log.AuditEntry:
    """It is counted, and changes no verdict: the first person's stands."""
    actor.require(Permission.REVIEW)
    async with transaction(rt.pool) as conn:
        state = await lookups.locked_prediction_state(conn, actor, prediction_id)
        if state["risk_tier"] == RiskTier.HIGH:
            actor.require(Permission.APPROVE)
        if not await awaits_second_audit(conn, actor, prediction_id):
            raise Conflict(msg("this needs no second opinion from you"))
        await conn.execute(_ANSWER, prediction_id, request.verdict)
        return await audit_log.record(
            conn,
            "second_opinion",
            actor,
            rt.now(),
            request.reason,
            prediction_id=prediction_id,
            details={"first": state["verdict"], "second": request.verdict},
        )


async def audit_agreement(rt: Runtime, actor: Actor, selection: Selection) -> Estimate:
    ((agreed, count),) = await lookups.selected(rt, actor, selection, _AGREEMENT)
    return rate(agreed, count)
