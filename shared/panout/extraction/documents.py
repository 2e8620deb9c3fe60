"""A written review with what is known about it: whose it is, and when it was written."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time
from itertools import pairwise
from typing import Annotated, Any, TypeGuard

import yaml
from pydantic import Field, StringConstraints

from panout.errors import InvalidInput, TooLarge
from panout.extraction.due_dates import in_figures
from panout.extraction.headings import Section, section_of
from panout.extraction.preview import WrittenBy
from panout.fields import NO_NUL, Id, Model, digest, validated
from panout.i18n import msg
from panout.intake import ReadOptions, cells, parse_moment
from panout.limits import MAX_EVIDENCE_CHARS
from panout.text.masking import mask

# A byte-order mark, the colours of text copied from a terminal, and other control characters.
_UNPRINTED = re.compile(r"\ufeff|\x1b\[[\d;]{0,20}m|[\x01-\x08\x0e-\x1f\x7f]")
_FRONT_MATTER = re.compile(r"---[ \t]*\n(.{0,4000}?\n)---[ \t]*(?:\n|\Z)", re.DOTALL)
_FULL_DATE = re.compile(
    r"(?<!\d)(?:((?:19|20)\d\d|1[01]\d) ?[-/_年] ?(\d\d?) ?[-/_月] ?(\d\d?)|(20\d\d)([01]\d)([0-3]\d))(?!\d)"
    r"(?:日? ?(?:\(.\))? ?(?:[-–—~至到]|to) ?(?:\d{4}[-/年])?(\d\d?)[-/月](\d\d?)(?!\d))?"
)
_DATE_LINE = re.compile(
    r"(?im)^[ \t*>-]{0,8}(?:dates?|written|period|期間|期间|週期|周期"
    r"|(?:會議|会议|報告|报告|撰寫|產生|開會)?(?:日期|時間|时间))[* ]{0,4}[:：](.{1,80})$"
)
_HEADING = re.compile(r"(#{1,6}) +(.{1,200})")
_OPENING_LINES = 8
_ROC_YEAR_ZERO = 1911


class WrittenReview(Model):
    """A review as text. Its front matter fills in what is not given here."""

    text: Annotated[str, StringConstraints(pattern=NO_NUL)]
    name: Id | None = None
    """The file's name, which may hold the date."""
    project_id: Id | None = None
    predicted_at: Id | None = None
    """When it was written. By default, the date in its front matter, opening lines or name."""
    written_by: WrittenBy | None = None
    """By default `ai`. What `people` wrote is kept as evidence too."""
    review_id: Id | None = None
    predictor: Id | None = None
    predictor_version: Id | None = None
    hermes_job_id: Id | None = None
    tags: list[Id] | Id | None = None
    first_line: int = Field(default=1, ge=1, le=MAX_EVIDENCE_CHARS)
    """The line of its file at which the text starts."""


@dataclass(frozen=True)
class Document:
    """One dated review. Its text is masked."""

    review: WrittenReview
    text: str
    first_line: int
    project_id: str
    written_at: datetime
    """In the team's zone."""
    written_by: WrittenBy
    review_id: str


def is_written(payload: object) -> TypeGuard[dict[str, Any]]:
    """Whether a review's JSON carries text to extract from. Listed predictions outrank it."""
    return (
        isinstance(payload, dict)
        and not payload.get("predictions")
        and bool(payload.get("text") or payload.get("note_id"))
    )


def split(review: WrittenReview, options: ReadOptions) -> list[Document]:
    """One document, or one for each entry of a log whose headings are dates.

    `options.defaults` may give the project and `written_by` of a review that does not say.
    """
    if len(review.text) > MAX_EVIDENCE_CHARS:
        raise TooLarge(
            msg("The text is longer than {most:,} characters. Split it.", most=MAX_EVIDENCE_CHARS)
        )
    text = mask(_UNPRINTED.sub("", re.sub(r"\r\n?|[\v\f]", "\n", review.text)))
    stated, text = _front_matter(text)
    # A text may own up to being an AI's, but cannot declare itself evidence.
    own_up = {"written_by": WrittenBy.AI} if stated.pop("written_by", None) == "ai" else {}
    review = validated(WrittenReview, stated | review.model_dump(exclude_defaults=True) | own_up)
    if not text.strip():
        raise InvalidInput(msg("The text is empty."))
    project = review.project_id or options.defaults.get("project_id")
    if project is None:
        raise InvalidInput(
            msg("A review does not say which project it is about. Give the project.")
        )
    written_by = review.written_by or WrittenBy(str(options.defaults.get("written_by", "ai")))
    try:
        project_id = str(cells.named(options.names.projects, options.projects)(project))
        entries = list(_dated(review, text, options))
    except ValueError as error:
        raise InvalidInput(msg("{error}.", error=error)) from None
    documents = []
    for first_line, words, written_at in entries:
        # From the title and not the whole text, so that an edited review keeps its id.
        title = "".join(filter(str.isalnum, words.strip().partition("\n")[0]))
        derived = f"{written_at.astimezone(options.zone):%Y-%m-%d}-{digest(project_id, title)[:8]}"
        review_id = review.review_id if review.review_id and len(entries) == 1 else derived
        documents.append(
            Document(
                review,
                words,
                first_line,
                project_id,
                written_at.astimezone(options.zone),
                written_by,
                review_id,
            )
        )
    return documents


def _front_matter(text: str) -> tuple[dict[str, object], str]:
    """Its fields, and the text with blank lines in its place."""
    if found := _FRONT_MATTER.match(text):
        with suppress(yaml.YAMLError, RecursionError):
            # BaseLoader keeps every value as text.
            fields = yaml.load(found[1], yaml.BaseLoader)
            if isinstance(fields, dict):
                fields = {
                    "project_id": fields.get("project"),
                    "predicted_at": fields.get("date"),
                } | fields
                known = {
                    name: fields[name] for name in WrittenReview.model_fields if fields.get(name)
                }
                return known, "\n" * found[0].count("\n") + text[found.end() :]
    return {}, text


def _dated(
    review: WrittenReview, text: str, options: ReadOptions
) -> Iterator[tuple[int, str, datetime]]:
    if review.predicted_at:
        yield (
            review.first_line,
            text,
            parse_moment(review.predicted_at, options.zone, options.date_order),
        )
        return
    lines = text.split("\n")
    if not (starts := _entries(lines)):
        yield review.first_line, text, _written_at(review.name or "", text, options)
    for start, end in pairwise([*starts, len(lines)]):
        day = datetime.combine(starts[start], time.min, options.zone)
        yield review.first_line + start, "\n".join(lines[start:end]), day


def _entries(lines: list[str]) -> dict[int, date]:
    """By line, the dated headings of a log. Those of a plan's days are deadlines instead."""
    by_level: dict[int, dict[int, date]] = {}
    plans_level = None
    for number, line in enumerate(lines):
        if not (heading := _HEADING.match(line)):
            continue
        level = len(heading[1])
        if plans_level and level > plans_level:
            continue
        plans_level = level if section_of(heading[2]) is Section.PLANS else None
        if day := _date_in(heading[2]):
            by_level.setdefault(level, {})[number] = day
    logs = (days for _, days in sorted(by_level.items()) if len(set(days.values())) > 1)
    return next(logs, {})


def period_of(document: Document) -> list[str]:
    """The opening lines that give a plan's dates, whose end is the deadline of what it lists."""
    opening = document.text.strip().split("\n", _OPENING_LINES)[:_OPENING_LINES]
    lines = (
        _DATE_LINE.findall("\n".join(opening)) if section_of(opening[0]) is Section.PLANS else []
    )
    return [line for line in lines if (found := _FULL_DATE.search(in_figures(line))) and found[7]]


def _written_at(name: str, text: str, options: ReadOptions) -> datetime:
    opening = [line for line in text.split("\n") if line.strip()][:_OPENING_LINES]
    below_title = [line for line in opening[1:2] if len(line) < 40 and line[0] not in "-*"]
    for words in (*_DATE_LINE.findall("\n".join(opening)), name, opening[0][:200], *below_title):
        if day := _date_in(words, opening[0]):
            with suppress(ValueError):  # Only a line that is all date can give the time of day too.
                return parse_moment(words.strip(" *"), options.zone)
            return datetime.combine(day, time.min, options.zone)
    raise InvalidInput(
        msg(
            "The text does not say when it was written. Give the date with --made-at or "
            "predicted_at, or put one such as 2026-05-24 in its title or the file's name."
        )
    )


def _date_in(words: str, title: str | None = None) -> date | None:
    """A report on a span of days was written at its end, and a plan at its start."""
    if not (found := _FULL_DATE.search(in_figures(words))):
        return None
    year, month, day = map(int, filter(None, found.groups()[:6]))
    with suppress(ValueError):
        first = date(year if year > _ROC_YEAR_ZERO else year + _ROC_YEAR_ZERO, month, day)
        if not found[7] or section_of(title or words) is Section.PLANS:
            return first
        return date(first.year + (int(found[7]) < month), int(found[7]), int(found[8]))
    return None
