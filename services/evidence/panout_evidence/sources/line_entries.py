"""Splits a LINE export into entries. A message's own lines can look like dates or entries."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, time
from typing import NamedTuple

from panout.errors import InvalidInput
from panout.i18n import msg
from panout.intake import ReadOptions, parse_day
from panout.intake.options import DateOrder
from panout.intake.times import parse_clock

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_WEEKDAY = (
    r"(?:[(（][^()（）]{1,9}[)）]|(?:星期|週|周).|.曜日|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6})"
)
_DATE = r"\d{1,4}[./年-]\d\d?[./月-]\d{1,4}日?"
DATE_LINE = re.compile(rf"(?:{_WEEKDAY},? {_DATE}|{_DATE},? ?{_WEEKDAY})\s*$", re.I)
_BARE_DATE_LINE = re.compile(rf"{_DATE}\s*$")
_ENTRY = re.compile(
    r"((?:[上下中]午|午[前後]|凌晨|清晨|早上|晚上|[AP]M)? ?\d\d?:\d\d(?:\s?[AP]M)?)([\t ])(.*)",
    re.I,
)
# A quoted message starts straight after its sender's name.
_OPENS_QUOTE = {"\t": re.compile(r'[^\t]*\t"'), " ": re.compile(r'(?:[^\s"]+ ){1,4}"')}
_LONGEST_QUOTE_LINES = 1_000
_DATES_LOOKED_BACK = 30

Starts = dict[int, re.Match[str]]
"""The lines that look like the start of an entry, by position."""


@dataclass
class Entry:
    row: int
    day: date
    clock: str
    has_tabs: bool
    lines: list[str]
    doubt: str | None = None
    """Why what follows it may have been misread."""


class _Heading(NamedTuple):
    at: int
    day: date
    is_certain: bool
    """The clock goes backwards across it, so the day must have changed."""


def split_entries(lines: list[str], options: ReadOptions) -> tuple[list[Entry], DateOrder]:
    matches = {at: found for at, line in enumerate(lines) if (found := _ENTRY.match(line))}
    separator = next((found[2] for found in matches.values()), "\t")
    starts = {at: found for at, found in matches.items() if found[2] == separator}
    doubts: dict[int, str] = {}
    quoted = _quoted_lines(lines, starts, doubts)
    starts = {at: found for at, found in starts.items() if at not in quoted}
    candidates = _date_lines(lines, starts, quoted)
    if not candidates:
        return [], "mdy"
    order, days = _read_dates({lines[at].strip() for at in candidates}, options)
    headings = _in_order(_headings({at: days[lines[at].strip()] for at in candidates}, starts))

    entries: list[Entry] = []
    day, entry = None, None
    for at, line in enumerate(lines):
        if at in headings:
            day, entry = headings[at], None
        elif day and (found := starts.get(at)):
            entry = Entry(at + 1, day, found[1], separator == "\t", [found[3]], doubts.get(at))
            entries.append(entry)
        elif entry:
            entry.lines.append(line)
            if at in candidates:
                entry.doubt = msg(
                    "the date {day} is out of order, and was read as text", day=line.strip()
                )
    return entries, order


def _clock(start: re.Match[str]) -> time:
    with suppress(ValueError):  # It is reported when its entry is read.
        return parse_clock(start[1])
    return time.min


def _sender(start: re.Match[str]) -> str:
    return start[3].partition(start[2])[0]


def _quoted_lines(lines: list[str], starts: Starts, doubts: dict[int, str]) -> set[int]:
    """The lines that continue a quoted message."""
    quoted: set[int] = set()
    senders = Counter(map(_sender, starts.values()))
    for at, start in starts.items():
        if at in quoted or start[3].count('"') % 2 == 0:
            continue
        if not _OPENS_QUOTE[start[2]].match(start[3]):
            continue
        reach = range(at + 1, min(len(lines), at + _LONGEST_QUOTE_LINES))
        last = next((each for each in reach if lines[each].count('"') % 2), None)
        if last is None or not lines[last].rstrip().endswith('"'):
            continue
        inside = range(at + 1, last + 1)
        swallowed = [starts[each] for each in inside if each in starts]
        # LINE doubles the quotation marks inside a message that it quotes, and people do not.
        if swallowed and not any('""' in line for line in lines[at : last + 1]):
            spoken = Counter(map(_sender, swallowed))
            is_member = any(senders[name] > count for name, count in spoken.items())
            is_later = swallowed[0] is not starts.get(at + 1) or _clock(swallowed[0]) >= _clock(
                start
            )
            if is_member and is_later:
                continue
            doubts[at] = msg(
                "a quotation that runs to line {line} may hide other messages", line=last + 1
            )
        quoted.update(inside)
    return quoted


def _date_lines(lines: list[str], starts: Starts, quoted: set[int]) -> set[int]:
    """A day's heading has two of three signs: a gap above, an entry below, and the file's style."""
    found: set[int] = set()
    style = None
    for at, line in enumerate(lines):
        follows_gap = at == 0 or not lines[at - 1].strip()
        is_date = DATE_LINE.match(line) or (follows_gap and _BARE_DATE_LINE.match(line))
        if not is_date or at in quoted:
            continue
        below = (each for each in range(at + 1, len(lines)) if lines[each].strip())
        heads_entry, shape = next(below, None) in starts, re.sub(r"\w+", "w", line.strip())
        if heads_entry:
            style = style or shape
        if sum((heads_entry, shape == style, follows_gap)) >= 2:
            found.add(at)
    return found


def _headings(days: dict[int, date], starts: Starts) -> list[_Heading]:
    headings: list[_Heading] = []
    before, waiting = None, None
    for at in sorted({*days, *starts}):
        if at in days:
            waiting = at
            continue
        if waiting is not None:
            is_certain = before is None or _clock(starts[at]) < _clock(starts[before])
            headings.append(_Heading(waiting, days[waiting], is_certain))
        before, waiting = at, None
    return headings


def _in_order(headings: Sequence[_Heading]) -> dict[int, date]:
    """The certain headings, and as many of the others as keep the days rising."""
    chains: list[tuple[int, int | None]] = []
    for place, heading in enumerate(headings):
        weight = _DATES_LOOKED_BACK if heading.is_certain else 1
        best: tuple[int, int | None] = (weight, None)
        for earlier in range(max(0, place - _DATES_LOOKED_BACK), place):
            if headings[earlier].day <= heading.day and chains[earlier][0] + weight > best[0]:
                best = (chains[earlier][0] + weight, earlier)
        chains.append(best)
    kept = {each.at: each.day for each in headings if each.is_certain}
    link: int | None = max(range(len(chains)), key=lambda place: (chains[place][0], place))
    while link is not None:
        kept[headings[link].at] = headings[link].day
        link = chains[link][1]
    return kept


def _read_dates(lines: set[str], options: ReadOptions) -> tuple[DateOrder, dict[str, date]]:
    """Tells 02/03/2026 from 03/02/2026 by the weekdays that stand beside the dates."""
    orders: list[DateOrder] = [options.date_order] if options.date_order else ["mdy", "dmy"]
    readings: dict[DateOrder, dict[str, date]] = {}
    fault = ""
    for order in orders:
        try:
            readings[order] = {line: parse_day(line, options.zone, order) for line in lines}
        except ValueError as error:
            fault = str(error)
    if not readings:
        raise InvalidInput(msg("A date line cannot be read: {fault}.", fault=fault))
    if len(readings) > 1 and readings["mdy"] != readings["dmy"]:
        readings = {
            order: days
            for order, days in readings.items()
            if all(_WEEKDAYS[day.weekday()] in line.lower() for line, day in days.items())
        }
        if len(readings) != 1:
            raise InvalidInput(
                msg("{lines} is ambiguous. Give --date-order dmy or mdy.", lines=repr(min(lines)))
            )
    return next(iter(readings.items()))
