import random
from collections import Counter

import numpy as np
import pytest

from panout.queries.selection import Group
from panout.stats.estimates import difference, quantile, rate, weighted_rate
from panout_watchdog.figures.formulas import (
    AuditCell,
    corrected_hit_rate,
    false_positive_rate,
    quality_delta,
)
from tests.support.system import commit, prediction
from tests.watchdog.helpers import batch, decide


def test_wilsons_interval_matches_a_hand_calculation():
    assert rate(14, 20).interval == pytest.approx((0.4810, 0.8545), abs=1e-4)
    assert rate(0, 0).value is None


def test_a_difference_matches_newcombes_published_example():
    assert difference(rate(56, 70), rate(48, 80)).interval == pytest.approx(
        (0.0524, 0.3339), abs=1e-4
    )


def test_false_positives_are_weighted_by_inverse_sampling_probability():
    cells = [
        AuditCell("hit", "hit", 1, 9),
        AuditCell("hit", "miss", 1, 1),
        AuditCell("partial", "miss", 0.2, 1),
        AuditCell("miss", "hit", 1, 5),
        AuditCell("hit", None, 0.2, 40),
    ]
    figure = false_positive_rate(cells)
    assert (figure.value, figure.count) == (pytest.approx((1 + 5) / (10 + 5)), 11)


def test_quality_compares_the_latest_twenty_with_the_twenty_before():
    latest_first = [True] * 15 + [False] * 5 + [True] * 10 + [False] * 10
    assert quality_delta([*latest_first, True]).value == pytest.approx(0.25)
    assert quality_delta(latest_first[:39]).value is None


@pytest.mark.parametrize(
    ("size", "truth", "false_hit", "false_miss"),
    [(100, 0.7, 0.1, 0.05), (300, 0.7, 0.2, 0.02), (300, 0.4, 0.03, 0.15), (600, 0.6, 0.02, 0.02)],
)
def test_the_corrected_interval_holds_the_truth_and_beats_the_audit_alone(
    size, truth, false_hit, false_miss
):
    chance, trials, held, width, audit_width = random.Random(size), 1000, 0, 0, 0
    for _ in range(trials):
        cells = Counter()
        for n in range(size):
            is_hit = chance.random() < truth
            says_hit = chance.random() < (1 - false_miss if is_hit else false_hit)
            probability = 1 if n < 20 else 0.2
            answer = ("hit" if is_hit else "miss") if chance.random() < probability else None
            cells["hit" if says_hit else "miss", answer, probability] += 1
        figure = corrected_hit_rate([AuditCell(*cell, count) for cell, count in cells.items()])
        if figure.interval is None:
            trials -= 1
            continue
        answered = [
            (answer == "hit", 1 / p, count) for (_, answer, p), count in cells.items() if answer
        ]
        alone = weighted_rate(answered).interval
        held += figure.interval[0] <= truth <= figure.interval[1]
        width += figure.interval[1] - figure.interval[0]
        audit_width += alone[1] - alone[0]
    print(f"held {held / trials:.1%}, width {width / audit_width:.2f} of the audit's")
    assert held / trials >= 0.93
    assert width < audit_width


async def test_figures_count_only_what_is_due_and_observed_or_decided(system, clock):
    await system.predict(
        prediction("hit", probability=0.9),
        prediction("miss", "訂單列表會加上 CSV 匯出", probability=0.3),
        prediction("early hit", expected_by="2026-07-01"),
        prediction("unobserved hit", project_id="blog", predictor="human"),
    )
    await system.sync(commit())
    await system.post("/evidence/sync", evidence=[commit(project_id="blog")])
    await system.settle()
    (figures,) = (await system.get("/figures"))["items"]
    assert (figures["hit_rate"]["value"], figures["hit_rate"]["count"]) == (0.5, 2)
    assert figures["evidence_coverage"]["value"] == pytest.approx(2 / 3)
    assert figures["brier_score"] == pytest.approx((0.01 + 0.09) / 2)
    assert figures["time_to_validation"]["value"] == pytest.approx(1.5)
    bins = (await system.get("/figures/calibration"))["items"]
    assert [(b["stated_probability"], b["hit_rate"]["value"]) for b in bins] == [(0.3, 0), (0.9, 1)]

    await system.post("/unobserved hit/review", verdict="hit", reason="seen")
    by_predictor = (await system.get("/figures", by="predictor"))["items"]
    assert {each["key"]: each["hit_rate"]["value"] for each in by_predictor} == {
        "human": 1,
        "pls": 0.5,
    }
    assert (await system.get("/dashboard", since="2026-06-01"))["counts"]["total"] == 1


async def test_every_count_opens_exactly_the_predictions_behind_it(system, clock):
    await system.predict(
        prediction(),
        prediction("repeat"),
        prediction("vague", "專案會順利進行"),
        prediction("known", predicted_at="2026-05-29"),
        prediction("unobserved", project_id="blog"),
        prediction("void", project_id="app"),
        prediction("waiting", risk_tier="high", expected_by="2026-05-30"),
        prediction("not due", "搜尋會改用 OpenSearch", expected_by="2026-09-01"),
    )
    clock.advance(days=10)
    await system.sync(commit())
    await system.settle()
    await decide(system, [prediction("void")], "void")
    await decide(system, [prediction("repeat")], "miss")
    counts = (await system.get("/dashboard"))["counts"]
    for group in counts.keys() & set(Group):
        assert 0 < counts[group] == len((await system.get("/predictions", group=group))["items"]), (
            group
        )


def test_a_quantile_interpolates_between_neighbours():
    figure = quantile(np.array([1.0, 2, 4, 10]), 0.5)
    assert (figure.value, figure.interval) == (3, (1, 10))


async def test_the_dashboard_compares_reviews_in_order_of_deadline(system):
    later, earlier = batch(20), batch(20, 20, expected_by="2026-05-25")
    await system.predict(*later, *earlier)
    await system.sync()
    await system.settle()
    await decide(system, later[:5], "hit")
    assert (await system.get("/dashboard"))["review_quality_delta"] == 0.25
    days = (await system.get("/figures", by="day"))["items"]
    assert [(day["key"], day["hit_rate"]["value"]) for day in days] == [
        ("2026-05-25", 0),
        ("2026-05-31", 0.25),
    ]
