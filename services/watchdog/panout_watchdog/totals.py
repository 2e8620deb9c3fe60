"""Keeps the totals by deadline. They only save time: a day that lags is counted when it is read."""

from panout.db import transaction, try_lock
from panout.runtime import Runtime

_HAS_CHANGES = "SELECT EXISTS (SELECT FROM changed_days)"
_TAKE_DAYS = """
    WITH taken AS (DELETE FROM changed_days RETURNING expected_by)
    SELECT ARRAY(SELECT DISTINCT expected_by FROM taken)
"""
_MARK_ALL = """
    INSERT INTO changed_days
    SELECT expected_by FROM standings UNION SELECT expected_by FROM standing_totals
"""
_KEYS = {
    "project": "project_id",
    "predictor": "predictor, predictor_version",
    "signal_type": "expected_signal_type",
}
_STANDING = """expected_by, due_at, status, observed, is_checked, is_open, needs_review,
    already_true, is_vague, is_repeat"""
_DRAW = "expected_by, due_at, drawn_verdict, answer, is_answered, sampling_probability"
_COUNT_STANDINGS = f"""
    INSERT INTO standing_totals
        (kept_by, {{key}}, {_STANDING}, predicted_at, count, probabilities, seconds_to_settle)
    SELECT $2, {{key}}, {_STANDING}, min(predicted_at), count(*),
           string_agg(probabilities, ''), string_agg(seconds_to_settle, '')
    FROM single_standings WHERE expected_by = ANY($1) GROUP BY {{key}}, {_STANDING}
"""
_COUNT_DRAWS = f"""
    INSERT INTO draw_totals (kept_by, {{key}}, {_DRAW}, count)
    SELECT $2, {{key}}, {_DRAW}, count(*)
    FROM single_draws WHERE expected_by = ANY($1) GROUP BY {{key}}, {_DRAW}
"""


async def recount(rt: Runtime) -> None:
    """Brings the totals of every changed day up to date."""
    if not await rt.pool.fetchval(_HAS_CHANGES):
        return
    async with transaction(rt.pool) as conn:
        if not await try_lock(conn, "totals"):
            return
        # Marks go first. A change that commits after this keeps its own, whether or not the
        # counts below see it, so its day is counted again.
        days = await conn.fetchval(_TAKE_DAYS)
        for table, count in (("standing_totals", _COUNT_STANDINGS), ("draw_totals", _COUNT_DRAWS)):
            await conn.execute(f"DELETE FROM {table} WHERE expected_by = ANY($1)", days)
            for kept_by, key in _KEYS.items():
                await conn.execute(count.format(key=key), days, kept_by)


async def rebuild(rt: Runtime) -> None:
    await rt.pool.execute(_MARK_ALL)
    await recount(rt)
