"""Each service in its own process, watched by a real Prometheus and Alertmanager."""

import asyncio
import json
import random
import re
from contextlib import ExitStack
from uuid import uuid4

import nats
import pytest

from panout_cli.wiring import EVERYTHING
from tests.deploy.monitors import PANELS, alertmanager, paged, prometheus
from tests.faults.cluster import cluster_of
from tests.support.ports import free_port
from tests.support.processes import ROOT, Process, panout
from tests.support.receiver import receiving
from tests.support.system import OWNER_TOKEN, Api, commit, eventually, prediction
from tests.watchdog.helpers import ROLES, batch

pytestmark = pytest.mark.slow


def policy_for(receiver, manager):
    return "\n".join(
        f"""[recipients.{role}]
        roles = ["{role}"]
        channels = [{{ kind = "webhook", url = "{receiver}/{role}", secret_env = "HOOK_SECRET" }},
                    {{ kind = "alertmanager", url = "http://{manager}" }}]"""
        for role in ROLES
    )


async def test_the_dashboard_shows_the_failing_project_and_a_stopped_stage(
    tmp_path, database_url, nats_url, monkeypatch
):
    monkeypatch.setenv("HOOK_SECRET", "secret")
    with ExitStack() as stack:
        receiver = stack.enter_context(receiving())
        manager = stack.enter_context(alertmanager(tmp_path, f"{receiver.url}/on-call"))
        (tmp_path / "policy.toml").write_text(policy_for(receiver.url, manager))
        stream = f"t{uuid4().hex}"
        settings = {
            "database_url": database_url,
            "nats_url": nats_url,
            "metrics_port": free_port(),
            "nats_stream": stream,
            "subject_prefix": stream,
        }
        services = {
            name: stack.enter_context(
                Process(tmp_path, "serve", name, policy=tmp_path / "policy.toml", **settings)
            )
            for name in EVERYTHING
        }
        for service in services.values():
            await service.ready()
        ports = {name: each.port for name, each in services.items()}
        ports["api"] = settings["metrics_port"]
        scraper = stack.enter_context(prometheus(tmp_path, ports, manager))

        async with services["api"].client() as http:
            api = Api(http)
            for project in ("twenty", "nineteen", "shop"):
                records = [
                    commit(
                        "chore: tidy" if project != "shop" else commit()["text"], project_id=project
                    )
                ]
                await api.post(
                    "/evidence/sync", evidence=records, source="git", synced_through="2026-06-02"
                )
            await api.predict(
                prediction(),
                *batch(20, 100, project_id="twenty", predictor="twenty"),
                *batch(19, 200, project_id="nineteen", predictor="nineteen"),
                *batch(20, 300, project_id="twenty unseen", predictor="unseen"),
                *batch(19, 400, project_id="nineteen unseen", predictor="unseen"),
            )

            def delivered():
                notices = [
                    request.json
                    for request in receiver.requests
                    if request.body and request.path != "/on-call"
                ]
                rates = [
                    n
                    for n in notices
                    if n["alert"] and n["alert"]["metric"] in ("hit_rate", "evidence_coverage")
                ]
                return sorted(
                    (n["alert"]["metric"], n["alert"]["about"], n["recipient"]) for n in rates
                )

            await eventually(lambda: len(delivered()) >= 6, 180)
            (alert, *_) = await eventually(lambda: paged(receiver, "PanoutHitRate"))
            assert alert["annotations"]["runbook_url"].endswith("/runbook#hit_rate")
            await api.post("/p1/review", verdict="hit", reason="audited")
            await scraper.shows(
                "Hit rate by project", lambda it: (it["twenty"], it["shop"]) == (0, 1)
            )
            await scraper.shows("Coverage by project", lambda it: it["twenty unseen"] == 0)
            await scraper.shows("Can page", lambda it: it == {"": 1})

            services["ledger"].stop()
            async with await nats.connect(nats_url) as pls:
                for n in range(5):
                    review = {"review_id": f"r{n}", "predictions": [prediction(f"late{n}")]}
                    await pls.jetstream().publish(
                        f"{stream}.review.completed", json.dumps(review).encode()
                    )
            await scraper.shows(
                "Replicas up", lambda it: it == dict.fromkeys(EVERYTHING, 1) | {"ledger": 0}
            )
            await scraper.shows(
                "Events waiting, by stage", lambda it: (it["ledger"], it["scorer"]) == (5, 0)
            )
            await scraper.shows("Oldest event waiting", lambda it: it["ledger"] > 0 == it["scorer"])
            await scraper.shows("Firing pages", lambda it: "PanoutServiceDown ledger" in it)
            for query in (query for queries in PANELS.values() for query in queries):

                async def has_data(query=query):
                    await api.post("/replay", stage="scorer", project_id="shop")
                    return await scraper.ask(query)

                await eventually(has_data)
            exported = await scraper.ask('count by (__name__) ({__name__=~"panout_.*"})')
            manual = (ROOT / "docs" / "monitoring.md").read_text()
            names = {re.sub("_(bucket|count|sum|created|total)$", "", name) for name in exported}
            assert [
                name for name in names if f"`{name.removeprefix('panout_')}" not in manual
            ] == []

            doctor = await asyncio.to_thread(
                panout, "doctor", policy=tmp_path / "policy.toml", **settings
            )
            assert doctor.returncode == 1
            assert re.findall(r"^(\w[\w ]*?) +FAULT +(.*?),", doctor.stdout, re.MULTILINE) == [
                ("stage ledger", "stopped")
            ]
            status = panout("status", url=services["api"].url, token=OWNER_TOKEN).stdout
            assert re.search(r"^ledger +0 +5 +stopped", status, re.MULTILINE)

            await services["ledger"].start().ready()
            await scraper.shows("Events waiting, by stage", lambda it: it["ledger"] == 0)
            await scraper.pages("PanoutServiceDown", firing=False)

        wanted = [("evidence_coverage", "twenty unseen"), ("hit_rate", "twenty")]
        assert delivered() == [(*alert, role) for alert in wanted for role in sorted(ROLES)]


async def test_each_page_names_its_cause_and_ends_with_the_runbooks_remedy(tmp_path, monkeypatch):
    monkeypatch.setenv("HOOK_SECRET", "secret")
    refusing = set()
    with receiving() as receiver, alertmanager(tmp_path, f"{receiver.url}/on-call") as manager:
        receiver.answer = lambda request: (400 if request.path in refusing else 200, {}, {})
        policy, port = tmp_path / "policy.toml", free_port()
        policy.write_text("alerts.confirm_seconds = 0\n" + policy_for(receiver.url, manager))
        async with cluster_of(
            tmp_path, ["up"], random.Random(), policy=policy, metrics_port=port
        ) as cluster:
            ((_, up),) = cluster.processes

            async def command(*words):
                done = await asyncio.to_thread(
                    panout, *words, database_url=cluster.postgres.url, policy=policy
                )
                assert done.returncode == 0, done.stdout + done.stderr

            with prometheus(tmp_path, {"api": port}, manager) as scraper:
                async with up.client() as http:

                    async def request():
                        await http.get("/predictions")

                    outage = ("PanoutPostgresDown", "PanoutJobFailing", "PanoutHttpErrors")
                    async with cluster.without("postgres"):
                        await scraper.pages(*outage, meanwhile=request)
                        await scraper.shows("PostgreSQL", lambda it: it == {"": 0})
                        assert await scraper.ask('up{job="panout"} == 1')
                        (page, *_) = await eventually(lambda: paged(receiver, "PanoutPostgresDown"))
                    assert (
                        page["annotations"]["runbook_url"]
                        == "https://panout.test/runbook#panoutpostgresdown"
                    )
                    await scraper.pages(*outage, firing=False, meanwhile=request)

                    async with cluster.without("nats"):
                        await Api(http).predict(prediction())
                        await scraper.pages("PanoutNatsDown", "PanoutOutboxStuck")
                    await scraper.pages("PanoutNatsDown", "PanoutOutboxStuck", firing=False)

                async with cluster.jetstream() as js:
                    refusing |= {"/implementer", "/on-call"}
                    pls = await js.pull_subscribe("review.completed", "pls")
                    await js.publish("review.completed", b"not JSON")
                    faults = (
                        "PanoutDeadLetters",
                        "PanoutDeliveriesFailing",
                        "PanoutConsumerLag",
                        "PanoutCannotPage",
                    )
                    await scraper.pages(*faults)
                    await scraper.shows("Can page", lambda it: it == {"": 0})
                    await scraper.shows("Events waiting, by stage", lambda it: it["pls"] == 1)

                    refusing.clear()
                    await command("test-alert", "--resend")
                    await scraper.pages("PanoutDeliveriesFailing", "PanoutCannotPage", firing=False)
                    await command("dead-letters", "dismiss", "1")
                    await (await pls.fetch())[0].ack_sync()
                    await scraper.pages(*faults, firing=False)
