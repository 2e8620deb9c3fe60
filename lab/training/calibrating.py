"""Fits the calibration: a logistic model of each passage, in which a case is as likely as its best.

Only verdicts are needed, not which passage decided. Each kind of evidence has its own weights, held
close to those that all kinds share.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit, softmax

from panout.judgement import Finding, Verdict
from panout_lab.corpus import Answer
from panout_scorer.judge.standing import standing_of
from panout_scorer.readers.local.calibration import GROUPS, Calibration, Group, Linear, Weights
from panout_scorer.readers.local.features import Features, features_of
from panout_scorer.readers.local.reader import Examined

BARS: dict[Group, tuple[float, float]] = {
    "report": (0.85, 0.12),
    "chat": (0.85, 0.1),
    "commit": (0.8, 0.3),
    "titled": (0.85, 0.25),
}
"""`sure_at` and `ruled_out_at`, in steps at which each kind is right nine times in ten or more."""

_GROUPS: tuple[Group, ...] = get_args(Group)
_SHARED_PENALTY, _CROWD_PENALTY, _OWN_PENALTY = 30.0, 70.0, 150.0
_SHARPNESS = 5
# In cases of these kinds the verdict turns on more than what the best passage says.
_BY_RULES = (
    "reverted",
    "conflict",
    "relanded",
    "parts",
    "several_parts",
    "conditional",
    "uncheckable",
)

Array = NDArray[np.float64]


class Lesson(NamedTuple):
    passages: list[tuple[Group, Features]]
    happened: bool
    weight: float


def lessons_of(
    examined: Sequence[Examined], answers: Sequence[Answer], weight: float
) -> Iterator[Lesson]:
    for (notes, searches), answer in zip(examined, answers, strict=True):
        passages = [
            (GROUPS.get(candidate.passage.form, "titled"), features_of(search, candidate))
            for search in searches
            for candidate, _ in search.read.values()
            if search.subject == "whole"
            and standing_of(search.case, notes.claim, candidate.record).finding is Finding.SUPPORTS
        ]
        if passages and not notes.doubt and answer.kind not in _BY_RULES:
            yield Lesson(
                passages,
                answer.verdict is (Verdict.MISS if notes.claim.negative else Verdict.HIT),
                weight,
            )


def fit(lessons: Sequence[Lesson]) -> Calibration:
    names = list(lessons[0].passages[0][1])
    shape = (len(lessons), max(len(each.passages) for each in lessons))
    inputs, groups, is_there = (
        np.zeros((*shape, len(names))),
        np.zeros(shape, int),
        np.zeros(shape, bool),
    )
    for row, lesson in enumerate(lessons):
        for column, (group, features) in enumerate(lesson.passages):
            inputs[row, column] = list(features.values())
            groups[row, column], is_there[row, column] = _GROUPS.index(group), True
    mean, spread = inputs[is_there].mean(axis=0), inputs[is_there].std(axis=0) + 0.05
    plain = np.column_stack([(inputs[is_there] - mean) / spread, np.ones(is_there.sum())])
    crowd = names.index("crowd")
    of_each_group = [plain * (groups[is_there] == n)[:, None] for n in range(len(_GROUPS))]
    design = np.hstack([plain, plain * plain[:, [crowd]], *of_each_group])
    penalties = np.repeat(
        [_SHARED_PENALTY, _CROWD_PENALTY, *[_OWN_PENALTY] * len(_GROUPS)], len(names) + 1
    )
    penalties[len(names) :: len(names) + 1] = 0.1
    truths, counts = (
        np.array([each.happened for each in lessons]),
        np.array([each.weight for each in lessons]),
    )

    def loss(weights: Array) -> tuple[float, Array]:
        scores = np.full(shape, -50.0)
        scores[is_there] = design @ weights
        shares = softmax(_SHARPNESS * scores, axis=1)
        best = (shares * scores).sum(axis=1)
        slopes = (
            (counts * (expit(best) - truths))[:, None]
            * shares
            * (1 + _SHARPNESS * (scores - best[:, None]))
        )
        value = counts @ (np.logaddexp(0, best) - truths * best) + penalties @ weights**2 / 2
        return value, design.T @ slopes[is_there] + penalties * weights

    def unscaled(values: Array) -> Linear:
        weights = values[:-1] / spread
        return Linear(
            bias=round(values[-1] - weights @ mean, 4),
            weights=dict(zip(names, weights.round(4).tolist(), strict=True)),
        )

    best = minimize(loss, np.zeros(design.shape[1]), jac=True, method="L-BFGS-B").x
    shared, by_crowd, *own = best.reshape(-1, len(names) + 1)
    by_crowd = by_crowd / spread[crowd]
    return Calibration(
        groups={
            group: Weights(
                alone=unscaled(shared + extra - mean[crowd] * by_crowd),
                in_a_crowd=unscaled(by_crowd),
                sure_at=BARS[group][0],
                ruled_out_at=BARS[group][1],
            )
            for group, extra in zip(_GROUPS, own, strict=True)
        }
    )
