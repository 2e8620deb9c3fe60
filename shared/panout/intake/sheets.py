"""Reads every table of a file that fits, and names those that do not."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import TypeVar

from panout.errors import InvalidInput
from panout.i18n import msg
from panout.intake.options import Format, Gap, Parsed, ReadOptions
from panout.intake.spelling import shown
from panout.intake.tables import Recognise, Table, csv_table
from panout.intake.times import parse_moment
from panout.intake.workbooks import xlsx_tables
from panout.report import RowProblem, notice
from panout.rules.coverage import Interval

T = TypeVar("T")

_DATE_LIKE = re.compile(r"\d[-/.年]\w+[-/.月]\d|[A-Za-z]{3} \d\d?,? \d{4}")


def read_tables(
    data: bytes,
    format: Format,
    options: ReadOptions,
    recognise: Recognise,
    read: Callable[[Table], Parsed[T]],
) -> Parsed[T]:
    """`read` raises InvalidInput for a table whose header does not fit."""
    if format != "xlsx":
        return read(csv_table(data, options, recognise))
    tables = xlsx_tables(data, options.max_rows, recognise)
    whole: Parsed[T] = Parsed()
    refusals: list[tuple[int, InvalidInput]] = []
    fitting = 0
    for table in tables:
        try:
            if table.is_hidden:
                raise InvalidInput(msg("It is hidden."))
            part = read(table)
        except InvalidInput as error:
            refusals.append((0 if table.is_hidden else table.recognised, error))
            _pass_over(table, error, options, whole)
            continue
        fitting += 1
        sheet = table.sheet if len(tables) > 1 else None
        whole.items.extend(part.items)
        whole.rows.extend(part.rows)
        whole.gaps.extend(part.gaps)
        whole.errors.extend(_on(sheet, problem) for problem in part.errors)
        whole.warnings.extend(_on(sheet, problem) for problem in part.warnings)
    if not tables:
        raise InvalidInput(msg("No header row found: the workbook is empty."))
    if not fitting:
        best = max(range(len(tables)), key=lambda at: refusals[at][0])
        raise InvalidInput(
            msg(
                "Sheet {sheet}: {refusals}",
                sheet=shown(tables[best].sheet),
                refusals=refusals[best][1],
            )
        )
    return whole


def _pass_over(table: Table, cause: InvalidInput, options: ReadOptions, whole: Parsed[T]) -> None:
    """The sheet may hold records, so the days that it mentions are not covered."""
    times = []
    for _, line in table.all_lines():
        for cell in () if isinstance(line, InvalidInput) else line:
            if _DATE_LIKE.search(str(cell)[:40]):
                for order in ("dmy", "mdy"):
                    with suppress(ValueError):
                        times.append(parse_moment(cell, options.zone, order))
    if times:
        whole.gaps.append(Gap(Interval(start=min(times), end=max(times) + timedelta(days=1))))
    whole.warnings.append(
        notice(
            msg("the sheet {sheet} was not read. {cause}", sheet=shown(table.sheet), cause=cause)
        )
    )


def _on(sheet: str | None, problem: RowProblem) -> RowProblem:
    if sheet is None:
        return problem
    return problem.under(msg("sheet {name}", name=shown(sheet)), sheet)
