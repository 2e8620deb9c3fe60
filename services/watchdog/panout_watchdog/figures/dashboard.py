"""The dashboard that the contract describes."""

import asyncio

from panout import limits
from panout.access import Actor
from panout.fields import Model
from panout.process.runtime import Runtime
from panout.queries.selection import Selection
from panout_watchdog.figures import figure_queries
from panout_watchdog.figures.formulas import FIVE
from panout_watchdog.gate import gate_store
from panout_watchdog.gate.conditions import Gate

_COMPANIONS = ("estimated_hit_rate", "corrected_hit_rate", "time_to_validation_p90")


class Dashboard(Model):
    hit_rate: float | None
    estimated_hit_rate: float | None
    """With those that wait for a person counted by `hit_probability`."""
    hit_rate_range: tuple[float, float] | None
    """With those that wait counted as misses, and as hits."""
    corrected_hit_rate: float | None
    """Corrected by the random audit, once that has 30 answers."""
    evidence_coverage: float | None
    false_positive_rate: float | None
    time_to_validation: float | None
    """The median, in days."""
    time_to_validation_p90: float | None
    review_quality_delta: float | None
    intervals: dict[str, tuple[float, float]]
    """95% intervals of the figures that are known."""
    counts: dict[str, int]
    stale_predictions: list[str]
    """The oldest 1,000; `counts.stale` has them all."""
    gate: list[Gate]
    time_zone: str


async def dashboard(rt: Runtime, actor: Actor, selection: Selection) -> Dashboard:
    figures, stale, gates = await asyncio.gather(
        figure_queries.overall_figures(rt, actor, selection),
        figure_queries.stale_ids(rt, actor, selection, limits.MAX_PAGE_SIZE),
        gate_store.list_gates(rt, actor, selection.predictor),
    )
    estimates = {name: getattr(figures, name) for name in (*FIVE, *_COMPANIONS)}
    return Dashboard(
        **{name: estimate.value for name, estimate in estimates.items()},
        intervals={name: each.interval for name, each in estimates.items() if each.interval},
        hit_rate_range=figures.hit_rate_range,
        time_zone=rt.policy.scoring.time_zone.key,
        counts=figures.counts,
        stale_predictions=stale,
        gate=gates,
    )
