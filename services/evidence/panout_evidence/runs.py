"""Runs the configured sources, on demand and on their schedule."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

import structlog

from panout.bus import outbox
from panout.db import TRANSIENT, Connection, is_transient, transaction
from panout.errors import PanoutError
from panout.events import ReviewCompleted
from panout.i18n import msg
from panout.limits import MAX_LISTED_PROBLEMS, MAX_ROWS_PER_FILE
from panout.process.logs import correlated
from panout.process.runtime import Job, Runtime
from panout.queries import lookups
from panout.report import ImportReport, RowProblem, notice
from panout.rules.coverage import Coverage
from panout.text.masking import mask
from panout_evidence import branch_history, connections, erasure, notes, sync_requests
from panout_evidence.config import Config
from panout_evidence.connections import current_config
from panout_evidence.sources.base import (
    BranchRead,
    Collected,
    Context,
    Cursor,
    Source,
    without_intervals,
)
from panout_evidence.store import PROJECTS_OF_SOURCE, record_run, store

log = structlog.get_logger()

RETRY_AFTER = timedelta(minutes=15)

# A session's lock, since a run commits many times. It ends with the process, however that ends.
_CLAIM = "SELECT pg_try_advisory_lock(hashtextextended('source:' || $1, 0))"
_STATE = "SELECT * FROM source_cursors WHERE source = $1 AND fingerprint = $2"
_SAVE_STATE = """
    INSERT INTO source_cursors VALUES ($1, $2, $3, $4, $5)
    ON CONFLICT (source) DO UPDATE SET (fingerprint, cursor, attempted_at, completed_at) =
        (excluded.fingerprint, excluded.cursor, excluded.attempted_at, excluded.completed_at)
"""


@dataclass
class SyncOutcome:
    source: str
    accepted: int = 0
    duplicates: int = 0
    reviews: int = 0
    errors: list[RowProblem] = field(default_factory=list)
    warnings: list[RowProblem] = field(default_factory=list)
    failure: str | None = None
    coverage: list[Coverage] = field(default_factory=list)
    cursor: Cursor | None = None
    branch: BranchRead | None = None
    commits: set[str] = field(default_factory=set)
    """Those that the run found on the branch."""

    @property
    def is_complete(self) -> bool:
        return self.failure is None and not self.errors


Progress = Callable[[SyncOutcome], None]


@asynccontextmanager
async def _session(rt: Runtime) -> AsyncIterator[Connection]:
    """A connection that gives up its claims before it goes back to the pool."""
    async with rt.pool.acquire() as conn:
        try:
            yield conn
        finally:
            with suppress(*TRANSIENT):  # A lost connection has given them up already.
                await conn.reset()


async def run_source(
    rt: Runtime,
    config: Config,
    source: Source,
    *,
    from_start: bool = False,
    progress: Progress = lambda run: None,
) -> SyncOutcome:
    """Waits first for any run of this source in another process."""
    context = await _context_for(rt, config, source)
    async with _session(rt) as conn:
        while not await conn.fetchval(_CLAIM, source.name):  # noqa: ASYNC110
            await asyncio.sleep(0.2)
        return await _run(conn, rt, config, source, context, from_start, progress)


async def run_due(rt: Runtime) -> None:
    config = await current_config(rt)
    await make_known(rt, config)
    for source in config.sources.values():
        context = await _context_for(rt, config, source)
        async with _session(rt) as conn:
            if await conn.fetchval(_CLAIM, source.name) and await _is_due(conn, rt, config, source):
                with correlated(None):
                    await _run(conn, rt, config, source, context, False, lambda run: None)


async def run_requested(rt: Runtime) -> None:
    for name, turn in (await sync_requests.waiting(rt.pool)).items():
        config = await current_config(rt)
        async with _session(rt) as conn:
            if not await conn.fetchval(_CLAIM, name):
                continue
            if source := config.sources.get(name):
                context = await _context_for(rt, config, source)
                with correlated(None):
                    await _run(conn, rt, config, source, context, False, lambda run: None)
            await sync_requests.finish(conn, name, turn)


SCHEDULE = Job("sources", run_due, every=60)
REQUESTED = Job(sync_requests.JOB, run_requested, every=5)


async def make_known(rt: Runtime, config: Config) -> None:
    if carried := [each for source in config.sources.values() for each in source.carries()]:
        async with transaction(rt.pool) as conn:
            await store(conn, rt.now(), [], carried)


async def context_of(rt: Runtime, config: Config) -> Context:
    return config.context(rt.now(), await lookups.read_options(rt), rt.settings.cache_dir)


async def _context_for(rt: Runtime, config: Config, source: Source) -> Context:
    context = await context_of(rt, config)
    keeps_clones = not await erasure.drop_clone(rt, source)
    options = replace(context.options, max_rows=MAX_ROWS_PER_FILE)
    return replace(context, options=options, keeps_clones=keeps_clones)


async def _is_due(conn: Connection, rt: Runtime, config: Config, source: Source) -> bool:
    state = await conn.fetchrow(_STATE, source.name, config.fingerprint(source))
    # A run in the future was made while the clock was ahead.
    if state is None or state["attempted_at"] > rt.now():
        return True
    if state["attempted_at"] != state["completed_at"]:
        return bool(rt.now() - state["attempted_at"] >= RETRY_AFTER)
    return config.schedule.is_due(state["completed_at"], rt.now(), rt.policy.scoring.time_zone)


async def _run(
    conn: Connection,
    rt: Runtime,
    config: Config,
    source: Source,
    context: Context,
    from_start: bool,
    progress: Progress,
) -> SyncOutcome:
    key = (source.name, config.fingerprint(source))
    state = await conn.fetchrow(_STATE, *key)
    cursor, completed_at = (state["cursor"], state["completed_at"]) if state else ({}, None)
    run = SyncOutcome(source.name)
    try:
        await _keep(conn, rt, run, Collected(coverage=source.carries()))
        async with aclosing(_batches(source.read({} if from_start else cursor, context))) as read:
            async for batch in read:
                await _keep(conn, rt, run, batch)
                await sync_requests.note_progress(conn, run.source, run.accepted + run.duplicates)
                progress(run)
    except Exception as error:  # Whatever is wrong with one source, the others still run.
        is_expected = isinstance(error, PanoutError) or is_transient(error)
        run.failure = mask(str(error) if is_expected else f"{type(error).__name__}: {error}"[:1000])
    if run.is_complete:
        cursor, completed_at = run.cursor or {}, context.now
    async with conn.transaction():
        if source.is_connected and not await connections.stored(conn, source.name):
            return run  # It was retired meanwhile, and must not come back into service.
        if run.is_complete:
            await store(conn, rt.now(), [], run.coverage)
            if run.branch and (
                gone := await branch_history.finish(conn, run.branch, run.commits, rt.now())
            ):
                said = msg(
                    "a force push took {gone} commit(s) off the branch; they no longer count",
                    gone=gone,
                )
                run.warnings.append(notice(said))
        await conn.execute(_SAVE_STATE, *key, cursor, context.now, completed_at)
        await _record(conn, rt.now(), run)
    return run


async def _batches(reading: Generator[Collected, None, None]) -> AsyncGenerator[Collected, None]:
    """Sources block, so each reads in a thread of its own."""
    thread = ThreadPoolExecutor(1)
    try:
        while batch := await asyncio.wrap_future(thread.submit(lambda: next(reading, None))):
            yield batch
    finally:
        thread.submit(reading.close)
        thread.shutdown(wait=False)


async def _keep(conn: Connection, rt: Runtime, run: SyncOutcome, batch: Collected) -> None:
    """Records are kept at once. What they cover waits for the end of the run."""
    reviews = [ReviewCompleted.model_construct(**review) for review in batch.reviews]
    async with conn.transaction():
        now, records = rt.now(), batch.records
        if batch.branch:
            records = await branch_history.landed(conn, batch.branch, records, now)
            run.branch = batch.branch
            run.commits.update(record.source_id for record in records)
        if batch.are_notes:
            records = await notes.with_edits_dated(conn, records, now)
        zone = None if batch.branch else rt.policy.scoring.time_zone
        stored = await store(conn, now, records, without_intervals(batch.coverage), zone)
        await outbox.add(conn, now, *reviews)
    run.accepted += stored.accepted
    run.duplicates += stored.duplicates
    run.reviews += len(reviews)
    run.errors += batch.errors[: MAX_LISTED_PROBLEMS - len(run.errors)]
    run.warnings += batch.warnings[: MAX_LISTED_PROBLEMS - len(run.warnings)]
    run.coverage += [each for each in batch.coverage if each.intervals]
    run.cursor = run.cursor if batch.cursor is None else batch.cursor


async def _record(conn: Connection, now: datetime, run: SyncOutcome) -> None:
    projects = [row[0] for row in await conn.fetch(PROJECTS_OF_SOURCE, run.source)]
    report = ImportReport(
        accepted_rows=run.accepted,
        duplicate_rows=run.duplicates,
        errors=tuple(run.errors),
        warnings=tuple(run.warnings),
    )
    await record_run(conn, run.source, projects, now, report, run.failure)
    (log.info if run.is_complete else log.warning)(
        "source_synced" if run.is_complete else "source_incomplete",
        source=run.source,
        accepted=run.accepted,
        errors=len(run.errors),
        failure=run.failure,
        warnings=[warning.message for warning in run.warnings[:5]],
    )
