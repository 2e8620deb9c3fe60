"""Reads the chat files that LINE exports, which differ by device and language."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from panout.errors import InvalidInput
from panout.i18n import msg
from panout.intake import ReadOptions, parse_moment
from panout.intake.times import parse_clock
from panout.report import RowProblem
from panout.rules.coverage import Interval
from panout_evidence.sources.line_entries import DATE_LINE, Entry, split_entries

_TITLE = re.compile(
    r"(?:\[LINE\] ?)?(?:Chat history (?:with|in) |[與与])?(.{1,150}?)"
    r"(?:的聊天[記紀记][錄录]|と?のトーク履歴)?$"
)
_UNTAGGED_TITLE = re.compile(
    r"Chat history (?:with|in) |[^\t]*(?:的聊天[記紀记][錄录]|のトーク履歴)$"
)
_HEADING_LINES = 5
_SAVED_ON = re.compile(r"(?:儲存日期|保存日期|保存日時|Saved on) ?[:：](.+)", re.I)
_MEDIA = (
    "貼圖|照片|圖片|影片|檔案|語音訊息|相簿|記事本|聯絡資訊|位置資訊|禮物|贴图|图片|视频|スタンプ|写真|画像|動画|"
    "Stickers?|Photos?|Videos?|File|Voice message|Albums?|Notes?|Contact|Location|Gift"
)
_ATTACHMENT = re.compile(rf"\[(?:{_MEDIA})\]$|☎")
_DESKTOP_ATTACHMENT = re.compile(rf"(?:{_MEDIA})$")
_DESKTOP_NOTICE = re.compile(
    r"(?:已?收回訊息|已?(?:加入|退出|離開)(?:群組|聊天)|unsent a message|Message unsent"
    r"|(?:joined|left) the (?:group|chat)|to the group|メッセージの送信を取り消しました)[.。]?$"
)
_LONGEST_NAME_WORDS = 4


class Message(NamedTuple):
    sent: datetime
    sender: str
    text: str


@dataclass(frozen=True)
class Chat:
    title: str | None
    messages: list[Message]
    span: Interval
    """From the first entry to when the file was saved, or else to the last entry."""
    gaps: list[Interval]
    errors: list[RowProblem]
    warnings: list[RowProblem]


def is_export(text: str) -> bool:
    top = [line.strip() for line in text.lstrip("\ufeff \r\n")[:400].splitlines()[:2]]
    if not top:
        return False
    is_titled = top[0].startswith("[LINE]") or _UNTAGGED_TITLE.match(top[0])
    return bool(is_titled or DATE_LINE.match(top[0]) or any(map(_SAVED_ON.match, top)))


def read_chat(text: str, options: ReadOptions, known_names: Iterable[str] = ()) -> Chat:
    lines = re.split(r"\r\n?|\n", text.rstrip())
    entries, order = split_entries(lines, options)
    if not entries:
        raise InvalidInput(msg("No messages found. Export the chat again from LINE, as text."))
    speakers = _Speakers((it.lines[0] for it in entries if not it.has_tabs), known_names)
    messages, errors, timed = [], [], []
    for entry in entries:
        try:
            sent = datetime.combine(entry.day, parse_clock(entry.clock), options.zone)
        except ValueError as error:
            errors.append(RowProblem(row=entry.row, field="event_time", message=str(error)))
            continue
        timed.append((sent.astimezone(UTC), entry))
        sender, said = _speech(entry, speakers)
        if sender and said:
            messages.append(Message(sent.astimezone(UTC), sender, said))
    if not timed:
        raise InvalidInput(
            msg("Line {row}: {message}.", row=errors[0].row, message=errors[0].message)
        )
    title, end = None, max(sent for sent, _ in timed)
    for line in lines[: min(entries[0].row - 1, _HEADING_LINES)]:
        if found := _SAVED_ON.match(line):
            with suppress(ValueError):  # The span then ends sooner, which claims less.
                end = max(end, parse_moment(found[1].strip(), options.zone, order))
        elif line.startswith("[LINE]") or _UNTAGGED_TITLE.match(line.strip()):
            found = _TITLE.match(line.strip())
            title = found[1].strip() if found else None
    gaps, warnings = [], []
    for at, (sent, entry) in enumerate(timed):
        if entry.doubt:
            later = (then for then, other in timed[at + 1 :] if other.day > entry.day)
            gaps.append(Interval(start=sent, end=next(later, end)))
            message = msg(
                "{doubt}, so the chat covers nothing from here to its next day", doubt=entry.doubt
            )
            warnings.append(RowProblem(row=entry.row, field=None, message=message))
    span = Interval(start=min(sent for sent, _ in timed), end=end)
    return Chat(title, messages, span, gaps, errors, warnings)


class _Speakers:
    """Finds where a name ends in a desktop export, which puts only a space after it."""

    def __init__(self, lines: Iterable[str], known: Iterable[str]) -> None:
        self._known = {name.casefold() for name in known}
        self._next_words: dict[str, Counter[str]] = defaultdict(Counter)
        for line in set(lines):
            if _DESKTOP_NOTICE.search(line):
                continue
            words = line.split(" ", _LONGEST_NAME_WORDS)
            for count in range(1, len(words)):
                is_last = count == len(words) - 1
                self._next_words[" ".join(words[:count])]["" if is_last else words[count]] += 1

    def split(self, line: str) -> tuple[str, str]:
        words = line.split(" ", _LONGEST_NAME_WORDS)
        names = [" ".join(words[:count]) for count in range(1, max(2, len(words)))]
        name = next((it for it in reversed(names) if it.casefold() in self._known), None)
        name = name or next((it for it in names if not self._goes_on(it)), names[-1])
        return name, line[len(name) + 1 :]

    def _goes_on(self, name: str) -> bool:
        """Only on repeated signs: a surname left in the text does less harm than a lost word."""
        following = self._next_words[name]
        if not following or "" in following:
            return False
        if len(following) == 1 and following.total() >= 3:
            return True
        return all(count >= 2 and len(it) > 1 and it.istitle() for it, count in following.items())


def _speech(entry: Entry, speakers: _Speakers) -> tuple[str, str]:
    """Who said what. Notices have no sender, and stickers and photos no text."""
    first, *rest = entry.lines
    if entry.has_tabs:
        sender, _, first = first.partition("\t")
    elif _DESKTOP_NOTICE.search(first):
        return "", ""
    else:
        sender, first = speakers.split(first)
    text = "\n".join([first, *rest]).strip()
    if _ATTACHMENT.match(text) or (not entry.has_tabs and _DESKTOP_ATTACHMENT.match(text)):
        return sender, ""
    if "\n" in text and text[0] == text[-1] == '"':
        text = text[1:-1].replace('""', '"').strip()
    return " ".join(sender.split()), text
