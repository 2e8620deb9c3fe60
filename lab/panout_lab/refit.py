"""Refits the local judge's calibration on a team's own cases (Platt scaling)."""

from collections.abc import Sequence

import numpy as np

from panout.errors import InvalidInput
from panout.judgement import Verdict
from panout.policy.backends import CalibratedBackend
from panout_lab.runs import Run
from panout_scorer import log_odds

MIN_CASES = 30
_STEPS = 500
_LEAST_SLOPE = 0.05


def platt(probabilities: Sequence[float], truths: Sequence[bool]) -> CalibratedBackend:
    """A unit prior holds few cases near the judge's own scale: slope 1, intercept 0."""
    if len(truths) < MIN_CASES or len(set(truths)) < 2:
        raise InvalidInput(
            f"a refit needs {MIN_CASES} decided cases with some support, both hits and others; "
            f"the fit split has {len(truths)}"
        )
    inputs = np.array([(log_odds(each), 1) for each in probabilities])
    own = weights = np.array([1.0, 0.0])
    # Böhning's bound on the curvature: slower than Newton's steps, but it cannot overshoot.
    step = np.linalg.inv(inputs.T @ inputs / 4 + np.eye(2))
    for _ in range(_STEPS):
        fitted = (1 + np.tanh(inputs @ weights / 2)) / 2
        weights = weights - step @ (inputs.T @ (fitted - np.array(truths)) + weights - own)
    return CalibratedBackend(
        kind="calibrated",
        slope=round(max(weights[0], _LEAST_SLOPE), 3),
        intercept=round(weights[1], 3),
    )


def refit(run: Run) -> CalibratedBackend:
    """`run` is the local judge's, on the golden set's fit split."""
    pairs = [
        (answer.reading.whole, case.truth is Verdict.HIT)
        for case, answer in zip(run.cases, run.backends[0].repeats[0], strict=True)
        if answer.reading.whole and not answer.reading.negative and not answer.reading.count
    ]
    return platt([stated for stated, _ in pairs], [truth for _, truth in pairs])
