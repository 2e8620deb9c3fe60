"""The numbers in a text, as people write them: 1,200, 3.5k, 八十萬 or twelve."""

import re
import unicodedata
from collections.abc import Iterator

from panout.judgement import Span

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_WORDS = {word: float(value) for value, word in enumerate(_SMALL.split())} | {
    "fifteen": 15,
    "twenty": 20,
    "thirty": 30,
    "forty": 40,
    "fifty": 50,
    "a dozen": 12,
    "a hundred": 100,
}
_SCALES = {"k": 1e3, "K": 1e3, "M": 1e6, "million": 1e6, "兩": 2, "两": 2}
_DIGITS = r"\d{1,15}(?:,\d{3}){0,4}(?:\.\d{1,6})?"
_UNITS = "十百千萬万億亿"
_NUMBER = re.compile(
    rf"({_DIGITS})(?: ?([{_UNITS}]{{1,2}}|(?:k|K|M|million)(?![A-Za-z])))?"
    rf"|([零一二兩两三四五六七八九{_UNITS}]{{1,12}})|(?i:\b({'|'.join(_WORDS)})\b)"
)


def numbers_in(text: str) -> Iterator[tuple[float, Span]]:
    for found in _NUMBER.finditer(text):
        digits, scale, numerals, word = found.groups()
        if digits:
            times = _SCALES.get(scale) or (_chinese(scale) if scale else 1)
            yield float(digits.replace(",", "")) * times, found.span()
        else:
            yield (_chinese(numerals) if numerals else _WORDS[word.casefold()]), found.span()


def _chinese(numerals: str) -> float:
    total = group = digit = 0.0
    for numeral in numerals:
        value = _SCALES.get(numeral) or unicodedata.numeric(numeral)
        if value < 10:
            digit = value
        elif value < 10_000:
            group, digit = group + (digit or 1) * value, 0
        else:
            total, group, digit = total + (group + digit or 1) * value, 0, 0
    return total + group + digit
