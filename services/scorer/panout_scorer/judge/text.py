"""Measures and cuts text in any script."""

import re
from collections.abc import Iterator

from panout.judgement import Span

HAN = "\u3040-\u30ff\u3400-\u9fff"
_WIDE = re.compile(f"[{HAN}]")
# A Chinese character says about as much as two and a half letters.
_WIDE_COLUMNS = 2.5
_SHORT_ENOUGH, _LONGEST_SENTENCE = 160, 260
_SENTENCE_END = re.compile(r"(?<=[^\d\s][.!?])\s+|(?<=[。！？])")
_CLAUSE_END = re.compile(r"[;,]\s+|[；，]")


def width(text: str) -> float:
    return len(text) + (_WIDE_COLUMNS - 1) * len(_WIDE.findall(text))


def clip(text: str, most: float) -> str:
    """The start of a text, up to a width."""
    text = text[: int(most)]
    while (over := width(text) - most) > 0:
        text = text[: -max(1, int(over / _WIDE_COLUMNS))]
    return text


def clip_end(text: str, most: float) -> str:
    return clip(text[-int(most) :][::-1], most)[::-1]


def sentences(text: str, span: Span) -> Iterator[Span]:
    """A short text whole, and a long one by sentence. A sentence that runs on is cut at a comma."""
    start, end = span
    if width(text[start:end]) <= _SHORT_ENOUGH:
        yield span
        return
    for stop in [*(found.end() for found in _SENTENCE_END.finditer(text, start, end)), end]:
        while start < stop:
            fits = start + len(clip(text[start : min(stop, start + 400)], _LONGEST_SENTENCE))
            commas = [found.end() for found in _CLAUSE_END.finditer(text, start, fits)]
            cut = commas[-1] if fits < stop and commas else fits
            yield start, cut
            start = cut
