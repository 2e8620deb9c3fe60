"""Splits a text into items, each with the headings and parent items above it.

It reads line by line, since people's lists (`1、`, `•`, a bare label, any indent) are not
CommonMark, and a Markdown parser would run them together as one paragraph.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from panout.errors import TooLarge
from panout.extraction.details import detail_named
from panout.extraction.headings import is_stock_heading, section_of
from panout.i18n import msg
from panout.limits import MAX_NESTING, MAX_REVIEW_ITEMS

_ATX = re.compile(r" {0,3}(#{1,6})(?:\s+|(?=[^\x00-\x7f]+\s*$))")
_BULLET = re.compile(
    r"(?P<dot>[-*+–—]\s+|[•・‧·●○◦▪■◆◇▶►➢→－＊]\s*|[-*](?=[^\x00-\x7f])|-(?=[A-Za-z\[]))"
    r"|(?P<number>\d{1,3}(?:\.\d{1,2})*(?:[.)]\s+|[.)．](?=[^\d\s])|[、）]\s*)|[(（]\d{1,2}[)）]\s*|[①-⑳]\s*)"
    r"|(?P<letter>[a-z][.)]\s+)|(?P<chinese>[(（][一二三四五六七八九十]{1,2}[)）]\s*)"
)
_BOX = re.compile(r"\[([ xX✓✔vV]?)\](?!\()\s*|([☐□⬜☑☒✅✔✓])\ufe0f?\s*")
_CHINESE_NUMBER = re.compile(r"[一二三四五六七八九十壹貳參肆伍]{1,2}[、.]")
_QUOTE = re.compile(r"(?:\s*> ?)+(?:\[!\w+\]\s*)?")
_RULE = re.compile(r"[\s|:=*_─━-]+|:::.*")
_LINE_BREAK = re.compile(r"(?i)<br\s*/?>|</?(?:li|ul|ol|p)>")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_LABELLED = re.compile(r"([^:：]{1,40})[:：][*_]{0,2}\s*(?!//)(\S.*)")
_SENTENCE_END = (".", "。", "!", "！", ";", "；", ",", "，")
_LONGEST_LABEL, _SHORTEST_WRAPPED = 60, 60
_LABEL_LEVEL, _MOST_COLUMNS, _LONGEST_HEADING = 7, 40, 200


@dataclass(eq=False)
class Item:
    line: int
    text: str
    """As it was written, without its bullet or box."""
    form: Literal["heading", "listed", "prose", "cell"]
    above: tuple["Item", ...] = ()
    """Outermost first. A cell's last is its column's heading."""
    is_ticked: bool | None = None
    """None when it has no box."""
    row: dict[str, str] = field(default_factory=dict)
    """For a cell, its whole row by column."""
    children: list["Item"] = field(default_factory=list)


@dataclass(frozen=True)
class _Line:
    number: int
    indent: int
    text: str
    level: int = 0
    """Of a Markdown heading."""
    bullet: str | None = None
    is_ticked: bool | None = None


def unmarked(text: str) -> str:
    """Without Markdown's emphasis, or the colon and brackets of a label."""
    return re.sub(r"\*\*|__|[`【】]", "", text).strip(" \t*_:：")


def items_of(text: str, first_line: int = 1) -> list[Item]:
    lines, outline = list(_lines(text, first_line)), _Outline()
    for previous, line, following in zip([None, *lines], lines, [*lines[1:], None], strict=False):
        outline.read(line, previous, following)
        if len(outline.items) > MAX_REVIEW_ITEMS:
            raise TooLarge(
                msg("The text has more than {most:,} items. Split it.", most=MAX_REVIEW_ITEMS)
            )
    return outline.items


def _lines(text: str, first: int) -> Iterator[_Line]:
    """Without code, comments and rules."""
    written = _COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text).split("\n")
    is_code = False
    for number, (raw, below) in enumerate(zip(written, [*written[1:], ""], strict=True), first):
        if quote := _QUOTE.match(raw):
            raw = raw[quote.end() :]
        raw = raw.replace("\u3000", "  ").expandtabs(4).rstrip()
        words = raw.lstrip()
        if words.startswith(("```", "~~~")):
            is_code ^= words.count(words[:3]) == 1
        elif is_code or not words or _RULE.fullmatch(words):
            continue
        elif heading := _ATX.match(raw):
            yield _Line(number, 0, raw[heading.end() :].rstrip("# "), len(heading[1]))
        else:
            line = _listed(_Line(number, len(raw) - len(words), words))
            is_underlined = re.fullmatch(r"={3,}|-{3,}", below.strip()) and _is_short(words)
            if is_underlined and not line.bullet and not words.startswith("|"):
                line = replace(line, level=1 if "=" in below else 2)
            if line.text:
                yield line


def _listed(line: _Line) -> _Line:
    # A list may be marked twice, as in "- 1. First".
    for _ in range(2):
        if bullet := _BULLET.match(line.text):
            kind = line.bullet or bullet.lastgroup
            line = replace(line, text=line.text[bullet.end() :], bullet=kind)
    if box := _BOX.match(line.text):
        is_ticked = (box[1] or box[2] or " ") not in " ☐□⬜"
        text = line.text[box.end() :]
        line = replace(line, text=text, bullet=line.bullet or "dot", is_ticked=is_ticked)
    return line


def _is_short(text: str) -> bool:
    words = unmarked(text)
    return len(words.encode()) <= _LONGEST_LABEL and not words.endswith(_SENTENCE_END)


def _label_style(line: _Line, following: _Line | None) -> str | None:
    """How a line with no bullet shows that it is a heading, if it does."""
    text = line.text
    if text.rstrip("*_").endswith((":", "：")):
        return "colon" if len(text) <= _LONGEST_HEADING else None
    if not _is_short(text):
        return None
    if re.fullmatch(r"(\*\*|__)[^*_]+\1|【[^【】]+】|\[[^\[\]]+\]", text):
        return text[0]
    if _CHINESE_NUMBER.match(text):
        return "number"
    opens_list = following and (
        following.bullet or following.indent > line.indent or following.text.startswith("|")
    )
    return "bare" if is_stock_heading(text) or (opens_list and not _LABELLED.match(text)) else None


@dataclass(frozen=True)
class _Open:
    """An item that later lines may stand under."""

    item: Item
    level: int
    style: str = ""


class _Outline:
    def __init__(self) -> None:
        self.items: list[Item] = []
        self._headings: list[_Open] = []
        self._parents: list[_Open] = []
        self._columns: list[Item] = []

    def read(self, line: _Line, previous: _Line | None, following: _Line | None) -> None:
        if line.text.startswith("|") and not line.bullet:
            self._table_row(line)
            return
        self._columns = []
        if line.level:
            self._headings = [each for each in self._headings if each.level < line.level]
            self._open_heading(line, line.level)
        elif line.bullet:
            self._list_item(line)
        elif previous and self._continues(line, previous):
            self.items[-1].text += " " * line.text[0].isascii() + line.text
        elif self._parents and line.indent > self._parents[0].level:
            self._list_item(line)
        elif style := _label_style(line, following):
            self._label(line, style)
        else:
            self._parents = []
            self._add(line, "prose")

    def _continues(self, line: _Line, previous: _Line) -> bool:
        """Whether an editor wrapped the line before, so that this is the rest of it."""
        if line.number != previous.number + 1 or not self.items:
            return False
        last = self.items[-1]
        if last.form not in ("listed", "prose") or _LABELLED.match(line.text):
            return False
        if last.form == "listed" and self._parents and line.indent > self._parents[-1].level:
            return not is_stock_heading(last.text) and not last.text.endswith((":", "："))
        return len(previous.text) >= _SHORTEST_WRAPPED and (
            line.text[0].islower() or previous.text.endswith(",")
        )

    def _label(self, line: _Line, style: str) -> None:
        """Labels have no levels, so as in reStructuredText those of one style are siblings."""
        is_topic = section_of(line.text) is None
        styles = [each.style for each in self._headings]
        is_empty = bool(self._headings) and not self._headings[-1].item.children
        opens_section = is_empty and section_of(self._headings[-1].item.text) is not None
        if is_topic and (opens_section or f"topic {style}" in styles):
            style = f"topic {style}"
        if style in styles:
            del self._headings[styles.index(style) :]
        elif styles and styles[-1] and not is_empty:
            self._headings.pop()
        self._open_heading(line, _LABEL_LEVEL, style)

    def _open_heading(self, line: _Line, level: int, style: str = "") -> None:
        self._parents = []
        self._headings.append(_Open(self._add(line, "heading"), level, style))

    def _list_item(self, line: _Line) -> None:
        style, parents = line.bullet or "", self._parents
        while parents and parents[-1].level > line.indent:
            parents.pop()
        alike = [each for each in parents if each.level == line.indent]
        # Bullets under a numbered label often have no indent.
        if sibling := next((each for each in alike if each.style == style), None):
            del parents[parents.index(sibling) :]
        elif alike and not (parents[-1].style != "dot" and _is_short(parents[-1].item.text)):
            parents.pop()
        parents.append(_Open(self._add(line, "listed"), line.indent, style))

    def _table_row(self, line: _Line) -> None:
        cells = [
            cell.strip().replace("\\|", "|")
            for cell in re.split(r"(?<!\\)\|", line.text.removesuffix("|"))[1:]
        ]
        if len(cells) > _MOST_COLUMNS:
            raise TooLarge(
                msg(
                    "The table on line {number} has more than {most} columns.",
                    number=line.number,
                    most=_MOST_COLUMNS,
                )
            )
        if not self._columns:
            self._parents = []
            self._columns = [
                Item(line.number, cell[:_LONGEST_HEADING], "heading") for cell in cells
            ]
            return
        row = {column.text: cell for column, cell in zip(self._columns, cells, strict=False)}
        for column, cell in zip(self._columns, cells, strict=False):
            for part in filter(str.strip, _LINE_BREAK.split(cell)):
                own = _listed(_Line(line.number, 0, part.strip()))
                self._append(own, "cell", (*self._above(), column)).row = row

    def _add(self, line: _Line, form: Literal["heading", "listed", "prose"]) -> Item:
        """A line such as "Next: ship it" is a heading and an item."""
        found = _LABELLED.fullmatch(line.text) if form != "heading" else None
        # "Risk: high" is a detail of the item above, and opens no section.
        if found and is_stock_heading(found[1]) and not detail_named(found[1]):
            label = Item(line.number, found[1], "heading")
            own = _listed(replace(line, text=found[2]))
            return self._append(own, "listed", (*self._above(), label))
        return self._append(line, form, self._above())

    def _above(self) -> tuple[Item, ...]:
        above = tuple(each.item for each in (*self._headings, *self._parents))
        if len(above) > MAX_NESTING:
            raise TooLarge(msg("A list is nested more than {most} levels deep.", most=MAX_NESTING))
        return above

    def _append(
        self,
        line: _Line,
        form: Literal["heading", "listed", "prose", "cell"],
        above: tuple[Item, ...],
    ) -> Item:
        item = Item(
            line.number,
            line.text[:_LONGEST_HEADING] if form == "heading" else line.text,
            form,
            above,
            line.is_ticked,
        )
        if nearest := self._parents or self._headings:
            nearest[-1].item.children.append(item)
        self.items.append(item)
        return item
