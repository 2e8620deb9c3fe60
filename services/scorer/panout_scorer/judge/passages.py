"""A stretch of a prediction or a record, ready to be matched."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from panout.judgement import Span
from panout_scorer.judge.language.glossary import Role
from panout_scorer.judge.language.terms import Term, as_subject, terms_of

MOST_TERMS = 60
_TOPICAL = ("remove", "update", "revert")

_CODE = re.compile(r"`([^`\n]{2,60})`|([A-Za-z][A-Za-z\d]*(?:[._-][A-Za-z][A-Za-z\d]*)*)")
_SEPARATORS = re.compile(r"[\W_]+")
_COMPOUND = re.compile(r"[a-z][A-Z]|[._-]")
_TICKET = re.compile(
    r"(?<![A-Za-z\d])(?!UTF|SHA|ISO|AES|GPT|RFC)([A-Z]{2,10}(?:-\d{4})?-\d{1,7})(?![\d.])"
    r"|(?:#|\b(?i:issue|pr) )(\d{1,7})(?![\da-f])"
)


@dataclass(frozen=True, slots=True, eq=False)
class Passage:
    span: Span
    text: str
    """Folded, and without the words that carry no meaning for a match."""
    terms: tuple[Term, ...]
    """What it is about."""
    actions: frozenset[str]
    """What was or will be done to that: add, fix, remove, improve, update, finish, revert."""
    senses: frozenset[str]
    glosses: frozenset[str]
    codes: frozenset[str]
    """Identifiers such as `max-age` or `onChange`, squashed."""
    squashed: str

    @property
    def verbs(self) -> list[Term]:
        return [term for term in self.terms if term.word.role is Role.VERB]


def passage_of(folded: str, offset: int = 0) -> Passage:
    """Reads folded text, in which blanks stand for the words to leave out."""
    found = terms_of(folded, offset)
    # In "add a way to delete an account", the second action is part of the subject.
    deeds = [term for term in found if term.word.action not in (None, "finish")]
    subjects = [t._replace(word=as_subject(t.word)) for t in deeds[1:] if t.word.action in _TOPICAL]
    terms = {term.word: term for term in reversed(found + subjects) if term.word.weight}
    start = len(folded) - len(folded.lstrip())
    return Passage(
        span=(offset + start, offset + max(len(folded.rstrip()), start)),
        text=" ".join(folded.split()),
        terms=tuple(sorted(terms.values(), key=lambda term: term.start)[:MOST_TERMS]),
        actions=frozenset(term.word.action for term in found if term.word.action),
        senses=_union(term.word.senses for term in found),
        glosses=_union(term.word.glosses for term in found),
        codes=frozenset(
            code
            for quoted, bare in _CODE.findall(folded)
            if (quoted or _COMPOUND.search(bare)) and len(code := squash(quoted or bare)) > 3
        ),
        squashed=squash(folded),
    )


def squash(text: str) -> str:
    """So that `show-count`, `showCount` and "show count" are one."""
    return _SEPARATORS.sub("", text).lower()


def tickets_in(folded: str) -> frozenset[str]:
    """Issue keys and numbers, such as SHOP-142 and #41."""
    return frozenset(key or number for key, number in _TICKET.findall(folded))


def blank(text: str, span: Span) -> str:
    start, end = span
    return text[:start] + " " * (end - start) + text[end:]


def keep(text: str, spans: Iterable[Span]) -> str:
    """Blanks everything outside the spans."""
    kept = [" "] * len(text)
    for start, end in spans:
        kept[start:end] = text[start:end]
    return "".join(kept)


def _union(sets: Iterable[frozenset[str]]) -> frozenset[str]:
    return frozenset().union(*sets)
