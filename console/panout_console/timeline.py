"""Records as a page shows them: the deciding words marked, and placed on the window's timeline."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Protocol

from panout.evidence import SourceType, content_of
from panout.judgement import Citation, Span

_LONGEST_SHOWN_WHOLE = 2_000
_CONTEXT = 160
_MOST_QUOTED = 600


class Record(Protocol):
    @property
    def evidence_id(self) -> str: ...
    @property
    def source_type(self) -> SourceType: ...
    @property
    def event_time(self) -> datetime: ...
    @property
    def text(self) -> str | None: ...
    @property
    def changes(self) -> str | None: ...


def marked(
    text: str, quote: Span = (0, 0), terms: Sequence[Span] = (), within: Span | None = None
) -> list[tuple[str, str]]:
    """The text in runs, each a "term", the rest of the "quote", or plain ("")."""
    start, end = within or (0, len(text))
    cuts = {start, end, *(cut for span in (quote, *terms) for cut in span if start < cut < end)}

    def kind(at: int) -> str:
        if any(low <= at < high for low, high in terms):
            return "term"
        return "quote" if quote[0] <= at < quote[1] else ""

    return [(text[low:high], kind(low)) for low, high in pairwise(sorted(cuts))]


@dataclass(frozen=True)
class ShownRecord:
    record: Record
    citation: Citation | None = None
    """Absent for a record that a person found, and in a blind audit."""
    counts: bool = False
    around: Sequence[Record] = ()
    """The messages just before and after it."""

    @property
    def runs(self) -> list[tuple[str, str]]:
        return self._marked(0, len(self.record.text or ""))

    @property
    def excerpt(self) -> list[tuple[str, str]] | None:
        """The part around the quote, of a record too long to show unfolded."""
        if (length := len(self.record.text or "")) <= _LONGEST_SHOWN_WHOLE:
            return None
        first, last = self.citation.quote if self.citation else (0, 0)
        start = max(0, first - _CONTEXT) if first < length else 0
        end = min(length, min(last, start + _MOST_QUOTED) + 2 * _CONTEXT)
        before = [("…", "")] if start > 0 else []
        after = [("…", "")] if end < length else []
        return before + self._marked(start, end) + after

    @property
    def change_runs(self) -> list[tuple[str, str]]:
        """What a commit changed."""
        changes = self.record.changes or ""
        end = len(self._content)
        return self._marked(end - len(changes), end) if changes else []

    @property
    def _content(self) -> str:
        return content_of(self.record.text or "", self.record.changes)

    def _marked(self, start: int, end: int) -> list[tuple[str, str]]:
        quote, terms = (self.citation.quote, self.citation.terms) if self.citation else ((0, 0), ())
        return marked(self._content, quote, terms, (start, end))


@dataclass(frozen=True)
class Timeline:
    opens: datetime
    closes: datetime
    shown_records: Sequence[ShownRecord]

    @property
    def last_moment(self) -> datetime:
        return self.closes - timedelta(seconds=1)

    def place(self, moment: datetime) -> float:
        """Per cent from the left, with room at both ends."""
        times = [self.opens, self.closes, *(each.record.event_time for each in self.shown_records)]
        first, length = min(times), max(times) - min(times)
        return round(8 + 84 * ((moment - first) / length), 2) if length else 50

    def side(self, moment: datetime) -> str:
        return "before" if moment < self.opens else "inside" if moment < self.closes else "after"
