"""How good a backend's verdicts are, as pure functions of its trials."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from panout.fields import Model
from panout.judgement import Verdict
from panout.stats.estimates import Estimate, Z, rate
from panout_lab.trials import Trial

Floats = NDArray[np.float64]

_BINS = 10
_RESAMPLES = 200
_CONFIDENT = 0.9
_EDGE = 1e-3


class Metrics(Model):
    cases: int
    decided: Estimate
    accuracy: Estimate
    """Among the cases that it decided."""
    false_hits: Estimate
    brier_score: Estimate
    log_loss: Estimate
    calibration_error: Estimate
    confident_errors: Estimate
    """Among the cases that it put at 90% or more, either way."""


class Point(Model):
    x: float
    y: Estimate


class Threshold(Model):
    threshold: float
    decided: float
    error: float | None
    false_hits: float | None


def _arrays(trials: Sequence[Trial]) -> tuple[Floats, Floats]:
    return np.array([t.hit_probability for t in trials], float), np.array(
        [t.came_true for t in trials], float
    )


def _bins(stated: Floats) -> NDArray[np.int_]:
    return np.asarray(np.minimum(stated * _BINS, _BINS - 1), int)


def _mean(values: Floats) -> Estimate:
    mean = float(values.mean())
    if len(values) < 2:
        return Estimate(value=mean, count=len(values))
    reach = Z * float(values.std(ddof=1)) / len(values) ** 0.5
    return Estimate(value=mean, count=len(values), interval=(max(0, mean - reach), mean + reach))


def _calibration_error(stated: Floats, truth: Floats) -> Estimate:
    """Over ten bins of equal width, with a seeded bootstrap interval."""
    bins, gaps, count = _bins(stated), stated - truth, len(stated)

    def error(chosen: NDArray[np.int_]) -> float:
        return float(np.abs(np.bincount(bins[chosen], gaps[chosen])).sum() / count)

    value, chance = error(np.arange(count)), np.random.default_rng(0)
    low, high = np.quantile(
        [error(chance.integers(count, size=count)) for _ in range(_RESAMPLES)], [0.025, 0.975]
    )
    return Estimate(value=value, count=count, interval=(min(low, value), max(high, value)))


def metrics_of(trials: Sequence[Trial]) -> Metrics:
    stated, truth = _arrays(trials)
    decided = [trial for trial in trials if trial.is_decided]
    hits = [trial for trial in decided if trial.verdict is Verdict.HIT]
    given_to_truth = np.where(truth, stated, 1 - stated).round(9)
    confident = np.maximum(given_to_truth, (1 - given_to_truth).round(9)) >= _CONFIDENT
    return Metrics(
        cases=len(trials),
        decided=rate(len(decided), len(trials)),
        accuracy=rate(sum(trial.is_right for trial in decided), len(decided)),
        false_hits=rate(sum(not trial.came_true for trial in hits), len(hits)),
        brier_score=_mean((stated - truth) ** 2),
        log_loss=_mean(-np.log(given_to_truth.clip(_EDGE, 1))),
        calibration_error=_calibration_error(stated, truth),
        confident_errors=rate(
            int((confident & (given_to_truth < 0.5)).sum()), int(confident.sum())
        ),
    )


def risk_coverage(trials: Sequence[Trial]) -> list[Point]:
    """The error on hit or not, when only the surest share of the cases is decided."""
    stated, truth = _arrays(trials)
    errors = np.cumsum(((stated >= 0.5) != truth)[np.argsort(-np.abs(stated - 0.5), kind="stable")])
    sizes = sorted({max(1, len(trials) * step // 20) for step in range(1, 21)})
    return [Point(x=size / len(trials), y=rate(int(errors[size - 1]), size)) for size in sizes]


def reliability(trials: Sequence[Trial]) -> list[Point]:
    stated, truth = _arrays(trials)
    members = (_bins(stated) == place for place in range(_BINS))
    return [
        Point(x=stated[m].mean(), y=rate(int(truth[m].sum()), int(m.sum())))
        for m in members
        if m.any()
    ]


def sweep(trials: Sequence[Trial], miss_threshold: float) -> list[Threshold]:
    """Hit or not, for each link threshold. From the miss threshold up to it is undecided."""
    stated, truth = _arrays(trials)
    found = []
    for threshold in (step / 20 for step in range(6, 20)):
        hits, misses = stated >= threshold, stated < min(miss_threshold, threshold)
        false_hits, decided = int((hits & (truth == 0)).sum()), int((hits | misses).sum())
        found.append(
            Threshold(
                threshold=threshold,
                decided=decided / len(trials),
                error=rate(false_hits + int(truth[misses].sum()), decided).value,
                false_hits=rate(false_hits, int(hits.sum())).value,
            )
        )
    return found
