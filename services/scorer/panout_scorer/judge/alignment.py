"""Which of a claim's words a passage has, which it lacks, and what it has in their place."""

import math
import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np

from panout_scorer.embedding import Vectors, cosines
from panout_scorer.judge.documents import Document
from panout_scorer.judge.language.glossary import Role
from panout_scorer.judge.language.patterns import Pattern
from panout_scorer.judge.language.terms import Term, Word
from panout_scorer.judge.passages import Passage

_MOVE = Pattern(r"(?:\bfrom |[從由] ?)v?(\w[\w.]*) ?(?:to |.{0,2}[到成為至] ?)v?(\w[\w.]*)")
_GOAL = Pattern(r"(?:\bto |[到成為至] ?)v?(\w+(?:\.\w+)*)\W*$")
_PLACE = Pattern(r"\b(?:on|in|to) the ((?:\w+ ){0,2}\w+)\W*$")
_PRERELEASE = Pattern(r"\d[- .]?(?:alpha|beta|rc)(?![a-z])")
_OPPOSITES = dict(zip("高低新旧内外南北东西男女", "低高旧新外内北南西东女男", strict=True))
_REVERSIBLE = re.compile(f"(?=([{''.join(_OPPOSITES)}].))")

MATCHED = 0.5
_BY_DICTIONARY = 0.85
_BY_SPELLING = 0.7
_BY_HINT = 0.4
_IN_ONE_SCRIPT = 0.75
# The cosines of two lone words between which a match grows from nothing to its most.
_UNRELATED, _SYNONYMOUS, _BY_VECTOR = 0.72, 0.9, 0.8


@dataclass(frozen=True)
class Alignment:
    """Each list has a value from 0 to 1 for every term of the claim, or of the passage."""

    topic: Passage
    passage: Passage
    found: list[float]
    """The claim's terms, in the passage."""
    found_anywhere: list[float]
    """The claim's terms, in the whole record."""
    nearness: list[float]
    """The claim's terms' best cosines with the passage's."""
    partners: list[int]
    explained: list[float]
    """The passage's terms, in the claim."""
    leftovers: float | None
    """The cosine between what is unmatched on each side, which a paraphrase keeps high."""

    @cached_property
    def lacking(self) -> list[Term]:
        return [t for t, m in zip(self.topic.terms, self.found, strict=True) if m < MATCHED]

    @cached_property
    def added(self) -> list[Term]:
        return [t for t, m in zip(self.passage.terms, self.explained, strict=True) if m < MATCHED]

    @cached_property
    def shared(self) -> list[Term]:
        return [t for t, m in zip(self.passage.terms, self.explained, strict=True) if m >= MATCHED]

    @cached_property
    def has_rival(self) -> bool:
        """Logout for login, or staging for production."""
        added = self.added
        if self._goes_the_other_way() or self._has_opposite():
            return True
        return any(not a.word.rivals.isdisjoint(b.word.senses) for a in self.lacking for b in added)

    def _has_opposite(self) -> bool:
        """低風險 for 高風險: one character turns a Chinese word round, and leaves it looking alike."""
        ours, theirs = self.topic.text, self.passage.text
        pairs = ((word, _OPPOSITES[word[0]]) for word in _REVERSIBLE.findall(ours))
        return any(
            other + word[1] in theirs and word not in theirs and other + word[1] not in ours
            for word, other in pairs
            if not word[1].isascii() and f"回{other}" not in theirs
        )

    def _goes_the_other_way(self) -> bool:
        """A move to PostgreSQL is predicted, and the passage moves from it."""
        move = _MOVE.search(self.passage.text)
        goal = move and _GOAL.search(self.topic.text)
        return bool(move and goal and move[1].lower() == goal[1].lower() != move[2].lower())

    @property
    def has_other_label(self) -> bool:
        """Version 2 for version 3, or customer B for customer A."""
        if _PRERELEASE.search(self.passage.text) and not _PRERELEASE.search(self.topic.text):
            return any(term.word.is_label for term in self.topic.terms)
        wanted = {term.word.key.isalpha() for term in self.lacking if term.word.is_label}
        return any(term.word.is_label and term.word.key.isalpha() in wanted for term in self.added)

    @property
    def swapped_names(self) -> list[tuple[Term, Term]]:
        """Acme for Globex: a name that the whole record lacks, and another in the passage."""
        terms = zip(self.topic.terms, self.found_anywhere, strict=True)
        absent = [term for term, match in terms if term.is_name and match < MATCHED]
        in_its_place = {
            (self.topic.terms[mine], self.passage.terms[theirs])
            for mine, theirs in self.substitutions
        }
        return [(a, b) for a in absent for b in self.added if b.is_name or (a, b) in in_its_place]

    def is_elsewhere(self, predicate: int) -> bool:
        """The claim opens with one known place, and the passage ends with another."""
        pairs = zip(self.topic.terms, self.found_anywhere, strict=True)
        subject = [(t.word, m) for t, m in pairs if t.end <= predicate and t.word.weight > MATCHED]
        place = _PLACE.search(self.passage.text)
        if not (subject and place) or any(m >= MATCHED or not w.is_listed for w, m in subject):
            return False
        named = [t for t in self.passage.terms if t.word.text in place[1].lower().split()]
        things = [t for t in named if t.word.weight > MATCHED]
        return bool(things) and all(t in self.added and t.word.is_listed for t in things)

    @cached_property
    def substitutions(self) -> list[tuple[int, int]]:
        """Pairs of unmatched terms that stand in the same place beside a matched one."""
        pairs = []
        for mine, found in enumerate(self.found):
            for step in (-1, 1):
                beside = mine + step
                if found < MATCHED and _at(self.found, beside, 0) >= MATCHED:
                    theirs = self.partners[beside] - step
                    if _at(self.explained, theirs, 1) < MATCHED and _same_role(
                        self.topic.terms[mine].word, self.passage.terms[theirs].word
                    ):
                        pairs.append((mine, theirs))
        return pairs


def align(
    topic: Passage, passage: Passage, document: Document, mine: Vectors, theirs: Vectors
) -> Alignment:
    """`mine` and `theirs` are the vectors of the topic's and the passage's terms."""
    shape = (len(topic.terms), len(passage.terms) + 1)
    # A spare column of zeros gives an empty passage a best match.
    grid, nearness = np.zeros(shape), np.zeros(shape)
    nearness[:, :-1] = cosines(mine, theirs)
    by_vector = np.clip((nearness - _UNRELATED) / (_SYNONYMOUS - _UNRELATED), 0, 1) * _BY_VECTOR
    # A word that has its exact match is not also a loose match for another.
    by_vector[:, :-1] *= [term.word.senses.isdisjoint(topic.senses) for term in passage.terms]
    for row, (a, vector_row) in enumerate(zip(topic.terms, by_vector.tolist(), strict=True)):
        grid[row, :-1] = [
            _likeness(a, b, by_vector)
            for b, by_vector in zip(passage.terms, vector_row, strict=False)
        ]
    found = grid.max(axis=1).tolist()
    explained = grid.max(axis=0, initial=0).tolist()[:-1]
    _match_compounds(topic, passage, found)
    _match_compounds(passage, topic, explained)
    _match_initials(topic, found, passage, explained)
    _match_initials(passage, explained, topic, found)
    # The rest of a message is about something else once a clause has a subject of its own.
    own_subject = document.is_prose and any(
        match < MATCHED and term.word.weight > MATCHED
        for term, match in zip(passage.terms, explained, strict=True)
    )
    anywhere = [
        match if own_subject else max(match, presence(term.word, document))
        for term, match in zip(topic.terms, found, strict=True)
    ]
    closest = nearness.max(axis=1).tolist()
    partners = grid.argmax(axis=1).tolist()
    leftovers = _cosine_of_sums(
        mine[np.array(found) < MATCHED], theirs[np.array(explained) < MATCHED]
    )
    return Alignment(topic, passage, found, anywhere, closest, partners, explained, leftovers)


def presence(word: Word, text: Document | Passage) -> float:
    if not word.senses.isdisjoint(text.senses):
        return 1.0
    looser = text.senses if word.is_han else text.glosses
    return 0.0 if word.glosses.isdisjoint(looser) else _BY_DICTIONARY


def _likeness(a: Term, b: Term, by_vector: float) -> float:
    listed = listed_likeness(a.word, b.word)
    if listed is None or not by_vector:
        return listed or 0.0
    # Vectors put a word close to its kin as well as to its synonyms: one name to another name.
    if (a.is_name and b.is_name) or (a.word.is_listed and b.word.is_listed):
        by_vector /= 2
    elif a.word.is_han == b.word.is_han:
        by_vector *= _IN_ONE_SCRIPT
    # A hint and a near vector together make a match.
    return min(listed + by_vector, max(listed, _BY_DICTIONARY))


@lru_cache(maxsize=200_000)
def listed_likeness(a: Word, b: Word) -> float | None:
    """None when the two are known to differ, however close their vectors are."""
    if not a.senses.isdisjoint(b.senses):
        return 1.0
    if a.is_label or b.is_label:
        return _BY_SPELLING if b.key.startswith(f"{a.key}.") else None
    if not a.rivals.isdisjoint(b.senses):
        return None
    if not a.glosses.isdisjoint(b.glosses):
        return _BY_SPELLING if a.is_han and b.is_han else _BY_DICTIONARY
    short, long = sorted((a.key, b.key), key=len)
    if a.is_han and b.is_han:
        return 0.0 if short not in long else _BY_SPELLING if len(short) > 1 else _BY_HINT
    if len(short) >= 4 and long.startswith(short) and "_" not in long:
        return _BY_SPELLING
    return 0.0 if a.hints.isdisjoint(b.hints) else _BY_HINT


def _match_compounds(ours: Passage, theirs: Passage, matches: list[float]) -> None:
    """Finds "keep alive" in `keepalive` and the reverse, and words that were read as actions."""
    previous = None
    for index, term in enumerate(ours.terms):
        text = term.word.text
        if not term.word.senses.isdisjoint(theirs.senses):
            matches[index] = 1.0
        elif len(text) >= 7 and text in theirs.squashed:
            matches[index] = max(matches[index], _BY_DICTIONARY)
        elif text[-1].isdigit() and text in _pairs(theirs):
            matches[index] = 1.0
        if previous and term.start - previous.end <= 1:
            joined = previous.word.text + text
            is_long = len(joined) >= 6 and not term.word.is_label
            if joined in (theirs.squashed if is_long else theirs.senses):
                matches[index - 1] = matches[index] = 1.0
        previous = term


def _pairs(passage: Passage) -> set[str]:
    return {a.word.text + b.word.text for a, b in pairwise(passage.terms) if b.word.is_label}


def _match_initials(
    ours: Passage, our_matches: list[float], theirs: Passage, their_matches: list[float]
) -> None:
    """Finds MSA in "master services agreement"."""
    for index, term in enumerate(ours.terms):
        letters = term.word.text
        if our_matches[index] < MATCHED and term.is_name and 3 <= len(letters) <= 5:
            start = "".join(other.word.text[0] for other in theirs.terms).find(letters)
            if start >= 0:
                our_matches[index] = 1.0
                their_matches[start : start + len(letters)] = [1.0] * len(letters)


def _cosine_of_sums(left: Vectors, right: Vectors) -> float | None:
    if not (len(left) and len(right)):
        return None
    # Whole numbers, so the sums and products are exact.
    a, b = left.sum(axis=0, dtype=np.float64), right.sum(axis=0, dtype=np.float64)
    return float(a @ b / math.sqrt((a @ a) * (b @ b)))


def _same_role(a: Word, b: Word) -> bool:
    # A verb may stand in for a noun, as in "booking system", but is no news in place of a verb.
    is_alike = a.role is Role.THING or a.role is b.role
    return is_alike and Role.GENERIC not in (a.role, b.role) and a.is_label == b.is_label


def _at(values: list[float], index: int, default: float) -> float:
    return values[index] if 0 <= index < len(values) else default
