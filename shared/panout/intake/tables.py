"""Finds the header and the rows in CSV, TSV and XLSX files."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from panout import limits
from panout.errors import InvalidInput, TooLarge
from panout.intake.documents import decode, refuse_past_file_limit

SEPARATORS = ",\t;|"
HEADER_SEARCH_ROWS = 50
MAX_SHEET_CELLS = 30_000_000

Cells = Sequence[object]
Line = Cells | InvalidInput
Recognise = Callable[[Cells], int]
"""Counts the fields that a row would name if it were the header."""

# An export puts an apostrophe before whatever a spreadsheet would run as a formula.
_DEFUSED = re.compile(r"'(?='{0,9}\s{0,9}[=+\-@\t\r＝＋－＠])")
_WIDE_COLUMN = re.compile(rb'r="([A-Z]{2,3})\d')
_ROW_NUMBER = re.compile(rb'row r="(\d{1,9})"')

# An overlong cell is its own row's fault, so the csv module must get past it.
csv.field_size_limit(limits.MAX_FILE_BYTES)


@dataclass(frozen=True)
class Table:
    header: tuple[str, ...]
    lines: Iterator[tuple[int, Line]]
    recognised: int


def csv_table(data: bytes, encoding: str, recognise: Recognise) -> Table:
    if data.startswith(b"PK\x03\x04"):
        raise InvalidInput("This is a workbook, not CSV. Give it a name that ends in .xlsx.")
    text = decode(data, encoding)
    if "\x00" in text[:4]:
        raise InvalidInput("The file looks like UTF-16. Give --encoding utf-16-le or utf-16-be.")
    start = text[:100_000]
    separator = max(SEPARATORS, key=lambda it: _table(_split(start, it), recognise).recognised)
    lines = _split(text, separator)
    return _table(map(_restore, lines) if _DEFUSED.search(text) else lines, recognise)


def xlsx_table(data: bytes, recognise: Recognise) -> Table:
    """The first of the sheets whose header names the most fields, visible ones before hidden."""
    try:
        _refuse_oversized_workbook(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = sorted(book.sheets_metadata, key=lambda it: it.visible != SheetVisibleEnum.Visible)
        tables = (_table(_unmerged(book.get_sheet_by_name(it.name)), recognise) for it in sheets)
        return max(tables, key=lambda table: table.recognised)
    except (CalamineError, zipfile.BadZipFile, zlib.error, ValueError, RuntimeError) as error:
        raise InvalidInput(
            f"This is not a readable XLSX workbook ({error}). Save it again, with no password."
        ) from None


def _unmerged(sheet: CalamineSheet) -> Sequence[Cells]:
    """A cell merged downwards, as a project's often is, belongs to each row that has content."""
    rows = sheet.to_python(skip_empty_area=False)
    has_content = [any(cell != "" for cell in row) for row in rows]
    covered = (
        (top, below, column)
        for (top, column), (bottom, _) in sheet.merged_cell_ranges or ()
        for below in range(top + 1, min(bottom + 1, len(rows)))
    )
    # Only ranges that overlap, which no spreadsheet writes, could reach the limit.
    for top, below, column in islice(covered, MAX_SHEET_CELLS):
        if has_content[below] and column < len(rows[below]):
            rows[below][column] = rows[top][column]
    return rows


def _refuse_oversized_workbook(data: bytes) -> None:
    """A small file can unpack to gigabytes, or span a billion cells with two of them filled."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        refuse_past_file_limit(sum(member.file_size for member in archive.infolist()))
        for name in archive.namelist():
            if "worksheets/" in name:
                sheet = archive.read(name)
                columns = map(_column_number, set(_WIDE_COLUMN.findall(sheet)))
                rows = map(int, _ROW_NUMBER.findall(sheet))
                if max(columns, default=26) * max(rows, default=1) > MAX_SHEET_CELLS:
                    raise TooLarge(
                        f"A sheet spans more than {MAX_SHEET_CELLS:,} cells. "
                        "Delete the stray cells far from the table, or save it as CSV."
                    )


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))


def _split(text: str, separator: str) -> Iterator[Line]:
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True
    )
    while True:
        try:
            yield from reader
            return
        except csv.Error as error:
            yield InvalidInput(
                "a quotation mark opens here and never closes, so the rest of the file is unread"
                if "end of data" in str(error)
                else 'a quotation mark is out of place; quote the whole cell and write " as ""'
            )


def _restore(line: Line) -> Line:
    if isinstance(line, InvalidInput):
        return line
    return [cell[1:] if isinstance(cell, str) and _DEFUSED.match(cell) else cell for cell in line]


def _table(lines: Iterable[Line], recognise: Recognise) -> Table:
    numbered = enumerate(lines, 1)
    top = list(islice(numbered, HEADER_SEARCH_ROWS))
    header: Cells = ()
    header_row = best = 0
    for number, line in top:
        if not isinstance(line, InvalidInput) and (count := recognise(line)) > best:
            header, header_row, best = line, number, count
    return Table(tuple(map(str, header)), chain(top[header_row:], numbered), best)
