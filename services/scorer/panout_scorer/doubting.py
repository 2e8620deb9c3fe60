"""Leaves a stored prediction to a person, for reasons that the judge cannot see."""

from panout.db import Row
from panout.evidence import SourceType
from panout.judgement import Doubt, Judgement
from panout.policy import ScoringPolicy
from panout.prediction import Prediction
from panout.rules.coverage import can_settle
from panout_scorer.doubts import doubted, rests_on_silence, rival_zone, turns_on_zone


def with_doubts(
    judgement: Judgement, prediction: Prediction, case: Row, policy: ScoringPolicy
) -> Judgement:
    """`case` is the prediction's row of `store.cases`."""
    proof_may_be_erased = rests_on_silence(judgement) and any(
        can_settle(prediction.expected_signal_type, SourceType(kind), [signal_type])
        for kind, signal_type in case["erased_unread"]
    )
    if proof_may_be_erased:
        return doubted(judgement, Doubt.ERASED)
    rival = rival_zone(policy)
    needs_a_zone = rival and turns_on_zone(judgement, prediction, policy.time_zone, rival)
    return doubted(judgement, Doubt.TIME_ZONE) if needs_a_zone else judgement
