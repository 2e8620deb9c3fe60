"""Which sources can settle a prediction, and whether they were looking."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime, timedelta

from panout.evidence import SourceType
from panout.fields import Id, Model, Moment
from panout.prediction import Prediction, SignalType
from panout.window import Window

BEGINNING = datetime(1970, 1, 1, tzinfo=UTC)

# People write the end of a day as 23:59:59, which must not leave a gap before midnight.
_SLACK = timedelta(seconds=1)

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


class Coverage(Model):
    """When one source's evidence of one type is complete for one project.

    A source that is known but has never finished a sync has no intervals.
    """

    source: Id
    project_id: Id
    source_type: SourceType
    signal_types: frozenset[Id] = frozenset()
    intervals: tuple[Interval, ...] = ()

    def covers(self, window: Window) -> bool:
        reached = window.opens
        for interval in sorted(self.intervals, key=lambda interval: interval.start):
            if interval.start - _SLACK <= reached:
                reached = max(reached, interval.end)
                if interval.end + _SLACK >= window.closes:
                    return True
        return False


def settling_sources(prediction: Prediction, coverage: Iterable[Coverage]) -> list[Coverage]:
    return [
        source
        for source in coverage
        if source.project_id == prediction.project_id
        and can_settle(prediction.expected_signal_type, source.source_type, source.signal_types)
    ]


def is_observed(prediction: Prediction, window: Window, coverage: Iterable[Coverage]) -> bool:
    """True when some source can settle the prediction and all that can cover its window."""
    sources = settling_sources(prediction, coverage)
    return bool(sources) and all(source.covers(window) for source in sources)
