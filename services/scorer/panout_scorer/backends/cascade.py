"""The cheap setting: a verifier reads only what the first backend cannot tell, or is high-risk."""

from panout.judgement import Verdict
from panout.policy import ScoringPolicy
from panout.prediction import Prediction, RiskTier
from panout_scorer.judge.reading import Reading
from panout_scorer.judge.verdicts import final_verdict


def needs_verifier(prediction: Prediction, first: Reading, policy: ScoringPolicy) -> bool:
    return (
        prediction.risk_tier is RiskTier.HIGH
        or final_verdict(first, policy) is Verdict.NEEDS_HUMAN_REVIEW
    )


def combined(first: Reading, second: Reading, policy: ScoringPolicy) -> Reading:
    ours, theirs = final_verdict(first, policy), final_verdict(second, policy)
    if ours is Verdict.NEEDS_HUMAN_REVIEW:
        return second
    if theirs in (ours, Verdict.NEEDS_HUMAN_REVIEW):
        return first
    # A conflict on a high-risk item is first in the review queue, with both sides cited.
    both = sorted((*first.citations, *second.citations), key=lambda each: each.match_strength)
    citations = tuple({each.evidence_id: each for each in both}.values())
    return first.model_copy(update={"conflicting": True, "citations": citations})
