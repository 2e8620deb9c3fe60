"""Tells which recorded prediction a reworded one stands for, when ids derive from the words."""

from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from itertools import product

from panout.fields import digest
from panout.prediction import Prediction

# The least likeness in a message that is plainly a resend, and in one that only may be.
_ALIKE, _VERY_ALIKE = 0.4, 0.6
# Comparing is quadratic. A review with more rewordings than this is taken as new predictions.
_MOST_PAIRS = 2500


def _has_derived_id(prediction: Prediction) -> bool:
    return prediction.prediction_id == digest(prediction.review_id, prediction.prediction_text)


def recorded_ids(
    sent: Sequence[Prediction], recorded: Mapping[str, Sequence[Prediction]]
) -> dict[str, str]:
    """Maps a sent id to the recorded one. `recorded` has each as it stands, then as it first came.

    A message that repeats none of a review and has another length may be its second part, and
    replaces nothing.
    """
    sent_ids = {each.prediction_id for each in sent}
    new = {
        each.prediction_id: each.prediction_text or ""
        for each in sent
        if each.prediction_id not in recorded and _has_derived_id(each)
    }
    left_out = {
        id_: forms[0].prediction_text or ""
        for id_, forms in recorded.items()
        if id_ not in sent_ids and _has_derived_id(forms[-1])
    }
    repeats_some = bool(sent_ids & recorded.keys() or set(new.values()) & set(left_out.values()))
    is_same_length = len(new) == len(left_out)
    if not (repeats_some or is_same_length) or len(new) * len(left_out) > _MOST_PAIRS:
        return {}
    least = _VERY_ALIKE
    if repeats_some:
        least = 0 if is_same_length else _ALIKE
    likeness = {
        (sent_id, old_id): SequenceMatcher(None, new[sent_id], left_out[old_id]).ratio()
        for sent_id, old_id in product(new, left_out)
    }
    pairs: dict[str, str] = {}
    for (sent_id, old_id), ratio in sorted(likeness.items(), key=lambda pair: -pair[1]):
        if ratio >= least and sent_id not in pairs and old_id not in pairs.values():
            pairs[sent_id] = old_id
    return pairs
