"""Writes evidence, coverage and sync runs. Each function works in its caller's transaction."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from operator import attrgetter
from typing import TypeAlias
from zoneinfo import ZoneInfo

from asyncpg import Range

from panout import i18n
from panout.bus import outbox
from panout.db import Connection, Database, Row, copy_into
from panout.events import EvidenceObserved
from panout.evidence import Evidence, SourceType, fullest
from panout.process.logs import correlation_id
from panout.report import ImportReport
from panout.rules.coverage import Coverage
from panout_evidence.rereading import not_yet_stored

SourceRow = tuple[str, str, str]
"""A project, a source type and a source id."""
Spans: TypeAlias = "list[Range[datetime]]"

_COMMIT = SourceType.GITHUB_COMMIT
_COLUMNS = ("evidence_id", *Evidence.model_fields, "precedence")
_values_of = attrgetter(*_COLUMNS)

PROJECTS_OF_SOURCE = "SELECT DISTINCT project_id FROM coverage WHERE source = $1 AND NOT is_retired"

# A row that conflicts is locked, even though it is not updated.
_HOLD_PROJECTS = """
    INSERT INTO evidence_versions SELECT DISTINCT project_id, 0 FROM unnest($1::text[]) project_id
    ORDER BY 1 ON CONFLICT (project_id) DO UPDATE SET version = 0 WHERE false
"""
_ERASED = "SELECT project_id, source_type, source_id FROM erasures WHERE project_id = ANY($1)"
_PEOPLE = """
    SELECT author, profile_id FROM unnest($1::text[]) author JOIN person_aliases ON alias = lower(author)
"""
_STORED = """
    SELECT evidence_id, precedence, event_time, changes
    FROM evidence JOIN unnest($1::text[]) evidence_id USING (evidence_id)
"""
_OF_ROWS = """
    SELECT project_id, source_type, source_id, event_time, review_id, stored_id, withdrawn_at,
           CASE WHEN stored_id IS NOT NULL THEN text END AS text
    FROM evidence JOIN unnest($1::text[], $2::text[]) r (project_id, source_id)
        USING (project_id, source_id)
"""
_REPLACE = f"""
    UPDATE evidence SET ({", ".join(_COLUMNS)}) =
        ({", ".join(f"${number}" for number in range(1, len(_COLUMNS) + 1))})
    WHERE evidence_id = $1
"""
_COVER = """
    WITH before AS (
        SELECT * FROM coverage WHERE (project_id, source, source_type) = ($1, $2, $3)
    ), after AS (
        INSERT INTO coverage AS c VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (project_id, source, source_type) DO UPDATE
        SET covered = c.covered + excluded.covered,
            is_retired = c.is_retired AND excluded.covered <@ c.covered,
            signal_types = ARRAY(
                SELECT DISTINCT unnest(c.signal_types || excluded.signal_types) ORDER BY 1)
        RETURNING *
    )
    SELECT CASE WHEN (before.signal_types, before.is_retired, lower(before.covered))
                    IS DISTINCT FROM (after.signal_types, after.is_retired, lower(after.covered))
                    THEN 'sources'
                WHEN before.covered <> after.covered THEN 'extended' END
    FROM after LEFT JOIN before ON true
"""
_ANNOUNCE = """
    WITH next AS (
        UPDATE evidence_versions SET version = version + 1 WHERE project_id = $1 RETURNING version
    )
    INSERT INTO evidence_changes SELECT $1, version, $2, $3, $4 FROM next
"""
_RECORD_RUN = """
    INSERT INTO sync_runs (source, project_ids, finished_at, accepted_rows, duplicate_rows,
                           rejected_rows, failure, errors, warnings, is_pushed, error_rates,
                           failure_message)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
"""


@dataclass(frozen=True)
class Stored:
    accepted: int
    duplicates: int
    erased: int
    """Of the duplicates, how many were left out because they had been erased."""


async def hold_projects(conn: Connection, project_ids: Collection[str]) -> None:
    """Makes this transaction the projects' only writer until it ends."""
    await conn.execute(_HOLD_PROJECTS, list(project_ids))


async def store(
    conn: Connection,
    now: datetime,
    records: Sequence[Evidence],
    coverage: Sequence[Coverage] = (),
    zone: ZoneInfo | None = None,
) -> Stored:
    """Keeps the new records, adds to the coverage and tells the scorer. Safe to repeat.

    `zone` is the one in which the records' times were read, if any lacked an offset.
    """
    projects = {record.project_id for record in records} | {each.project_id for each in coverage}
    await hold_projects(conn, projects)
    erased = {tuple(row) for row in await conn.fetch(_ERASED, list(projects))}
    allowed = [r for r in records if (r.project_id, r.source_type, r.source_id) not in erased]
    allowed = await _with_people(conn, allowed)
    new, touched = await _keep(conn, now, await not_yet_stored(conn, allowed, zone))

    covered: dict[str, str] = {}
    for each in coverage:
        ranges = [Range(i.start, i.end, upper_inc=True) for i in each.intervals if i.start <= i.end]
        change = await conn.fetchval(
            _COVER,
            each.project_id,
            each.source,
            each.source_type,
            sorted(each.signal_types),
            ranges,
        )
        if change and covered.get(each.project_id) != "sources":
            covered[each.project_id] = change

    await announce(conn, now, touched, covered, new)
    return Stored(new.total(), len(records) - new.total(), len(records) - len(allowed))


async def _with_people(conn: Connection, records: list[Evidence]) -> list[Evidence]:
    """Gives each record that is nobody's to the person into whom its author was merged."""
    authors = {record.author for record in records if record.author and not record.profile_id}
    people = {row[0]: row[1] for row in await conn.fetch(_PEOPLE, list(authors))} if authors else {}
    return [
        it.moved(it.event_time, profile_id=people[it.author])
        if not it.profile_id and it.author in people
        else it
        for it in records
    ]


async def _keep(
    conn: Connection, now: datetime, records: Sequence[Evidence]
) -> tuple[Counter[str], dict[str, Spans]]:
    """Returns by project how many records were new, and the times at which anything changed."""
    history = await _history(conn, records)
    records = fullest(_under_stored_id(record, history) for record in records)
    rows = await conn.fetch(_STORED, [record.evidence_id for record in records])
    stored = {row["evidence_id"]: row for row in rows}
    new, fuller = [], []
    touched: dict[str, list[datetime]] = defaultdict(list)
    unsure = defaultdict(list)
    for record in records:
        before = stored.get(record.evidence_id)
        others = history.get((record.project_id, record.source_type, record.source_id), ())
        if before is None and not any(row["withdrawn_at"] for row in others):
            new.append(record)
        elif before and _adds_to(before, record):
            # The words that a record may have been cited for are never displaced.
            fuller.append(
                record.moved(record.event_time, changes=before["changes"] or record.changes)
            )
        else:
            continue
        # A task's earlier completion changes what its later edits mean.
        touched[record.project_id] += [record.event_time, *(row["event_time"] for row in others)]
        if record.earliest:
            unsure[record.project_id].append(
                Range(record.earliest, record.event_time, upper_inc=True)
            )
    if new:
        stamped = ((*_values_of(record), now) for record in new)
        await copy_into(conn, "evidence", (*_COLUMNS, "recorded_at"), stamped)
    if fuller:
        await conn.executemany(_REPLACE, map(_values_of, fuller))
    versions = {(it.project_id, it.source_id) for it in new if it.source_type is _COMMIT}
    known = {(project, source_id) for project, kind, source_id in history if kind == _COMMIT}
    # A commit is one record, however many versions it has.
    counts = Counter(it.project_id for it in new if it.source_type is not _COMMIT)
    counts.update(project for project, _ in versions - known)
    return counts, {
        project: [*spans(times), *unsure[project]] for project, times in touched.items()
    }


async def _history(conn: Connection, records: Sequence[Evidence]) -> dict[SourceRow, list[Row]]:
    """What is stored of the same commits and tasks."""
    kinds = (_COMMIT, SourceType.ACTION_ITEM)
    wanted = {(it.project_id, it.source_id) for it in records if it.source_type in kinds}
    history = defaultdict(list)
    for row in await conn.fetch(_OF_ROWS, *zip(*wanted, strict=True)) if wanted else ():
        history[row["project_id"], row["source_type"], row["source_id"]].append(row)
    return history


def _under_stored_id(record: Evidence, history: Mapping[SourceRow, list[Row]]) -> Evidence:
    version = (record.event_time, record.review_id, record.text)
    for row in history.get((record.project_id, record.source_type, record.source_id), ()):
        if row["stored_id"] and (row["event_time"], row["review_id"], row["text"]) == version:
            return record.moved(record.event_time, stored_id=row["stored_id"])
    return record


def _adds_to(stored: Row, record: Evidence) -> bool:
    return record.precedence > stored["precedence"] or bool(
        record.changes and not stored["changes"]
    )


async def announce(
    conn: Connection,
    now: datetime,
    touched: Mapping[str, Spans],
    covered: Mapping[str, str],
    new_records: Mapping[str, int],
) -> None:
    projects = sorted({*touched, *covered})
    if not projects:
        return
    changes = [
        (project, touched.get(project, []), covered.get(project), correlation_id())
        for project in projects
    ]
    await conn.executemany(_ANNOUNCE, changes)
    events = (EvidenceObserved(project_id=p, new_records=new_records.get(p, 0)) for p in projects)
    await outbox.add(conn, now, *events)


def spans(moments: Iterable[datetime]) -> Spans:
    """Moments less than a day apart merge, so a backfill is a few spans and not a million."""
    runs: list[list[datetime]] = []
    for moment in sorted(moments):
        if runs and moment - runs[-1][1] < timedelta(days=1):
            runs[-1][1] = moment
        else:
            runs.append([moment, moment])
    return [Range(first, last, upper_inc=True) for first, last in runs]


async def announce_rows(conn: Connection, now: datetime, rows: Iterable[Row]) -> None:
    """For stored records that have been erased, withdrawn or restored."""
    times = defaultdict(list)
    for row in rows:
        times[row["project_id"]].append(row["event_time"])
    await announce(conn, now, {project: spans(each) for project, each in times.items()}, {}, {})


async def record_run(
    db: Database,
    source: str,
    project_ids: Iterable[str],
    now: datetime,
    report: ImportReport,
    failure: str | None = None,
    *,
    is_pushed: bool = False,
    error_rates: dict[str, float] | None = None,
) -> None:
    await db.execute(
        _RECORD_RUN,
        source,
        sorted(set(project_ids)),
        now,
        report.accepted_rows,
        report.duplicate_rows,
        report.schema_errors,
        failure and failure[:1000],
        report.errors[:20],
        report.warnings[:20],
        is_pushed,
        error_rates,
        i18n.stored(failure) if isinstance(failure, i18n.Message) else None,
    )
