"""Evidence and past reviews from PLS's PostgreSQL, read-only.

New rows are found by the transaction that wrote them (`xmin`), not by a timestamp. A timestamp
is set before its row commits, so a cursor on one skips rows that commit late.
"""

from collections.abc import Generator, Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

import psycopg
from psycopg import sql
from psycopg.rows import DictRow, dict_row
from pydantic import Field
from pydantic_core import to_jsonable_python

from panout.errors import InvalidInput, Unavailable
from panout.evidence import SourceType
from panout.fields import Id
from panout.i18n import msg
from panout.intake import parse_evidence
from panout.report import RowProblem, notice
from panout.rules.coverage import BEGINNING, Coverage
from panout.text.masking import mask
from panout_evidence.sources.base import (
    BATCH_RECORDS,
    Collected,
    Context,
    Cursor,
    Source,
    covering,
)
from panout_evidence.sources.files import carried_by

Connection = psycopg.Connection[DictRow]

# `xmin` holds the low 32 bits of a transaction id, so ids compare around a circle.
_CIRCLE = 2**32
_ZONELESS = psycopg.postgres.types["timestamp"].oid
_SNAPSHOT = """
    SELECT pg_snapshot_xmin(pg_current_snapshot())::text::bigint AS oldest_open,
           pg_snapshot_xmax(pg_current_snapshot())::text::bigint AS next_id,
           least(
               (SELECT min(xact_start) FROM pg_stat_activity
                WHERE backend_xid IS NOT NULL AND datname = current_database()),
               CASE WHEN pg_is_in_recovery() THEN pg_last_xact_replay_timestamp() END
           ) AS unsettled_from,
           EXISTS (SELECT FROM pg_stat_activity WHERE backend_xid IS NOT NULL
                   AND xact_start IS NULL AND datname = current_database()) AS has_unseen_write
"""
_BLIND = (
    "a write is open, and this role cannot see when it began, so coverage lags by one run; "
    "GRANT pg_read_all_stats to the role"
)
_ALL = sql.SQL("SELECT * FROM ({}\n) AS chosen")
_WRITTEN_SINCE = sql.SQL("((chosen.{}::text::bigint - {}) & 4294967295) < 2147483648")


class PostgresSource(Source):
    url_env: Id
    queries: dict[SourceType, str] = Field(default_factory=dict)
    """By source type, a SELECT whose columns are named as evidence fields."""
    reviews: str | None = None
    """A SELECT with one row per review, whose columns are a `review.completed` payload."""
    projects: tuple[Id, ...] = ()
    """Projects that are covered even where they have no rows."""
    signal_types: frozenset[Id] = frozenset()
    settle_seconds: int = Field(default=300, ge=0, le=7 * 86_400)
    """How long after something happens its row may take to commit."""
    time_zone: ZoneInfo | None = None
    """The zone of `timestamp` columns, which do not say."""

    def carries(self) -> list[Coverage]:
        return self._coverage(set(self.projects), set(self.signal_types))

    def read(self, cursor: Cursor, context: Context) -> Generator[Collected, None, None]:
        try:
            with psycopg.connect(
                self.secret(self.url_env), row_factory=dict_row, connect_timeout=10
            ) as conn:
                conn.read_only = True
                conn.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
                # Set in the transaction, since a pooler refuses options when connecting.
                conn.execute("SET LOCAL statement_timeout = '10min'")
                yield from self._read_snapshot(conn, cursor, context)
        except psycopg.Error as error:
            if error.sqlstate is None and isinstance(error, psycopg.ProgrammingError):
                # The driver's own message would quote the URL, password and all.
                raise InvalidInput(
                    msg("{url_env} does not hold a PostgreSQL URL.", url_env=self.url_env)
                ) from None
            raise Unavailable(
                msg("PostgreSQL said: {error}", error=mask(str(error)).splitlines()[0])
            ) from None

    def _read_snapshot(
        self, conn: Connection, cursor: Cursor, context: Context
    ) -> Iterator[Collected]:
        (snapshot,) = conn.execute(_SNAPSHOT).fetchall()
        since = cursor.get("oldest_open")
        if since is not None and not 0 <= snapshot["oldest_open"] - since < _CIRCLE // 4:
            since = None  # Restored from a dump, or too long ago for ids to compare.
        projects = {*self.projects, *cursor.get("projects", ())}
        signals = {*self.signal_types, *cursor.get("signal_types", ())}
        for kind, query in self.queries.items():
            options = replace(context.options, defaults={"source_type": kind.value})
            for rows in _rows(conn, query, since, self.time_zone):
                parsed = parse_evidence(rows, options)
                known = carried_by(self.name, parsed.items)
                projects.update(coverage.project_id for coverage in known)
                signals.update(signal for coverage in known for signal in coverage.signal_types)
                errors = [_located(error, kind, rows) for error in parsed.errors]
                yield Collected(parsed.items, known, errors)
        if self.reviews:
            for rows in _rows(conn, self.reviews, since, self.time_zone):
                yield Collected(reviews=to_jsonable_python(rows))
        settled = context.now - timedelta(seconds=self.settle_seconds)
        through: datetime = min(settled, snapshot["unsettled_from"] or settled)
        warnings = []
        if snapshot["has_unseen_write"]:
            through = min(through, _quiet_through(cursor, snapshot["oldest_open"]))
            warnings.append(notice(_BLIND))
        yield Collected(
            coverage=covering(self._coverage(projects, signals), BEGINNING, through),
            warnings=warnings,
            cursor={
                "oldest_open": snapshot["oldest_open"],
                "next_id": snapshot["next_id"],
                "settled": settled.isoformat(),
                "through": through.isoformat(),
                "projects": sorted(projects),
                "signal_types": sorted(signals),
            },
        )

    def _coverage(self, projects: set[str], signals: set[str]) -> list[Coverage]:
        return [
            Coverage(
                source=self.name,
                project_id=project,
                source_type=kind,
                signal_types=frozenset(signals if kind is SourceType.SIGNAL else ()),
            )
            for project in sorted(projects)
            for kind in self.queries
        ]


def _quiet_through(cursor: Cursor, oldest_open: int) -> datetime:
    """When the last run had settled, if every write that was open then has since ended."""
    if "next_id" not in cursor:
        return BEGINNING
    return datetime.fromisoformat(
        cursor["settled" if oldest_open >= cursor["next_id"] else "through"]
    )


def _rows(
    conn: Connection, query: str, since: int | None, zone: ZoneInfo | None
) -> Iterator[list[dict[str, Any]]]:
    """A query with no column named `xmin…` is read whole each time."""
    statement = _ALL.format(sql.SQL(query.strip().removesuffix(";")))
    with conn.cursor("columns") as probe:
        columns = probe.execute(statement).description or ()
        versions = [column.name for column in columns if column.name.startswith("xmin")]
        zoneless = [column.name for column in columns if column.type_code == _ZONELESS]
    if zoneless and zone is None:
        raise InvalidInput(
            msg(
                "The column {zoneless} is a timestamp with no zone. Give the source a "
                "`time_zone`, such as \"UTC\", or select `{zoneless} AT TIME ZONE 'UTC'`.",
                zoneless=zoneless[0],
            )
        )
    if versions and since is not None:
        tests = (_WRITTEN_SINCE.format(sql.Identifier(it), since % _CIRCLE) for it in versions)
        statement += sql.SQL(" WHERE ") + sql.SQL(" OR ").join(tests)
    with conn.cursor("rows") as reader:
        reader.execute(statement)
        while rows := reader.fetchmany(BATCH_RECORDS):
            for row in rows:
                row.update({key: row[key].replace(tzinfo=zone) for key in zoneless if row[key]})
            yield [{key: row[key] for key in row if key not in versions} for row in rows]


def _located(error: RowProblem, kind: SourceType, rows: list[dict[str, Any]]) -> RowProblem:
    source_id = rows[error.row - 1].get("source_id") if error.row else None
    return notice(
        msg("{kind} {source_id}: {message}", kind=kind, source_id=source_id, message=error.message),
        error.field,
    )
