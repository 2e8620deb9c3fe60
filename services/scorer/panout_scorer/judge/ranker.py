"""The fitted part of the judge: the log-odds that a record is about the predicted work.

Two linear models share the job. In a short forecast every word counts, so one word swapped is
another thing. A long description always has words that its record lacks, so it is judged by how
far the record stands out from its rivals.
"""

import math
from collections.abc import Mapping, Sequence
from importlib.resources import files
from operator import mul
from typing import Self

from panout.evidence import SourceType
from panout.fields import Model
from panout_scorer.judge.claims import Claim
from panout_scorer.judge.matching import Match
from panout_scorer.judge.retrieval import MANY_COMMITS, Search

PARAMETERS = files("panout_scorer.judge").joinpath("data/ranker.json")

# A claim of up to this much weight is short, and one of the second or more is long.
_SHORT, _LONG = 5.5, 9.5
_FEW_COMMITS = 20
_SHARE_AMONG_MANY = 0.1
# The also-rans' score when none is on the claim's subject, and when many are.
_STRANGERS, _SIBLINGS = 0.61, 0.69
_SHARE_AMONG_STRANGERS = 0.65
_TWIN, _LIKELY_TWIN, _PLAIN = -2.5, -1.5, 1.7
# A feature added where a fix was predicted.
_OTHER_DEED = -1.0
# Half the words, a near vector and no sign of a twin may be a paraphrase, so a person should look.
_CLOSE, _WORTH_A_LOOK = 0.7, -0.75
TWIN_SIGNS = ("rival", "other_label", "other_name", "one_word_differs")
_TERSE, _NOT_SURE = 1.1, 0.4
_DOUBTS = ("names_lacking", "label_lacking", "chore", "fix_unmet", "fix_unasked", "removal_differs")
_NO_RIVAL = -8.0
_RIVALS = 3


class Linear(Model):
    bias: float
    weights: dict[str, float]

    def __call__(self, features: Mapping[str, float]) -> float:
        values = map(features.__getitem__, self.weights)
        return self.bias + float(sum(map(mul, self.weights.values(), values)))


class Ranker(Model):
    forecast: Linear
    description: Linear
    among_rivals: Linear
    """Turns the description model's score into log-odds, given the other candidates' scores."""
    examiner: dict[str, Linear] = {}
    """The log-odds of each question in `examination.SIGNS`, with the examiner's opinion."""

    @classmethod
    def bundled(cls) -> Self:
        return cls.model_validate_json(PARAMETERS.read_bytes())

    def log_odds(self, claim: Claim, search: Search, matches: Sequence[Match]) -> list[float]:
        share = forecast_share(claim, search)
        is_short = shortness(search) > 0.5 and share > 0
        scores = [self.description(match.features) for match in matches]
        odds = []
        for match, rivalry in zip(matches, rivalries(search, matches, scores), strict=True):
            blend = share * self.forecast(match.features) + (1 - share) * self.among_rivals(rivalry)
            if match.features["other_version"] and match.features["covered"] > 0.5:
                blend = min(blend, _LIKELY_TWIN)
            if share > 0.5 and match.alignment.is_elsewhere(claim.predicate):
                blend = min(blend, _LIKELY_TWIN)
            odds.append(_bounded(blend, match.features, share) if is_short else blend)
        return odds


def _bounded(log_odds: float, features: Mapping[str, float], share: float) -> float:
    """A sum cannot say "all of it" or "unless", so a short claim's clear cases are bounded."""
    if features["rival"] or features["other_label"] or features["other_name"] * share > 0.5:
        return min(log_odds, _TWIN)
    if features["one_word_differs"]:
        return min(log_odds, _LIKELY_TWIN * share)
    if features["other_deed"] and share > 0.5:
        return min(log_odds, _OTHER_DEED if features["fix_unmet"] else 0.0)
    # Among many commits, some will have all of a short claim's words by chance.
    if features["plain"] and (share > 0.5 or features["explained"] > 0.5 > features["in_body"]):
        return max(log_odds, _PLAIN)
    # A task's title is often only the heart of the claim.
    is_terse = features["explained"] > 0.85 and features["covered"] > 0.55
    if is_terse and share > 0.5 and not any(features[name] for name in _DOUBTS):
        return max(log_odds, _TERSE)
    if share <= 0.5 or features["chore"]:
        return log_odds
    if features["known_exchange"] > 0.9:
        return min(log_odds, _NOT_SURE) if features["known_swap"] else log_odds
    is_close = features["covered"] >= 0.5 and features["cosine"] >= _CLOSE
    return max(log_odds, _WORTH_A_LOOK) if is_close else log_odds


def forecast_share(claim: Claim, search: Search) -> float:
    """How far to trust the model of short forecasts, from 0 to 1.

    In a crowd of commits, standing out from the rest is the better sign, however short the claim.
    """
    if claim.describes_change:
        return shortness(search) * _quietness(search)
    return shortness(search) * (max(_room(search), _SHARE_AMONG_MANY) if claim.for_commit else 1)


def examined_share(claim: Claim, search: Search, source: SourceType) -> float:
    """How far to trust the examiner, from 0 to 1.

    It cannot pick out the commit of a long description, or one commit in a crowd.
    """
    if source is not SourceType.GITHUB_COMMIT:
        return 1.0
    return 0.0 if claim.describes_change else _room(search) * shortness(search)


def _room(search: Search) -> float:
    """From 0 in a crowd of commits to 1. Commits on other subjects are less of a crowd."""
    strangeness = _falling(search.runner_up, _STRANGERS, _SIBLINGS)
    return max(_quietness(search), _SHARE_AMONG_STRANGERS * strangeness)


def _quietness(search: Search) -> float:
    return _falling(search.commits, _FEW_COMMITS, MANY_COMMITS)


def shortness(search: Search) -> float:
    return _falling(sum(term.word.weight for term in search.topic.terms), _SHORT, _LONG)


def rivalries(
    search: Search, matches: Sequence[Match], scores: Sequence[float]
) -> list[dict[str, float]]:
    """Each score beside its rivals'. A copy of a commit, or its revert, is no rival to it."""
    field = sorted(
        (
            (score, match.alignment.passage.squashed, match.candidate.index in search.inside)
            for match, score in zip(matches, scores, strict=True)
            if not match.candidate.document.reversal
        ),
        reverse=True,
    )
    features = []
    for match, score in zip(matches, scores, strict=True):
        is_inside = match.candidate.index in search.inside
        rivals = [row for row in field if row[1] != match.alignment.passage.squashed]
        is_commit = match.candidate.record.source_type is SourceType.GITHUB_COMMIT
        best = [row[0] for row in rivals[:_RIVALS] if is_commit] + [_NO_RIVAL] * _RIVALS
        across = next((r[0] for r in rivals if is_commit and r[2] != is_inside), _NO_RIVAL)
        features.append(
            {
                "score": score,
                "best_rival": sigmoid(best[0]),
                "beaten_across_the_window": max(sigmoid(across) - sigmoid(score), 0),
                "field": sum(min(max(rival, _NO_RIVAL), 0) for rival in best[:_RIVALS]) / _RIVALS,
            }
        )
    return features


def sigmoid(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def _falling(value: float, start: float, end: float) -> float:
    return min(max((end - value) / (end - start), 0.0), 1.0)
