"""What a reader is given, and what it gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import PurePath
from typing import Generic, Literal, NamedTuple, TypeVar
from zoneinfo import ZoneInfo

from panout.errors import UnsupportedFormat
from panout.evidence import SourceType
from panout.i18n import msg
from panout.limits import MAX_ROWS_PER_FILE
from panout.names import Names
from panout.report import RowProblem
from panout.rules.coverage import Interval

T = TypeVar("T")
Format = Literal["csv", "xlsx", "json", "jsonl", "text", "markdown", "docx"]
"""Plain `text` may hold a table or a written review."""
DateOrder = Literal["dmy", "mdy"]

TEXT_SUFFIXES = (".md", ".markdown", ".txt", ".docx")
_FORMATS: Mapping[str, Format] = {
    ".csv": "csv",
    ".tsv": "csv",
    ".txt": "text",
    ".md": "markdown",
    ".markdown": "markdown",
    ".docx": "docx",
    ".xlsx": "xlsx",
    ".xlsm": "xlsx",
    ".json": "json",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
}


@dataclass(frozen=True)
class ReadOptions:
    zone: ZoneInfo = field(default_factory=lambda: ZoneInfo("Asia/Taipei"))
    """The zone of times that have no offset."""
    names: Names = field(default_factory=Names)
    encoding: str = "utf-8"
    date_order: DateOrder | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    """For a field, the header of the column that holds it."""
    defaults: Mapping[str, object] = field(default_factory=dict)
    """Fields that a row inherits where it gives none."""
    statuses: Mapping[str, str] = field(default_factory=dict)
    """What a team's own statuses mean: `done`, `cancelled`, `todo` and so on."""
    projects: frozenset[str] = frozenset()
    people: frozenset[str] = frozenset()
    """Ids that are in use though they have no name."""
    saved_at: datetime | None = None
    """For a file, when it was last written: nothing in it happened later."""
    max_rows: int = MAX_ROWS_PER_FILE


class Gap(NamedTuple):
    """A time for which the input holds something that could not be understood."""

    interval: Interval
    source_type: SourceType | None = None
    """None stands for any."""


@dataclass(frozen=True)
class Parsed(Generic[T]):
    items: list[T] = field(default_factory=list)
    rows: list[int] = field(default_factory=list)
    """For each item, its row as a spreadsheet numbers it, or its 1-based position."""
    errors: list[RowProblem] = field(default_factory=list)
    warnings: list[RowProblem] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)


def format_of(filename: str) -> Format:
    path = PurePath(filename)
    if (found := _FORMATS.get(path.suffix.lower())) is None:
        raise UnsupportedFormat(
            msg(
                "Cannot tell the format of {name}. Save a table as .csv, .tsv, .xlsx, .json or "
                ".jsonl, and a text as .md, .txt or .docx.",
                name=repr(path.name),
            )
        )
    return found
