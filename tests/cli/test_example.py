"""`panout verify` on the example, as the README runs it."""

import csv
import io
import json
import subprocess
import sys

import pytest
from rich.cells import cell_len

from panout.evidence import SourceType
from panout.judgement import Outcome
from tests.support.processes import panout

pytestmark = pytest.mark.slow

EXAMPLE = (
    "verify",
    "examples/predictions.csv",
    "--evidence",
    "examples/evidence.jsonl",
    "--names",
    "examples/names.toml",
    "--as-of",
    "2026-06-03",
)
HEADER = "prediction_id,project_id,predicted_at,prediction_text,expected_signal_type,expected_by,risk_tier\n"


def results(done):
    return {each["prediction_id"]: each for each in map(json.loads, done.stdout.splitlines())}


def test_the_example_shows_every_source_type_and_every_outcome():
    done = panout(*EXAMPLE, "--format", "jsonl")
    assert done.returncode == 0, done.stderr
    outcomes = {key: result["outcome"] for key, result in results(done).items()}
    assert outcomes == {
        **dict.fromkeys(
            ["shop-1", "clinic-1", "clinic-2", "clinic-4", "events-1", "events-4"], "delivered"
        ),
        "shop-2": "late",
        "shop-3": "reverted",
        "shop-4": "no_evidence",
        "shop-5": "already_true",
        "shop-6": "part_delivered",
        "shop-7": "did_not_happen",
        "shop-8": "waiting",
        "clinic-3": "other_owner",
        "clinic-5": "not_observed",
        "events-2": "contradicted",
        "events-3": "corroborated",
        "events-5": "uncertain",
    }
    assert set(outcomes.values()) == set(Outcome)
    assert {
        link["source_type"] for each in results(done).values() for link in each["links"]
    } == set(SourceType)


def test_the_table_lines_up_with_chinese_text_and_shows_names():
    lines = panout(*EXAMPLE).stdout.splitlines()
    dated = [line for line in lines if " 2026-0" in line]
    assert len(dated) == 18
    assert len({cell_len(line[: line.index(" 2026-0")]) for line in dated}) == 1
    assert "線上商店" in dated[0]


def test_a_terminal_that_cannot_show_chinese_still_gets_the_table(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    done = panout(*EXAMPLE)
    assert (done.returncode, "?? LINE Pay" in done.stdout) == (0, True)


def test_a_bad_row_is_reported_the_good_rows_are_judged_and_text_stays_text(tmp_path):
    ledger = tmp_path / "ledger.csv"
    ledger.write_text(
        f"{HEADER}a,shpo,2026-05-18,=cmd() [red]\x1b[2J,github_commit,2026-05-29,low\n"
        "b,shpo,2026-05-18,x,github_commit,2026-05-01,low\n"
    )
    done = panout("verify", ledger, "--evidence", "examples/evidence.jsonl", "--format", "csv")
    assert done.returncode == 1
    assert "row 3, expected_by: the deadline" in done.stderr
    assert "no prediction has the project shop" in done.stderr
    (row,) = csv.DictReader(io.StringIO(done.stdout))
    assert row["prediction_text"].startswith("'=cmd()")
    assert "=cmd() [red]�[2J" in panout("verify", ledger).stdout


@pytest.mark.parametrize(
    ("arguments", "settings", "cause"),
    [
        (["verify", "absent.csv"], {}, "absent.csv: No such file"),
        ([*EXAMPLE, "--as-of", "soon"], {}, "--as-of"),
        ([*EXAMPLE, "--git", "."], {}, "--project"),
        (EXAMPLE, {"model_dir": "examples"}, "panout model fetch"),
        (EXAMPLE, {"policy": "examples/names.toml"}, "projects: Extra inputs"),
        (["serve", "ledger"], {}, "PANOUT_NATS_URL"),
        (["status"], {}, "PANOUT_TOKEN"),
    ],
)
def test_a_command_that_cannot_run_names_the_cause(arguments, settings, cause):
    done = panout(*arguments, **settings)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_a_real_repository_is_evidence_for_the_ledgers_only_project(tmp_path, monkeypatch):
    for who in ("AUTHOR", "COMMITTER"):
        for part, value in (
            ("NAME", "dev"),
            ("EMAIL", "dev@example.com"),
            ("DATE", "2026-05-27T10:00:00+08:00"),
        ):
            monkeypatch.setenv(f"GIT_{who}_{part}", value)
    for command in (
        ["init", "-q"],
        ["commit", "-q", "--allow-empty", "-m", "feat(checkout): support LINE Pay"],
    ):
        subprocess.run(["git", *command], cwd=tmp_path, check=True)
    (tmp_path / "ledger.csv").write_text(
        f"{HEADER}a,shop,2026/5/24,結帳頁會支援 LINE Pay,github_commit,2026/5/31,低\n"
    )
    done = panout("verify", tmp_path / "ledger.csv", "--git", tmp_path, "--format", "jsonl")
    assert (results(done)["a"]["status"], results(done)["a"]["stage"]) == ("hit", "final")


def test_help_loads_nothing_heavy():
    probe = "import sys, panout_cli.main; print(*{'pydantic', 'numpy', 'asyncpg', 'httpx'} & sys.modules.keys())"
    assert panout(program=(sys.executable, "-c", probe)).stdout.strip() == ""
