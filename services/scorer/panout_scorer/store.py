"""The scorer's SQL. A project's queue, cursor and state change only under that project's lock."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from asyncpg import Range

from panout.db import Connection, Database, Row, copy_into
from panout.judgement import Judgement
from panout.logs import correlation_id
from panout.window import Window
from panout_scorer import readings
from panout_scorer.consulting import Consulted

_LAGGING = """
    INSERT INTO scoring_queue (prediction_id, project_id, reread, correlation_id)
    SELECT prediction_id, coalesce(p.project_id, ''), true, $2
    FROM recorded_predictions p LEFT JOIN scoring_state t USING (prediction_id)
    WHERE t.revision IS DISTINCT FROM p.revision AND CASE
        WHEN $1::text[] IS NULL
        THEN NOT EXISTS (SELECT FROM scoring_queue q WHERE q.prediction_id = p.prediction_id)
        ELSE prediction_id = ANY($1) END
    ORDER BY p.due_at
"""
_REQUEST = """
    INSERT INTO scoring_queue (prediction_id, project_id, reread, correlation_id)
    SELECT prediction_id, coalesce(project_id, ''), true, $2 FROM recorded_predictions
    WHERE prediction_id = ANY($1) ORDER BY due_at
"""
_MARK_LAGGING = "UPDATE scoring_state SET revision = -1, wake_at = NULL WHERE prediction_id = $1"
# The recursive part visits each project in the queue once, however long the queue is.
_PROJECTS_WITH_WORK = """
    WITH RECURSIVE queued (project_id) AS (
        SELECT min(project_id) FROM scoring_queue
        UNION ALL
        SELECT (SELECT min(project_id) FROM scoring_queue WHERE project_id > q.project_id)
        FROM queued q WHERE q.project_id IS NOT NULL
    )
    SELECT project_id, bool_or(has_news) FROM (
        SELECT project_id, false AS has_news FROM queued WHERE project_id IS NOT NULL
        UNION ALL SELECT project_id, false FROM scoring_state WHERE wake_at <= $1
        UNION ALL SELECT project_id, true
        FROM evidence_progress LEFT JOIN scoring_cursors USING (project_id)
        WHERE version > coalesce(evidence_version, 0)
    ) waiting LEFT JOIN scoring_cursors USING (project_id)
    GROUP BY project_id, served_at ORDER BY served_at NULLS FIRST LIMIT 16
"""
_CATCH_UP = """
    WITH change AS (
        SELECT * FROM evidence_feed WHERE project_id = $1 AND version > coalesce(
            (SELECT evidence_version FROM scoring_cursors WHERE project_id = $1), 0)
    ), summary AS (
        SELECT coalesce(range_agg(touched), '{}') AS touched, max(version) AS version,
               bool_or(coverage = 'sources') AS sources, bool_or(coverage = 'extended') AS extended,
               (array_agg(correlation_id ORDER BY version DESC))[1] AS correlation_id
        FROM change
    ), advanced AS (
        INSERT INTO scoring_cursors AS c SELECT $1, coalesce(version, 0), clock_timestamp() FROM summary
        ON CONFLICT (project_id) DO UPDATE SET served_at = excluded.served_at,
            evidence_version = greatest(c.evidence_version, excluded.evidence_version)
    ), woken AS (
        SELECT t.prediction_id, upper(t.reach) AS ends, coalesce(s.correlation_id, $3) AS cause,
               t.reach && s.touched OR coalesce(t.wake_at <= $2, false) AS reread
        FROM scoring_state t, summary s
        WHERE t.project_id = $1 AND (
            t.wake_at <= $2 OR t.reach && s.touched
            OR t.is_due AND (s.sources OR s.extended AND NOT t.observed))
    ), queued AS (
        INSERT INTO scoring_queue (prediction_id, project_id, reread, correlation_id)
        SELECT prediction_id, $1, reread, cause FROM woken w WHERE NOT EXISTS (
            SELECT FROM scoring_queue q
            WHERE q.prediction_id = w.prediction_id AND q.reread >= w.reread)
        ORDER BY ends
    )
    SELECT touched, ARRAY(SELECT prediction_id FROM woken WHERE reread) FROM summary
"""
_TAKE = """
    WITH taken AS (
        DELETE FROM scoring_queue WHERE prediction_id = ANY($3::text[] || ARRAY(
            SELECT prediction_id FROM scoring_queue WHERE project_id = $1 ORDER BY id LIMIT $2))
        RETURNING *
    )
    SELECT prediction_id, bool_or(reread) AS reread,
           (array_agg(correlation_id ORDER BY id DESC))[1] AS correlation_id
    FROM taken GROUP BY prediction_id
"""
_PREDICTIONS = "SELECT * FROM recorded_predictions WHERE prediction_id = ANY($1)"
_CASES = """
    SELECT p.*, t.wake_at, t.setup, t.fingerprint, t.score_seq, t.reading, s.cited, s.verdict AS last_verdict,
           s.proposed_verdict AS last_proposal,
           EXISTS (SELECT FROM evidence_records e
                   WHERE e.evidence_id = ANY(s.cited) AND e.erased_at IS NOT NULL
                     AND e.withdrawn_at IS NULL) AS cites_erased,
           -- Erased from the window before any verdict could rest on it, or while one was in doubt.
           ARRAY(SELECT ARRAY[e.source_type, e.signal_type] FROM evidence_records e
                 WHERE e.project_id = p.project_id AND e.erased_at IS NOT NULL AND e.withdrawn_at IS NULL
                   AND e.event_time >= p.predicted_at AND e.event_time < p.due_at
                   AND NOT EXISTS (
                       SELECT FROM prediction_validation_scores h WHERE h.prediction_id = p.prediction_id
                       HAVING min(h.validated_at) < e.erased_at
                          AND NOT bool_or(e.evidence_id = ANY(h.cited)))) AS erased_unread
    FROM recorded_predictions p LEFT JOIN scoring_state t USING (prediction_id)
    LEFT JOIN prediction_validation_scores s ON s.seq = t.score_seq
    WHERE p.prediction_id = ANY($1) ORDER BY p.due_at, p.prediction_id
"""
_NEXT_SEQS = """
    SELECT nextval(pg_get_serial_sequence('prediction_validation_scores', 'seq'))
    FROM generate_series(1, $1)
"""
_SAVE_STATE = """
    INSERT INTO scoring_state AS t VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
    ON CONFLICT (prediction_id) DO UPDATE
    SET (project_id, reach, revision, setup, observed, is_due, wake_at, score_seq, fingerprint, reading, nearest)
      = ($2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
    WHERE t IS DISTINCT FROM excluded
"""
_JUDGED = (
    *("hit_score", "verdict", "proposed_verdict", "outcome", "stage", "hit_probability"),
    *("false_positive_risk", "observed", "conflicting", "judge_version", "policy_version"),
)
_SCORE_COLUMNS = (
    "seq",
    "prediction_id",
    *_JUDGED,
    "validated_at",
    "cited",
    "inputs",
    "correlation_id",
)
_LINK_COLUMNS = ("score_seq", "rank", "prediction_id", "evidence_id", "match_strength", "citation")


class News(NamedTuple):
    touched: "list[Range[datetime]]"
    """The times at which evidence changed."""
    woken: list[str]
    """The predictions that must be read again."""


@dataclass(frozen=True)
class Scored:
    """A prediction's row of `cases`, and what this turn made of it."""

    case: Row
    judgement: Judgement
    fingerprint: str
    reading: Any
    inputs: dict[str, Any]
    consulted: Consulted | None
    reach: Window | None
    wake_at: datetime | None

    @property
    def is_new(self) -> bool:
        return bool(self.fingerprint != self.case["fingerprint"])


async def request_lagging(db: Database, prediction_ids: Sequence[str] | None) -> None:
    """Queues those of these predictions, or of all, that have no score of their revision."""
    await db.execute(_LAGGING, prediction_ids, correlation_id())


async def request(db: Database, prediction_ids: Sequence[str]) -> None:
    await db.execute(_REQUEST, prediction_ids, correlation_id())


async def mark_lagging(conn: Connection, prediction_id: str) -> None:
    """Leaves a prediction to the next sweep."""
    await conn.execute(_MARK_LAGGING, prediction_id)


async def projects_with_work(db: Database, now: datetime) -> dict[str, bool]:
    """Whether each has new evidence. The longest waiting come first, so a backfill takes turns."""
    return {row[0]: row[1] for row in await db.fetch(_PROJECTS_WITH_WORK, now)}


async def catch_up(conn: Connection, project_id: str, now: datetime) -> News:
    """Queues the predictions that new evidence, new coverage or the time can have changed."""
    (row,) = await conn.fetch(_CATCH_UP, project_id, now, correlation_id())
    return News(*row)


async def take(
    conn: Connection, project_id: str, oldest: int, also: Collection[str] = ()
) -> dict[str, Row]:
    rows = await conn.fetch(_TAKE, project_id, oldest, list(also))
    return {row["prediction_id"]: row for row in rows}


async def predictions(db: Database, prediction_ids: Sequence[str]) -> list[Row]:
    return await db.fetch(_PREDICTIONS, prediction_ids)


async def cases(db: Database, prediction_ids: Sequence[str]) -> list[Row]:
    return await db.fetch(_CASES, prediction_ids)


async def save(
    conn: Connection, batch: Sequence[Scored], causes: dict[str, str], setup: str, now: datetime
) -> None:
    changed = [scored for scored in batch if scored.is_new]
    seqs = await _append_scores(conn, changed, causes, now) if changed else {}
    states = [
        (
            scored.case["prediction_id"],
            scored.case["project_id"] or "",
            Range(scored.reach.opens, scored.reach.closes) if scored.reach else Range(empty=True),
            scored.case["revision"],
            setup,
            scored.judgement.observed,
            scored.case["due_at"] <= now,
            scored.wake_at,
            seqs.get(scored.case["prediction_id"], scored.case["score_seq"]),
            scored.fingerprint,
            scored.reading,
            scored.judgement.nearest,
        )
        for scored in batch
    ]
    await conn.executemany(_SAVE_STATE, states)
    records = [
        (
            key := scored.case["prediction_id"],
            seqs.get(key, scored.case["score_seq"]),
            asked.record(),
        )
        for scored in batch
        if (asked := scored.consulted) and asked.record and (scored.is_new or asked.is_paid_for)
    ]
    await readings.keep(conn, records, now, shadow=False)


async def _append_scores(
    conn: Connection, changed: Sequence[Scored], causes: dict[str, str], now: datetime
) -> dict[str, int]:
    seqs, scores, links = {}, [], []
    for scored, (seq,) in zip(changed, await conn.fetch(_NEXT_SEQS, len(changed)), strict=True):
        prediction_id, citations = scored.case["prediction_id"], scored.judgement.citations
        judged = (getattr(scored.judgement, name) for name in _JUDGED)
        cited = [citation.evidence_id for citation in citations]
        seqs[prediction_id] = seq
        scores.append(
            (seq, prediction_id, *judged, now, cited, scored.inputs, causes[prediction_id])
        )
        links += [
            (seq, rank, prediction_id, citation.evidence_id, citation.match_strength, citation)
            for rank, citation in enumerate(citations)
        ]
    await copy_into(conn, "prediction_validation_scores", _SCORE_COLUMNS, scores)
    await copy_into(conn, "prediction_evidence_links", _LINK_COLUMNS, links)
    return seqs
