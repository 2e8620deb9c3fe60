"""Notes that people wrote, as evidence."""

import calendar
from datetime import datetime, time, timedelta

from panout.evidence import Evidence, SourceType
from panout.extraction.documents import Document
from panout.limits import MAX_ID_CHARS
from panout.rules.coverage import Coverage, Interval

NOTES = "notes"
"""The source of notes that are imported one by one."""

_REPORTS_ON = timedelta(days=7)
# A little more than a week, so that a note that comes a few days late leaves no gap.
_COVERS = timedelta(days=10)


def record_of(note: Document) -> Evidence:
    """Dated a second before its own plans, so that it cannot settle them.

    What it reports happened at some time in the week before, so a person decides when a deadline
    falls in that week.
    """
    return Evidence(
        source_type=SourceType.PERSON_REFLECTION,
        source_id=" ".join(filter(None, [note.review_id, note.review.name]))[:MAX_ID_CHARS],
        project_id=note.project_id,
        event_time=note.written_at - timedelta(seconds=1),
        earliest=_start_of_work(note.written_at - _REPORTS_ON),
        text=note.text,
    )


def _start_of_work(last_note: datetime) -> datetime:
    """What Friday's note had not done is taken to have waited for Monday."""
    if last_note.weekday() < calendar.FRIDAY:
        return last_note
    monday = last_note.date() + timedelta(days=7 - last_note.weekday())
    return datetime.combine(monday, time.min, last_note.tzinfo)


def coverage_of(note: Document, source: str, now: datetime) -> Coverage:
    """A week with no note is not covered, so its plans are never missed for lack of one."""
    week = Interval(start=note.written_at - _COVERS, end=note.written_at)
    return Coverage(
        source=source,
        project_id=note.project_id,
        source_type=SourceType.PERSON_REFLECTION,
        intervals=(week,) if week.end <= now else (),
    )
