"""`panout extract`, and `panout verify` on written reviews."""

import csv
import io
import json

import pytest

from tests.extraction.helpers import REVIEW
from tests.support.processes import panout

pytestmark = pytest.mark.slow

WEEKS = {
    "2026-05-04": "## Done\n- Set up the repository\n## This week's plan\n"
    "- Add CSV export to the orders page\n- Translate the help pages into Japanese",
    "2026-05-11": "## Done\n- Added CSV export to the orders page\n## This week's plan\n- Redesign the invoice email",
    "2026-05-25": "## Done\n- Upgraded the database",
}


@pytest.fixture
def notes(tmp_path):
    for day, text in WEEKS.items():
        (tmp_path / f"{day}.md").write_text(text)
    (tmp_path / "README.md").write_text("Our notes.")
    return tmp_path


def outcomes(done):
    assert done.returncode == 0, done.stderr
    return [json.loads(line)["outcome"] for line in done.stdout.splitlines()]


def test_extract_prints_a_ledger_and_says_what_it_left(tmp_path):
    (tmp_path / "week.md").write_text(REVIEW + "- 撥款會在週五前完成\n")
    done = panout(
        "extract", tmp_path / "week.md", "--project", "shop", "--made-at", "2026-05-24T06:40"
    )
    rows = list(csv.DictReader(io.StringIO(done.stdout)))
    assert [
        (it["expected_by"], it["owner_profile_id"], it["probability"], it["risk_tier"])
        for it in rows
    ] == [
        ("2026-05-31", "", "0.75", "low"),
        ("2026-05-27", "小美", "", "low"),
        ("2026-05-29", "", "", "high"),
    ]
    assert rows[0]["predicted_at"] == "2026-05-24T06:40:00+08:00"
    assert "line 4: not taken (not under a heading for plans): 購物車" in done.stderr
    (tmp_path / "ledger.csv").write_text(done.stdout)
    assert panout("extract", tmp_path / "ledger.csv").stdout == done.stdout


def test_one_undated_file_does_not_stop_a_folder(notes):
    (notes / "loose.md").write_text("## Next\n- something")
    done = panout("extract", notes, "--project", "shop")
    assert (done.returncode, len(done.stdout.splitlines())) == (1, 4)
    assert "loose.md: The text does not say when it was written" in done.stderr


def test_a_folder_of_peoples_notes_is_its_own_evidence_and_a_missing_week_is_no_miss(notes):
    done = panout("verify", notes, "--written-by", "people", "--format", "jsonl")
    assert outcomes(done) == ["delivered", "no_evidence", "not_observed"]


def test_work_that_a_later_note_reports_is_late_unless_it_may_have_been_in_time(tmp_path):
    plans = "## Next\n- Add CSV export to the orders page\n- Redesign the invoice email by 5/20"
    done = "## Done\n- Added CSV export to the orders page\n- Redesigned the invoice email"
    for day, text in (("08", plans), ("15", "## Done\n- Upgraded the database"), ("22", done)):
        (tmp_path / f"2026-05-{day}.md").write_text(text)
    judged = panout("verify", tmp_path, "--written-by", "people", "--format", "jsonl")
    assert outcomes(judged) == ["late", "uncertain"]


def test_an_ais_reviews_support_and_cover_nothing(notes):
    done = panout("verify", notes, "--format", "jsonl")
    assert outcomes(done) == ["not_observed"] * 3
    assert "read as an AI's review" in done.stderr
    twice = panout("verify", notes, "--evidence", notes)
    assert (twice.returncode, "both an AI's review and evidence" in twice.stderr) == (2, True)


def test_a_trackers_export_judges_its_own_due_dates(tmp_path):
    export = tmp_path / "jira.csv"
    export.write_text(
        "Summary,Issue key,Status,Created,Resolved,Due date,Project key\n"
        "Add export,SHOP-1,Done,2026-05-04 10:00,2026-05-07 10:00,2026-05-08,SHOP\n"
        "Fix login,SHOP-2,Done,2026-05-04 10:00,2026-05-14 10:00,2026-05-08,SHOP\n"
    )
    done = panout(
        "verify", export, "--evidence", export, "--through", "2026-06-01", "--format", "jsonl"
    )
    assert outcomes(done) == ["delivered", "late"]
