"""Two backends that only rescale what this machine has already worked out."""

import math

from panout.policy.backends import CalibratedBackend
from panout_scorer.judge.mentions import Case, Mention, Notes, Stance
from panout_scorer.judge.retrieval import Index, Query

# A plain logistic curve, set by eye and not fitted.
_MIDPOINT, _SLOPE = 0.8, 30
_EDGE = 1e-3


def log_odds(probability: float) -> float:
    bounded = min(max(probability, _EDGE), 1 - _EDGE)
    return math.log(bounded / (1 - bounded))


def by_similarity(case: Case, local: Notes, index: Index, query: Query) -> Notes:
    """Takes whatever resembles the claim to show it done, whatever it says."""
    mentions = [
        Mention(
            evidence_id=each.record.evidence_id,
            span=each.passage.span,
            stances={Stance.DONE: _sigmoid(_SLOPE * (each.similarity - _MIDPOINT))},
        )
        for each in index.search(query, case.window, 4)
    ]
    return Notes(claim=local.claim, mentions=tuple(mentions), doubt=local.doubt)


def recalibrated(local: Notes, config: CalibratedBackend) -> Notes:
    """The team's own calibration replaces the local reader's, and its thresholds with it."""
    mentions = [
        each.model_copy(
            update={
                "stances": each.stances
                | {
                    Stance.DONE: _sigmoid(
                        config.slope * log_odds(each.chance(Stance.DONE)) + config.intercept
                    )
                }
            }
        )
        for each in local.mentions
    ]
    return Notes(claim=local.claim, mentions=tuple(mentions), doubt=local.doubt)


def _sigmoid(score: float) -> float:
    return round((1 + math.tanh(score / 2)) / 2, 3)
