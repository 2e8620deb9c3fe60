"""Counts and amounts: "at least three customers", 超過 100 萬, "below 300ms"."""

import math
import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from panout.judgement import Span
from panout_scorer.judge.language.patterns import Pattern

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve"
_ENGLISH = {word: n for n, word in enumerate(_SMALL.split())}
_ENGLISH |= {"a dozen": 12, "fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50}
_DIGITS = {numeral: n for n, numeral in enumerate("零一二三四五六七八九")} | {"两": 2}
_POWERS = {"十": 10, "百": 100, "千": 1000}
_SCALES = {"万": 1e4, "亿": 1e8, "千": 1e3, "k": 1e3, "thousand": 1e3, "m": 1e6, "million": 1e6}
# Each measure's dimension, and its size in that dimension's base unit.
_MEASURES = {
    **dict.fromkeys(("%", "percent"), ("%", 1.0)),
    **dict.fromkeys(("ms", "毫秒"), ("time", 0.001)),
    **dict.fromkeys(("s", "sec", "second", "seconds", "秒"), ("time", 1.0)),
    **dict.fromkeys(("min", "minute", "minutes", "分钟"), ("time", 60.0)),
    **dict.fromkeys(("hour", "hours", "小时"), ("time", 3600.0)),
    **dict.fromkeys(("day", "days", "天"), ("time", 86400.0)),
    "成": ("%", 10.0),
    **dict.fromkeys(("kg", "公斤"), ("weight", 1.0)),
    **dict.fromkeys(("tonne", "tonnes", "ton", "tons", "公吨", "吨"), ("weight", 1000.0)),
    **dict.fromkeys(("metres", "meters", "公尺"), ("length", 1.0)),
    **dict.fromkeys(("km", "公里"), ("length", 1000.0)),
    **{unit: ("size", 1000.0**n) for n, unit in enumerate(("kb", "mb", "gb", "tb"))},
}
_COUNTERS = "家個位名件筆張篇場份次人間項台套組則支條所堂班集批戶款封輛座顆盒箱瓶杯隻片頁首桌劑袋"
_NUMBER = Pattern(
    r"(?:(?<![A-Za-z\d.#/第-])(?<!第 )(?P<digits>\d{1,3}(?:,\d{3}){1,4}|\d{1,12}(?:\.\d{1,6})?)"
    r"(?![\d/:]|\.\d|-\d| ?[月號年]| ?日(?!活)| ?點(?!數)|st|nd|rd|th)"
    rf"|\b(?P<english>{'|'.join(_ENGLISH)})\b"
    rf"|(?:(?<=到第)|(?<![第週這那每上下]))(?P<han>[一二兩三四五六七八九十百千]{{1,7}})(?=[{_COUNTERS}萬億秒天]|分鐘|小時|公[斤噸尺里]|噸|成(?![功本員果交立長])))"
    r" ?(?P<scale>[萬億千]|(?:k|m|thousand|million)\b)?"
    rf" ?(?P<unit>(?:{'|'.join(sorted(_MEASURES, key=len, reverse=True))})(?![a-z功本員果交立長])|[{_COUNTERS}元])?"
    r"(?P<tenths>(?<=成)[一二三四五六七八九])?"
)
_AT_LEAST = Pattern(
    r"(?:至少|最少|起碼|少說也?|上看|站上|不少於|不低於|達到?|累積|滿)[會將能要有到 ]{0,4}(?:\D{0,4})$",
    r"\b(?:at least|no (?:fewer|less) than|a minimum of|reach(?:es)?|hits?|(?:rise|grow) to) \D{0,3}$",
)
_ABOVE = Pattern(
    r"(?:超過|突破|高於|大於|多於|破) ?\D{0,3}$",
    r"\b(?:more than|over|above|(?:exceed|surpass|pass|cross)(?:e?s|ed)?|top(?:ped)?) \D{0,3}$",
)
_AT_MOST = Pattern(
    r"(?:最多|至多|不會?超過|不高於|[降壓縮減][低短少]?[到至]) ?\D{0,3}$",
    r"\b(?:at most|no more than|not exceed|(?:drop|fall|down) to) \D{0,3}$",
)
_BELOW = Pattern(
    r"(?:低於|少於|小於|不到) ?\D{0,3}$",
    r"\b(?:(?:drop|fall|stay|go|get) )?(?:(?:less|fewer) than|under|below) \D{0,3}$",
)
_OR_MORE = Pattern(r"^\D{0,5}?以上|^\+|^ ?or more\b")
_OR_LESS = Pattern(r"^\D{0,5}?以[下內]|^ ?or (?:less|fewer)\b")
_STARTING_POINT = Pattern(r"(?:從|由|原本|目標是?|\bfrom|\bof(?: the)?|\btarget|\bwas|/) ?\D{0,3}$")
_KNOWN = Pattern(r"\b(?:the|our|its) $|[前被]$")
_DESCRIBES = Pattern(r"^[^,會]{0,4}的")
_PLURAL = re.compile(r"^ (?:[a-z-]+ ){0,2}?(?:[a-z]{3,}[^\Wsu]s|people|staff|children)\b")
_NAME = re.compile(r"(?:(?<!^)\b[A-Z][\w.]*|[Vv]ersion|HTTP|phase|tier|step|with|for|on) $")
_LOOK_BEHIND = 24
_A_YEAR = 1900
_LARGEST_TALLY = 50


@dataclass(frozen=True)
class Amount:
    value: float
    dimension: str | None
    """None for a count or a sum of money."""
    span: Span
    counts_things: bool
    counter: str | None
    """Its measure word, which tells 36 桌 from 4 家."""


@dataclass(frozen=True)
class Bound:
    """What a prediction asks of an amount."""

    amount: Amount
    holds: Callable[[float, float], bool]
    span: Span
    is_in_passing: bool = False
    """A sum that names a payment, which a record may leave out but must not fall short of."""

    @property
    def is_tally(self) -> bool:
        """Few enough things that each may have a record of its own."""
        rising = self.holds in (operator.ge, operator.gt)
        return rising and self.amount.counts_things and self.amount.value <= _LARGEST_TALLY

    def comparable(self, amounts: Sequence[Amount]) -> list[Amount]:
        """Those of the same dimension, and of the same measure word if any has it."""
        wanted = self.amount
        alike = [each for each in amounts if each.dimension == wanted.dimension]
        if wanted.counter:
            alike = [
                each
                for each in alike
                if (each.counter == "元") == (wanted.counter == "元") or not each.counter
            ]
        return [each for each in alike if each.counter and each.counter == wanted.counter] or alike

    def is_met_by(self, value: float) -> bool:
        return self.holds(value, self.amount.value)


def amounts_in(folded: str) -> list[Amount]:
    """The amounts that a text reports, without those it starts from or aims at."""
    return [
        _as_reported(match)
        for match in _NUMBER.regex.finditer(folded)
        if not _STARTING_POINT.search(folded[max(match.start() - 10, 0) : match.start()])
    ]


def _as_reported(match: re.Match[str]) -> Amount:
    """ "Passed 300" reports more than 300, and "under 5%" less than 5%."""
    amount = _amount(match)
    before = match.string[max(match.start() - _LOOK_BEHIND, 0) : match.start()]
    for pattern, toward in ((_AT_MOST, amount.value), (_ABOVE, math.inf), (_BELOW, 0)):
        if pattern.search(before):
            return replace(amount, value=math.nextafter(amount.value, toward))
    return amount


def bound_in(folded: str, counts_plainly: bool = True) -> Bound | None:
    """With `counts_plainly`, a bare number of things asks for at least that many."""
    for match in _NUMBER.regex.finditer(folded):
        amount = _amount(match)
        start, end = amount.span
        offset = max(start - _LOOK_BEHIND, 0)
        before, after = folded[offset:start], folded[end : end + 12]
        for pattern, holds in (
            (_AT_MOST, operator.le),
            (_AT_LEAST, operator.ge),
            (_ABOVE, operator.gt),
            (_BELOW, operator.lt),
        ):
            if cue := pattern.search(before):
                tail = _OR_MORE.search(after) or _OR_LESS.search(after)
                return Bound(
                    amount, holds, (offset + cue.start(), end + (tail.end() if tail else 0))
                )
        for pattern, holds in ((_OR_MORE, operator.ge), (_OR_LESS, operator.le)):
            if cue := pattern.search(after):
                return Bound(amount, holds, (start, end + cue.end()))
        if counts_plainly and _is_plain_count(match, amount, after):
            return Bound(amount, operator.ge, amount.span)
        if match["scale"] and amount.dimension is None and match["scale"] not in ("k", "K"):
            return Bound(amount, operator.ge, amount.span, is_in_passing=True)
    return None


def _is_plain_count(match: re.Match[str], amount: Amount, after: str) -> bool:
    """As in "will publish three articles" or 會簽下 3 家."""
    # In "Node 22 support" the number is part of a name.
    follows_a_name = _NAME.search(match.string[: match.start()][-_LOOK_BEHIND:])
    has_plural = _PLURAL.search(match.string[amount.span[1] :][:40]) and not follows_a_name
    is_whole = amount.value.is_integer() and amount.value < _A_YEAR
    counted = match["unit"] or (
        re.match(r" [a-z]", after) if match["english"] else has_plural and is_whole
    )
    # 兩個品牌的會員資料 says whose they are, and counts nothing.
    describes = _DESCRIBES.search(after) or _KNOWN.search(match.string[: match.start()][-8:])
    is_work = amount.dimension in (None, "weight", "length")
    return bool(counted) and not describes and is_work and amount.value > 1


def _amount(match: re.Match[str]) -> Amount:
    if match["digits"]:
        value = float(match["digits"].replace(",", ""))
    elif match["english"]:
        value = float(_ENGLISH[match["english"].lower()])
    else:
        value = _chinese_number(match["han"])
    dimension, size = _MEASURES.get((match["unit"] or "").lower(), (None, 1.0))
    value *= _SCALES.get((match["scale"] or "").lower(), 1) * size
    value += _DIGITS.get(match["tenths"], 0)
    end = match.start() + len(match[0].rstrip())
    has_noun = match["unit"] or re.match(r"\+? [A-Za-z]", match.string[end : end + 3])
    counter = None if dimension else match["unit"]
    return Amount(value, dimension, (match.start(), end), not dimension and bool(has_noun), counter)


def _chinese_number(numerals: str) -> int:
    total = digit = 0
    for numeral in numerals:
        if numeral in _POWERS:
            total, digit = total + (digit or 1) * _POWERS[numeral], 0
        else:
            digit = _DIGITS[numeral]
    return total + digit
