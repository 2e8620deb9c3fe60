"""Says when `--through` would settle something."""

from collections.abc import Collection, Sequence
from datetime import datetime, tzinfo

from panout.prediction import Prediction
from panout.rules.coverage import Coverage, Interval, is_observed
from panout.rules.window import window_of


def advice(
    predictions: Sequence[Prediction],
    coverage: Sequence[Coverage],
    tables: Collection[str],
    zone: tzinfo,
    now: datetime,
) -> list[str]:
    """`tables` names the sources that `--through` speaks for."""
    complete = {"intervals": (Interval(end=now),)}
    vouched = [it.model_copy(update=complete) if it.source in tables else it for it in coverage]
    deadlines = [
        window.closes
        for each in predictions
        if (window := window_of(each, zone))
        and is_observed(each, window, vouched)
        and not is_observed(each, window, coverage)
    ]
    if not deadlines:
        return []
    return [
        f"a file covers only the span of its own records, so {len(deadlines)} due prediction(s) "
        "are not observed. If the files are complete, say up to when with --through TIME: "
        f"{max(deadlines).astimezone(zone):%Y-%m-%d} or later would settle them"
    ]
