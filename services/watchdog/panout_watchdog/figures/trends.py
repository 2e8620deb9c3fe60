"""How the hit rate moved: from week to week, and from one version of a predictor to the next."""

from dataclasses import dataclass
from datetime import date, timedelta

from panout.access import Actor
from panout.process.runtime import Runtime
from panout.queries.lookups import selected
from panout.queries.selection import GROUPS, UNNAMED_PREDICTOR, Group, Selection
from panout.stats.estimates import Estimate, difference, rate

_HITS = f"""
    coalesce(sum(count) FILTER (WHERE status = 'hit'), 0), sum(count)
    FROM {{counted}} s WHERE {{where}} AND {GROUPS[Group.VALIDATED]}
"""
_WEEKS = f"SELECT expected_by - (date_part('isodow', expected_by)::int - 1), {_HITS} GROUP BY 1 ORDER BY 1"
_VERSIONS = f"""
    SELECT coalesce(predictor, '{UNNAMED_PREDICTOR}'), predictor_version, {_HITS}
    GROUP BY 1, 2 ORDER BY 1, min(predicted_at) LIMIT 200
"""


@dataclass(frozen=True)
class WeeklyRate:
    start: date
    hit_rate: Estimate

    @property
    def end(self) -> date:
        return self.start + timedelta(days=7)


async def weekly_rates(
    rt: Runtime, actor: Actor, selection: Selection, limit: int
) -> list[WeeklyRate]:
    """Oldest first: of `limit` weeks up to the latest with a hit rate, those that have one."""
    counted = selection.counted_from("states", actor, "week")
    rows = await selected(rt, actor, selection, _WEEKS, counted=counted)
    return [
        WeeklyRate(start, rate(hits, count))
        for start, hits, count in rows
        if rows[-1][0] - start < timedelta(weeks=limit)
    ]


@dataclass(frozen=True)
class VersionRate:
    predictor: str
    version: str | None
    hit_rate: Estimate
    change: Estimate | None
    """From the same predictor's version before."""


async def version_rates(rt: Runtime, actor: Actor, selection: Selection) -> list[VersionRate]:
    found: list[VersionRate] = []
    counted = selection.counted_from("states", actor, "predictor_version")
    rows = await selected(rt, actor, selection, _VERSIONS, counted=counted)
    for predictor, version, hits, count in rows:
        hit_rate = rate(hits, count)
        follows = found and found[-1].predictor == predictor
        found.append(
            VersionRate(
                predictor,
                version,
                hit_rate,
                difference(hit_rate, found[-1].hit_rate) if follows else None,
            )
        )
    return found
