"""Finds the day that words such as 「下週三前」, "by Friday" or 12/24 name."""

import re
from datetime import date, timedelta

_CHINESE_DAYS = "一二三四五六日"
_ENGLISH_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_WEEKDAY = re.compile(
    r"(下{1,2}|這|这|本)?個?(?:週|周|星期|禮拜|礼拜)([一二三四五六日天])(?![定起個个次項项點点])"
    rf"|(?i:\b(next |this )?({'|'.join(_ENGLISH_DAYS)})\b( next week)?)"
)
_DATE = re.compile(
    r"(?<![\d/.])(?:(\d{4}) ?[-/年] ?)?(\d{1,2}) ?(?(1)[-/月]|[/月]) ?(\d{1,2})(?![\d/])"
)
_TOMORROW = re.compile(r"明[天日]|(?i:\btomorrow\b)")


def day_named(words: str, written_on: date) -> date | None:
    """None unless the words name one day. A week starts on Monday."""
    if found := _DATE.search(words):
        return _date(found[1], int(found[2]), int(found[3]), written_on)
    if found := _WEEKDAY.search(words):
        if found[2]:
            weekday, weeks = (
                _CHINESE_DAYS.index(found[2].replace("天", "日")),
                (found[1] or "").count("下"),
            )
        else:
            is_next = (found[3] or "").lower() == "next " or found[5]
            weekday, weeks = _ENGLISH_DAYS.index(found[4].casefold()), 1 if is_next else 0
        day = written_on + timedelta(days=weekday - written_on.weekday(), weeks=weeks)
        return day if day > written_on else day + timedelta(weeks=1)
    return written_on + timedelta(days=1) if _TOMORROW.search(words) else None


def _date(year: str | None, month: int, day: int, written_on: date) -> date | None:
    try:
        named = date(int(year or written_on.year), month, day)
        is_next_year = not year and (written_on - named).days > 183
        return named.replace(year=named.year + 1) if is_next_year else named
    except ValueError:
        return None
