"""Keeps the totals by deadline. They only save time: a day that lags is counted when it is read."""

import asyncio
import time

from panout.db import transaction, try_lock
from panout.process.runtime import Runtime

# The planner expects a group for each row, where there are far fewer, and would sort to save
# memory. Hashing takes half as long.
GROUP_BY_HASHING = "SET LOCAL enable_sort = off; SET LOCAL enable_incremental_sort = off"

_HAS_CHANGES = "SELECT EXISTS (SELECT FROM changed_days)"
_TAKE_DAYS = """
    WITH taken AS (DELETE FROM changed_days RETURNING expected_by)
    SELECT ARRAY(SELECT DISTINCT expected_by FROM taken)
"""
_MARK_ALL = """
    INSERT INTO changed_days
    SELECT expected_by FROM prediction_states UNION SELECT expected_by FROM state_totals
"""
_KEYS = "project_id, predictor, predictor_version, expected_signal_type"
_SETS = "GROUPING SETS (project_id, (predictor, predictor_version), expected_signal_type)"
_KEPT_BY = """CASE 0 WHEN grouping(project_id) THEN 'project'
    WHEN grouping(predictor) THEN 'predictor' ELSE 'signal_type' END"""
_STATE = """expected_by, due_at, status, observed, is_checked, is_open, needs_review,
    already_true, is_vague, is_repeat"""
_DRAW = "expected_by, due_at, drawn_verdict, answer, is_answered, sampling_probability"
_RECOUNT = (
    "DELETE FROM state_totals WHERE expected_by = ANY($1)",
    "DELETE FROM draw_totals WHERE expected_by = ANY($1)",
    f"""
    INSERT INTO state_totals
        (kept_by, {_KEYS}, {_STATE}, predicted_at, count, probabilities, seconds_to_settle,
         expected_hits)
    SELECT {_KEPT_BY}, {_KEYS}, {_STATE}, min(predicted_at), count(*),
           string_agg(probabilities, ''), string_agg(seconds_to_settle, ''), sum(expected_hits)
    FROM single_states WHERE expected_by = ANY($1) GROUP BY {_STATE}, {_SETS}
    """,
    f"""
    INSERT INTO draw_totals (kept_by, {_KEYS}, {_DRAW}, count)
    SELECT {_KEPT_BY}, {_KEYS}, {_DRAW}, count(*)
    FROM single_draws WHERE expected_by = ANY($1) GROUP BY {_DRAW}, {_SETS}
    """,
)
_COUNTED = "SELECT count(*) FROM prediction_states WHERE expected_by = ANY($1)"
_ENOUGH_TO_SLOW_A_READ = 500


async def recount(rt: Runtime) -> int:
    """Brings the totals of every changed day up to date. Returns how many predictions that took."""
    if not await rt.pool.fetchval(_HAS_CHANGES):
        return 0
    async with transaction(rt.pool) as conn:
        if not await try_lock(conn, "totals"):
            return 0
        # Marks go first. A change that commits after this keeps its own, whether or not the
        # counts below see it, so its day is counted again.
        days = await conn.fetchval(_TAKE_DAYS)
        await conn.execute(GROUP_BY_HASHING)
        for statement in _RECOUNT:
            await conn.execute(statement, days)
        return int(await conn.fetchval(_COUNTED, days))


async def keep_up(rt: Runtime) -> bool:
    """While readers have much to count afresh, goes again after a rest twice as long as its work."""
    began = time.monotonic()
    if await recount(rt) < _ENOUGH_TO_SLOW_A_READ:
        return False
    await asyncio.sleep(min(1, 0.1 + 2 * (time.monotonic() - began)))
    return True


async def rebuild_totals(rt: Runtime) -> None:
    await rt.pool.execute(_MARK_ALL)
    await recount(rt)
