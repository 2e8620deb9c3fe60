"""Counts predictions in PostgreSQL, for the figures."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, Literal

from panout.access import Actor
from panout.db import transaction
from panout.process.runtime import Runtime
from panout.queries.lookups import selected
from panout.queries.selection import GROUPS, LATEST_FIRST, UNNAMED_PREDICTOR, Group, Selection
from panout.stats.estimates import Estimate
from panout.stats.horizons import HORIZON_SQL
from panout_watchdog.figures.daily_totals import GROUP_BY_HASHING
from panout_watchdog.figures.formulas import (
    DELTA_CASES,
    AuditCell,
    CalibrationBin,
    Cell,
    Figures,
    calibration_bins,
    corrected_hit_rate,
    figures_of,
)


class Dimension(StrEnum):
    PROJECT = "project"
    PREDICTOR = "predictor"
    PREDICTOR_VERSION = "predictor_version"
    SIGNAL_TYPE = "signal_type"
    REVIEW = "review"
    DAY = "day"
    WEEK = "week"
    ERROR_TYPE = "error_type"
    TAG = "tag"
    CLAIM_KIND = "claim_kind"
    HORIZON = "horizon"


_KEYS = {
    None: "NULL::text",
    Dimension.PROJECT: "s.project_id",
    Dimension.PREDICTOR: f"coalesce(s.predictor, '{UNNAMED_PREDICTOR}')",
    Dimension.PREDICTOR_VERSION: "s.predictor_version",
    Dimension.SIGNAL_TYPE: "s.expected_signal_type",
    Dimension.REVIEW: "s.review_id",
    Dimension.DAY: "s.expected_by",
    Dimension.WEEK: "s.expected_by - (date_part('isodow', s.expected_by)::int - 1)",
    Dimension.ERROR_TYPE: "s.error_type",
    Dimension.TAG: "s.tag",
    Dimension.CLAIM_KIND: "s.claim_kind",
    Dimension.HORIZON: HORIZON_SQL,
}
_VALIDATED = GROUPS[Group.VALIDATED]
# One pass sorts the predictions into a few cells, which costs a third of a filter for each count.
_CELLS = f"""
    SELECT {{key}} AS key, s.status, {GROUPS[Group.DUE]} AS is_due, {_VALIDATED} AS is_validated,
           {GROUPS[Group.STALE]} AS is_stale, s.observed, s.needs_review, s.already_true,
           s.is_vague, s.is_repeat, sum(s.count), coalesce(string_agg(s.probabilities, ''), ''),
           coalesce(string_agg(s.seconds_to_settle, ''), ''), coalesce(sum(s.expected_hits), 0)
    FROM {{states}} s WHERE {{where}} GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
"""
_AUDITS = """
    SELECT {key} AS key, s.drawn_verdict, s.answer, s.sampling_probability, sum(s.count)
    FROM {draws} s WHERE {where} AND {drawn} GROUP BY 1, 2, 3, 4
"""
Order = Literal["size", "hit_rate", "evidence_coverage"]
# The worst rates come first.
_ORDERS = {
    "size": "0 - sum(s.count)",
    "hit_rate": f"""
        (coalesce(sum(s.count) FILTER (WHERE {_VALIDATED} AND s.status = 'hit'), 0)
         + coalesce(sum(s.expected_hits) FILTER (WHERE {GROUPS[Group.OBSERVED]}), 0))
        / sum(s.count) FILTER (WHERE {_VALIDATED} OR {GROUPS[Group.OBSERVED]} AND s.needs_review)""",
    "evidence_coverage": f"""
        coalesce(sum(s.count) FILTER (WHERE {GROUPS[Group.OBSERVED]}), 0)::float8
        / sum(s.count) FILTER (WHERE {GROUPS[Group.DUE]})""",
}
_RANKED = """
    SELECT {key} FROM {states} s WHERE {where} AND {key} IS NOT NULL
    GROUP BY 1 ORDER BY {order}, 1 OFFSET {offset:d} LIMIT {limit:d}
"""
_LATEST = f"""
    SELECT NULL::text, s.status = 'hit' FROM prediction_states s WHERE {{where}} AND {_VALIDATED}
    ORDER BY {LATEST_FIRST} LIMIT {2 * DELTA_CASES}
"""
_LATEST_OF_EACH = f"""
    SELECT key, hit FROM (
        SELECT {{key}} AS key, s.status = 'hit' AS hit,
               row_number() OVER (PARTITION BY {{key}} ORDER BY {LATEST_FIRST}) AS place
        FROM {{singles}} s WHERE {{where}} AND {_VALIDATED}) ranked
    WHERE place <= {2 * DELTA_CASES} ORDER BY place
"""
_STALE = f"""
    SELECT s.prediction_id FROM prediction_states s WHERE {{where}} AND {GROUPS[Group.STALE]}
    ORDER BY s.due_at, s.seq LIMIT {{limit:d}}
"""


def _query_parts(
    rt: Runtime, actor: Actor, selection: Selection, by: Dimension | None
) -> tuple[dict[str, str], list[object]]:
    is_narrow = selection.is_narrow or by is Dimension.REVIEW
    where, values = selection.where(actor, rt.now(), rt.policy, hide_audited=is_narrow)
    return {
        "key": _KEYS[by],
        "states": selection.counted_from("states", actor, by),
        "singles": selection.counted_from("states", actor, by)
        if by is Dimension.TAG
        else "prediction_states",
        "draws": selection.counted_from("draws", actor, by),
        "where": where,
    }, values


async def figures_by(
    rt: Runtime,
    actor: Actor,
    selection: Selection,
    by: Dimension | None,
    *,
    corrected: bool = True,
    only: Sequence[str] | None = None,
) -> dict[str | None, Figures]:
    """By each value of the dimension, or `only` those. A day or week is that of the deadline.

    Without `corrected` it is quicker, and leaves unknown the corrected hit rate and, for a
    dimension, the change in quality.
    """
    parts, values = _query_parts(rt, actor, selection, by)
    parts["drawn"] = "true" if corrected else "s.is_answered"
    if only is not None:
        values.append(only)
        parts["where"] += f" AND {_KEYS[by]} = ANY(${len(values)})"
    latest_query = _LATEST if by is None else _LATEST_OF_EACH if corrected else None
    queries = [query for query in (_CELLS, _AUDITS, latest_query) if query]
    cells, audits, *latest = await asyncio.gather(
        *(_by_key(rt, query, parts, values) for query in queries)
    )
    keys: Sequence[str | None] = sorted(cells, key=str) if by else [None]
    return {
        key: figures_of(
            [Cell(*cell) for cell in cells[key]],
            [AuditCell(*cell) for cell in audits[key]],
            [is_hit for (is_hit,) in latest[0][key]] if latest else [],
            corrected=corrected,
        )
        for key in only or keys
    }


async def _by_key(
    rt: Runtime, query: str, parts: dict[str, str], values: list[object]
) -> dict[str | None, list[list[Any]]]:
    async with transaction(rt.pool) as conn:
        if query is _CELLS:
            await conn.execute(GROUP_BY_HASHING)
        found = await conn.fetch(query.format(**parts), *values)
    rows = defaultdict(list)
    for key, *rest in found:
        rows[None if key is None else str(key)].append(rest)
    return rows


async def overall_figures(
    rt: Runtime, actor: Actor, selection: Selection, *, corrected: bool = True
) -> Figures:
    return (await figures_by(rt, actor, selection, None, corrected=corrected))[None]


async def ranked_figures(
    rt: Runtime,
    actor: Actor,
    selection: Selection,
    by: Dimension,
    order: Order,
    limit: int,
    offset: int,
) -> dict[str | None, Figures]:
    """A page of `figures_by` without `corrected`."""
    parts, values = _query_parts(rt, actor, selection, by)
    query = _RANKED.format(**parts, order=_ORDERS[order], limit=limit, offset=offset)
    keys = [row[0] for row in await rt.pool.fetch(query, *values)]
    return await figures_by(rt, actor, selection, by, corrected=False, only=keys)


async def corrected_by_predictor(rt: Runtime, actor: Actor) -> dict[str | None, Estimate]:
    parts, values = _query_parts(rt, actor, Selection(), Dimension.PREDICTOR)
    audits = await _by_key(rt, _AUDITS, parts | {"drawn": "true"}, values)
    return {key: corrected_hit_rate([AuditCell(*it) for it in audits[key]]) for key in audits}


async def calibration(rt: Runtime, actor: Actor, selection: Selection) -> list[CalibrationBin]:
    cells = await _by_key(rt, _CELLS, *_query_parts(rt, actor, selection, None))
    return calibration_bins([Cell(*cell) for cell in cells[None]])


async def stale_ids(rt: Runtime, actor: Actor, selection: Selection, limit: int) -> list[str]:
    """Oldest first."""
    return [row[0] for row in await selected(rt, actor, selection, _STALE, limit=limit)]
