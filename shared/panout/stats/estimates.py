"""Estimates with 95% intervals. An unknown one is None, never 0."""

from collections.abc import Sequence
from math import ceil, exp, floor, hypot, sqrt
from statistics import NormalDist
from typing import TYPE_CHECKING

from panout.fields import Model

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Z = NormalDist().inv_cdf(0.975)
_FEWEST_OF_EACH = 5


class Estimate(Model):
    value: float | None = None
    count: int = 0
    interval: tuple[float, float] | None = None


def _wilson(share: float, size: float) -> tuple[float, float]:
    """Wilson's score interval, which stays honest for few cases and near 0 and 1."""
    shrink = 1 + Z**2 / size
    centre = (share + Z**2 / (2 * size)) / shrink
    reach = Z * sqrt(share * (1 - share) / size + Z**2 / (4 * size**2)) / shrink
    return max(0.0, min(share, centre - reach)), min(1.0, max(share, centre + reach))


def rate(successes: float, count: int) -> Estimate:
    if not count:
        return Estimate()
    return Estimate(
        value=successes / count, count=count, interval=_wilson(successes / count, count)
    )


def weighted_rate(cells: Sequence[tuple[bool, float, int]]) -> Estimate:
    """Each cell is (success, weight, count). The interval uses Kish's effective sample size."""
    total = sum(weight * count for _, weight, count in cells)
    if not total:
        return Estimate()
    share = min(1.0, sum(weight * count for success, weight, count in cells if success) / total)
    size = total**2 / sum(weight**2 * count for _, weight, count in cells)
    return Estimate(
        value=share, count=sum(cell[2] for cell in cells), interval=_wilson(share, size)
    )


def difference(later: Estimate, earlier: Estimate) -> Estimate:
    """Between two rates, with Newcombe's interval."""
    if later.value is None or earlier.value is None or not later.interval or not earlier.interval:
        return Estimate(count=later.count + earlier.count)
    change = later.value - earlier.value
    down = hypot(later.value - later.interval[0], earlier.interval[1] - earlier.value)
    up = hypot(later.interval[1] - later.value, earlier.value - earlier.interval[0])
    return Estimate(
        value=change, count=later.count + earlier.count, interval=(change - down, change + up)
    )


def quantile(ordered: "NDArray[np.float64]", fraction: float) -> Estimate:
    """Of values in rising order. The interval is between order statistics."""
    count = len(ordered)
    if not count:
        return Estimate()
    place, reach = fraction * (count - 1), Z * sqrt(fraction * (1 - fraction) * count)
    below, above = ordered[floor(place)], ordered[ceil(place)]
    interval = ordered[max(0, floor(place - reach))], ordered[min(count - 1, ceil(place + reach))]
    return Estimate(value=below + (above - below) * (place % 1), count=count, interval=interval)


def corrected_rate(
    machine_hits: int, count: int, audits: Sequence[tuple[int, float, int]]
) -> Estimate:
    """The true hit rate by prediction-powered inference (Angelopoulos et al., 2023).

    It is the machine's rate plus the mean correction in the audit. Each cell of `audits` is
    (the person's hit minus the machine's: -1, 0 or 1; weight; count). The interval departs from
    the paper's by half a pseudo-correction each way, as in Agresti and Min's for paired rates:
    an audit that has found no error yet would otherwise claim that the judge makes none.
    """
    total = sum(weight * n for _, weight, n in audits)
    if not count or not total:
        return Estimate()
    correction = sum(error * weight * n for error, weight, n in audits) / total
    size = total**2 / sum(weight**2 * n for _, weight, n in audits)
    wrong = sum(abs(error) * weight * n for error, weight, n in audits) / total
    spread = (wrong * size + 1) / (size + 1) - correction**2
    machine = machine_hits / count
    value = min(1.0, max(0.0, machine + correction))
    reach = Z * sqrt(machine * (1 - machine) / count + max(0.0, spread) / size)
    return Estimate(
        value=value, count=count, interval=(max(0.0, value - reach), min(1.0, value + reach))
    )


def paired_difference(wins: float, losses: float, count: int) -> Estimate:
    """Between two rates on the same cases, of which `wins` favour the first and `losses` the second.

    The interval is Bonett and Price's (2012), which holds for few cases and when none differ.
    """
    if not count:
        return Estimate()
    won, lost = (wins + 1) / (count + 2), (losses + 1) / (count + 2)
    reach = Z * sqrt((won + lost - (won - lost) ** 2) / (count + 2))
    interval = max(-1.0, won - lost - reach), min(1.0, won - lost + reach)
    return Estimate(value=(wins - losses) / count, count=count, interval=interval)


def brier_skill(cells: Sequence[tuple[float, bool, int]]) -> Estimate:
    """One minus the Brier score over that of always stating the base rate.

    Each cell is (stated probability, came true, count). Unknown while all came true or none did.
    The interval is the delta method's for the logarithm of the ratio, and needs five of each.
    """
    count, hits = sum(n for _, _, n in cells), sum(n for _, is_hit, n in cells if is_hit)
    if hits in (0, count):
        return Estimate(count=count)
    base = hits / count
    errors = [((stated - is_hit) ** 2, (base - is_hit) ** 2, n) for stated, is_hit, n in cells]
    own, usual = sum(error * n for error, _, n in errors) / count, base * (1 - base)
    if not own or min(hits, count - hits) < _FEWEST_OF_EACH:
        return Estimate(value=1 - own / usual, count=count)
    spread = sum((error / own - other / usual) ** 2 * n for error, other, n in errors) / (count - 1)
    reach, ratio = exp(Z * sqrt(spread / count)), own / usual
    return Estimate(value=1 - ratio, count=count, interval=(1 - ratio * reach, 1 - ratio / reach))
