"""What the judge concludes. Nothing here holds evidence text, so that text can be erased."""

import operator
from enum import StrEnum

from pydantic import Field

from panout.evidence import SourceType
from panout.fields import Model, Moment, Probability

Span = tuple[int, int]
"""Start and end offsets into a text, in code points."""


class Verdict(StrEnum):
    HIT = "hit"
    PARTIAL = "partial"
    MISS = "miss"
    NEEDS_HUMAN_REVIEW = "needs_human_review"


class Status(StrEnum):
    PENDING = "pending"
    HIT = "hit"
    PARTIAL = "partial"
    MISS = "miss"
    EXPIRED = "expired"
    VOID = "void"


class Stage(StrEnum):
    PRELIMINARY = "preliminary"
    FINAL = "final"


class Outcome(StrEnum):
    DELIVERED = "delivered"
    DID_NOT_HAPPEN = "did_not_happen"
    PART_DELIVERED = "part_delivered"
    OTHER_OWNER = "other_owner"
    CORROBORATED = "corroborated"
    NO_EVIDENCE = "no_evidence"
    LATE = "late"
    REVERTED = "reverted"
    CONTRADICTED = "contradicted"
    ALREADY_TRUE = "already_true"
    UNCERTAIN = "uncertain"
    WAITING = "waiting"
    NOT_OBSERVED = "not_observed"


class Finding(StrEnum):
    """What one record says about one prediction."""

    SUPPORTS = "supports"
    SUPPORTS_PART = "supports_part"
    OTHER_OWNER = "other_owner"
    CORROBORATES = "corroborates"
    POSSIBLE = "possible"
    BEFORE_WINDOW = "before_window"
    AFTER_WINDOW = "after_window"
    UNDONE = "undone"
    REVERTS = "reverts"
    CONTRADICTS = "contradicts"
    HAPPENED = "happened"
    """The prediction was that it would not."""
    NOT_DONE = "not_done"
    COUNTED = "counted"
    CONDITION = "condition"
    """It shows that the prediction's condition held."""
    ONLY_TALK = "only_talk"
    OTHER_THING = "other_thing"
    OWN_REVIEW = "own_review"
    ECHO = "echo"
    ADDRESSES_JUDGE = "addresses_judge"


class ClaimKind(StrEnum):
    EVENT = "event"
    NON_EVENT = "non_event"
    """Something will slip, or will not happen."""
    CONTINUATION = "continuation"
    STALL = "stall"
    REPLY = "reply"
    AMOUNT = "amount"
    COUNT = "count"
    SEVERAL_PARTS = "several_parts"
    CONDITIONAL = "conditional"
    UNCHECKABLE = "uncheckable"


class Doubt(StrEnum):
    """Why the judge cannot tell."""

    UNSURE = "unsure"
    CONFLICT = "conflict"
    UNCHECKABLE = "uncheckable"
    CONDITION_NOT_MET = "condition_not_met"
    UNDATED = "undated"
    ERASED = "erased"
    TIME_ZONE = "time_zone"
    READER_FAILED = "reader_failed"


class Counted(StrEnum):
    COMMITS = "commits"
    MESSAGES = "messages"
    DONE = "done"
    OVERDUE = "overdue"
    OPEN = "open"
    DELIVERABLES = "deliverables"


class Comparison(StrEnum):
    LT = "lt"
    LE = "le"
    EQ = "eq"
    GE = "ge"
    GT = "gt"

    def holds(self, found: float, bound: float) -> bool:
        return bool(getattr(operator, self)(found, bound))


class Count(Model):
    """The sum that settles a prediction about a number of records."""

    counted: Counted
    found: int
    comparison: Comparison
    bound: float
    previous_since: Moment | None = None
    """Set when the bound is the count of an earlier period, which began then."""

    @property
    def holds(self) -> bool:
        return self.comparison.holds(self.found, self.bound)


class Guesses(Model):
    """Whether each naive forecaster expects the claim to hold. None where it has nothing to go on."""

    as_before: bool | None = None
    """Things will be the same as in the previous window."""
    all_done: bool | None = None
    """Whatever is due gets done."""


class Citation(Model):
    """A record that bears on a prediction, with the words that decided it as offsets."""

    evidence_id: str
    source_type: SourceType
    source_id: str
    event_time: Moment
    finding: Finding
    match_strength: Probability
    """The calibrated probability that this record shows the prediction coming true."""
    relevance: Probability
    """The probability that it is about the predicted work, whatever it says and whenever."""
    quote: Span
    """The deciding words in the record's text, which a new line and its `changes` follow."""
    terms: tuple[Span, ...] = ()
    """Words in the record's text that match the prediction."""
    missing: tuple[Span, ...] = ()
    """Parts of the prediction's text that the record leaves unmet."""
    joined_on: tuple[str, ...] = ()
    """Fields that the record shares with the prediction, such as `hermes_job_id`."""


class Judgement(Model):
    """The judge's answer: a pure function of prediction, evidence, coverage, policy and time."""

    verdict: Verdict | None
    proposed_verdict: Verdict | None = None
    outcome: Outcome
    stage: Stage
    hit_score: int | None = Field(ge=0, le=100)
    hit_probability: Probability | None
    false_positive_risk: Probability | None
    observed: bool
    conflicting: bool = False
    """The grounds point both ways, and both sides are cited."""
    claim_kind: ClaimKind | None = None
    count: Count | None = None
    doubt: Doubt | None = None
    guesses: Guesses = Guesses()
    judge_version: str
    policy_version: str
    citations: tuple[Citation, ...] = ()
    """The grounds of the verdict, strongest first."""
    nearest: tuple[Citation, ...] = ()
    """The closest records that did not count."""
