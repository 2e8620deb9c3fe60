"""Where people have corrected the machine, and why."""

from panout.access import Actor
from panout.db import Row
from panout.process.runtime import Runtime
from panout.queries.lookups import selected
from panout.queries.selection import Selection

_ERROR_TYPES = "SELECT error_type, count(*) FROM prediction_states s WHERE {where} GROUP BY 1"
_CORRECTIONS = "SELECT * FROM prediction_states s WHERE {where} ORDER BY decided_at DESC LIMIT 20"
_CHECKED = """
    SELECT h.judge_version, count(*) AS checked,
           count(*) FILTER (WHERE coalesce(h.proposed_verdict, h.verdict) <> s.status) AS overturned
    FROM (SELECT * FROM prediction_states s WHERE {where} AND decision_id IS NOT NULL AND status <> 'void') s
    JOIN prediction_validation_scores h ON h.seq = s.score_seq
    WHERE h.outcome <> 'uncertain' AND coalesce(h.proposed_verdict, h.verdict) IN ('hit', 'partial', 'miss')
    GROUP BY 1
"""


async def reader_checks(
    rt: Runtime, actor: Actor, selection: Selection, reader: str
) -> dict[str, int]:
    """How many of a reader's verdicts people have checked, and how many they overturned."""
    rows = await selected(rt, actor, selection, _CHECKED)
    own = [row for row in rows if row["judge_version"].rpartition("-")[0] == reader]
    return {name: sum(row[name] for row in own) for name in ("checked", "overturned")}


async def error_type_counts(
    rt: Runtime, actor: Actor, selection: Selection
) -> dict[str | None, int]:
    return {row[0]: row[1] for row in await selected(rt, actor, selection, _ERROR_TYPES)}


async def latest_corrections(rt: Runtime, actor: Actor, selection: Selection) -> list[Row]:
    return await selected(rt, actor, selection, _CORRECTIONS)
