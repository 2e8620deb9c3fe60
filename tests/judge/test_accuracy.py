"""Guards the figures in docs/measurements.md, on samples small enough for every run."""

import pytest

from panout.errors import InvalidInput
from panout_lab.accuracy import figures_of, judged
from panout_lab.corpus import Answer, Corpus, load_corpora, load_corpus
from panout_lab.scenarios import load_scenarios
from panout_lab.suite import SPLITS, as_corpus, load_suite
from panout_scorer.judge.reading import Reading
from tests.judge.stories import POLICY, predict


def judged_by(judge, *corpora):
    return [
        case
        for each in corpora
        for case in judged(each, judge.read(each.predictions, each.evidence, POLICY))
    ]


def first(corpus, count):
    """The earliest cases, whose windows overlap, so that few records need embedding."""
    pairs = sorted(
        zip(corpus.predictions, corpus.answers, strict=True), key=lambda pair: pair[0].predicted_at
    )
    predictions, answers = zip(*pairs[:count], strict=True)
    return Corpus(corpus.name, list(predictions), corpus.evidence, list(answers))


# The calibration has seen these teams, so this catches a broken reader and measures nothing.
@pytest.mark.parametrize(
    ("teams", "cases", "right", "decided"),
    [
        (["forecasts/hydra-en", "forecasts/cofacts-zh", "forecasts/js-ipfs-en"], 40, 0.88, 0.3),
        (["forecasts/i2p-chat-en"], 60, 0.85, 0.2),
        (["forecasts/gastown-en"], 50, 0.84, 0.55),
        (["corpus/antd-zh"], 80, 0.9, 0.68),
    ],
    ids=["reports", "chat", "tasks", "corpus"],
)
def test_real_forecasts_are_judged_as_well_as_the_manual_says(
    judge, corpus, teams, cases, right, decided
):
    figures = figures_of(
        judged_by(judge, *(first(load_corpus(corpus.parent / team), cases) for team in teams))
    )
    assert figures.right >= right
    assert figures.decided >= decided


def test_weekly_reviews_are_judged_as_well_as_the_manual_says_and_no_count_is_wrong(judge):
    cases = judged_by(judge, *load_scenarios()[:3])
    figures = figures_of(cases)
    assert figures.right >= 0.92
    assert figures.decided >= 0.4
    counts = [each for each in cases if each.answer.kind == "count" and each.is_decided]
    assert counts
    assert all(each.is_right for each in counts)


def test_the_untuned_suite_is_judged_as_well_as_the_manual_says(judge):
    cases = [each for each in load_suite("untuned")[::3] if each.answer.kind != "crowd"]
    figures = figures_of(judged_by(judge, as_corpus("untuned", cases)))
    assert figures.right >= 0.93
    assert figures.decided >= 0.55


def test_the_splits_share_no_scenario_and_each_has_every_source_and_language():
    regression, untuned = map(load_suite, SPLITS)
    assert {case.scenario for case in regression}.isdisjoint(case.scenario for case in untuned)
    for cases in (regression, untuned):
        assert len({case.source for case in cases}) == 5
        assert {case.language for case in cases} == {"zh-TW", "en", "mixed"}


def test_figures_match_a_hand_calculation():
    answers = [
        Answer(prediction_id="p", verdict=each, kind="") for each in ("hit", "miss", "miss", "hit")
    ]
    readings = [Reading(judge_version="test", whole=each) for each in (0.9, 0.9, 0.1, 0.6)]
    figures = figures_of(judged(Corpus("four", [predict()] * 4, [], answers), readings))
    assert (figures.decided, figures.right, figures.false_hits) == (3 / 4, 2 / 3, 1 / 2)
    assert figures.estimate_error == pytest.approx((1 + 1 + 0 + 0.6) / 4 - 1 / 2)
    assert figures.decided_error == pytest.approx(2 / 3 - 1 / 2)


def test_a_bad_corpus_names_the_file_and_line(tmp_path):
    with pytest.raises(InvalidInput, match=r"answers\.jsonl"):
        load_corpora(tmp_path)
    (tmp_path / "answers.jsonl").write_text("")
    (tmp_path / "predictions.csv").write_text(
        "prediction_id,expected_signal_type,expected_by,risk_tier\np,message,soon,low\n"
    )
    with pytest.raises(InvalidInput, match=r"predictions\.csv, row 2, expected_by"):
        load_corpora(tmp_path)
