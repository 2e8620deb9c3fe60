"""What one record says about one claim, before other records have their say."""

import re
from dataclasses import dataclass
from functools import lru_cache

from panout.evidence import DONE, Evidence, SourceType
from panout.judgement import Finding, Span
from panout.prediction import Prediction
from panout_scorer.judge.claims import Claim
from panout_scorer.judge.deeds import Says, contrary, is_preparation, is_side_matter
from panout_scorer.judge.joins import is_not_the_owners, joins_of, may_be_it, with_joins
from panout_scorer.judge.language import forecast, speech
from panout_scorer.judge.language.cues import HALF_DONE
from panout_scorer.judge.language.dictionary import is_verb
from panout_scorer.judge.language.glossary import Role
from panout_scorer.judge.language.patterns import Pattern
from panout_scorer.judge.language.people import leading_name
from panout_scorer.judge.matching import Match
from panout_scorer.judge.passages import squash
from panout_scorer.judge.prose import Prose, read_prose
from panout_scorer.judge.ranker import sigmoid

# The ranker holds an amount against a record, though a claim with a bound asks for one.
_STATES_AMOUNT = 1.2
_STATUSES = {
    "block": ("blocked", "stuck", "on_hold"),
    "start": ("in_progress", "in progress", "doing", "started", DONE),
}
# The speaker names the owner, but did the work.
_FIRST_PERSON = Pattern(
    r"我(?![們看聽跟問覺想說的])|\bi (?!saw|see|hear|think|asked|checked|got word)"
)
_ABANDONED = ("not_planned", "cancelled", "canceled", "wontfix", "rejected")


@dataclass(frozen=True, slots=True, eq=False)
class Sighting:
    index: int
    """The record's place in its project."""
    record: Evidence
    says: Says
    log_odds: float
    """That the record is about the predicted thing."""
    quote: Span
    match: Match | None = None
    barred: Finding | None = None
    joined_on: tuple[str, ...] = ()
    by_another: bool = False
    amount: float | None = None
    is_settled: bool = False
    """Its fields leave the examiner nothing to add."""
    certainty: float = 1.0
    """That it shows the thing done, if it is about it."""
    is_entire: bool = False
    """The examiner is sure that it does, or undoes, all that was predicted, whatever words it lacks."""
    is_in_doubt: bool = False
    """Whatever it seems to say, a person should look."""
    setback: "Sighting | None" = None
    """A later message that the examiner reads as taking this one back."""

    @property
    def relevance(self) -> float:
        return sigmoid(self.log_odds)

    @property
    def order(self) -> tuple[int, Span]:
        return self.index, self.quote


def sighting_of(prediction: Prediction, claim: Claim, match: Match, log_odds: float) -> Sighting:
    candidate = match.candidate
    record = candidate.record
    joined_on = joins_of(prediction, claim, record, candidate.document.tickets)
    log_odds, is_settled = with_joins(prediction, claim, match, joined_on, log_odds)
    says, quote, amount, is_in_doubt = (
        read_prose(claim, match)
        if candidate.document.is_prose
        else Prose(_says(claim, match), candidate.statement.quote)
    )
    if amount is not None and may_be_it(match):
        log_odds += _STATES_AMOUNT
    return Sighting(
        index=candidate.index,
        record=record,
        says=says,
        log_odds=log_odds,
        quote=quote,
        match=match,
        barred=_bar(claim, match),
        joined_on=joined_on,
        by_another=_is_by_another(prediction, claim, match),
        amount=amount,
        is_settled=is_settled,
        is_in_doubt=is_in_doubt,
    )


def _says(claim: Claim, match: Match) -> Says:
    record = match.candidate.record
    if record.source_type is SourceType.GITHUB_COMMIT:
        return _commit_says(claim, match)
    is_finished = record.status in wanted_statuses(claim)
    if record.source_type is SourceType.DELIVERABLE:
        is_finished = bool(record.url or record.file)
    if not is_finished:
        return Says.DENIED if record.status in _ABANDONED else Says.NOT_YET
    if HALF_DONE.search(match.alignment.passage.text) and not HALF_DONE.search(claim.text):
        return Says.HALF_DONE
    if record.source_type is SourceType.ACTION_ITEM and _is_another_step(match):
        return Says.NOT_YET
    is_file = record.source_type is SourceType.DELIVERABLE
    if not is_preparation(match):
        is_doubtful = is_side_matter(match) or _may_be_another_step(match)
        return Says.PERHAPS if is_doubtful and not is_file else Says.DONE
    # A file called "draft" may be all that was ever due; a task to discuss a thing is not the thing.
    return Says.PERHAPS if is_file else Says.NOT_YET


def _is_another_step(match: Match) -> bool:
    """ "Review the contract" is not "sign the contract"."""
    alignment = match.alignment
    wanted, first = alignment.topic.verbs, alignment.passage.terms[:1]
    leads_with_another = any(t in alignment.added and t.word.role is Role.VERB for t in first)
    return leads_with_another and bool(wanted) and all(v in alignment.lacking for v in wanted)


def _may_be_another_step(match: Match) -> bool:
    """The title opens with a verb of its own, and has nothing of the predicted deed."""
    topic, title = match.alignment.topic, match.alignment.passage
    deeds = topic.actions - {"finish"}
    is_unmet = bool(deeds or topic.verbs) and not title.actions
    if not is_unmet or any(verb not in match.alignment.lacking for verb in topic.verbs):
        return False
    return any(t in match.alignment.added and is_verb(t.word.text) for t in title.terms[:1])


def wanted_statuses(claim: Claim) -> tuple[str, ...]:
    return _STATUSES.get(claim.act or "", (DONE,))


def _commit_says(claim: Claim, match: Match) -> Says:
    document, passage = match.candidate.document, match.alignment.passage
    wanted = claim.topic.actions
    if document.reversal:
        removes = "remove" in wanted and "remove" not in passage.actions
        return Says.DONE if removes or "revert" in wanted else Says.UNDONE
    if claim.is_forecast and contrary(wanted, passage.actions):
        return Says.PERHAPS if speech.REPLACES.search(passage.text) else Says.TALK
    takes_away = _cue(speech.REMOVES, passage.text)
    if takes_away and wanted <= {"add", "finish", "merge"} and (claim.is_forecast or wanted):
        reason = document.folded.find(",", passage.span[0] + takes_away.end())
        own = range(document.scope_end, reason if reason > 0 else passage.span[1])
        opening = takes_away[0].lower()
        own_words = [
            t for t in match.alignment.added if t.start in own and t.word.text not in opening
        ]
        is_the_work = sum(term.word.weight for term in own_words if not term.word.action) < 0.6
        if is_the_work and match.features["covered"] >= 0.3:
            return Says.UNDONE
    for line in (passage.text, document.title.text):
        for pattern, says in ((speech.PLANNING, Says.TALK), (speech.UNFINISHED, Says.NOT_YET)):
            cue = _cue(pattern, line)
            if cue and squash(cue[0].rpartition(":")[2]) not in claim.topic.squashed:
                return says
    if claim.is_forecast and _cue(speech.ONE_OF_SEVERAL, passage.text):
        return Says.DONE if speech.ONE_OF_SEVERAL.search(claim.text) else Says.HALF_DONE
    return Says.DONE


# A commit is a candidate for many predictions, and again whenever its project has news.
@lru_cache(maxsize=20_000)
def _cue(pattern: Pattern, line: str) -> re.Match[str] | None:
    return pattern.search(line)


def _bar(claim: Claim, match: Match) -> Finding | None:
    record, document = match.candidate.record, match.candidate.document
    # A task that a review created counts once someone completes it, whatever its title repeats.
    if record.source_type is SourceType.ACTION_ITEM:
        if record.review_id and record.status != DONE:
            return Finding.OWN_REVIEW
    elif record.review_id:
        return Finding.OWN_REVIEW
    if document.addresses_judge:
        return Finding.ADDRESSES_JUDGE
    if record.source_type is SourceType.ACTION_ITEM:
        return None
    said = document.folded[slice(*match.candidate.statement.quote)]
    if claim.is_forecast and (claim.squashed in squash(said) or _quotes_a_forecast(claim, said)):
        return Finding.ECHO
    is_message = record.source_type is SourceType.PERSON_REFLECTION
    return Finding.ECHO if is_message and claim.squashed == squash(document.folded) else None


def _quotes_a_forecast(claim: Claim, said: str) -> bool:
    """Unless a forecast, of sales say, is the very thing that was predicted."""
    label = speech.FORECAST_LABEL.search(said)
    if label is None or squash(label[0]) in claim.squashed:
        return False
    return bool(forecast.future_markers(said[label.end() :]))


def _is_by_another(prediction: Prediction, claim: Claim, match: Match) -> bool:
    record, document = match.candidate.record, match.candidate.document
    if claim.person and claim.needs_its_owner:
        said = document.folded[slice(*match.candidate.statement.quote)]
        if claim.person in squash(said) and not _FIRST_PERSON.search(said):
            return False
        named = leading_name(said)
        if named and named[1] and squash(said[slice(*named[0])]) not in claim.squashed:
            return True
    return is_not_the_owners(prediction, claim, record)
