"""What moves a recorded prediction's tier or deadline: a person, the rubric or the time zone."""

from collections.abc import Sequence

from panout.access import Actor, Permission
from panout.bus import outbox
from panout.db import Connection, Row, lock, transaction
from panout.errors import Conflict
from panout.events import PredictionCreated
from panout.fields import Model, Reason, digest
from panout.i18n import msg
from panout.prediction import Prediction, RiskTier
from panout.process.runtime import Runtime
from panout.queries import audit_log, lookups
from panout.rules.window import due_at
from panout_ledger.statuses import follow, hold

_SET_TIER = """
    UPDATE prediction_ledger
    SET risk_tier = $2, risk_topic = $3, revision = revision + 1, updated_at = $4,
        machine_status = 'pending', settled_at = NULL
    WHERE prediction_id = $1
"""
# Left alone: what is settled, and what a person has decided or given a tier.
_OPEN_TO_RUBRIC = """
    SELECT * FROM prediction_states s
    WHERE risk_tier <> 'high' AND settled_at IS NULL
      AND ($1::text[] IS NULL OR prediction_id = ANY($1))
      AND NOT EXISTS (
          SELECT FROM audit_log a WHERE a.prediction_id = s.prediction_id AND a.action = 'tier')
"""
_RUBRIC_IS_APPLIED = "SELECT EXISTS (SELECT FROM applied_rubrics WHERE version = $1)"
_DEADLINES = "SELECT DISTINCT expected_by, due_at FROM prediction_ledger"
_MOVE_DEADLINE = """
    UPDATE prediction_ledger SET due_at = $3, revision = revision + 1
    WHERE due_at = $1 AND expected_by = $2
"""
_NOTE_ZONE = """
    WITH others AS (UPDATE time_zones SET is_current = false WHERE name <> $1)
    INSERT INTO time_zones VALUES ($1, true) ON CONFLICT (name) DO UPDATE SET is_current = true
"""
_NOTE_APPLIED = "INSERT INTO applied_rubrics VALUES ($1) ON CONFLICT DO NOTHING"


class ChangeTier(Model):
    risk_tier: RiskTier
    reason: Reason
    supersedes: str | None = None
    """The `version_of` the prediction that was edited."""


def version_of(state: Row) -> str:
    return digest(Prediction(**state).model_dump_json())


def refuse_if_changed(state: Row, supersedes: str | None) -> None:
    if supersedes not in (None, version_of(state)):
        raise Conflict(msg("Someone has just changed this prediction. Read it, and save again."))


async def change_tier(
    rt: Runtime, actor: Actor, prediction_id: str, request: ChangeTier
) -> audit_log.AuditEntry:
    actor.require(Permission.GOVERN)
    async with transaction(rt.pool) as conn:
        state = await lookups.locked_prediction_state(conn, actor, prediction_id)
        refuse_if_changed(state, request.supersedes)
        if state["risk_tier"] == request.risk_tier:
            raise Conflict(msg("the tier is already {risk_tier}", risk_tier=request.risk_tier))
        if state["decision_id"]:
            raise Conflict(
                msg(
                    "{decided_by} has decided this; withdraw the verdict first",
                    decided_by=state["decided_by"],
                )
            )
        tiers = {"old_tier": state["risk_tier"], "new_tier": request.risk_tier}
        entry = await audit_log.record(
            conn,
            "tier",
            actor,
            rt.now(),
            request.reason,
            prediction_id=prediction_id,
            details=tiers,
        )
        await conn.execute(_SET_TIER, prediction_id, request.risk_tier, None, rt.now())
        await rescore(rt, conn, [prediction_id])
    return entry


async def apply_rubric(rt: Runtime) -> None:
    """Raises the open predictions that a new version of the rubric covers. It never lowers."""
    version, rubric = await lookups.rubric(rt.pool)
    if await rt.pool.fetchval(_RUBRIC_IS_APPLIED, version):
        return
    async with transaction(rt.pool) as conn:
        await lock(conn, "ledger")
        topics = {
            row["prediction_id"]: topic
            for row in await conn.fetch(_OPEN_TO_RUBRIC, None)
            if (topic := rubric.topic_of(Prediction(**row)))
        }
        await hold(conn, list(topics))
        raised = [row["prediction_id"] for row in await conn.fetch(_OPEN_TO_RUBRIC, list(topics))]
        await conn.executemany(_SET_TIER, [(i, RiskTier.HIGH, topics[i], rt.now()) for i in raised])
        await rescore(rt, conn, raised)
        await conn.execute(_NOTE_APPLIED, version)


async def rescore(rt: Runtime, conn: Connection, prediction_ids: Sequence[str]) -> None:
    await follow(rt, conn, prediction_ids)
    await outbox.add(conn, rt.now(), *outbox.in_batches(PredictionCreated, prediction_ids))


async def note_zone(rt: Runtime) -> None:
    await rt.pool.execute(_NOTE_ZONE, rt.policy.scoring.time_zone.key)


async def move_deadlines(rt: Runtime) -> None:
    """After a change of time zone, each deadline's day ends at another instant."""
    zone = rt.policy.scoring.time_zone
    async with transaction(rt.pool) as conn:
        for day, stored in await conn.fetch(_DEADLINES):
            if stored != (wanted := due_at(day, zone)):
                await conn.execute(_MOVE_DEADLINE, stored, day, wanted)
