"""A prediction with its latest score and links: what PLS and people read."""

from collections.abc import Iterable
from typing import Generic, Literal, TypeVar

from panout.evidence import SourceType
from panout.fields import Model, Moment
from panout.i18n import Language
from panout.judgement import (
    Citation,
    ClaimKind,
    Count,
    Doubt,
    Finding,
    Outcome,
    Stage,
    Status,
    Verdict,
)
from panout.prediction import Prediction
from panout.text.reasons import match_reason

T = TypeVar("T")


class Link(Model):
    evidence_id: str
    prediction_id: str
    source_type: SourceType
    source_id: str
    event_time: Moment
    match_strength: float
    match_reason: str
    finding: Finding
    url: str | None = None

    @property
    def identity(self) -> str:
        """The same for every version of a commit."""
        return self.source_id if self.source_type is SourceType.GITHUB_COMMIT else self.evidence_id


class Result(Prediction):
    status: Status
    recorded_at: Moment | None = None
    updated_at: Moment | None = None
    project_name: str | None = None
    owner_name: str | None = None
    risk_topic: str | None = None
    """The rubric's topic that raised the tier, if one did."""
    score_id: str | None = None
    hit_score: int | None = None
    verdict: Verdict | Literal["void"] | None = None
    false_positive_risk: float | None = None
    validated_at: Moment | None = None
    validated_by: str | None = None
    stage: Stage | None = None
    outcome: Outcome | None = None
    proposed_verdict: Verdict | None = None
    hit_probability: float | None = None
    claim_kind: ClaimKind | None = None
    count: Count | None = None
    doubt: Doubt | None = None
    explanation: str | None = None
    """The count as a sum, or why the judge cannot tell, in words."""
    judge_version: str | None = None
    policy_version: str | None = None
    decision_id: int | None = None
    """The audit entry of a person's verdict, which `supersedes` takes."""
    is_blind: bool = False
    """The reader may yet audit it, so the machine's verdict and links are left out."""
    links: tuple[Link, ...] = ()


class Page(Model, Generic[T]):
    items: list[T]
    next_cursor: str | None = None


def validated_by(judge_version: str) -> str:
    return f"judge:{judge_version}"


def one_per_commit(links: Iterable[Link]) -> list[Link]:
    first: dict[str, Link] = {}
    for link in links:
        first.setdefault(link.identity, link)
    return list(first.values())


def link_of(
    citation: Citation,
    prediction: Prediction,
    text: str | None,
    url: str | None,
    language: Language | None = None,
) -> Link:
    """Put a citation's offsets back into words. `text` is None once the record is erased."""
    return Link(
        evidence_id=citation.evidence_id,
        prediction_id=prediction.prediction_id,
        source_type=citation.source_type,
        source_id=citation.source_id,
        event_time=citation.event_time,
        match_strength=citation.match_strength,
        match_reason=match_reason(citation, prediction.prediction_text or "", text, language),
        finding=citation.finding,
        url=url,
    )
