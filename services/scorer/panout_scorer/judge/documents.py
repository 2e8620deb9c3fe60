"""A record's text, split into the passages that can each support a prediction."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from panout.evidence import Evidence, SourceType
from panout.judgement import Span
from panout_scorer.judge.language import speech
from panout_scorer.judge.language.dictionary import fold
from panout_scorer.judge.language.patterns import HAN, Pattern
from panout_scorer.judge.language.stance import Stance, stance_of
from panout_scorer.judge.passages import Passage, passage_of, squash, tickets_in

_MOST_PATHS = 30
_LONGEST_PASSAGE = 400

# What tools add to a commit message.
_BOILERPLATE = Pattern(
    r"https?://\S+|<[^<>\n]{1,200}>(?=\n|<|$)|\(#\d+\)|\b[0-9a-f]{12,40}\b|:[a-z_]{3,20}:(?= )",
    r"\[[^\]\n]{0,40}(?:backport|cherry|skip ci|ci skip)[^\]\n]{0,20}\]|\[v?\d[\d.x]{1,8}\]",
    r"(?m:^[\w-]{1,20}-by:.*|^.{0,4}(?:cherry picked from|this is a backport of"
    r"|this reverts commit).*)",
    r"\b(?:close[sd]?|ref|fix(?:es)?|resolves?):? [\w/-]{0,60}#\d+"
    r"|^merge pull request #\d+ from [\w-]+",
)
_KIND = re.compile(
    r"\W{0,8}(?P<kind>feat|fix|docs?|test|chore|ci|build|style|refactor|perf|site|demo|types?)s?\b"
    r" ?(?:\([^)]{0,60}\))?!?:",
    re.IGNORECASE,
)
_IMPLIED_KINDS = {
    "test": Pattern(
        r"^\W*(?:add|write|update)\w* (?:\w+ ){0,2}tests? (?:for|of|on)\b", r"^補.{0,20}測試$"
    ),
    "docs": Pattern(r"^\W*(?:(?:add|write|update)\w* (?:the )?doc\w* (?:for|of|on)|document)\b"),
}
_SCOPE = re.compile(r"\W{0,8}[\w ,/*-]{0,40}(?:\([^)]{0,60}\))?!? ?:")
_REVERTED_COMMIT = re.compile(r"\breverts? (?:commit )?([0-9a-f]{7,40})\b", re.IGNORECASE)
_REVERTED_NUMBER = re.compile(r"#(\d{1,7})\b")
_OWN_NUMBER = re.compile(r"\(#(\d{1,7})\)\s*$")
_MERGED = re.compile(r"merged? (?:pull request|pr) #?(\d{1,7})\b", re.IGNORECASE)
_CLAUSE_END = Pattern(
    r"(?P<sentence>[。!?;\n]+|\.(?=\s|$)|…+)",
    rf",(?!\d{{3}}| ?(?:right|correct|no|yes|yeah)\?)|(?<=[{HAN}])\s+(?=[{HAN}])"
    rf"|(?<=[了囉啦嗎])[\s~]+|\s[-–—]+\s|(?=但是|不過|可是|(?<!不)但)",
    r"\s(?=(?:but|however|although|though|so|because|while|and (?:will|i|we|now|tomorrow|next"
    r"|am|hope|plan))\b)",
)
_QUOTATION = re.compile(r'「[^」\n]{1,200}」|“[^”\n]{1,200}”|"[^"\n]{1,200}"')
_HEADING = re.compile(r"[^\n]{0,24}(?::|】|\])\s*|#+ [^\n]{1,24}\s*")
CONTRAST = Pattern(
    r"^\W*(?:但|不過|可是|結果|後來|最後|然而|其實|沒想到|終於|(?:but|however|then|actually|finally)\b)"
)
_PAST_TENSE = Pattern(r"已|了|[a-z]ed\b|\b(?:is|was|has|sent|done)\b")
# In "Shipped A, B and C" the comma ends no clause.
_LIST = Pattern(r"\band\b|[、和跟與及]|包[括含]|\bincluding\b")
_NOTHING = Passage((0, 0), "", (), frozenset(), frozenset(), frozenset(), frozenset(), "")
_CARRIED = (Stance.SUPPOSED, Stance.QUOTED, Stance.PLANNED)


@dataclass(frozen=True, slots=True, eq=False)
class Statement:
    passage: Passage
    quote: Span
    imposed: Stance | None = None
    """The stance that a heading or an earlier "if" puts on it."""


@dataclass(frozen=True, slots=True)
class Reversal:
    """How a revert names the commit that it undoes."""

    subject: str
    hashes: tuple[str, ...]
    numbers: frozenset[str]
    is_quoted: bool


@dataclass(frozen=True, eq=False)
class Document:
    folded: str
    is_prose: bool
    """Messages and signals say many things; other records have a title and a body."""
    gist: str
    """The text whose vector stands for the record."""
    statements: tuple[Statement, ...]
    senses: frozenset[str]
    glosses: frozenset[str]
    squashed: str
    tickets: frozenset[str]
    kind: str | None = None
    """A conventional commit's type."""
    scope_end: int = 0
    number: str | None = None
    """A commit's pull request."""
    reversal: Reversal | None = None

    @property
    def title(self) -> Passage:
        return self.statements[0].passage

    @cached_property
    def addresses_judge(self) -> bool:
        return bool(speech.ADDRESSES_JUDGE.search(self.folded))


def document_of(record: Evidence) -> Document:
    folded = fold(record.text)
    clean = _BOILERPLATE.blank(folded)
    is_prose = record.source_type in (SourceType.PERSON_REFLECTION, SourceType.SIGNAL)
    reversal = None
    if record.source_type is SourceType.GITHUB_COMMIT:
        clean, reversal = _without_revert(clean, folded)
    statements = tuple(_statements(clean) if is_prose else _lines(clean))
    statements = statements or (Statement(_NOTHING, (0, len(folded))),)
    names = " ".join([*record.paths[:_MOST_PATHS], record.file or ""])
    files = passage_of(fold(names)) if names else _NOTHING
    passages = [files, *(statement.passage for statement in statements)]
    kind, scope = _KIND.match(clean.lstrip()), _SCOPE.match(clean)
    number = _MERGED.match(folded) or _OWN_NUMBER.search(folded.partition("\n")[0])
    return Document(
        folded=folded,
        is_prose=is_prose,
        gist=" ".join(clean[:_LONGEST_PASSAGE].split()) if is_prose else passages[1].text,
        statements=statements,
        senses=frozenset().union(*(passage.senses for passage in passages)),
        glosses=frozenset().union(*(passage.glosses for passage in passages)),
        squashed=" ".join(passage.squashed for passage in passages),
        tickets=tickets_in(folded),
        kind=kind["kind"].lower() if kind else _implied_kind(passages[1].text, is_prose),
        scope_end=scope.end() if scope and not is_prose else 0,
        number=number[1] if number else None,
        reversal=reversal,
    )


def _implied_kind(title: str, is_prose: bool) -> str | None:
    kinds = (kind for kind, pattern in _IMPLIED_KINDS.items() if pattern.search(title))
    return None if is_prose else next(kinds, None)


def _without_revert(clean: str, folded: str) -> tuple[str, Reversal | None]:
    """Leaves the subject that a revert names. A revert of a revert lands the work again."""
    subject, newline, body = clean.partition("\n")
    depth = 0
    while depth < 8 and (cue := speech.REVERT.search(subject)):
        subject, depth = " " * cue.end() + subject[cue.end() :], depth + 1
    # A squashed branch lists its own commits, and the reverts among them undo nothing outside it.
    is_squashed = not depth and "\n* " in body
    hashes = () if is_squashed else tuple(map(str.lower, _REVERTED_COMMIT.findall(folded)))
    lands_again = re.match(r"\W*re-?(?:apply|land)\b:?", clean, re.IGNORECASE)
    if lands_again:
        return " " * lands_again.end() + clean[lands_again.end() :], None
    if depth % 2 == 0 and (depth or not hashes):
        return subject + newline + body, None
    start = len(subject) - len(subject.lstrip())
    written = _OWN_NUMBER.sub("", folded[start : len(subject)])
    numbers = frozenset(_REVERTED_NUMBER.findall(written))
    is_quoted = subject.lstrip(" :").startswith('"')
    return subject + newline + body, Reversal(squash(subject), hashes, numbers, is_quoted)


def _lines(clean: str) -> Iterator[Statement]:
    seen = set()
    for line in re.finditer(rf"[^\n]{{1,{_LONGEST_PASSAGE}}}", clean):
        if line[0] not in seen and re.search(r"\w", line[0]):
            seen.add(line[0])
            passage = passage_of(line[0], line.start())
            yield Statement(passage, (0 if len(seen) == 1 else passage.span[0], line.end()))


def _statements(clean: str) -> Iterator[Statement]:
    """Clauses, each joined to the bare topic before it, as in 新版會員系統，終於上線啦."""
    opened: int | None = None
    heading = carried = before = None
    for start, end, ends_sentence in _clauses(clean):
        clause = clean[start:end]
        stance = stance_of(clause)
        if clean[start - 1 : start] in ("", "\n") and _HEADING.fullmatch(clause):
            heading = None if stance is Stance.NEUTRAL else stance
        opened = start if opened is None else opened
        if stance is Stance.NEUTRAL and not ends_sentence and end - opened < _LONGEST_PASSAGE:
            continue
        if CONTRAST.search(clause) or (carried is Stance.PLANNED and _PAST_TENSE.search(clause)):
            carried = None
        imposed = carried
        if stance is Stance.NEUTRAL or (stance is Stance.DONE and not _PAST_TENSE.search(clause)):
            imposed = carried or heading
        if stance is Stance.NEUTRAL and before and _LIST.search(clause):
            imposed = imposed or before
        before = None if ends_sentence else imposed or stance
        passage = passage_of(clean[opened:end], opened)
        yield Statement(passage, passage.span, imposed)
        carried = None if ends_sentence else stance if stance in _CARRIED else carried
        opened = None


def _clauses(clean: str) -> Iterator[tuple[int, int, bool]]:
    unquoted = _QUOTATION.sub(lambda match: "_" * len(match[0]), clean).rstrip()
    ends = [(m.end(), bool(m["sentence"])) for m in _CLAUSE_END.regex.finditer(unquoted)]
    start = 0
    for end, ends_sentence in [*ends, (len(unquoted), True)]:
        while end - start > _LONGEST_PASSAGE:
            yield start, start + _LONGEST_PASSAGE, True
            start += _LONGEST_PASSAGE
        if unquoted[start:end].strip():
            yield start, end, ends_sentence or end == len(unquoted)
            start = end
