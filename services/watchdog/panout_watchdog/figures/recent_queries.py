"""Reads the due predictions that the rules and the gate look at."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from panout.access import Actor
from panout.db import Database, Row
from panout.process.runtime import Runtime
from panout.queries.selection import GROUPS, IS_TIMELY, UNNAMED_PREDICTOR, Group, Selection
from panout.rules.status import SETTLED
from panout_watchdog.figures.formulas import AuditCell
from panout_watchdog.figures.recent_rates import DuePrediction, TrackRecord
from panout_watchdog.figures.skill import OutcomeCount

GUESSES = "(h.guesses ->> 'as_before')::boolean, (h.guesses ->> 'all_done')::boolean"

_PREDICTOR = f"coalesce(s.predictor, '{UNNAMED_PREDICTOR}')"
# For the gate a window opens when the prediction was recorded, so earlier proof earns nothing.
_EARNED_STATUS = """CASE
    WHEN s.status = 'hit' AND s.outcome = 'delivered' AND s.recorded_at > s.predicted_at + interval '1 minute'
         AND (SELECT max((citation ->> 'event_time')::timestamptz) FROM score_links k
              WHERE k.score_seq = s.score_seq) < s.recorded_at
    THEN 'miss' ELSE s.status END"""
_CASE = f"""
    s.prediction_id, {_PREDICTOR} AS predictor, s.project_id,
    s.expected_signal_type, s.due_at, {{status}}, s.observed, {GROUPS[Group.VALIDATED]} AS validated,
    a.machine_verdict, a.sampling_probability,
    s.score_seq IS NULL OR s.score_seq <> t.score_seq OR s.outcome = 'waiting'
        OR s.prediction_id IN (SELECT prediction_id FROM scoring_backlog) AS in_flight,
    coalesce({GROUPS[Group.WAITING]}, false), s.hit_probability, {IS_TIMELY}, a.answer
    FROM prediction_states s LEFT JOIN score_pointers t USING (prediction_id)
    LEFT JOIN audit_sample a ON a.prediction_id = s.prediction_id AND s.decision_id IS NOT NULL
"""
_LATEST = f"""
    SELECT {_CASE.format(status="s.status")} WHERE s.prediction_id IN (
        SELECT prediction_id FROM (
            SELECT prediction_id,
                   row_number() OVER (PARTITION BY {{key}} ORDER BY due_at DESC, seq DESC) AS place
            FROM prediction_states s WHERE {GROUPS[Group.DUE]}) ranked
        WHERE place <= $2)
"""
_RECORDED_IN_TIME = f"""
    SELECT {_CASE.format(status=_EARNED_STATUS)}
    WHERE {GROUPS[Group.DUE]} AND s.due_at > $2 AND {IS_TIMELY}
"""
_RECORDS = f"""
    WITH latest AS (
        SELECT DISTINCT ON (1) {_PREDICTOR} AS name, s.predictor_version AS version FROM prediction_states s
        WHERE {GROUPS[Group.DUE]} AND {IS_TIMELY} ORDER BY 1, s.seq DESC
    )
    SELECT name, {_EARNED_STATUS}, a.machine_verdict, a.answer, a.sampling_probability, {GUESSES}, count(*)
    FROM prediction_states s LEFT JOIN prediction_validation_scores h ON $2 AND h.seq = s.score_seq
    JOIN latest ON name = {_PREDICTOR} AND coalesce(version, '') = coalesce(s.predictor_version, '')
    LEFT JOIN audit_sample a ON a.prediction_id = s.prediction_id AND a.answer IS NOT NULL
    WHERE {IS_TIMELY} AND {GROUPS[Group.ESTIMATED]}
    GROUP BY 1, 2, 3, 4, 5, 6, 7
"""


_IN_PERIOD = f"{GROUPS[Group.VALIDATED]} AND s.due_at > {{start}} AND s.due_at <= {{end}}"
_COUNTED = f"""
    SELECT name, timely, backfilled, earlier, later,
           (SELECT predictor_version FROM recorded_predictions WHERE seq = latest)
    FROM (SELECT {_PREDICTOR} AS name,
                 count(*) FILTER (WHERE {_IN_PERIOD} AND {IS_TIMELY}) AS timely,
                 count(*) FILTER (WHERE {_IN_PERIOD} AND NOT {IS_TIMELY}) AS backfilled,
                 count(*) FILTER (WHERE s.due_at <= {{start}} AND {GROUPS[Group.VALIDATED]}) AS earlier,
                 count(*) FILTER (WHERE s.due_at > {{end}} AND {GROUPS[Group.VALIDATED]}) AS later,
                 max(s.seq) FILTER (WHERE s.due_at <= {{end}} AND {IS_TIMELY}) AS latest
          FROM prediction_states s WHERE {{where}} GROUP BY 1) counted
"""


async def latest_by_predictor(
    db: Database, now: datetime, limit: int
) -> dict[str, list[DuePrediction]]:
    key = f"coalesce(predictor, '{UNNAMED_PREDICTOR}')"
    return _grouped(await db.fetch(_LATEST.format(key=key), now, limit), "predictor")


async def latest_by_project(
    db: Database, now: datetime, limit: int
) -> dict[str, list[DuePrediction]]:
    return _grouped(await db.fetch(_LATEST.format(key="project_id"), now, limit), "project_id")


async def recorded_in_time(
    db: Database, since: datetime, until: datetime
) -> dict[str, list[DuePrediction]]:
    return _grouped(await db.fetch(_RECORDED_IN_TIME, until, since), "predictor")


async def track_records(
    db: Database, until: datetime, *, with_guesses: bool
) -> dict[str, TrackRecord]:
    """Of each predictor's latest version."""
    found: dict[str, TrackRecord] = defaultdict(TrackRecord)
    rows = await db.fetch(_RECORDS, until, with_guesses)
    for name, status, verdict, answer, chance, as_before, all_done, count in rows:
        found[name].count += count
        found[name].hits += count if status == "hit" else 0
        found[name].outcome_counts.append(
            OutcomeCount(status, status in SETTLED, as_before, all_done, count)
        )
        if answer:
            found[name].audits.append(AuditCell(verdict, answer, chance, count))
    return found


def _grouped(rows: Sequence[Row], key: str) -> dict[str, list[DuePrediction]]:
    groups: dict[str, list[DuePrediction]] = {}
    for row in rows:
        if row[key] is not None:
            groups.setdefault(row[key], []).append(DuePrediction(*row))
    return groups


class GateCounts(NamedTuple):
    """A predictor's validated predictions, by what the gate makes of them."""

    timely: int = 0
    backfilled: int = 0
    earlier: int = 0
    later: int = 0
    version: str | None = None
    """The latest, whose whole record counts."""

    @property
    def total(self) -> int:
        return self.timely + self.backfilled + self.earlier + self.later


async def counted_at_gate(
    rt: Runtime, actor: Actor, start: datetime, end: datetime
) -> dict[str, GateCounts]:
    where, values = Selection(group=Group.DUE).where(actor, rt.now(), rt.policy)
    query = _COUNTED.format(where=where, start=f"${len(values) + 1}", end=f"${len(values) + 2}")
    return {
        name: GateCounts(*counts)
        for name, *counts in await rt.pool.fetch(query, *values, start, end)
    }
