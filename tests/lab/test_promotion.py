"""Shadow, trial, promotion and rollback, in the running system."""

import pytest

from panout.access import OPERATOR
from panout.policy import Policy
from panout.prediction import Prediction
from panout_lab import golden, promotion
from panout_scorer.backends.runner import BackendRunner
from tests.lab.helpers import answer_to
from tests.support.system import commit, eventually, prediction

# The team calls its work by code names, which the stand-in server knows and the local judge cannot.
SHIPPED = "ship project zebra"
MODELS = {"good": lambda text: text == SHIPPED, "bad": lambda text: True}


@pytest.fixture
def policy(server):
    server.answer = lambda request: answer_to(request.json, MODELS[request.json["model"]])
    backends = {
        name: {"kind": "openai", "url": server.url, "model": name, "shadow": name == "good"}
        for name in ("good", "bad")
    }
    backends["both"] = {"kind": "cascade", "verifier": "good", "shadow": False}
    return Policy(backends=backends, lab={"min_cases": 8})


async def reviewed_history(system):
    rows = [prediction(f"p{n}", project_id=f"x{n}") for n in range(30)]
    await system.predict(*rows)
    await system.sync(
        *(commit(SHIPPED if n % 2 else "docs: fix a typo", project_id=f"x{n}") for n in range(30))
    )
    await system.settle()
    for n in range(30):
        await system.post(
            f"/p{n}/review", verdict="hit" if n % 2 else "miss", reason="I know the code name"
        )


async def promote(system, backend):
    body = {"family": "github_commit", "backend": backend, "reason": "measured"}
    return (await system.http.post("/lab/promotions", json=body)).status_code


async def test_a_bad_backend_fails_the_gate_and_a_good_one_is_promoted_and_rolled_back(
    system, judge, server
):
    await reviewed_history(system)
    assert await promote(system, "good") == 409
    _, rulings = await promotion.hold_trial(
        system.rt, BackendRunner(judge, system.rt.policy), ["bad", "good"], lambda *_: None
    )
    assert {r.backend: (bool(r.faults), r.wins) for r in rulings} == {
        "local": (True, False),
        "bad": (True, False),
        "good": (False, True),
    }
    assert [await promote(system, name) for name in ("bad", "good")] == [409, 200]

    await system.predict(prediction("new"), prediction("risky", risk_tier="high"))
    await system.sync(commit(SHIPPED))
    await system.settle()
    new, risky = await system.result("new"), await system.result("risky")
    assert (new["status"], new["validated_by"][:10]) == ("hit", "judge:good")
    assert (risky["status"], risky["proposed_verdict"]) == ("pending", "hit")

    asked = len(server.requests)
    await system.post("/replay", stage="scorer", project_id="shop")
    await system.settle()
    assert len(server.requests) == asked

    assert await promote(system, "local") == 200
    await system.post("/replay", stage="scorer", project_id="shop")
    await system.settle()
    assert (await system.result("new"))["status"] == "miss"
    assert len((await system.get("/audit-log", action="backend"))["items"]) == 2
    history = (await system.get("/new/readings"))["items"][-2:]
    assert [
        (h["recomputed"]["verdict"], h["agrees"], h["readings"][0]["backend"]) for h in history
    ] == [
        ("hit", True, "good"),
        ("miss", True, "local"),
    ]
    assert (await promotion.overview(system.rt, OPERATOR)).runs[0].criteria.min_cases == 8


async def test_a_shadow_backend_is_recorded_and_changes_nothing(system):
    await system.predict(prediction())
    await system.sync(commit(SHIPPED))
    await system.settle()
    before = await system.result()

    async def shadowed():
        system.rt.wake("shadow")
        return [
            r
            for score in (await system.get("/p1/readings"))["items"]
            for r in score["readings"]
            if r["shadow"]
        ]

    (reading,) = await eventually(shadowed)
    assert (
        reading["backend"],
        reading["distributions"]["supports"]["yes"],
        len(reading["candidates"]),
    ) == ("good", 0.99, 1)
    await system.settle()
    assert await system.result() == before


async def test_disagreement_on_a_high_risk_item_goes_to_the_top_of_the_queue(system):
    fingerprint = promotion.backend_named(system.rt.policy, "both").fingerprint
    await system.rt.pool.execute(
        "INSERT INTO promotions VALUES ('github_commit', 'both', $1, 0)", fingerprint
    )
    await system.predict(
        prediction("agreed", risk_tier="high", project_id="blog"),
        prediction("disputed", risk_tier="high"),
    )
    await system.sync(commit(SHIPPED), commit("docs: fix a typo", project_id="blog"))
    await system.settle()
    assert [item["prediction_id"] for item in (await system.get("/queue"))["items"]] == [
        "disputed",
        "agreed",
    ]


async def test_golden_cases_are_peoples_decisions_with_the_evidence_as_it_stood(system, clock):
    await system.predict(prediction(), prediction("unreviewed"), prediction("void"))
    await system.sync(commit("docs: fix a typo", "seen"))
    await system.settle()
    await system.post("/p1/review", verdict="miss", reason="nothing")
    await system.post("/void/review", verdict="void", reason="vague")
    first = await golden.golden_set(system.rt)
    clock.advance(hours=1)
    await system.sync(commit())
    await system.post("/unreviewed/review", verdict="hit", reason="there")

    assert (await golden.golden_set(system.rt)).name == "golden set 2"
    for dataset in (first, await golden.golden_set(system.rt, 1)):
        (batch,) = dataset.batches
        assert (batch.cases[0].truth, [record.source_id for record in batch.evidence]) == (
            "miss",
            ["seen"],
        )


def test_a_review_stays_on_one_side_and_a_repeated_claim_cannot_leak():
    distinct = [
        Prediction(**prediction(f"p{n}", f"工作 {n}", review_id=f"r{n // 4}")) for n in range(80)
    ]
    splits = golden.splits_of(distinct)
    assert set(splits) == {"fit", "held_out"}
    assert all(len(set(splits[n : n + 4])) == 1 for n in range(0, 80, 4))
    assert set(
        golden.splits_of([p.model_copy(update={"prediction_text": "同一件事"}) for p in distinct])
    ) == {"fit"}
