"""Reads the sheets of an XLSX workbook, once it is known to be small enough."""

import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from panout import limits
from panout.errors import InvalidInput, TooLarge
from panout.i18n import msg
from panout.intake.documents import refuse_past_row_limit
from panout.intake.tables import HEADER_SEARCH_ROWS, Cells, Recognise, Table, find_header

_CHUNK_BYTES = 1 << 20
_FILLED_CELL = re.compile(rb"""r=["']([A-Z]{1,3})(\d{1,9})["'][^<>]*+(?<!/)><[^/]""")
_SHARED_STRING = re.compile(rb"""t=["']s["'][^<>]*+><(?:\w+:)?v>(\d{1,9})<""")
_STRING_END = re.compile(rb"</(?:\w+:)?si>|<(?:\w+:)?si/>")


def xlsx_tables(data: bytes, most_rows: int, recognise: Recognise) -> list[Table]:
    """One for each sheet that holds anything."""
    try:
        _refuse_oversized(data, most_rows)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        tables = []
        for about in book.sheets_metadata:
            if rows := _rows(book.get_sheet_by_name(about.name)):
                is_hidden = about.visible != SheetVisibleEnum.Visible
                table = find_header(rows.items, recognise)
                tables.append(replace(table, sheet=about.name, is_hidden=is_hidden))
    except (CalamineError, zipfile.BadZipFile, zlib.error, ValueError, RuntimeError) as error:
        raise InvalidInput(
            msg(
                "This is not a readable XLSX workbook ({error}). Save it again, with no password.",
                error=error,
            )
        ) from None
    filled = sum(1 for table in tables if not table.is_hidden for _ in table.lines())
    refuse_past_row_limit(filled, most_rows)
    return tables


def _rows(sheet: CalamineSheet) -> dict[int, Cells]:
    """The rows that hold anything, by number."""
    first_row, first_column = sheet.start or (0, 0)
    numbered = enumerate(sheet.to_python(), first_row + 1)
    rows = {number: row for number, row in numbered if row.count("") < len(row)}
    merged = [
        (top + 1, bottom + 1, left - first_column, right - left)
        for (top, left), (bottom, right) in sheet.merged_cell_ranges or ()
        if top + 1 in rows and 0 <= left - first_column < sheet.width
    ]
    # A cell merged downwards, as a project's often is, belongs to each row that has content.
    covered = (
        (top, below, column)
        for top, bottom, column, _ in merged
        for below in range(top + 1, bottom + 1)
    )
    # Only ranges that overlap, which no spreadsheet writes, could reach the limit.
    for top, below, column in islice(covered, limits.MAX_WORKBOOK_CELLS):
        if below in rows:
            rows[below][column] = rows[top][column]
    # A row that is one cell merged across is a title.
    titles = {top for top, _, _, across in merged if across and _has_one_cell(rows[top])}
    return {number: row for number, row in rows.items() if number not in titles}


def _has_one_cell(row: Cells) -> bool:
    return row.count("") == len(row) - 1


def _refuse_oversized(data: bytes, most_rows: int) -> None:
    """A small file can unpack to gigabytes, or span a billion cells with two of them filled."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        unpacked = sum(member.file_size for member in archive.infolist() if _is_read(member))
        _refuse_past_size(unpacked)
        lengths = [
            len(string)
            for name in archive.namelist()
            if name.lower().endswith("sharedstrings.xml")
            for string in _STRING_END.split(archive.read(name), limits.MAX_WORKBOOK_CELLS // 4)
        ]
        sheets = [name for name in archive.namelist() if "worksheets/" in name]
        # Rows are far quicker to count than cells are to measure, so they go first.
        filled = -HEADER_SEARCH_ROWS * len(sheets)
        for chunk in (chunk for name in sheets for chunk in _chunks(archive, name)):
            filled += sum(b"v><" in row or b"is><" in row for row in chunk.split(b"row>")[:-1])
            refuse_past_row_limit(filled, most_rows)
        spanned = 0
        for name in sheets:
            columns, rows = set[bytes](), set[bytes]()
            for chunk in _chunks(archive, name):
                cells = _FILLED_CELL.findall(chunk)
                columns.update(column for column, _ in cells)
                rows.update(row for _, row in cells)
                # A shared string is stored once, but copied into every cell that shows it.
                for index, uses in Counter(_SHARED_STRING.findall(chunk)).items():
                    unpacked += uses * lengths[min(int(index), len(lengths) - 1)] if lengths else 0
                _refuse_past_size(unpacked)
            if rows:
                spanned += _span(set(map(_column_number, columns))) * _span(set(map(int, rows)))
                if spanned > limits.MAX_WORKBOOK_CELLS:
                    corner = max(columns, key=_column_number) + max(rows, key=int)
                    raise TooLarge(
                        msg(
                            "The sheets span more than {most:,} cells: {name} has values as far "
                            "as {corner}. Delete those far from the table, or save it as CSV.",
                            most=limits.MAX_WORKBOOK_CELLS,
                            name=name.rpartition("/")[2].removesuffix(".xml"),
                            corner=corner.decode(),
                        )
                    )


def _is_read(member: zipfile.ZipInfo) -> bool:
    return "/media/" not in member.filename


def _refuse_past_size(unpacked: int) -> None:
    if unpacked > limits.MAX_WORKBOOK_BYTES:
        raise TooLarge(
            msg(
                "The workbook unpacks to more than {most} MiB. Split it, or save it as CSV.",
                most=limits.MAX_WORKBOOK_BYTES >> 20,
            )
        )


def _chunks(archive: zipfile.ZipFile, name: str) -> Iterator[bytes]:
    """Cut between cells, so that no pattern is split."""
    rest = b""
    with archive.open(name) as member:
        while chunk := member.read(_CHUNK_BYTES):
            whole, cell_end, rest = (rest[-_CHUNK_BYTES:] + chunk).rpartition(b"c>")
            yield whole + cell_end


def _span(numbers: set[int]) -> int:
    return max(numbers) - min(numbers) + 1


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))
