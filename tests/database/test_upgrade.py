"""What release 0f7e158 stored opens whole.

That release wrote the backup, and its API gave the Results and counts in the JSON beside it.
"""

import json
import subprocess
from pathlib import Path

import pytest

from panout.db import connect
from panout.db.binaries import postgres_bin
from panout.db.migrate import migrate
from panout.policy import Policy
from panout.process.runtime import Runtime
from panout_cli.backups import restore
from tests.database.test_migrations import rows_of
from tests.support.system import commit, prediction, started

BACKUP = Path(__file__).with_name("written_by_0f7e158.dump")
SHOWN = json.loads(BACKUP.with_suffix(".json").read_text("utf-8"))
KEPT = (
    "prediction_ledger",
    "prediction_validation_scores",
    "prediction_evidence_links",
    "evidence",
    "erasures",
    "coverage",
    "sync_runs",
    "audit_log",
    "audit_draws",
    "tokens",
    "names",
    "gates",
    "rubric_versions",
    "memory_notes",
    "line_messages",
)


def holds(new, old):
    """Whether every value that was shown is still there. Fields may have been added."""
    if isinstance(old, dict):
        return all(holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_its_database_keeps_every_value_when_it_is_migrated(databases, settings):
    with databases.empty() as url:
        program = postgres_bin(settings) / "pg_restore"
        subprocess.run([program, "--no-owner", f"--dbname={url}", BACKUP], check=True)
        before = rows_of(url, KEPT)
        migrate(url)
        after = rows_of(url, KEPT)
    for table in KEPT:
        assert 0 < len(before[table]) == len(after[table]), table
        for (old,) in before[table]:
            assert any(old.items() <= new.items() for (new,) in after[table]), table


@pytest.fixture
async def restored(databases, settings, clock, judge):
    with databases.empty() as url:
        restore(settings, url, BACKUP)
        async with (
            connect(url) as pool,
            started(Runtime(pool, settings, Policy(), clock), judge) as system,
        ):
            await system.settle()
            yield system


async def test_its_backup_shows_the_same_results_and_takes_the_same_rows_as_duplicates(restored):
    for new, old in zip(
        (await restored.get("/predictions"))["items"], SHOWN["results"], strict=True
    ):
        assert holds(new, old), old["prediction_id"]
    assert holds((await restored.get("/dashboard"))["counts"], SHOWN["counts"])

    review = {"review_id": "r-41", "hermes_job_id": "job-1", "predictions": [prediction()]}
    assert (await restored.post("/ledger/import", **review))["duplicate_rows"] == 1
    count = "SELECT count(*) FROM evidence"
    stored = await restored.rt.pool.fetchval(count)
    await restored.sync(commit(), commit("訂單列表加上 CSV 匯出", "b2"))
    assert await restored.rt.pool.fetchval(count) == stored
    withdrawn = "SELECT source_type FROM evidence WHERE withdrawn_at IS NOT NULL"
    assert [row[0] for row in await restored.rt.pool.fetch(withdrawn)] == ["signal"]
