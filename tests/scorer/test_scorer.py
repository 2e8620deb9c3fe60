"""The scorer does no more work than it must, and repairs what events missed."""

import threading
import time
from dataclasses import replace

import pytest

from panout.access import OPERATOR
from panout.policy import Policy, ScoringPolicy
from panout_ledger import amendments
from panout_operations.replay import Replay, preview
from panout_scorer.judge.claims import Claim
from panout_scorer.judge.mentions import Notes
from panout_scorer.scoring import Scorer
from tests.support.system import commit, eventually, prediction, started


class Spy:
    """A judge whose reader notes what it is asked."""

    def __init__(self, judge):
        self._reader, self.version, self.reader = judge.reader, judge.version, self
        self.related, self.retriever = judge.reader.related, self
        self.asked, self.fails_on, self.on_prepare = [], None, lambda: None

    def prepare(self, records):
        self.on_prepare()

    def read(self, cases, progress=None):
        ids = [each.prediction.prediction_id for each in cases]
        if self.fails_on in ids:
            raise RuntimeError("the judge has a bug")
        self.asked += ids
        return self._reader.read(cases)


@pytest.fixture
def spy(judge):
    return Spy(judge)


@pytest.fixture
async def system(rt, spy):
    async with started(rt, spy) as system:
        yield system


async def scores(system):
    return await system.rt.pool.fetchval("SELECT count(*) FROM prediction_validation_scores")


async def test_a_burst_of_records_wakes_once_only_the_predictions_that_it_can_affect(system, spy):
    old = prediction("old", predicted_at="2026-01-05T09:00:00+08:00", expected_by="2026-01-12")
    await system.predict(prediction(), old, prediction("other", project_id="blog"))
    await system.settle()
    spy.asked.clear()
    await system.sync(*(commit(f"chore: bump dependency {n}", f"c{n}") for n in range(50)))
    await system.settle()
    assert spy.asked == ["p1"]
    assert (await system.result("old"))["status"] == "miss"


async def test_a_record_costs_a_new_reading_only_of_the_predictions_that_it_may_bear_on(
    system, spy
):
    rows = [prediction(f"a{n}", f"第 {n} 季的尾牙場地會訂好") for n in range(5)]
    await system.predict(
        *rows, prediction("count", "There will be fewer than 5 commits"), prediction("z")
    )
    await system.sync()
    await system.settle()
    spy.asked.clear()
    await system.sync(commit())
    await system.settle()
    assert sorted(spy.asked) == ["count", "z"]
    assert (await system.result("z"))["status"] == "hit"
    assert (await system.result("count"))["explanation"] == "Commits: 1; predicted < 5."


async def test_the_prediction_that_a_record_most_resembles_does_not_wait_for_the_rest(system, spy):
    rows = [prediction(f"a{n}", f"結帳頁會支援第 {n} 家銀行的付款") for n in range(20)]
    await system.predict(*rows, prediction("z", expected_by="2026-06-01"))
    await system.sync()
    await system.settle()
    spy.asked.clear()
    await system.sync(commit("feat(checkout): 結帳頁支援 LINE Pay"))
    await system.settle()
    assert len(spy.asked) == 21
    assert "z" in spy.asked[:3]


async def test_a_job_id_stops_being_proof_when_a_second_prediction_has_it(system):
    fields = {"expected_signal_type": "action_completed", "hermes_job_id": "j1"}
    await system.predict(prediction("p1", "We will hire a backend engineer", **fields))
    await system.sync(
        commit("Pricing report", source_type="deliverable", file="a.pdf", hermes_job_id="j1")
    )
    await system.settle()
    assert (await system.result())["status"] == "hit"
    await system.predict(prediction("p2", "The office lease will be signed", **fields))
    await system.settle()
    assert [(await system.result(key))["status"] for key in ("p1", "p2")] == ["miss", "miss"]


async def test_a_new_judge_changes_a_final_verdict_only_for_late_evidence_or_in_a_replay(
    rt, judge, clock
):
    blind = Spy(judge)
    blind.version, blind.read = (
        "local-old",
        lambda cases, progress: [Notes(claim=Claim()) for _ in cases],
    )
    async with started(rt, blind) as system:
        await system.predict(prediction(), prediction("p2", "訂單列表會加上 CSV 匯出"))
        await system.sync(commit())
        await system.settle()

    async def statuses():
        await system.settle()
        return [(await system.result(key))["status"] for key in ("p1", "p2")]

    clock.advance(hours=1)
    async with started(rt, judge) as system:
        await system.sync(
            commit("fix: LINE Pay receipt typo", "b", event_time="2026-06-01T12:00:00Z")
        )
        assert await statuses() == ["miss", "miss"]
        await system.sync(commit("feat(orders): add CSV export to the order list", "c"))
        assert await statuses() == ["miss", "hit"]
        await system.post("/replay", stage="scorer")
        assert await statuses() == ["hit", "hit"]


async def test_a_fuller_report_of_a_commit_replaces_the_one_already_read(system):
    await system.predict(prediction())
    await system.sync(commit("wip"))
    await system.settle()
    assert (await system.result())["status"] == "miss"
    await system.sync(commit())
    await system.settle()
    assert (await system.result())["status"] == "hit"


async def test_one_projects_backfill_does_not_starve_another(system, spy):
    await system.predict(prediction("backfilled", project_id="big"), prediction())
    await system.settle()
    spy.asked.clear()
    begun = threading.Event()

    def slowly():
        begun.set()
        time.sleep(0 if "p1" in spy.asked else 1)

    spy.on_prepare = slowly
    await system.sync(*(commit("chore: tidy", f"c{n}", project_id="big") for n in range(4000)))
    await eventually(begun.is_set)
    await system.sync(commit())
    await system.settle()
    assert spy.asked == ["p1", "backfilled"]


async def test_a_record_dated_in_the_future_counts_once_its_time_comes(system, clock):
    await system.predict(prediction(expected_by="2026-06-20"))
    await system.sync(commit(event_time="2026-06-05T10:00:00+08:00"))
    await system.settle()
    assert (await system.result())["status"] == "pending"
    clock.advance(days=4)
    await system.settle()
    assert (await system.result())["status"] == "hit"


async def test_sweeps_make_up_for_lost_events(system):
    await system.rt.pool.execute("""
        CREATE FUNCTION lose() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RETURN NULL; END $$;
        CREATE TRIGGER lose BEFORE INSERT ON outbox FOR EACH ROW EXECUTE FUNCTION lose()""")
    await system.predict(prediction())
    await system.sync(commit())

    async def swept():
        for job in ("scorer-sweep", "scoring", "ledger-sweep"):
            system.rt.wake(job)
        return (await system.result())["status"] == "hit"

    await eventually(swept)


async def test_a_prediction_that_breaks_the_judge_is_parked_and_the_rest_are_scored(system, spy):
    await system.sync(commit(), commit("init", "0", event_time="2026-05-01T00:00:00Z"))
    spy.fails_on = "poison"
    rows = [prediction("poison", "尾牙場地會訂好"), prediction()]
    await system.predict(*rows)

    async def scored():
        return (await system.result())["status"] == "hit"

    await eventually(scored)
    (letter,) = (await system.get("/dead-letters"))["items"]
    spy.fails_on = None
    await system.http.post(f"/dead-letters/{letter['id']}/retry")
    await system.settle()
    assert (await system.result("poison"))["status"] == "miss"


@pytest.mark.parametrize("stage", ["ledger", "evidence", "scorer", "review", "watchdog"])
async def test_a_replay_repeats_no_score_or_notification_and_overrides_no_person(system, stage):
    await system.predict(prediction(), prediction("p2", "訂單列表會加上 CSV 匯出"))
    await system.sync(commit())
    await system.settle()
    await system.post("/p2/review", verdict="hit", reason="shipped from another repository")
    await system.settle()
    await system.rt.pool.execute("DELETE FROM outbox")
    before = await system.get("/predictions"), await scores(system)

    await system.post("/replay", stage=stage, project_id="shop")
    await system.settle()
    assert (await system.get("/predictions"), await scores(system)) == before
    assert await system.rt.pool.fetchval("SELECT count(*) FROM outbox") == 0


async def test_a_replay_rebuilds_a_damaged_status(system):
    await system.predict(prediction())
    await system.sync(commit())
    await system.settle()
    await system.rt.pool.execute("UPDATE prediction_ledger SET machine_status = 'miss'")
    await system.post("/replay", stage="ledger", since="2026-05-01T00:00:00Z")
    assert (await system.result())["status"] == "hit"


async def test_a_dry_run_lists_what_a_new_policy_would_change_and_writes_nothing(system, judge):
    await system.predict(prediction(), prediction("p2", "訂單列表會加上 CSV 匯出"))
    await system.sync(commit(event_time="2026-06-01T03:00:00+08:00"))
    await system.settle()
    written = await scores(system)
    scorer = Scorer(judge, Policy(scoring={"time_zone": "UTC"}))
    batches = [
        found async for _, _, found in preview(system.rt, OPERATOR, Replay(stage="scorer"), scorer)
    ]
    assert [(c.before["outcome"], c.after.outcome) for c in batches[0]] == [("late", "delivered")]
    assert await scores(system) == written


async def test_a_new_time_zone_moves_the_deadlines(system):
    await system.predict(prediction())
    policy = system.rt.policy.model_copy(update={"scoring": ScoringPolicy(time_zone="UTC")})
    await amendments.move_deadlines(replace(system.rt, policy=policy))
    moved = await system.rt.pool.fetchval("SELECT due_at FROM prediction_ledger")
    assert moved.isoformat() == "2026-06-01T00:00:00+00:00"


async def test_erased_text_is_gone_for_good_and_the_verdict_on_it_stands(system):
    record = commit("feat(checkout): support LINE Pay\n\nzebra-crossing", profile_id="u1")
    await system.predict(prediction())
    await system.sync(record)
    await system.settle()
    assert (await system.post("/evidence/erase", profile_id="u1", reason="asked"))[
        "erased_records"
    ] == 1
    assert (await system.sync(record, commit("docs: tidy the readme", "b2")))["accepted_rows"] == 1
    await system.post("/replay", stage="scorer")
    await system.settle()

    result = await system.result()
    assert result["status"] == "hit"
    assert "support LINE Pay" not in result["links"][0]["match_reason"]
    assert len((await system.get("/audit-log", action="erasure"))["items"]) == 1
    for (table,) in await system.rt.pool.fetch(
        "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    ):
        assert not await system.rt.pool.fetch(
            f"SELECT FROM {table} t WHERE t::text ~ 'zebra|support LINE'"
        )
