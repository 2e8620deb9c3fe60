import pytest
from hypothesis import given, settings, strategies as st

from panout_scorer.judge.passages import commit_passages, prose_passages

REPORT = """# Week 12
## Last week
- [x] Export to CSV
  - also TSV
- ~~Dark mode~~
## This week
1. [ ] Import from CSV

| 成员 | 今日完成 | 明日计划 |
|---|---|---|
| 小林 | 登录页 | 注册页<br>找回密码 |
"""


def passage(words):
    (found,) = (each for each in prose_passages(REPORT) if words in each.text)
    return found


def test_an_item_keeps_its_headings_its_box_and_its_place():
    done, planned = passage("Export to CSV"), passage("Import from CSV")
    assert (done.headings, done.is_ticked, done.detail) == (
        ("Week 12", "Last week"),
        True,
        "also TSV",
    )
    assert (planned.headings[-1], planned.earlier_heading) == ("This week", "Last week")
    assert planned.is_ticked is False
    assert REPORT[slice(*planned.span)] == "Import from CSV"


def test_a_sub_item_stands_under_its_parent_and_a_struck_line_says_so():
    assert passage("also TSV").headings[-1] == "[x] Export to CSV"
    assert passage("Dark mode").is_struck


@pytest.mark.parametrize(("cell", "column"), [("登录页", "今日完成"), ("找回密码", "明日计划")])
def test_a_cell_stands_under_its_column(cell, column):
    found = passage(cell)
    assert (found.headings[-1], REPORT[slice(*found.span)]) == (column, cell)


def test_a_careless_commit_is_found_by_what_it_changed():
    changes = "cart/coupon.py\n+def apply_coupon(code):"
    subject, file = commit_passages("update", changes)
    assert "apply_coupon" in subject.key
    assert f"update\n{changes}"[slice(*file.span)] == changes


def test_a_commits_trailers_are_no_passages():
    message = "Add coupons (#12)\n\n* stack two coupons\nSigned-off-by: A <a@example.com>"
    assert [each.text for each in commit_passages(message)] == ["Add coupons", "stack two coupons"]


PIECES = [
    "# ",
    "- ",
    "[x] ",
    "|",
    "~~",
    "<br>",
    "\n",
    "\r\n",
    "\t",
    "。",
    ". ",
    "，",
    "完成",
    "word " * 30,
]


@settings(derandomize=True, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_every_passage_lies_inside_its_text(text):
    for each in (*prose_passages(text), *commit_passages(text)):
        assert 0 <= each.span[0] <= each.span[1] <= len(text)
