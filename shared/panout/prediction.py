"""What someone said would happen."""

from enum import StrEnum

from pydantic import Field, field_validator

from panout.fields import Day, Id, Line, Model, Moment, PredictionText, Probability
from panout.i18n import msg
from panout.limits import MAX_TAGS
from panout.web.addresses import ROUTE_NAMES


class SignalType(StrEnum):
    """The built-in kinds of expected signal. Any other is settled by `signal` records alone."""

    GITHUB_COMMIT = "github_commit"
    ACTION_COMPLETED = "action_completed"
    STATUS_CHANGE = "status_change"
    MESSAGE = "message"
    ANY = "any"


class RiskTier(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"


class Prediction(Model):
    """One claim about a project, with the day by which it should come true."""

    prediction_id: Id
    review_id: Id | None = None
    project_id: Id | None = None
    predicted_at: Moment | None = None
    prediction_text: PredictionText | None = None
    expected_signal_type: Id
    expected_by: Day
    risk_tier: RiskTier
    owner_profile_id: Id | None = None
    hermes_job_id: Id | None = None
    review_job_id: Id | None = None
    """The job that wrote the review. Unlike `hermes_job_id`, its deliverable proves nothing."""
    probability: Probability | None = None
    predictor: Id | None = None
    predictor_version: Id | None = None
    tags: tuple[Id, ...] = Field(default=(), max_length=MAX_TAGS)
    origin: Line | None = None
    """Where it stood in a written review: the file, the line and the heading."""

    @field_validator("prediction_id")
    @classmethod
    def _not_a_route(cls, value: str) -> str:
        if value in ROUTE_NAMES:
            raise ValueError(
                msg("{value} is the name of a route; choose another id", value=repr(value))
            )
        return value

    @property
    def is_judgeable(self) -> bool:
        """False when the project, time or text is missing, so that only a person can decide."""
        return None not in (self.project_id, self.predicted_at, self.prediction_text)
