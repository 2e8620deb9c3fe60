"""The seam between language and rules: a reader is given a `Case` and gives back `Notes`."""

from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum
from typing import Literal
from zoneinfo import ZoneInfo

from panout.fields import Model, Probability
from panout.judgement import Doubt, Span
from panout.prediction import Prediction
from panout.rules.window import Window
from panout_scorer.judge.claims import Claim
from panout_scorer.judge.project import Project

Subject = int | Literal["whole", "condition"]
"""What a mention is about: the whole claim, its condition, or the part of that number."""


class Stance(StrEnum):
    """What a passage says of the event, even when the claim is that it will not happen."""

    DONE = "done"
    PART_DONE = "part_done"
    UNDER_WAY = "under_way"
    PLANNED = "planned"
    DENIED = "denied"
    UNDONE = "undone"


@dataclass(frozen=True)
class Case:
    """A prediction that can be judged, with its project's evidence."""

    prediction: Prediction
    window: Window
    zone: ZoneInfo
    project: Project

    @property
    def text(self) -> str:
        return self.prediction.prediction_text or ""

    @property
    def reach(self) -> Window:
        """The window with its margin, and up to any later record that may in truth belong in it."""
        margin = self.window.with_margin
        undated = (
            each.event_time for each in self.project.loosely_dated if each.straddles(self.window)
        )
        return Window(
            margin.opens, max([margin.closes, *(time + timedelta(seconds=1) for time in undated)])
        )


class Mention(Model):
    evidence_id: str
    span: Span
    stances: dict[Stance, Probability]
    """What they leave short of 1 is the probability that the passage is unrelated."""
    subject: Subject = "whole"

    def chance(self, *stances: Stance) -> float:
        return min(1.0, sum(self.stances.get(each, 0.0) for each in stances))


class Notes(Model):
    """Ids and offsets, never text, so they can be stored."""

    claim: Claim
    mentions: tuple[Mention, ...] = ()
    unseen: Probability = 0.0
    """The probability that it happened, although no mention shows it."""
    doubt: Doubt | None = None
    """Set when the reader cannot tell, whatever its mentions add up to."""
    sure_at: Probability = 0.0
    ruled_out_at: Probability = 1.0
    """Between these two the reader is too often wrong on this kind of evidence."""
