"""The scorer's SQL. A project's queue, cursor and state change only under that project's lock."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from asyncpg import Range

from panout.db import Connection, Database, Row, copy_into
from panout.judgement import Judgement
from panout.process.logs import correlation_id
from panout.rules.window import Window
from panout_scorer import questions, readings
from panout_scorer.backends.runner import BackendAnswer
from panout_scorer.judge.reading import Reading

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
    INSERT INTO scoring_queue (prediction_id, project_id, reread, correlation_id, is_replay)
    SELECT prediction_id, coalesce(project_id, ''), true, $2, $3 FROM recorded_predictions
    WHERE prediction_id = ANY($1) ORDER BY due_at
"""
_UNDECIDED = "SELECT prediction_id FROM prediction_states WHERE outcome = 'uncertain' AND decision_id IS NULL"
_SHARING_A_JOB = """
    SELECT DISTINCT other.prediction_id
    FROM recorded_predictions p JOIN recorded_predictions other USING (project_id, hermes_job_id)
    JOIN scoring_state t ON t.prediction_id = other.prediction_id
    WHERE p.prediction_id = ANY($1) AND other.prediction_id <> p.prediction_id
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
    SELECT project_id FROM (
        SELECT project_id FROM queued WHERE project_id IS NOT NULL
        UNION ALL SELECT project_id FROM scoring_state WHERE wake_at <= $1
        UNION ALL SELECT project_id FROM evidence_versions LEFT JOIN scoring_cursors USING (project_id)
        WHERE version > coalesce(evidence_version, 0)
    ) waiting LEFT JOIN scoring_cursors USING (project_id)
    GROUP BY project_id, served_at ORDER BY served_at NULLS FIRST LIMIT 16
"""
_NEWS = """
    WITH summary AS (
        SELECT coalesce(range_agg(touched), '{}') AS touched, max(version) AS version,
               bool_or(coverage = 'sources') AS sources, bool_or(coverage = 'extended') AS extended,
               (array_agg(correlation_id ORDER BY version DESC))[1] AS correlation_id
        FROM evidence_changes WHERE project_id = $1 AND version > coalesce(
            (SELECT evidence_version FROM scoring_cursors WHERE project_id = $1), 0)
    ), advanced AS (
        INSERT INTO scoring_cursors AS c SELECT $1, coalesce(version, 0), clock_timestamp() FROM summary
        ON CONFLICT (project_id) DO UPDATE SET served_at = excluded.served_at,
            evidence_version = greatest(c.evidence_version, excluded.evidence_version)
    )
    SELECT touched, coalesce(sources, false), coalesce(extended, false), coalesce(correlation_id, $2) FROM summary
"""
# A count depends on every record, and a server is shown every record.
_READ_LOCALLY = """
    SELECT prediction_id, prediction_text FROM scoring_state t JOIN recorded_predictions p USING (prediction_id)
    WHERE t.project_id = $1 AND t.reach && $2::tstzmultirange AND t.reading ->> 'judge_version' = $3
      AND t.reading ->> 'count' IS NULL
"""
_WAKE = """
    WITH woken AS (
        SELECT prediction_id, upper(reach) AS ends, reread FROM scoring_state t, LATERAL (
            SELECT coalesce(wake_at <= $2, false) OR reach && $3::tstzmultirange
                   AND prediction_id NOT IN (SELECT unnest($7::text[])) AS reread) cause
        WHERE project_id = $1 AND (reread OR is_due AND ($4 OR $5 AND NOT observed))
    )
    INSERT INTO scoring_queue (prediction_id, project_id, reread, correlation_id)
    SELECT prediction_id, $1, reread, $6 FROM woken w WHERE NOT EXISTS (
        SELECT FROM scoring_queue q WHERE q.prediction_id = w.prediction_id AND q.reread >= w.reread)
    ORDER BY ends
"""
_TAKE = """
    WITH taken AS (
        DELETE FROM scoring_queue WHERE prediction_id = ANY(ARRAY(
            SELECT prediction_id FROM scoring_queue WHERE project_id = $1 ORDER BY id LIMIT $2
        ) || $3::text[])
        RETURNING *
    )
    SELECT prediction_id, bool_or(reread) AS reread, bool_or(is_replay) AS is_replay,
           (array_agg(correlation_id ORDER BY id DESC))[1] AS correlation_id
    FROM taken GROUP BY prediction_id
"""
_CASES = """
    SELECT p.*, t.wake_at, t.setup, t.fingerprint, t.score_seq, t.reading, s.cited, s.verdict AS last_verdict,
           s.proposed_verdict AS last_proposal, s.outcome AS last_outcome, s.stage AS last_stage,
           s.judge_version AS last_judge, t.revision AS scored_revision,
           p.hermes_job_id IS NOT NULL AND EXISTS (
               SELECT FROM recorded_predictions o WHERE o.project_id = p.project_id
               AND o.hermes_job_id = p.hermes_job_id AND o.prediction_id <> p.prediction_id) AS shares_job,
           ARRAY(SELECT evidence_id FROM readable_evidence e
                 WHERE s.stage = 'final' AND e.project_id = p.project_id AND e.recorded_at > s.validated_at
                   AND e.event_time >= p.predicted_at AND e.event_time < p.due_at) AS late,
           EXISTS (SELECT FROM evidence e
                   WHERE e.evidence_id = ANY(s.cited) AND e.withdrawn_at IS NOT NULL) AS cites_withdrawn,
           EXISTS (SELECT FROM evidence e
                   WHERE e.evidence_id = ANY(s.cited) AND e.erased_at IS NOT NULL
                     AND e.withdrawn_at IS NULL) AS cites_erased,
           -- Erased from the window before any verdict could rest on it, or while one was in doubt.
           ARRAY(SELECT ARRAY[e.source_type, e.signal_type] FROM evidence e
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
    "hit_score",
    "verdict",
    "proposed_verdict",
    "outcome",
    "stage",
    "hit_probability",
    "false_positive_risk",
    "observed",
    "conflicting",
    "judge_version",
    "policy_version",
    "claim_kind",
    "count",
    "doubt",
    "guesses",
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
    have_sources_changed: bool
    is_coverage_extended: bool
    correlation_id: str


@dataclass(frozen=True)
class ChosenReading:
    reading: Reading
    record: BackendAnswer
    """Stored with a new score."""
    to_ask: str | None = None
    """The backend whose server must now be asked."""


@dataclass(frozen=True)
class Scored:
    """A prediction's row of `scoring_rows`, and what this turn made of it."""

    case: Row
    judgement: Judgement
    fingerprint: str
    reading: Any
    inputs: dict[str, Any]
    chosen_reading: ChosenReading | None
    reach: Window | None
    wake_at: datetime | None

    @property
    def is_new(self) -> bool:
        return bool(self.fingerprint != self.case["fingerprint"])


async def request_lagging(db: Database, prediction_ids: Sequence[str] | None) -> None:
    """Queues those of these predictions, or of all, that have no score of their revision."""
    await db.execute(_LAGGING, prediction_ids, correlation_id())


async def request_scoring(
    db: Database, prediction_ids: Sequence[str], *, is_replay: bool = False
) -> None:
    await db.execute(_REQUEST, prediction_ids, correlation_id(), is_replay)


async def request_undecided(db: Database) -> None:
    """Those that wait for a person, which another reader may be able to decide."""
    await request_scoring(db, [row[0] for row in await db.fetch(_UNDECIDED)])


async def request_sharing_a_job(db: Database, prediction_ids: Sequence[str]) -> None:
    """A job's id stops being proof of one prediction when another has it too."""
    if sharing := await db.fetch(_SHARING_A_JOB, prediction_ids):
        await request_scoring(db, [row[0] for row in sharing])


async def mark_lagging(conn: Connection, prediction_id: str) -> None:
    """Leaves a prediction to the next sweep."""
    await conn.execute(_MARK_LAGGING, prediction_id)


async def projects_with_work(db: Database, now: datetime) -> list[str]:
    """The longest waiting come first, so a backfill takes turns."""
    return [row[0] for row in await db.fetch(_PROJECTS_WITH_WORK, now)]


async def news(conn: Connection, project_id: str) -> News:
    """What has changed since the last turn. It is given once."""
    (row,) = await conn.fetch(_NEWS, project_id, correlation_id())
    return News(*row)


async def read_locally(
    conn: Connection, project_id: str, touched: "Sequence[Range[datetime]]", version: str
) -> list[Row]:
    """The predictions near those times whose reading rests on retrieved passages alone."""
    return await conn.fetch(_READ_LOCALLY, project_id, touched, version)


async def wake(
    conn: Connection, project_id: str, news: News, unaffected: Sequence[str], now: datetime
) -> None:
    """Queues the predictions that new evidence, new coverage or the time can have changed."""
    await conn.execute(_WAKE, project_id, now, *news, unaffected)


async def take(
    conn: Connection, project_id: str, oldest: int, urgent: Sequence[str]
) -> dict[str, Row]:
    rows = await conn.fetch(_TAKE, project_id, oldest, urgent)
    return {row["prediction_id"]: row for row in rows}


async def scoring_rows(db: Database, prediction_ids: Sequence[str]) -> list[Row]:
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
            scored.case["prediction_id"],
            seqs[scored.case["prediction_id"]],
            scored.chosen_reading.record,
        )
        for scored in changed
        if scored.chosen_reading and scored.chosen_reading.reading is scored.reading
    ]
    await readings.keep(conn, records, now, shadow=False)
    for scored in batch:
        if scored.chosen_reading and scored.chosen_reading.to_ask:
            await questions.add(
                conn, scored.chosen_reading.to_ask, [scored.case["prediction_id"]], now
            )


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
