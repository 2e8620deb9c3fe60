"""Results as spreadsheets, in which users' text can never run as a formula."""

import csv
import io
from collections.abc import Iterable, Iterator
from datetime import date, datetime, tzinfo
from typing import NamedTuple

from panout.i18n import Language, label
from panout.prediction import Prediction
from panout.result import Result

_LAST_FIELDS = ("claim_kind", "explanation", "tags", "origin")
_FIELDS = (
    *(name for name in Prediction.model_fields if name not in _LAST_FIELDS),
    "project_name",
    "owner_name",
    "status",
    "verdict",
    "proposed_verdict",
    "outcome",
    "stage",
    "hit_score",
    "hit_probability",
    "validated_at",
    "validated_by",
)
_LINK_FIELDS = ("source_id", "match_strength", "match_reason")
HEADER = (*_FIELDS, *(f"link_{name}" for name in _LINK_FIELDS), *_LAST_FIELDS)
_NAMED_IN = {
    "expected_signal_type": "signal_type",
    "risk_tier": "risk_tier",
    "status": "status",
    "verdict": "status",
    "proposed_verdict": "status",
    "outcome": "outcome",
    "stage": "stage",
    "claim_kind": "claim_kind",
}
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")

Cell = str | float | None


class _LocalTime(NamedTuple):
    moment: datetime


def _cell(value: object, zone: tzinfo) -> Cell:
    match value:
        case None | int() | float():
            return value
        case _LocalTime(moment):
            return str(moment)
        case tuple():
            return ", ".join(value)
        case datetime():
            return value.astimezone(zone).isoformat()
        case date():
            return value.isoformat()
    return str(value)


def _values(result: Result) -> list[object]:
    link = [getattr(result.links[0], name) if result.links else None for name in _LINK_FIELDS]
    fields = [getattr(result, name) for name in _FIELDS]
    return [*fields, *link, *(getattr(result, name) for name in _LAST_FIELDS)]


def _header(language: Language | None) -> list[str]:
    return [label("column", name, language) if language else name for name in HEADER]


def _as_on_screen(result: Result, zone: tzinfo, language: Language | None) -> list[object]:
    """With a language, values go by their names and times are the zone's own."""
    values = _values(result)
    if language is None:
        return values
    for at, (name, value) in enumerate(zip(HEADER, values, strict=True)):
        if value and name in _NAMED_IN:
            values[at] = label(_NAMED_IN[name], value, language) if language != "en" else value
        elif isinstance(value, datetime):
            local = value.astimezone(zone)
            # An import compares this time exactly, and a spreadsheet would round it.
            if name != "predicted_at" or not (local.microsecond or local.fold):
                values[at] = _LocalTime(local.replace(microsecond=0, tzinfo=None))
    return values


def _needs_defusing(cell: Cell) -> bool:
    """Text that starts like a defused formula is defused too, so that it imports as it was."""
    return isinstance(cell, str) and cell.lstrip("'").startswith(_FORMULA_STARTS)


def line(cells: Iterable[Cell]) -> str:
    buffer = io.StringIO()
    csv.writer(buffer).writerow(f"'{cell}" if _needs_defusing(cell) else cell for cell in cells)
    return buffer.getvalue()


def csv_lines(
    results: Iterable[Result],
    zone: tzinfo,
    *,
    header: bool = True,
    language: Language | None = None,
) -> Iterator[str]:
    if header:
        yield line(_header(language))
    for result in results:
        yield line(_cell(value, zone) for value in _as_on_screen(result, zone, language))


def ledger_lines(predictions: Iterable[Prediction], zone: tzinfo) -> Iterator[str]:
    yield line(Prediction.model_fields)
    for prediction in predictions:
        yield line(_cell(value, zone) for _, value in prediction)


def xlsx(results: Iterable[Result], zone: tzinfo, language: Language | None = None) -> bytes:
    import xlsxwriter  # Only exports need it.

    buffer = io.BytesIO()
    options = {"constant_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with xlsxwriter.Workbook(buffer, options) as book:
        sheet = book.add_worksheet("Panout")
        sheet.freeze_panes(1, 0)
        sheet.set_column(0, len(HEADER), 20)
        sheet.write_row(0, 0, _header(language), book.add_format({"bold": True}))
        day = book.add_format({"num_format": "yyyy-mm-dd"})
        time = book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss"})
        for number, result in enumerate(results, 1):
            for column, value in enumerate(_as_on_screen(result, zone, language)):
                if isinstance(value, _LocalTime):
                    sheet.write_datetime(number, column, value.moment, time)
                elif type(value) is date:
                    sheet.write_datetime(number, column, value, day)
                elif isinstance(cell := _cell(value, zone), str):
                    # `write` would take "{=…}" for an array formula, whatever the options say.
                    sheet.write_string(number, column, cell)
                else:
                    sheet.write(number, column, cell)
    return buffer.getvalue()
