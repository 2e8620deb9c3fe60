"""What a claim and one passage show side by side, whatever other records the project has."""

import math
from dataclasses import dataclass

from panout_scorer.judge.alignment import Alignment
from panout_scorer.judge.documents import Document
from panout_scorer.judge.language.glossary import Role, stem
from panout_scorer.judge.language.patterns import Pattern
from panout_scorer.judge.language.terms import Word

Features = dict[str, float]

SLIGHT = 0.25
_WRITING = "doc handbook tutorial faq changelog policy spec note"
# The types of commit that only describe or check work, and the words of a claim that asks for one.
_CHORES = {
    kind: frozenset(map(stem, words.split()))
    for kind, words in {
        **dict.fromkeys(("doc", "docs", "site"), _WRITING),
        "demo": "demo",
        "test": "test coverage",
        "ci": "ci pipeline workflow",
    }.items()
}
_UPKEEP = frozenset(
    map(stem, ("test", "doc", "ci", "demo", "changelog", "typo", "benchmark", "lint"))
)
_USUAL_LEFTOVERS = 0.8
_LIKELY_SYNONYM = 0.78
_KINDS = Pattern(r"[館區部組廠倉店院校市縣國課科處局所站場樓班隊季]$")


@dataclass(frozen=True, slots=True, eq=False)
class Comparison:
    alignment: Alignment
    features: Features
    foreign: list[bool]
    """Which of the claim's terms a record would spell the same: names, and Latin among Chinese."""
    listed: list[bool]
    """Which of them are things that the glossary knows."""
    extra: float
    """The weight of the passage's own words."""
    known_exchange: float
    """The glossary knows both sides' leftovers, so they are no paraphrase that it missed."""
    is_plain_swap: bool


def compare(match: Alignment, document: Document, cosine: float) -> Comparison:
    terms, is_ascii = match.topic.terms, match.topic.text.isascii()
    foreign = [not term.word.is_han and (term.is_name or not is_ascii) for term in terms]
    explained = zip(match.passage.terms, match.explained, strict=True)
    scope = [value for term, value in explained if term.end <= document.scope_end]
    features = {
        "cosine": cosine,
        "cross_language": float(is_ascii != match.passage.text.isascii()),
        "first_lacking": 1 - match.found_anywhere[foreign.index(True)] if any(foreign) else 0,
        "scope_found": max(scope, default=0),
        "scope_other": 1 - max(scope, default=1),
        "in_body": float(not document.is_prose and match.passage is not document.title),
        "body_size": 0 if document.is_prose else math.log(len(document.statements)),
        **_identifiers(document, match),
        **_twins(match),
        **_kind_of_work(document, match),
    }
    known = (
        sum(term.word.weight for term in side if _is_known_thing(term.word))
        for side in (match.lacking, match.added)
    )
    return Comparison(
        alignment=match,
        features=features,
        foreign=foreign,
        listed=[_is_known_thing(term.word) for term in terms],
        extra=sum(term.word.weight for term in match.added if term.word.weight > SLIGHT),
        known_exchange=min(*known, 1),
        is_plain_swap=_is_plain_swap(match),
    )


def _is_known_thing(word: Word) -> bool:
    return word.is_listed and word.role is Role.THING


def _identifiers(document: Document, match: Alignment) -> Features:
    wanted, offered = match.topic.codes, match.passage.codes
    found = sum(code in document.squashed for code in wanted)
    return {
        "codes_found": math.log1p(found),
        "codes_lacking": math.log1p(len(wanted) - found),
        "codes_added": math.log1p(sum(code not in match.topic.squashed for code in offered)),
    }


def _twins(match: Alignment) -> Features:
    sides, mine, theirs = (match.lacking, match.added), match.topic.terms, match.passage.terms
    return {
        "leftovers": 0 if match.leftovers is None else match.leftovers - _USUAL_LEFTOVERS,
        "rival": float(match.has_rival),
        "other_label": float(match.has_other_label),
        "other_version": float(
            all(any(t.word.is_label and "." in t.word.key for t in side) for side in sides)
        ),
        "label_lacking": float(any(term.word.is_label for term in match.lacking)),
        "other_name": float(any(a.word.is_han == b.word.is_han for a, b in match.swapped_names)),
        "known_swap": float(
            any(
                _is_known_thing(mine[a].word) and _is_known_thing(theirs[b].word)
                for a, b in match.substitutions
            )
        ),
    }


def _is_plain_swap(match: Alignment) -> bool:
    """The word swapped in is no likely synonym or translation."""
    for mine, theirs in match.substitutions:
        a, b = match.topic.terms[mine], match.passage.terms[theirs]
        is_known = a.word.is_listed and b.word.is_listed
        is_distant = a.is_name or match.nearness[mine] < _LIKELY_SYNONYM
        one_script = a.word.is_han == b.word.is_han
        # 圖書館 and 美術館 are two of a kind, and their vectors are as close as synonyms'.
        if a.word.text[-1] == b.word.text[-1] and _KINDS.search(a.word.text):
            return True
        if (is_known or is_distant) if one_script else (is_known and is_distant):
            return True
    return False


def _kind_of_work(document: Document, match: Alignment) -> Features:
    wanted, done = match.topic.actions, match.passage.actions
    kind = document.kind or ""
    return {
        "upkeep": float(any(not _UPKEEP.isdisjoint(term.word.senses) for term in match.added)),
        "announced": float(bool(done & {"fix", "add"})),
        "same_action": float(bool(wanted & done)),
        "fix_unmet": float("fix" in wanted and "fix" not in done and bool(done)),
        "fix_unasked": float("fix" in done - wanted and not document.is_prose),
        "removal_differs": float(("remove" in wanted) != ("remove" in done)),
        "chore": float(kind in _CHORES and _CHORES[kind].isdisjoint(match.topic.senses)),
        "housekeeping": float(kind in ("chore", "build")),
    }
