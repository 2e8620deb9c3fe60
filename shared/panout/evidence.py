"""What happened."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cached_property
from typing import Any

from pydantic import Field

from panout.fields import Changes, Day, EvidenceText, Id, Model, Moment, Url, digest
from panout.rules.window import Window

DONE, CANCELLED = "done", "cancelled"
_FAR_FUTURE_SECONDS = 10**11
_DAY = timedelta(days=1)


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
    day_only: bool = False
    """The source gave a date with no time, so `event_time` is the last second of that day."""
    author: Id | None = None
    """What the source calls whoever wrote it: an email address, a user id or a display name."""
    stored_id: str | None = Field(default=None, exclude=True)
    """The id that it is stored under, where that is no longer the one that its content gives."""

    @cached_property
    def evidence_id(self) -> str:
        """Derived from content. Reports of a commit that differ are versions, each with its id."""
        if self.stored_id:
            return self.stored_id
        row = (self.project_id, self.source_type, self.source_id, self.event_time.isoformat())
        if self.source_type is SourceType.GITHUB_COMMIT:
            return digest(*row, self.review_id, self.text)
        return digest(*row, self.status, self.text)

    @property
    def content(self) -> str:
        return content_of(self.text, self.changes)

    @property
    def is_own_review(self) -> bool:
        """A predictor's review wrote it. A task that a review made is still someone's to complete."""
        return bool(self.review_id) and self.source_type is not SourceType.ACTION_ITEM

    @property
    def surely_reached(self) -> datetime:
        """A time that had certainly come when this was recorded."""
        return self.event_time - _DAY + timedelta(seconds=1) if self.day_only else self.event_time

    def has_happened(self, now: datetime) -> bool:
        """A record dated only by its day counts from the start of that day."""
        return self.surely_reached <= now

    def moved(self, event_time: datetime, **fields: object) -> "Evidence":
        """The same report at another time. A plain copy would keep the id that was cached."""
        return Evidence.model_construct(**{**self.fields, "event_time": event_time, **fields})

    @property
    def fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in Evidence.model_fields}

    def straddles(self, window: Window) -> bool:
        """Whether its time is too unsure to put it inside the window or outside it.

        A done item with no completion date that was last changed inside the window counts then.
        """
        if self.earliest is None:
            return False
        if self.earliest < window.closes <= self.event_time:
            return True
        if self.day_only:
            return self.surely_reached <= window.opens <= self.event_time
        is_brief = self.event_time - self.earliest <= _DAY
        return is_brief and self.earliest < window.opens <= self.event_time

    @property
    def precedence(self) -> str:
        """Of two reports of one record the greater is kept: the fuller, then the earlier.

        The rest of the content breaks a tie, so arrival order never picks the winner.
        """
        earliness = _FAR_FUTURE_SECONDS - int(self.event_time.timestamp())
        details = (
            self.signal_type,
            self.profile_id,
            self.status,
            self.due_date,
            self.hermes_job_id,
            self.review_id,
            self.url,
            self.file,
            "\n".join(self.paths) or None,
            *filter(None, (self.changes, self.author)),
        )
        filled = len(details) - details.count(None)
        tie_break = digest(self.text, self.event_time.microsecond, *details)[:12]
        return f"{len(self.text):06}{min(filled, 9)}{earliness:012}{tie_break}"


def content_of(text: str, changes: str | None) -> str:
    """All the words of a record, which a citation's offsets point into."""
    return f"{text}\n{changes}" if changes else text


def fullest(records: Iterable[Evidence]) -> list[Evidence]:
    """One report of each record, in order of time and then id, whatever order they came in."""
    kept: dict[str, Evidence] = {}
    for record in records:
        rival = kept.get(record.evidence_id)
        if rival is None or record.precedence > rival.precedence:
            kept[record.evidence_id] = record
    return sorted(kept.values(), key=_in_order)


def distinct(records: Iterable[Evidence]) -> list[Evidence]:
    """As `fullest`, with each edit of a finished task dated when the task was first seen done."""
    finished: dict[tuple[str, str], Evidence] = {}
    dated = []
    for record in fullest(records):
        if record.source_type is SourceType.ACTION_ITEM:
            task = (record.project_id, record.source_id)
            if record.status != DONE:
                finished.pop(task, None)
            elif (first := finished.setdefault(task, record)) is not record:
                when = {"earliest": first.earliest, "day_only": first.day_only}
                record = record.moved(first.event_time, stored_id=record.evidence_id, **when)
        dated.append(record)
    return sorted(dated, key=_in_order)


def _in_order(record: Evidence) -> tuple[datetime, bool, str]:
    # A task that is open and done on the same day was open first.
    return record.event_time, record.status == DONE, record.evidence_id
