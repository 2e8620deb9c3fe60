"""Splits text into terms that can be matched across Chinese and English."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import NamedTuple

from panout.judgement import Span
from panout_scorer.judge.language import dictionary
from panout_scorer.judge.language.glossary import Role, glossary, key_of, stem
from panout_scorer.judge.language.patterns import HAN, Pattern

_NUMERALS = "一二三四五六七八九十"
# The 五 of 五樓 tells one floor from the next, as the 5 of 5F does.
_NUMBERED = rf"(?<![{_NUMERALS}这那上下每同统])[{_NUMERALS}](?=[楼号期栋厂馆]|年级)"
_TOKEN = re.compile(
    rf"(?P<ordinal>第[{_NUMERALS}](?![季个])|{_NUMBERED})"
    rf"|(?P<han>(?:(?!第|{_NUMBERED})[{HAN}]){{1,200}})"
    r"|(?<![A-Za-z])[vV]?(?P<number>\d+(?:\.\d+){0,3})(?!\d|FA|fa)"
    r"|(?P<latin>[A-Z]{2,}s(?![a-z])|[Ww]on't|[Aa]/[Bb](?![a-z])|iOS|PostgreSQL|(?<![A-Za-z])[ije][A-Z][a-z]+|K8[sS]"
    r"|(?<![A-Za-z])(?!Rev|Ver)[A-Z][a-z]{1,2}[A-Z]+(?![A-Za-z])"
    r"|[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+(?:\d+[a-z]?)?|2fa|2FA)"
    rf"|(?P<other>[^\W\dA-Za-z_{HAN}]{{2,}})"
)
_FIRM = Pattern(r"^(?:公司|科技|銀行|集團|企業|電子|電信|實業|診所|醫院|物流|大學|人壽|建設|食品)")
_GATHERING = Pattern(
    r"[機開社協工公聚年大例早晨週周月學體誤約晚展餐峰教國議散與宴酒]會|會[議員計話場長費館面談考診勘]"
)
_LONGEST_WORD = 6
_LONGEST_PHRASE = 3
_WEIGHTS = {Role.GENERIC: 0.2, Role.ACTION: 0.0, Role.VERB: 0.9, Role.THING: 1.0}
_LONE_CHARACTER_WEIGHT = _ACTION_AS_SUBJECT_WEIGHT = 0.4


@dataclass(frozen=True, slots=True, eq=False)
class Word:
    """What a word means, wherever it stands."""

    text: str
    key: str
    senses: frozenset[str]
    """Its key and its glossary entries. Two words that share a sense mean the same."""
    glosses: frozenset[str]
    """Its senses and its dictionary meanings, which are looser."""
    hints: frozenset[str]
    """The words of its longer meanings: "page" is some of 首頁, but is not it."""
    rivals: frozenset[str]
    role: Role
    action: str | None
    weight: float
    is_han: bool
    is_listed: bool
    is_label: bool
    """A number or a lone letter, which tells one of a series from the next."""


class Term(NamedTuple):
    word: Word
    start: int
    end: int
    is_name: bool = False

    @property
    def span(self) -> Span:
        return self.start, self.end


def terms_of(folded: str, offset: int = 0) -> list[Term]:
    """The content words of folded text, in order."""
    tokens = list(_tokens(folded))
    function_words = glossary().function_words
    terms = []
    index = 0
    while index < len(tokens):
        text, start, end, index = _phrase_at(folded, tokens, index)
        if text not in function_words or _is_series_letter(folded, start, end):
            word = _word(text)
            is_name = _is_name(folded, word, start, end)
            terms.append(Term(word, start + offset, end + offset, is_name))
    return terms


@lru_cache(maxsize=20_000)
def segment(run: str) -> tuple[str, ...]:
    """The cheapest split of Chinese characters into words, favouring the glossary's."""
    listed, function_words = glossary().roles, glossary().function_words
    best = [(0.0, 0)]
    for end in range(1, len(run) + 1):
        options = []
        for start in range(max(end - _LONGEST_WORD, 0), end):
            piece = run[start:end]
            if piece in listed or piece in function_words:
                options.append((best[start][0] + 1, start))
            elif len(piece) == 1:
                options.append((best[start][0] + 1.5, start))
            elif dictionary.is_word(piece) and not _hides_a_tense(piece):
                options.append((best[start][0] + 0.55 * len(piece) + 0.3, start))
        best.append(min(options))
    pieces, end = [], len(run)
    while end:
        pieces.append(run[best[end][1] : end])
        end = best[end][1]
    return tuple(reversed(pieces))


def _hides_a_tense(piece: str) -> bool:
    """The dictionary has many rare words with 會, such as the 書會 of 計畫書會送出."""
    return len(piece) == 2 and "会" in piece and not _GATHERING.search(piece)


def _tokens(folded: str) -> Iterator[tuple[str, int, int]]:
    for match in _TOKEN.finditer(folded):
        if match.lastgroup == "han":
            start = match.start()
            for piece in _with_names_joined(segment(match[0])):
                yield piece, start, start + len(piece)
                start += len(piece)
        elif match.lastgroup == "number":
            yield re.sub(r"(\.0){1,3}$", "", match["number"]), *match.span()
        elif match.lastgroup == "ordinal":
            yield str(_NUMERALS.index(match[0][-1]) + 1), *match.span()
        else:
            yield match[0].lower(), *match.span()


def _with_names_joined(pieces: tuple[str, ...]) -> list[str]:
    """Two characters in a row that make no word are most often a name."""
    book, joined, is_open = glossary(), [""], False
    for piece in pieces:
        is_stray = len(piece) == 1 and piece not in book.roles and piece not in book.function_words
        if is_stray and is_open:
            joined[-1] += piece
        else:
            joined.append(piece)
        is_open = is_stray and not is_open
    return joined[1:]


def _is_name(folded: str, word: Word, start: int, end: int) -> bool:
    if word.is_han:
        is_coined = len(word.text) > 1 and not dictionary.is_word(word.text)
        return not word.is_listed and (is_coined or bool(_FIRM.search(folded[end : end + 4])))
    opens_text = not folded[max(start - 2, 0) : start].strip(" .!?:*-")
    return folded[start].isupper() and not (opens_text and word.is_listed)


def _phrase_at(
    folded: str, tokens: list[tuple[str, int, int]], index: int
) -> tuple[str, int, int, int]:
    """The longest glossary phrase that starts at this token, and the index after it."""
    text, start, end = tokens[index]
    if stem(text) in _phrase_openers():
        for length in range(_LONGEST_PHRASE, 1, -1):
            run = tokens[index : index + length]
            phrase = "_".join(token[0] for token in run)
            if key_of(phrase) in glossary().roles and run[-1][2] - start <= len(phrase):
                return phrase, start, run[-1][2], index + len(run)
    return text, start, end, index + 1


@lru_cache(maxsize=1)
def _phrase_openers() -> frozenset[str]:
    return frozenset(key.partition("_")[0] for key in glossary().roles if "_" in key)


def _is_series_letter(folded: str, start: int, end: int) -> bool:
    """Tells the A of "customer A" and "A 客戶" from the article."""
    if folded[start:end] not in ("A", "D", "S", "T"):
        return False
    before, after = folded[max(start - 2, 0) : start].strip(), folded[end : end + 2].strip()
    return not after.isascii() or before[-1:].isalnum()


@lru_cache(maxsize=100_000)
def _word(text: str) -> Word:
    book = glossary()
    is_han = "\u3400" <= text[0] <= "\u9fff"
    key = key_of(text)
    senses = frozenset({key, key.replace("_", ""), *book.concepts.get(key, ())})
    role = book.roles.get(key, Role.THING)
    weight = _WEIGHTS[role]
    meanings = _translations(text) if is_han else [set(key.split("_"))]
    if is_han and len(text) == 1:
        weight *= 0.7 if key in book.roles else _LONE_CHARACTER_WEIGHT
    return Word(
        text=text.replace("_", " "),
        key=key,
        senses=senses,
        glosses=senses.union(*(meaning for meaning in meanings if len(meaning) == 1)),
        hints=frozenset().union(*meanings),
        rivals=frozenset(r for sense in senses for r in book.rivals.get(sense, ())) - senses,
        role=role,
        action=book.actions.get(key),
        weight=weight,
        is_han=is_han,
        is_listed=key in book.roles,
        is_label=not is_han and (len(text) == 1 or text.replace(".", "").isdigit()),
    )


@cache
def as_subject(action: Word) -> Word:
    return replace(action, weight=_ACTION_AS_SUBJECT_WEIGHT)


def _translations(text: str) -> list[set[str]]:
    """The stems in each of a Chinese word's meanings."""
    if len(text) == 1 and text in glossary().roles:
        return []
    empty = glossary().function_words
    return [
        {stem(word) for word in re.findall(r"[a-z]{3,}", meaning) if word not in empty} - {"sth"}
        for meaning in dictionary.english_for(text)
    ]


def lone_characters(folded: str, characters: str) -> list[Span]:
    """Where any of these is a word of its own: the 會 of 報表會更新, but not that of 會員."""
    if not any(character in folded for character in characters):
        return []
    pieces = _tokens(folded)
    return [(start, end) for text, start, end in pieces if len(text) == 1 and text in characters]
