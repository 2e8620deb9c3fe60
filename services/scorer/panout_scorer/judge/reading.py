"""What the rules made of a reader's notes, before the clock, coverage and thresholds have a say."""

from panout.fields import Model, Probability
from panout.judgement import Citation, ClaimKind, Count, Doubt, Guesses


class Reading(Model):
    """Holds ids and offsets, never text, and is stored with each score."""

    judge_version: str
    claim_kind: ClaimKind | None = None
    """None when no reader understood the claim."""
    negative: bool = False
    """The prediction is that the event will not happen. The other fields are about the event."""
    whole: Probability = 0.0
    """The probability that the whole event happened in the window, shown by a settling source."""
    part: Probability = 0.0
    """The probability that it happened only in part, by another owner, or by corroboration alone."""
    count: Count | None = None
    guesses: Guesses = Guesses()
    conflicting: bool = False
    undecided: bool = False
    """No threshold may turn this into a verdict."""
    doubt: Doubt | None = None
    is_early_sign: bool = False
    """It stands in until the chosen reader has answered, and so settles nothing for good."""
    sure_at: Probability = 0.0
    ruled_out_at: Probability = 1.0
    citations: tuple[Citation, ...] = ()
    """Every record that bears on the prediction, whether or not it counts."""

    def doubted(self, doubt: Doubt | None) -> "Reading":
        return self.model_copy(update={"undecided": True, "doubt": doubt}) if doubt else self
