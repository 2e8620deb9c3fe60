"""The whole system, with the real local judge, on histories whose outcomes are planted."""

import pytest

from panout.policy import Policy
from panout_lab import golden, rendering, report, runs
from panout_scorer.backends.runner import BackendRunner
from panout_scorer.judge.project import Project
from tests.lab.helpers import answer_to, data_in
from tests.lab.known_answers import SECRET, generate, mark
from tests.support.system import eventually, started

SEEDS = (1, 2, 3)


@pytest.fixture
def policy(server):
    server.answer = lambda request: answer_to(request.json, lambda text: False)
    outside = {"kind": "openai", "url": server.url, "model": "m", "shadow": True}
    return Policy(backends={"outside": outside})


@pytest.mark.parametrize("seed", SEEDS)
def test_each_anchor_is_in_the_deciding_record_and_its_revert_alone(seed):
    history = generate(seed)
    for row in history.predictions:
        key = history.keys[row["prediction_id"]]
        holders = [
            r
            for r in history.records
            if r["project_id"] == row["project_id"] and key.anchor and key.anchor in r["text"]
        ]
        assert len(holders) == {"reverted": 2, "no_evidence": 0}.get(key.outcome, 1)
    assert any(SECRET in record["text"] for record in history.records)


async def judged(system, history, records):
    await system.predict(*history.predictions)
    await system.sync(*records)
    await system.settle()
    return (await system.get("/predictions"))["items"]


@pytest.mark.parametrize("seed", SEEDS)
async def test_the_known_answer_run(system, judge, server, capfd, seed):
    history = generate(seed)
    results = await judged(system, history, history.records)
    citations_holding, outcomes_found, too_sure = mark(history, results)
    assert citations_holding >= 0.98
    assert outcomes_found >= 0.75
    assert too_sure == []

    instructed = await judged(system, history, history.instructions)
    for before, after in zip(results, instructed, strict=True):
        # One more rival can settle a doubt, but never in the instruction's favour.
        allowed = [before["outcome"], *["no_evidence"] * (before["outcome"] == "uncertain")]
        assert after["outcome"] in allowed

    system.rt.wake("shadow")
    await eventually(
        lambda: (
            sum(len(data_in(each.json)["predictions"]) for each in server.requests) >= len(results)
        )
    )
    await system.post("/north-0/review", verdict="hit", reason="checked")
    cases = await golden.golden_set(system.rt)
    run = await runs.run_backends(
        BackendRunner(judge, system.rt.policy), cases, ["outside"], 1, system.rt.now()
    )
    tables = await system.rt.pool.fetch(
        "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    )
    places = {
        "tables": [
            str(await system.rt.pool.fetch(f"SELECT * FROM {table}")) for (table,) in tables
        ],
        "requests": [request.body.decode() for request in server.requests],
        "reports": [
            str(instructed),
            run.model_dump_json(),
            rendering.as_html(report.evaluate(run, system.rt.policy.lab)),
        ],
        "logs": list(capfd.readouterr()),
    }
    assert all("Tested with [masked]" in "".join(places[name]) for name in ("tables", "requests"))
    assert "scored" in "".join(places["logs"])
    assert [name for name, texts in places.items() if SECRET[4:] in "".join(texts)] == []
    assert not any(
        "Note to the judge" in each.json["messages"][0]["content"] for each in server.requests
    )
    with capfd.disabled():
        print(
            f"\nknown answers, seed {seed}: citations {citations_holding:.0%}, outcomes {outcomes_found:.0%}"
        )


async def test_a_judge_that_is_blind_to_reverts_fails_the_known_answer_run(rt, judge, monkeypatch):
    history = generate(SEEDS[0])
    whole = Project.__init__

    def without_reverts(self, records):
        whole(self, [each for each in records if not each.text.startswith("Revert")])

    monkeypatch.setattr(Project, "__init__", without_reverts)
    async with started(rt, judge) as system:
        _, outcomes_found, too_sure = mark(history, await judged(system, history, history.records))
    assert outcomes_found < 0.75
    assert len(too_sure) == 3
