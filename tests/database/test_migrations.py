import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psycopg
import pytest

from panout.access import OPERATOR
from panout.db import connect
from panout.db.binaries import postgres_bin
from panout.db.migrate import MIGRATIONS, migrate
from panout.errors import Conflict, Unavailable
from panout.policy import Policy
from panout.process.runtime import Runtime
from panout.queries.selection import Selection
from panout.settings import Settings
from panout_cli.backups import restore
from panout_watchdog.figures import daily_totals
from panout_watchdog.figures.dashboard import dashboard
from tests.support import schema

# Made by the release whose last migration is 0009: four predictions, a commit and two decisions.
BACKUP_AT_0009 = Path(__file__).with_name("backup_at_0009.dump")
HISTORY = (
    "prediction_ledger",
    "prediction_validation_scores",
    "prediction_evidence_links",
    "evidence",
    "coverage",
    "sync_runs",
    "audit_log",
    "audit_draws",
    "tokens",
)


def test_replicas_that_start_together_apply_each_migration_once(databases):
    with databases.empty() as url, ThreadPoolExecutor() as replicas:
        list(replicas.map(migrate, [url] * 4))
        with psycopg.connect(url) as conn:
            applied = conn.execute("SELECT migration_id FROM _yoyo_migration ORDER BY 1").fetchall()
    assert [name for (name,) in applied] == sorted(path.stem for path in MIGRATIONS.glob("*.sql"))


def test_schema_sql_shows_what_the_migrations_build(database_url):
    assert schema.SAVED.read_text() == schema.schema_of(database_url), "run scripts/schema"


def test_a_database_from_a_newer_release_is_refused(database_url):
    with psycopg.connect(database_url) as conn:
        conn.execute("INSERT INTO _yoyo_migration VALUES ('new', '9999_future', now())")
    with pytest.raises(Conflict, match="upgrade Panout"):
        migrate(database_url)


def test_a_wrong_password_names_the_setting_and_not_the_password(database_url):
    wrong = "postgresql://panout:hunter2@" + database_url.partition("@")[2]
    with pytest.raises(Unavailable, match="PANOUT_DATABASE_URL") as raised:
        migrate(wrong)
    assert "hunter2" not in str(raised.value)


def rows_of(url, tables):
    with psycopg.connect(url) as conn:
        return {
            table: conn.execute(f"SELECT to_jsonb(t) FROM {table} t ORDER BY 1").fetchall()
            for table in tables
        }


@pytest.fixture
def at_0009(databases):
    with databases.empty() as url:
        program = postgres_bin(Settings()) / "pg_restore"
        subprocess.run([program, "--no-owner", f"--dbname={url}", BACKUP_AT_0009], check=True)
        yield url


def test_a_source_forgotten_at_0009_loses_only_the_runs_from_before(at_0009):
    with psycopg.connect(at_0009) as conn:
        conn.execute("""
            INSERT INTO audit_log (action, actor, timestamp, reason, evidence_ids, details)
            VALUES ('source_forgotten', 'owner', '2026-06-10', 'gone', '{}', '{"source": "jira"}');
            INSERT INTO sync_runs OVERRIDING SYSTEM VALUE VALUES
                (8, 'jira', '{}', '2026-06-05', 0, 0, 0, NULL, '[]'),
                (9, 'jira', '{}', '2026-06-15', 0, 0, 0, NULL, '[]')""")
    migrate(at_0009)
    with psycopg.connect(at_0009) as conn:
        kept = conn.execute("SELECT id, source FROM sync_history ORDER BY id").fetchall()
    assert kept == [(1, "git"), (9, "jira")]


def test_a_database_filled_at_0009_keeps_every_value_when_it_is_migrated(at_0009):
    with psycopg.connect(at_0009) as conn:
        last = conn.execute("SELECT max(migration_id) FROM _yoyo_migration").fetchone()
    before = rows_of(at_0009, HISTORY)
    migrate(at_0009)
    after = rows_of(at_0009, HISTORY)
    assert last == ("0009_lab",)
    for table in HISTORY:
        assert 0 < len(before[table]) == len(after[table]), table
        for (old,) in before[table]:
            assert any(old.items() <= new.items() for (new,) in after[table]), table


async def test_a_backup_made_at_0009_restores_with_the_figures_that_it_had(databases, clock):
    with databases.empty() as url:
        restore(Settings(), url, BACKUP_AT_0009)
        async with connect(url) as pool:
            rt = Runtime(pool, Settings(), Policy(), clock)
            uncounted = await dashboard(rt, OPERATOR, Selection())
            await daily_totals.recount(rt)
            assert await dashboard(rt, OPERATOR, Selection()) == uncounted
    assert [uncounted.counts[name] for name in ("total", "hits", "misses")] == [4, 1, 2]
    assert (uncounted.false_positive_rate, uncounted.time_to_validation) == (1, 1.5)
