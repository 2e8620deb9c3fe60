from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import structlog
import typer
from typer.testing import CliRunner

from panout.errors import Unavailable
from panout_cli.commands.check import check
from panout_cli.commands.sync import sync
from panout_cli.wiring import operate

EXAMPLES = Path(__file__).parents[2] / "examples" / "sources"


@pytest.fixture
def run():
    app = typer.Typer()
    app.command()(check)
    app.command()(sync)
    yield lambda *arguments, **environment: CliRunner().invoke(
        app, list(map(str, arguments)), env={"PANOUT_TOKEN": None} | environment
    )
    # A command points the logs at the runner's stream, which is closed by now.
    structlog.reset_defaults()


def test_advice_fails_a_check_only_when_strict(run, tmp_path):
    assert run("check", EXAMPLES / "ledger.csv", "--strict").exit_code == 0
    vague = tmp_path / "ledger.csv"
    vague.write_text(
        (EXAMPLES / "ledger.csv").read_text().replace("結帳頁會支援 LINE Pay", "會有進展")
    )
    checked = run("check", vague)
    assert (checked.exit_code, run("check", vague, "--strict").exit_code) == (0, 1)
    assert "row 2, prediction_text: this is too vague" in checked.stderr


def test_sync_says_by_its_exit_status_whether_every_source_was_complete(
    run, database_url, tmp_path
):
    synced = run("sync", "--config", EXAMPLES / "sources.toml", PANOUT_DATABASE_URL=database_url)
    assert (synced.exit_code, synced.stdout.count(" complete")) == (0, 2)
    (tmp_path / "moved.toml").write_text((EXAMPLES / "sources.toml").read_text())
    failed = run("sync", "--config", tmp_path / "moved.toml", PANOUT_DATABASE_URL=database_url)
    assert (failed.exit_code, "No file matches jira.csv" in failed.stderr) == (1, True)


def test_a_command_whose_database_goes_away_ends_in_one_plain_error(database_url, monkeypatch):
    async def work(rt):
        async with rt.pool.acquire() as conn, conn.transaction():
            await conn.execute("SELECT pg_terminate_backend(pg_backend_pid())")

    monkeypatch.setenv("PANOUT_DATABASE_URL", database_url)
    with ThreadPoolExecutor() as thread, pytest.raises(Unavailable, match="run the command again"):
        thread.submit(operate, None, work).result()
