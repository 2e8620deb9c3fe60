"""The reads that only the console needs. They use views, and write nothing."""

from collections.abc import Sequence

from panout.access import Actor
from panout.db import Database, Row
from panout.judgement import Citation
from panout.process.runtime import Runtime
from panout.queries.lookups import selected
from panout.queries.selection import Selection
from panout_ledger import ORDERS

_IS_RECORDED = "SELECT true FROM prediction_states WHERE prediction_id = $1"
_HAS_READINGS = "SELECT true FROM readings WHERE prediction_id = $1 LIMIT 1"
_CITED = "SELECT citation FROM score_links WHERE score_seq = $1 ORDER BY rank"
_NEAREST = "SELECT nearest FROM score_pointers WHERE prediction_id = $1"
_SCORES = (
    "SELECT * FROM prediction_validation_scores WHERE prediction_id = $1 ORDER BY seq DESC LIMIT 50"
)
_PROMOTIONS = "SELECT family, backend, fingerprint FROM promotions"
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
_ERROR_TYPES = "SELECT error_type, count(*) FROM prediction_states s WHERE {where} GROUP BY 1"
_CORRECTIONS = "SELECT * FROM prediction_states s WHERE {where} ORDER BY decided_at DESC LIMIT 20"
_SIGNAL_TYPES = "SELECT DISTINCT expected_signal_type FROM {counted} s WHERE {where} ORDER BY 1"
_FIRST_VERDICT = """
    SELECT * FROM prediction_states s WHERE {where} AND verdict IS NOT NULL AND status <> 'void' ORDER BY seq LIMIT 1
"""
_TEXTS = (
    "SELECT prediction_id, prediction_text FROM prediction_states WHERE prediction_id = ANY($1)"
)
_CHECKED = """
    SELECT h.judge_version, count(*) AS checked,
           count(*) FILTER (WHERE coalesce(h.proposed_verdict, h.verdict) <> s.status) AS overturned
    FROM (SELECT * FROM prediction_states s WHERE {where} AND decision_id IS NOT NULL AND status <> 'void') s
    JOIN prediction_validation_scores h ON h.seq = s.score_seq
    WHERE h.outcome <> 'uncertain' AND coalesce(h.proposed_verdict, h.verdict) IN ('hit', 'partial', 'miss')
    GROUP BY 1
"""


async def citations(db: Database, state: Row) -> tuple[list[Citation], list[Citation]]:
    """The verdict's grounds, and the nearest records that did not count."""
    cited = [Citation(**row[0]) for row in await db.fetch(_CITED, state["score_seq"])]
    nearest = await db.fetchval(_NEAREST, state["prediction_id"]) or []
    return cited, [Citation(**each) for each in nearest]


async def scores(db: Database, prediction_id: str) -> list[Row]:
    return await db.fetch(_SCORES, prediction_id)


async def has_readings(db: Database, prediction_id: str) -> bool:
    return bool(await db.fetchval(_HAS_READINGS, prediction_id))


async def signal_types(rt: Runtime, actor: Actor) -> list[str]:
    counted = Selection().counted_from("states", actor, "signal_type")
    return [
        row[0] for row in await selected(rt, actor, Selection(), _SIGNAL_TYPES, counted=counted)
    ]


async def first_verdict(rt: Runtime, actor: Actor) -> Row | None:
    return next(iter(await selected(rt, actor, Selection(), _FIRST_VERDICT)), None)


async def texts(db: Database, prediction_ids: Sequence[str]) -> dict[str, Row]:
    return {row["prediction_id"]: row for row in await db.fetch(_TEXTS, prediction_ids)}


async def promotions(db: Database) -> dict[str, tuple[str, str]]:
    """By family, the promoted backend and the fingerprint with which it won."""
    return {row[0]: (row[1], row[2]) for row in await db.fetch(_PROMOTIONS)}


async def checks_of(rt: Runtime, actor: Actor, selection: Selection, reader: str) -> dict[str, int]:
    """How many of a reader's verdicts people have checked, and how many they overturned."""
    rows = await selected(rt, actor, selection, _CHECKED)
    own = [row for row in rows if row["judge_version"].rpartition("-")[0] == reader]
    return {name: sum(row[name] for row in own) for name in ("checked", "overturned")}


async def prediction_rows(
    rt: Runtime, actor: Actor, selection: Selection, order: str, limit: int, offset: int = 0
) -> list[Row]:
    return await selected(
        rt, actor, selection, _ROWS, order=ORDERS[order], limit=limit, offset=offset
    )


async def reviews(
    rt: Runtime, actor: Actor, selection: Selection, limit: int, offset: int
) -> list[Row]:
    return await selected(rt, actor, selection, _REVIEWS, limit=limit, offset=offset)


async def error_types(rt: Runtime, actor: Actor, selection: Selection) -> dict[str | None, int]:
    return {row[0]: row[1] for row in await selected(rt, actor, selection, _ERROR_TYPES)}


async def corrections(rt: Runtime, actor: Actor, selection: Selection) -> list[Row]:
    return await selected(rt, actor, selection, _CORRECTIONS)


async def is_recorded(db: Database, prediction_id: str) -> bool:
    return bool(await db.fetchval(_IS_RECORDED, prediction_id))
