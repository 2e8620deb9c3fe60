import sys

import psycopg
import pytest

from tests.faults.harness import restore_under_load, run

pytestmark = pytest.mark.slow


async def test_every_kind_of_fault_loses_nothing_and_repeats_nothing(tmp_path, judge):
    violations, tally = await run(tmp_path, judge, seed=1)
    assert violations == []
    assert tally["faults"] == 14
    assert tally["decisions"] > 2


async def test_a_restore_under_load_loses_nothing_that_the_stream_holds(tmp_path, judge):
    assert await restore_under_load(tmp_path, judge, seed=3, names=["up"]) == []


async def test_the_harness_fails_when_a_restore_goes_unnoticed(tmp_path, judge, monkeypatch):
    def hide_restore(url, is_certain):
        with psycopg.connect(url) as conn:
            conn.execute("UPDATE database_mark SET written_by = NULL")

    monkeypatch.setattr("panout_cli.backups.notice_restore", hide_restore)
    violations = await restore_under_load(tmp_path, judge, seed=3, names=["up"], patience=3)
    assert any("reviews are not taken in once" in each for each in violations)


@pytest.mark.parametrize(
    ("safeguard", "broken"),
    [("outbox", "PLS did not hear each change"), ("idempotence", "reviews are not taken in once")],
)
async def test_the_harness_fails_when_a_safeguard_is_taken_out(tmp_path, judge, safeguard, broken):
    program = (sys.executable, "-m", "tests.faults.mutant", safeguard)
    faults = {"only": ["cut nats"], "count": 2, "patience": 0}
    violations, _ = await run(tmp_path, judge, seed=2, names=["up"], program=program, **faults)
    assert any(violation.startswith(broken) for violation in violations), violations
