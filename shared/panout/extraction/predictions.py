"""Turns the plans of a written review into predictions."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from panout.errors import Unavailable
from panout.extraction import details
from panout.extraction.documents import Document, period_of
from panout.extraction.due_dates import deadline_of
from panout.extraction.headings import is_forecast, section_of
from panout.extraction.outline import Item, items_of, unmarked
from panout.extraction.people import People, attendees_of
from panout.extraction.plans import is_detail, plan_headings, sort_items
from panout.extraction.preview import Skip, Skipped, WrittenBy
from panout.fields import digest
from panout.i18n import msg
from panout.intake import Parsed, ReadOptions, parse_predictions
from panout.intake.spelling import fold
from panout.judgement import Span
from panout.limits import MAX_PREDICTION_CHARS
from panout.prediction import Prediction, RiskTier, SignalType
from panout.report import NOTE, WRITTEN_BY, RowProblem, notice

_LONGEST_QUOTED, _LONGEST_HEADING = 200, 60
_WRITTEN_BY = {
    WrittenBy.AI: msg(
        "read as an AI's review, so it supports and covers nothing; "
        "if people wrote it, say so with --written-by people or written_by"
    ),
    WrittenBy.PEOPLE: msg("read as notes that people wrote, so it is evidence too"),
}

Forecasts = Mapping[int, Sequence[Sequence[Span]]]
"""What a language model found: by a candidate's place, each forecast as pieces of its text."""


@dataclass(frozen=True)
class Candidate:
    """An item that may hold forecasts."""

    text: str
    headings: tuple[str, ...]
    is_listed_plan: bool


FindForecasts = Callable[[Sequence[Candidate]], Awaitable[Forecasts]]
"""Asks a language model. Raises `Unavailable` when it gives no usable answer."""


class Answers(Protocol):
    """A model's answers are kept, so that the same text always gives the same predictions."""

    async def load(self, key: str) -> Forecasts | None: ...

    async def save(self, key: str, forecasts: Forecasts) -> Forecasts:
        """Returns the answer that is now kept."""


@dataclass
class Extraction:
    parsed: Parsed[Prediction] = field(default_factory=Parsed)
    """Its rows are lines of the text."""
    skipped: list[Skipped] = field(default_factory=list)

    def extend(self, other: "Extraction") -> None:
        self.parsed.items.extend(other.parsed.items)
        self.parsed.rows.extend(other.parsed.rows)
        self.parsed.errors.extend(other.parsed.errors)
        self.parsed.warnings.extend(
            each for each in other.parsed.warnings if each not in self.parsed.warnings
        )
        self.skipped.extend(other.skipped)


async def extract_all(
    documents: Sequence[Document],
    options: ReadOptions,
    answers: Answers | None = None,
    find: FindForecasts | None = None,
    recorded: Collection[str] = (),
    *,
    keeps_strangers: bool = False,
) -> Extraction:
    """When the model fails, the listed plans are still taken, and the failure is an error."""
    whole = Extraction()
    for document in documents:
        extractor = await asyncio.to_thread(
            Extractor, document, options, keeps_strangers=keeps_strangers
        )
        forecasts = await answers.load(extractor.key) if answers else None
        if forecasts is None and answers and find and extractor.candidates:
            try:
                forecasts = await answers.save(extractor.key, await find(extractor.candidates))
            except Unavailable as error:
                cause = msg(
                    "the language model failed ({error}), so only listed plans were taken",
                    error=error,
                )
                whole.parsed.errors.append(
                    notice(msg("{cause}; send the text again for the rest", cause=cause))
                )
                find = None
        whole.extend(await asyncio.to_thread(extractor.extract, forecasts, recorded))
    return whole


class Extractor:
    def __init__(
        self, document: Document, options: ReadOptions, *, keeps_strangers: bool = False
    ) -> None:
        """An unknown name gives no owner unless `keeps_strangers`: a wrong one would spoil a hit."""
        self._document, self._options, self._keeps_strangers = document, options, keeps_strangers
        self._sorted = sort_items(items_of(document.text, document.first_line))
        self._open = [
            item
            for item, skip in self._sorted.items()
            if skip in (None, Skip.PROSE, Skip.NOT_A_PLAN)
        ]
        known = [*options.people, *options.names.people, *options.names.people.values()]
        self._period = period_of(document)
        self._known = set(map(fold, known))
        self._people = People([*attendees_of(document.text), *known])

    @property
    def candidates(self) -> list[Candidate]:
        return [
            Candidate(
                item.text,
                tuple(
                    unmarked(each.text[:_LONGEST_QUOTED])[:_LONGEST_HEADING] for each in item.above
                ),
                self._sorted[item] is None,
            )
            for item in self._open
        ]

    @property
    def key(self) -> str:
        """The same for all texts to which one `Forecasts` applies."""
        return digest(self.candidates)

    def extract(
        self, forecasts: Forecasts | None = None, recorded: Collection[str] = ()
    ) -> Extraction:
        """A plan whose id is `recorded` already is not split, which would count it twice."""
        found = {self._open[at]: each for at, each in (forecasts or {}).items()}
        rows: dict[object, tuple[Item, dict[str, object]]] = {}
        skipped = []
        for item, skip in self._sorted.items():
            for text in self._claims(item, found.get(item, ()), recorded):
                id_ = digest(self._document.review_id, text)
                # The same words under two people or topics are two predictions.
                if id_ in rows and _place(rows[id_][0]) != _place(item):
                    id_ = digest(id_, *_place(item))
                skip = Skip.REPEAT if id_ in rows else None
                rows.setdefault(id_, (item, {"prediction_id": id_, **self._row(item, text)}))
            if skip:
                skipped.append(
                    Skipped(line=item.line, text=item.text[:_LONGEST_QUOTED], reason=skip)
                )
        return Extraction(self._parsed(list(rows.values())), skipped)

    def _claims(
        self, item: Item, forecasts: Sequence[Sequence[Span]], recorded: Collection[str]
    ) -> list[str]:
        is_whole = len(forecasts) < 2 or digest(self._document.review_id, item.text) in recorded
        if self._sorted[item] is None and is_whole:
            return [item.text]
        return [_joined([item.text[start:end] for start, end in pieces]) for pieces in forecasts]

    def _row(self, item: Item, text: str) -> dict[str, object]:
        document, review, beside = self._document, self._document.review, _details_of(item)
        headings = [each.text[:_LONGEST_QUOTED] for each in plan_headings(item)]
        above = item.above[:-1] if item.form == "cell" else item.above
        topics = [each.text[:_LONGEST_QUOTED] for each in above]
        # A part of a plan shares what the whole plan says. A sentence of a paragraph does not.
        wholes = [text, item.text] if self._sorted[item] is None else [text]
        own = [each[:MAX_PREDICTION_CHARS] for each in dict.fromkeys(wholes)]
        written_on = document.written_at.date()
        stated = [f"by {beside['deadline']}"] if "deadline" in beside else []
        in_forecast = any(map(is_forecast, headings))
        chances = (details.probability_in(each, beside, is_forecast=in_forecast) for each in own)
        where = ":".join(filter(None, [review.name, str(item.line)]))
        heading = unmarked(topics[-1])[:_LONGEST_HEADING] if above else ""
        return {
            "review_id": document.review_id,
            "project_id": document.project_id,
            "predicted_at": document.written_at.isoformat(),
            "prediction_text": text,
            "expected_signal_type": SignalType.ANY.value,
            "expected_by": deadline_of(
                [*stated, *own], [*self._period, *headings], written_on
            ).isoformat(),
            "risk_tier": details.risk_in(item.text, beside) or RiskTier.LOW.value,
            "owner_profile_id": self._people.owner_of(text, beside.get("person"), topics),
            "review_job_id": review.hermes_job_id,
            "probability": next((each for each in chances if each is not None), None),
            "predictor": review.predictor or document.written_by.value,
            "predictor_version": review.predictor_version,
            "tags": [
                *([review.tags] if isinstance(review.tags, str) else review.tags or []),
                *details.tags_in(item.text, beside),
            ],
            "origin": " ".join(f"{where} › {heading}".split()) if heading else where,
        }

    def _parsed(self, rows: Sequence[tuple[Item, dict[str, object]]]) -> Parsed[Prediction]:
        strangers = []
        for _, row in rows:
            owner = row["owner_profile_id"]
            if (
                isinstance(owner, str)
                and fold(owner) not in self._known
                and not self._keeps_strangers
            ):
                strangers.append(owner)
                row["owner_profile_id"] = None
        read = parse_predictions([row for _, row in rows], self._options)

        def at_its_line(problem: RowProblem) -> RowProblem:
            return problem.model_copy(update={"row": problem.row and rows[problem.row - 1][0].line})

        said = [notice(_WRITTEN_BY[self._document.written_by], WRITTEN_BY)]
        if strangers:
            names = ", ".join(sorted(set(strangers))[:10])
            said.append(
                notice(
                    msg(
                        "nobody is known as {names}, so anyone's work counts; see --names",
                        names=names,
                    ),
                    NOTE,
                )
            )
        if ticked := sum(bool(item.is_ticked and plan_headings(item)) for item in self._sorted):
            said.append(
                notice(
                    msg(
                        "{ticked} ticked plan(s) were not taken; if they were ticked after the "
                        "text was written, the hit rate runs low",
                        ticked=ticked,
                    )
                )
            )
        if not rows:
            said.append(
                notice(
                    msg(
                        "no plans were found in the text of {review_id}; list them under a "
                        "heading such as 下週預測 or Next, or set PANOUT_LLM_URL to have a language "
                        "model read the prose",
                        review_id=self._document.review_id,
                    )
                )
            )
        lines = [rows[row - 1][0].line for row in read.rows]
        warnings = [*said, *map(at_its_line, read.warnings)]
        return Parsed(read.items, lines, list(map(at_its_line, read.errors)), warnings)


def _place(item: Item) -> list[str]:
    topics = (each.text for each in item.above if section_of(each.text) is None)
    return [_details_of(item).get("person", ""), *topics]


def _details_of(item: Item) -> dict[str, str]:
    pairs = list(item.row.items())
    for child in filter(is_detail, item.children):
        for part in unmarked(child.text).replace("：", ":").replace("｜", "|").split("|"):
            label, _, value = part.partition(":")
            pairs.append((label, value))
    named = ((details.detail_named(label), unmarked(value)) for label, value in pairs)
    return {name: value for name, value in named if name and value.strip("-—")}


def _joined(pieces: Sequence[str]) -> str:
    text = pieces[0]
    for piece in pieces[1:]:
        needs_space = text[-1:].isascii() or piece[:1].isascii()
        text += f" {piece}" if needs_space else piece
    return text
