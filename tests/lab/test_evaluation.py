import json
import math
import random

import pytest

from panout.errors import InvalidInput
from panout.judgement import Verdict
from panout.prediction import Prediction
from panout_lab.datasets import labelled
from panout_lab.metrics import metrics_of, risk_coverage, sweep
from panout_lab.refit import platt
from panout_lab.trials import Trial
from tests.lab.helpers import answer_to
from tests.support.processes import panout
from tests.support.system import commit, prediction


def trial(truth, verdict, probability):
    return Trial(
        labelled(Prediction(**prediction()), Verdict(truth), "all", "any"),
        Verdict(verdict),
        probability,
    )


TRIALS = [
    trial("hit", "hit", 0.9),
    trial("miss", "hit", 0.8),
    trial("hit", "miss", 0.05),
    trial("miss", "needs_human_review", 0.4),
]


def test_the_metrics_match_a_hand_calculation():
    found = metrics_of(TRIALS)
    assert (found.decided.value, found.accuracy.value, found.false_hits.value) == (0.75, 1 / 3, 0.5)
    assert found.brier_score.value == pytest.approx((0.01 + 0.64 + 0.9025 + 0.16) / 4)
    assert found.log_loss.value == pytest.approx(-math.log(0.9 * 0.2 * 0.05 * 0.6) / 4)
    assert found.calibration_error.value == pytest.approx((0.1 + 0.8 + 0.95 + 0.4) / 4)
    assert (found.confident_errors.value, found.confident_errors.count) == (0.5, 2)
    assert [(point.x, point.y.value) for point in risk_coverage(TRIALS)] == [
        (0.25, 1),
        (0.5, 0.5),
        (0.75, 2 / 3),
        (1, 0.5),
    ]
    strict = next(point for point in sweep(TRIALS, 0.3) if point.threshold == 0.85)
    assert (strict.decided, strict.error, strict.false_hits) == (0.5, 0.5, 0)


def test_a_refit_recovers_a_planted_miscalibration_and_needs_enough_cases():
    chance = random.Random(7)
    odds = [chance.uniform(-4, 4) for _ in range(4000)]
    stated = [1 / (1 + math.exp(-each)) for each in odds]
    truths = [chance.random() < 1 / (1 + math.exp(-(0.5 * each - 1))) for each in odds]
    fitted = platt(stated, truths)
    assert (fitted.slope, fitted.intercept) == pytest.approx((0.5, -1), abs=0.1)
    with pytest.raises(InvalidInput, match="needs 30"):
        platt(stated[:10], truths[:10])


@pytest.fixture
def small_corpus(tmp_path):
    rows = [prediction("a"), prediction("b", "<script>搜尋頁會支援 Apple Pay</script>")]
    answers = [
        {"prediction_id": key, "verdict": verdict, "kind": "any"}
        for key, verdict in (("a", "hit"), ("b", "miss"))
    ]
    lines = {
        "predictions.csv": [",".join(rows[0]), *(",".join(row.values()) for row in rows)],
        "evidence.jsonl": [json.dumps(commit())],
        "answers.jsonl": map(json.dumps, answers),
    }
    for name, content in lines.items():
        (tmp_path / name).write_text("\n".join(content))
    return tmp_path


@pytest.mark.slow
def test_eval_saves_a_run_finds_a_regression_and_keeps_mocks_apart(small_corpus, server):
    flips = iter([True, False, True])
    server.answer = lambda request: answer_to(request.json, lambda text: next(flips))
    policy = small_corpus / "policy.toml"
    settings = {"fickle": "", "keyless": 'key_env = "AN_UNSET_KEY"', "stub": "mock = true"}
    policy.write_text(
        "\n".join(
            f'[backends.{n}]\nkind = "openai"\nurl = "{server.url}"\nmodel = "m"\n{more}'
            for n, more in settings.items()
        )
    )

    def evaluate(*arguments):
        return panout("eval", *arguments, cwd=small_corpus, policy=policy)

    assert evaluate(".", "--out", "first").returncode == 0
    done = evaluate(
        ".",
        "--backend",
        "fickle",
        "--backend",
        "keyless",
        "--repeats",
        3,
        "--against",
        "first",
        "--out",
        "second",
    )
    assert done.returncode == 1, done.stderr
    assert "REGRESSION" in done.stdout
    report = json.loads((small_corpus / "second" / "report.json").read_text())
    fickle, _ = report["backends"]
    assert (fickle["flip_rate"]["value"], fickle["self_agreement"]) == (1, pytest.approx(1 / 3))
    assert [change["prediction_id"] for change in report["comparisons"][0]["changes"]] == ["b"]
    for name in ("report.md", "report.html"):
        page = (small_corpus / "second" / name).read_text()
        assert "NOT EXECUTED" in page
        assert "<script>" not in page

    asked = len(server.requests)
    assert evaluate("second", "--against", "first", "--out", "again").returncode == 1
    assert json.loads((small_corpus / "again" / "report.json").read_text()) == report
    assert len(server.requests) == asked
    assert "never pooled" in evaluate(".", "--backend", "stub", "--backend", "local").stderr
