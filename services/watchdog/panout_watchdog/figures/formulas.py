"""The five figures and their companions, as pure functions of counts."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from panout.fields import Model
from panout.stats.estimates import (
    Estimate,
    corrected_rate,
    difference,
    quantile,
    rate,
    weighted_rate,
)
from panout.stats.headline import Headline, headline

DELTA_CASES = 20
MIN_AUDITS_TO_CORRECT = 30
FIVE = (
    "hit_rate",
    "evidence_coverage",
    "false_positive_rate",
    "time_to_validation",
    "review_quality_delta",
)


@dataclass(frozen=True)
class Cell:
    """Predictions that stand alike, and their sums."""

    status: str
    is_due: bool
    is_validated: bool
    is_stale: bool
    observed: bool
    needs_review: bool | None
    """None when there is no verdict."""
    already_true: bool | None
    is_vague: bool
    is_repeat: bool
    count: int
    probabilities: bytes
    """Of each that stated one, as packed doubles."""
    seconds_to_settle: bytes
    """Of each that has settled, likewise."""
    expected_hits: float
    """The sum of the `hit_probability` of those that wait for a person."""

    @property
    def is_waiting(self) -> bool:
        return bool(self.is_due and self.observed and self.needs_review)


@dataclass(frozen=True)
class AuditCell:
    """How many drawn verdicts share a machine's verdict, an audit's answer and a chance."""

    machine_verdict: str
    answer: str | None
    """None for a verdict that was not selected, or is not answered yet."""
    sampling_probability: float
    count: int


_COUNTED: Mapping[str, Callable[[Cell], bool | None]] = {
    "total": lambda cell: True,
    "scored": lambda cell: cell.needs_review is not None,
    "needs_review": lambda cell: cell.needs_review,
    "waiting": lambda cell: cell.is_waiting,
    "estimated": lambda cell: cell.is_validated or cell.is_waiting,
    "pending": lambda cell: cell.status == "pending",
    "expired": lambda cell: cell.status == "expired",
    "void": lambda cell: cell.status == "void",
    "stale": lambda cell: cell.is_stale,
    "validated": lambda cell: cell.is_validated,
    "hits": lambda cell: cell.is_validated and cell.status == "hit",
    "partials": lambda cell: cell.is_validated and cell.status == "partial",
    "misses": lambda cell: cell.is_validated and cell.status == "miss",
    "due": lambda cell: cell.is_due,
    "observed": lambda cell: cell.is_due and cell.observed,
    "already_true": lambda cell: cell.is_due and cell.already_true,
    "vague": lambda cell: cell.is_due and cell.is_vague,
    "repeated": lambda cell: cell.is_due and cell.is_repeat,
}


class Figures(Headline):
    counts: dict[str, int]
    evidence_coverage: Estimate
    false_positive_rate: Estimate
    time_to_validation: Estimate
    """The median, in days."""
    time_to_validation_p90: Estimate
    review_quality_delta: Estimate
    corrected_hit_rate: Estimate
    """The true hit rate among final automatic verdicts, estimated with the random audit."""
    brier_score: float | None
    already_true_share: Estimate
    vague_share: Estimate
    repeated_share: Estimate


class CalibrationBin(Model):
    stated_probability: float
    hit_rate: Estimate


def false_positive_rate(cells: Sequence[AuditCell]) -> Estimate:
    return weighted_rate(
        [
            (cell.answer == "miss", 1 / cell.sampling_probability, cell.count)
            for cell in cells
            if cell.answer and cell.machine_verdict != "miss"
        ]
    )


def corrected_hit_rate(cells: Sequence[AuditCell]) -> Estimate:
    audits = [
        (
            (cell.answer == "hit") - (cell.machine_verdict == "hit"),
            1 / cell.sampling_probability,
            cell.count,
        )
        for cell in cells
        if cell.answer
    ]
    if sum(count for _, _, count in audits) < MIN_AUDITS_TO_CORRECT:
        return Estimate()
    hits = sum(cell.count for cell in cells if cell.machine_verdict == "hit")
    return corrected_rate(hits, sum(cell.count for cell in cells), audits)


def quality_delta(latest_hits: Sequence[bool]) -> Estimate:
    """`latest_hits` says of each validated prediction, latest first, whether it was a hit."""
    later, earlier = latest_hits[:DELTA_CASES], latest_hits[DELTA_CASES : 2 * DELTA_CASES]
    if len(earlier) < DELTA_CASES:
        return Estimate(count=len(latest_hits))
    return difference(rate(sum(later), DELTA_CASES), rate(sum(earlier), DELTA_CASES))


def _unpacked(packs: Iterable[bytes]) -> NDArray[np.float64]:
    return np.frombuffer(b"".join(packs), ">f8").astype(np.float64)


def _stated(cells: Sequence[Cell]) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
    """The probability of each validated prediction that stated one, and whether it was a hit."""
    hits, others = (
        _unpacked(
            c.probabilities for c in cells if c.is_validated and (c.status == "hit") == is_hit
        )
        for is_hit in (True, False)
    )
    return np.concatenate([hits, others]), np.repeat([True, False], [len(hits), len(others)])


def calibration_bins(cells: Sequence[Cell]) -> list[CalibrationBin]:
    """How often predictions came true, by tenths of the probability that they stated."""
    stated, is_hit = _stated(cells)
    tenths = np.floor(stated * 10).clip(max=9)
    return [
        CalibrationBin(
            stated_probability=stated[inside].mean(),
            hit_rate=rate(int(is_hit[inside].sum()), int(inside.sum())),
        )
        for inside in (tenths == tenth for tenth in range(10))
        if inside.any()
    ]


def figures_of(
    cells: Sequence[Cell],
    audits: Sequence[AuditCell],
    latest_hits: Sequence[bool],
    *,
    corrected: bool,
) -> Figures:
    false_positives, (stated, is_hit) = false_positive_rate(audits), _stated(cells)
    seconds = _unpacked(cell.seconds_to_settle for cell in cells if cell.is_due)
    days = np.sort(seconds.clip(min=0)) / 86400
    counts = {
        **{name: sum(c.count for c in cells if test(c)) for name, test in _COUNTED.items()},
        "settled": len(days),
        "with_probability": len(stated),
        "audited": false_positives.count,
        "compared": len(latest_hits),
    }
    expected = sum(cell.expected_hits for cell in cells if cell.is_waiting)
    return Figures(
        counts=counts,
        **dict(headline(counts["hits"], counts["validated"], counts["waiting"], expected)),
        evidence_coverage=rate(counts["observed"], counts["due"]),
        false_positive_rate=false_positives,
        time_to_validation=quantile(days, 0.5),
        time_to_validation_p90=quantile(days, 0.9),
        review_quality_delta=quality_delta(latest_hits),
        corrected_hit_rate=corrected_hit_rate(audits) if corrected else Estimate(),
        brier_score=np.square(stated - is_hit).mean() if len(stated) else None,
        already_true_share=rate(counts["already_true"], counts["due"]),
        vague_share=rate(counts["vague"], counts["due"]),
        repeated_share=rate(counts["repeated"], counts["due"]),
    )
