"""What a forecast says about itself: how sure it is, why, by when, and how the work will show.

The same words can name the work, as in "add a priority to each sprint". So they are set aside only
where they fill a clause, lead up to the deed, or close the sentence with a date.
"""

import re
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from itertools import pairwise, zip_longest
from typing import NamedTuple

from panout.judgement import Span
from panout_scorer.judge.language import forecast
from panout_scorer.judge.language.glossary import Role, key_of, sections_of
from panout_scorer.judge.language.patterns import Pattern, words
from panout_scorer.judge.language.terms import Term, Word, terms_of

_FIGURES = Pattern(
    r"(?<![\w.])(?:20\d\d[-/.]\d{1,2}[-/.]\d{1,2}|\d{1,2}[-/]\d{1,2}|20\d\d|0\.\d{1,2})(?!\w|\.\d)",
    r"(?<![\w.])(?:\d{1,3} ?%|(?:[qwhp]|(?:sprint|week) ?#?)\d{1,3}\b|p(?==))|^[一二三四五六日]$",
    r"第? ?[\d一二兩三四五六七八九十幾]{1,4} ?個?(?:工作[天日]|[天日號週周月季年]|禮拜|星期)[份度底初中]?",
    rf"\b(?:\d{{1,2}} )?{forecast.MONTH}\b(?:\.? \d{{1,2}}(?:st|nd|rd|th)?\b)?|[六七八九]成(?![功本員])",
    r"\b(?:\d{1,3}|two|three|ten) (?:working |business )?(?:days|weeks|months|sprints)\b",
)
_CLAUSE = re.compile(
    r"(?:`[^`\n]{1,80}`|[,:.](?=\d)|\.(?=\w)|(?! --? )[^,:;.。!?()\[\]【】「」『』|—→\n])+"
)
_GOES_ON = Pattern(r"^\s*(?:並|以及|和|與|及|還有|也|(?:and|or|plus|as well as)\b)")
_SAME_WORK = Pattern(r"合併|審[查核]", words("it|they|review|merged?"))
# A clause of nouns alone may be the topic of the next, as in 進度報告，下週會寄出.
_STATES = Pattern(
    r"[已了是很都就也被在從依照由為]|雖然|既然|根據",
    words(r"is|are|was|has|have|\w+ed|once|after|with|per|if|given|from|as|since|keeps?|says?|to"),
)
_CLOSING = Pattern(
    r" (?P<timed>(?:right |just |shortly |on or )?(?:before|ahead of|prior to|in time for)(?= the)"
    r"|(?:right|straight) away|first thing|to be merged)",
    r" (?:right |just |shortly |on or )?(?:by|before|within|during|after|in|on|around|sometime"
    r"|no later than|as part of)(?= (?:the|this|next|early|mid|late|q?\d|\w+(?:day|ing|'s)))",
)
_DENIALS = (forecast.NEGATION, forecast.SLIP, forecast.UNABLE, forecast.NEGATIVE_TONE)
_INTRODUCES = Pattern(
    r"(?:[來以是要]|為了|\b(?:to|that|they))\s*$|^\W*(?:下一?個|下一|(?:the |an )?(?:next|upcoming))"
)
# A claim with this much of its own to say can spare an unknown word for every cue beside it.
_SUBSTANTIAL = 1.9


class _Kind(StrEnum):
    OUTLOOK = "outlook"
    PROCESS = "process"
    OWN = "own"


class Asides(NamedTuple):
    spans: list[Span]
    look_ahead: bool
    """They put the rest in the future, though it may have no tense of its own."""


class _Cue(NamedTuple):
    start: int
    kind: _Kind
    term: Term | None = None


class _Stretch(NamedTuple):
    span: Span
    text: str
    cues: list[_Cue]
    tenses: list[Span]

    def count(self, kind: _Kind) -> int:
        return sum(cue.kind is kind for cue in self.cues)

    @property
    def own(self) -> list[Term]:
        return [cue.term for cue in self.cues if cue.term and cue.kind is _Kind.OWN]

    @property
    def weight(self) -> float:
        return sum(term.word.weight for term in self.own)

    @property
    def has_deed(self) -> bool:
        return any(term.word.action for term in self.own)

    def overlaps(self, span: Span) -> bool:
        return span[0] < self.span[1] and self.span[0] < span[1]

    def within(self, start: int, end: int) -> "_Stretch":
        text = self.text[start - self.span[0] : end - self.span[0]]
        return _Stretch((start, end), text, [c for c in self.cues if start <= c.start < end], [])


def asides_in(folded: str, for_commit: bool) -> Asides:
    clauses = [_clause(match) for match in _CLAUSE.finditer(folded)]
    main = max(clauses, key=lambda clause: clause.weight + clause.has_deed, default=None)
    if main is None or not main.weight:
        return Asides([], look_ahead=False)
    asides = []
    for clause, following in zip_longest(clauses, clauses[1:]):
        listed = clause if clause.span > main.span else following
        is_apart = clause is not main and not _goes_on(listed, for_commit)
        if is_apart and _is_aside(clause, main, for_commit):
            asides.append(clause)
        elif for_commit:
            asides += [*_lead_ins(clause), *_closing_date(clause)]
    denials = [match.span() for each in _DENIALS for match in each.regex.finditer(folded)]
    asides = [each for each in asides if not any(map(each.overlaps, denials))]
    look_ahead = any(each.tenses or each.count(_Kind.OUTLOOK) for each in asides)
    return Asides([each.span for each in asides], look_ahead)


def _clause(match: re.Match[str]) -> _Stretch:
    offset, rest = match.start(), match[0]
    tenses = [(offset + start, offset + end) for start, end in forecast.future_markers(rest)]
    cues = []
    for pattern in (_FIGURES, forecast.DEADLINE, forecast.HEDGES):
        cues += [
            _Cue(offset + each.start(), _Kind.OUTLOOK) for each in pattern.regex.finditer(rest)
        ]
        rest = pattern.blank(rest)
    reached = 0
    for term in terms_of(rest, offset):
        if term.start < reached or any(start <= term.start < end for start, end in tenses):
            continue
        # The dictionary splits some listed words, such as 維護者.
        ahead = [rest[term.start - offset :][:n] for n in (4, 3, 2) if n > term.end - term.start]
        longer = next((each for each in ahead if term.word.is_han and each in _vocabulary()), "")
        reached = term.start + len(longer)
        if kind := _vocabulary().get(longer) or _kind_of(term.word):
            cues.append(_Cue(term.start, kind, term))
    return _Stretch(match.span(), match[0], sorted(cues, key=lambda cue: cue.start), tenses)


def _kind_of(word: Word) -> _Kind | None:
    """None for a word that tells nothing either way."""
    if kind := _vocabulary().get(word.key):
        return kind
    if word.action:
        return _Kind.PROCESS if word.action in ("finish", "merge") else _Kind.OWN
    is_slight = word.role is Role.GENERIC or (word.is_han and len(word.text) == 1)
    return None if is_slight else _Kind.OWN


@cache
def _vocabulary() -> dict[str, _Kind]:
    sections = reversed(sections_of("asides.txt"))
    return {key_of(word): _Kind(name) for name, body in sections for word in body.split()}


def _goes_on(clause: _Stretch, for_commit: bool) -> bool:
    """In "tags, owners, and priorities" the list goes on. In "and it will be merged" it does not."""
    is_same_work = for_commit and _SAME_WORK.search(clause.text)
    return bool(_GOES_ON.search(clause.text)) and not is_same_work


def _is_aside(clause: _Stretch, main: _Stretch, for_commit: bool) -> bool:
    if clause.has_deed:
        return False
    outlook, process = clause.count(_Kind.OUTLOOK) + len(clause.tenses), clause.count(_Kind.PROCESS)
    if not (process or clause.own):
        return outlook > 0
    # Unless a commit is predicted, a meeting or a review may be the very thing.
    if not (main.tenses or main.has_deed) or (clause.tenses and not for_commit):
        return False
    if not (_STATES.search(clause.text) or (for_commit and outlook + process > 1)):
        return False
    if any(term.is_name or term.word.is_listed for term in clause.own):
        return False
    spare = outlook + process if main.weight >= _SUBSTANTIAL else 0
    return outlook + process > 0 and clause.weight <= (spare if for_commit else spare / 2)


def _lead_ins(clause: _Stretch) -> Iterator[_Stretch]:
    """Before the deed, each stretch between tenses that ends by saying who, when or how surely."""
    deeds = [term.start for term in clause.own if term.word.role in (Role.ACTION, Role.VERB)][:1]
    tenses = [span for span in clause.tenses if not deeds or span[1] <= deeds[0]]
    edges = [clause.span[0], *(edge for span in tenses for edge in span), *deeds]
    for start, end in list(pairwise(edges))[::2]:
        stretch = clause.within(start, end)
        if stretch.own or not stretch.cues:
            continue
        if stretch.cues[-1].kind is _Kind.OUTLOOK or _INTRODUCES.search(stretch.text):
            yield stretch


def _closing_date(clause: _Stretch) -> Iterator[_Stretch]:
    for opening in _CLOSING.regex.finditer(clause.text):
        phrase = clause.within(clause.span[0] + opening.start(), clause.span[1])
        if not phrase.own and (phrase.count(_Kind.OUTLOOK) or (opening["timed"] and phrase.cues)):
            yield phrase
            return
