"""A forecast's framing is no part of the predicted work, and the work's own words are."""

from itertools import product

import pytest

from benchmarks.variations import frames
from panout_scorer.judge.claims import claim_of
from tests.judge.stories import judged, predict, record


def topic(text, expects="github_commit"):
    return [term.word.text for term in claim_of(text, expects, False).topic.terms]


@pytest.mark.parametrize(
    ("framed", "bare", "expects"),
    [
        (
            "根據週會的討論，團隊預計在下週五前為報表新增 CSV 匯出（信心 80%）",
            "會為報表新增 CSV 匯出",
            "github_commit",
        ),
        (
            "Given recent velocity, the team will likely add CSV export before the sprint review.",
            "Will add CSV export",
            "github_commit",
        ),
        (
            "Forecast: add CSV export (confidence: high, due 2026-06-10)",
            "Will add CSV export",
            "github_commit",
        ),
        ("依照目前進度，合約下週會簽回，信心偏高", "合約會簽回", "status_change"),
    ],
)
def test_how_sure_why_and_by_when_are_no_part_of_the_topic(framed, bare, expects):
    assert topic(framed, expects) == topic(bare, expects) != []
    assert claim_of(framed, expects, False).is_forecast


@pytest.mark.parametrize(
    ("text", "expects", "word"),
    [
        ("Sprint board will support filtering by priority", "github_commit", "sprint"),
        ("Cards will get tags, owners, and priorities", "github_commit", "priorities"),
        ("會為看板新增篩選", "github_commit", "看板"),
        ("專案進度報告，下週會寄給供應商", "deliverable", "进度"),
        ("預計會修復因為快取過期導致登入失敗的問題", "github_commit", "快取"),
    ],
)
def test_a_word_of_framing_is_kept_where_it_names_the_work(text, expects, word):
    assert word in topic(text, expects)


@pytest.mark.parametrize(
    ("text", "expects"),
    [
        ("The team jerseys will probably not arrive in time for the final", "status_change"),
        ("依目前進度來看，應該來不及，報表不會在這週支援 CSV 匯出", "github_commit"),
    ],
)
def test_a_denial_is_never_set_aside(text, expects):
    assert claim_of(text, expects, False).negative


@pytest.mark.parametrize(
    ("language", "work", "words"),
    [
        ("zh", "新增發票 PDF 匯出", {"发票", "pdf"}),
        ("en", "add invoice PDF export", {"invoice", "pdf"}),
    ],
)
def test_no_frame_costs_the_work_its_words(language, work, words):
    framed = [frame.format(work) for frame in frames("tuned", language)]
    assert len(framed) > 100
    assert [text for text in framed if not words <= set(topic(text))] == []


@pytest.mark.parametrize(
    "text",
    [
        "預計會修復密碼超過 19 個字元時無法登入的問題",
        "They will fix the login when a password has over 19 characters",
        "下週會支援 React 18 以上的版本",
    ],
)
def test_a_number_that_describes_a_change_is_no_target(text):
    assert claim_of(text, "github_commit", False).bound is None


@pytest.fixture(scope="module")
def busy():
    deeds = ("tidy", "rename", "document", "restyle", "simplify")
    areas = ("gallery", "calendar", "inbox", "profile", "search")
    things = ("icons", "tooltips", "paging", "sorting")
    lines = map(" ".join, product(deeds, areas, things))
    return [record(line, 1 + n / 20, source_id=str(n)) for n, line in enumerate(lines)]


@pytest.mark.parametrize(
    ("forecast", "commits", "is_hit"),
    [
        ("匯出報表逾時的問題下週會解決", ["fix(report): export timeout"], True),
        ("匯出報表逾時的問題下週會解決", ["fix(report): wrong totals in export"], False),
        (
            "The dashboard package will probably switch on TypeScript strict mode this cycle.",
            ["cli: enable TypeScript strict mode"],
            False,
        ),
        (
            "jQuery is expected to be removed from the storefront by the end of next week.",
            ["Remove jQuery from storefront", "Bring jQuery back to the storefront, it broke"],
            False,
        ),
    ],
)
def test_a_twin_or_a_reversal_is_told_among_many_other_commits(
    judge, busy, forecast, commits, is_hit
):
    own = [record(text, 2 + day) for day, text in enumerate(commits)]
    assert (judged(judge, predict(forecast), *busy, *own).verdict == "hit") is is_hit
