import pytest

from panout_scorer.judge.claims import claim_of
from panout_scorer.judge.language.dictionary import fold
from panout_scorer.judge.language.quantities import amounts_in, bound_in
from panout_scorer.judge.language.stance import stance_of
from panout_scorer.judge.language.terms import terms_of


@pytest.mark.parametrize(
    ("clause", "stance"),
    [
        ("已上線", "done"),
        ("今天簽約了", "done"),
        ("把報價單寄給客戶", "neutral"),
        ("會員會議記錄已經寄出", "done"),
        ("已將設定更新完畢", "done"),
        ("Fixed the bug where users cannot log in", "done"),
        ("明天會上線", "planned"),
        ("上線了嗎", "asked"),
        ("還沒上線", "denied"),
        ("上不了線", "denied"),
        ("如果上線了", "supposed"),
        ("聽說上線了", "quoted"),
        ("上線延期了", "postponed"),
        ("做完一半了", "half_done"),
        ("We rolled it back", "undone"),
        ("the login page", "neutral"),
    ],
)
def test_a_clause_has_a_stance(clause, stance):
    assert stance_of(fold(clause)) == stance


@pytest.mark.parametrize(
    ("clause", "subject", "stance"),
    [
        ("Notifications are not live", "notifications", "denied"),
        ("會員系統會上線", "會員系統", "planned"),
        ("Failed payment alerts are live", "failed payment alerts", "done"),
    ],
)
def test_a_cue_is_ignored_only_where_it_is_a_whole_word_of_the_subject(clause, subject, stance):
    assert stance_of(fold(clause), fold(subject)) == stance


@pytest.mark.parametrize("subject", ["報表", "手機", "會員", "同事的範例", "計畫書", "這兩週"])
def test_the_future_tense_is_found_after_any_subject(subject):
    assert claim_of(f"{subject}會更新", "status_change", False).is_forecast


@pytest.mark.parametrize(
    ("text", "expects", "negative"),
    [
        ("這週不會導入 Redis", "github_commit", True),
        ("The launch will slip", "status_change", True),
        ("The launch will not slip", "status_change", False),
        ("修復 Table 排序時不會觸發 onChange 的問題", "github_commit", False),
        ("The importer won't crash any more", "github_commit", False),
        ("錯誤率不會超過 1%", "metric", False),
        ("會降低搜尋 API 的延遲", "github_commit", False),
        ("交貨會延遲", "status_change", True),
        ("No outage is expected during the sale", "incident", True),
        ("Chances are slim that SSO gets merged", "github_commit", True),
        ("合約這期大概簽不下來", "contract_signed", True),
        ("本週應該不至於停課", "message", True),
        ("達成協議的機率很低", "message", True),
        ("SSO 這個 sprint 大概做不完，會延到下一個", "github_commit", True),
        ("會有用戶反映收不到驗證碼", "message", False),
        ("Students will probably report that videos won't play", "message", False),
        ("會有學生來問能不能延期繳交", "message", False),
        ("月底前會收回逾期的帳款", "message", False),
        ("The crawler will respect crawl delays", "github_commit", False),
    ],
)
def test_only_a_forecast_of_no_event_is_negative(text, expects, negative):
    assert claim_of(text, expects, False).negative is negative


@pytest.mark.parametrize(
    ("text", "meets", "fails"),
    [
        ("at least three customers", 3, 2),
        ("more than 1,200 users", 1201, 1200),
        ("十二家以上", 12, 11),
        ("超過 1.5 萬", 15_001, 15_000),
        ("降到 300ms 以下", 0.3, 0.31),
        ("under 2 minutes", 119, 120),
        ("will recruit 20 volunteers", 20, 19),
        ("回升到八成五以上", 85, 84),
        ("三十公噸以上", 30_000, 3_200),
    ],
)
def test_a_bound_is_read_with_its_unit(text, meets, fails):
    bound = bound_in(fold(text))
    assert (bound.is_met_by(meets), bound.is_met_by(fails)) == (True, False)


@pytest.mark.parametrize(
    "spellings", [("登入", "登录", "sign in", "Login"), ("逾時", "超时", "timed out", "timeouts")]
)
def test_scripts_regions_and_languages_share_a_sense(spellings):
    words = [term.word for spelling in spellings for term in terms_of(fold(spelling))]
    assert len(words) == len(spellings)
    assert frozenset.intersection(*(word.senses for word in words))


@pytest.mark.parametrize(
    ("text", "parts"),
    [("會員資料合併作業會完成", 0), ("電子報會寄出，活動頁也會上線", 2)],
)
def test_only_a_conjunction_splits_a_claim(text, parts):
    assert len(claim_of(text, "status_change", False).parts) == parts


@pytest.mark.parametrize(
    "text",
    [
        "will add Node 22 builds",
        "第 12 集會上架",
        "will fix the 404 pages",
        "will close 2026 books",
    ],
)
def test_a_number_in_a_name_is_no_bound(text):
    assert bound_in(fold(text)) is None


@pytest.mark.parametrize(
    ("forecast", "report", "met"),
    [
        ("突破 300 人", "破 300 人了", [True]),
        ("more than 100,000 subscribers", "passed 100K", [True]),
        ("三十桌以上", "4 家公司，合計 36 桌，每桌 8800 元", [True]),
        ("至少三位捐款人", "新增一位，每月 100 元", [False]),
        ("at least 8 reviews", "5 of the 8 reviews", [False]),
    ],
)
def test_a_bound_is_compared_only_with_amounts_of_its_kind(forecast, report, met):
    bound = bound_in(fold(forecast))
    amounts = bound.comparable(amounts_in(fold(report)))
    assert [bound.is_met_by(amount.value) for amount in amounts] == met


@pytest.mark.parametrize(
    ("text", "labels"), [("五樓樓板", ["5"]), ("Board_RevB", ["b"]), ("下一期電子報", [])]
)
def test_a_floor_or_a_revision_is_a_label(text, labels):
    assert [term.word.key for term in terms_of(fold(text)) if term.word.is_label] == labels
