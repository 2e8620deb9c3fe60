"""Each statistic of skill, against a value worked by hand and a seeded simulation."""

from collections import Counter
from datetime import UTC, datetime

import numpy as np
import pytest

from panout.policy import Policy
from panout.stats.estimates import brier_skill, paired_difference
from panout_watchdog.figures.recent_rates import TrackRecord
from panout_watchdog.figures.skill import (
    Baseline,
    Conclusion,
    OutcomeCount,
    Pairs,
    cases_needed,
    conclusion_of,
    margin_of,
    pairs_of,
    skill_of,
)
from panout_watchdog.gate import conditions


def decided(status, count, as_before=False, all_done=True):
    return OutcomeCount(status, True, as_before, all_done, count)


def test_the_paired_interval_matches_a_hand_calculation():
    # Adjusted shares 12/50 and 4/50: 0.16 ± 1.96 √((0.32 − 0.0256) / 50) = 0.16 ± 0.1504.
    margin = paired_difference(11, 3, 48)
    assert (margin.value, margin.count) == (pytest.approx(8 / 48), 48)
    assert margin.interval == pytest.approx((0.0096, 0.3104), abs=1e-4)


@pytest.mark.parametrize(
    ("count", "wins", "losses"),
    [(20, 0.3, 0.1), (40, 0.05, 0.05), (200, 0.15, 0.02), (60, 0.6, 0.35)],
)
def test_the_paired_interval_covers_the_truth(count, wins, losses):
    draws = np.random.default_rng(1).multinomial(count, [wins, losses, 1 - wins - losses], 3000)
    intervals = np.array([paired_difference(won, lost, count).interval for won, lost, _ in draws])
    covered = (intervals[:, 0] <= wins - losses) & (wins - losses <= intervals[:, 1])
    assert 0.94 <= covered.mean() <= 0.99


def test_brier_skill_matches_a_hand_calculation():
    # The Brier score is (8 × 0.04 + 2 × 0.64 + 3 × 0.49 + 7 × 0.09) / 20 = 0.185, and the base
    # rate's 0.55 × 0.45 = 0.2475. Each term is error / 0.185 less base error / 0.2475.
    skill = brier_skill([(0.8, True, 8), (0.8, False, 2), (0.3, True, 3), (0.3, False, 7)])
    assert skill.value == pytest.approx(1 - 0.185 / 0.2475)
    terms = 8 * 0.6020**2 + 2 * 2.2372**2 + 3 * 1.8305**2 + 7 * 0.7357**2
    reach = np.exp(1.96 * np.sqrt(terms / 19 / 20))
    assert skill.interval == pytest.approx((1 - 0.7475 * reach, 1 - 0.7475 / reach), abs=1e-3)


def test_brier_skill_is_unknown_while_everything_came_true_and_nothing_for_the_base_rate():
    assert brier_skill([(0.9, True, 30)]).value is None
    assert brier_skill([(0.75, True, 30), (0.75, False, 10)]).value == pytest.approx(0)


@pytest.mark.parametrize(
    ("count", "true"), [(60, (0.3, 0.6, 0.9)), (300, (0.3, 0.6, 0.9)), (100, (0.6, 0.6, 0.6))]
)
def test_brier_skills_interval_covers_the_truth(count, true):
    stated, true, random = np.array([0.3, 0.6, 0.9]), np.array(true), np.random.default_rng(2)
    truth = 1 - np.mean(true * (1 - stated) ** 2 + (1 - true) * stated**2) / (0.6 * 0.4)
    covered = []
    for _ in range(1500):
        kinds = random.integers(3, size=count)
        cells = Counter(
            zip(stated[kinds], (random.random(count) < true[kinds]).tolist(), strict=True)
        )
        low, high = brier_skill([(*cell, n) for cell, n in cells.items()]).interval
        covered.append(low <= truth <= high)
    assert 0.93 <= np.mean(covered) <= 0.98


def test_a_partial_is_right_for_nobody_and_a_guess_with_nothing_to_go_on_is_left_out():
    outcome_counts = [
        decided("hit", 5),
        decided("miss", 3),
        decided("partial", 2),
        decided("hit", 9, None),
    ]
    assert pairs_of(outcome_counts, Baseline.AS_BEFORE) == Pairs(0, 5, 3, 2)
    assert pairs_of(outcome_counts, Baseline.ALL_DONE) == Pairs(14, 0, 0, 5)


@pytest.mark.parametrize(
    ("outcome_counts", "conclusion"),
    [
        ([decided("hit", 95, True), decided("miss", 5, True)], Conclusion.NO_BETTER),
        ([decided("hit", 80), decided("miss", 20)], Conclusion.NO_BETTER),
        (
            [decided("hit", 50), decided("hit", 25, True, False), decided("miss", 10)],
            Conclusion.BETTER,
        ),
        ([decided("hit", 10), decided("miss", 40)], Conclusion.WORSE),
        ([decided("hit", 6), decided("hit", 6, True, False)], Conclusion.TOO_EARLY),
        ([], Conclusion.TOO_EARLY),
    ],
)
def test_only_a_predictor_that_beats_both_guesses_is_better(outcome_counts, conclusion):
    assert skill_of(outcome_counts).conclusion is conclusion


def test_there_is_no_conclusion_that_the_waiting_cases_are_expected_to_overturn():
    waiting = OutcomeCount("pending", False, True, False, 12, is_waiting=True, expected_hits=11)
    skill = skill_of([decided("hit", 32), decided("miss", 8), waiting])
    assert (skill.conclusion, skill.more_cases) == (Conclusion.TOO_EARLY, 12)


def test_the_cases_needed_match_a_hand_calculation():
    # With no difference the interval reaches 1.96 √2 / (n + 2), which is under 0.1 from n = 26.
    assert cases_needed(Pairs(both=10)) == 26
    assert cases_needed(Pairs()) == 20


def test_the_cases_needed_would_tell_about_half_of_the_time_and_twice_as_many_mostly():
    shares, random = np.array([0.4, 0.3, 0.1, 0.2]), np.random.default_rng(3)
    needed = cases_needed(Pairs(4, 3, 1, 2))

    def telling(count):
        draws = random.multinomial(count, shares, 2000).tolist()
        return np.mean([conclusion_of(margin_of(Pairs(*it))) is Conclusion.BETTER for it in draws])

    assert 0.4 < telling(needed) < 0.6 < 0.75 < telling(2 * needed)


def test_a_predictor_with_no_edge_is_seldom_called_better():
    draws = np.random.default_rng(4).multinomial(80, [0.4, 0.2, 0.2, 0.2], 4000).tolist()
    assert (
        np.mean([conclusion_of(margin_of(Pairs(*it))) is Conclusion.BETTER for it in draws]) < 0.03
    )


def test_the_gate_requires_a_margin_only_when_the_policy_says_so():
    def margins(outcome_counts, **settings):
        found = conditions.conditions(
            [],
            TrackRecord(outcome_counts=outcome_counts),
            0,
            datetime(2026, 6, 1, tzinfo=UTC),
            Policy(gate=settings),
        )
        return {each.name: each.met for each in found if each.name.startswith("margin")}

    safe, bold = [decided("hit", 50)], [decided("hit", 30), decided("hit", 20, True, False)]
    assert margins(safe) == {}
    assert margins(safe, min_margin=0) == {"margin_as_before": True, "margin_all_done": False}
    assert margins(bold, min_margin=0.1) == {"margin_as_before": True, "margin_all_done": True}
    assert not any(margins([decided("hit", 8, False, False)], min_margin=0).values())
