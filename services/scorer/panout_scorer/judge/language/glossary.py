"""The bilingual glossary in data/glossary.txt."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache, lru_cache
from importlib.resources import files

import Stemmer

from panout_scorer.judge.language.dictionary import fold

# The stemmer would make each of these one with an unrelated word, as "production" with "product".
_FALSE_FRIENDS = """production staging shipping marketing accounting internationalization internationalized
    generic organization landing heading customer provider positive author experimental
    important sorted producer responsive designer engineer manager container installment
    specification specificity optional paging rating experiment requirement locale"""
_UNSTEMMED = frozenset(_FALSE_FRIENDS.split())


class Role(StrEnum):
    FUNCTION = "function"
    """Grammar, which says nothing about the subject."""
    GENERIC = "generic"
    """Fits almost any piece of work."""
    ACTION = "action"
    """What was done to the subject, in words that people swap freely: add, fix, finish."""
    VERB = "verb"
    """An event that no other stands in for: sign, send, release."""
    THING = "thing"


@dataclass
class Glossary:
    """Looked up by a word's key: an English stem, or a folded Chinese word."""

    function_words: set[str] = field(default_factory=set)
    concepts: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    roles: dict[str, Role] = field(default_factory=dict)
    actions: dict[str, str] = field(default_factory=dict)
    rivals: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))

    def add(self, role: Role, entry: list[str]) -> None:
        if role is Role.FUNCTION:
            self.function_words.update(entry)
            return
        for word in entry:
            key = key_of(word)
            self.concepts[key].add(key_of(entry[0]))
            if role is Role.ACTION:
                self.actions.setdefault(key, entry[0])
            self.roles.setdefault(key, role)


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    # A stemmer has state, so threads cannot share one.
    return str(Stemmer.Stemmer("english", 0).stemWord(word))


def key_of(phrase: str) -> str:
    if phrase.removesuffix("s") in _UNSTEMMED:
        return phrase.removesuffix("s")
    return "_".join(stem(word) for word in phrase.split("_"))


def sections_of(name: str) -> list[tuple[str, str]]:
    """Each [heading] of a word list in data/, with the folded text under it."""
    source = files("panout_scorer.judge").joinpath("data", name).read_text("utf-8")
    _, *sections = re.split(r"^\[(\w+)\]$", re.sub(r"(?m)^#.*", "", fold(source)), flags=re.M)
    return list(zip(sections[::2], sections[1::2], strict=True))


@cache
def glossary() -> Glossary:
    loaded = Glossary()
    for name, body in sections_of("glossary.txt"):
        for entry in filter(None, map(str.split, re.split(r"[;\n]", body))):
            if name == "rivals":
                keys = set(map(key_of, entry))
                for key in keys:
                    loaded.rivals[key] |= keys - {key}
            else:
                loaded.add(Role(name), entry)
    return loaded
