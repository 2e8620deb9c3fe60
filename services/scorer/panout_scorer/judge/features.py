"""The measurements from which the ranker tells "the same work" from "similar work".

Those here weigh a comparison by how rare its words are near the window.
"""

import math
from itertools import compress
from operator import mul, not_, sub

from panout.evidence import SourceType
from panout_scorer.judge.alignment import MATCHED
from panout_scorer.judge.comparison import SLIGHT, Comparison, Features
from panout_scorer.judge.language.glossary import stem
from panout_scorer.judge.retrieval import Candidate, Search

_HELPS = """cosine cosine_over_background score_over_background covered covered_anywhere found_mass
    found_mass_anywhere rarest_found names_found plain_found nearness explained scope_found
    codes_found same_action announced complete leftovers plain contained log_share"""
_HURTS = """lacking_mass rarest_lacking lacking_attested names_lacking listed_lacking first_lacking
    added_mass rarest_added names_added scope_other codes_lacking codes_added rival other_label
    label_lacking other_name substitution substitution_share upkeep fix_unmet fix_unasked
    removal_differs chore exchanged known_exchange any_exchange any_lacking"""
# The features that each model may use, and which way each may point.
_SIGNS = dict.fromkeys(_HELPS.split(), 1) | dict.fromkeys(_HURTS.split(), -1)
DESCRIPTION_SIGNS = _SIGNS | dict.fromkeys(
    ("records", "cross_language", "claim_mass", "in_body", "body_size", "housekeeping"), 0
)
# Not what depends on other records, so that a crowd changes no plain verdict; and not how much is
# found, so that many matching words cannot outweigh the one that differs.
_NOT_FOR_FORECASTS = """cosine_over_background score_over_background lacking_attested found_mass
    found_mass_anywhere plain_found codes_found log_share"""
FORECAST_SIGNS = {name: _SIGNS[name] for name in _SIGNS if name not in _NOT_FOR_FORECASTS.split()}
FORECAST_SIGNS |= {"cross_language": 0, "claim_mass": 1}

# A commit or a finished task is itself the delivery, and seldom says so.
_IMPLIED = {
    SourceType.GITHUB_COMMIT: frozenset({stem("release")}),
    SourceType.DELIVERABLE: frozenset({stem("release"), stem("send")}),
}
_IMPLIED_WEIGHT = 0.2
_A_WORD = 0.75
_DOUBTS = ("upkeep", "chore", "fix_unmet", "fix_unasked", "removal_differs", "other_label")


def features_of(search: Search, candidate: Candidate, comparison: Comparison) -> Features:
    passage, weights = comparison.alignment.passage, search.weights
    if implied := _IMPLIED.get(candidate.record.source_type):
        weights = [
            weight if implied.isdisjoint(term.word.senses) else weight * _IMPLIED_WEIGHT
            for term, weight in zip(search.topic.terms, weights, strict=True)
        ]
    theirs = [search.weight_of(term.word) for term in passage.terms]
    features = {
        **comparison.features,
        "cosine_over_background": comparison.features["cosine"] - search.background,
        "score_over_background": candidate.score - search.runner_up,
        "log_share": search.log_share(candidate.score),
        "records": math.log1p(len(search.inside)),
        **_claim_side(search, comparison, weights),
        **_record_side(comparison, theirs),
        **_exchanges(comparison, weights, theirs),
    }
    is_other_deed = features["fix_unasked"] or (
        features["fix_unmet"] and "improve" not in passage.actions
    )
    features["other_deed"] = float(is_other_deed and features["rarest_added"] > _A_WORD)
    features["plain"] = features["complete"] and float(not any(map(features.get, _DOUBTS)))
    return features


def _claim_side(search: Search, comparison: Comparison, weights: list[float]) -> Features:
    """How much of the claim the record has."""
    match, foreign, mass = comparison.alignment, comparison.foreign, sum(weights) or 1.0
    found = list(map(mul, weights, match.found))
    anywhere = list(map(mul, weights, match.found_anywhere))
    lacking = list(map(sub, weights, anywhere))
    return {
        "claim_mass": math.log1p(mass),
        "covered": sum(found) / mass,
        "covered_anywhere": sum(anywhere) / mass,
        "found_mass": math.log1p(sum(found)),
        "found_mass_anywhere": math.log1p(sum(anywhere)),
        "rarest_found": max(found, default=0),
        "lacking_mass": math.log1p(sum(lacking)),
        "rarest_lacking": max(lacking, default=0),
        "lacking_attested": math.log1p(sum(compress(lacking, search.is_attested))),
        "names_found": math.log1p(sum(compress(anywhere, foreign))),
        "names_lacking": math.log1p(sum(compress(lacking, foreign))),
        "plain_found": math.log1p(sum(compress(found, map(not_, foreign)))),
        "listed_lacking": math.log1p(sum(compress(lacking, comparison.listed))),
        "nearness": sum(map(mul, weights, match.nearness)) / mass,
    }


def _record_side(comparison: Comparison, weights: list[float]) -> Features:
    """How much the record has that the claim does not."""
    match = comparison.alignment
    added = [weight * (1 - value) for weight, value in zip(weights, match.explained, strict=True)]
    names = [term.is_name for term in match.passage.terms]
    return {
        "explained": 1 - sum(added) / sum(weights) if weights else 0,
        "added_mass": math.log1p(sum(added)),
        "rarest_added": max(added, default=0),
        "names_added": math.log1p(sum(compress(added, names))),
    }


def _exchanges(comparison: Comparison, mine: list[float], theirs: list[float]) -> Features:
    match, extra = comparison.alignment, comparison.extra
    swap = max(
        [min(mine[a], theirs[b]) * (1 - match.found_anywhere[a]) for a, b in match.substitutions],
        default=0,
    )
    covered = unmet = 0.0
    for weight, found, anywhere in zip(mine, match.found, match.found_anywhere, strict=True):
        covered += weight * (found >= MATCHED)
        unmet += weight * (anywhere < MATCHED and weight > SLIGHT)
    return {
        "known_exchange": comparison.known_exchange * min(unmet, 1),
        "any_exchange": min(unmet, extra, 1),
        "any_lacking": min(unmet, 1),
        "complete": float(unmet < 0.45 < covered),
        # A terser record only lacks words. A record of other work also has its own.
        "exchanged": min(unmet, extra, 2) / (1 + covered),
        "contained": float(extra < 0.45 and covered > 1.7),
        "one_word_differs": float(
            swap > _A_WORD and max(unmet, extra) <= 1 and comparison.is_plain_swap
        ),
        "substitution": swap,
        # One word swapped matters more in a short claim than in a long description.
        "substitution_share": swap / (1 + covered),
    }
