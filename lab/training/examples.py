"""One thing for the cross-encoder to learn."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from panout.judgement import Span
from panout_scorer.judge.passages import Passage, plain
from panout_scorer.readers.local.inputs import shown

DATA = Path(__file__).with_name("data")
NOT_DONE = "under_way planned denied unrelated"


@dataclass(frozen=True)
class Example:
    claim: str
    passage: str | None
    labels: Mapping[str, str]
    """For some of the heads, the labels that may be right, separated by spaces."""
    tags: tuple[tuple[str, Span], ...] = ()
    other_tags: str = ""
    """What the tokens outside `tags` may be. Empty when that is not known."""


def pair(claim: str, passage: Passage, stance: str) -> Example:
    return Example(plain(claim), shown(passage), {"stance": stance})
