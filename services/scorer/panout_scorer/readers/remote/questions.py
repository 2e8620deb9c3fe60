"""What a server is shown of one case: its window's records, or the best passages if those are too many."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from zoneinfo import ZoneInfo

from panout.evidence import Evidence, SourceType
from panout.fields import digest
from panout.judgement import Span
from panout.rules.window import Window
from panout.text.masking import mask
from panout_scorer.judge.mentions import Case, Notes
from panout_scorer.judge.passages import Form, is_message
from panout_scorer.judge.retrieval import Candidate, Index, Query
from panout_scorer.judge.rules import TICKET
from panout_scorer.judge.text import clip, width

# Sizes are widths, in which about four make a token in any language.
_SELECTION, _RECORD_OVERHEAD = 7_500, 50
_MOST_CANDIDATES = 40
_COMMIT_MESSAGE, _COMMIT_CHANGES, _SHORT_RECORD = 400, 400, 700
_CONTEXT_LINES = 2
_KINDS = {
    SourceType.GITHUB_COMMIT: "commit",
    SourceType.ACTION_ITEM: "task",
    SourceType.DELIVERABLE: "deliverable",
    SourceType.PERSON_REFLECTION: "note",
}


@dataclass(frozen=True)
class Question:
    case: Case
    local: Notes
    """What the local reader made of it. It is never sent."""
    excerpts: dict[str, frozenset[str]]
    """By record id, the pieces of it that are shown."""
    is_selection: bool

    @cached_property
    def key(self) -> str:
        """Changes whenever what the server would see of this case does."""
        prediction = self.case.prediction
        shown = (
            (
                key,
                self.case.project[key].precedence,
                self.case.project[key].event_time,
                *sorted(pieces),
            )
            for key, pieces in sorted(self.excerpts.items())
        )
        asked = (prediction.prediction_id, prediction.prediction_text, prediction.owner_profile_id)
        return digest(*asked, self.case.window, self.case.zone, *shown)


def question_of(
    case: Case, local: Notes, index: Index, query: Query, most: int, *, whole: bool
) -> Question:
    """With `whole`, every record of the window if they fit in `most`."""
    project, window = case.project, case.window
    straddling = [each for each in project.loosely_dated if each.straddles(window)]
    records = [each for each in (*project.during(window), *straddling) if is_evidence(each)]
    # What was written just before often says what a terse plan meant.
    earlier = index.search(query, Window(window.with_margin.opens, window.opens), 1)
    is_whole = whole and sum(width(each.content) + _RECORD_OVERHEAD for each in records) <= most
    if is_whole:
        pieces = [*((each, each.content) for each in records), *_pieces(index, earlier)]
    else:
        inside = index.search(query, window, _MOST_CANDIDATES, floor=-1)
        after = (
            index.search(query, Window(window.closes, case.reach.closes), _MOST_CANDIDATES)
            if straddling
            else []
        )
        chosen = [*earlier, *(each for each in after if each.record.straddles(window)), *inside]
        pieces = list(_within(_pieces(index, chosen), min(most, _SELECTION)))
    excerpts: dict[str, frozenset[str]] = {}
    for record, piece in pieces:
        excerpts[record.evidence_id] = excerpts.get(record.evidence_id, frozenset()) | {piece}
    return Question(case, local, excerpts, not is_whole)


def is_evidence(record: Evidence) -> bool:
    return not record.review_id or record.source_type is SourceType.ACTION_ITEM


def _pieces(index: Index, candidates: Iterable[Candidate]) -> Iterator[tuple[Evidence, str]]:
    for candidate in candidates:
        record, passage = candidate.record, candidate.passage
        text = _around(record, passage.span)
        is_cut = passage.form is Form.REPORT and text != record.content
        yield (
            record,
            f"{' > '.join(clip(each, 80) for each in passage.headings)}:\n{text}"
            if is_cut and passage.headings
            else text,
        )
        if passage.form is Form.MESSAGE:
            yield from ((each, _around(each, (0, 0))) for each in index.messages_around(candidate))


def _around(record: Evidence, span: Span) -> str:
    content = record.content
    if record.source_type is SourceType.GITHUB_COMMIT:
        start = (
            f"{clip(record.text, _COMMIT_MESSAGE)}\n{clip(record.changes, _COMMIT_CHANGES)}".strip()
        )
        return start if content[slice(*span)] in start else f"{start}\n…\n{content[slice(*span)]}"
    if width(content) <= _SHORT_RECORD:
        return content
    after = "\n".join(clip(content[span[1] :], _SHORT_RECORD / 3).split("\n")[: _CONTEXT_LINES + 1])
    return content[max(content.rfind("\n", 0, span[0]) + 1, span[0] - 200) : span[1]] + after


def _within(pieces: Iterable[tuple[Evidence, str]], most: float) -> Iterator[tuple[Evidence, str]]:
    seen = set()
    for record, piece in pieces:
        if (record.evidence_id, piece) not in seen and most > _RECORD_OVERHEAD:
            seen.add((record.evidence_id, piece))
            yield record, clip(piece, most - _RECORD_OVERHEAD)
            most -= width(piece) + _RECORD_OVERHEAD


class Records:
    """The records of some questions about one project, in order, under keys such as `r1` that reveal no id."""

    def __init__(self, questions: Iterable[Question]) -> None:
        self._pieces: dict[str, frozenset[str]] = {}
        for question in questions:
            project, self._zone = question.case.project, question.case.zone
            for key, pieces in question.excerpts.items():
                self._pieces[key] = self._pieces.get(key, frozenset()) | pieces
        ordered = sorted(self._pieces, key=project.places.__getitem__)
        self.by_key = {f"r{number}": project[key] for number, key in enumerate(ordered, 1)}

    @property
    def size(self) -> float:
        return sum(width(self._text(each)) + _RECORD_OVERHEAD for each in self.by_key.values())

    def rows(self) -> list[list[str]]:
        """Key, time, kind, author and text: all of a record that leaves the machine."""
        return [
            [
                key,
                _time(record, self._zone),
                _kind(record),
                _author(record),
                mask(self._text(record)),
            ]
            for key, record in self.by_key.items()
        ]

    def _text(self, record: Evidence) -> str:
        pieces = self._pieces[record.evidence_id]
        if record.content in pieces:
            return record.content or record.file or ""
        kept = [
            each for each in pieces if not any(each != other and each in other for other in pieces)
        ]
        return "\n…\n".join(sorted(kept, key=lambda each: (record.content.find(each[-40:]), each)))


def short_name(profile_id: str | None) -> str:
    """The start of an id is enough to tell people apart."""
    return (profile_id or "")[:12]


def _author(record: Evidence) -> str:
    names = (short_name((record.author or "").partition("@")[0]), short_name(record.profile_id))
    return " / ".join(dict.fromkeys(filter(None, names)))


def _time(record: Evidence, zone: ZoneInfo) -> str:
    return f"{record.event_time.astimezone(zone):%m-%d %H:%M}"


def _kind(record: Evidence) -> str:
    kind = _KINDS.get(record.source_type) or (
        "message" if is_message(record) else f"signal {record.signal_type}"
    )
    return " ".join(
        filter(
            None,
            (
                kind,
                record.source_id if TICKET.fullmatch(record.source_id) else None,
                record.status,
                f"due {record.due_date}" if record.due_date else None,
                record.file,
            ),
        )
    )
