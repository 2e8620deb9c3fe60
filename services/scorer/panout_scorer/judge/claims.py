"""What a prediction asserts, as a reader understood it."""

from datetime import date

from panout.evidence import DONE
from panout.fields import Model
from panout.judgement import ClaimKind, Comparison, Counted, Span


class CountClaim(Model):
    counted: Counted
    comparison: Comparison
    bound: float | None
    """None when it is the count of the period before."""
    is_personal: bool = False
    """Only one person's records count."""
    is_on_topic: bool = False
    """Only the records that the reader mentions count."""


class Claim(Model):
    """Spans are offsets into the prediction's text."""

    form: ClaimKind = ClaimKind.EVENT
    """An event, a continuation, a reply, an amount, a count, or nothing checkable."""
    negative: bool = False
    """It says that this will not happen."""
    parts: tuple[Span, ...] = ()
    condition: Span | None = None
    person: Span | None = None
    deadline: date | None = None
    """A day in its own words, which may come before `expected_by`."""
    task_state: str = DONE
    """What a task must turn to."""
    count: CountClaim | None = None

    @property
    def kind(self) -> ClaimKind:
        if self.form is ClaimKind.UNCHECKABLE:
            return self.form
        if self.condition:
            return ClaimKind.CONDITIONAL
        if self.negative and self.form is ClaimKind.CONTINUATION:
            return ClaimKind.STALL
        if self.form is not ClaimKind.EVENT:
            return self.form
        if self.negative:
            return ClaimKind.NON_EVENT
        return ClaimKind.SEVERAL_PARTS if self.parts else ClaimKind.EVENT
