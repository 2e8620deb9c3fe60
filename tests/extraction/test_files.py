"""Word files, plain text, trackers' exports and tables with few columns, as ledgers."""

import io
import json
import zipfile

import docx
import pytest
import xlsxwriter

from panout.errors import InvalidInput, TooLarge
from panout.extraction.files import text_of
from panout.intake import ReadOptions, read_predictions
from tests.extraction.helpers import extracted, taken

OPTIONS = ReadOptions()


def saved(document):
    buffer = io.BytesIO()
    document.save(buffer)
    return text_of(buffer.getvalue(), "docx", OPTIONS)


def table_in(document, *rows):
    table = document.add_table(len(rows), len(rows[0]))
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text


def test_a_word_file_keeps_its_headings_lists_and_tables():
    document = docx.Document()
    document.add_heading("週報", 0)
    document.add_heading("本週完成", 1)
    document.add_paragraph("購物車", "List Bullet")
    document.add_paragraph().add_run("下週預測").bold = True
    document.add_paragraph("小美", "List Bullet")
    document.add_paragraph("寄出報價單", "List Bullet 2")
    document.add_paragraph(style="List Number").add_run("不做了").font.strike = True
    document.add_heading("Action items", 1)
    table_in(document, ("Owner", "Task", "Due"), ("Bob", "fix a|b", "12/22"))
    first, second = extracted(saved(document)).parsed.items
    assert (first.prediction_text, first.owner_profile_id) == ("寄出報價單", "小美")
    assert (second.prediction_text, second.owner_profile_id, second.expected_by.day) == (
        "fix a|b",
        "Bob",
        22,
    )


def test_a_word_form_has_its_headings_in_the_first_column():
    document = docx.Document()
    table_in(
        document,
        ("本週完成", "購物車改版"),
        ("下週計畫", "1. 匯出報表\n2. 修登入"),
        ("風險", "廠商很慢"),
    )
    assert taken(saved(document)) == ["匯出報表", "修登入"]


def test_a_damaged_or_swollen_word_file_is_refused():
    with pytest.raises(InvalidInput, match="not a Word file"):
        text_of(b"PK\x03\x04 no", "docx", OPTIONS)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", b" " * (21 << 20))
    with pytest.raises(TooLarge):
        text_of(buffer.getvalue(), "docx", OPTIONS)


@pytest.mark.parametrize(
    ("text", "is_review"),
    [
        ("預測\t期限\n上線\t2026-05-31\n", False),
        ("下週預測\n| 預測 | 期限 |\n| 上線 | 5/31 |\n", True),
        ("Next:\n- ship, test, release\n", True),
    ],
)
def test_plain_text_is_a_table_only_with_a_ledgers_header(text, is_review):
    assert (text_of(text.encode(), "text", OPTIONS) is not None) == is_review


def read(text, format="csv", **options):
    return read_predictions(text.encode(), format, ReadOptions(**options))


def test_a_table_with_no_id_tier_or_signal_gets_the_defaults_and_is_told():
    table = '專案,預測日期,預測,期限,標籤,Riskk\nshop,2026/5/24,上線,2026/5/31,"b, a",高\n'
    parsed = read(table)
    (found,) = parsed.items
    assert (found.expected_signal_type, found.risk_tier, found.tags) == ("any", "low", ("a", "b"))
    assert [each.message.split()[5] for each in parsed.warnings] == [
        "prediction_id",
        "expected_signal_type",
        "risk_tier",
    ]
    assert "'Riskk'" in parsed.warnings[2].message
    assert (
        read(table.replace("\nshop", "\nshop,2026/5/24,別的,2026/5/31,,\nshop")).items[1] == found
    )


def test_with_no_id_column_a_row_needs_its_text():
    (error,) = read("prediction,deadline\n,2026-05-31\nship,2026-05-31\n").errors
    assert (error.row, error.message) == (2, "prediction_text is required")


def test_a_blank_tier_in_a_tier_column_is_an_error():
    parsed = read("prediction,deadline,risk\nship,2026-05-31,\nfix,2026-05-31,high\n")
    assert [(each.row, each.field) for each in parsed.errors] == [(2, "risk_tier")]
    assert len(parsed.items) == 1


def test_a_sheet_of_tasks_beside_a_whole_ledger_is_not_taken_for_one():
    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer) as book:
        for rows in (
            [
                ("id", "prediction", "signal", "deadline", "risk"),
                ("p1", "ship", "any", "2026-05-31", "low"),
            ],
            [("text", "due"), ("buy milk", "2026-05-31")],
        ):
            sheet = book.add_worksheet()
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    assert [
        it.prediction_id for it in read_predictions(buffer.getvalue(), "xlsx", OPTIONS).items
    ] == ["p1"]


def test_a_trackers_export_is_a_ledger_of_its_due_dates():
    parsed = read(
        "Summary,Issue key,Issue id,Status,Assignee,Created,Due date,Project key\n"
        "Add export,SHOP-1,1001,Done,Stranger,18/05/2026 10:00,01/06/2026,SHOP\n"
        "Someday,SHOP-2,1002,To Do,,18/05/2026 10:00,,SHOP\n"
        "Backdated,SHOP-3,1003,To Do,,18/05/2026 10:00,01/05/2026,SHOP\n",
        defaults={"project_id": "shop"},
    )
    (found,) = parsed.items
    assert (found.prediction_id, found.prediction_text) == ("shop:SHOP-1", "SHOP-1 Add export")
    assert (str(found.expected_by), found.expected_signal_type) == (
        "2026-06-01",
        "action_completed",
    )
    assert (found.owner_profile_id, found.predictor) == (None, "tracker")
    assert [each.row for each in parsed.errors] == [4]
    assert "1 have none" in parsed.warnings[0].message


def test_a_trello_card_was_predicted_when_its_id_was_made():
    card = {
        "id": "6a0a8e00" + "0" * 16,
        "name": "Ship",
        "idList": "l",
        "due": "2026-06-01T04:00:00Z",
    }
    board = {"name": "shop", "lists": [{"id": "l", "name": "Doing"}], "cards": [card]}
    (found,) = read(json.dumps(board), "json").items
    assert (found.predicted_at.timestamp(), found.project_id) == (0x6A0A8E00, "shop")
