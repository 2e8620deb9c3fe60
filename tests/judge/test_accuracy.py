import math
from pathlib import Path

import pytest

from panout.errors import InvalidInput
from panout.judgement import Verdict
from panout_scorer.evaluation.cases import SPLITS, as_corpus, load_suite
from panout_scorer.evaluation.corpus import Answer, load_corpora, load_corpus
from panout_scorer.evaluation.figures import Trial, figures_of, judge_corpus, trials_of
from panout_scorer.evaluation.regression import Example, fit_logistic
from tests.judge.stories import POLICY

# Cases that the judge is known to get wrong. Remove one when it is put right.
KNOWN_WRONG = Path(__file__).with_name("known_wrong.txt").read_text("utf-8").split()


def test_the_regression_suite_has_no_new_wrong_verdict_and_few_undecided(judge):
    corpus = as_corpus("regression", load_suite("regression"))
    judgements = judge_corpus(judge, corpus, POLICY)
    trials = trials_of(corpus, judgements)
    wrong = {
        trial.answer.prediction_id
        for trial, judgement in zip(trials, judgements, strict=True)
        if trial.is_decided
        and not (trial.is_right and trial.answer.outcome in (None, judgement.outcome))
    }
    assert wrong <= set(KNOWN_WRONG)
    assert figures_of(trials).decided >= 0.88


def test_the_splits_share_no_scenario_and_each_has_every_source_and_language():
    regression, untuned = map(load_suite, SPLITS)
    assert {case.scenario for case in regression}.isdisjoint(case.scenario for case in untuned)
    for cases in (regression, untuned):
        assert len({case.source for case in cases}) == 5
        assert {case.language for case in cases} == {"zh-TW", "en", "mixed"}


def test_real_commits_are_judged_no_worse_than_when_the_ranker_was_fitted(judge, corpus):
    project = load_corpus(corpus / "antd-zh")
    figures = figures_of(trials_of(project, judge_corpus(judge, project, POLICY)))
    assert figures.right_when_decided >= 0.89
    assert figures.decided >= 0.78


def test_figures_match_a_hand_calculation():
    def trial(truth, verdict, probability, link=None):
        answer = Answer(prediction_id="p", verdict=truth, kind="", source_ids=["proof"])
        return Trial(answer, Verdict(verdict), probability, link)

    figures = figures_of(
        [
            trial("hit", "hit", 0.9, "proof"),
            trial("miss", "hit", 0.9, "decoy"),
            trial("miss", "miss", 0.1),
            trial("hit", "needs_human_review", 0.6),
        ]
    )
    assert (figures.decided, figures.right_when_decided) == (3 / 4, 2 / 3)
    assert (figures.right_when_forced, figures.false_hits) == (3 / 4, 1 / 2)
    assert figures.calibration_error == pytest.approx((0.8 + 0.1 + 0.4) / 4)
    assert figures_of([]).decided is None


def test_a_fit_finds_the_odds_and_drops_a_feature_with_the_wrong_sign():
    examples = [Example({"x": x}, n < 1 + 2 * x) for x in (0, 1) for n in range(4)]
    fitted = fit_logistic(examples, {"x": 1}, penalty=0)
    assert fitted({"x": 1}) == pytest.approx(math.log(3), abs=1e-3)
    assert fit_logistic(examples, {"x": -1}, penalty=0).weights == {}


def test_a_bad_corpus_names_the_file_and_line(tmp_path):
    with pytest.raises(InvalidInput, match=r"answers\.jsonl"):
        load_corpora(tmp_path)
    (tmp_path / "answers.jsonl").write_text("")
    (tmp_path / "predictions.csv").write_text(
        "prediction_id,expected_signal_type,expected_by,risk_tier\np,message,soon,low\n"
    )
    with pytest.raises(InvalidInput, match=r"predictions\.csv, row 2, expected_by"):
        load_corpora(tmp_path)
