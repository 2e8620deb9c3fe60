"""Takes a batch of evidence that a caller pushes, and works out what it covers."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from datetime import datetime, timedelta

import structlog

from panout.access import Actor, Permission
from panout.bus.envelopes import stated
from panout.db import Connection, Database, transaction
from panout.errors import InvalidInput
from panout.events import EvidenceSubmitted
from panout.evidence import Evidence, SourceType
from panout.extraction.notes import NOTES
from panout.fields import validated
from panout.i18n import msg
from panout.intake import Parsed, ReadOptions, parse_evidence, parse_moment
from panout.process.runtime import Runtime
from panout.queries import lookups
from panout.report import ImportReport, RowProblem, notice
from panout.rules.coverage import BEGINNING, Coverage, Interval
from panout.text.masking import mask
from panout_evidence.notes import with_edits_dated
from panout_evidence.sources.files import carried_by
from panout_evidence.store import PROJECTS_OF_SOURCE, record_run, store

log = structlog.get_logger()

UNNAMED_SOURCE = "api"

# A caller's clock may run a little ahead of ours.
_CLOCK_SKEW = timedelta(seconds=5)

_UNPREDICTED = """
    SELECT project FROM unnest($1::text[]) project
    WHERE NOT EXISTS (SELECT FROM recorded_predictions WHERE project_id = project) ORDER BY 1
"""


def claimed_interval(
    request: EvidenceSubmitted, options: ReadOptions, now: datetime
) -> Interval | None:
    if request.synced_through is None:
        return None
    try:
        end = parse_moment(request.synced_through, options.zone, None)
        start = (
            parse_moment(request.synced_from, options.zone, None)
            if request.synced_from
            else BEGINNING
        )
        interval = Interval(start=start, end=end)
    except ValueError as error:
        raise InvalidInput(
            msg("synced_from or synced_through is not a usable time: {error}", error=error)
        ) from None
    if end > now + _CLOCK_SKEW:
        raise InvalidInput(
            msg(
                "synced_through is in the future; it is now {now}", now=f"{now:%Y-%m-%dT%H:%M:%S%z}"
            )
        )
    if start > end:
        raise InvalidInput(msg("synced_from is after synced_through"))
    return interval.model_copy(update={"end": min(interval.end, now)})


def coverage_of(
    request: EvidenceSubmitted, records: Iterable[Evidence], intervals: Sequence[Interval]
) -> list[Coverage]:
    name = request.source or UNNAMED_SOURCE
    carried = {(it.project_id, it.source_type): it.signal_types for it in carried_by(name, records)}
    if request.project_id:
        for source_type in request.source_types:
            carried.setdefault((request.project_id, source_type), frozenset())
    return [
        Coverage(
            source=name,
            project_id=project_id,
            source_type=source_type,
            signal_types=frozenset(
                [*signal_types, *request.signal_types] if source_type is SourceType.SIGNAL else ()
            ),
            intervals=tuple(intervals),
        )
        for (project_id, source_type), signal_types in carried.items()
    ]


async def submit(
    rt: Runtime, actor: Actor, payload: object, conn: Connection | None = None
) -> ImportReport:
    """Syncs a batch as it was sent. A named source's malformed one is recorded as a failed run."""
    actor.require(Permission.IMPORT)
    try:
        request = validated(EvidenceSubmitted, payload)
    except InvalidInput as error:
        if name := stated(payload, "source"):
            await _record_refusal(conn or rt.pool, name, actor.projects or [], rt.now(), error)
        raise
    return await sync_batch(rt, actor, request, conn)


async def sync_batch(
    rt: Runtime, actor: Actor, request: EvidenceSubmitted, conn: Connection | None = None
) -> ImportReport:
    """In the transaction of `conn`, if one is given. A refusal is recorded as a failed run."""
    actor.require(Permission.IMPORT)
    if request.project_id:
        actor.require_project(request.project_id)
    now, options = rt.now(), await lookups.read_options(rt)
    parsed = await asyncio.to_thread(parse_evidence, request.evidence, options)
    projects = sorted({each.project_id for each in coverage_of(request, parsed.items, [])})
    for project_id in projects:
        actor.require_project(project_id)
    name = request.source or UNNAMED_SOURCE
    # A run that names no project still belongs to those that its token may see.
    about = projects or actor.projects or []
    # Loose records come from no source that could later claim to be complete.
    is_source = bool(request.source or request.synced_through)
    try:
        if request.source_types and not request.project_id:
            raise InvalidInput(msg("source_types needs a project_id"))
        interval = claimed_interval(request, options, now)
    except InvalidInput as error:
        if is_source:
            await _record_refusal(conn or rt.pool, name, about, now, error)
        raise
    covered = [interval] if interval and not parsed.errors else []
    coverage = coverage_of(request, parsed.items, covered) if is_source else []

    async with nullcontext(conn) if conn else transaction(rt.pool) as db:
        records = await with_edits_dated(db, parsed.items, now) if name == NOTES else parsed.items
        stored = await store(db, now, records, coverage, options.zone)
        warnings = [*parsed.warnings, *_coverage_warnings(interval, parsed, coverage)]
        for row in await db.fetch(_UNPREDICTED, projects):
            warnings.append(
                notice(
                    msg("no prediction has the project {row}; is it a typo?", row=row[0]),
                    "project_id",
                )
            )
        if stored.erased:
            warnings.append(
                notice(msg("{erased} erased records were not imported again", erased=stored.erased))
            )
        report = ImportReport(
            accepted_rows=stored.accepted,
            duplicate_rows=stored.duplicates,
            errors=tuple(parsed.errors),
            warnings=tuple(warnings),
        )
        if is_source:
            rates = None
            if parsed.errors:
                known = [row[0] for row in await db.fetch(PROJECTS_OF_SOURCE, name)]
                rates = _error_rates(request, parsed, options, set(filter(actor.sees, known)))
            await record_run(
                db, name, [*about, *(rates or ())], now, report, is_pushed=True, error_rates=rates
            )
    said = {"source": name, "accepted": report.accepted_rows, "errors": report.schema_errors}
    if report.errors:
        log.warning("source_incomplete", **said, failure=report.errors[0].message)
    else:
        log.info("source_synced", **said)
    return report


async def _record_refusal(
    db: Database, source: str, projects: Iterable[str], now: datetime, error: InvalidInput
) -> None:
    await record_run(db, source, projects, now, ImportReport(), mask(str(error)), is_pushed=True)
    log.warning("source_incomplete", source=source, failure=mask(str(error)))


def _error_rates(
    request: EvidenceSubmitted, parsed: Parsed[Evidence], options: ReadOptions, known: set[str]
) -> dict[str, float] | None:
    """By project. None if a rejected row names none of the source's, and so could be anyone's."""
    rejected = Counter[str]()
    for row in {problem.row for problem in parsed.errors}:
        named = stated(request.evidence[row - 1], "project_id") if row else None
        project_id = options.names.project_id(named)
        if project_id is None or project_id not in known:
            return None
        rejected[project_id] += 1
    sent = rejected + Counter(record.project_id for record in parsed.items)
    return {project_id: rejected[project_id] / count for project_id, count in sent.items()}


def _coverage_warnings(
    interval: Interval | None, parsed: Parsed[Evidence], coverage: Sequence[Coverage]
) -> list[RowProblem]:
    if interval is None:
        cause = msg("synced_through was not given")
    elif parsed.errors:
        cause = msg("some rows were rejected; correct them and send the batch again")
    elif not coverage:
        cause = msg("a sync that found nothing needs project_id and source_types")
    else:
        return []
    return [
        notice(
            msg("nothing is covered, so no miss can rest on this sync: {cause}", cause=cause),
            "synced_through",
        )
    ]
