"""Turns a Markdown, text or Word file into a review's text."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import TYPE_CHECKING

from panout import limits
from panout.errors import InvalidInput, TooLarge
from panout.extraction.details import detail_named
from panout.extraction.headings import is_stock_heading
from panout.i18n import msg
from panout.intake import Format, ReadOptions, decode
from panout.intake.predictions import is_ledger_table

if TYPE_CHECKING:
    from docx.table import Table
    from docx.text.paragraph import Paragraph

_HEADING_STYLE = re.compile(r"(?i)(?:heading|標題|标题) ?([1-5])")
_LIST_STYLE = re.compile(r"(?i)list (?:bullet|number) ?(\d)?")


def text_of(data: bytes, format: Format, options: ReadOptions) -> str | None:
    """None for a table or JSON. Plain text is a table if it has a ledger's header."""
    if format == "docx":
        return _docx_text(data)
    if format == "markdown" or (format == "text" and not is_ledger_table(data, options)):
        text = decode(data, options.encoding)
        if "\x00" in text:
            raise InvalidInput(
                msg("The file is not plain text. If it is UTF-16, give --encoding utf-16.")
            )
        return text
    return None


def _docx_text(data: bytes) -> str:
    """As Markdown, with a line for each paragraph."""
    import docx  # Only Word files need it.
    from docx.table import Table

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            xml = (each for each in archive.infolist() if "/media/" not in each.filename)
            sizes = (
                sum(each.file_size for each in xml),
                sum(each.file_size for each in archive.infolist()),
            )
        if sizes[0] > limits.MAX_DOCX_XML_BYTES or sizes[1] > limits.MAX_WORKBOOK_BYTES:
            raise TooLarge(
                msg("The Word file unpacks to too much. Save its text as .txt, or split it.")
            )
        lines: list[str] = []
        for block in docx.Document(io.BytesIO(data)).iter_inner_content():
            lines += _rows(block) if isinstance(block, Table) else [_line(block)]
            if len(lines) > 2 * limits.MAX_REVIEW_ITEMS:
                raise TooLarge(
                    msg(
                        "The text has more than {most:,} items. Split it.",
                        most=limits.MAX_REVIEW_ITEMS,
                    )
                )
    except TooLarge:
        raise
    except (
        Exception
    ):  # A damaged file fails in zipfile, zlib, lxml or python-docx, each its own way.
        raise InvalidInput(
            msg(
                "This is not a Word file that can be opened. Save it again as .docx, with no password."
            )
        ) from None
    return "\n".join(lines)


def _words(paragraph: "Paragraph") -> str:
    """With tracked insertions and checkboxes, which `Paragraph.text` leaves out."""
    parts = []
    for run in paragraph._p.xpath(
        ".//w:r[not(ancestor::w:del or ancestor::w:moveFrom or ancestor::w:txbxContent)]"
    ):
        is_struck = run.xpath("w:rPr/w:strike[not(@w:val='0' or @w:val='false')]")
        parts.append(f"~~{run.text}~~" if is_struck and run.text.strip() else run.text)
    return "".join(parts)


def _line(paragraph: "Paragraph") -> str:
    words = _words(paragraph)
    style = (paragraph.style and paragraph.style.name) or ""
    if not words.strip():
        return ""
    if heading := _HEADING_STYLE.fullmatch(style):
        return f"{'#' * (int(heading[1]) + 1)} {words}"
    if style == "Title":
        return f"# {words}"
    listed = _LIST_STYLE.fullmatch(style)
    if listed or paragraph._p.xpath("w:pPr/w:numPr[w:numId/@w:val!='0']"):
        levels = paragraph._p.xpath("w:pPr/w:numPr/w:ilvl/@w:val")
        depth = int(levels[0]) if levels else int((listed and listed[1]) or 1) - 1
        return f"{'  ' * min(depth, 9)}- {words}"
    runs = [run for run in paragraph.runs if run.text.strip()]
    return f"**{words.strip()}**" if runs and all(run.bold for run in runs) else words


def _rows(table: "Table") -> Iterator[str]:
    """A form's row, such as 下週計畫 | its items, is a heading over them."""
    for row in table.rows:
        # A merged cell is listed once for each column that it spans.
        cells = list({id(cell._tc): cell for cell in row.cells}.values())
        texts = [
            [_words(each) for each in cell.paragraphs if _words(each).strip()] for cell in cells
        ]
        label, *rest = ["".join(each) for each in texts] or [""]
        if len(rest) == 1 and is_stock_heading(label) and not _is_header(rest[0]):
            yield f"{label.rstrip(':：')}:"
            yield from map(_line, cells[1].paragraphs)
        elif not rest:
            yield from (_line(each) for cell in cells for each in cell.paragraphs)
        else:
            joined = ("<br>".join(each).replace("\n", "<br>").replace("|", "\\|") for each in texts)
            yield f"| {' | '.join(joined)} |"


def _is_header(cell: str) -> bool:
    return is_stock_heading(cell) or detail_named(cell) is not None
