"""The hit rate as it is first stated, which owns up to the predictions that wait for a person."""

from collections.abc import Iterable

from panout.fields import Model
from panout.stats.estimates import Estimate, rate


class Headline(Model):
    hit_rate: Estimate
    """Over the decided alone. Misses are the easiest to decide, so it runs low while any wait."""
    estimated_hit_rate: Estimate
    """Over the decided and those that wait, each of which counts by its `hit_probability`."""
    waiting: int
    hit_rate_range: tuple[float, float] | None
    """The rate if all that wait turn out to be misses, and if all turn out to be hits."""


def expected_hits(probabilities: Iterable[float | None]) -> float:
    """A prediction that the judge could not even estimate counts as an even chance."""
    return sum(0.5 if each is None else each for each in probabilities)


def headline(hits: int, decided: int, waiting: int, expected: float) -> Headline:
    """Of due predictions that were observed or decided by a person. `expected` is of those that wait."""
    total = decided + waiting
    return Headline(
        hit_rate=rate(hits, decided),
        estimated_hit_rate=rate(min(hits + expected, total), total),
        waiting=waiting,
        hit_rate_range=(hits / total, (hits + waiting) / total) if total else None,
    )
