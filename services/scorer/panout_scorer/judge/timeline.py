"""Puts a claim's sightings in order: what was done in the window, and what stayed done."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from panout.coverage import can_settle
from panout.evidence import SourceType
from panout.judgement import Finding
from panout.prediction import Prediction
from panout_scorer.judge.alignment import presence
from panout_scorer.judge.claims import Claim
from panout_scorer.judge.deeds import Says
from panout_scorer.judge.documents import Document, Reversal
from panout_scorer.judge.language.cues import RETRACTION, UNDOING
from panout_scorer.judge.language.dictionary import fold
from panout_scorer.judge.language.glossary import Role
from panout_scorer.judge.language.speech import GOES_BACK, REASON
from panout_scorer.judge.matching import Match
from panout_scorer.judge.passages import passage_of
from panout_scorer.judge.prose import may_take_back, takes_back
from panout_scorer.judge.replies import REPLY_TIME
from panout_scorer.judge.retrieval import Search
from panout_scorer.judge.sightings import Sighting, wanted_statuses

_WORTH_FOLLOWING = 0.1
_ABOUT_IT = 0.5
_A_LITTLE = 0.1
_TELLING_WORD = 0.6
# A bare "rolled it back" is about a message no more than this far behind it.
_REPLY_RECORDS = 5
_A_WORD = 0.8
_SHORTEST_HASH = 7
_CERTAINTY = {Says.DONE: 1.0, Says.HALF_DONE: 0.95, Says.PERHAPS: 0.95}
_MOST_FOR_PERHAPS = 0.49
_FINDINGS = {
    Says.NOT_YET: Finding.NOT_DONE,
    Says.TALK: Finding.ONLY_TALK,
    Says.ASKED: Finding.ONLY_TALK,
    Says.DENIED: Finding.CONTRADICTS,
    Says.UNDONE: Finding.REVERTS,
}


@dataclass(frozen=True, slots=True, eq=False)
class Ground:
    """A sighting, and what it counts for."""

    sighting: Sighting
    finding: Finding
    strength: float = 0.0


@dataclass
class Timeline:
    grounds: list[Ground] = field(default_factory=list)
    disputed: set[Ground] = field(default_factory=set)
    """Support that someone else later denied."""


def trace(
    prediction: Prediction, claim: Claim, search: Search, sightings: Sequence[Sighting]
) -> Timeline:
    timeline = Timeline()
    for sighting in sightings:
        if _is_outdone_by_an_open_task(claim, search, sighting, sightings):
            sighting = replace(sighting, says=Says.PERHAPS)
        ground = _ground(prediction, claim, search, sighting)
        if ground.strength >= _WORTH_FOLLOWING:
            sequel = next(_sequels(claim, search, sighting, sightings), None)
            if sequel and _has_authority(prediction, sequel, sighting):
                ground = Ground(sighting, Finding.UNDONE)
                # A denial that follows some other work reverts nothing.
                if sighting.relevance >= _ABOUT_IT or sequel.says is Says.UNDONE:
                    timeline.grounds.append(Ground(sequel, Finding.REVERTS))
            elif sequel:
                timeline.disputed.add(ground)
                timeline.grounds.append(Ground(sequel, Finding.CONTRADICTS))
        timeline.grounds.append(ground)
    return timeline


def _is_outdone_by_an_open_task(
    claim: Claim, search: Search, done: Sighting, sightings: Sequence[Sighting]
) -> bool:
    """When an unfinished task fits the claim better, a finished one may be only a step toward it."""
    if done.says is not Says.DONE or done.record.status is None or done.is_settled:
        return False
    if (
        claim.bound
        or search.topic is not claim.topic
        or (done.match and done.match.features["complete"])
    ):
        return False
    return any(
        each.log_odds > done.log_odds
        and each.record.source_id != done.record.source_id
        and each.record.status not in (None, *wanted_statuses(claim))
        and each.index
        == max((i for i in search.history(each.index) if i in search.inside), default=None)
        for each in sightings
    )


def _ground(prediction: Prediction, claim: Claim, search: Search, sighting: Sighting) -> Ground:
    if sighting.barred:
        return Ground(sighting, sighting.barred)
    if sighting.says in _FINDINGS:
        counts = sighting.index in search.inside or sighting.says not in (Says.DENIED, Says.UNDONE)
        return Ground(sighting, _FINDINGS[sighting.says] if counts else Finding.NOT_DONE)
    index = _completion(claim, search, sighting)
    if index not in search.inside:
        if sighting.says is not Says.DONE:
            return Ground(sighting, Finding.NOT_DONE)
        early = index < search.inside.start
        return Ground(sighting, Finding.BEFORE_WINDOW if early else Finding.AFTER_WINDOW)
    if not _settles(prediction, sighting):
        finding = Finding.CORROBORATES
    elif sighting.says is Says.HALF_DONE:
        finding = Finding.SUPPORTS_PART
    else:
        finding = Finding.OTHER_OWNER if sighting.by_another else Finding.SUPPORTS
    # A passing mention where it settles nothing is not worth a person's time.
    is_mention = sighting.says is not Says.DONE and sighting.certainty == 1
    if finding is Finding.CORROBORATES and (is_mention or sighting.says is Says.HALF_DONE):
        return Ground(sighting, Finding.NOT_DONE)
    return Ground(sighting, finding, _strength(sighting))


def _strength(sighting: Sighting) -> float:
    """Two doubts, of the subject and of the deed, still leave a case for a person."""
    strength = sighting.relevance * sighting.certainty * _CERTAINTY[sighting.says]
    return min(strength, _MOST_FOR_PERHAPS) if sighting.says is Says.PERHAPS else strength


def _settles(prediction: Prediction, sighting: Sighting) -> bool:
    record = sighting.record
    return can_settle(prediction.expected_signal_type, record.source_type, [record.signal_type])


def _completion(claim: Claim, search: Search, sighting: Sighting) -> int:
    """The record at which the work was done. Editing a finished task does not finish it again."""
    index = sighting.index
    for earlier in reversed(search.history(sighting.index)):
        if earlier < index:
            if search.project.records[earlier].status not in wanted_statuses(claim):
                break
            index = earlier
    return index


def _sequels(
    claim: Claim, search: Search, done: Sighting, sightings: Sequence[Sighting]
) -> Iterator[Sighting]:
    """Later records inside the window that undo or deny this one, the most explicit first."""
    if claim.act:
        # What was said stays said, and a status that was reached stays reached.
        return
    project = search.project
    later = range(done.index + 1, search.inside.stop)

    def undoing(index: int) -> Sighting:
        quote = project.documents[index].statements[0].quote
        return Sighting(index, project.records[index], Says.UNDONE, done.log_odds, quote)

    for index in search.history(done.index):
        if index in later and project.records[index].status not in wanted_statuses(claim):
            yield undoing(index)
    for index in project.reverts:
        if index in later and _names(search, index, done.index) and _stands(search, index):
            yield undoing(index)
    for sighting in sightings:
        if sighting.order > done.order and _speaks_against(search, sighting, done):
            yield replace(sighting, log_odds=max(sighting.log_odds, done.log_odds))
    for index in later[:_REPLY_RECORDS] if project.documents[done.index].is_prose else ():
        record, document = project.records[index], project.documents[index]
        if record.event_time - done.record.event_time > REPLY_TIME:
            break
        follows = index == later.start or record.profile_id == done.record.profile_id
        quote = takes_back(search.topic, document)
        if follows and quote and not record.review_id:
            yield replace(undoing(index), quote=quote)
        elif record.profile_id == done.record.profile_id:
            break
    is_alike = (i for i in later if project.records[i].source_type is done.record.source_type)
    for index in islice(is_alike, 1) if project.documents[done.index].is_prose else ():
        quote = may_take_back(search.topic, project.documents[index])
        if quote and not project.records[index].review_id:
            yield replace(undoing(index), quote=quote, is_in_doubt=True)


def _stands(search: Search, revert: int) -> bool:
    """False when the revert was itself reverted by its hash or number."""
    later = range(revert + 1, search.inside.stop)
    return not any(
        _points_at(reversal, search, revert)
        for index in search.project.reverts
        if index in later and (reversal := search.project.documents[index].reversal)
    )


def _points_at(reversal: Reversal, search: Search, target: int) -> bool:
    sha = search.project.records[target].source_id.lower()
    by_hash = any(sha.startswith(named) or named.startswith(sha) for named in reversal.hashes)
    number = search.project.documents[target].number
    return (by_hash and len(sha) >= _SHORTEST_HASH) or number in reversal.numbers


def _names(search: Search, revert: int, target: int) -> bool:
    """Whether a revert names a commit, by its hash, its number or its subject."""
    reversal = search.project.documents[revert].reversal
    if reversal is None or search.project.records[target].source_type != SourceType.GITHUB_COMMIT:
        return False
    return _points_at(reversal, search, target) or _is_subject(
        reversal, search.project.documents[target]
    )


def _is_subject(reversal: Reversal, target: Document) -> bool:
    subject = target.title.squashed
    # Long subjects get cut short inside the quotation marks.
    is_prefix = len(reversal.subject) >= 30 and subject.startswith(reversal.subject)
    return bool(subject) and (reversal.subject == subject or is_prefix)


def _speaks_against(search: Search, later: Sighting, done: Sighting) -> bool:
    if later.index not in search.inside or later.barred or later.match is None:
        return False
    if later.says is Says.DENIED:
        # That a feature is not live, or a duplicate task was dropped, unmakes no commit.
        is_commit = done.record.source_type is SourceType.GITHUB_COMMIT
        is_message = later.match.candidate.document.is_prose
        is_as_close = later.relevance >= max(_ABOUT_IT, done.relevance - 2 * _A_LITTLE)
        return is_message and not is_commit and is_as_close
    if later.says is not Says.UNDONE:
        return False
    reversal = later.match.candidate.document.reversal
    if reversal and any(
        _names(search, later.index, i) for i in range(search.near.start, later.index)
    ):
        # It says which commit it undoes, and `_sequels` has already asked whether that is this one.
        return False
    if reversal and reversal.is_quoted:
        return later.relevance >= max(_ABOUT_IT, done.relevance - _A_LITTLE)
    if later.is_entire and later.relevance >= _ABOUT_IT:
        return True
    return _undoes_the_work(later.match, later.relevance, done)


def _undoes_the_work(undoing: Match, relevance: float, done: Sighting) -> bool:
    """People name what they undo in fewer words than it was predicted in, and then say why.

    "Revert the portal's banner colour" names more, and so undoes a detail and not the portal.
    """
    alignment, features = undoing.alignment, undoing.features
    what = passage_of(REASON.blank(UNDOING.blank(alignment.passage.text)))
    known = [alignment.topic, *([done.match.alignment.passage] if done.match else [])]
    words = [term.word for term in what.terms if term.word.role is not Role.ACTION]
    detail = sum(w.weight for w in words if not any(presence(w, passage) for passage in known))
    if relevance >= _ABOUT_IT:
        return detail < 2 * _A_WORD
    # "Back to 1.30" names what it returns to, and not what it undoes.
    if GOES_BACK.search(undoing.candidate.document.folded):
        return features["rarest_found"] >= _TELLING_WORD and not alignment.has_rival
    is_telling = features["rarest_found"] >= _TELLING_WORD and features["covered"] >= 0.3
    return (
        is_telling and detail < _A_WORD and not (alignment.has_rival or alignment.has_other_label)
    )


def _has_authority(prediction: Prediction, sequel: Sighting, done: Sighting) -> bool:
    """An undoing stands, and so does its author's own denial. Anything else is a dispute."""
    same_source = sequel.record.source_type is done.record.source_type
    author, other = done.record.profile_id, sequel.record.profile_id
    # Only its author can retract a report.
    objects = author and other and author != other and RETRACTION.search(fold(sequel.record.text))
    if sequel.is_in_doubt or objects:
        return False
    if sequel.says is Says.UNDONE:
        return same_source or _settles(prediction, sequel) or not _settles(prediction, done)
    return same_source and author is not None and other == author
