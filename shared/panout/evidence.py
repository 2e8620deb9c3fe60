"""What happened."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cached_property

from panout.fields import Changes, Day, EvidenceText, Id, Model, Moment, Url, digest
from panout.window import Window

DONE = "done"
_FAR_FUTURE_SECONDS = 10**11
_LONGEST_DAY = timedelta(hours=25)


class SourceType(StrEnum):
    SIGNAL = "signal"
    ACTION_ITEM = "action_item"
    GITHUB_COMMIT = "github_commit"
    DELIVERABLE = "deliverable"
    PERSON_REFLECTION = "person_reflection"


class Evidence(Model):
    """One observation. A source row that changes is a new observation at a new time."""

    source_type: SourceType
    source_id: Id
    project_id: Id
    event_time: Moment
    text: EvidenceText
    signal_type: Id | None = None
    profile_id: Id | None = None
    status: Id | None = None
    """Lower case; `done` marks a completed action item."""
    due_date: Day | None = None
    hermes_job_id: Id | None = None
    review_id: Id | None = None
    url: Url | None = None
    file: Url | None = None
    """The name or path of a deliverable's file."""
    paths: tuple[Url, ...] = ()
    """The files that a commit changed."""
    changes: Changes = ""
    """An excerpt of what a commit changed: each file's path, then `+added` and `-removed` lines."""
    earliest: Moment | None = None
    """Set when the true time is only known to lie between this and `event_time`."""

    @cached_property
    def evidence_id(self) -> str:
        """Derived from content, so a commit is one record however many sources report it."""
        row = (self.project_id, self.source_type, self.source_id)
        if self.source_type is SourceType.GITHUB_COMMIT:
            return digest(*row)
        return digest(*row, self.event_time.isoformat(), self.status, self.text)

    @property
    def is_dated_by_day(self) -> bool:
        return self.earliest is not None and self.event_time - self.earliest <= _LONGEST_DAY

    def has_happened(self, now: datetime) -> bool:
        """A record dated only by its day counts from the start of that day."""
        return (self.earliest if self.earliest and self.is_dated_by_day else self.event_time) <= now

    def straddles(self, window: Window) -> bool:
        """Whether its time is too unsure to put it inside the window or outside it.

        A done item with no completion date that was last changed inside the window counts then.
        """
        if self.earliest is None:
            return False
        if self.earliest < window.closes <= self.event_time:
            return True
        return self.is_dated_by_day and self.earliest < window.opens <= self.event_time

    @property
    def precedence(self) -> str:
        """Of two reports of one record the greater is kept: the fuller, then the earlier.

        The rest of the content breaks a tie, so arrival order never picks the winner.
        """
        earliness = _FAR_FUTURE_SECONDS - int(self.event_time.timestamp())
        details = (
            *(self.signal_type, self.profile_id, self.status, self.due_date, self.hermes_job_id),
            *(self.review_id, self.url, self.file, "\n".join(self.paths) or None),
            *([self.changes] if self.changes else []),
        )
        filled = len(details) - details.count(None)
        tie_break = digest(self.text, self.event_time.microsecond, *details)[:12]
        return f"{len(self.text):06}{min(filled, 9)}{earliness:012}{tie_break}"


def distinct(records: Iterable[Evidence]) -> list[Evidence]:
    """One report of each record, in order of time and then id, whatever order they came in."""
    kept: dict[str, Evidence] = {}
    for record in records:
        rival = kept.get(record.evidence_id)
        if rival is None or record.precedence > rival.precedence:
            kept[record.evidence_id] = record
    return sorted(kept.values(), key=lambda record: (record.event_time, record.evidence_id))
