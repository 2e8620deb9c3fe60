"""What the cross-encoder is shown. Training uses the same."""

import math
from typing import NamedTuple

from panout_scorer.judge.passages import Form, Passage
from panout_scorer.judge.text import clip, clip_end
from panout_scorer.models.vocabulary import Vocabulary
from panout_scorer.readers.local.numbers import numbers_in

# A model this small is slow to learn that two words are the same or that 41 is under 50, so each
# token comes with a mark that says so.
_CLAIM, _PASSAGE, _SHARED, _BELOW, _EQUAL, _ABOVE = 0, 2, 1, 4, 5, 6
MARKS = 7

_SEPARATOR = 2
_CLAIM_TOKENS, _PASSAGE_TOKENS, _ALONE_TOKENS = 72, 112, 160
_HEADING, _BEFORE, _HEADINGS = 45, 70, 3


class Tokens(NamedTuple):
    ids: list[int]
    marks: list[int]


def shown(passage: Passage) -> str:
    """A passage with its structure spelled out."""
    if passage.form is Form.COMMIT and passage.headings:
        return f"commit: {clip(passage.headings[0], 100)} :: {passage.text}"
    path = [clip(each, _HEADING) for each in passage.headings]
    if len(path) > _HEADINGS:
        # The outermost but one is often the section, as the outermost is the title.
        path = [path[1], *path[-2:]]
    if passage.earlier_heading:
        path[-1] += f" (after {clip(passage.earlier_heading, _HEADING / 2)})"
    box = {None: "", True: "[x] ", False: "[ ] "}[passage.is_ticked]
    return "".join(
        [
            f"{passage.form}: ",
            f"{' > '.join(path)} | " if path else "",
            f"{clip_end(passage.before, _BEFORE)} >> " if passage.before else "",
            f"{passage.author}: " if passage.author else "",
            "[~] " if passage.is_struck else box,
            passage.text,
            f" :: {passage.detail}" if passage.detail else "",
        ]
    )


def tokens_of(vocabulary: Vocabulary, claim: str, passage: str | None) -> Tokens:
    """A claim with a passage, or alone."""
    if passage is None:
        ids = vocabulary.ids(claim, _ALONE_TOKENS)
        return Tokens(ids, [_CLAIM] * len(ids))
    first = vocabulary.ids(claim, _CLAIM_TOKENS)
    second = [_SEPARATOR, *vocabulary.ids(passage, _PASSAGE_TOKENS)[1:]]
    claim_marks = _marks(vocabulary, _CLAIM, first, second)
    passage_marks = _marks(vocabulary, _PASSAGE, second, first)
    if bounds := [value for value, _ in numbers_in(claim)]:
        spans = list(vocabulary.spans(passage, second))
        for value, (start, end) in numbers_in(passage):
            for index, span in enumerate(spans):
                if span[0] < end and start < span[1]:
                    passage_marks[index] = _compared(value, bounds)
    return Tokens(first + second, claim_marks + passage_marks)


def _marks(vocabulary: Vocabulary, side: int, ours: list[int], theirs: list[int]) -> list[int]:
    known = {vocabulary.spelling(each).lower() for each in theirs}
    words = (vocabulary.spelling(each).lower() for each in ours)
    return [side + _SHARED if word in known and word.isalnum() else side for word in words]


def _compared(value: float, bounds: list[float]) -> int:
    """Against the claim's number that is nearest in size."""
    bound = min(bounds, key=lambda each: abs(math.log1p(each) - math.log1p(value)))
    if math.isclose(value, bound):
        return _EQUAL
    return _BELOW if value < bound else _ABOVE
