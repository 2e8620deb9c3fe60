"""Tells the examiner, word by word, what the glossary and the dictionary make of a pair.

A model this small knows few translations, and overlooks the one word that makes a record a twin.
"""

from enum import IntEnum
from functools import lru_cache

from panout_scorer.judge.alignment import MATCHED, listed_likeness
from panout_scorer.judge.comparison import SLIGHT
from panout_scorer.judge.language.terms import Term, terms_of
from panout_scorer.judge.passages import squash

_SHORTEST_SPELLED_OUT = 4


class Mark(IntEnum):
    """The adapter has a row for each, so a change here needs a new tuning."""

    NONE = 0
    SAME = 1
    ALIKE = 2
    HINTED = 3
    LACKING = 4
    LACKING_LISTED = 5
    LACKING_NAME = 6
    RIVALLED = 7


def marks_of(text: str, other: str) -> bytes:
    """For each character of folded text, how its word stands to the other text."""
    marks, theirs, squashed = bytearray(len(text)), _terms(other), squash(other)
    for term in _terms(text):
        if term.word.weight > SLIGHT:
            mark = _mark(term, theirs, squashed)
            marks[term.start : term.end] = [mark] * (term.end - term.start)
    return bytes(marks)


_terms = lru_cache(maxsize=2_000)(terms_of)


def _mark(term: Term, theirs: list[Term], squashed: str) -> Mark:
    word = term.word
    best = max((listed_likeness(word, each.word) or 0 for each in theirs), default=0)
    if best == 1:
        return Mark.SAME
    if any(not word.rivals.isdisjoint(each.word.senses) for each in theirs):
        return Mark.RIVALLED
    is_telling = len(word.text) >= (2 if word.is_han else _SHORTEST_SPELLED_OUT)
    if best >= MATCHED or (is_telling and word.text in squashed):
        return Mark.ALIKE
    if best:
        return Mark.HINTED
    if term.is_name or word.is_label:
        return Mark.LACKING_NAME
    return Mark.LACKING_LISTED if word.is_listed else Mark.LACKING
