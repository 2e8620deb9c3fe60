"""The span of time in which a prediction can come true."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from panout.prediction import Prediction

# A verdict depends on evidence this close to the window, and on nothing further away.
MARGIN = timedelta(days=30)


def due_at(expected_by: date, zone: tzinfo) -> datetime:
    """The first instant after the day `expected_by` in the team's time zone."""
    return datetime.combine(expected_by + timedelta(days=1), time.min, zone).astimezone(UTC)


@dataclass(frozen=True, slots=True)
class Window:
    """From `opens` up to, but not including, `closes`."""

    opens: datetime
    closes: datetime

    def __contains__(self, moment: datetime) -> bool:
        return self.opens <= moment < self.closes

    @property
    def with_margin(self) -> "Window":
        return Window(self.opens - MARGIN, self.closes + MARGIN)


def window_of(prediction: Prediction, zone: tzinfo) -> Window | None:
    """None for a prediction that does not say when it was made."""
    if prediction.predicted_at is None:
        return None
    return Window(prediction.predicted_at, due_at(prediction.expected_by, zone))


def merged(windows: Iterable[Window]) -> list[Window]:
    """The same time as few windows that do not overlap, in order."""
    spans: list[Window] = []
    for window in sorted(windows, key=lambda window: window.opens):
        if spans and window.opens <= spans[-1].closes:
            spans[-1] = Window(spans[-1].opens, max(spans[-1].closes, window.closes))
        else:
            spans.append(window)
    return spans
