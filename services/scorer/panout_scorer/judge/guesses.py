"""What two naive forecasters would have said of a claim, from what was known when it was made."""

from collections.abc import Sequence
from dataclasses import replace

from panout.judgement import ClaimKind, Counted, Finding, Guesses
from panout.rules.window import MARGIN, Window
from panout_scorer.judge.claims import Claim, CountClaim
from panout_scorer.judge.counts import count_in
from panout_scorer.judge.mentions import Case, Mention, Notes, Stance
from panout_scorer.judge.standing import standing_of

_LIKELY = 0.5


def previous_window(window: Window) -> Window:
    """As long as the window, as far as the margin allows, and ending where it opens."""
    return Window(window.opens - min(window.closes - window.opens, MARGIN), window.opens)


def guesses_of(case: Case, notes: Notes, mentions: Sequence[Mention]) -> Guesses:
    claim, before = notes.claim, previous_window(case.window)
    if claim.count:
        return _of_count(case, notes, claim.count, before)
    earlier = replace(case, window=before)
    subjects = {each.subject for each in mentions if _shows_it(earlier, claim, each)}
    happened = "whole" in subjects or bool(claim.parts and subjects >= set(range(len(claim.parts))))
    return Guesses(as_before=happened != claim.negative, all_done=not claim.negative)


def _shows_it(earlier: Case, claim: Claim, mention: Mention) -> bool:
    stances = [Stance.DONE]
    if claim.form is ClaimKind.CONTINUATION:
        stances += [Stance.PART_DONE, Stance.UNDER_WAY]
    if mention.chance(*stances) < _LIKELY:
        return False
    finding = standing_of(earlier, claim, earlier.project[mention.evidence_id]).finding
    return finding in (Finding.SUPPORTS, Finding.OTHER_OWNER, Finding.CORROBORATES)


def _of_count(case: Case, notes: Notes, claim: CountClaim, before: Window) -> Guesses:
    """That work gets done says nothing of how many commits or messages it takes."""
    if claim.bound is None:
        return Guesses(as_before=claim.comparison.holds(0, 0))
    found = count_in(case, notes, claim, before)
    return Guesses(
        as_before=None if claim.is_on_topic else claim.comparison.holds(found, claim.bound),
        all_done=claim.comparison.holds(0, claim.bound)
        if claim.counted is Counted.OVERDUE
        else None,
    )
