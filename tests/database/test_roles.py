import re
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4

import asyncpg
import pytest

from panout.db import acting_as, connect
from panout.db.migrate import migrate
from panout.db.roles import ADDED_TO_BY_ALL, WRITTEN_BY
from panout.process.host import hosting
from panout.process.runtime import Job, Service
from tests.support.system import eventually, prediction, started

ROOT = Path(__file__).parents[2]
WRITE = re.compile(r'(?:INSERT INTO|UPDATE|DELETE FROM|TRUNCATE|copy_into\(conn,) "?(\w+)')


async def tables(db):
    rows = await db.fetch("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    return {name for (name,) in rows}


@pytest.mark.parametrize("service", WRITTEN_BY)
async def test_a_service_may_change_its_own_tables_and_no_other(rt, service):
    allowed = set()
    with acting_as(service):
        for table in await tables(rt.pool):
            await rt.pool.execute(f"SELECT FROM {table}")
            try:
                await rt.pool.execute(f"SELECT FROM {table} FOR UPDATE")
            except asyncpg.InsufficientPrivilegeError:
                continue
            allowed.add(table)
    assert allowed == set(WRITTEN_BY[service].split())
    await rt.pool.execute("SELECT FROM outbox FOR UPDATE")


@pytest.mark.parametrize("service", WRITTEN_BY)
async def test_the_sql_of_a_service_writes_only_what_its_role_may(rt, service):
    source = "".join(path.read_text() for path in (ROOT / "services" / service).rglob("*.py"))
    written = set(WRITE.findall(source)) & await tables(rt.pool)
    assert written
    assert written <= {*WRITTEN_BY[service].split(), *ADDED_TO_BY_ALL.split()}


async def test_a_job_runs_under_the_role_of_its_service(rt):
    seen = []

    async def note_role(rt):
        seen.append(await rt.pool.fetchval("SELECT current_user"))

    async with hosting(rt, [Service("review", jobs=[Job("note", note_role, 60)])]):
        await eventually(lambda: seen)
    assert seen[0] == await rt.pool.fetchval("SELECT current_user || '_review'")


@pytest.mark.parametrize(("right", "suffix"), [("NOCREATEROLE", ""), ("CREATEROLE", "_ledger")])
async def test_an_ordinary_user_gets_roles_only_if_it_may_create_them(rt, databases, right, suffix):
    user = f"u{uuid4().hex}"
    with databases.empty() as url:
        parts = urlsplit(url)
        await rt.pool.execute(f"CREATE ROLE {user} LOGIN {right} PASSWORD 'pw'")
        await rt.pool.execute(f"ALTER DATABASE {parts.path[1:]} OWNER TO {user}")
        own = parts._replace(netloc=f"{user}:pw@{parts.netloc.rpartition('@')[2]}").geturl()
        migrate(own)
        migrate(own)
        async with connect(own) as pool:
            with acting_as("ledger"):
                assert await pool.fetchval("SELECT current_user") == user + suffix


async def test_the_ledger_and_the_api_work_without_the_models(rt, monkeypatch, tmp_path):
    monkeypatch.setenv("PANOUT_MODEL_DIR", str(tmp_path))
    async with started(rt, None, ("ledger", "api")) as system:
        await system.predict(prediction())
        assert (await system.result())["status"] == "pending"
