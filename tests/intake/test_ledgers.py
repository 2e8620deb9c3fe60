import io
import json
from contextlib import suppress
from datetime import UTC, date, datetime

import pytest
import xlsxwriter
from hypothesis import given, settings, strategies as st

from panout.errors import InvalidInput, PanoutError, TooLarge
from panout.intake import ReadOptions, load_json, parse_predictions, parse_review, read_predictions
from panout.names import Names
from panout.prediction import Prediction

HEADER = (
    "prediction_id,project_id,predicted_at,prediction_text,"
    "expected_signal_type,expected_by,risk_tier"
)
ROW = "41,shop,2026-05-24T06:40:00+08:00,結帳頁會支援 LINE Pay,github_commit,2026-05-31,high"
CLEAN = f"{HEADER}\n{ROW}\n"
FIELDS = dict(zip(HEADER.split(","), ROW.split(","), strict=True))
EXPECTED = Prediction(
    prediction_id="41",
    project_id="shop",
    predicted_at=datetime(2026, 5, 23, 22, 40, tzinfo=UTC),
    prediction_text="結帳頁會支援 LINE Pay",
    expected_signal_type="github_commit",
    expected_by=date(2026, 5, 31),
    risk_tier="high",
)


def read(text, **options):
    return read_predictions(text.encode(), "csv", ReadOptions(**options))


def one(**changes):
    return parse_predictions([FIELDS | changes], ReadOptions())


def workbook(cells):
    saved = io.BytesIO()
    with xlsxwriter.Workbook(saved, {"default_date_format": "yyyy/m/d hh:mm"}) as book:
        book.add_worksheet("說明").write(0, 0, "請填寫下一頁")
        sheet = book.add_worksheet()
        for start, row in cells.items():
            sheet.write_row(start, row)
    return saved.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ", "),
        f"{HEADER.upper().replace('_', ' ')}\n{ROW}",
        f"五月預測,,\n\n{HEADER}\n,,,,,,\n\n{ROW}\n  \n",
        f"{HEADER},status,notes\n{ROW},hit,x",
        f"{HEADER}\n{ROW}\n{HEADER}",
        "編號,專案,預測時間,預測內容,預期訊號,期限（必填）,風險\n"
        "41,shop,2026/5/24 上午 06:40,結帳頁會支援 LINE Pay,GitHub Commit,2026年5月31日,高",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(text):
    parsed = read(text)
    assert (parsed.items, parsed.errors, parsed.warnings) == ([EXPECTED], [], [])


def test_a_workbook_gives_the_same_rows_numbered_as_on_screen():
    row = [41, "shop", datetime.fromisoformat("2026-05-24T06:40"), "結帳頁會支援 LINE Pay"]
    row += ["github_commit", date(2026, 5, 31), "高"]
    data = workbook({"B2": ["預測"], "B4": HEADER.split(","), "B6": row})
    parsed = read_predictions(data, "xlsx", ReadOptions())
    assert (parsed.items, parsed.rows) == ([EXPECTED], [6])


def test_merged_cells_fill_their_rows_and_a_hidden_draft_is_passed_over():
    saved = io.BytesIO()
    with xlsxwriter.Workbook(saved) as book:
        draft, sheet = book.add_worksheet(), book.add_worksheet()
        for each in (draft, sheet):
            each.write_row("A1", HEADER.split(","))
        draft.write_row("A2", ROW.split(","))
        sheet.merge_range("B2:B4", "blog")
        sheet.merge_range("Y1:Z9", "")
        for row, id in ((1, "a"), (3, "b"), (4, "c")):
            sheet.write(row, 0, id)
            sheet.write_row(row, 2, ROW.split(",")[2:])
        sheet.activate()
        draft.hide()
    parsed = read_predictions(saved.getvalue(), "xlsx", ReadOptions())
    found = [(each.prediction_id, each.project_id) for each in parsed.items]
    assert (found, parsed.errors) == ([("a", "blog"), ("b", "blog"), ("c", None)], [])


def test_a_small_workbook_that_spans_billions_of_cells_is_refused():
    with pytest.raises(TooLarge):
        read_predictions(workbook({"A1": [1], "XFD1048576": [1]}), "xlsx", ReadOptions())


@pytest.mark.parametrize(
    "spelling",
    [
        "2026/5/31",
        "2026.05.31",
        "2026年5月31日",
        "２０２６／５／３１",
        "2026/05/31（日）",
        "20260531",
        "115/5/31",
        "民國115年5月31日",
        "31/5/2026",
        "5/31/2026",
        "May 31, 2026",
        "31-May-26",
        "Sunday, 31st May 2026",
        46173,
        "2026-05-31 00:00:00",
        "2026-05-30T16:00:00Z",
    ],
)
def test_every_spelling_of_a_date_is_the_same_day(spelling):
    assert one(expected_by=spelling).items == [EXPECTED]


@pytest.mark.parametrize(
    ("spelling", "utc"),
    [
        ("2026/5/24 下午12:05", "04:05"),
        ("2026/5/25 上午12:05", "16:05"),
        ("5/24/2026 7:18 PM", "11:18"),
        ("Sun, 24 May 2026 09:00:00 +0200", "07:00"),
        ("2026-05-24 09:00:00 UTC", "09:00"),
        ("2026-05-24 09:00:00+08", "01:00"),
        (1779613200, "09:00"),
    ],
)
def test_a_time_without_an_offset_is_in_the_teams_zone(spelling, utc):
    (item,) = one(predicted_at=spelling).items
    assert item.predicted_at == datetime.fromisoformat(f"2026-05-24T{utc}Z")


def test_an_ambiguous_date_names_the_option_that_settles_it():
    text = CLEAN.replace("2026-05-31", "07/06/2026")
    assert "--date-order" in read(text).errors[0].message
    assert read(text, date_order="dmy").items[0].expected_by == date(2026, 6, 7)
    assert read(text, date_order="mdy").items[0].expected_by == date(2026, 7, 6)


def test_a_big5_file_names_the_option_that_reads_it():
    with pytest.raises(InvalidInput, match="--encoding cp950"):
        read_predictions(CLEAN.encode("cp950"), "csv", ReadOptions())
    options = ReadOptions(encoding="cp950")
    assert read_predictions(CLEAN.encode("cp950"), "csv", options).items == [EXPECTED]


@pytest.mark.parametrize(
    ("field", "value", "says"),
    [
        ("risk_tier", "urgent", "low, medium, high"),
        ("risk_tier", ["low"], "expected text"),
        ("expected_by", "2026-05-23", "before the prediction"),
        ("expected_by", "2026-02-30", "not a date"),
        ("expected_by", "9999-12-31", "year"),
        ("expected_by", None, "required"),
        ("expected_signal_type", "github_comit", "did you mean github_commit"),
        ("prediction_id", "dashboard", "route"),
        ("prediction_text", "x" * 4001, "4,000"),
        ("prediction_text", "a\x00b", "control character"),
        ("probability", 70, "70%"),
    ],
)
def test_a_bad_row_is_reported_by_row_and_field_and_the_rest_are_kept(field, value, says):
    parsed = parse_predictions([FIELDS | {field: value}, FIELDS], ReadOptions())
    (error,) = parsed.errors
    assert (error.row, error.field, parsed.items, parsed.rows) == (1, field, [EXPECTED], [2])
    assert says in error.message


@pytest.mark.parametrize("broken", [ROW + ",stray", ROW.replace("結帳", '"結帳')])
def test_a_row_that_does_not_split_cleanly_is_never_guessed_at(broken):
    parsed = read(f"{CLEAN}{broken}\n")
    assert (parsed.items, [error.row for error in parsed.errors]) == ([EXPECTED], [3])


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("", "No header"),
        (HEADER[:-22], "No column for expected_by"),
        (HEADER + ",Risk Tier", "Two"),
    ],
)
def test_a_bad_header_refuses_the_file(text, says):
    with pytest.raises(InvalidInput, match=says):
        read(text)


@pytest.mark.parametrize(
    ("field", "value"),
    [("project_id", ""), ("predicted_at", None), ("expected_signal_type", "deploy_done")],
)
def test_what_only_makes_judging_harder_is_a_warning(field, value):
    parsed = one(**{field: value})
    assert (len(parsed.items), [warning.field for warning in parsed.warnings]) == (1, [field])


def test_a_name_stands_for_its_id_unless_two_share_it():
    text = CLEAN.replace("shop", "線上商店")
    assert read(text, names=Names(projects={"shop": "線上商店"})).items == [EXPECTED]
    assert read(text, names=Names(projects={"a": "線上商店", "b": "線上商店"})).items == []


@pytest.mark.parametrize(("cell", "text"), [("'=SUM(A1)", "=SUM(A1)"), ("'tis done", "'tis done")])
def test_only_an_exports_own_apostrophe_is_removed(cell, text):
    assert read(CLEAN.replace("結帳頁會支援 LINE Pay", cell)).items[0].prediction_text == text


def test_predictions_inherit_from_their_review_and_derive_an_id_from_it():
    def ids(review_id, *texts):
        shared = {key: FIELDS[key] for key in FIELDS if key != "prediction_id"}
        rows = [{"prediction_text": text} for text in texts]
        parsed = parse_review(shared | {"review_id": review_id, "predictions": rows}, ReadOptions())
        assert {item.project_id for item in parsed.items} == {"shop"}
        return [item.prediction_id for item in parsed.items]

    assert ids("r1", "a", "b") == ids("r1", "b", "a")[::-1]
    assert len({*ids("r1", "a", "b"), *ids("r2", "a")}) == 3


def test_a_broken_json_line_costs_only_itself():
    data = f"{json.dumps(FIELDS)}\n\n{{oops\n[]\n".encode()
    parsed = read_predictions(data, "jsonl", ReadOptions())
    assert (parsed.items, [error.row for error in parsed.errors]) == ([EXPECTED], [3, 4])


@pytest.mark.parametrize("data", [b"[" * 33 + b"]" * 33, b"[" * 10**5, b"[NaN]", b'"\\ud800"', b""])
def test_json_that_could_not_be_stored_is_refused(data):
    with pytest.raises(InvalidInput):
        load_json(data)


def test_nesting_up_to_the_limit_is_read():
    assert load_json(b"[" * 32 + b"]" * 32)


BOOK = workbook({"A1": HEADER.split(","), "A2": ROW.split(",")})
SCALARS = st.none() | st.booleans() | st.floats() | st.integers() | st.text("0129/-:T 年pm+.")


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.dictionaries(st.sampled_from(list(Prediction.model_fields)), SCALARS | st.lists(SCALARS)))
def test_any_row_is_either_kept_or_reported(changes):
    parsed = one(**changes)
    assert bool(parsed.items) != bool(parsed.errors)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.sampled_from(["csv", "xlsx", "json", "jsonl"]), st.integers(0, 6000), st.binary())
def test_a_damaged_file_is_read_or_refused_by_name(format, at, noise):
    whole = {"csv": CLEAN.encode(), "xlsx": BOOK}.get(format, json.dumps(FIELDS).encode())
    at %= len(whole)
    with suppress(PanoutError):
        parsed = read_predictions(
            whole[:at] + noise + whole[at + len(noise) :], format, ReadOptions()
        )
        assert len(parsed.items) == len(parsed.rows)
