"""Which items of a review are taken."""

from collections import Counter

import pytest
from hypothesis import given, settings, strategies as st

from benchmarks.extraction import DEVELOPED_ON, HELD_OUT, measure
from panout.errors import InvalidInput, PanoutError, TooLarge
from tests.conftest import SHARED
from tests.extraction.helpers import REVIEW, extracted, taken

PLANS = ["ship the export", "fix the login"]


@pytest.mark.parametrize(
    "heading",
    [
        "下週預測",
        "下周计划",
        "三、下週工作重點",
        "下週預計完成",
        "待辦事項",
        "行動項目",
        "本週預測",
        "Next",
        "Action items",
        "TODO",
        "What are the goals of next week",
        "Sprint 12 plan",
    ],
)
def test_items_under_a_heading_for_plans_are_taken(heading):
    assert taken(f"## Done\n- old work\n## {heading}\n- {PLANS[0]}\n- {PLANS[1]}") == PLANS


@pytest.mark.parametrize(
    "heading",
    [
        "本週完成",
        "上週預測回顧",
        "上週計畫",
        "計畫完成情況",
        "風險",
        "本週工作",
        "出席人員",
        "下次會議",
        "Done",
        "Blocked",
        "Last week's goals",
        "Next meeting",
        "Notes",
        "Non-goals",
        "Next.js",
    ],
)
def test_items_under_other_headings_are_left(heading):
    assert taken(f"## {heading}\n- old work\n## Next\n- {PLANS[0]}") == PLANS[:1]


@pytest.mark.parametrize(
    "text",
    [
        "Done:\n- old\nNext:\n- ship the export\n- fix the login\nBlockers:\n- none of ours",
        "Done\nold work is in\nNext steps\nship the export\nfix the login\nRisks\nthe vendor is slow",
        "**Next**\n\n1) ship the export\n2) fix the login\n\n**Thoughts**\n\n* a long week",
        "【下週計畫】\n1、ship the export\n2、fix the login\n【心得】\n1、a long week",
        "一、本週完成\n（1）old\n二、下週計畫\n（1）ship the export\n（2）fix the login",
        "1. 本週完成\n- old\n2. 下週計畫\n- ship the export\n- fix the login\n3. 風險\n- late",
        "\x1b[1mNext:\x1b[0m\n- \x1b[32mship the export\x1b[0m\n- fix the login",
        "Next\n----\n• ship the export\n• fix the login\n\nDone\n----\n• old",
        "- Alice\n  - Done\n    - old\n  - Next\n    - ship the export\n- Bob\n  - Next: fix the login",
        "Next:\nAlice:\n- ship the export\nBob:\n- fix the login\nDone:\n- old",
        "Alice\nDone:\n- old\nNext:\n- ship the export\nBob\nDone:\n- older\nNext:\n- fix the login",
        "## Next\nHere is the plan.\n### Backend\n- ship the\n  export\n### Web\n- fix the login",
        "## Talk\n- old\n- [ ] ship the export\n- [x] older\n\n☐ fix the login",
        "Last week:\n- old\nThis week:\n- ship the export\n- fix the login",
        "| Name | Done | Next |\n|-|-|-|\n| Al | old | 1. ship the export<br>2. fix the login |",
        "## Action items\n| # | Item | Status |\n|-|-|-|\n|1|ship the export||\n|2|old|Done|\n|3|fix the login|open|",
        "> ## Next\n> - ship the export\n```\n- code\n```\n<!-- - hidden -->\n> - fix the login",
        "## Next\r\n- ship the export\r\n  - Confidence: 70%\r\n  - Why: it is nearly in\r\n- fix the login",
    ],
)
def test_a_list_is_found_however_it_is_laid_out(text):
    assert taken(text) == PLANS


def test_a_reviews_old_predictions_and_its_advice_are_not_its_forecast():
    review = "## 上週預測回顧\n- [ ] 會員點數上線\n"
    review += "## 下週預測\n### 1. 街口支付會完成串接\n依據：已有骨架\n## 建議行動\n- 約廠商"
    assert taken(review) == ["1. 街口支付會完成串接"]


def test_minutes_give_their_tasks_and_their_dated_decisions():
    minutes = """
        一、報告事項
        1.購物車已上線
        二、決議事項
        1.採用新版型
        2.王小明於12/25前提出報價
        三、待辦事項
        (一)佳穎：完成海報
        下次會議：12/25
        四、散會
    """
    assert taken(minutes) == ["王小明於12/25前提出報價", "佳穎：完成海報"]


def test_a_sprint_plans_stories_are_due_at_its_end():
    plan = """
        # Sprint 14 plan
        Dates: 2026-12-14 to 2026-12-25
        ## Stories
        - Retry failed payments
        ## Capacity
        - Mei: 8 days
        ## Definition of Done
        - [ ] Code reviewed
    """
    (found,) = extracted(plan, predicted_at=None).parsed.items
    assert (found.prediction_text, str(found.expected_by)) == (
        "Retry failed payments",
        "2026-12-25",
    )


def test_this_week_is_a_report_when_next_week_follows():
    assert taken("Last week:\n- old\nThis week:\n- done now\nNext week:\n- ship it") == ["ship it"]


def test_carried_over_work_is_a_plan_but_no_part_of_a_stated_forecast():
    assert taken("## 未完成\n- 匯出\n## 下週計畫\n- 登入") == ["匯出", "登入"]
    assert taken("## 未完成\n- 匯出\n## 下週預測\n- 登入") == ["登入"]


def test_what_was_not_taken_is_listed_with_its_line_and_why():
    found = extracted(
        "Good week.\n## Done\n- old\n## Next\n- a b\n- [x] c d\n- ~~e f~~\n- 無\n- a b"
    )
    assert [(each.line, each.reason) for each in found.skipped] == [
        (1, "prose"),
        (3, "not_a_plan"),
        (6, "finished"),
        (7, "finished"),
        (8, "empty"),
        (9, "repeat"),
    ]
    assert "1 ticked plan(s)" in found.parsed.warnings[1].message


def test_a_prediction_keeps_its_own_words_and_place_and_gets_the_defaults():
    first, _ = extracted(REVIEW, name="week.md", predicted_at=None).parsed.items
    assert first.model_dump(
        mode="json", exclude={"prediction_id", "review_id"}, exclude_none=True
    ) == {
        "project_id": "shop",
        "predicted_at": "2026-05-23T16:00:00Z",
        "prediction_text": "結帳頁會支援 LINE Pay（信心 75%）#金流",
        "expected_signal_type": "any",
        "expected_by": "2026-05-31",
        "risk_tier": "low",
        "probability": 0.75,
        "predictor": "ai",
        "tags": ["金流"],
        "origin": "week.md:7 › 下週預測",
    }


def test_ids_survive_a_new_name_other_line_ends_and_an_edit_elsewhere():
    def ids(text, **fields):
        return [each.prediction_id for each in extracted(text, **fields).parsed.items]

    edited = "\ufeff" + REVIEW.replace("已合併", "已合併\n- 另一件事").replace("\n", "\r\n")
    assert ids(REVIEW) == ids(edited, name="copy.md") != ids(REVIEW, project_id="other")


def test_the_same_words_under_two_people_are_two_predictions():
    found = extracted("## Next\n- Alice:\n  - write tests\n- Bob:\n  - write tests").parsed.items
    assert [each.owner_profile_id for each in found] == ["Alice", "Bob"]


def test_secrets_are_masked_in_what_is_taken_and_what_is_not():
    found = extracted("- password: hunter2x9\n## Next\n- rotate token=abcd1234efgh5678")
    assert "hunter2x9" not in repr(found)
    assert "abcd1234" not in repr(found)


@pytest.mark.parametrize(
    ("opening", "name", "day"),
    [
        ("---\ndate: 2026-05-22\n---\n# Notes", "2020-01-01.md", "05-22"),
        ("# 週會\n日期：115/5/22", None, "05-22"),
        ("# Weekly", "weekly_20260522.md", "05-22"),
        ("# Weekly sync, May 22, 2026", None, "05-22"),
        ("# 週報 2026/5/18 ~ 5/22", None, "05-22"),
        ("# Sprint plan 2026-05-18 – 2026-05-29", None, "05-18"),
    ],
)
def test_a_review_dates_itself(opening, name, day):
    (found,) = extracted(
        f"{opening}\n## Next\n- ship it", name=name, predicted_at=None
    ).parsed.items
    assert found.review_id.startswith(f"2026-{day}")


def test_a_date_line_may_give_the_time_of_day():
    (found,) = extracted(
        "# 週報\n**產生時間**：2026-05-22 18:00\n## Next\n- a b", predicted_at=None
    ).parsed.items
    assert found.predicted_at.isoformat() == "2026-05-22T10:00:00+00:00"


def test_a_log_is_one_review_for_each_dated_entry():
    log = "# Log\n## 2026-05-15\n### Next\n- a b\n## 2026-05-08\n### Next\n- c d"
    found = extracted(log, predicted_at=None).parsed.items
    assert [(str(each.expected_by), each.origin) for each in found] == [
        ("2026-05-24", "4 › Next"),
        ("2026-05-17", "7 › Next"),
    ]


def test_the_days_of_a_plan_are_deadlines_and_not_entries():
    plan = "# Sprint plan 2026-05-18\n## 2026-05-20\n- a b\n## 2026-05-27\n- c d"
    found = extracted(plan, predicted_at=None).parsed.items
    assert [str(each.expected_by) for each in found] == ["2026-05-20", "2026-05-27"]
    assert len({each.predicted_at for each in found}) == 1


@pytest.mark.parametrize(
    ("text", "fields", "error", "cause"),
    [
        (
            "## Next\n- by 2026-06-01 ship",
            {"predicted_at": None},
            InvalidInput,
            "when it was written",
        ),
        ("## Next\n- ship", {"project_id": None}, InvalidInput, "which project"),
        ("## Next\n- ship", {"predicted_at": "soon"}, InvalidInput, "not a date"),
        (" \n", {}, InvalidInput, "empty"),
        ("x" * 100_001, {}, TooLarge, "100,000"),
        ("- a\n" * 5_001, {}, TooLarge, "5,000"),
        ("".join(f"{' ' * n}- a\n" for n in range(40)), {}, TooLarge, "nested"),
    ],
    ids=range(7),
)
def test_a_review_that_cannot_be_read_names_the_cause(text, fields, error, cause):
    with pytest.raises(error, match=cause):
        extracted(text, **fields)


PIECES = [
    "\n",
    "\n\n",
    "  ",
    "- ",
    "1. ",
    "## ",
    "[ ] ",
    "[x] ",
    "| ",
    "---",
    "> ",
    ":",
    "：",
    "**",
    "(",
    ")",
    "Next",
    "下週預測",
    "Done",
    "信心 ",
    "75%",
    "by ",
    "2/30",
    "12/24",
    "Friday",
    "下週三前",
    "@",
    "#",
    "Alice",
    "ship it",
    "Owner",
    "<br>",
    "in 999 months",
    "13月底",
    "2026-05-24",
    "風險",
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_its_own_words_or_a_clear_error(text):
    try:
        found = extracted(f"## Next\n{text}")
    except PanoutError:
        return
    written = "".join(text.replace(">", "").split())
    assert all(
        "".join(it.prediction_text.replace(">", "").split()) in written for it in found.parsed.items
    )
    assert found.parsed.errors == []


@pytest.mark.parametrize("teams", [DEVELOPED_ON, HELD_OUT])
def test_real_teams_listed_plans_are_found_and_little_else(teams):
    if not (SHARED / "forecasts").is_dir():
        pytest.skip("the real forecasts are not in ../shared/forecasts")
    counts = sum((measure(SHARED / "forecasts" / team)[0] for team in teams), Counter())
    assert counts["found"] >= 0.95 * counts["listed"]
    assert counts["taken"] <= 1.5 * counts["listed"]
