import asyncio
from dataclasses import replace
from datetime import datetime, time
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from panout.access import OPERATOR, SYSTEM
from panout.errors import Conflict, Forbidden, InvalidInput
from panout.intake import read_predictions
from panout.queries import lookups
from panout.rules.coverage import BEGINNING
from panout_evidence.config import Schedule, load_config
from panout_evidence.erasure import Erase, erase
from panout_evidence.replay import read_sources_again
from panout_evidence.retirement import ForgetSource, forget_source
from panout_evidence.runs import run_due, run_source
from panout_evidence.sources import git
from panout_evidence.states import source_states
from panout_ledger.amendments import note_zone
from panout_ledger.imports import import_predictions
from panout_watchdog.alerts.checks import run_checks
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


async def test_a_run_made_while_the_clock_was_ahead_delays_no_other(sources, repo, rt, clock):
    clock.advance(days=365)
    await run_due(rt)
    clock.advance(days=-365)
    await run_due(rt)
    assert await count_runs(rt) == 2


async def test_a_commit_counts_no_earlier_than_the_last_sync_that_lacked_it(sources, repo, clock):
    await sources.sync("code")
    lacked_at = clock()
    repo.commit("pushed months later", 5, "late")
    clock.advance(days=1)
    await sources.sync("code")
    await read_sources_again(sources.rt, None)
    *_, before, late = await sources.records()
    assert (late["text"], late["event_time"]) == ("pushed months later", lacked_at)
    assert before["text"] != late["text"]


async def test_a_force_push_withdraws_commits_until_they_return(sources, repo, clock):
    dropped = repo.commit("dropped", 5, "x")
    repo.commit("kept", 6, "y")
    tip = repo.git("rev-parse", "HEAD")
    await sources.sync("code")
    repo.git("rebase", "--onto", f"{dropped}~", dropped, day=6)
    clock.advance(days=1)
    run = await sources.sync("code")
    assert "force push took 2" in run.warnings[-1].message
    assert (await sources.readable())[3:] == ["kept"]
    assert (await sources.records())[-1]["event_time"] == march(6), "a new hash is not late work"

    repo.git("reset", "--hard", tip)
    await sources.sync("code")
    assert (await sources.readable())[3:] == ["dropped", "kept"]


async def test_no_clone_keeps_an_erased_commit(sources, repo, rt):
    sources.configure(GIT.replace('"repo"', f'"{repo.path.as_uri()}"'))
    await sources.sync("code")
    clones = rt.settings.cache_dir / "repositories"
    assert list(clones.iterdir())
    chosen = (await sources.records())[0]["evidence_id"]
    await erase(rt, OPERATOR, Erase(evidence_id=chosen, reason="asked"))
    assert not list(clones.iterdir())
    repo.commit("later", 9, "z")
    assert (await sources.sync("code")).accepted == 1
    assert not list(clones.iterdir())


async def test_erasing_a_person_reaches_what_they_wrote_before_they_were_listed(sources, repo, rt):
    await sources.sync("code")
    sources.configure('people.mei.git = ["Mei@example.com"]\n' + GIT)
    assert (await erase(rt, OPERATOR, Erase(profile_id="mei", reason="left"))).erased_records == 3


async def test_changing_the_time_zone_duplicates_nothing(sources, rt):
    config = load_config(Path(__file__).parents[2] / "examples" / "sources" / "sources.toml")
    ledger = (config.folder / "ledger.csv").read_bytes()
    for zone, is_first in (("Asia/Taipei", True), ("America/Los_Angeles", False)):
        there = replace(rt, policy=rt.policy.in_zone(ZoneInfo(zone)))
        await note_zone(there)
        parsed = read_predictions(ledger, "csv", await lookups.read_options(there))
        report = await import_predictions(there, OPERATOR, parsed)
        assert (report.accepted_rows, report.errors) == (4 * is_first, ())
        for source in config.sources.values():
            await run_source(there, config, source, from_start=True)
        assert len(await sources.records()) == 5


async def test_new_settings_and_a_replay_read_from_the_start(sources, repo, rt):
    await sources.sync("code")
    sources.configure(GIT.replace("shop", "blog"))
    assert (await sources.sync("code")).accepted == 3
    assert await read_sources_again(rt, "blog") == 0
    assert await rt.pool.fetchval("SELECT max(duplicate_rows) FROM sync_runs") == 3


async def test_only_an_owner_forgets_a_source_and_only_once_it_is_gone(sources, repo, rt):
    await sources.sync("code")
    request = ForgetSource(source="code", reason="moved")
    with pytest.raises(Conflict):
        await forget_source(rt, OPERATOR, request)
    sources.configure("")
    with pytest.raises(Forbidden):
        await forget_source(rt, SYSTEM, request)
    assert (await forget_source(rt, OPERATOR, request)).action == "source_forgotten"
    assert (await sources.covered(), len(await sources.records())) == ([[(BEGINNING, rt.now())]], 3)


async def test_a_forgotten_source_is_neither_listed_nor_alerted_on_until_it_returns(sources, rt):
    async def troubles():
        async with rt.pool.acquire() as conn:
            checks = await run_checks(rt, conn)
        listed = [state.source for state in await source_states(rt.pool, rt.settings, OPERATOR)]
        return listed, sorted(note for c in checks if c.metric == "sync_errors" for note in c.notes)

    sources.configure(GIT + '[sources.tasks]\ntype = "file"\npath = "absent.csv"')
    for name in ("code", "tasks") * 2:
        assert (await sources.sync(name)).failure
    assert await troubles() == (["code", "tasks"], ["code", "tasks"])
    sources.configure("")
    for name in ("code", "tasks"):
        await forget_source(rt, OPERATOR, ForgetSource(source=name, reason="gone"))
    assert await troubles() == ([], [])
    sources.configure(GIT)
    await sources.sync("code")
    assert await troubles() == (["code"], [])


async def test_a_mapped_file_covers_only_the_span_of_its_records(sources):
    sources.configure("""[sources.tasks]
        type = "file"
        path = "*.csv"
        project = "shop"
        source_type = "action_item"
        encoding = "cp950"
        statuses = { "上架" = "done" }
        columns = { source_id = "單號", text = "事項", event_time = "異動日" }
    """)
    path = sources.folder / "tasks.csv"
    path.write_bytes(
        "單號,事項,異動日,狀態,專案\n7,寫文件,2026/3/2 8:00,上架,SHOP\n".encode("cp950")
    )
    await sources.sync("tasks")
    (record,) = await sources.records()
    assert (record["project_id"], record["text"], record["status"]) == ("shop", "寫文件", "done")
    assert await sources.covered() == [[(march(2), march(2))]]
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
