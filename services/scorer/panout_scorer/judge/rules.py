"""From any reader's notes to a reading. These rules read no language, and exist only here."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from panout.evidence import Evidence, SourceType
from panout.judgement import Citation, ClaimKind, Doubt, Finding, Span
from panout_scorer.judge.citations import citation_of
from panout_scorer.judge.claims import Claim
from panout_scorer.judge.counts import counted_reading
from panout_scorer.judge.guesses import guesses_of
from panout_scorer.judge.mentions import Case, Mention, Notes, Stance, Subject
from panout_scorer.judge.reading import Reading
from panout_scorer.judge.standing import settles, standing_of, window_for

_LIKELY, _WORTH_CITING, _BY_ID = 0.5, 0.05, 0.97
_CONDITION_HELD, _TAKEN_BACK = 0.8, 0.7
TICKET = re.compile(r"[A-Za-z][A-Za-z0-9]*[-_#]\d+")
_PARTIAL = (Finding.SUPPORTS_PART, Finding.OTHER_OWNER, Finding.CORROBORATES)
_SUPPORT = (Finding.SUPPORTS, *_PARTIAL)
_OTHERWISE = {
    Stance.UNDER_WAY: Finding.NOT_DONE,
    Stance.PLANNED: Finding.ONLY_TALK,
    Stance.DENIED: Finding.CONTRADICTS,
    Stance.UNDONE: Finding.REVERTS,
}


@dataclass(frozen=True)
class _Event:
    """What the mentions of one subject come to."""

    citations: list[Citation]
    is_disputed: bool

    def chance(self, *findings: Finding) -> float:
        return max((c.match_strength for c in self.citations if c.finding in findings), default=0)

    def relevance(self, *findings: Finding) -> float:
        return max((c.relevance for c in self.citations if c.finding in findings), default=0)


def reading_of(case: Case, notes: Notes, version: str) -> Reading:
    claim = notes.claim
    base = Reading(
        judge_version=version,
        claim_kind=claim.kind,
        negative=claim.negative,
        sure_at=notes.sure_at,
        ruled_out_at=notes.ruled_out_at,
    )
    if claim.form is ClaimKind.UNCHECKABLE:
        return base.model_copy(update={"whole": _LIKELY}).doubted(Doubt.UNCHECKABLE)
    mentions = [*notes.mentions, *_named_by_id(case)]
    reading = (
        counted_reading(case, notes, base)
        if claim.count
        else _event_reading(case, notes, mentions, base)
    )
    if claim.condition:
        reading = _under_condition(case, mentions, reading)
    guesses = guesses_of(case, notes, mentions)
    return reading.model_copy(update={"guesses": guesses}).doubted(notes.doubt)


def _event_reading(case: Case, notes: Notes, mentions: Sequence[Mention], base: Reading) -> Reading:
    claim = notes.claim
    event = _event(case, claim, mentions, "whole")
    parts = [_event(case, claim, mentions, number) for number in range(len(claim.parts))]
    of_parts = [each.chance(Finding.SUPPORTS) for each in parts]
    whole = max(event.chance(Finding.SUPPORTS), min(of_parts, default=0), notes.unseen)
    some = max(event.chance(*_PARTIAL), *(each.chance(*_SUPPORT) for each in parts), 0)
    missing = tuple(
        span for span, chance in zip(claim.parts, of_parts, strict=True) if chance < _LIKELY
    )
    citations = [
        *event.citations,
        *(c for each in parts for c in _as_part(each.citations, missing)),
    ]
    reading = base.model_copy(
        update={
            "whole": round(whole, 3),
            "part": round(some * (1 - whole), 3),
            "conflicting": any(each.is_disputed for each in (event, *parts)),
            "citations": _best_of_each_record(citations),
        }
    )
    undated = max(each.relevance(Finding.POSSIBLE) for each in (event, *parts))
    return reading.doubted(
        Doubt.UNDATED if undated > max(whole, _WORTH_CITING * 4) and whole < _LIKELY else None
    )


def _as_part(citations: Iterable[Citation], missing: tuple[Span, ...]) -> Iterator[Citation]:
    for citation in citations:
        is_short = missing and citation.finding is Finding.SUPPORTS
        yield (
            citation.model_copy(update={"finding": Finding.SUPPORTS_PART, "missing": missing})
            if is_short
            else citation
        )


def _under_condition(case: Case, mentions: Iterable[Mention], reading: Reading) -> Reading:
    """Any source can show that a condition held, at any time up to the deadline."""
    for mention in mentions:
        record = standing_of(case, Claim(), case.project[mention.evidence_id])
        held = mention.chance(Stance.DONE)
        counts = record.finding in (*_SUPPORT, Finding.BEFORE_WINDOW)
        if mention.subject == "condition" and counts and held >= _CONDITION_HELD:
            citation = citation_of(case, record.record, mention.span, Finding.CONDITION, 0, held)
            return reading.model_copy(
                update={"citations": _best_of_each_record([*reading.citations, citation])}
            )
    return reading.doubted(Doubt.CONDITION_NOT_MET)


def _event(case: Case, claim: Claim, mentions: Sequence[Mention], subject: Subject) -> _Event:
    own = [mention for mention in mentions if mention.subject == subject]
    citations, disputed, undisputed = [], 0.0, 0.0
    for mention in own:
        done, part = mention.chance(Stance.DONE), mention.chance(Stance.PART_DONE)
        if claim.form is ClaimKind.CONTINUATION:
            done, part = mention.chance(Stance.DONE, Stance.PART_DONE, Stance.UNDER_WAY), 0
        citations += _unless_done(case, claim, mention)
        record, finding, undone_by = standing_of(case, claim, case.project[mention.evidence_id])
        span = mention.span if record.text == case.project[mention.evidence_id].text else None
        if undone_by:
            citations.append(citation_of(case, undone_by, None, Finding.REVERTS, 0, done))
        if finding not in _SUPPORT:
            citations.append(citation_of(case, record, span, finding, 0, done))
            continue
        setback = _setback(case, claim, mention, own)
        if setback and _is_own_word(case, record, case.project[setback.evidence_id]):
            left = 1 - setback.chance(Stance.UNDONE, Stance.DENIED)
            citations.append(citation_of(case, record, span, Finding.UNDONE, 0, done))
            done, part = done * left, part * left
        elif setback:
            disputed = max(disputed, done)
        elif finding is Finding.SUPPORTS:
            undisputed = max(undisputed, done)
        citations.append(citation_of(case, record, span, finding, done, done))
        if part >= _WORTH_CITING:
            citations.append(citation_of(case, record, span, Finding.SUPPORTS_PART, part, part))
    return _Event(citations, disputed >= _LIKELY > undisputed)


def _unless_done(case: Case, claim: Claim, mention: Mention) -> list[Citation]:
    """What a passage in the window says instead."""
    record, stance = case.project[mention.evidence_id], max(_OTHERWISE, key=mention.chance)
    if mention.chance(stance) < _LIKELY or record.event_time not in window_for(case, claim):
        return []
    if stance is Stance.UNDONE and case.project.is_revert(record):
        return []
    return [citation_of(case, record, mention.span, _OTHERWISE[stance], 0, mention.chance(stance))]


def _setback(
    case: Case, claim: Claim, support: Mention, mentions: Iterable[Mention]
) -> Mention | None:
    """The surest later passage that takes it back. Work that was done stays done for a continuation."""
    project, window = case.project, window_for(case, claim)
    position = (project.places[support.evidence_id], support.span)
    later = [
        each
        for each in mentions
        if each.chance(Stance.UNDONE, Stance.DENIED) >= _TAKEN_BACK
        and (project.places[each.evidence_id], each.span) > position
        and (record := project[each.evidence_id]).event_time in window
        and not (record.review_id or project.is_revert(record))
    ]
    if claim.form is ClaimKind.CONTINUATION:
        return None
    return max(later, key=lambda each: each.chance(Stance.UNDONE, Stance.DENIED), default=None)


def _is_own_word(case: Case, support: Evidence, setback: Evidence) -> bool:
    """People can take back their own word, and a commit can undo a commit. The rest is a dispute."""
    if support.source_type is not setback.source_type:
        return False
    is_commit = support.source_type is SourceType.GITHUB_COMMIT
    return is_commit or (support.profile_id, support.author) == (setback.profile_id, setback.author)


def _named_by_id(case: Case) -> Iterator[Mention]:
    """A job's id, or a ticket's in the prediction, says what a record is whatever its words."""
    job, tickets = case.prediction.hermes_job_id, set(TICKET.findall(case.text))
    for record in case.project.during(case.window.with_margin) if job or tickets else ():
        is_work = record.source_type in (SourceType.ACTION_ITEM, SourceType.DELIVERABLE)
        if (
            is_work
            and settles(case, record)
            and (record.source_id in tickets or (job and record.hermes_job_id == job))
        ):
            title = (0, len(record.text.partition("\n")[0]))
            yield Mention(evidence_id=record.evidence_id, span=title, stances={Stance.DONE: _BY_ID})


def _best_of_each_record(citations: Iterable[Citation]) -> tuple[Citation, ...]:
    def worth(citation: Citation) -> tuple[float, float]:
        is_strong = citation.match_strength >= 2 * _WORTH_CITING
        return citation.match_strength if is_strong else 0, citation.relevance

    best: dict[str, Citation] = {}
    for citation in sorted(citations, key=worth, reverse=True):
        best.setdefault(citation.evidence_id, citation)
    return tuple(best.values())
