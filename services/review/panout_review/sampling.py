"""Draws the random audit from final automatic verdicts, misses included."""

import random
from collections import Counter
from collections.abc import Sequence

from panout.db import Connection, lock, transaction
from panout.policy import AuditPolicy
from panout.process.runtime import Runtime
from panout.queries.selection import UNNAMED_PREDICTOR

_BATCH = 5000
_UNDRAWN = """
    SELECT p.prediction_id, coalesce(p.predictor, $3) AS predictor, s.verdict
    FROM prediction_states p JOIN latest_scores s USING (prediction_id)
    WHERE s.stage = 'final' AND s.verdict IN ('hit', 'partial', 'miss')
      AND ($1::text[] IS NULL OR p.prediction_id = ANY($1))
      AND NOT EXISTS (SELECT FROM audit_draws a WHERE a.prediction_id = p.prediction_id)
      AND p.decision_id IS NULL
    ORDER BY s.seq LIMIT $2
"""
_CONCERNED = """
    SELECT EXISTS (SELECT FROM latest_scores WHERE prediction_id = ANY($1) AND stage = 'final')
        OR EXISTS (SELECT FROM audit_draws WHERE prediction_id = ANY($1))
"""
_SELECTED_SO_FAR = """
    SELECT predictor, (SELECT count(*) FROM (
        SELECT FROM audit_draws a WHERE selected AND a.predictor = p.predictor LIMIT $2) first)
    FROM unnest($1::text[]) p (predictor)
"""
_DRAW = "INSERT INTO audit_draws VALUES ($1, $2, $3, $4, $5, $6, NULL, $7) ON CONFLICT DO NOTHING"
# An audit checks the verdict that stands when the person answers.
_FOLLOW = """
    UPDATE audit_draws a SET machine_verdict = s.verdict FROM latest_scores s
    WHERE s.prediction_id = a.prediction_id AND ($1::text[] IS NULL OR a.prediction_id = ANY($1))
      AND s.verdict IN ('hit', 'partial', 'miss') AND s.verdict <> a.machine_verdict
      AND a.answer IS NULL
"""


def chance(selected_so_far: int, policy: AuditPolicy) -> float:
    return 1.0 if selected_so_far < policy.first else policy.rate


async def draw(rt: Runtime, conn: Connection, prediction_ids: Sequence[str] | None) -> bool:
    """Draws each of these, or of all, that has not been drawn. True if more are waiting."""
    await lock(conn, "audit")
    await conn.execute(_FOLLOW, prediction_ids)
    rows = await conn.fetch(_UNDRAWN, prediction_ids, _BATCH, UNNAMED_PREDICTOR)
    if not rows:
        return False
    predictors = list({row["predictor"] for row in rows})
    counts = await conn.fetch(_SELECTED_SO_FAR, predictors, rt.policy.audit.first)
    selected = Counter({row[0]: row[1] for row in counts})
    draws = []
    for prediction_id, predictor, verdict in rows:
        probability = chance(selected[predictor], rt.policy.audit)
        # Not derived from the id, which a predictor chooses.
        is_selected = random.random() < probability
        selected[predictor] += is_selected
        is_double = is_selected and random.random() < rt.policy.audit.double_rate
        draws.append(
            (prediction_id, predictor, is_selected, probability, verdict, rt.now(), is_double)
        )
    await conn.executemany(_DRAW, draws)
    return len(rows) == _BATCH


async def draw_audits(rt: Runtime, prediction_ids: Sequence[str] | None = None) -> bool:
    # Most new scores are preliminary, and need not queue for the lock.
    if prediction_ids is not None and not await rt.pool.fetchval(_CONCERNED, prediction_ids):
        return False
    async with transaction(rt.pool) as conn:
        return await draw(rt, conn, prediction_ids)
