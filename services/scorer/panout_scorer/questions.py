"""The SQL for servers' answers, and for the predictions that wait to be put to a server."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from panout.db import Database, Row
from panout_scorer.readers.remote.exchange import Answer, Usage

_LEASE, _FIRST_RETRY, _LAST_RETRY = timedelta(minutes=30), timedelta(minutes=1), timedelta(hours=6)

_ANSWERS = "SELECT key, answer FROM reader_answers WHERE key = ANY($1)"
_SAVE_ANSWER = "INSERT INTO reader_answers VALUES ($1, $2) ON CONFLICT DO NOTHING"
_SAVE_CALL = "INSERT INTO reader_calls (backend, called_at, tokens) VALUES ($1, $2, $3)"
_SPENT = """
    SELECT count(*), coalesce(sum(tokens), 0) FROM reader_calls
    WHERE backend = $1 AND called_at > $2::timestamptz - interval '1 day'
"""
_WAITING = "SELECT prediction_id, failure FROM reader_questions WHERE backend = $1 AND prediction_id = ANY($2)"
_ADD = """
    INSERT INTO reader_questions (prediction_id, backend, not_before)
    SELECT unnest($1::text[]), $2, $3 ON CONFLICT DO NOTHING
"""
# Only the last month: adding a backend must not send it the whole of history.
_ADD_SHADOWED = """
    INSERT INTO reader_questions (prediction_id, backend, not_before, is_shadow)
    SELECT prediction_id, $1, $3, true FROM recorded_predictions p JOIN latest_scores s USING (prediction_id)
    WHERE s.stage = 'final' AND p.prediction_text IS NOT NULL AND p.due_at > $3::timestamptz - interval '30 days'
      AND NOT EXISTS (SELECT FROM readings r WHERE r.prediction_id = p.prediction_id
                      AND r.backend = $1 AND r.fingerprint = $2 AND r.failure IS NULL)
    ON CONFLICT DO NOTHING
"""
# One project's at a time, so that those that share a window go in one request.
_LEASE_SOME = """
    WITH ready AS NOT MATERIALIZED (
        SELECT * FROM reader_questions q JOIN recorded_predictions USING (prediction_id) WHERE not_before <= $1
    ), first AS (SELECT backend, project_id FROM ready ORDER BY is_shadow, not_before LIMIT 1
    ), chosen AS (SELECT prediction_id, backend FROM ready JOIN first USING (backend, project_id)
                  ORDER BY predicted_at LIMIT 32)
    UPDATE reader_questions q SET not_before = $2 FROM chosen c
    WHERE (q.prediction_id, q.backend) = (c.prediction_id, c.backend) AND q.not_before <= $1
    RETURNING q.*
"""
_DONE = "DELETE FROM reader_questions WHERE backend = $1 AND prediction_id = ANY($2)"
_FAILED = """
    UPDATE reader_questions SET failure = $3, attempts = attempts + 1,
           not_before = $4::timestamptz + least($5::interval * 2 ^ least(attempts, 20), $6::interval)
    WHERE backend = $1 AND prediction_id = $2
"""
_RETRY = "UPDATE reader_questions SET not_before = $1 WHERE failure IS NOT NULL AND not_before > $1"


@dataclass(frozen=True)
class StoredAnswers:
    """Ids and offsets only, so erasure need not touch them."""

    db: Database
    backend: str
    now: datetime

    async def load(self, keys: Sequence[str]) -> dict[str, Answer]:
        return {key: Answer(**answer) for key, answer in await self.db.fetch(_ANSWERS, keys)}

    async def save(self, answers: Mapping[str, Answer], usage: Usage) -> None:
        await self.db.executemany(_SAVE_ANSWER, answers.items())
        await self.db.execute(
            _SAVE_CALL, self.backend, self.now, usage.input_tokens + usage.output_tokens
        )


async def spent_today(db: Database, backend: str, now: datetime) -> tuple[int, int]:
    """Requests and tokens."""
    ((calls, tokens),) = await db.fetch(_SPENT, backend, now)
    return calls, tokens


async def failures(
    db: Database, backend: str, prediction_ids: Sequence[str]
) -> dict[str, str | None]:
    """For each of these that waits, why its last request failed, if it did."""
    return {row[0]: row[1] for row in await db.fetch(_WAITING, backend, prediction_ids)}


async def add(db: Database, backend: str, prediction_ids: Sequence[str], now: datetime) -> None:
    await db.execute(_ADD, prediction_ids, backend, now)


async def add_shadowed(db: Database, backend: str, fingerprint: str, now: datetime) -> None:
    await db.execute(_ADD_SHADOWED, backend, fingerprint, now)


async def lease(db: Database, now: datetime) -> list[Row]:
    """They are this replica's for a while, with no lock or transaction held."""
    return await db.fetch(_LEASE_SOME, now, now + _LEASE)


async def close(db: Database, backend: str, prediction_ids: Sequence[str]) -> None:
    await db.execute(_DONE, backend, prediction_ids)


async def postpone(db: Database, backend: str, causes: Mapping[str, str], now: datetime) -> None:
    rows = [(backend, key, cause, now, _FIRST_RETRY, _LAST_RETRY) for key, cause in causes.items()]
    await db.executemany(_FAILED, rows)


async def retry_failed(db: Database, now: datetime) -> None:
    await db.execute(_RETRY, now)
