from panout.access import OPERATOR
from panout.process import stages
from panout_operations.replay import Replay, replay
from tests.support.system import commit, eventually, prediction, started


async def test_a_replay_says_what_it_changed_and_refuses_an_unknown_project(rt, judge):
    async with started(rt, judge, ("scorer", "api")) as system:

        async def is_running():
            return (await stages.replicas(rt.pool))["scorer"]

        await eventually(is_running)
        await system.sync(commit())
        await system.predict(prediction())
        scored = await replay(rt, OPERATOR, Replay(stage="scorer"), lambda done, total: None)
        assert scored.count == 1
        assert (await system.post("/replay", stage="ledger"))["changes"] == ["p1: pending -> hit"]
        assert (await system.post("/replay", stage="ledger"))["changes"] == []
        mistyped = await system.http.post("/replay", json={"stage": "ledger", "project_id": "shpo"})
        assert mistyped.status_code == 404
