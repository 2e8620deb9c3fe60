"""Reads a plan's deadline, relative to the day on which it was written. A week starts on Monday."""

import calendar
import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from panout.extraction.headings import folded
from panout.rules.deadlines import day_named

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_NAMED_MONTH = re.compile(
    rf"\b(?P<month>{_MONTH})\.? (?P<day>\d\d?)(?:st|nd|rd|th)?\b(?:,? (?P<year>\d{{4}}))?"
    rf"|\b(?P<day2>\d\d?)(?:st|nd|rd|th)? (?:of )?(?P<month2>{_MONTH})\b(?:,? (?P<year2>\d{{4}}))?"
)
_SHORT_WEEKDAY = re.compile(
    r"\b(by|before|due|on|until|next|this):? (mon|tues?|wed|thu(?:rs?)?|fri)\b"
)
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DATE = re.compile(
    r"(?<![a-z\d/.#])(?:\d{4}[-/年] ?\d\d? ?[-/月] ?\d\d?|\d\d? ?[/月] ?\d\d?)(?![\d/%a-z]| of\b| ?的[^前])"
)
_WEEKDAY = re.compile(
    r"(?P<week>[上每下本这]{0,3})个?(?:周|星期|礼拜)[一二三四五六日天](?![定起个次项点])"
    rf"|\b(?P<english>(?:last|every|since|next|this) )?(?:{'|'.join(_WEEKDAYS)})\b(?! ?\.com|'s| last)(?: next week)?"
)
_NEXT_WEEK = re.compile(r"(?<![下以线])下一?个?(?:周|星期|礼拜)|\b(?:next|coming) week|\beonw\b")
_THIS_WEEK = re.compile(r"(?:本|这一?个?)(?:周|星期|礼拜)|\bthis week")
_SPAN = re.compile(
    r"(\d{1,3}|[一二两三四五六七八九十]) ?个?(天|日|周|星期|月)[以之]?[内后]"
    r"|\b(?:in|within|next) (\d{1,3}|a|one|two|three|four) (day|week|month)s?\b"
)
_NUMBERS = {
    **dict(zip("一二三四五六七八九十", range(1, 11), strict=True)),
    **{"两": 2, "a": 1, "one": 1, "two": 2, "three": 3, "four": 4},
}
_DAYS_IN = {"天": 1, "日": 1, "day": 1, "周": 7, "星期": 7, "week": 7, "月": 30, "month": 30}
_BEFORE = re.compile(
    r"(?:\b(?:by|before|due|until|eta|deadline)|期限|截止|最晚|最迟)[\s:]*(?:the )?$"
)
_AFTER = re.compile(r"[日号]? ?(?:\(.\))? ?(?:[上下中]午|下班)?[以之]?前(?![端后台往])")
_STARTS = re.compile(r"[日号]? ?(?:开始|起|[以之]?后(?![端台])|已)")
_FROM = re.compile(r"(?:\b(?:from|after|since|starting)|[自从])\s*$")
# A bare 3/5 that is further off than this is more likely a fraction.
_FURTHEST_BARE_DATE = timedelta(days=92)


def end_of_week(day: date, weeks_on: int = 0) -> date:
    return day + timedelta(days=6 - day.weekday(), weeks=weeks_on)


def in_figures(words: str) -> str:
    """Folded text, with "Dec 24" as 12/24 and "Fri" as "friday"."""

    def figures(found: re.Match[str]) -> str:
        month = _MONTHS.index((found["month"] or found["month2"])[:3]) + 1
        parts = (found["year"] or found["year2"], str(month), found["day"] or found["day2"])
        return "/".join(filter(None, parts))

    def in_full(found: re.Match[str]) -> str:
        return f"{found[1]} {next(day for day in _WEEKDAYS if day.startswith(found[2]))}"

    words = re.sub(r"\b(\d{4})\.(\d\d?)\.(\d\d?)\b", r"\1/\2/\3", folded(words))
    return _SHORT_WEEKDAY.sub(in_full, _NAMED_MONTH.sub(figures, words))


def deadline_of(own: Sequence[str], headings: Sequence[str], written_on: date) -> date:
    """From the first of its `own` texts that names one, or else from its nearest heading."""
    above = [in_figures(each) for each in reversed(headings)]
    is_next_week = any(map(_NEXT_WEEK.search, above))
    for words in map(in_figures, own):
        if day := _day_in(words, written_on, is_next_week) or _period_in(words, written_on):
            return day
        # Late in a week, "this week" under "Next week" is the week that is being forecast.
        if (written_on.weekday() < 3 or not is_next_week) and (
            _THIS_WEEK.search(words) or re.search(r"周末|\beow\b|end of (?:the )?week", words)
        ):
            return end_of_week(written_on + timedelta(days=1))
    for words in above:
        if day := _day_in(words, written_on, is_next_week) or _period_in(words, written_on):
            return day
        # A weekly plan runs until the next one, whichever day the team meets on.
        if _THIS_WEEK.search(words):
            return written_on + timedelta(days=6)
    return end_of_week(written_on, 1)


def _day_in(words: str, written_on: date, is_next_week: bool) -> date | None:
    """The latest day that is marked as a deadline, as 前 and "by" do, or else the latest."""
    found = []
    for match, day in _days(words, written_on, is_next_week or bool(_NEXT_WEEK.search(words))):
        before = words[max(0, match.start() - 20) : match.start()]
        is_marked = bool(_BEFORE.search(before) or _AFTER.match(words, match.end()))
        is_start = _FROM.search(before) or _STARTS.match(words, match.end())
        is_likely = len(match[0]) > 5 or day - written_on <= _FURTHEST_BARE_DATE
        if day >= written_on and (is_marked or (is_likely and not is_start)):
            found.append((is_marked, day))
    return max(found)[1] if found else None


def _days(words: str, written_on: date, is_next_week: bool) -> Iterator[tuple[re.Match[str], date]]:
    date_ends = []
    for match in _DATE.finditer(words):
        if day := day_named(match[0], written_on):
            date_ends.append(match.end())
            yield match, day
    for match in _WEEKDAY.finditer(words):
        week = (match["week"] or match["english"] or "").strip()
        # In 12/24（週四） the weekday only repeats the date.
        is_gloss = any(0 <= match.start() - end <= 3 for end in date_ends)
        if is_gloss or week.startswith(("上", "每", "last", "every", "since")):
            continue
        prefix = ("next " if match[0].isascii() else "下") if is_next_week and not week else ""
        if day := day_named(prefix + match[0], written_on):
            is_today = week in ("本", "这", "this") and day - written_on == timedelta(weeks=1)
            yield match, written_on if is_today and day.weekday() < 5 else day
    for match in re.finditer(
        r"明[天日]|\btomorrow\b|[后]天|今[天日](?=[内前])|\bby (?:today|eod)\b", words
    ):
        days = 2 if match[0][0] == "后" else 1 if match[0][0] in "明t" else 0
        yield match, written_on + timedelta(days=days)


def _period_in(words: str, written_on: date) -> date | None:
    if span := _SPAN.search(words):
        number = span[1] or span[3]
        return written_on + timedelta(
            (_NUMBERS.get(number) or int(number)) * _DAYS_IN[span[2] or span[4]]
        )
    if re.search(r"下下个?(?:周|星期|礼拜)|week after next|未来两周", words):
        return end_of_week(written_on, 2)
    if _NEXT_WEEK.search(words):
        return end_of_week(written_on, 1)
    if re.search(r"下个?月|\bnext month", words):
        return _end_of_month(_end_of_month(written_on) + timedelta(days=1))
    if named := re.search(rf"(\d\d?) ?月底|end of ({_MONTH})\b", words):
        month = int(named[1]) if named[1] else _MONTHS.index(named[2][:3]) + 1
        if 1 <= month <= 12:
            return _end_of_month(date(written_on.year + (month < written_on.month), month, 1))
    if re.search(r"月底|本月|这个月|\bthis month|end of (?:the )?month|\beom\b", words):
        return _end_of_month(written_on)
    return None


def _end_of_month(day: date) -> date:
    return day.replace(day=calendar.monthrange(day.year, day.month)[1])
