"""What an import of a written review tells its caller."""

from enum import StrEnum

from panout.fields import Model
from panout.prediction import Prediction
from panout.report import ImportReport


class WrittenBy(StrEnum):
    AI = "ai"
    """A predictor's own review, which is never evidence."""
    PEOPLE = "people"


class Skip(StrEnum):
    """Why an item was not taken."""

    NOT_A_PLAN = "not_a_plan"
    PROSE = "prose"
    FINISHED = "finished"
    EMPTY = "empty"
    REPEAT = "repeat"


class Skipped(Model):
    line: int
    text: str
    reason: Skip


class ReviewImport(ImportReport):
    """A problem's `row` is a line of the text."""

    written_by: WrittenBy
    taken: list[Prediction]
    skipped: list[Skipped]
