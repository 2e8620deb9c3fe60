"""Keeps each prediction's status in step with its latest score and any person's decision."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any
from urllib.parse import quote

import structlog

from panout.bus import outbox
from panout.db import Connection, Row, transaction
from panout.events import BATCH, PredictionNeedsReview, PredictionStatusChanged
from panout.judgement import Outcome, Stage, Verdict
from panout.policy import ScoringPolicy
from panout.prediction import RiskTier
from panout.process.runtime import Runtime
from panout.rules.status import SETTLED, expiry_cutoff, machine_status

log = structlog.get_logger()

_FOLLOWED = (
    "status",
    "score_seq",
    "machine_status",
    "machine_verdict",
    "proposed_verdict",
    "outcome",
    "observed",
    "conflicting",
    "cited",
    "settled_at",
    "needs_person_since",
    "hit_probability",
)
_HOLD = """
    SELECT FROM prediction_ledger WHERE prediction_id = ANY($1) ORDER BY prediction_id FOR UPDATE
"""
_INPUTS = """
    SELECT l.*, s.seq AS new_seq, s.verdict AS new_verdict, s.proposed_verdict AS new_proposal,
           s.outcome AS new_outcome, s.stage AS new_stage, s.observed AS new_observed,
           s.conflicting AS new_conflicting, s.cited AS new_cited, s.validated_at, s.correlation_id,
           s.hit_probability AS new_probability,
           l.status_sequence + coalesce((SELECT sequence_base FROM last_restore), 0) AS sequence
    FROM prediction_ledger l LEFT JOIN latest_scores s USING (prediction_id)
    WHERE l.prediction_id = ANY($1)
"""
_UPDATE = f"""
    UPDATE prediction_ledger
    SET ({", ".join(_FOLLOWED)}) = ({", ".join(f"${n + 3}" for n in range(len(_FOLLOWED)))}),
        updated_at = $2, status_sequence = status_sequence + (status <> $3)::int
    WHERE prediction_id = $1
"""
_REOPENED = "SELECT * FROM prediction_ledger WHERE prediction_id = ANY($1) AND is_reopened"
_ADVANCE = "UPDATE prediction_ledger SET status_sequence = status_sequence + 1 WHERE prediction_id = ANY($1)"
_LAGGING = """
    SELECT l.prediction_id FROM prediction_ledger l LEFT JOIN score_pointers t USING (prediction_id)
    WHERE l.score_seq IS DISTINCT FROM t.score_seq OR l.status <> coalesce(l.decided_verdict, l.machine_status)
       OR l.score_seq IS NOT NULL AND l.machine_verdict IS NULL AND l.risk_tier <> 'high'
          AND (l.machine_status = 'expired') <> (NOT l.observed AND l.due_at <= $1)
"""


def followed(row: Row | Mapping[str, Any], now: datetime, policy: ScoringPolicy) -> dict[str, Any]:
    """What the ledger's copy of a prediction's state should be."""
    tier, verdict, observed = (
        RiskTier(row["risk_tier"]),
        row["new_verdict"],
        bool(row["new_observed"]),
    )
    # Until its first score, nobody has looked at whether it was observed.
    overdue_by = now - row["due_at"] if row["new_seq"] else timedelta()
    machine = machine_status(tier, verdict, observed, overdue_by, policy)
    is_settled = machine in SETTLED and row["new_stage"] == Stage.FINAL
    needs_person = verdict == Verdict.NEEDS_HUMAN_REVIEW and (
        row["new_proposal"] is not None or row["new_outcome"] != Outcome.WAITING
    )
    return {
        "status": row["decided_verdict"] or machine,
        "score_seq": row["new_seq"],
        "machine_status": machine,
        "machine_verdict": verdict,
        "proposed_verdict": row["new_proposal"],
        "outcome": row["new_outcome"],
        "observed": observed,
        "conflicting": bool(row["new_conflicting"]),
        "hit_probability": row["new_probability"],
        "cited": row["new_cited"] or [],
        "settled_at": (row["settled_at"] or row["validated_at"]) if is_settled else None,
        "needs_person_since": (row["needs_person_since"] or now) if needs_person else None,
    }


async def hold(conn: Connection, prediction_ids: Sequence[str]) -> None:
    await conn.execute(_HOLD, prediction_ids)


async def follow(rt: Runtime, conn: Connection, prediction_ids: Sequence[str]) -> None:
    """Reads current state and never the event that led here, so a forged event changes nothing."""
    now = rt.now()
    await hold(conn, prediction_ids)
    updates, events, waiting, decided = [], [], [], []
    for row in await conn.fetch(_INPUTS, prediction_ids):
        wanted = followed(row, now, rt.policy.scoring)
        if any(row[name] != wanted[name] for name in _FOLLOWED):
            updates.append((row["prediction_id"], now, *(wanted[name] for name in _FOLLOWED)))
        if wanted["status"] != row["status"]:
            cause = None if row["decided_verdict"] else row["correlation_id"]
            events.append(outbox.encode_event(_change(row, wanted), now, cause))
        if row["decision_id"]:
            if not row["is_reopened"]:
                decided.append(row["prediction_id"])
        elif wanted["needs_person_since"] and not row["needs_person_since"]:
            waiting.append(_needs_review(rt, row, is_conflicting=wanted["conflicting"]))
    await conn.executemany(_UPDATE, updates)
    if decided:
        waiting += [_needs_review(rt, row) for row in await conn.fetch(_REOPENED, decided)]
    await outbox.add_encoded(conn, [*events, *(outbox.encode_event(each, now) for each in waiting)])
    if events:
        log.info("statuses_changed", count=len(events))


def _needs_review(rt: Runtime, row: Row, *, is_conflicting: bool = False) -> PredictionNeedsReview:
    if row["decision_id"]:
        reason = "reopened"
    elif row["risk_tier"] == RiskTier.HIGH:
        reason = "high_risk"
    else:
        reason = "conflicting" if is_conflicting else "uncertain"
    link = f"{rt.settings.console_url}/predictions/{quote(row['prediction_id'], safe='')}"
    return PredictionNeedsReview(**row, reason=reason, link=link)


async def contradict(rt: Runtime, heard: Mapping[str, PredictionStatusChanged]) -> set[str]:
    """Announces each status that is not what PLS last heard. Returns the ids that are on record."""
    async with transaction(rt.pool) as conn:
        await hold(conn, list(heard))
        rows = await conn.fetch(_INPUTS, list(heard))
        changes = [
            _change(row, row).model_copy(update={"old_status": last.status})
            for row in rows
            if (last := heard[row["prediction_id"]]).status != row["status"]
            and last.sequence <= row["sequence"]
        ]
        await conn.execute(_ADVANCE, [change.prediction_id for change in changes])
        await outbox.add(conn, rt.now(), *changes)
    if changes:
        log.info("statuses_changed", count=len(changes), cause="restore")
    return {row["prediction_id"] for row in rows}


def _change(row: Row, wanted: Row | Mapping[str, Any]) -> PredictionStatusChanged:
    return PredictionStatusChanged(
        prediction_id=row["prediction_id"],
        review_id=row["review_id"],
        project_id=row["project_id"],
        old_status=row["status"],
        status=wanted["status"],
        outcome=wanted["outcome"],
        decided_by=row["decided_by"],
        sequence=row["sequence"] + 1,
    )


async def refresh_statuses(rt: Runtime, prediction_ids: Sequence[str]) -> None:
    for start in range(0, len(prediction_ids), BATCH):
        async with transaction(rt.pool) as conn:
            await follow(rt, conn, prediction_ids[start : start + BATCH])


async def sweep_statuses(rt: Runtime) -> None:
    """Expires what has waited too long, and catches up with any event that was lost."""
    lagging = await rt.pool.fetch(_LAGGING, expiry_cutoff(rt.now(), rt.policy.scoring))
    await refresh_statuses(rt, [row[0] for row in lagging])
