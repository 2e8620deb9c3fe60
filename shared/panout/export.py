"""Results as spreadsheets, in which users' text can never run as a formula."""

import csv
import io
from collections.abc import Iterable, Iterator
from datetime import date, datetime, tzinfo

from panout.prediction import Prediction
from panout.result import Result

_LAST_FIELDS = ("claim_kind", "explanation", "tags", "origin")
_FIELDS = (
    *(name for name in Prediction.model_fields if name not in _LAST_FIELDS),
    *("project_name", "owner_name", "status", "verdict", "proposed_verdict", "outcome", "stage"),
    *("hit_score", "hit_probability", "validated_at", "validated_by"),
)
_LINK_FIELDS = ("source_id", "match_strength", "match_reason")
HEADER = (*_FIELDS, *(f"link_{name}" for name in _LINK_FIELDS), *_LAST_FIELDS)
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")

Cell = str | float | None


def _cell(value: object, zone: tzinfo) -> Cell:
    match value:
        case None | int() | float():
            return value
        case tuple():
            return ", ".join(value)
        case datetime():
            return value.astimezone(zone).isoformat()
        case date():
            return value.isoformat()
    return str(value)


def _row(result: Result, zone: tzinfo) -> list[Cell]:
    link = [getattr(result.links[0], name) if result.links else None for name in _LINK_FIELDS]
    values = (
        *(getattr(result, name) for name in _FIELDS),
        *link,
        *(getattr(result, name) for name in _LAST_FIELDS),
    )
    return [_cell(value, zone) for value in values]


def _needs_defusing(cell: Cell) -> bool:
    """Text that starts like a defused formula is defused too, so that it imports as it was."""
    return isinstance(cell, str) and cell.lstrip("'").startswith(_FORMULA_STARTS)


def _line(cells: Iterable[Cell]) -> str:
    buffer = io.StringIO()
    csv.writer(buffer).writerow(f"'{cell}" if _needs_defusing(cell) else cell for cell in cells)
    return buffer.getvalue()


def csv_lines(results: Iterable[Result], zone: tzinfo, *, header: bool = True) -> Iterator[str]:
    if header:
        yield _line(HEADER)
    for result in results:
        yield _line(_row(result, zone))


def ledger_lines(predictions: Iterable[Prediction], zone: tzinfo) -> Iterator[str]:
    yield _line(Prediction.model_fields)
    for prediction in predictions:
        yield _line(_cell(value, zone) for _, value in prediction)


def xlsx(results: Iterable[Result], zone: tzinfo) -> bytes:
    import xlsxwriter  # Only exports need it.

    buffer = io.BytesIO()
    options = {"constant_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with xlsxwriter.Workbook(buffer, options) as book:
        sheet = book.add_worksheet("Panout")
        sheet.freeze_panes(1, 0)
        sheet.set_column(0, len(HEADER), 20)
        sheet.write_row(0, 0, HEADER, book.add_format({"bold": True}))
        for number, result in enumerate(results, 1):
            for column, cell in enumerate(_row(result, zone)):
                # `write` would take "{=…}" for an array formula, whatever the options say.
                (sheet.write_string if isinstance(cell, str) else sheet.write)(number, column, cell)
    return buffer.getvalue()
