"""Takes a batch of evidence that a caller pushes, and works out what it covers."""

import asyncio
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import Any

from pydantic import Field

from panout import lookups
from panout.access import Actor, Permission
from panout.coverage import BEGINNING, Coverage, Interval
from panout.db import transaction
from panout.errors import InvalidInput
from panout.evidence import Evidence, SourceType
from panout.fields import Id, Model
from panout.intake import Parsed, ReadOptions, parse_evidence, parse_moment
from panout.report import ImportReport, RowProblem, notice
from panout.runtime import Runtime
from panout_evidence.sources.files import carried_by
from panout_evidence.store import record_run, store

UNNAMED_SOURCE = "api"

# A caller's clock may run a little ahead of ours.
_CLOCK_SKEW = timedelta(seconds=5)

_UNPREDICTED = """
    SELECT project FROM unnest($1::text[]) project
    WHERE NOT EXISTS (SELECT FROM recorded_predictions WHERE project_id = project) ORDER BY 1
"""


class SyncEvidence(Model):
    evidence: list[Any] = Field(default_factory=list)
    """Evidence records. A bad one is reported, and the rest are kept."""
    source: Id | None = None
    synced_from: Id | None = None
    """A time; by default the beginning."""
    synced_through: Id | None = None
    """The time up to which the projects and types sent are complete. Never in the future."""
    project_id: Id | None = None
    source_types: tuple[SourceType, ...] = ()
    """With `project_id`, what a sync covers even though it found nothing."""
    signal_types: tuple[Id, ...] = ()
    """The signal types that a `signal` source carries, besides those it has sent."""


def claimed_interval(request: SyncEvidence, options: ReadOptions, now: datetime) -> Interval | None:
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
        raise InvalidInput(f"synced_from or synced_through is not a usable time: {error}") from None
    if end > now + _CLOCK_SKEW:
        raise InvalidInput(f"synced_through is in the future; it is now {now:%Y-%m-%dT%H:%M:%S%z}")
    if start > end:
        raise InvalidInput("synced_from is after synced_through")
    return interval.model_copy(update={"end": min(interval.end, now)})


def coverage_of(
    request: SyncEvidence, records: Iterable[Evidence], intervals: Sequence[Interval]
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


async def sync(rt: Runtime, actor: Actor, request: SyncEvidence) -> ImportReport:
    actor.require(Permission.IMPORT)
    if request.source_types and not request.project_id:
        raise InvalidInput("source_types needs a project_id")
    now, options = rt.now(), await lookups.read_options(rt)
    interval = claimed_interval(request, options, now)
    parsed = await asyncio.to_thread(parse_evidence, request.evidence, options)

    coverage = coverage_of(
        request, parsed.items, [interval] if interval and not parsed.errors else []
    )
    if request.project_id:
        actor.require_project(request.project_id)
    projects = sorted({each.project_id for each in coverage})
    for project_id in projects:
        actor.require_project(project_id)
    if not (request.source or interval):
        # Loose records come from no source that could later claim to be complete.
        coverage = []

    async with transaction(rt.pool) as conn:
        stored = await store(conn, now, parsed.items, coverage, options.zone)
        warnings = [*parsed.warnings, *_coverage_warnings(interval, parsed, coverage)]
        for row in await conn.fetch(_UNPREDICTED, projects):
            warnings.append(
                notice(f"no prediction has the project {row[0]}; is it a typo?", "project_id")
            )
        if stored.erased:
            warnings.append(notice(f"{stored.erased} erased records were not imported again"))
        report = ImportReport(
            accepted_rows=stored.accepted,
            duplicate_rows=stored.duplicates,
            errors=tuple(parsed.errors),
            warnings=tuple(warnings),
        )
        if request.source or interval:
            # A run that names no project still belongs to those that its token may see.
            about = projects or actor.projects or []
            await record_run(conn, request.source or UNNAMED_SOURCE, about, now, report)
    return report


def _coverage_warnings(
    interval: Interval | None, parsed: Parsed[Evidence], coverage: Sequence[Coverage]
) -> list[RowProblem]:
    if interval is None:
        cause = "synced_through was not given"
    elif parsed.errors:
        cause = "some rows were rejected; correct them and send the batch again"
    elif not coverage:
        cause = "a sync that found nothing needs project_id and source_types"
    else:
        return []
    return [
        notice(f"nothing is covered, so no miss can rest on this sync: {cause}", "synced_through")
    ]
