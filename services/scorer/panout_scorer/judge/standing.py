"""What a record would count for if it says that the thing was done: by time, source and owner."""

from typing import NamedTuple

from panout.evidence import DONE, Evidence, SourceType
from panout.judgement import ClaimKind, Finding
from panout.rules.coverage import can_settle
from panout.rules.window import Window, due_at
from panout_scorer.judge.claims import Claim
from panout_scorer.judge.mentions import Case


class Standing(NamedTuple):
    record: Evidence
    """For a task, the observation that decides."""
    finding: Finding
    """`POSSIBLE` when only a person can place it."""
    undone_by: Evidence | None = None


def window_for(case: Case, claim: Claim) -> Window:
    """The prediction's window, cut short by a deadline in its own words."""
    closes = due_at(claim.deadline, case.zone) if claim.deadline else case.window.closes
    return Window(case.window.opens, closes) if closes in case.window else case.window


def standing_of(case: Case, claim: Claim, record: Evidence) -> Standing:
    window, undone_by = window_for(case, claim), None
    if record.source_type is SourceType.ACTION_ITEM:
        history = case.project.tasks[record.source_id]
        if not (turns := _turns(history, claim)):
            has_moved = claim.task_state != DONE and any(
                each.event_time in window for each in history
            )
            return Standing(record, Finding.POSSIBLE if has_moved else Finding.NOT_DONE)
        record = max(
            turns,
            key=lambda turn: (turn.event_time in window, turn.straddles(window), turn.event_time),
        )
        later = [each for each in history if record.event_time < each.event_time < window.closes]
        if (
            later
            and record.status == DONE != later[-1].status
            and claim.form is not ClaimKind.CONTINUATION
        ):
            undone_by = later[-1]
    elif record.review_id:
        return Standing(record, Finding.OWN_REVIEW)
    elif record.source_type is SourceType.DELIVERABLE and not (record.url or record.file):
        return Standing(record, Finding.NOT_DONE)
    elif record.source_type is SourceType.GITHUB_COMMIT:
        undone_by = case.project.revert_of(record, window.closes)

    if record.straddles(window):
        return Standing(record, Finding.POSSIBLE)
    if record.event_time not in window:
        is_early = record.event_time < window.opens
        return Standing(record, Finding.BEFORE_WINDOW if is_early else Finding.AFTER_WINDOW)
    if undone_by:
        return Standing(record, Finding.UNDONE, undone_by)
    if not settles(case, record):
        return Standing(record, Finding.CORROBORATES)
    owner = case.prediction.owner_profile_id
    is_anothers = owner and record.profile_id not in (None, owner)
    return Standing(record, Finding.OTHER_OWNER if is_anothers else Finding.SUPPORTS)


def settles(case: Case, record: Evidence) -> bool:
    return can_settle(
        case.prediction.expected_signal_type, record.source_type, [record.signal_type]
    )


def _turns(history: list[Evidence], claim: Claim) -> list[Evidence]:
    """The observations at which a task turned to the wanted state. An edit in that state is none."""
    wanted = {claim.task_state}
    if claim.form is ClaimKind.CONTINUATION:
        wanted |= {"in_progress", "in_review"}
    states = [(each.status or "").replace(" ", "_") for each in history]
    return [
        record
        for record, state, before in zip(history, states, ["", *states], strict=False)
        if state in wanted and state != before
    ]
