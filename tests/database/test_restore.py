"""A backup goes back into its own server, and the stream makes up what came after it."""

import asyncio
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

import nats
import pytest

from panout.bus.stream import history
from panout.db.binaries import postgres_bin
from panout.db.embedded import embedded_postgres
from panout.errors import InvalidInput, Unavailable
from panout.events import Envelope
from panout.settings import Settings
from panout_cli.backups import back_up, restore
from panout_cli.wiring import runtime
from tests.bus.test_bus import REVIEW, Pls
from tests.support.servers import Databases
from tests.support.system import commit, eventually, prediction, started


@pytest.fixture
def transport():
    return "jetstream"


async def test_after_a_plain_pg_restore_reviews_return_and_pls_hears_what_changed(
    tmp_path, databases, database_url, nats_url, settings, clock, judge
):
    settings = settings.model_copy(update={"sweep_seconds": 0.5})
    client = await nats.connect(nats_url)
    pls, dump = Pls(client, settings), tmp_path / "panout.dump"

    async def heard():
        messages = history(client, settings, "prediction.status_changed")
        changes = [Envelope.model_validate_json(it.data).data async for it in messages]
        return [it for it in changes if it["prediction_id"] == "p1"]

    async def hears(*statuses):
        async def check():
            return tuple(it["status"] for it in await heard()) == statuses

        await eventually(check)

    async def has_the_review(system):
        found = (await system.get("/predictions", review_id="after"))["items"]
        return [it["status"] for it in found] == ["hit"]

    async with runtime(settings, database_url, now=clock) as rt, started(rt, judge) as system:
        await system.predict(prediction())
        await system.sync()
        await hears("miss")
        await asyncio.to_thread(back_up, settings, database_url, dump)
        await system.post("/p1/review", verdict="hit", reason="seen")
        await pls.publish(REVIEW | {"review_id": "after", "project_id": "blog"})
        await pls.publish({"evidence": [commit(project_id="blog")]}, "evidence.submitted")
        await eventually(lambda: has_the_review(system))
        await hears("miss", "hit")

    with databases.empty() as url:
        subprocess.run([postgres_bin(settings) / "pg_restore", "-d", url, dump], check=True)
        async with runtime(settings, url, now=clock) as rt, started(rt, judge) as system:
            await eventually(lambda: has_the_review(system))
            await hears("miss", "hit", "miss")
            await system.post("/p1/review", verdict="partial", reason="half of it")
            await hears("miss", "hit", "miss", "partial")
        async with runtime(settings, url) as rt:
            assert await rt.pool.fetchval("SELECT count(*) FROM restores") == 1
    sequences = [it["sequence"] for it in await heard()]
    assert sequences == sorted(set(sequences))
    await client.close()


@pytest.mark.slow
def test_a_backup_of_an_older_server_restores_there_even_one_that_newer_programs_wrote(tmp_path):
    older = sorted(Path("/usr/lib/postgresql").glob("1[4-6]/bin/initdb"))
    if not older:
        pytest.skip("Debian's PostgreSQL 14, 15 or 16 is not installed")
    programs, newest = older[0].parent, postgres_bin(Settings())
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        # Under root the server runs as another user, and an older initdb goes in by the whole path.
        Path(folder).chmod(0o755)
        server = stack.enter_context(embedded_postgres(Path(folder), programs))
        databases = Databases(server.url)
        with databases.migrated() as url:
            back_up(Settings(), url, tmp_path / "own.dump")
            with pytest.raises(InvalidInput, match="could not restore"):
                back_up(Settings(postgres_bin=newest), url, tmp_path / "refused.dump")
            subprocess.run(
                [newest / "pg_dump", "-Fc", "-f", tmp_path / "newer.dump", url], check=True
            )
        with databases.empty() as url:
            subprocess.run([programs / "pg_restore", "-d", url, tmp_path / "own.dump"], check=True)
        with databases.empty() as url:
            restore(Settings(), url, tmp_path / "newer.dump")


def test_a_backup_that_is_cut_short_leaves_the_database_empty(tmp_path, databases, database_url):
    whole, cut = tmp_path / "whole.dump", tmp_path / "cut.dump"
    back_up(Settings(), database_url, whole)
    cut.write_bytes(whole.read_bytes()[:-300])
    with databases.empty() as url:
        with pytest.raises(Unavailable, match="pg_restore"):
            restore(Settings(), url, cut)
        restore(Settings(), url, whole)
