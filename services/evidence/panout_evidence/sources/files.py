"""Evidence from files: tables and JSON, such as a tracker's export, and written notes."""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from pydantic import Field, model_validator

from panout.errors import InvalidInput, PanoutError
from panout.evidence import Evidence, SourceType
from panout.extraction.documents import WrittenReview, split
from panout.extraction.files import text_of
from panout.extraction.preview import WrittenBy
from panout.fields import Id, validated
from panout.i18n import msg
from panout.intake import Parsed, ReadOptions, format_of, read_evidence
from panout.intake.documents import refuse_past_file_limit
from panout.intake.options import DateOrder
from panout.process.runtime import system_clock
from panout.report import RowProblem, notice
from panout.rules.coverage import BEGINNING, Coverage
from panout_evidence.sources.base import Collected, Context, Cursor, Source, covering
from panout_evidence.sources.notes import collect_notes, texts_in, with_reviews


def read_bytes(path: Path) -> bytes:
    try:
        refuse_past_file_limit(path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise InvalidInput(
            msg("Cannot read {path}: {strerror}.", path=path, strerror=error.strerror)
        ) from None


def changed_files(paths: list[Path], cursor: Cursor) -> tuple[list[Path], Cursor]:
    stamps = {str(path): [path.stat().st_mtime_ns, path.stat().st_size] for path in paths}
    return [path for path in paths if cursor.get(str(path)) != stamps[str(path)]], stamps


@contextmanager
def located(path: Path) -> Iterator[Callable[[Collected], Collected]]:
    """Names the file in what is raised, and gives a function that names it in row problems."""

    def named(problems: list[RowProblem]) -> list[RowProblem]:
        return [it.under(path.name) for it in problems]

    def locate(found: Collected) -> Collected:
        return replace(found, errors=named(found.errors), warnings=named(found.warnings))

    try:
        yield locate
    except PanoutError as error:
        raise type(error)(msg("{place}: {cause}", place=path.name, cause=error)) from None


def carried_by(source: str, records: Iterable[Evidence]) -> list[Coverage]:
    """The projects, types and signal types among these records. A predictor's own carry none."""
    signals: dict[tuple[str, SourceType], set[str]] = defaultdict(set)
    for record in (each for each in records if not each.is_own_review):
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
    past = [
        record
        for record in records
        if record.has_happened(system_clock()) and not record.is_own_review
    ]
    if not past:
        return None
    last = max(record.surely_reached for record in past)
    return min(record.event_time for record in past), min(last, context.now)


class FileSource(Source):
    path: str = Field(min_length=1)
    """A file, a pattern such as `jira/*.csv`, or a folder of notes."""
    project: Id | None = None
    source_type: SourceType | None = None
    columns: dict[str, str] = Field(default_factory=dict)
    encoding: str = "utf-8"
    date_order: DateOrder | None = None
    statuses: dict[str, str] = Field(default_factory=dict)
    written_by: WrittenBy | None = None
    """Needed for notes and reviews, whose plans become predictions."""
    predictor: Id | None = None

    @model_validator(mode="after")
    def _notes_have_a_project(self) -> Self:
        if self.written_by and not self.project:
            raise ValueError(msg("notes and reviews need a `project`"))
        return self

    def carries(self) -> list[Coverage]:
        if self.project is None or self.source_type is None:
            return []
        return [Coverage(source=self.name, project_id=self.project, source_type=self.source_type)]

    def read(self, cursor: Cursor, context: Context) -> Generator[Collected, None, None]:
        folder = context.folder.absolute() / Path(self.path).expanduser()
        if not (paths := texts_in(folder) if folder.is_dir() else context.files(self.path)):
            raise InvalidInput(
                msg(
                    "No file matches {path} in {folder}.",
                    path=self.path,
                    folder=context.folder.absolute(),
                )
            )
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
            if self.written_by or format_of(path.name) in ("markdown", "docx"):
                yield self._written(path, replace(context, options=options))
                continue
            with located(path) as locate:
                parsed = read_table_file(path, options, context.now)
            if self.project:  # A tracker has its own name for the project.
                moved = [it.moved(it.event_time, project_id=self.project) for it in parsed.items]
                parsed = replace(parsed, items=moved)
            yield locate(collect_rows(parsed, self.name, context, self.carries()))
        yield Collected(cursor=stamps)

    def _written(self, path: Path, context: Context) -> Collected:
        """A file that cannot be read is an error of the run, and the other files are still read."""
        if self.written_by is None:
            raise InvalidInput(
                msg('Say who wrote {name}: written_by = "people" or "ai".', name=path.name)
            )
        try:
            text = text_of(read_bytes(path), format_of(path.name), context.options)
            if text is None:
                raise InvalidInput(msg("This is a table, not a note. Give it a source of its own."))
            given = {
                "text": text,
                "name": path.name,
                "project_id": self.project,
                "predictor": self.predictor,
            }
            options = replace(context.options, defaults={"written_by": self.written_by})
            documents = split(validated(WrittenReview, given), options)
        except PanoutError as error:
            return Collected(errors=[notice(msg("{place}: {cause}", place=path.name, cause=error))])
        return with_reviews(
            replace(collect_notes(documents, self.name, context), warnings=[]), documents
        )
