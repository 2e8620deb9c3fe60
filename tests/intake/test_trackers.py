"""Trackers' exports and workbooks, as they are saved."""

import io
import json
from datetime import UTC, datetime, time

import pytest
import xlsxwriter

from panout.errors import InvalidInput, TooLarge
from panout.evidence import distinct
from panout.intake import ReadOptions, parse_review, read_evidence, read_predictions
from panout.names import Names
from panout.report import ImportReport
from panout.result import Result
from panout.rules.window import Window
from panout_console.export import csv_lines
from tests.support.system import prediction

SAVED = datetime(2026, 3, 25, tzinfo=UTC)
DONE_AT = datetime(2026, 3, 12, 7, 4, tzinfo=UTC)
WINDOW = Window(datetime(2026, 3, 2, 1, tzinfo=UTC), datetime(2026, 3, 13, 16, tzinfo=UTC))
TASKS = ["type", "id", "updated", "title", "status"]
LEDGER = ["id", "prediction", "signal type", "deadline", "risk"]


def read(data, format="csv", **options):
    options = {"defaults": {"project_id": "shop"}, "saved_at": SAVED} | options
    return read_evidence(
        data if isinstance(data, bytes) else data.encode(), format, ReadOptions(**options)
    )


def workbook(sheets, hidden=(), then=lambda book: None):
    saved = io.BytesIO()
    with xlsxwriter.Workbook(saved, {"default_date_format": "yyyy/m/d hh:mm"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
            if name in hidden:
                sheet.hide()
        then(book)
    return saved.getvalue()


EXPORTS = {
    "Jira, own status": "Summary,Issue key,Status,Project key,Resolution,Updated,Resolved,Status Category\n"
    "Terms,S-1,Deployed,SHOP,Done,20/Mar/26 9:00 AM,12/Mar/26 3:04 PM,Done\n"
    "Stock,S-2,Parked,SHOP,,25/Feb/26 9:10 AM,,To Do",
    "Jira, edited later": "Summary,Issue key,Status,Updated,Resolved,Status Category Changed\n"
    "Terms,S-1,Done,20/Mar/26 9:00 AM,,12/Mar/26 3:04 PM\nStock,S-2,To Do,25/Feb/26 9:10 AM,,",
    "Jira, Chinese": "摘要,事务密钥,状态,项目键,解决方案,已更新,已解决,状态类别\n"
    "Terms,S-1,已完成,shop,完成,20/三月/26 9:00 上午,12/三月/26 3:04 下午,完成\n"
    "Stock,S-2,待辦事項,shop,,25/2月/26 9:10 上午,,待办",
    "Asana": "Task ID,Created At,Completed At,Last Modified,Name,Section/Column,Notes,Projects\n"
    "1,2026-02-25,2026-03-12 15:04,2026-03-20,Terms,Legal,,Web shop\n"
    "2,2026-02-25,,2026-02-25,Stock,Ops,,Web shop",
    "Linear": "ID,Team,Title,Status,Project ID,Project,Cycle Number,Created,Updated,Completed,Canceled\n"
    "E-1,Eng,Terms,Live,9f1,Launch,,2026-02-25T01:00:00Z,2026-03-20T01:00:00Z,"
    "Thu Mar 12 2026 07:04:00 GMT+0000 (GMT),\n"
    "E-2,Eng,Stock,Backlog,9f1,Launch,,2026-02-25T01:00:00Z,2026-02-25T01:00:00Z,,",
    "Redmine": "#,Project,Tracker,Status,Subject,Author,Updated,Closed\n"
    "1,Web shop,Bug,Closed,Terms,Ann,03/20/2026 09:00 AM,03/12/2026 03:04 PM\n"
    "2,Web shop,Bug,New,Stock,Ann,03/05/2026 09:00 AM,03/04/2026 09:00 AM",
    "Redmine, Chinese": "#,專案,追蹤標籤,狀態,主旨,更新日期,完成日期,結束日期\n"
    "1,shop,功能,已結束,Terms,2026-03-20 09:00,2026-03-30,2026-03-12 15:04\n"
    "2,shop,功能,新建立,Stock,2026-03-05 09:00,2026-03-09,",
    "Notion": 'Name,Type,Done,Last edited time\nTerms,Legal,Yes,"March 12, 2026 3:04 PM (GMT+8)"\n'
    'Stock,Ops,No,"February 25, 2026 9:10 AM"',
    "Trello": "Card ID,Card Name,List Name,Board Name,Last Activity Date,Due Complete\n"
    "1,Terms,Doing,Web,2026-03-12T07:04:00.000Z,true\n2,Stock,To Do,Web,2026-02-25T01:10:00.000Z,false",
    "A tick, a date and a time": "編號,日期,時間,事項,內容,狀態\n1,2026/3/12,15:04,,Terms,✅\n2,2026/2/25,,,Stock,☐",
}


@pytest.mark.parametrize("name", EXPORTS)
def test_an_export_says_what_was_done_and_when(name):
    parsed = read(EXPORTS[name])
    assert (parsed.errors, parsed.gaps) == ([], [])
    assert [(it.source_type, it.project_id, it.text, it.status) for it in parsed.items] == [
        ("action_item", "shop", "Terms", "done"),
        ("action_item", "shop", "Stock", "todo"),
    ]
    assert parsed.items[0].event_time == DONE_AT
    assert not parsed.items[0].straddles(WINDOW)


def test_a_trello_board_dates_a_card_by_its_move():
    card = {"id": "c", "name": "Terms", "idList": "l", "dateLastActivity": "2026-03-20T00:00:00Z"}
    move = {"date": DONE_AT.isoformat(), "data": {"card": {"id": "c"}, "listAfter": {"id": "l"}}}
    board = {"name": "shop", "lists": [{"id": "l", "name": "Done 🎉"}], "cards": [card]}
    (moved,) = read(json.dumps(board | {"actions": [move]}), "json").items
    (undated,) = read(json.dumps(board), "json").items
    assert (moved.status, moved.event_time, moved.earliest) == ("done", DONE_AT, None)
    assert undated.straddles(WINDOW)


@pytest.mark.parametrize("resolution", ["Obsolete", "Won't Do", "重复", "無法重現"])
def test_what_was_closed_without_being_delivered_is_not_done(resolution):
    header = "Summary,Issue key,Status,Resolution,Resolved,Status Category\n"
    (task,) = read(f"{header}Terms,S-1,Closed,{resolution},2026-03-12 15:04,Done").items
    assert task.status == "cancelled"


def test_a_status_that_nobody_explained_is_named_and_covers_nothing():
    table = "Issue key,Summary,Status,Created,Updated\nS-1,Terms,Deployed,2026-03-01 8:00,2026-03-12 15:04"
    parsed = read(table)
    assert "'Deployed'" in parsed.warnings[0].message
    assert [(gap.interval.start.day, gap.interval.end) for gap in parsed.gaps] == [(1, DONE_AT)]
    mapped = read(table, statuses={"deployed": "done"})
    assert (mapped.items[0].status, mapped.warnings, mapped.gaps) == ("done", [], [])


@pytest.mark.parametrize(
    ("header", "when", "is_unsure"),
    [
        ("updated", "2026-03-02", True),
        ("resolved", "2026-03-02", True),
        ("resolved", "2026-03-13", False),
        ("resolved", "2026-03-18", False),
        ("updated", "2026-03-02 17:00", False),
        ("updated", "2026-03-18 17:00", True),
        ("created", "2026-03-05 17:00", True),
    ],
)
def test_a_completion_is_unsure_only_where_that_could_change_the_verdict(header, when, is_unsure):
    (task,) = read(f"type,id,title,status,{header}\ntask,1,Terms,done,{when}").items
    assert task.straddles(WINDOW) is is_unsure


def test_an_edit_is_dated_when_the_task_was_first_seen_done_unless_it_was_reopened():
    rows = [("01-20", "done"), ("03-05", "done"), ("03-06", "reopened"), ("03-07", "done")]
    table = "\n".join(
        [",".join(TASKS), *(f"task,1,2026-{day} 9:00,Terms,{it}" for day, it in rows)]
    )
    records = read(table).items
    dated = distinct(records)
    assert [f"{it.event_time:%m-%d}" for it in dated] == ["01-20", "01-20", "03-06", "03-07"]
    assert {it.evidence_id for it in dated} == {it.evidence_id for it in records}


def test_an_assignee_who_is_nobody_known_is_no_owner():
    rows = "".join(
        f"\nS-{n},Terms,Done,2026-03-12,{it}" for n, it in enumerate(["Mei Lin", "TONY", "小美"])
    )
    known = {"people": frozenset({"tony"}), "names": Names(people={"mei": "小美"})}
    found = read(f"Issue key,Summary,Status,Resolved,Assignee{rows}", **known).items
    assert [(it.author, it.profile_id) for it in found] == [
        ("Mei Lin", None),
        ("TONY", "tony"),
        ("小美", "mei"),
    ]


def test_every_visible_sheet_that_fits_is_read_and_the_rest_are_named():
    def sheet(id_, day):
        return [TASKS, ["task", id_, f"2026-{day} 9:00", "Terms", True]]

    sheets = {"Feb": sheet("a", "02-20"), "Empty": [TASKS], "Old": sheet("x", "01-05")}
    sheets |= {"Mar": sheet("b", "03-10"), "Odd": [["what", "when"], ["Stock", "2026-03-15"]]}
    parsed = read(workbook(sheets, hidden=["Old"]), "xlsx")
    assert [(it.source_id, it.status) for it in parsed.items] == [("a", "done"), ("b", "done")]
    assert [it.message[:15] for it in parsed.warnings] == ["the sheet 'Old'", "the sheet 'Odd'"]
    assert [f"{gap.interval.end:%m-%d}" for gap in parsed.gaps] == ["01-06", "03-15"]


def test_a_workbooks_date_and_time_cells_are_joined():
    rows = [["type", "id", "Date", "Time", "text"], ["signal", 1, DONE_AT.date(), time(15, 4), "x"]]
    (record,) = read(workbook({"S": rows}), "xlsx").items
    assert (record.event_time, record.earliest) == (DONE_AT, None)


def test_titles_totals_and_spare_formula_rows_are_not_bad_rows():
    rows = [LEDGER, [], ["p1", "Terms", "any", "2026-03-13", "low"], ["合計", 1]]
    rows += [[f"p{n}", "", "", 7] for n in range(2, 200)]
    data = workbook(
        {"S": rows}, then=lambda book: book.worksheets()[0].merge_range("A2:E2", "三月")
    )
    parsed = read_predictions(data, "xlsx", ReadOptions())
    assert ([it.prediction_id for it in parsed.items], parsed.errors) == (["p1"], [])
    assert "rows 5 to 202" in parsed.warnings[0].message


def test_formatting_alone_trips_no_limit():
    def format_far_cells(book):
        for cell in ("XFD1", "A1048576"):
            book.worksheets()[0].write_blank(cell, None, book.add_format({"bold": True}))

    data = workbook({"S": [LEDGER, ["p1", "x", "any", "2026-03-13", "low"]]}, then=format_far_cells)
    assert len(read_predictions(data, "xlsx", ReadOptions()).items) == 1


@pytest.mark.parametrize(
    ("format", "make", "says"),
    [
        ("xlsx", lambda: workbook({"S": [LEDGER, *[["x" * 32_000] * 20] * 300]}), "unpacks"),
        (
            "xlsx",
            lambda: workbook(
                {"S": [LEDGER]}, then=lambda it: it.worksheets()[0].write("AB1048576", 1)
            ),
            "AB1048576",
        ),
        ("xlsx", lambda: workbook({"S": [LEDGER, *[["x"]] * 501]}), "500 rows"),
        ("csv", lambda: (",".join(LEDGER) + "\nx" * 501).encode(), "500 rows"),
        ("csv", lambda: b"id,risk\n" + b"," * 200_000, "cells"),
        ("jsonl", lambda: b"1\n" * 501, "500 rows"),
        ("json", lambda: json.dumps([1] * 501).encode(), "500 rows"),
        ("json", lambda: json.dumps([[{}] * 5_000]).encode(), "values"),
    ],
)
def test_limits_count_what_is_unpacked_and_every_row(format, make, says):
    with pytest.raises(TooLarge, match=says):
        read_predictions(make(), format, ReadOptions(max_rows=500))


def test_a_list_of_errors_is_capped_and_its_count_is_not():
    parsed = read_predictions((",".join(LEDGER) + "\n,x" * 1_500).encode(), "csv", ReadOptions())
    report = ImportReport(errors=tuple(parsed.errors))
    assert (len(report.errors), report.schema_errors) == (1_000, 1_500)
    assert ImportReport(**report.model_dump()).schema_errors == 1_500


def test_a_workbook_in_which_no_sheet_fits_names_the_nearest():
    with pytest.raises(InvalidInput, match="Sheet 'B': No column for expected_by"):
        read_predictions(workbook({"A": [["hello"]], "B": [LEDGER[:3]]}), "xlsx", ReadOptions())


@pytest.mark.parametrize("text", ["=1", "'=1", "''+1", "'tis"])
def test_an_export_imports_as_it_was(text):
    exported = "".join(csv_lines([Result(**prediction(text=text), status="pending")], UTC))
    (again,) = read_predictions(exported.encode(), "csv", ReadOptions()).items
    assert again.prediction_text == text


def test_a_reviews_job_is_not_its_predictions_own():
    review = {
        "hermes_job_id": "j",
        "predictions": [prediction(), prediction("p2", hermes_job_id="k")],
    }
    parsed = parse_review(review, ReadOptions())
    assert [(it.review_job_id, it.hermes_job_id) for it in parsed.items] == [
        ("j", None),
        ("j", "k"),
    ]
