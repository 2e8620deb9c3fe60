"""Output for people. Users' text is shown as text, never as markup or terminal codes."""

import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from panout.errors import InvalidInput
from panout.extraction.preview import Skip, Skipped
from panout.limits import MAX_LISTED_PROBLEMS
from panout.report import NOTES_ONLY, RowProblem

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_SHOWN_WARNINGS = 20
_SKIPS = {
    Skip.NOT_A_PLAN: "not under a heading for plans",
    Skip.PROSE: "prose",
    Skip.FINISHED: "done or cancelled",
    Skip.EMPTY: "says nothing",
    Skip.REPEAT: "a repeat",
}
_PIPE_WIDTH = 160
_PIPE_PROGRESS_SECONDS = 2


def console() -> Console:
    return Console(
        markup=False,
        emoji=False,
        highlight=False,
        width=None if sys.stdout.isatty() else _PIPE_WIDTH,
    )


def plain(value: object, style: str = "") -> Text:
    return Text(_CONTROL.sub("�", "" if value is None else str(value)), style)


def table(*headers: str) -> Table:
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for header in headers:
        grid.add_column(header, overflow="fold")
    return grid


def print_table(headers: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    grid = table(*headers)
    for row in rows:
        grid.add_row(*map(plain, row))
    console().print(grid)


def complain(level: str, message: str) -> None:
    label = plain(f"{level}: ", {"error": "bold red", "note": "dim"}.get(level, "yellow"))
    Console(stderr=True, soft_wrap=True).print(Text.assemble(label, plain(message)))


def waiting_line(waiting: int, low: float, high: float) -> str:
    return f"Waiting for a person: {waiting}, so the rate will be between {low:.0%} and {high:.0%}"


def report_problems(
    source: object, errors: Iterable[RowProblem], warnings: Iterable[RowProblem], unit: str = "row"
) -> None:
    """The first errors and warnings, and how many more there are."""

    def located(problem: RowProblem) -> str:
        place = [str(source), problem.row and f"{unit} {problem.row}", problem.field]
        return f"{', '.join(str(part) for part in place if part)}: {problem.message}"

    for level, listed, most in (
        ("error", list(errors), MAX_LISTED_PROBLEMS),
        ("warning", list(warnings), _SHOWN_WARNINGS),
    ):
        for problem in listed[:most]:
            if problem.field in NOTES_ONLY:
                complain("note", f"{source}: {problem.message}")
            else:
                complain(level, located(problem))
        if len(listed) > most:
            complain(level, f"{source}: and {len(listed) - most:,} more {level}s")


def report_skipped(source: object, taken: int, skipped: Sequence[Skipped]) -> None:
    complain("note", f"{source}: took {taken} prediction(s), and left {len(skipped)} item(s)")
    for each in skipped:
        complain(
            "note",
            f"{source}, line {each.line}: not taken ({_SKIPS[each.reason]}): {each.text[:80]}",
        )


def write_out(text: str, path: Path | None) -> None:
    if path is None:
        sys.stdout.buffer.write(text.encode())
        return
    try:
        path.write_bytes(text.encode())
    except OSError as error:
        raise InvalidInput(f"cannot write {path}: {error.strerror}") from None


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """A bar on a terminal, and elsewhere a line now and then. Both go to standard error."""
    if sys.stderr.isatty():
        with Progress(console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task(label, total=None)
            yield lambda done, total: bar.update(task, completed=done, total=total)
        return
    shown = time.monotonic()

    def line(done: int, total: int) -> None:
        nonlocal shown
        if time.monotonic() - shown >= _PIPE_PROGRESS_SECONDS:
            shown = time.monotonic()
            print(f"{label}: {done:,} of {total:,}", file=sys.stderr)

    yield line
