"""Puts a claim's sightings in order: what was done in the window, and what stayed done."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from panout.judgement import Finding
from panout.prediction import Prediction
from panout_scorer.judge.claims import Claim
from panout_scorer.judge.deeds import Says
from panout_scorer.judge.retrieval import Search
from panout_scorer.judge.sequels import ABOUT_IT, has_authority, sequels, settles
from panout_scorer.judge.sightings import Sighting, wanted_statuses

_WORTH_FOLLOWING = 0.1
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
        may_be_done = sighting.says is Says.UNDONE and sighting.is_in_doubt
        if may_be_done or _is_outdone_by_an_open_task(claim, search, sighting, sightings):
            sighting = replace(sighting, says=Says.PERHAPS)
        ground = _ground(prediction, claim, search, sighting)
        if ground.strength >= _WORTH_FOLLOWING:
            sequel = next(sequels(claim, search, sighting, sightings), None)
            if sequel and has_authority(prediction, sequel, sighting):
                ground = Ground(sighting, Finding.UNDONE)
                # A denial that follows some other work reverts nothing.
                if sighting.relevance >= ABOUT_IT or sequel.says is Says.UNDONE:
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
    is_finished_task = done.says is Says.DONE and done.record.status is not None
    is_plain = done.is_settled or (done.match and done.match.features["complete"])
    if not is_finished_task or is_plain or claim.bound or search.topic is not claim.topic:
        return False

    def stays_open(task: Sighting) -> bool:
        seen = [index for index in search.history(task.index) if index in search.inside]
        return seen[-1:] == [task.index] and task.record.status not in wanted_statuses(claim)

    others = (each for each in sightings if each.record.source_id != done.record.source_id)
    return any(each.log_odds > done.log_odds and stays_open(each) for each in others)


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
    if not settles(prediction, sighting):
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


def _completion(claim: Claim, search: Search, sighting: Sighting) -> int:
    """The record at which the work was done. Editing a finished task does not finish it again."""
    index = sighting.index
    for earlier in reversed(search.history(sighting.index)):
        if earlier < index:
            if search.project.records[earlier].status not in wanted_statuses(claim):
                break
            index = earlier
    return index
