"""The events on the bus, and their CloudEvents envelope.

Panout's own events carry ids, never evidence text. Those that list ids hold at most `BATCH` of
them, which keeps every event far below NATS's payload limit.
"""

from typing import Any, ClassVar, Literal

from pydantic import ConfigDict, Field

from panout.evidence import SourceType
from panout.fields import Day, Id, Model, Moment
from panout.judgement import Outcome, Status
from panout.report import RowProblem

BATCH = 500
VERSION = "v1"
REVIEW_COMPLETED = "review.completed"
EVIDENCE_SUBMITTED = "evidence.submitted"
INBOUND = (REVIEW_COMPLETED, EVIDENCE_SUBMITTED)
"""The subjects that PLS publishes on."""


class Event(Model):
    subject: ClassVar[str]


class ReviewCompleted(Event):
    """PLS finished a review. Its predictions inherit its other fields."""

    model_config = ConfigDict(extra="allow")
    subject = REVIEW_COMPLETED

    review_id: Id
    predictions: list[dict[str, Any]] = Field(default_factory=list)
    text: str | None = Field(default=None, exclude_if=lambda text: text is None)
    """In place of `predictions`, the review as it was written. Add `"written_by": "people"` for notes."""


class Replacement(Model):
    prediction_id: Id
    replaced_by: Id
    """The same id if it was corrected in place. Otherwise a new prediction, and both count."""
    fields: list[str]


class ReviewIngested(Event):
    """What became of a review's predictions. At most 100 errors and 100 warnings are listed."""

    subject = "review.ingested"

    review_id: str | None
    project_id: str | None
    accepted_rows: int
    duplicate_rows: int
    schema_errors: int
    errors: tuple[RowProblem, ...]
    warnings: tuple[RowProblem, ...]
    prediction_ids: list[Id | None]
    """For each prediction sent, in order, the id that it is recorded under; null if rejected."""
    added: list[Id]
    replaced: list[Replacement]


class EvidenceSubmitted(Event):
    """A batch of evidence, and the time for which its source is complete."""

    subject = EVIDENCE_SUBMITTED

    evidence: list[Any] = Field(default_factory=list)
    """Evidence records. A bad one is reported, and the rest are kept."""
    source: Id | None = None
    synced_from: Id | None = None
    """A time; by default the beginning."""
    synced_through: Id | None = None
    """The time up to which the projects and types sent are complete. Never in the future."""
    project_id: Id | None = None
    source_types: tuple[SourceType, ...] = ()
    """With `project_id`, what a sync covers even though it found nothing."""
    signal_types: tuple[Id, ...] = ()
    """The signal types that a `signal` source carries, besides those it has sent."""


class EvidenceIngested(Event):
    """What became of a batch of evidence. At most 100 errors and 100 warnings are listed."""

    subject = "evidence.ingested"

    event_id: str
    """The `id` of the CloudEvent that it answers."""
    source: str | None
    accepted_rows: int
    duplicate_rows: int
    schema_errors: int
    errors: tuple[RowProblem, ...]
    warnings: tuple[RowProblem, ...]


class PredictionsEvent(Event):
    prediction_ids: list[Id]


class PredictionCreated(PredictionsEvent):
    """These predictions are new in the ledger, or their tier or deadline has moved."""

    subject = "prediction.created"


class EvidenceObserved(Event):
    """A project's evidence or coverage changed."""

    subject = "evidence.observed"

    project_id: Id
    new_records: int


class ScoreComputed(PredictionsEvent):
    """These predictions have a new score."""

    subject = "score.computed"


class VerdictReviewed(Event):
    """A person decided a prediction, or withdrew a decision."""

    subject = "verdict.reviewed"

    prediction_id: Id
    audit_id: int
    verdict: str | None
    actor: str


class PredictionStatusChanged(Event):
    """A prediction's status changed. Of two events, the higher `sequence` is the later."""

    subject = "prediction.status_changed"

    prediction_id: Id
    review_id: str | None
    project_id: str | None
    old_status: Status
    status: Status
    outcome: Outcome | None
    decided_by: str | None
    sequence: int


class PredictionNeedsReview(Event):
    """A prediction began to wait for a person."""

    subject = "prediction.needs_review"

    prediction_id: Id
    review_id: str | None
    project_id: str | None
    risk_tier: str
    reason: Literal["high_risk", "conflicting", "uncertain", "reopened"]
    link: str


class AlertRaised(Event):
    """A rule of the watchdog began to fire."""

    subject = "alert.raised"

    alert_id: int
    kind: Literal["people_sync", "repo_change"]
    metric: str
    about: str
    severity: str
    value: float
    threshold: float
    owner: str
    due_date: Day
    remediation: str
    link: str
    opened_at: Moment | None = None


class AlertResolved(AlertRaised):
    """An alert's condition was seen to be gone. `value` is the new figure."""

    subject = "alert.resolved"


class GateChanged(Event):
    """A predictor's state at the promotion gate changed."""

    subject = "gate.changed"

    predictor: str
    old_state: str
    state: str
    actor: str | None


EVENTS: tuple[type[Event], ...] = (
    ReviewCompleted,
    ReviewIngested,
    EvidenceSubmitted,
    EvidenceIngested,
    PredictionCreated,
    EvidenceObserved,
    ScoreComputed,
    VerdictReviewed,
    PredictionStatusChanged,
    PredictionNeedsReview,
    AlertRaised,
    AlertResolved,
    GateChanged,
)


class Envelope(Model):
    """CloudEvents 1.0 in structured JSON mode."""

    specversion: Literal["1.0"] = "1.0"
    id: Id
    source: Id = "/panout"
    type: Id
    time: Moment | None = None
    datacontenttype: str = "application/json"
    correlationid: Id | None = None
    dataref: Id | None = None
    """Set in place of `data` when the event is too large for the bus: its id in the outbox."""
    data: Any = None


def event_type(subject: str) -> str:
    return f"panout.{subject}.{VERSION}"
