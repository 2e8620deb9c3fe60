"""The naive forecasters, given the notes of a reader that is always right."""

from datetime import timedelta

import pytest

from panout.rules.coverage import Interval
from panout_scorer.judge.claims import CountClaim
from tests.judge.stories import COVERED, LATER, OPENS, record
from tests.judge.test_rules import ruled, said


def guessed(*args, **claim):
    guesses = ruled(*args, **claim).guesses
    return guesses.as_before, guesses.all_done


@pytest.mark.parametrize(
    ("day", "stance", "claim", "guesses"),
    [
        (2, "done", {}, (False, True)),
        (-3, "done", {}, (True, True)),
        (-20, "done", {}, (False, True)),
        (-3, "under_way", {}, (False, True)),
        (-3, "under_way", {"form": "continuation"}, (True, True)),
        (2, "done", {"negative": True}, (True, False)),
        (-3, "under_way", {"form": "continuation", "negative": True}, (False, False)),
    ],
)
def test_a_guess_knows_only_the_window_before(day, stance, claim, guesses):
    proof = record("Launch", day)
    assert guessed([proof], [said(proof, stance)], **claim) == guesses


@pytest.mark.parametrize(
    ("counted", "comparison", "bound", "guesses"),
    [
        ("commits", "ge", 2, (True, None)),
        ("commits", "ge", 3, (False, None)),
        ("commits", "gt", None, (False, None)),
        ("commits", "ge", None, (True, None)),
        ("overdue", "ge", 1, (False, False)),
    ],
)
def test_a_count_is_guessed_from_the_count_before(counted, comparison, bound, guesses):
    commits = [record("Work", day) for day in (-20, -3, -2, 1, 2, 3, 4)]
    count = CountClaim(counted=counted, comparison=comparison, bound=bound)
    assert guessed(commits, form="count", count=count) == guesses


def test_more_of_the_same_cannot_be_guessed_from_a_window_that_nobody_watched():
    since = {"intervals": (Interval(start=OPENS - timedelta(days=1), end=LATER),)}
    assert guessed([], coverage=[each.model_copy(update=since) for each in COVERED]) == (None, True)
