"""Checks what a language model said against the records, and turns it into notes."""

import re
from datetime import date
from typing import Literal

from pydantic import Field

from panout.fields import Model
from panout.judgement import ClaimKind, Comparison, Counted, Doubt, Span
from panout.limits import MAX_YEAR, MIN_YEAR
from panout_scorer.judge.claims import Claim, CountClaim
from panout_scorer.judge.mentions import Mention, Notes, Stance, Subject
from panout_scorer.judge.rules import reading_of
from panout_scorer.readers.remote.questions import Question, Records

_LONGEST_QUOTE = 2_000
_SETBACKS = (Stance.DENIED, Stance.UNDONE)
# For each kind that the model can name: its form, and whether it is negative.
_KINDS = {
    "event": (ClaimKind.EVENT, False),
    "non_event": (ClaimKind.EVENT, True),
    "continuation": (ClaimKind.CONTINUATION, False),
    "stall": (ClaimKind.CONTINUATION, True),
    "reply": (ClaimKind.REPLY, False),
    "no_reply": (ClaimKind.REPLY, True),
    "amount": (ClaimKind.AMOUNT, False),
    "count": (ClaimKind.COUNT, False),
    "uncheckable": (ClaimKind.UNCHECKABLE, False),
}


class CountSaid(Model):
    of: Counted
    comparison: Comparison
    bound: float | None
    only: Literal["all", "person", "quoted"] = "all"


class Quotation(Model):
    record: str = Field(json_schema_extra={"pattern": "^r[0-9]+$"})
    quote: str
    about: str = ""
    stance: Stance


class Said(Model):
    """The order is the model's: it gives its evidence before its answer."""

    id: str
    kind: Literal[
        "event",
        "non_event",
        "continuation",
        "stall",
        "reply",
        "no_reply",
        "amount",
        "count",
        "uncheckable",
    ]
    parts: list[str] = []
    condition: str = ""
    deadline: str = ""
    count: CountSaid | None = None
    evidence: list[Quotation] = []
    answer: Literal["true", "partly", "false", "cannot_tell"]
    confidence: int


class Statements(Model):
    answers: list[Said]


def notes_of(question: Question, records: Records, said: Said) -> Notes:
    """The answer for the claim as written must agree with the quotations, or a person decides."""
    claim = _claim(question, said)
    confidence = min(max(said.confidence, 0), 100) / 100
    happened = said.answer == ("false" if claim.negative else "true")
    subjects: dict[str, Subject] = {
        words: number for number, words in enumerate(said.parts) if claim.parts
    }
    subjects |= {said.condition: "condition"} if claim.condition else {}
    mentions, is_misquoted = [], False
    for each in said.evidence:
        record, subject = records.by_key.get(each.record), subjects.get(each.about, "whole")
        span = record and (_located(each.quote, record.content) if record.content else (0, 0))
        if not record or not span:
            is_misquoted = True
        elif not (happened and each.stance in _SETBACKS):
            is_progress = each.stance is Stance.PART_DONE and said.answer != "partly"
            sureness = 1 if subject == "condition" or claim.count else confidence
            stances = {Stance.UNDER_WAY if is_progress else each.stance: sureness}
            mentions.append(
                Mention(evidence_id=record.evidence_id, span=span, stances=stances, subject=subject)
            )
    notes = Notes(claim=claim, mentions=tuple(mentions))
    if claim.form is ClaimKind.COUNT:
        is_clear = claim.count and not (is_misquoted and claim.count.is_on_topic)
    elif said.answer == "cannot_tell":
        notes, is_clear = notes.model_copy(update={"unseen": 0.5}), False
    elif happened:
        is_clear = _shows_all(claim, mentions)
        notes = notes.model_copy(update={"unseen": 0 if is_clear else 0.5})
    else:
        reading = reading_of(question.case, notes, "")
        has_part = any(each.chance(Stance.DONE, Stance.PART_DONE) for each in mentions)
        is_clear = reading.whole < 0.5 and (said.answer != "partly" or has_part)
        # A model that found no proof is right more often than it says, so its doubt counts half.
        unseen = 0 if said.answer == "partly" else round((1 - confidence) / 2, 2)
        notes = notes.model_copy(update={"unseen": unseen})
    return notes.model_copy(
        update={"doubt": None if is_clear and confidence >= 0.5 else Doubt.UNSURE}
    )


def _shows_all(claim: Claim, mentions: list[Mention]) -> bool:
    enough = (
        (Stance.DONE, Stance.UNDER_WAY) if claim.form is ClaimKind.CONTINUATION else (Stance.DONE,)
    )
    shown = {each.subject for each in mentions if each.chance(*enough)}
    return "whole" in shown or (bool(claim.parts) and shown >= set(range(len(claim.parts))))


def _claim(question: Question, said: Said) -> Claim:
    text, (form, negative) = question.case.text, _KINDS[said.kind]
    everything, count_said = (0, len(text)), said.count if form is ClaimKind.COUNT else None
    return Claim(
        form=form,
        negative=negative,
        parts=tuple(_located(each, text) or everything for each in said.parts)
        if len(said.parts) > 1
        else (),
        condition=(_located(said.condition, text) or everything) if said.condition else None,
        deadline=_day(said.deadline),
        task_state=question.local.claim.task_state,
        count=CountClaim(
            counted=count_said.of,
            comparison=count_said.comparison,
            bound=count_said.bound,
            is_personal=count_said.only == "person",
            is_on_topic=count_said.only == "quoted",
        )
        if count_said
        else None,
    )


def _day(text: str) -> date | None:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return day if MIN_YEAR <= day.year <= MAX_YEAR else None


def _located(quote: str, text: str) -> Span | None:
    """The same characters in order, whatever the spaces, letter case and emphasis between them."""
    wanted = re.sub(r"[\s*_`]", "", quote[:_LONGEST_QUOTE])
    found = wanted and re.search(r"[\s*_`]{0,40}".join(map(re.escape, wanted)), text, re.IGNORECASE)
    return found.span() if found else None
