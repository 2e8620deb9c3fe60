"""Finds the header and the rows of a table, and reads CSV and TSV files."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from panout import limits
from panout.errors import InvalidInput, TooLarge
from panout.i18n import msg
from panout.intake.documents import decode, refuse_past_row_limit
from panout.intake.options import ReadOptions

SEPARATORS = ",\t;|"
HEADER_SEARCH_ROWS = 50
_SPREADSHEET_ROWS = 1_048_576

Cells = Sequence[object]
Line = Cells | InvalidInput
Recognise = Callable[[Cells], int]
"""Counts the fields that a row would name if it were the header."""

# An export puts an apostrophe before whatever a spreadsheet would run as a formula.
_DEFUSED = re.compile(r"'(?='{0,99}[=+\-@\t\r＝＋－＠])")

# An overlong cell is its own row's fault, so the csv module must get past it.
csv.field_size_limit(limits.MAX_FILE_BYTES)


@dataclass(frozen=True)
class Table:
    header: tuple[str, ...]
    recognised: int
    header_row: int
    all_lines: Callable[[], Iterable[tuple[int, Line]]]
    """Numbered as the spreadsheet shows them."""
    sheet: str | None = None
    is_hidden: bool = False

    @property
    def is_drawn(self) -> bool:
        """It has a bar at each end of its lines, as in Markdown."""
        return not (self.header[0].strip() or self.header[-1].strip())

    def lines(self) -> Iterator[tuple[int, Line]]:
        """Those below the header."""
        return (each for each in self.all_lines() if each[0] > self.header_row)


def find_header(lines: Callable[[], Iterable[tuple[int, Line]]], recognise: Recognise) -> Table:
    header: Cells = ()
    header_row = best = 0
    for number, line in islice(lines(), HEADER_SEARCH_ROWS):
        if not isinstance(line, InvalidInput) and (count := recognise(line)) > best:
            header, header_row, best = line, number, count
    return Table(tuple(map(str, header)), best, header_row, lines)


def csv_table(data: bytes, options: ReadOptions, recognise: Recognise) -> Table:
    if data.startswith(b"PK\x03\x04"):
        raise InvalidInput(msg("This is a workbook, not CSV. Give it a name that ends in .xlsx."))
    text = decode(data, options.encoding)
    if "\x00" in text[:4]:
        raise InvalidInput(
            msg("The file looks like UTF-16. Give --encoding utf-16-le or utf-16-be.")
        )

    def recognised_with(separator: str) -> int:
        start = text[:100_000].encode()
        return find_header(lambda: enumerate(_split(start, separator), 1), recognise).recognised

    separator = max(SEPARATORS, key=recognised_with)
    if text.count(separator) > limits.MAX_CSV_CELLS:
        raise TooLarge(
            msg("The file has more than {most:,} cells. Split it.", most=limits.MAX_CSV_CELLS)
        )
    # Kept as UTF-8, since a StringIO takes four bytes for each character.
    utf8, is_defused = text.encode(errors="replace"), bool(_DEFUSED.search(text))

    def lines() -> Iterable[tuple[int, Line]]:
        split = _split(utf8, separator)
        return enumerate(map(_restore, split) if is_defused else split, 1)

    table = find_header(lines, recognise)
    if max(text.count("\n"), text.count("\r")) > options.max_rows:
        _count_rows(_split(utf8, separator), table.header_row, options.max_rows)
    return table


def _count_rows(lines: Iterable[Line], header_row: int, most: int) -> None:
    """Before any row is read. A spreadsheet may save all its empty rows, so that many are free."""
    filled = 0
    for number, line in enumerate(islice(lines, header_row, None)):
        filled += isinstance(line, InvalidInput) or any(line)
        if filled > most or number > most + _SPREADSHEET_ROWS:
            refuse_past_row_limit(number + 1, most)


def _split(utf8: bytes, separator: str) -> Iterator[Line]:
    def checked(line: str) -> str:
        if line.count(separator) > limits.MAX_CELLS_PER_LINE:
            raise TooLarge(
                msg("A line has more than {most:,} cells.", most=limits.MAX_CELLS_PER_LINE)
            )
        return line

    text = io.TextIOWrapper(io.BytesIO(utf8), "utf-8", newline="")
    reader = csv.reader(map(checked, text), delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        try:
            yield from reader
            return
        except csv.Error as error:
            yield InvalidInput(
                msg(
                    "a quotation mark opens here and never closes, so the rest of the file is unread"
                )
                if "end of data" in str(error)
                else msg('a quotation mark is out of place; quote the whole cell and write " as ""')
            )


def _restore(line: Line) -> Line:
    if isinstance(line, InvalidInput):
        return line
    return [cell[1:] if isinstance(cell, str) and _DEFUSED.match(cell) else cell for cell in line]
