"""Later records that undo or deny a piece of support, and whether they may."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from panout.coverage import can_settle
from panout.evidence import SourceType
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
from panout_scorer.judge.prose import takes_back
from panout_scorer.judge.replies import REPLY_TIME
from panout_scorer.judge.retrieval import Search
from panout_scorer.judge.sightings import Sighting, wanted_statuses

ABOUT_IT = 0.5
_A_LITTLE = 0.1
_TELLING_WORD = 0.6
# A bare "rolled it back" is about a message no more than this far behind it.
_REPLY_RECORDS = 5
_A_WORD = 0.8
_SHORTEST_HASH = 7


def sequels(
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
    if done.setback:
        yield done.setback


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
        is_as_close = later.relevance >= max(ABOUT_IT, done.relevance - 2 * _A_LITTLE)
        return is_message and not is_commit and is_as_close
    if later.says is not Says.UNDONE:
        return False
    reversal = later.match.candidate.document.reversal
    if reversal and any(
        _names(search, later.index, i) for i in range(search.near.start, later.index)
    ):
        # It says which commit it undoes, and `sequels` has already asked whether that is this one.
        return False
    if reversal and reversal.is_quoted:
        return later.relevance >= max(ABOUT_IT, done.relevance - _A_LITTLE)
    if later.is_entire and later.relevance >= ABOUT_IT:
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
    if relevance >= ABOUT_IT:
        return detail < 2 * _A_WORD
    # "Back to 1.30" names what it returns to, and not what it undoes.
    if GOES_BACK.search(undoing.candidate.document.folded):
        return features["rarest_found"] >= _TELLING_WORD and not alignment.has_rival
    is_telling = features["rarest_found"] >= _TELLING_WORD and features["covered"] >= 0.3
    return (
        is_telling and detail < _A_WORD and not (alignment.has_rival or alignment.has_other_label)
    )


def has_authority(prediction: Prediction, sequel: Sighting, done: Sighting) -> bool:
    """An undoing stands, and so does its author's own denial. Anything else is a dispute."""
    same_source = sequel.record.source_type is done.record.source_type
    author, other = done.record.profile_id, sequel.record.profile_id
    # Only its author can retract a report.
    objects = author and other and author != other and RETRACTION.search(fold(sequel.record.text))
    if sequel.is_in_doubt or objects:
        return False
    if sequel.says is Says.UNDONE:
        return same_source or settles(prediction, sequel) or not settles(prediction, done)
    return same_source and author is not None and other == author


def settles(prediction: Prediction, sighting: Sighting) -> bool:
    record = sighting.record
    return can_settle(prediction.expected_signal_type, record.source_type, [record.signal_type])
