"""Counts records, for claims such as "fewer than 5 commits". A count is computed, never read."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from itertools import product
from typing import NamedTuple

from panout.evidence import CANCELLED, DONE, Evidence, SourceType
from panout.judgement import Count, Counted, Doubt, Finding
from panout.rules.window import MARGIN, Window, due_at
from panout_scorer.judge.citations import citation_of
from panout_scorer.judge.claims import CountClaim
from panout_scorer.judge.mentions import Case, Notes, Stance
from panout_scorer.judge.passages import is_message
from panout_scorer.judge.reading import Reading
from panout_scorer.judge.standing import window_for

SOURCES = {
    Counted.COMMITS: (SourceType.GITHUB_COMMIT,),
    Counted.MESSAGES: (SourceType.SIGNAL, SourceType.PERSON_REFLECTION),
    Counted.DONE: (SourceType.ACTION_ITEM,),
    Counted.OVERDUE: (SourceType.ACTION_ITEM,),
    Counted.OPEN: (SourceType.ACTION_ITEM,),
    Counted.DELIVERABLES: (SourceType.DELIVERABLE,),
}
_WEEK = timedelta(weeks=1)
_MOST_CITED = 10


class _Found(NamedTuple):
    record: Evidence
    is_sure: bool
    """False when its dates leave open whether it belongs."""


def counted_reading(case: Case, notes: Notes, base: Reading) -> Reading:
    claim = notes.claim.count
    assert claim is not None
    window, owner = window_for(case, notes.claim), case.prediction.owner_profile_id
    earlier = _previous(window) if claim.bound is None else []
    is_unreachable = any(
        window.opens - each.opens > MARGIN or claim.is_on_topic for each in earlier
    )
    if is_unreachable or (claim.is_personal and not owner):
        return base.model_copy(update={"whole": 0.5}).doubted(Doubt.UNSURE)

    found = _counted(case, notes, claim, window)
    bounds = (
        [claim.bound]
        if claim.bound is not None
        else [size for each in earlier for size in _sizes(_counted(case, notes, claim, each))]
    )
    count = Count(
        counted=claim.counted,
        found=_sizes(found)[0],
        comparison=claim.comparison,
        bound=bounds[0],
        previous_since=earlier[0].opens if earlier else None,
    )
    outcomes = [claim.comparison.holds(*pair) for pair in product(_sizes(found), bounds)]
    citations = [
        citation_of(case, each.record, None, Finding.COUNTED, 0, 1) for each in found[-_MOST_CITED:]
    ]
    chance = round(sum(outcomes) / len(outcomes), 3)
    reading = base.model_copy(
        update={"count": count, "negative": False, "whole": chance, "citations": tuple(citations)}
    )
    return reading.doubted(Doubt.UNDATED if 0 < chance < 1 else None)


def count_in(case: Case, notes: Notes, claim: CountClaim, window: Window) -> int:
    """The records that surely belong in it."""
    return _sizes(_counted(case, notes, claim, window))[0]


def _previous(window: Window) -> list[Window]:
    """ "Last week" may be the whole week before, or the same days of it."""
    shift = max(1, round((window.closes - window.opens) / _WEEK)) * _WEEK
    opens = window.opens - shift
    return [Window(opens, window.opens), Window(opens, min(window.opens, window.closes - shift))]


def _sizes(found: list[_Found]) -> range:
    return range(sum(each.is_sure for each in found), len(found) + 1)


def _counted(case: Case, notes: Notes, claim: CountClaim, window: Window) -> list[_Found]:
    if claim.counted in (Counted.OVERDUE, Counted.OPEN):
        found = list(_unfinished(case, claim.counted, window))
    else:
        near = [
            *case.project.during(window),
            *(r for r in case.project.loosely_dated if r.straddles(window)),
        ]
        found = [_Found(each, not each.straddles(window)) for each in _once(claim.counted, near)]
    if claim.is_on_topic:
        named = {
            case.project[m.evidence_id].source_id
            for m in notes.mentions
            if m.chance(Stance.DONE) > 0.5
        }
        found = [each for each in found if each.record.source_id in named]
    if claim.is_personal:
        owner = case.prediction.owner_profile_id
        found = [
            _Found(record, is_sure and record.profile_id == owner)
            for record, is_sure in found
            if record.profile_id in (None, owner)
        ]
    return found


def _once(counted: Counted, records: Iterable[Evidence]) -> list[Evidence]:
    """A commit or a task counts once, however often it was reported."""
    return list({each.source_id: each for each in records if _is_counted(counted, each)}.values())


def _is_counted(counted: Counted, record: Evidence) -> bool:
    if record.source_type not in SOURCES[counted]:
        return False
    if counted is Counted.DONE:
        return record.status == DONE
    if counted is Counted.DELIVERABLES:
        return bool(record.url or record.file) and not record.review_id
    return not record.review_id and (counted is Counted.COMMITS or is_message(record))


def _unfinished(case: Case, counted: Counted, window: Window) -> Iterator[_Found]:
    """The tasks that were open, or overdue, when the window closed."""
    for history in case.project.tasks.values():
        known = [each for each in history if each.event_time < window.closes]
        task = known[-1] if known else history[0]
        if known and task.status in (DONE, CANCELLED):
            continue
        is_overdue = task.due_date is not None and due_at(task.due_date, case.zone) <= window.closes
        is_dated = not any(each.status == DONE and each.straddles(window) for each in history)
        # A task that is first seen afterwards may not have existed yet, unless it was already due.
        if is_overdue or counted is Counted.OPEN:
            yield _Found(
                task, is_dated and (bool(known) or is_overdue) and task.status != CANCELLED
            )
