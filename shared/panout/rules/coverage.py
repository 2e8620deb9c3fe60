"""Which sources can settle a prediction, and whether they were looking."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime, timedelta

from panout.evidence import SourceType
from panout.fields import Id, Model, Moment
from panout.prediction import Prediction, SignalType
from panout.rules.window import Window

BEGINNING = datetime(1970, 1, 1, tzinfo=UTC)

# People write the end of a day as 23:59:59, which must not leave a gap before midnight.
_SLACK = timedelta(seconds=1)
_GAP_MARGIN = 2 * _SLACK

SETTLED_BY: Mapping[str, frozenset[SourceType]] = {
    SignalType.GITHUB_COMMIT: frozenset({SourceType.GITHUB_COMMIT}),
    SignalType.ACTION_COMPLETED: frozenset({SourceType.ACTION_ITEM, SourceType.DELIVERABLE}),
    SignalType.STATUS_CHANGE: frozenset({SourceType.ACTION_ITEM, SourceType.PERSON_REFLECTION}),
    SignalType.MESSAGE: frozenset({SourceType.PERSON_REFLECTION}),
    SignalType.ANY: frozenset(SourceType) - {SourceType.SIGNAL},
}


def can_settle(expected: str, source_type: SourceType, signal_types: Iterable[str | None]) -> bool:
    """Whether records of this type, carrying these signal types, can do more than corroborate."""
    if source_type is SourceType.SIGNAL:
        return expected == SignalType.ANY or expected in signal_types
    return source_type in SETTLED_BY.get(expected, ())


class Interval(Model):
    start: Moment = BEGINNING
    end: Moment


def without(interval: Interval, gaps: Iterable[Interval]) -> list[Interval]:
    """What is left of an interval once the gaps, with their ends, are taken out."""
    parts, start = [], interval.start
    for gap in sorted(gaps, key=lambda gap: gap.start):
        if gap.start - _GAP_MARGIN > start:
            parts.append(Interval(start=start, end=min(gap.start - _GAP_MARGIN, interval.end)))
        start = max(start, gap.end + _GAP_MARGIN)
    parts.append(interval.model_copy(update={"start": start}))
    return [part for part in parts if part.start <= part.end]


class Coverage(Model):
    """When one source's evidence of one type is complete for one project.

    A source is in service from the start of what it first covered until it is retired.
    """

    source: Id
    project_id: Id
    source_type: SourceType
    signal_types: frozenset[Id] = frozenset()
    intervals: tuple[Interval, ...] = ()
    is_retired: bool = False

    def covers(self, window: Window) -> bool:
        reached = window.opens
        for interval in sorted(self.intervals, key=lambda interval: interval.start):
            if interval.start - _SLACK <= reached:
                reached = max(reached, interval.end)
                if interval.end + _SLACK >= window.closes:
                    return True
        return False

    def lags(self, window: Window) -> bool:
        """Whether it was in service for some of the window that it does not cover."""
        if not self.intervals:
            return False
        opens = max(window.opens, min(interval.start for interval in self.intervals))
        closes = window.closes
        if self.is_retired:
            closes = min(closes, max(interval.end for interval in self.intervals))
        return opens < closes and not self.covers(Window(opens, closes))


def settling_sources(prediction: Prediction, coverage: Iterable[Coverage]) -> list[Coverage]:
    return [
        source
        for source in coverage
        if source.project_id == prediction.project_id
        and can_settle(prediction.expected_signal_type, source.source_type, source.signal_types)
    ]


def is_observed(prediction: Prediction, window: Window, coverage: Iterable[Coverage]) -> bool:
    """True when a source that can settle it covers its window, and no other such source lags."""
    sources = settling_sources(prediction, coverage)
    is_covered = any(source.covers(window) for source in sources)
    return is_covered and not any(source.lags(window) for source in sources)
