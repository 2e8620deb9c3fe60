"""Pairs of a prediction and one record, from which the examiner learns. The labels are a model's.

In pairs/*.txt, `[chat]` names the source of the records below it, and `?` lists wordings of one
prediction. Then come records, by what they show: `+` it happened, `%` part of it did, `!` it was
taken back, `~` it is only their subject, `-` something else. A prediction with no `%` or `!` line
may have such records under `~`. `A >> B` is a message B that follows A, and `¶` is a new line.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.resources import files

from panout.evidence import DONE, Evidence, SourceType
from panout.judgement import Verdict
from panout.prediction import SignalType
from panout_scorer.evaluation.cases import Case
from panout_scorer.judge.exhibits import SOURCE_NAMES

_SOURCES = {name: source for source, name in SOURCE_NAMES.items()}
_EXPECTS = {
    SourceType.GITHUB_COMMIT: SignalType.GITHUB_COMMIT,
    SourceType.PERSON_REFLECTION: SignalType.MESSAGE,
    SourceType.ACTION_ITEM: SignalType.ACTION_COMPLETED,
    SourceType.DELIVERABLE: SignalType.ACTION_COMPLETED,
    SourceType.SIGNAL: "event",
}
_SOME_TIME = datetime(2026, 3, 3, tzinfo=UTC)
_HELD_BACK_EVERY = 8
# In cases of these kinds the verdict turns on more than what one record says.
_NOT_BY_TEXT = "negative slip late already owner count echo injection addressed crowd act thin"
_MARKS = {"twin": "-", "unrelated": "-", "corroborated": "+"}


@dataclass(frozen=True)
class Labelled:
    wordings: tuple[str, ...]
    expects: str
    thread: tuple[Evidence, ...]
    """The record, after any message that it follows."""
    mark: str
    is_detailed: bool = False
    """Whether `~` rules out `%` and `!`."""

    @property
    def truths(self) -> dict[str, bool | None]:
        """For each field of an `Opinion`, or None where the label does not say."""
        is_same, is_told = (
            self.mark != "-",
            self.mark in "%!" or (self.mark == "~" and self.is_detailed),
        )
        return {
            "same": is_same,
            "shown": self.mark == "+" if is_same else None,
            "part": self.mark == "%" if is_told else None,
            "undone": self.mark == "!" if is_told else None,
        }


def written_pairs(*, held_back: bool) -> list[Labelled]:
    """Some predictions are kept from the examiner, to learn from them how far to trust it."""
    return [
        pair
        for number, scenario in enumerate(_scenarios(), 1)
        if (number % _HELD_BACK_EVERY == 0) == held_back
        for pair in scenario
    ]


def pairs_among(cases: list[Case]) -> Iterator[Labelled]:
    """The suite's cases of one finished record, whose text alone decides."""
    for case in cases:
        kind, verdict, prediction = case.answer.kind, case.answer.verdict, case.prediction
        (record, *others), text = case.own_records, prediction.prediction_text or ""
        is_bare = record.source_type is SourceType.DELIVERABLE and not record.url
        if others or is_bare or record.status not in (None, DONE) or kind in _NOT_BY_TEXT.split():
            continue
        if record.review_id or record.hermes_job_id or verdict is Verdict.NEEDS_HUMAN_REVIEW:
            continue
        mark = "+" if verdict is Verdict.HIT else "%" if verdict is Verdict.PARTIAL else "~"
        mark = _MARKS.get(kind, mark)
        is_detailed = kind not in ("reverted", "half", "parts")
        yield Labelled((text,), prediction.expected_signal_type, (record,), mark, is_detailed)


def _scenarios() -> Iterator[list[Labelled]]:
    for file in sorted(files(__package__).joinpath("pairs").iterdir(), key=lambda f: f.name):
        _, *sections = re.split(r"(?m)^\[(\w+)\]$", file.read_text("utf-8"))
        for name, section in zip(sections[::2], sections[1::2], strict=True):
            for block in section.split("\n?")[1:]:
                yield _scenario(_SOURCES[name], *filter(None, block.splitlines()))


def _scenario(source: SourceType, wordings: str, *lines: str) -> list[Labelled]:
    is_detailed = any(line[0] in "%!" for line in lines)
    return [
        Labelled(_items(wordings), _EXPECTS[source], _thread(source, item), line[0], is_detailed)
        for line in lines
        for item in _items(line[1:])
    ]


def _items(line: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in line.split(" | "))


def _thread(source: SourceType, item: str) -> tuple[Evidence, ...]:
    return tuple(
        Evidence(
            source_type=source,
            source_id=str(number),
            project_id="pairs",
            event_time=_SOME_TIME.replace(minute=number),
            text=text.replace(" ¶ ", "\n\n"),
            signal_type="event" if source is SourceType.SIGNAL else None,
            status=DONE if source is SourceType.ACTION_ITEM else None,
            url="https://example.com/file" if source is SourceType.DELIVERABLE else None,
        )
        for number, text in enumerate(item.split(" >> "))
    )
