"""People's verdicts, and the advice of outside judges."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from panout.access import Actor, Permission
from panout.bus import outbox
from panout.db import Connection, Database, Row, transaction
from panout.errors import Conflict, Forbidden, InvalidInput
from panout.events import VerdictReviewed
from panout.fields import Id, Model, Moment, Reason
from panout.i18n import msg
from panout.judgement import Verdict
from panout.prediction import RiskTier
from panout.process.runtime import Runtime
from panout.queries import audit_log, lookups
from panout_review import sampling

EvidenceIds = Annotated[list[Id], Field(max_length=100)]

_OF_PROJECT = """
    SELECT evidence_id FROM evidence
    WHERE evidence_id = ANY($1) AND ($2::text IS NULL OR project_id = $2)
      AND in_scope(project_id, $3)
"""
_ADVISE = """
    INSERT INTO advisory_scores (prediction_id, verdict, hit_score, reason, actor, submitted_at)
    VALUES ($1, $2, $3, $4, $5, $6) RETURNING *
"""
_REPLACED_BY = "SELECT details ->> 'replaced_by' FROM audit_log WHERE id = $1"
_ADVICE = "SELECT * FROM advisory_scores WHERE prediction_id = $1 ORDER BY id DESC LIMIT 100"


class ErrorType(StrEnum):
    """Why the machine's verdict was wrong."""

    WRONG_LINK = "wrong_link"
    ONLY_TALK = "only_talk"
    WRONG_OWNER = "wrong_owner"
    MISSED_EVIDENCE = "missed_evidence"
    VAGUE_PREDICTION = "vague_prediction"


class Decide(Model):
    verdict: Literal["hit", "partial", "miss", "void"]
    reason: Reason
    evidence_ids: EvidenceIds = []
    """The records that the verdict rests on, which need not be among the machine's links."""
    rejected_evidence_ids: EvidenceIds = []
    """The machine's links that do not hold."""
    error_type: ErrorType | None = None
    supersedes: int | None = None
    """The `id` of the decision that this one replaces."""


class Withdraw(Model):
    supersedes: int
    reason: Reason
    restore: bool = False
    """Brings back the decision that this one replaced, if there was one."""


class Classify(Model):
    supersedes: int
    error_type: ErrorType


class NewAdvisoryScore(Model):
    verdict: Verdict
    hit_score: Annotated[float, Field(ge=0, le=100)]
    reason: Reason


class AdvisoryScore(NewAdvisoryScore):
    id: int
    prediction_id: str
    actor: str
    submitted_at: Moment


async def decide(
    rt: Runtime, actor: Actor, prediction_id: str, request: Decide
) -> audit_log.AuditEntry:
    async with transaction(rt.pool) as conn:
        # A verdict reviewed the moment it is final must have had its chance of being audited.
        await sampling.draw(rt, conn, [prediction_id])
        state = await _claim(conn, actor, prediction_id, request.supersedes)
        await _check_evidence(
            conn, actor, state, [*request.evidence_ids, *request.rejected_evidence_ids]
        )
        details = {
            "error_type": request.error_type,
            "rejected_evidence_ids": request.rejected_evidence_ids,
        }
        return await _record(
            rt,
            conn,
            actor,
            state,
            request.verdict,
            request.reason,
            request.evidence_ids,
            details,
        )


async def withdraw_decision(
    rt: Runtime, actor: Actor, prediction_id: str, request: Withdraw
) -> audit_log.AuditEntry:
    """Undoes a decision: the machine's verdict stands again, and the log keeps both."""
    async with transaction(rt.pool) as conn:
        state = await _claim(conn, actor, prediction_id, request.supersedes)
        trail = {each.id: each for each in await audit_log.of_prediction(conn, prediction_id)}
        replaced = original(trail[request.supersedes], trail).details.get("supersedes")
        if not (request.restore and replaced):
            return await _record(rt, conn, actor, state, None, request.reason, [], {})
        return await _again(
            rt, conn, actor, state, trail, replaced, {"undone_because": request.reason}
        )


async def classify_error(
    rt: Runtime, actor: Actor, prediction_id: str, request: Classify
) -> audit_log.AuditEntry:
    """Says why the machine was wrong, and leaves the decision as it stands."""
    async with transaction(rt.pool) as conn:
        state = await _claim(conn, actor, prediction_id, request.supersedes)
        trail = {each.id: each for each in await audit_log.of_prediction(conn, prediction_id)}
        changes = {"error_type": request.error_type}
        return await _again(rt, conn, actor, state, trail, request.supersedes, changes)


def original(
    entry: audit_log.AuditEntry, trail: Mapping[int, audit_log.AuditEntry]
) -> audit_log.AuditEntry:
    """The entry in which a decision was first made."""
    return trail[entry.details.get("restores", entry.id)]


async def _again(
    rt: Runtime,
    conn: Connection,
    actor: Actor,
    state: Row,
    trail: Mapping[int, audit_log.AuditEntry],
    entry_id: int,
    changes: Mapping[str, object],
) -> audit_log.AuditEntry:
    entry = trail[entry_id]
    details = {
        "error_type": entry.details.get("error_type"),
        "rejected_evidence_ids": entry.details.get("rejected_evidence_ids", []),
        "restores": original(entry, trail).id,
        **changes,
    }
    return await _record(
        rt, conn, actor, state, entry.new_verdict, entry.reason, entry.evidence_ids, details
    )


async def _claim(conn: Connection, actor: Actor, prediction_id: str, supersedes: int | None) -> Row:
    actor.require(Permission.REVIEW)
    state = await lookups.locked_prediction_state(conn, actor, prediction_id)
    if state["risk_tier"] == RiskTier.HIGH:
        actor.require(Permission.APPROVE)
    current = state["decision_id"]
    if current is None and supersedes is not None:
        raise Conflict(
            msg(
                "decision {supersedes} is not in force; nobody's verdict stands on this",
                supersedes=supersedes,
            )
        )
    if current != supersedes:
        raise Conflict(
            msg(
                "{decided_by} has already decided {verdict} (entry {current}); send "
                "supersedes={current} to replace that",
                decided_by=state["decided_by"],
                verdict=state["verdict"],
                current=current,
            )
        )
    if successor := await conn.fetchval(_REPLACED_BY, current):
        raise Conflict(msg("this was replaced by {id}, so decide that one", id=successor))
    return state


async def _check_evidence(conn: Connection, actor: Actor, state: Row, ids: Sequence[str]) -> None:
    known = {
        row[0] for row in await conn.fetch(_OF_PROJECT, ids, state["project_id"], actor.projects)
    }
    if unknown := sorted(set(ids) - known):
        raise InvalidInput(
            msg("evidence_ids: the project has no record {items}", items=list(unknown))
        )


async def _record(
    rt: Runtime,
    conn: Connection,
    actor: Actor,
    state: Row,
    verdict: str | None,
    reason: str,
    evidence_ids: Sequence[str],
    details: Mapping[str, object],
) -> audit_log.AuditEntry:
    prediction_id = state["prediction_id"]
    context = {
        "supersedes": state["decision_id"],
        "machine_verdict": state["proposed_verdict"] or state["machine_verdict"],
        "score_seq": state["score_seq"],
    }
    entry = await audit_log.record(
        conn,
        "verdict",
        actor,
        rt.now(),
        reason,
        prediction_id=prediction_id,
        old_verdict=state["verdict"],
        new_verdict=verdict,
        evidence_ids=evidence_ids,
        details={**details, **context},
    )
    event = VerdictReviewed(
        prediction_id=prediction_id, audit_id=entry.id, verdict=verdict, actor=actor.name
    )
    await outbox.add(conn, rt.now(), event)
    return entry


async def add_advisory_score(
    rt: Runtime, actor: Actor, prediction_id: str, request: NewAdvisoryScore
) -> AdvisoryScore:
    """Changes no Result or figure. A disagreement with the machine joins the review queue."""
    actor.require(Permission.ADVISE)
    state = await lookups.prediction_state(rt.pool, actor, prediction_id)
    if state["risk_tier"] == RiskTier.HIGH and not actor.may(Permission.APPROVE):
        raise Forbidden(msg("advisory scores are for low and medium risk only"))
    (row,) = await rt.pool.fetch(
        _ADVISE,
        prediction_id,
        request.verdict,
        request.hit_score,
        request.reason,
        actor.name,
        rt.now(),
    )
    return AdvisoryScore(**row)


async def advisory_scores_of(db: Database, prediction_id: str) -> list[AdvisoryScore]:
    return [AdvisoryScore(**row) for row in await db.fetch(_ADVICE, prediction_id)]
