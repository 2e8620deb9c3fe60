"""Splits a record into passages that keep their structure. It knows forms, and no language."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from panout.evidence import Evidence, SourceType
from panout.judgement import Span
from panout_scorer.judge.text import clip, sentences, width

# Widths are in columns, where a Chinese character takes two and a half.
_LONGEST_LABEL = 60
_TERSE = 24
_DETAIL = 130
_MOST_BODY_LINES = 40

_ATX_HEADING = re.compile(r"\s*(#{1,6})\s+")
_BULLET = re.compile(r"\s*(?:[-*+•・‧]\s+|[-•・‧](?=[^\W\d])|(?:\d{1,3}|#)(?:[.)]\s+|[、）]\s*))")
_BOX = re.compile(r"\[([ xX✓✔]?)\]\s*|([☐□☑☒✅✔])\ufe0f?\s*")
_STRUCK = re.compile(r"~~[^~]+~~")
_CELL_LINE = re.compile(r"<br ?/?>|\S(?:(?:(?!<br ?/?>).)*(?!<br ?/?>)\S)?")
_TABLE_RULE = re.compile(r"[\s|:-]+")
_MARKUP = re.compile(r"\*\*|__|`+_?|https?://\S+|\(link\)")
# What git and GitHub add to a commit message.
_TRAILER = re.compile(r"(?i)\s*(?:[\w-]{1,20}-by:|\(?cherry picked from|this reverts commit)")
_PULL_NUMBER = re.compile(r"\s*\(#\d+\)")


class Form(StrEnum):
    COMMIT = "commit"
    MESSAGE = "chat"
    REPORT = "report"
    TASK = "task"
    FILE = "file"
    SIGNAL = "signal"


@dataclass(frozen=True, slots=True)
class Passage:
    form: Form
    span: Span
    """Where it stands in the record's `content`."""
    text: str
    headings: tuple[str, ...] = ()
    """Its headings, parent items and table column, outermost first; or its commit's subject."""
    earlier_heading: str = ""
    """The heading before its own: after "Last week", "This week" lists plans."""
    is_ticked: bool | None = None
    """None when it has no box."""
    is_struck: bool = False
    before: str = ""
    """The sentence or message that it follows."""
    author: str = ""
    detail: str = ""
    """The start of what is under it: sub-items, or a commit's body or changes."""
    key: str = ""
    """The words by whose meaning it is retrieved."""


def passages_of(record: Evidence) -> list[Passage]:
    match record.source_type:
        case SourceType.GITHUB_COMMIT:
            return commit_passages(record.text, record.changes, record.paths)
        case SourceType.ACTION_ITEM:
            return [titled(Form.TASK, record.text)]
        case SourceType.DELIVERABLE:
            return [titled(Form.FILE, record.text, record.file or "")]
        case SourceType.SIGNAL if record.signal_type != "message":
            kind = (record.signal_type or "").replace("_", " ")
            return [replace(titled(Form.SIGNAL, record.text, kind), headings=(kind,))]
    return prose_passages(record.text)


def is_message(record: Evidence) -> bool:
    return record.source_type is SourceType.PERSON_REFLECTION or record.signal_type == "message"


def is_terse(text: str) -> bool:
    return width(text) <= _TERSE


def titled(form: Form, text: str, fallback: str = "") -> Passage:
    title, _, body = text.partition("\n")
    words, detail = plain(title) or fallback, clip(plain(body), _DETAIL)
    return Passage(form, (0, len(title)), words, detail=detail, key=words)


def commit_passages(message: str, changes: str = "", paths: tuple[str, ...] = ()) -> list[Passage]:
    """The subject, each line of the body, and each changed file. `changes` follows the message."""
    first = message.partition("\n")[0]
    subject = plain(_PULL_NUMBER.sub("", first))
    body: dict[str, Span] = {}
    for start, line in list(_lines(message))[1:_MOST_BODY_LINES]:
        words = plain(_BULLET.sub("", line, count=1) if _BULLET.match(line) else line)
        if words != subject and not _TRAILER.match(line):
            body.setdefault(words, (start, start + len(line)))
    offset = len(message) + 1
    files = {
        plain(found[0]): (offset + found.start(), offset + found.end())
        for found in re.finditer(r"(?m)^[^\s+-].*(?:\n[\s+-].*)*", changes)
    }
    detail = clip("; ".join([*body, *(files or paths)]), _DETAIL)
    # A subject such as "update" says nothing, so such a commit is found by what it changed.
    is_careless = is_terse(subject)
    key = f"{subject} {detail}".strip() if is_careless else subject
    head = Passage(Form.COMMIT, (0, len(first)), subject, detail=detail, key=key)
    return [
        head,
        *(Passage(Form.COMMIT, span, words, (subject,), key=key) for words, span in body.items()),
        *(
            Passage(Form.COMMIT, span, words, (subject,), key=words if is_careless else key)
            for words, span in files.items()
        ),
    ]


def prose_passages(text: str) -> list[Passage]:
    """A line alone is a message. Several are a report, whose items stand under headings."""
    lines = list(_lines(text))
    if len(lines) == 1:
        return list(_split(Passage(Form.MESSAGE, (0, len(text)), ""), text))
    passages: list[Passage] = []
    above: list[_Heading] = []
    columns: list[str] = []
    for number, (start, line) in enumerate(lines):
        is_row = line.lstrip().startswith("|")
        if is_row and columns:
            passages += _cells(start, line, columns, _under(above))
            continue
        columns = [plain(cell) for cell in line.strip().strip("|").split("|")] if is_row else []
        if is_row:
            continue
        depth, marker = _depth(line)
        earlier = next((each.words for each in above if each.depth == depth), "")
        above = [each for each in above if each.depth < depth]
        item = _boxed(replace(_under(above), span=(start + marker, start + len(line))), text)
        following = lines[number + 1 : number + 4] if depth >= 0 else []
        passages += _split(replace(item, detail=_sub_items(depth, following)), text)
        box = {None: "", True: "[x] ", False: "[ ] "}[item.is_ticked]
        above.append(_Heading(depth, box + plain(text[slice(*item.span)]), earlier))
    return passages


@dataclass(frozen=True, slots=True)
class _Heading:
    depth: int
    words: str
    earlier: str


def _under(above: list[_Heading]) -> Passage:
    labels = [each for each in above if width(each.words) <= _LONGEST_LABEL or each.depth >= 0]
    earlier = labels[-1].earlier if labels else ""
    return Passage(
        Form.REPORT,
        (0, 0),
        "",
        headings=tuple(each.words for each in labels),
        earlier_heading=earlier if width(earlier) <= _LONGEST_LABEL else "",
    )


def _depth(line: str) -> tuple[int, int]:
    """How deep a line stands, and where its words start. Headings are above labels and lists."""
    if heading := _ATX_HEADING.match(line):
        return len(heading[1]) - 10, heading.end()
    indent = len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())
    if bullet := _BULLET.match(line):
        return indent, bullet.end()
    if indent:
        return indent, len(line) - len(line.lstrip())
    is_label = width(plain(line)) <= _LONGEST_LABEL and not line.rstrip().endswith((".", "。", "!"))
    return (-2 if is_label else -1), 0


def _sub_items(depth: int, following: list[tuple[int, str]]) -> str:
    found = []
    for _, line in following:
        inner, marker = _depth(line)
        if inner <= depth:
            break
        found.append(plain(line[marker:]))
    return clip("; ".join(found), _DETAIL / 2)


def _boxed(item: Passage, text: str) -> Passage:
    start, end = item.span
    if box := _BOX.match(text, start, end):
        is_ticked = (box[1] or box[2] or " ") not in " ☐□"
        item = replace(item, span=(box.end(), end), is_ticked=is_ticked)
    struck = sum(len(found) for found in _STRUCK.findall(text[start:end]))
    return replace(item, is_struck=2 * struck > item.span[1] - item.span[0])


def _cells(start: int, line: str, columns: list[str], table: Passage) -> Iterator[Passage]:
    """Each cell stands under its column's heading, with the rest of its row as detail."""
    first = line.index("|") + 1
    cells = line[first:].rstrip().removesuffix("|").split("|")
    position = start + first
    for column, cell in zip(columns, cells, strict=False):
        # Short neighbours, such as a status or a percentage, say how the cell's work stands.
        others = [plain(each) for each in cells if each is not cell]
        detail = "; ".join(each for each in others if 0 < width(each) <= 16)
        for found in _CELL_LINE.finditer(cell):
            if not found[0].startswith("<br") and (words := plain(found[0])):
                span = (position + found.start(), position + found.end())
                headings = (*table.headings, column)
                yield Passage(Form.REPORT, span, words, headings, detail=detail, key=words)
        position += len(cell) + 1


def _split(whole: Passage, text: str) -> Iterator[Passage]:
    before = ""
    for start, end in sentences(text, whole.span):
        if words := plain(text[start:end]):
            yield replace(whole, span=(start, end), text=words, before=before, key=words)
            before = words


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for found in re.finditer(r"[^\r\n]+", text):
        if not _TABLE_RULE.fullmatch(found[0]) and found[0].strip(" \t*=_"):
            yield found.start(), found[0].rstrip()


def plain(text: str) -> str:
    """Without Markdown's emphasis, addresses or extra spaces."""
    return " ".join(_MARKUP.sub("", text).split())
