"""Corrects a prediction without letting hindsight keep its date."""

from datetime import date
from typing import Any

from panout.access import SYSTEM, Actor, Permission
from panout.db import Connection, Row, lock, transaction
from panout.errors import Conflict, InvalidInput
from panout.fields import Id, Model, PredictionText, Reason, digest
from panout.i18n import clauses, msg
from panout.intake import Parsed, ReadOptions, parse_predictions
from panout.prediction import Prediction, RiskTier
from panout.process.runtime import Runtime
from panout.queries import audit_log, lookups
from panout.rules.window import due_at
from panout_ledger import advice, store
from panout_ledger.amendments import refuse_if_changed, rescore
from panout_ledger.imports import record
from panout_ledger.typos import is_typo

_HAS_EVIDENCE = """
    SELECT EXISTS (SELECT FROM evidence
                   WHERE project_id = ANY($1) AND (recorded_at > $2 OR event_time >= $3))
"""
_CORRECT = """
    UPDATE prediction_ledger
    SET (prediction_text, expected_signal_type, expected_by, project_id, owner_profile_id,
         due_at, repeat_key, is_vague, updated_at) = ($2, $3, $4, $5, $6, $7, $8, $9, $10),
        original = coalesce(original, $11), revision = revision + 1, settled_at = NULL,
        machine_status = 'pending', risk_topic = coalesce(risk_topic, $12),
        risk_tier = CASE WHEN $12::text IS NULL THEN risk_tier ELSE 'high' END
    WHERE prediction_id = $1
"""


class Replace(Model):
    """The fields to correct. The rest carry over."""

    prediction_text: PredictionText | None = None
    expected_signal_type: Id | None = None
    expected_by: date | None = None
    project_id: Id | None = None
    owner_profile_id: Id | None = None
    reason: Reason
    supersedes: str | None = None
    """As for a change of tier."""


async def replace_prediction(
    rt: Runtime, actor: Actor, prediction_id: str, request: Replace
) -> audit_log.AuditEntry:
    """`details.replaced_by` is the corrected prediction's id: its own, or a new prediction's."""
    actor.require(Permission.REVIEW)
    options = await lookups.read_options(rt)
    async with transaction(rt.pool) as conn:
        await lock(conn, "ledger")
        state = await lookups.locked_prediction_state(conn, actor, prediction_id)
        if state["risk_tier"] == RiskTier.HIGH:
            actor.require(Permission.APPROVE)
        refuse_if_changed(state, request.supersedes)
        asked = request.model_dump(mode="json", exclude={"reason", "supersedes"}, exclude_none=True)
        return await apply(rt, conn, actor, state, asked, request.reason, options)


async def apply(
    rt: Runtime,
    conn: Connection,
    actor: Actor,
    state: Row,
    asked: dict[str, Any],
    reason: str,
    options: ReadOptions,
) -> audit_log.AuditEntry:
    """The caller holds the ledger's lock and the prediction. A refusal has changed nothing."""
    if state["due_at"] <= rt.now():
        raise Conflict(msg("the deadline has passed, so this can be voided but not replaced"))
    if state["decision_id"]:
        raise Conflict(
            msg(
                "{decided_by} has already decided or replaced this",
                decided_by=state["decided_by"],
            )
        )
    old = Prediction(**state)
    (new,) = _parsed(old, asked, options).items
    actor.require_project(new.project_id)
    changes = new.model_dump(
        mode="json", include={n for n in asked if getattr(old, n) != getattr(new, n)}
    )
    if not changes:
        raise InvalidInput(msg("nothing was changed; give the fields to correct"))
    details: dict[str, Any] = {"changes": changes, "replaced_by": old.prediction_id}
    if await _keeps_its_date(conn, state, new, changes, options):
        action = "correction"
        details["before"] = old.model_dump(mode="json", include=set(changes))
        await _correct(rt, conn, new)
    else:
        action = "replacement"
        details["replaced_by"] = await _add(rt, conn, actor, new, reason, options)
    return await audit_log.record(
        conn, action, actor, rt.now(), reason, prediction_id=old.prediction_id, details=details
    )


def replacement_id(corrected: Prediction) -> str:
    """From the content, so that sending the same change twice adds one prediction."""
    return digest(corrected.model_dump_json())


def _parsed(base: Prediction, changes: dict[str, Any], options: ReadOptions) -> Parsed[Prediction]:
    parsed = parse_predictions([base.model_dump(mode="json") | changes], options)
    if parsed.errors:
        fields = {each.field or "": each.coded for each in parsed.errors}
        causes = [msg("{field}: {cause}", field=k, cause=v) for k, v in fields.items()]
        raise InvalidInput(clauses([*causes]), fields=fields)
    return parsed


async def _keeps_its_date(
    conn: Connection, state: Row, new: Prediction, changes: dict[str, Any], options: ReadOptions
) -> bool:
    names = [*options.names.people.values(), *options.names.projects.values()]
    before, after = state["prediction_text"], new.prediction_text
    if set(changes) == {"prediction_text"} and before and after and is_typo(before, after, names):
        return True
    projects = [state["project_id"], new.project_id]
    return not await conn.fetchval(
        _HAS_EVIDENCE, projects, state["recorded_at"], state["predicted_at"]
    )


async def _correct(rt: Runtime, conn: Connection, new: Prediction) -> None:
    id_, text = new.prediction_id, new.prediction_text
    original = (await store.as_supplied(conn, [id_]))[id_][-1]
    _, rubric = await lookups.rubric(conn)
    await conn.execute(
        _CORRECT,
        id_,
        text,
        new.expected_signal_type,
        new.expected_by,
        new.project_id,
        new.owner_profile_id,
        due_at(new.expected_by, rt.policy.scoring.time_zone),
        text and advice.repeat_key(text),
        bool(text and advice.is_vague(text)),
        rt.now(),
        original,
        None if new.risk_tier is RiskTier.HIGH else rubric.topic_of(new),
    )
    await rescore(rt, conn, [id_])


async def _add(
    rt: Runtime, conn: Connection, actor: Actor, new: Prediction, reason: str, options: ReadOptions
) -> str:
    """Records it as made now, by whoever changed it. Returns its id."""
    new_id = replacement_id(new)
    if await store.as_supplied(conn, [new_id]):
        raise Conflict(msg("this change has already been recorded, as {new_id}", new_id=new_id))
    made: dict[str, Any] = {"prediction_id": new_id, "predicted_at": rt.now().isoformat()}
    # What comes by the bus is the predictor's own correction, and stays on its record.
    if actor != SYSTEM:
        made |= dict.fromkeys(("review_id", "review_job_id", "predictor_version", "probability"))
        made["predictor"] = actor.name
    await record(rt, conn, actor, _parsed(new, made, options))
    details = {"replaces": new.prediction_id}
    await audit_log.record(
        conn, "replacement", actor, rt.now(), reason, prediction_id=new_id, details=details
    )
    return new_id
