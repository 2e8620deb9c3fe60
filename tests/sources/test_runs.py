import asyncio
import os
from datetime import datetime, time
from zoneinfo import ZoneInfo

import pytest

from panout.access import OPERATOR, SYSTEM
from panout.coverage import BEGINNING
from panout.errors import Conflict, Forbidden, InvalidInput
from panout_evidence.config import Schedule, load_config
from panout_evidence.replay import replay
from panout_evidence.retirement import ForgetSource, forget
from panout_evidence.runs import run_due, run_source
from panout_evidence.search import source_states
from panout_evidence.sources import git
from panout_watchdog.checks import run_checks
from tests.sources.repositories import Repo, march

GIT = '[sources.code]\ntype = "git"\nrepository = "repo"\nproject = "shop"\n'


@pytest.fixture
def repo(sources):
    sources.configure(GIT)
    repo = Repo(sources.folder / "repo")
    for day in (1, 2, 3):
        repo.commit(f"work {day}", day)
    return repo


async def count_runs(rt):
    return await rt.pool.fetchval("SELECT count(*) FROM sync_runs")


async def test_a_run_killed_midway_covers_nothing_and_the_next_completes_it(
    sources, repo, rt, monkeypatch
):
    monkeypatch.setattr(git, "BATCH_RECORDS", 1)
    config = load_config(rt.settings.sources)
    dying = asyncio.create_task(
        run_source(rt, config, config.sources["code"], progress=lambda _: dying.cancel())
    )
    await asyncio.wait([dying])
    assert (await sources.texts(), await sources.covered()) == (["work 3"], [[]])
    run = await sources.sync("code")
    assert (run.accepted, run.duplicates) == (2, 1)
    assert await sources.covered() == [[(BEGINNING, rt.now())]]


async def test_replicas_share_one_run_and_catch_up_once_after_downtime(sources, repo, rt, clock):
    await asyncio.gather(run_due(rt), run_due(rt), run_due(rt))
    clock.advance(hours=13)
    await run_due(rt)
    assert await count_runs(rt) == 1
    clock.advance(days=5)
    await asyncio.gather(run_due(rt), run_due(rt))
    assert await count_runs(rt) == 2


async def test_a_failing_source_stops_no_other_and_is_retried_later(sources, repo, rt, clock):
    sources.configure(GIT.replace("code", "broken").replace('"repo"', '"gone"') + GIT)
    await run_due(rt)
    await run_due(rt)
    assert (await count_runs(rt), await sources.covered()) == (2, [[], [(BEGINNING, clock())]])
    clock.advance(minutes=15)
    await run_due(rt)
    assert await count_runs(rt) == 3


async def test_new_settings_and_a_replay_read_from_the_start(sources, repo, rt):
    await sources.sync("code")
    sources.configure(GIT.replace("shop", "blog"))
    assert (await sources.sync("code")).accepted == 3
    assert await replay(rt, "blog") == 0
    assert await rt.pool.fetchval("SELECT max(duplicate_rows) FROM sync_runs") == 3


async def test_only_an_owner_forgets_a_source_and_only_once_it_is_gone(sources, repo, rt):
    await sources.sync("code")
    request = ForgetSource(source="code", reason="moved")
    with pytest.raises(Conflict):
        await forget(rt, OPERATOR, request)
    sources.configure("")
    with pytest.raises(Forbidden):
        await forget(rt, SYSTEM, request)
    assert (await forget(rt, OPERATOR, request)).action == "source_forgotten"
    assert (await sources.covered(), len(await sources.records())) == ([], 3)


async def test_a_forgotten_source_is_neither_listed_nor_alerted_on_until_it_returns(sources, rt):
    async def troubles():
        async with rt.pool.acquire() as conn:
            checks = await run_checks(rt, conn)
        listed = [state.source for state in await source_states(rt.pool, OPERATOR)]
        return listed, sorted(note for c in checks if c.metric == "sync_errors" for note in c.notes)

    sources.configure(GIT + '[sources.tasks]\ntype = "file"\npath = "absent.csv"')
    for name in ("code", "tasks") * 2:
        assert (await sources.sync(name)).failure
    assert await troubles() == (["code", "tasks"], ["code", "tasks"])
    sources.configure("")
    for name in ("code", "tasks"):
        await forget(rt, OPERATOR, ForgetSource(source=name, reason="gone"))
    assert await troubles() == ([], [])
    sources.configure(GIT)
    await sources.sync("code")
    assert await troubles() == (["code"], [])


async def test_a_mapped_file_is_complete_only_up_to_when_it_was_saved(sources):
    sources.configure("""[sources.tasks]
        type = "file"
        path = "*.csv"
        project = "shop"
        source_type = "action_item"
        encoding = "cp950"
        columns = { source_id = "單號", text = "事項", event_time = "異動日" }
    """)
    path = sources.folder / "tasks.csv"
    path.write_bytes("單號,事項,異動日,狀態,專案\n7,寫文件,2026/3/2,完成,SHOP\n".encode("cp950"))
    os.utime(path, (0, march(5).timestamp()))
    await sources.sync("tasks")
    (record,) = await sources.records()
    assert (record["project_id"], record["text"], record["status"]) == ("shop", "寫文件", "done")
    assert await sources.covered() == [[(BEGINNING, march(5))]]
    assert (await sources.sync("tasks")).duplicates == 0


@pytest.mark.parametrize(
    ("schedule", "now", "is_due"),
    [
        ({}, "02T01:59", False),
        ({}, "02T02:00", True),
        ({"at": "5:30"}, "01T05:29", False),
        ({"at": time(5, 30)}, "01T05:30", True),
        ({"every_minutes": 30}, "01T02:31", True),
    ],
)
def test_a_turn_comes_in_the_teams_zone(schedule, now, is_due):
    last, now = (datetime.fromisoformat(f"2026-03-{it}+08:00") for it in ("01T02:01", now))
    assert Schedule(**schedule).is_due(last, now, ZoneInfo("Asia/Taipei")) is is_due


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (GIT.replace('"git"', '"svn"'), "must be one of"),
        ("schedule.at = 5", "write a time of day"),
        (GIT + 'token = "abc"', "`token` is not one of its settings"),
        (GIT.replace('project = "shop"', ""), "give `project`"),
        ('people.a.git = ["x"]\npeople.b.git = ["X"]', "both a and b"),
    ],
)
def test_a_mistake_in_the_config_is_named(tmp_path, text, says):
    (tmp_path / "sources.toml").write_text(text)
    with pytest.raises(InvalidInput, match=says):
        load_config(tmp_path / "sources.toml")
