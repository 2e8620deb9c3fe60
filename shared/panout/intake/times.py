"""Dates and times as people and spreadsheets write them. Faults raise ValueError."""

import re
import unicodedata
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo

from panout import limits
from panout.i18n import either, msg
from panout.intake.options import DateOrder
from panout.intake.spelling import shown

_LONGEST = 80
_ROC_YEAR_ZERO = 1911
_SPREADSHEET_DAY_ZERO = date(1899, 12, 30)
_MONTHS = (
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
)
_CHINESE_MONTHS = ("一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二")
# JavaScript writes `GMT+0800 (CST)`, and Notion `(GMT+8)`.
_ZONE_NOTE = re.compile(r"(?<=[+-]\d{4}) \([^()]*\)$")
_BRACKETED_ZONE = re.compile(r"\(((?:gmt|utc)[-+:\d]*)\)$")
_HAS_CLOCK = re.compile(r"\d[:：時點]\d|\d[Tt]\d|^\d{5}\.\d*[1-9]|^\d{10}")
_WEEKDAY = re.compile(
    r"\((?:週|周|星期)?[一二三四五六日天月火水木金土]\)|(?:星期|週|周)[一二三四五六日天]|.曜日"
    r"|\(?\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b[.,)]*"
)
_CLOCK = re.compile(
    r"(?:(?P<before>上午|下午|凌晨|清晨|早上|中午|晚上|午前|午後|[ap]m) ?)?"
    r"(?<!\d)(?P<hour>\d{1,2})[:時點](?P<minute>\d\d)分?"
    r"(?::?(?P<second>\d\d)秒?(?:[.,](?P<fraction>\d+))?)?"
    r" ?(?P<after>[ap]\.?m\.?|上午|下午)? ?(?P<utc>z|utc|gmt)?"
    r" ?(?:(?P<sign>[+-])(?P<hours>\d\d?)(?::?(?P<minutes>\d\d))?)?$"
)
_MORNING = ("a", "上午", "凌晨", "清晨", "早上", "午前")
_DATE_FILLER = re.compile(r"(?<=\d)(?:st|nd|rd|th|t)\b|\b(?:at|of)\b|民國|西元|[\s,./年月日號-]")
_NUMBER = re.compile(r"\d+(?:\.\d+)?")


def parse_moment(value: object, zone: tzinfo, order: DateOrder | None = None) -> datetime:
    """An aware time. One without an offset is in `zone`; a bare date is the start of its day."""
    moment = _read(value, order)
    if not limits.MIN_YEAR <= moment.year <= limits.MAX_YEAR:
        raise ValueError(
            msg(
                "the year must be between {min_year} and {most}",
                min_year=limits.MIN_YEAR,
                most=limits.MAX_YEAR,
            )
        )
    return moment if moment.tzinfo else moment.replace(tzinfo=zone)


def parse_day(value: object, zone: tzinfo, order: DateOrder | None = None) -> date:
    """A date. A time stands for the day on which it falls in `zone`."""
    return parse_moment(value, zone, order).astimezone(zone).date()


def is_bare_date(value: str) -> bool:
    return not _HAS_CLOCK.search(value)


def is_clock(value: object) -> bool:
    text = str(value)
    return isinstance(value, time) or (len(text) <= _LONGEST and bool(_CLOCK.match(_plain(text))))


def parse_clock(text: str) -> time:
    """A time of day such as `19:18`, `7:18 AM` or `下午12:05`."""
    if (clock := _CLOCK.match(_plain(text))) is None:
        raise ValueError(msg("{text} is not a time of day", text=shown(text)))
    return _time_of(clock)


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).lower().split())


def _read(value: object, order: DateOrder | None) -> datetime:
    if isinstance(value, datetime):
        return value
    if isinstance(value, date):
        return datetime.combine(value, time.min)
    text = str(value)
    if text[4:5] == "-" and text[10:11] in ("", "T", " "):
        try:
            return datetime.fromisoformat(text)
        except ValueError:
            pass
    readings: list[datetime] = []
    if len(text) <= _LONGEST:
        with suppress(ValueError, OverflowError):
            readings = _readings(_plain(text), order)
    if not readings:
        raise ValueError(msg("{value} is not a date; write it like 2026-05-24", value=shown(value)))
    if len(readings) > 1:
        choices = either([str(reading.date()) for reading in readings])
        raise ValueError(
            msg(
                "{value} is ambiguous: it could be {choices}; write the year first, or give --date-order dmy or mdy",
                value=shown(value),
                choices=choices,
            )
        )
    return readings[0]


def _readings(text: str, order: DateOrder | None) -> list[datetime]:
    if _NUMBER.fullmatch(text):
        return _from_number(text)
    if re.match(r"\d{8}t\d{4}", text):
        return [datetime.fromisoformat(text.upper())]
    text = _BRACKETED_ZONE.sub(r"\1", _ZONE_NOTE.sub("", text))
    text = _WEEKDAY.sub(" ", text).strip()
    time_of_day = time.min
    if clock := _CLOCK.search(text):
        text, time_of_day = text[: clock.start()], _time_of(clock)
    # Jira in Chinese writes 12/3月/26 as well as 12/三月/26.
    text = re.sub(r"/(1[0-2]|0?[1-9])月/", lambda it: f"/{_MONTHS[int(it[1]) - 1]}/", text)
    parts = _DATE_FILLER.sub(" ", text).split()
    days = set()
    for year, month, day in _orderings(parts, order):
        with suppress(ValueError):
            days.add(date(_year(year), _month(month), int(day)))
    return [datetime.combine(day, time_of_day) for day in sorted(days)]


def _from_number(text: str) -> list[datetime]:
    match len(text.partition(".")[0]):
        case 5:
            elapsed = timedelta(seconds=round(float(text) * 86_400))
            return [datetime.combine(_SPREADSHEET_DAY_ZERO, time.min) + elapsed]
        case 8:
            return [datetime.fromisoformat(text[:8])]
        case 10:
            return [datetime.fromtimestamp(float(text), UTC)]
        case 13:
            return [datetime.fromtimestamp(float(text) / 1000, UTC)]
    return []


def _orderings(parts: list[str], order: DateOrder | None) -> list[tuple[str, str, str]]:
    """The ways in which three parts can be a year, a month and a day."""
    first, second, third = parts
    ymd, dmy, mdy = (first, second, third), (third, second, first), (third, first, second)
    if first.isalpha():
        return [mdy]
    if len(first) > 2:
        return [ymd]
    if second.isalpha():
        return [dmy]
    if order:
        return [dmy if order == "dmy" else mdy]
    return [dmy, mdy] if len(third) > 2 else [ymd, dmy, mdy]


def _year(text: str) -> int:
    """Three digits are a year of the Republic of China calendar, as Taiwan writes it."""
    if len(text) < 2:
        raise ValueError(text)
    return int(text) + {2: 2000, 3: _ROC_YEAR_ZERO}.get(len(text), 0)


def _month(text: str) -> int:
    if text in _CHINESE_MONTHS:
        return _CHINESE_MONTHS.index(text) + 1
    for number, name in enumerate(_MONTHS, 1):
        if len(text) >= 3 and name.startswith(text):
            return number
    return int(text)


def _time_of(clock: re.Match[str]) -> time:
    hour = int(clock["hour"])
    if (half := clock["before"] or clock["after"]) and hour <= 12:
        is_morning = half.startswith(_MORNING) or (half, hour) in (("晚上", 12), ("中午", 11))
        hour = hour % 12 + (0 if is_morning else 12)
    zone = UTC if clock["utc"] else None
    if clock["sign"]:
        offset = timedelta(hours=int(clock["hours"]), minutes=int(clock["minutes"] or 0))
        zone = timezone(offset if clock["sign"] == "+" else -offset)
    microsecond = int((clock["fraction"] or "").ljust(6, "0")[:6])
    return time(hour, int(clock["minute"]), int(clock["second"] or 0), microsecond, zone)
