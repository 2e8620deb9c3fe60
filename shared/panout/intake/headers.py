"""Says how a ledger's columns would be read, so that a person can map the rest."""

from itertools import islice
from typing import NamedTuple

from panout.errors import InvalidInput
from panout.intake.columns import Columns
from panout.intake.options import Format, ReadOptions
from panout.intake.spelling import PREDICTION_HEADERS
from panout.intake.tables import Cells, csv_table
from panout.intake.workbooks import xlsx_tables

_MOST_SHOWN = 60


class Column(NamedTuple):
    header: str
    field: str | None
    example: str


def ledger_columns(data: bytes, format: Format, options: ReadOptions) -> list[Column]:
    """Of a workbook, those of the sheet that is most like a ledger."""
    columns = Columns(PREDICTION_HEADERS, options.columns)

    def likeness(cells: Cells) -> int:
        """Where no header is known, the first of the fullest rows is taken for it."""
        filled = sum(cell != "" for cell in cells[:_MOST_SHOWN])
        return columns.recognised(cells) * (_MOST_SHOWN + 1) + filled

    if format == "xlsx":
        tables = [it for it in xlsx_tables(data, options.max_rows, likeness) if not it.is_hidden]
    else:
        tables = [csv_table(data, options, likeness)] if format in ("csv", "text") else []
    if not tables:
        return []
    table = max(tables, key=lambda each: each.recognised)
    fields = dict(columns.fields(table.header))
    rows = [line for _, line in islice(table.lines(), 20) if not isinstance(line, InvalidInput)]
    return [
        Column(
            header, fields.get(at), next((str(r[at]) for r in rows if r[at : at + 1] and r[at]), "")
        )
        for at, header in enumerate(table.header[:_MOST_SHOWN])
        if header.strip()
    ]
