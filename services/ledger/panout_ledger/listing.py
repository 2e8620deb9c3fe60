"""Lists of predictions and of reviews, as the console shows them."""

from collections.abc import Sequence

from panout.access import Actor
from panout.db import Database, Row
from panout.process.runtime import Runtime
from panout.queries.lookups import selected
from panout.queries.selection import Selection
from panout_ledger.results import ORDERS

_IS_RECORDED = "SELECT true FROM prediction_states WHERE prediction_id = $1"
_ROWS = "SELECT * FROM prediction_states s WHERE {where} ORDER BY {order} OFFSET {offset:d} LIMIT {limit:d}"
_REVIEWS = """
    SELECT review_id, min(project_id) AS project_id, min(predicted_at) AS predicted_at,
           min(predictor) AS predictor, min(predictor_version) AS predictor_version,
           count(*) FILTER (WHERE status <> 'void') AS total,
           count(*) FILTER (WHERE status = 'hit' AND {is_shown}) AS hits,
           count(*) FILTER (WHERE status = 'partial' AND {is_shown}) AS partials,
           count(*) FILTER (WHERE status = 'miss' AND {is_shown}) AS misses
    FROM prediction_states s WHERE {where} AND review_id IN (
        SELECT review_id FROM prediction_states s WHERE {where} AND review_id IS NOT NULL
        GROUP BY 1 ORDER BY max(seq) DESC OFFSET {offset:d} LIMIT {limit:d})
    GROUP BY 1 ORDER BY max(seq) DESC
"""
_SIGNAL_TYPES = "SELECT DISTINCT expected_signal_type FROM {counted} s WHERE {where} ORDER BY 1"
_FIRST_VERDICT = """
    SELECT * FROM prediction_states s WHERE {where} AND verdict IS NOT NULL AND status <> 'void' ORDER BY seq LIMIT 1
"""
_TEXTS = (
    "SELECT prediction_id, prediction_text FROM prediction_states WHERE prediction_id = ANY($1)"
)


async def prediction_rows(
    rt: Runtime, actor: Actor, selection: Selection, order: str, limit: int, offset: int = 0
) -> list[Row]:
    return await selected(
        rt, actor, selection, _ROWS, order=ORDERS[order], limit=limit, offset=offset
    )


async def review_summaries(
    rt: Runtime, actor: Actor, selection: Selection, limit: int, offset: int
) -> list[Row]:
    return await selected(rt, actor, selection, _REVIEWS, limit=limit, offset=offset)


async def first_verdict(rt: Runtime, actor: Actor) -> Row | None:
    return next(iter(await selected(rt, actor, Selection(), _FIRST_VERDICT)), None)


async def expected_signal_types(rt: Runtime, actor: Actor) -> list[str]:
    counted = Selection().counted_from("states", actor, "signal_type")
    return [
        row[0] for row in await selected(rt, actor, Selection(), _SIGNAL_TYPES, counted=counted)
    ]


async def prediction_texts(db: Database, prediction_ids: Sequence[str]) -> dict[str, Row]:
    return {row["prediction_id"]: row for row in await db.fetch(_TEXTS, prediction_ids)}


async def is_recorded(db: Database, prediction_id: str) -> bool:
    return bool(await db.fetchval(_IS_RECORDED, prediction_id))
