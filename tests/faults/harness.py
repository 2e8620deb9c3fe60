"""Breaks a working Panout at random, and then checks every promise against what was sent."""

import asyncio
import json
import random
import time
from collections import Counter
from functools import partial

from panout.evidence import Evidence
from panout.policy import ScoringPolicy
from panout.prediction import Prediction
from panout.process.runtime import system_clock
from panout.rules.coverage import Coverage
from panout_cli.wiring import EVERYTHING
from panout_scorer.verify import verify_predictions
from tests.faults.cluster import cluster_of
from tests.faults.workload import SYNCED_THROUGH, Workload
from tests.support.comparing import by_id
from tests.support.processes import PANOUT
from tests.support.system import eventually

TWO_OF_EVERYTHING = EVERYTHING * 2


def faults_of(cluster):
    return {
        **{f"kill {name}": partial(cluster.kill, name) for name, _ in cluster.processes},
        "restart NATS": cluster.restart_nats,
        "restart PostgreSQL": cluster.restart_postgres,
        "wipe the stream": cluster.wipe_stream,
        "repeat and reorder": cluster.repeat_and_reorder,
        **{f"cut {server}": partial(cluster.cut, server) for server in cluster.proxies},
        **{f"delay {server}": partial(cluster.delay, server) for server in cluster.proxies},
    }


def expected_results(judge, work):
    coverage = [
        Coverage(
            source="git",
            project_id=each,
            source_type="github_commit",
            intervals=[{"end": SYNCED_THROUGH}],
        )
        for each in work.projects
    ]
    predictions, records = (
        [Prediction(**p) for p in work.predictions],
        [Evidence(**r) for r in work.records],
    )
    verified = verify_predictions(
        judge.read, predictions, records, coverage, ScoringPolicy(), system_clock()
    )
    expected = by_id(json.loads(each.result.model_dump_json()) for each in verified)
    for prediction_id, verdict in work.decisions.items():
        expected[prediction_id] |= {"status": verdict, "verdict": verdict, "validated_by": "owner"}
    return expected


async def violations(cluster, work, expected):
    found = list(work.breaches)

    def expect(promise, actual, wanted):
        if actual != wanted:
            differing = sorted(
                key for key in {*actual, *wanted} if actual.get(key) != wanted.get(key)
            )
            found.append(f"{promise}: {differing[:5]}")

    def counted(statement):
        return Counter(row[0] for row in cluster.query(statement))

    expect(
        "Results differ from verify's",
        by_id(r | {"decision_id": None} for r in await work.results()),
        expected,
    )
    stored = counted("SELECT project_id || source_id FROM evidence")
    expect(
        "records are not stored once",
        stored,
        Counter(r["project_id"] + r["source_id"] for r in work.records),
    )
    expect(
        "reviews are not taken in once",
        counted("SELECT review_id FROM review_receipts"),
        Counter(work.reviews),
    )
    logged = counted("SELECT prediction_id FROM audit_log WHERE action = 'verdict'")
    expect("decisions are not logged once", logged, Counter(list(work.decisions)))
    expect("messages are parked", counted("SELECT error FROM dead_letters"), {})

    await cluster.listen()
    events = {(subject, each["id"]): each["data"] for subject, each in cluster.heard}
    changes = [
        data for (subject, _), data in events.items() if subject == "prediction.status_changed"
    ]
    made = counted(
        "SELECT prediction_id || '#' || generate_series(1, status_sequence) FROM prediction_ledger"
    )
    expect(
        "PLS did not hear each change",
        Counter(f"{c['prediction_id']}#{c['sequence']}" for c in changes),
        made,
    )
    final = dict(cluster.query("SELECT prediction_id, status FROM prediction_ledger"))
    expect(
        "the ledger's status lags",
        final,
        {key: result["status"] for key, result in expected.items()},
    )
    risky = [c for c in changes if expected[c["prediction_id"]]["risk_tier"] == "high"]
    expect(
        "high risk changed unapproved",
        Counter(c["prediction_id"] for c in risky if c["decided_by"] != "owner"),
        {},
    )

    raised = Counter(
        data["alert_id"] for (subject, _), data in events.items() if subject == "alert.raised"
    )
    expect("alerts are not announced once", raised, counted("SELECT alert_id FROM alerts"))
    planted = {"hit_rate idle": 1, "evidence_coverage unwatched": 1}
    opened = counted("SELECT metric || ' ' || about FROM alerts")
    expect("alerts did not open once", {key: opened[key] for key in planted}, planted)
    return found


async def run(
    folder,
    judge,
    *,
    seed,
    count=None,
    names=TWO_OF_EVERYTHING,
    only=None,
    program=PANOUT,
    patience=120,
):
    """Each kind of fault comes once before any comes twice. Returns the violations and a tally."""
    chance = random.Random(seed)
    async with cluster_of(folder, names, chance, program) as cluster:
        faults = {
            name: fault for name, fault in faults_of(cluster).items() if not only or name in only
        }
        count = count or len(faults)
        plan = [name for _ in range(count) for name in chance.sample(list(faults), len(faults))][
            :count
        ]
        work = Workload(cluster, random.Random(seed))
        await work.begin()
        is_over = False

        async def keep_working():
            while not is_over:
                await work.round()

        def has_moved(since):
            cluster.supervise()
            return len(work.predictions) > since

        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(keep_working())
            for name in plan:
                # A fault proves little on a system that is still down from the last one.
                await eventually(partial(has_moved, len(work.predictions)), 600)
                await asyncio.sleep(chance.uniform(0, 0.5))
                await faults[name]()
                print(f"fault: {name}; {len(work.predictions)} predictions so far", flush=True)
            is_over = True
            await cluster.recovered()
        await work.round()

        expected, deadline = expected_results(judge, work), time.monotonic() + patience
        while (found := await violations(cluster, work, expected)) and time.monotonic() < deadline:
            await asyncio.sleep(2)
        await work.close()
    return found, {
        "faults": len(plan),
        "predictions": len(work.predictions),
        "decisions": len(work.decisions),
    }


async def _after_restore(cluster, work):
    """What must hold from the stream alone, before anything is sent again."""
    found = list(work.breaches)
    taken = Counter(row[0] for row in cluster.query("SELECT review_id FROM review_receipts"))
    if taken != Counter(work.reviews):
        found.append(f"reviews are not taken in once: {Counter(work.reviews) - taken}")
    cluster.heard.clear()
    await cluster.listen()
    changes = {
        each["id"]: each["data"]
        for subject, each in cluster.heard
        if subject == "prediction.status_changed"
    }
    believed, highest = {}, Counter()
    for change in changes.values():
        if change["sequence"] <= highest[key := change["prediction_id"]]:
            found.append(f"a sequence did not rise: {key}")
        believed[key], highest[key] = change["status"], change["sequence"]
    for key, status in cluster.query("SELECT prediction_id, status FROM prediction_ledger"):
        if believed.get(key, "pending") != status:
            found.append(f"PLS believes another status: {key}")
    return found


async def restore_under_load(folder, judge, *, seed, names=EVERYTHING, patience=120):
    """Backs up while work goes on, loses the database later, and returns the violations."""
    async with cluster_of(folder, names, random.Random(seed)) as cluster:
        work = Workload(cluster, random.Random(seed))
        await work.begin()
        await work.round()
        backup = asyncio.create_task(cluster.back_up())
        while not backup.done():
            await work.round()
        await backup
        for _ in range(3):
            await work.round()
        await cluster.restore()

        async def lasting(check):
            deadline = time.monotonic() + patience
            while (found := await check()) and time.monotonic() < deadline:
                await asyncio.sleep(1)
            return found

        async def at_the_end():
            results = by_id(each | {"decision_id": None} for each in await work.results())
            differing = [] if results == expected else ["Results differ from verify's"]
            return differing + await _after_restore(cluster, work)

        found = await lasting(partial(_after_restore, cluster, work))
        if not found:
            await work.resend_http()
            await work.round()
            expected = expected_results(judge, work)
            found = await lasting(at_the_end)
        await work.close()
    return found
