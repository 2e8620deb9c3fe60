"""The thresholds that a team may change, with their defaults."""

from functools import cached_property
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import Field, model_validator

from panout.fields import Id, Probability, Section, digest
from panout.i18n import Language
from panout.policy.backends import (
    BUILT_IN_BACKENDS,
    FROM_ENVIRONMENT,
    BackendConfig,
    CascadeBackend,
    LabPolicy,
    ReaderPolicy,
)

# A century is as good as never. Beyond it lie spans that cannot be added to a date.
_MOST_DAYS = 36_500
Days = Annotated[float, Field(gt=0, le=_MOST_DAYS)]
Hours = Annotated[float, Field(gt=0, le=24 * _MOST_DAYS)]


class ScoringPolicy(Section):
    time_zone: ZoneInfo = ZoneInfo("Asia/Taipei")
    link_threshold: Probability = 0.7
    """A link at least this strong settles a prediction."""
    miss_threshold: Probability = 0.3
    """Support weaker than this is no support. Between the two, the judge cannot tell."""
    expire_after_days: int = Field(default=7, ge=1, le=365)

    @cached_property
    def version(self) -> str:
        return digest(self.model_dump_json())[:8]


class AuditPolicy(Section):
    first: int = Field(default=20, ge=0)
    """Each predictor's first final verdicts are all audited."""
    rate: float = Field(default=0.2, gt=0, le=1)
    double_rate: Probability = 0
    """The share of audits that a second person answers too."""


class Targets(Section):
    hit_rate: Probability = 0.7
    evidence_coverage: Probability = 0.8
    false_positive_rate: Probability = 0.15
    time_to_validation: Days = 7
    """In days. A prediction that stays open longer is stale."""


class AlertPolicy(Section):
    latest: int = Field(default=50, ge=1)
    """Rates look at this many of the latest due predictions."""
    min_cases: int = Field(default=20, ge=1)
    hit_rate: Probability = 0.6
    evidence_coverage: Probability = 0.8
    false_positive_rate: Probability = 0.15
    high_risk_wait_hours: Hours = 48
    sync_error_rate: Probability = 0.05
    source_silent_hours: Hours = 72
    reviews_silent_days: float = Field(default=14, gt=0)
    due_days: int = Field(default=3, ge=0, le=_MOST_DAYS)
    remind_hours: Hours = 24
    confirm_seconds: float = Field(default=5, ge=0, le=86_400 * _MOST_DAYS)
    """A breach must last this long, so that an import and the sync after it raise nothing."""
    recovery_margin: Probability = 0.05
    resolve_after_minutes: float = Field(default=60, ge=0, le=1_440 * _MOST_DAYS)
    """A rate resolves once it is past its threshold by the margin, or within it for this long."""
    digest_weekday: int = Field(default=0, ge=0, le=6)
    digest_hour: int = Field(default=9, ge=0, le=23)


class GatePolicy(Section):
    weeks: int = Field(default=2, ge=1, le=52)
    min_validations: int = Field(default=20, ge=1)
    min_audited: int = Field(default=10, ge=1)
    hit_rate_lower_bound: Probability | None = None
    """When set, the low end of the hit rate's 95% interval must reach it."""
    min_margin: float | None = Field(default=None, ge=-1, le=1)
    """When set, the low end of the margin over each naive forecaster must reach it."""
    good_hit_rate: float = Field(default=0.8, gt=0, lt=1)
    poor_hit_rate: float = Field(default=0.6, gt=0, lt=1)
    odds: float = Field(default=20, ge=1)
    """How much likelier a version's record must be from a good predictor than from a poor one."""

    @model_validator(mode="after")
    def _good_is_better(self) -> Self:
        if self.good_hit_rate <= self.poor_hit_rate:
            raise ValueError("good_hit_rate must be above poor_hit_rate")
        return self


class LineChannel(Section):
    kind: Literal["line"]
    to: Id
    token_env: Id = "LINE_CHANNEL_ACCESS_TOKEN"
    api_url: str = "https://api.line.me"


class SlackChannel(Section):
    kind: Literal["slack"]
    url_env: Id


class AlertmanagerChannel(Section):
    kind: Literal["alertmanager"]
    url: str


class WebhookChannel(Section):
    kind: Literal["webhook"]
    url: str
    secret_env: Id


class StatusWebhook(Section):
    """Gets each `prediction.status_changed` event, signed."""

    kind: Literal["status_webhook"] = "status_webhook"
    url: str = Field(pattern=r"^https?://\S+$")
    secret_env: Id


class GithubChannel(Section):
    kind: Literal["github"]
    repository: str = Field(pattern=r"^[\w.-]+/[\w.-]+$")
    token_env: Id = "GITHUB_TOKEN"
    api_url: str = "https://api.github.com"


Channel = Annotated[
    LineChannel | SlackChannel | AlertmanagerChannel | WebhookChannel | GithubChannel,
    Field(discriminator="kind"),
]


class Recipient(Section):
    roles: frozenset[Literal["owner", "governance", "implementer"]] = frozenset()
    profile_id: Id | None = None
    """Makes this person the recipient of alerts about predictions that they own."""
    language: Language = "zh-TW"
    channels: tuple[Channel, ...] = ()


class Policy(Section):
    scoring: ScoringPolicy = ScoringPolicy()
    audit: AuditPolicy = AuditPolicy()
    targets: Targets = Targets()
    alerts: AlertPolicy = AlertPolicy()
    gate: GatePolicy = GatePolicy()
    recipients: dict[Id, Recipient] = Field(default_factory=dict)
    status_webhook: StatusWebhook | None = None
    reader: ReaderPolicy = ReaderPolicy()
    backends: dict[Id, BackendConfig] = Field(default_factory=dict)
    lab: LabPolicy = LabPolicy()

    def in_zone(self, zone: ZoneInfo) -> "Policy":
        scoring = ScoringPolicy.model_validate({**self.scoring.model_dump(), "time_zone": zone})
        return self.model_copy(update={"scoring": scoring})

    @model_validator(mode="after")
    def _backends_fit_together(self) -> Self:
        plain = {
            name for name, each in self.backends.items() if not isinstance(each, CascadeBackend)
        }
        plain |= {"llm"} - self.backends.keys()
        if self.reader.name not in (*self.backends, *BUILT_IN_BACKENDS, *FROM_ENVIRONMENT):
            raise ValueError(f"the reader {self.reader.name} is not a backend")
        for name, each in self.backends.items():
            if name in BUILT_IN_BACKENDS:
                raise ValueError(f"the backend {name} is built in; choose another name")
            if isinstance(each, CascadeBackend) and {each.first, each.verifier} - {
                *plain,
                *BUILT_IN_BACKENDS,
            }:
                raise ValueError(f"the cascade {name} must name two backends that are not cascades")
        return self
