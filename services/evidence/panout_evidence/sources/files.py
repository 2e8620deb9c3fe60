"""Evidence from CSV, XLSX, JSON and JSONL files, such as a Jira or Trello export."""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from pydantic import Field

from panout.coverage import BEGINNING, Coverage
from panout.errors import InvalidInput, PanoutError
from panout.evidence import Evidence, SourceType
from panout.fields import Id
from panout.intake import Parsed, ReadOptions, format_of, read_evidence
from panout.intake.documents import refuse_past_file_limit
from panout.intake.options import DateOrder
from panout.report import RowProblem
from panout.runtime import system_clock
from panout_evidence.sources.base import Collected, Context, Cursor, Source, covering


def read_bytes(path: Path) -> bytes:
    try:
        refuse_past_file_limit(path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise InvalidInput(f"Cannot read {path}: {error.strerror}.") from None


def changed_files(paths: list[Path], cursor: Cursor) -> tuple[list[Path], Cursor]:
    stamps = {str(path): [path.stat().st_mtime_ns, path.stat().st_size] for path in paths}
    return [path for path in paths if cursor.get(str(path)) != stamps[str(path)]], stamps


@contextmanager
def located(path: Path) -> Iterator[Callable[[Collected], Collected]]:
    """Names the file in what is raised, and gives a function that names it in row problems."""

    def named(problems: list[RowProblem]) -> list[RowProblem]:
        return [it.model_copy(update={"message": f"{path.name}: {it.message}"}) for it in problems]

    def locate(found: Collected) -> Collected:
        return replace(found, errors=named(found.errors), warnings=named(found.warnings))

    try:
        yield locate
    except PanoutError as error:
        raise type(error)(f"{path.name}: {error}") from None


def carried_by(source: str, records: Iterable[Evidence]) -> list[Coverage]:
    """The projects, types and signal types among these records."""
    signals: dict[tuple[str, SourceType], set[str]] = defaultdict(set)
    for record in records:
        seen = signals[record.project_id, record.source_type]
        if record.source_type is SourceType.SIGNAL and record.signal_type:
            seen.add(record.signal_type)
    return [
        Coverage(source=source, project_id=project, source_type=kind, signal_types=frozenset(seen))
        for (project, kind), seen in signals.items()
    ]


def read_table_file(path: Path, options: ReadOptions, now: datetime) -> Parsed[Evidence]:
    data = read_bytes(path)
    saved = min(datetime.fromtimestamp(int(path.stat().st_mtime), UTC), now)
    return read_evidence(data, format_of(path.name), replace(options, saved_at=saved))


def collect_rows(
    parsed: Parsed[Evidence], source: str, context: Context, also: Iterable[Coverage] = ()
) -> Collected:
    """A file covers the span of its own records, unless the user vouches for more.

    `also` is what it covers even where it has no rows.
    """
    carried, coverage = [*carried_by(source, parsed.items), *also], list[Coverage]()
    span = _span(parsed.items, context)
    if span is None or parsed.errors:
        return Collected(parsed.items, carried, parsed.errors, parsed.warnings)
    for each in carried:
        gaps = [gap.interval for gap in parsed.gaps if gap.source_type in (None, each.source_type)]
        coverage += covering([each], *span, gaps)
    return Collected(parsed.items, coverage, parsed.errors, parsed.warnings)


def _span(records: Sequence[Evidence], context: Context) -> tuple[datetime, datetime] | None:
    if context.through:
        return BEGINNING, min(context.through, context.now)
    # A record dated in the future is a plan or a slip, and shows nothing of when this was saved.
    past = [record for record in records if record.has_happened(system_clock())]
    if not past:
        return None
    last = max(record.surely_reached for record in past)
    return min(record.event_time for record in past), min(last, context.now)


class FileSource(Source):
    path: str = Field(min_length=1)
    """A file, or a pattern such as `jira/*.csv`."""
    project: Id | None = None
    source_type: SourceType | None = None
    columns: dict[str, str] = Field(default_factory=dict)
    encoding: str = "utf-8"
    date_order: DateOrder | None = None
    statuses: dict[str, str] = Field(default_factory=dict)

    def carries(self) -> list[Coverage]:
        if self.project is None or self.source_type is None:
            return []
        return [Coverage(source=self.name, project_id=self.project, source_type=self.source_type)]

    def read(self, cursor: Cursor, context: Context) -> Generator[Collected, None, None]:
        if not (paths := context.files(self.path)):
            raise InvalidInput(f"No file matches {self.path} in {context.folder.absolute()}.")
        defaults = {"project_id": self.project, "source_type": self.source_type}
        options = replace(
            context.options,
            encoding=self.encoding,
            date_order=self.date_order,
            columns=self.columns,
            statuses={**context.options.statuses, **self.statuses},
            defaults={field: str(value) for field, value in defaults.items() if value},
        )
        changed, stamps = changed_files(paths, cursor)
        for path in changed:
            with located(path) as locate:
                parsed = read_table_file(path, options, context.now)
            if self.project:  # A tracker has its own name for the project.
                moved = [it.moved(it.event_time, project_id=self.project) for it in parsed.items]
                parsed = replace(parsed, items=moved)
            yield locate(collect_rows(parsed, self.name, context, self.carries()))
        yield Collected(cursor=stamps)
