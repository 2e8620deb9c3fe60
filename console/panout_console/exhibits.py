"""Records as a page shows them: the deciding words marked, and placed on the window's timeline."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Protocol

from panout.evidence import SourceType, content_of
from panout.judgement import Citation, Span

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


def marked(text: str, quote: Span = (0, 0), terms: Sequence[Span] = ()) -> list[tuple[str, str]]:
    """The text around the quote in runs, each a "term", the rest of the "quote", or plain ("")."""
    start = max(0, quote[0] - _CONTEXT)
    end = min(len(text), min(quote[1], quote[0] + _MOST_QUOTED) + 2 * _CONTEXT)
    cuts = {start, end, *(cut for span in (quote, *terms) for cut in span if start < cut < end)}

    def kind(at: int) -> str:
        if any(low <= at < high for low, high in terms):
            return "term"
        return "quote" if quote[0] <= at < quote[1] else ""

    runs = [(text[low:high], kind(low)) for low, high in pairwise(sorted(cuts))]
    return [("…", "")] * (start > 0) + runs + [("…", "")] * (end < len(text))


@dataclass(frozen=True)
class Exhibit:
    record: Record
    citation: Citation | None = None
    """Absent for a record that a person found, and in a blind audit."""
    counts: bool = False

    @property
    def runs(self) -> list[tuple[str, str]]:
        spans = (self.citation.quote, self.citation.terms) if self.citation else ()
        return marked(content_of(self.record.text or "", self.record.changes), *spans)


@dataclass(frozen=True)
class Timeline:
    opens: datetime
    closes: datetime
    exhibits: Sequence[Exhibit]

    @property
    def last_moment(self) -> datetime:
        return self.closes - timedelta(seconds=1)

    def place(self, moment: datetime) -> float:
        """Per cent from the left, with room at both ends."""
        times = [self.opens, self.closes, *(each.record.event_time for each in self.exhibits)]
        first, length = min(times), max(times) - min(times)
        return round(8 + 84 * ((moment - first) / length), 2) if length else 50

    def side(self, moment: datetime) -> str:
        return "before" if moment < self.opens else "inside" if moment < self.closes else "after"
