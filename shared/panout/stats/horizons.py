"""How far ahead a prediction looked."""

from datetime import timedelta
from enum import StrEnum


class Horizon(StrEnum):
    DAYS = "days"
    WEEK = "week"
    FORTNIGHT = "fortnight"
    MONTH = "month"
    LONGER = "longer"


# A window runs to the end of its last day, so one that looks 7 days ahead lasts up to 8.
_LONGEST_DAYS = {Horizon.DAYS: 4, Horizon.WEEK: 8, Horizon.FORTNIGHT: 15, Horizon.MONTH: 32}

HORIZON_SQL = (
    "CASE "
    + " ".join(
        f"WHEN s.due_at - s.predicted_at <= interval '{days} days' THEN '{horizon}'"
        for horizon, days in _LONGEST_DAYS.items()
    )
    + f" WHEN s.predicted_at IS NOT NULL THEN '{Horizon.LONGER}' END"
)
"""`horizon_of` for a row of `prediction_states s`."""


def horizon_of(window: timedelta) -> Horizon:
    fitting = (horizon for horizon, days in _LONGEST_DAYS.items() if window <= timedelta(days))
    return next(fitting, Horizon.LONGER)
