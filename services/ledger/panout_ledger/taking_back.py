"""An import can be taken back. Its rows become void, and their ids are free for the mended file."""

from collections.abc import Sequence

from panout.access import Actor, Permission
from panout.db import Connection, Database, lock, transaction
from panout.errors import Conflict, NotFound
from panout.fields import Model, Moment
from panout.i18n import msg, stored
from panout.prediction import Prediction, RiskTier
from panout.process.runtime import Runtime
from panout.queries import audit_log
from panout_ledger import store
from panout_ledger.amendments import rescore
from panout_ledger.statuses import follow, hold
from panout_ledger.store import LedgerEntry

_NOTE = """
    INSERT INTO imports (name, actor, imported_at, project_ids, prediction_ids)
    VALUES ($1, $2, $3, $4, $5)
"""
_VISIBLE = "($1::text[] IS NULL OR project_ids <@ $1)"
_LATEST = f"""
    SELECT import_id, name, actor, imported_at, taken_back_at, cardinality(prediction_ids) AS rows
    FROM imports WHERE {_VISIBLE} ORDER BY import_id DESC LIMIT $2
"""
_CLOSE = f"""
    UPDATE imports SET taken_back_at = $3 WHERE {_VISIBLE} AND import_id = $2 AND taken_back_at IS NULL
    RETURNING name, prediction_ids
"""
_STATE = """
    SELECT count(decision_id), bool_or(risk_tier = 'high') FROM prediction_ledger WHERE prediction_id = ANY($1)
"""
_DECIDE = """
    INSERT INTO audit_log (action, prediction_id, actor, token_id, timestamp, reason, old_verdict,
                           new_verdict, evidence_ids, details)
    SELECT 'verdict', prediction_id, $2, $3, $4, $5, verdict, $6, '{}', $7
    FROM prediction_states WHERE prediction_id = ANY($1) ORDER BY seq
"""
_TAKEN_BACK = "SELECT * FROM taken_back_predictions"


class Import(Model):
    import_id: int
    name: str | None
    actor: str
    imported_at: Moment
    taken_back_at: Moment | None
    rows: int


async def note(
    rt: Runtime, conn: Connection, actor: Actor, name: str, new: Sequence[Prediction]
) -> None:
    projects = list({each.project_id for each in new})
    ids = [each.prediction_id for each in new]
    await conn.execute(_NOTE, name or None, actor.name, rt.now(), projects, ids)


async def latest_imports(db: Database, actor: Actor, limit: int) -> list[Import]:
    return [Import(**row) for row in await db.fetch(_LATEST, actor.projects, limit)]


async def take_back(rt: Runtime, actor: Actor, import_id: int) -> audit_log.AuditEntry:
    """Only a person may, since it voids predictions; and only while nobody has decided on them."""
    actor.require(Permission.OPERATE)
    async with transaction(rt.pool) as conn:
        await lock(conn, "ledger")
        if (row := await conn.fetchrow(_CLOSE, actor.projects, import_id, rt.now())) is None:
            raise NotFound(msg("there is no import {id} to take back", id=import_id))
        await hold(conn, ids := row["prediction_ids"])
        ((decided, has_high_risk),) = await conn.fetch(_STATE, ids)
        if decided:
            raise Conflict(
                msg(
                    "People have decided {count} of its rows, so it cannot be taken back.",
                    count=decided,
                )
            )
        if has_high_risk:
            actor.require(Permission.APPROVE)
        reason = msg("the import was taken back")
        details = {"taken_back": import_id, "reason": stored(reason)}
        await conn.execute(
            _DECIDE, ids, actor.name, actor.token_id, rt.now(), reason, "void", details
        )
        await follow(rt, conn, ids)
        about = {"import_id": import_id, "name": row["name"], "rows": len(ids)}
        return await audit_log.record(conn, "import", actor, rt.now(), reason, details=about)


async def free_ids(db: Database, actor: Actor) -> set[str]:
    """Those that were taken back, and that this person could bring back."""
    if not actor.may(Permission.REVIEW):
        return set()
    return {
        row["prediction_id"]
        for row in await db.fetch(_TAKEN_BACK)
        if actor.sees(row["project_id"])
        and (row["risk_tier"] != RiskTier.HIGH or actor.may(Permission.APPROVE))
    }


async def record_again(
    rt: Runtime, conn: Connection, actor: Actor, entries: Sequence[LedgerEntry]
) -> None:
    """Each is recorded as of now, so a second import gains nothing at the gate."""
    ids, reason = [entry.prediction.prediction_id for entry in entries], msg("imported again")
    await hold(conn, ids)
    details = {"reason": stored(reason)}
    await conn.execute(_DECIDE, ids, actor.name, actor.token_id, rt.now(), reason, None, details)
    await store.overwrite(conn, entries, rt.policy.scoring.time_zone, rt.now())
    await rescore(rt, conn, ids)
