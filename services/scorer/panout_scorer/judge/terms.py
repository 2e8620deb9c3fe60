"""Compares texts by the terms that they share, each weighed by how rare it is.

Rarity comes from a fixed table, not from the project, so that no record changes another's score.
"""

import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from panout.judgement import Span
from panout_scorer.judge.text import HAN

RARITIES = Path(__file__).with_name("data") / "rarities.json"
RELATED = Path(__file__).with_name("data") / "related.json"
"""For a term, those that people write in its place, in either language, and what each is worth."""
RAREST = 9.0
"""The rarity of a term that the table lacks."""
_UNKNOWN, _COMMON = round(RAREST**2), 12

_TERM = re.compile(rf"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+(?:\.\d+)*|[{HAN}](?=([{HAN}]))")
# Words that start alike are mostly forms of one word.
_STEM = 5
_NO_WORD = 0.1


def term_spans(text: str) -> Iterator[tuple[str, Span]]:
    """Stems of words, numbers, and pairs of Chinese characters."""
    for found in _TERM.finditer(text):
        if found[1]:
            yield found[0] + found[1], (found.start(), found.end() + 1)
        elif found[0][0].isdigit():
            yield found[0], found.span()
        elif len(found[0]) > 1:
            yield found[0].lower().removesuffix("s")[:_STEM], found.span()


def terms_of(text: str) -> frozenset[str]:
    return frozenset(term for term, _ in term_spans(unicodedata.normalize("NFKC", text)))


def weight(terms: Iterable[str]) -> int:
    """A whole number, so that the order in which a set is summed cannot matter."""
    weights = _weights()
    return sum(weights.get(term, _UNKNOWN) for term in terms)


def is_telling(term: str) -> bool:
    """False for a term as common as "the"."""
    return weight([term]) > _COMMON


def share_found(wanted: frozenset[str], found: frozenset[str]) -> float:
    return weight(wanted & found) / (weight(wanted) or 1)


class Wanted:
    """A text's terms, to be looked for in others as they are or reworded."""

    def __init__(self, terms: frozenset[str]) -> None:
        self.terms = terms
        self._worth = defaultdict[str, list[tuple[str, int]]](list)
        self._total = 0
        for term in terms:
            related = _related().get(term, {})
            # Most pairs of Chinese characters span two words. Those that are a word have relatives.
            is_word = 1 if term.isascii() else _NO_WORD + max(related.values(), default=0)
            own = round(weight([term]) * is_word)
            self._total += own
            for other, worth in (related | {term: 1}).items():
                self._worth[other].append((term, round(own * worth)))

    def share_in(self, found: frozenset[str]) -> float:
        if not (shared := self._worth.keys() & found):
            return 0
        best: dict[str, int] = {}
        for other in shared:
            for term, worth in self._worth[other]:
                best[term] = max(worth, best.get(term, 0))
        return sum(best.values()) / (self._total or 1)


@cache
def _related() -> dict[str, dict[str, float]]:
    return dict(json.loads(RELATED.read_bytes()))


@cache
def _weights() -> dict[str, int]:
    return {term: round(rarity**2) for term, rarity in json.loads(RARITIES.read_bytes()).items()}
