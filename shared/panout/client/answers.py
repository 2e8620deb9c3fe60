"""The answers that only the client has models for. Fields that are not named are kept as extras."""

from pydantic import ConfigDict

from panout.fields import Model, Moment


class Answer(Model):
    model_config = ConfigDict(extra="allow")


class Dashboard(Answer):
    """The five figures, None where unknown."""

    hit_rate: float | None
    evidence_coverage: float | None
    false_positive_rate: float | None
    time_to_validation: float | None
    review_quality_delta: float | None
    stale_predictions: list[str]


class Memory(Answer):
    markdown: str
    """For the next review's prompt."""
    pls_next_checks: list[str]


class QueueItem(Answer):
    prediction_id: str
    project_id: str | None
    risk_tier: str
    reason: str
    since: Moment


class Record(Answer):
    evidence_id: str
    source_type: str
    source_id: str
    event_time: Moment
    text: str


class Decision(Answer):
    """An entry of the audit log. Its `id` is what `supersedes` takes."""

    id: int
    old_verdict: str | None
    new_verdict: str | None
    reason: str
    actor: str
    timestamp: Moment
    evidence_ids: list[str]
