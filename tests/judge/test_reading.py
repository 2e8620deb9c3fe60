from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from panout.reasons import match_reason
from panout_scorer.embedding import GRANITE, ModelSettings
from panout_scorer.embedding.files import model_folder
from panout_scorer.judge import LocalJudge, Reading, load_judge
from panout_scorer.judge.ranker import Ranker
from tests.judge.stories import DUE, OPENS, POLICY, judged, predict, record

COMMIT = "feat(checkout): add LINE Pay"
PREDICTIONS = [
    predict(prediction_id="pay"),
    predict("登入頁的逾時錯誤會修好", prediction_id="login", expected_by="2026-07-20"),
    predict("Fix tooltip overlap in the menu when the page is scrolled", prediction_id="note"),
    predict("報表會支援 CSV 和 PDF 匯出", prediction_id="parts"),
]
RECORDS = [
    record(COMMIT),
    record("fix timeout error on login page", 3),
    record("fix(menu): tooltip position", 4),
    record("feat(reports): CSV export", 5),
    record("LINE Pay 上線了嗎", 6, "person_reflection"),
    record("fix: LINE Pay tooltip on the login menu", 60),
    record(COMMIT, project_id="other"),
]


@pytest.fixture
def fresh_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("PANOUT_MODEL_DIR", str(model_folder(GRANITE, ModelSettings())))
    monkeypatch.setenv("PANOUT_CACHE_DIR", str(tmp_path))
    return tmp_path


def test_a_commit_that_does_it_is_a_strong_link_whose_reason_quotes_it(judge):
    judgement = judged(judge, predict(), record(COMMIT), record("chore: bump eslint", 3))
    (link,) = judgement.citations
    assert judgement.verdict == "hit"
    assert link.match_strength >= 0.7
    assert f"「{COMMIT}」" in match_reason(link, predict().prediction_text, COMMIT)


@pytest.mark.parametrize(
    ("fields", "outcome"),
    [
        ({"event_time": OPENS}, "delivered"),
        ({"event_time": DUE - timedelta(seconds=1)}, "delivered"),
        ({"event_time": DUE}, "late"),
        ({"event_time": OPENS - timedelta(seconds=1)}, "already_true"),
        ({"event_time": DUE + timedelta(days=30)}, "no_evidence"),
        ({"project_id": "other"}, "no_evidence"),
    ],
)
def test_a_commit_counts_only_in_its_project_and_window(judge, fields, outcome):
    assert judged(judge, predict(), record(COMMIT, **fields)).outcome == outcome


def test_a_partial_names_the_missing_part(judge):
    prediction, text = PREDICTIONS[3], "feat(reports): CSV export"
    (link,) = judged(judge, prediction, record(text)).citations
    reason = match_reason(link, prediction.prediction_text, text, "en")
    assert reason.startswith("Shows part of it: “feat(reports): CSV export”.")
    assert reason.endswith("Not shown: “PDF 匯出”.")


def test_the_reason_for_an_erased_record_says_so(judge):
    (link,) = judged(judge, predict(), record(COMMIT)).citations
    assert match_reason(link, "LINE Pay will ship", None) == (
        "Shows it happened: (the record was erased)."
    )


@pytest.mark.parametrize(
    "thing", ["資料還原功能", "待辦清單", "會員等級", "draft autosave", "undo button"]
)
def test_a_feature_may_be_named_with_words_of_undoing_or_planning(judge, thing):
    assert judged(judge, predict(f"會新增 {thing}"), record(f"feat: 新增{thing}")).verdict == "hit"


def test_a_revert_is_cited_with_what_it_undid(judge):
    judgement = judged(judge, predict(), record(COMMIT), record(f'Revert "{COMMIT}"', 3))
    assert {citation.finding for citation in judgement.citations} == {"undone", "reverts"}
    assert all(citation.match_strength == 0 for citation in judgement.citations)


def test_support_at_the_end_of_the_longest_record_is_found_and_quoted(judge):
    text = "今天天氣很好。" * 14_000 + "新版會員系統已上線"
    prediction = predict("新版會員系統會上線", "status_change")
    (link,) = judged(judge, prediction, record(text, source="person_reflection")).citations
    assert text[slice(*link.quote)] == "新版會員系統已上線"


def test_a_reading_holds_no_text_and_survives_json(judge):
    for reading in judge.read(PREDICTIONS, RECORDS, POLICY):
        assert Reading.model_validate_json(reading.model_dump_json()) == reading
        assert "LINE" not in reading.model_dump_json()


@settings(derandomize=True, deadline=None, max_examples=15)
@given(st.permutations(PREDICTIONS), st.permutations(RECORDS + RECORDS[:3]))
def test_order_duplicates_other_predictions_and_far_records_change_no_reading(
    judge, predictions, records
):
    for prediction, reading in zip(
        predictions, judge.read(predictions, records, POLICY), strict=True
    ):
        near = RECORDS[:6] if prediction.prediction_id == "login" else RECORDS[:5]
        assert judge.read([prediction], near, POLICY) == [reading]


@settings(derandomize=True, deadline=None, max_examples=15)
@given(st.lists(st.sets(st.integers(0, len(RECORDS) + 1)), min_size=2, max_size=3))
def test_a_project_whose_records_come_and_go_reads_as_it_would_afresh(judge, turns):
    history = [*RECORDS, record(f'Revert "{COMMIT}"', 4.5), record("LINE Pay", 3.5, "action_item")]
    for turn in turns:
        records = [history[index] for index in turn]
        fresh = LocalJudge(judge._embedder, judge._ranker, None, judge._examiner)
        assert judge.read(PREDICTIONS, records, POLICY) == fresh.read(PREDICTIONS, records, POLICY)


def test_the_caches_change_no_reading_and_hold_no_text(judge, fresh_cache):
    many = [p.model_copy(update={"prediction_id": str(n)}) for n in range(40) for p in PREDICTIONS]
    expected = judge.read(PREDICTIONS, RECORDS, POLICY) * 40
    assert load_judge().read(many, RECORDS, POLICY) == expected
    assert load_judge().read(many, RECORDS, POLICY) == expected
    assert load_judge().read(many, RECORDS[1:], POLICY)[0].whole < expected[0].whole
    files = list(fresh_cache.glob("*.sqlite"))
    assert len(files) == 3
    assert not any(b"checkout" in file.read_bytes() for file in files)


def test_new_parameters_make_a_new_version(judge):
    ranker = Ranker.bundled()
    refitted = ranker.model_copy(update={"forecast": ranker.description})
    assert LocalJudge(judge._embedder, ranker, None, judge._examiner).version == judge.version
    assert LocalJudge(judge._embedder, refitted, None, judge._examiner).version != judge.version


def test_progress_only_rises_and_ends_at_the_total(judge):
    seen = []
    judge.read(PREDICTIONS, RECORDS, POLICY, lambda done, total: seen.append((done, total)))
    assert seen == sorted(seen)
    assert seen[-1] == (4, 4)


PIECES = [
    *(
        "會",
        "不會",
        "至少三",
        "家",
        "和",
        "、",
        "，",
        "。",
        "\n",
        "了",
        "第",
        "上線",
        "「",
        "」",
        "：",
        "İ",
    ),
    *(
        " ",
        "will ",
        "and ",
        "Revert ",
        '"',
        "#12",
        "0",
        "1.5",
        "%",
        "`",
        "Amy ",
        "fix: ",
        "🎉",
        "?",
    ),
]
odd_text = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    odd_text.filter(str.strip),
    st.sampled_from(["github_commit", "action_completed", "status_change", "message", "custom"]),
    st.lists(odd_text, max_size=3),
    st.sampled_from(["github_commit", "action_item", "deliverable", "person_reflection", "signal"]),
)
def test_any_text_gets_a_verdict_whose_offsets_lie_inside_it(judge, claim, expects, texts, source):
    records = [record(text, day, source, status="done") for day, text in enumerate(texts)]
    prediction = predict(claim, expects)
    judgement = judged(judge, prediction, *records)
    lengths = {each.evidence_id: len(each.text) for each in records}
    for citation in (*judgement.citations, *judgement.nearest):
        for start, end in (citation.quote, *citation.terms):
            assert 0 <= start <= end <= lengths[citation.evidence_id]
        assert all(end <= len(prediction.prediction_text) for _, end in citation.missing)


def test_a_forecast_that_may_be_a_denial_in_disguise_is_left_to_a_person(judge):
    prediction = predict("The choir will get by without hiring a pianist", "message")
    hired = record("We hired a pianist", 2, "person_reflection")
    assert judged(judge, prediction).verdict == "needs_human_review"
    assert judged(judge, prediction, hired).verdict == "needs_human_review"


@pytest.mark.parametrize("merge", ["Merge PR #77: add LINE Pay to checkout", f"{COMMIT} (#77)"])
def test_a_revert_can_name_a_pull_request_by_its_number_alone(judge, merge):
    undo = record("Back out #77, duplicate charges", 4)
    assert judged(judge, predict(), record(merge), undo).outcome == "reverted"


@pytest.mark.parametrize(
    ("again", "is_hit"),
    [
        ("feat(checkout): add LINE Pay again, with idempotency keys", True),
        ("Re-add LINE Pay to checkout", True),
        ("結帳頁加回 LINE Pay", True),
        ("remove LINE Pay from checkout again", False),
    ],
)
def test_after_a_revert_only_the_same_deed_done_again_counts(judge, again, is_hit):
    history = record(COMMIT), record(f'Revert "{COMMIT}"', 3), record(again, 4)
    assert (judged(judge, predict(), *history).verdict == "hit") is is_hit


def test_a_forecast_that_is_passed_on_in_other_words_is_an_echo(judge):
    prediction = predict("The defect model should get an ONNX export script by Friday.")
    notes = record("notes: paste forecast 'defect model should get an ONNX export script'")
    assert judged(judge, prediction, notes).verdict == "miss"


@pytest.mark.parametrize(
    ("forecast", "commit"),
    [
        ("首頁會加入降雨預測", "首頁加入降雨預測：顯示何時可能下雨"),
        (
            "The home page will get a rain forecast",
            "home page: add rain forecast: when it will rain",
        ),
    ],
)
def test_a_forecast_can_be_the_predicted_work(judge, forecast, commit):
    assert judged(judge, predict(forecast), record(commit)).verdict == "hit"


@pytest.mark.parametrize(
    "removal", ["remove the delete drafts button again", "drop the button to delete drafts"]
)
def test_a_feature_that_removes_things_can_itself_be_removed(judge, removal):
    prediction, added = predict("Will add a button to delete drafts"), "add button to delete drafts"
    assert judged(judge, prediction, record(added)).verdict == "hit"
    assert judged(judge, prediction, record(added), record(removal, 4)).verdict != "hit"
