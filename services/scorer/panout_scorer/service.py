"""The scorer service.

Events only make it look sooner. What needs scoring is worked out from stored state, so a lost
event delays a verdict and never leaves it stale.
"""

import asyncio
import time
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial

import structlog
from cachetools import TTLCache
from prometheus_client import Counter, Histogram

from panout.bus import dead_letters, outbox
from panout.db import Connection, Row, is_transient, transaction, try_lock
from panout.events import Envelope, EvidenceObserved, PredictionCreated, ScoreComputed
from panout.process.logs import correlated
from panout.process.runtime import Job, Runtime, Service
from panout_scorer import asking, cache, choice, questions, store
from panout_scorer.models.settings import ModelSettings
from panout_scorer.scoring import Scorer
from panout_scorer.triage import triage

log = structlog.get_logger()

_JOB = "scoring"
_TURN_SIZE, _WORKERS = 50, 3
# While people are writing, turns are short, so that the next message waits for little.
_SHORT_TURN_SIZE, _LIVE_SECONDS, _MOST_LIVE = 2, 2, 1000
# After this long a worker looks again, since news may have come that should go first.
_FRESH_SECONDS = 0.03
_DAY, _LONGEST_TURN = 86_400, 600
_TURN = Histogram("panout_scoring_seconds", "Time to score one batch of a project.")
_SCORES = Counter("panout_scores", "Scores written.", ["outcome"])


@dataclass
class _Projects:
    """What one process's workers tell each other."""

    in_hand: set[str] = field(default_factory=set)
    """Spares them from asking for a lock that one of them holds."""
    live: TTLCache[str, bool] = field(default_factory=lambda: TTLCache(_MOST_LIVE, _LIVE_SECONDS))
    """Those in which a record that bears on a prediction has just arrived."""


async def _on_prediction(rt: Runtime, envelope: Envelope) -> None:
    event = PredictionCreated.model_validate(envelope.data)
    await store.request_lagging(rt.pool, event.prediction_ids)
    await store.request_sharing_a_job(rt.pool, event.prediction_ids)
    rt.wake(_JOB)


async def _on_evidence(rt: Runtime, _: Envelope) -> None:
    rt.wake(_JOB)


async def _sweep(rt: Runtime) -> None:
    await store.request_lagging(rt.pool, None)


async def _start(rt: Runtime) -> None:
    """A restart is how a wrong key is mended, so what failed is tried again at once."""
    await choice.audit_policy(rt)
    await questions.retry_failed(rt.pool, rt.now())
    rt.wake("asking")


async def _forget_erased(rt: Runtime) -> None:
    """The caches are on this host's disk, where no other service can reach them."""
    rows = await rt.pool.fetch(
        "SELECT erased_at, min(recorded_at) FROM evidence WHERE erased_at IS NOT NULL GROUP BY 1"
    )
    folder = ModelSettings.from_environment().cache_dir
    await asyncio.to_thread(
        cache.forget,
        folder,
        [(first.timestamp(), erased.timestamp() + _LONGEST_TURN) for erased, first in rows],
    )


async def _work(scorer: Scorer, projects: _Projects, rt: Runtime) -> bool:
    served, stale_at = False, time.monotonic() + _FRESH_SECONDS
    for project_id in await store.projects_with_work(rt.pool, rt.now()):
        if served and time.monotonic() > stale_at:
            break
        if project_id not in projects.in_hand:
            projects.in_hand.add(project_id)
            try:
                served |= await _serve(scorer, projects, rt, project_id)
            finally:
                projects.in_hand.remove(project_id)
    if served:
        rt.wake("asking")
    return served


async def _serve(scorer: Scorer, projects: _Projects, rt: Runtime, project_id: str) -> bool:
    # One snapshot: coverage must not vouch for evidence that this turn has not seen. One lock: a
    # score from older inputs must not commit after one from newer inputs.
    async with transaction(rt.pool, snapshot=True) as conn:
        if not await try_lock(conn, f"scoring {project_id}"):
            return False
        with _TURN.time():
            now = rt.now()
            news = await store.news(conn, project_id)
            unaffected, urgent = await triage(scorer, conn, project_id, news)
            await store.wake(conn, project_id, news, unaffected, now)
            if urgent:
                projects.live[project_id] = True
            size = _SHORT_TURN_SIZE if project_id in projects.live else _TURN_SIZE
            if taken := await store.take(conn, project_id, size, urgent[:_TURN_SIZE]):
                await _score(scorer, rt, conn, project_id, taken, now)
        return True


async def _score(
    scorer: Scorer,
    rt: Runtime,
    conn: Connection,
    project_id: str,
    taken: dict[str, Row],
    now: datetime,
) -> None:
    reread = {prediction_id for prediction_id, row in taken.items() if row["reread"]}
    replayed = {prediction_id for prediction_id, row in taken.items() if row["is_replay"]}
    causes = {prediction_id: row["correlation_id"] for prediction_id, row in taken.items()}

    cases = await store.scoring_rows(conn, list(taken))
    pending, batch = [cases], []
    while pending:
        part = pending.pop()
        try:
            batch += await scorer.score(conn, project_id, part, reread, replayed, now)
        except Exception as error:
            if is_transient(error):
                raise
            if len(part) > 1:
                pending += [part[: len(part) // 2], part[len(part) // 2 :]]
            else:
                await _set_aside(conn, rt, part[0]["prediction_id"], error)
    await store.save(conn, batch, causes, scorer.setup, now)
    await _announce(conn, rt, [scored for scored in batch if scored.is_new], causes)


async def _set_aside(conn: Connection, rt: Runtime, prediction_id: str, error: Exception) -> None:
    """A prediction that the judge fails on must not hold up the rest of its project."""
    log.error("scoring_failed", prediction_id=prediction_id, exc_info=error)
    await store.mark_lagging(conn, prediction_id)
    body = PredictionCreated(prediction_ids=[prediction_id]).model_dump_json().encode()
    await dead_letters.park(conn, "scorer", PredictionCreated.subject, body, repr(error), rt.now())


async def _announce(
    conn: Connection, rt: Runtime, changed: list[store.Scored], causes: dict[str, str]
) -> None:
    by_cause: dict[str, list[str]] = {}
    for scored in changed:
        by_cause.setdefault(causes[scored.case["prediction_id"]], []).append(
            scored.case["prediction_id"]
        )
        _SCORES.labels(scored.judgement.outcome).inc()
    for cause, prediction_ids in by_cause.items():
        with correlated(cause):
            await outbox.add(conn, rt.now(), *outbox.in_batches(ScoreComputed, prediction_ids))
            log.info("scored", count=len(prediction_ids), prediction_ids=prediction_ids[:10])


def build_service(rt: Runtime, scorer: Scorer) -> Service:
    sweep = rt.settings.sweep_seconds
    # Several workers share the judge, so one project's SQL overlaps another's reading, and a
    # backfill leaves room for the rest. Only the first needs to keep an eye on the clock.
    # Any more would only hold projects that another replica could be scoring.
    work = partial(_work, scorer, _Projects())
    periods = [min(2, sweep)] + [sweep] * (_WORKERS - 1)
    workers = [Job(_JOB, work, every) for every in periods]
    return Service(
        "scorer",
        {PredictionCreated.subject: _on_prediction, EvidenceObserved.subject: _on_evidence},
        [
            *workers,
            Job("scorer-sweep", _sweep, sweep),
            Job("scorer-start", _start, _DAY),
            Job("scorer-erasure", _forget_erased, sweep),
            Job("shadow", asking.queue_shadows, sweep),
            Job("asking", partial(asking.ask, scorer), min(10, sweep)),
        ],
    )
