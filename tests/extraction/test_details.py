"""A plan's deadline, confidence, person, risk and tags. The review is of Friday, 18 December."""

import pytest

from panout.intake import ReadOptions
from panout.names import Names
from tests.extraction.helpers import extracted, only


@pytest.mark.parametrize(
    ("item", "deadline"),
    [
        ("ship it", "2026-12-27"),
        ("下週三前寄出", "2026-12-23"),
        ("下下周一前上线", "2026-12-28"),
        ("ship by Friday", "2026-12-25"),
        ("ship by Tue", "2026-12-22"),
        ("ship it 12/24", "2026-12-24"),
        ("１２／２４（週四）上線", "2026-12-24"),
        ("1月8日前完成", "2027-01-08"),
        ("ship by Jan 5th", "2027-01-05"),
        ("ship by 5 January 2027", "2027-01-05"),
        ("明天寄出", "2026-12-19"),
        ("月底前完成", "2026-12-31"),
        ("ship next month", "2027-01-31"),
        ("兩週內完成", "2027-01-01"),
        ("ship within 3 days", "2026-12-21"),
        ("本週完成匯出", "2026-12-20"),
        ("上週三已送審，下週二前會通過", "2026-12-22"),
        ("12/22 前交付，12/30 驗收", "2026-12-22"),
        ("12/22 開始測試", "2026-12-27"),
        ("finish what slipped on 12/10", "2026-12-27"),
        ("finish 1/2 of the tests", "2026-12-27"),
        ("upgrade to v1.2/3", "2026-12-27"),
        ("每週一更新報表", "2026-12-27"),
    ],
)
def test_a_deadline_is_relative_to_the_day_of_writing(item, deadline):
    assert str(only(item).expected_by) == deadline


@pytest.mark.parametrize(
    ("heading", "item", "deadline"),
    [
        ("下週計畫", "週三前寄出", "2026-12-23"),
        ("Next week", "send it by Wednesday", "2026-12-23"),
        ("Action items", "send it by Wednesday", "2026-12-16"),
        ("下週預測", "本週可望寄出", "2026-12-20"),
        ("本週預測", "寄出", "2026-12-20"),
        ("明日计划", "寄出", "2026-12-15"),
        ("下週計畫（12/21–12/25）", "寄出", "2026-12-25"),
    ],
)
def test_a_heading_says_which_week_is_meant(heading, item, deadline):
    assert str(only(item, heading, predicted_at="2026-12-14").expected_by) == deadline


@pytest.mark.parametrize(
    ("item", "probability"),
    [
        ("上線（信心 75%）", 0.75),
        ("上線，信心：７５％", 0.75),
        ("有七成把握上線", 0.7),
        ("上線（信心：高）", 0.85),
        ("ship it (confidence: 0.6)", 0.6),
        ("ship it, 80% sure", 0.8),
        ("we will likely ship", 0.75),
        ("it is unlikely to ship", 0.75),
        ("ship it (unlikely)", 0.25),
        ("coverage reaches 80%", None),
        ("the export (80%)", None),
        ("盡可能上線", None),
        ("上線（信心 175%）", None),
    ],
)
def test_confidence_is_read_from_figures_and_words(item, probability):
    assert only(item).probability == probability


def test_a_bare_figure_is_a_confidence_in_a_forecast():
    assert only("匯出會上線（80%）", "下週預測").probability == 0.8


@pytest.mark.parametrize(
    ("item", "owner"),
    [
        ("小美：寄出報價單", "小美"),
        ("陳柏翰會完成串接", "陳柏翰"),
        ("完成串接（負責人：柏翰）", "柏翰"),
        ("@kai ship it", "kai"),
        ("Alice will ship it", "Alice"),
        ("**Bob**: ship it", "Bob"),
        ("ship it (Tony Chou, by Friday)", "Tony Chou"),
        ("佳穎下週寄出", "u-7"),
        ("Backend: ship it", None),
        ("Checkout will accept cards", None),
        ("ask Alice about it", None),
        ("結帳頁會上線", None),
    ],
)
def test_the_person_is_whoever_opens_or_signs_it(item, owner):
    options = ReadOptions(names=Names(people={"u-7": "佳穎"}))
    assert only(item, options=options).owner_profile_id == owner


def test_attendees_are_people():
    (found,) = extracted("出席：柏翰、Yuting\n## 待辦\n- Yuting：改介面").parsed.items
    assert found.owner_profile_id == "Yuting"


@pytest.mark.parametrize(
    "plan",
    [
        "| 預測 | 負責人 | 期限 | 信心 | 風險 | 標籤 |\n|-|-|-|-|-|-|\n| 上線 | 柏翰 | 12/22 | 60% | 中 | a, b |",
        "1. 上線\n   - 負責人：柏翰｜期限：下週二\n   - **信心**：0.6\n   - 風險：中\n   - 標籤：b、a",
    ],
)
def test_details_may_stand_in_columns_or_sub_items(plan):
    (found,) = extracted(f"## 下週預測\n{plan}").parsed.items
    assert (found.prediction_text, found.owner_profile_id, str(found.expected_by)) == (
        "上線",
        "柏翰",
        "2026-12-22",
    )
    assert (found.probability, found.risk_tier, found.tags) == (0.6, "medium", ("a", "b"))


def test_an_issues_number_is_no_tag():
    assert only("fix #12 and repo#abc #web", tags=["q4"]).tags == ("q4", "web")
