"""Judges predictions held in memory, by the same rules as the services."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from panout.evidence import Evidence, distinct
from panout.fields import digest
from panout.judgement import Judgement
from panout.names import Names
from panout.policy import ScoringPolicy
from panout.prediction import Prediction, RiskTier
from panout.result import Result, link_of, one_per_commit, validated_by
from panout.rules.coverage import Coverage
from panout.rules.rubric import DEFAULT_RUBRIC
from panout.rules.status import machine_status
from panout.rules.window import due_at
from panout.text.reasons import explanation, language_of
from panout_scorer.judge.reading import Reading
from panout_scorer.judge.verdicts import decide


@dataclass(frozen=True)
class Verified:
    result: Result
    judgement: Judgement
    is_due: bool


Read = Callable[[Sequence[Prediction], Sequence[Evidence], ScoringPolicy], list[Reading]]
"""Gives a reading for each prediction, in order."""


def verify_predictions(
    read: Read,
    predictions: Sequence[Prediction],
    evidence: Iterable[Evidence],
    coverage: Iterable[Coverage],
    policy: ScoringPolicy,
    as_of: datetime,
    names: Names | None = None,
) -> list[Verified]:
    names = names or Names()
    records = {r.evidence_id: r for r in distinct(evidence) if r.has_happened(as_of)}
    sources: dict[str | None, list[Coverage]] = defaultdict(list)
    for each in coverage:
        sources[each.project_id].append(each)
    tiered = [DEFAULT_RUBRIC.applied_to(prediction) for prediction in predictions]
    readings = read(tiered, list(records.values()), policy)

    verified = []
    for supplied, prediction, reading in zip(predictions, tiered, readings, strict=True):
        judgement = decide(prediction, reading, sources[prediction.project_id], policy, as_of)
        deadline = due_at(prediction.expected_by, policy.time_zone)
        status = machine_status(
            prediction.risk_tier, judgement.verdict, judgement.observed, as_of - deadline, policy
        )
        was_high = supplied.risk_tier is RiskTier.HIGH
        extras = {
            "status": status,
            "risk_topic": None if was_high else DEFAULT_RUBRIC.topic_of(supplied),
            "project_name": names.projects.get(prediction.project_id or ""),
            "owner_name": names.people.get(prediction.owner_profile_id or ""),
            "explanation": explanation(
                judgement.doubt, judgement.count, language_of(prediction.prediction_text or "")
            ),
            "score_id": digest(prediction.prediction_id, judgement.model_dump_json()),
            "validated_at": as_of,
            "validated_by": validated_by(judgement.judge_version),
            "links": one_per_commit(
                link_of(c, prediction, records[c.evidence_id].content, records[c.evidence_id].url)
                for c in judgement.citations
            ),
        }
        result = Result.model_validate({**dict(prediction), **dict(judgement), **extras})
        verified.append(Verified(result, judgement, deadline <= as_of))
    return verified
