"""Writes evidence, coverage and sync runs. Each function works in its caller's transaction."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from operator import attrgetter

from asyncpg import Range

from panout.bus import outbox
from panout.coverage import Coverage
from panout.db import Connection, Database, copy_into
from panout.events import EvidenceObserved
from panout.evidence import Evidence, distinct
from panout.logs import correlation_id
from panout.report import ImportReport

_COLUMNS = ("evidence_id", *Evidence.model_fields, "precedence")
_values_of = attrgetter(*_COLUMNS)

PROJECTS_OF_SOURCE = "SELECT DISTINCT project_id FROM coverage WHERE source = $1"

# A row that conflicts is locked, even though it is not updated.
_HOLD_PROJECTS = """
    INSERT INTO evidence_versions SELECT DISTINCT project_id, 0 FROM unnest($1::text[]) project_id
    ORDER BY 1 ON CONFLICT (project_id) DO UPDATE SET version = 0 WHERE false
"""
_ERASED = "SELECT project_id, source_type, source_id FROM erasures WHERE project_id = ANY($1)"
_STORED = """
    SELECT evidence_id, precedence, event_time
    FROM evidence JOIN unnest($1::text[]) evidence_id USING (evidence_id)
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
            signal_types = ARRAY(
                SELECT DISTINCT unnest(c.signal_types || excluded.signal_types) ORDER BY 1)
        RETURNING *
    )
    SELECT CASE WHEN before.signal_types IS DISTINCT FROM after.signal_types THEN 'sources'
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
                           rejected_rows, failure, errors)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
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
    conn: Connection, now: datetime, records: Sequence[Evidence], coverage: Sequence[Coverage] = ()
) -> Stored:
    """Keeps the new records, adds to the coverage and tells the scorer. Safe to repeat.

    A `Coverage` without intervals makes its source known, so that misses wait for it.
    """
    projects = {record.project_id for record in records} | {each.project_id for each in coverage}
    await hold_projects(conn, projects)
    erased = {tuple(row) for row in await conn.fetch(_ERASED, list(projects))}
    allowed = [r for r in records if (r.project_id, r.source_type, r.source_id) not in erased]
    new, touched = await _keep(conn, now, distinct(allowed))

    covered: dict[str, str] = {}
    for each in coverage:
        spans = [Range(i.start, i.end, upper_inc=True) for i in each.intervals if i.start <= i.end]
        key = (each.project_id, each.source, each.source_type)
        change = await conn.fetchval(_COVER, *key, sorted(each.signal_types), spans)
        if change and covered.get(each.project_id) != "sources":
            covered[each.project_id] = change

    await announce(conn, now, touched, covered, Counter(record.project_id for record in new))
    return Stored(len(new), len(records) - len(new), len(records) - len(allowed))


async def _keep(
    conn: Connection, now: datetime, records: Sequence[Evidence]
) -> tuple[list[Evidence], dict[str, list[datetime]]]:
    """Returns the records that were new, and by project the times at which anything changed."""
    rows = await conn.fetch(_STORED, [record.evidence_id for record in records])
    stored = {row["evidence_id"]: row for row in rows}
    new, fuller = [], []
    touched = defaultdict(list)
    for record in records:
        before = stored.get(record.evidence_id)
        if before is None:
            new.append(record)
            touched[record.project_id].append(record.event_time)
        elif record.precedence > before["precedence"]:
            fuller.append(record)
            touched[record.project_id] += [record.event_time, before["event_time"]]
    if new:
        stamped = ((*_values_of(record), now) for record in new)
        await copy_into(conn, "evidence", (*_COLUMNS, "recorded_at"), stamped)
    if fuller:
        await conn.executemany(_REPLACE, map(_values_of, fuller))
    return new, touched


async def announce(
    conn: Connection,
    now: datetime,
    touched: Mapping[str, list[datetime]],
    covered: Mapping[str, str],
    new_records: Mapping[str, int],
) -> None:
    projects = sorted({*touched, *covered})
    if not projects:
        return
    changes = [
        (project, _spans(touched.get(project, ())), covered.get(project), correlation_id())
        for project in projects
    ]
    await conn.executemany(_ANNOUNCE, changes)
    events = (EvidenceObserved(project_id=p, new_records=new_records.get(p, 0)) for p in projects)
    await outbox.add(conn, now, *events)


def _spans(moments: Iterable[datetime]) -> list["Range[datetime]"]:
    """Moments less than a day apart merge, so a backfill is a few spans and not a million."""
    spans: list[list[datetime]] = []
    for moment in sorted(moments):
        if spans and moment - spans[-1][1] < timedelta(days=1):
            spans[-1][1] = moment
        else:
            spans.append([moment, moment])
    return [Range(first, last, upper_inc=True) for first, last in spans]


async def record_run(
    db: Database,
    source: str,
    project_ids: Iterable[str],
    now: datetime,
    report: ImportReport,
    failure: str | None = None,
) -> None:
    counts = (report.accepted_rows, report.duplicate_rows, report.schema_errors)
    await db.execute(
        _RECORD_RUN, source, sorted(set(project_ids)), now, *counts, failure, report.errors[:20]
    )
