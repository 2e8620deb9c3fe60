"""Each service in its own process, watched by a real Prometheus and Alertmanager."""

import json
import subprocess
from contextlib import ExitStack, contextmanager
from uuid import uuid4

import httpx
import yaml

from panout.db.embedded import free_port
from panout_cli.wiring import EVERYTHING
from tests.support.processes import ROOT, Process
from tests.support.receiver import receiving
from tests.support.servers import program, wait_for_port
from tests.support.system import Api, commit, eventually, prediction
from tests.watchdog.helpers import ROLES, batch

DEPLOY = ROOT / "deploy"


@contextmanager
def monitor(name, folder, config, *flags):
    port, file = free_port(), folder / f"{name}.yml"
    file.write_text(yaml.safe_dump(config))
    command = [
        program(name),
        f"--config.file={file}",
        f"--web.listen-address=127.0.0.1:{port}",
        *flags,
    ]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) as process:
        try:
            wait_for_port(port)
            yield f"127.0.0.1:{port}"
        finally:
            process.terminate()


def alertmanager(folder, on_call):
    config = yaml.safe_load((DEPLOY / "alertmanager" / "alertmanager.yml").read_text())
    config["receivers"][1]["webhook_configs"] = [{"url": on_call}]
    return monitor(
        "prometheus-alertmanager",
        folder,
        config,
        f"--storage.path={folder}",
        "--cluster.listen-address=",
    )


def prometheus(folder, services, metrics_port):
    targets = [
        {
            "targets": [f"127.0.0.1:{metrics_port if name == 'api' else each.port}"],
            "labels": {"service": name},
        }
        for name, each in services.items()
    ]
    config = {
        "global": {"scrape_interval": "2s"},
        "scrape_configs": [{"job_name": "panout", "static_configs": targets}],
    }
    return monitor("prometheus", folder, config, f"--storage.tsdb.path={folder / 'tsdb'}")


def policy_for(receiver, manager):
    return "\n".join(
        f"""[recipients.{role}]
        roles = ["{role}"]
        channels = [{{ kind = "webhook", url = "{receiver}/{role}", secret_env = "HOOK_SECRET" }},
                    {{ kind = "alertmanager", url = "http://{manager}" }}]"""
        for role in ROLES
    )


async def test_poor_figures_alert_once_and_every_panel_has_data(
    tmp_path, database_url, nats_url, monkeypatch
):
    monkeypatch.setenv("HOOK_SECRET", "secret")
    with ExitStack() as stack:
        receiver = stack.enter_context(receiving())
        manager = stack.enter_context(alertmanager(tmp_path, receiver.url))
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
        scraper = stack.enter_context(prometheus(tmp_path, services, settings["metrics_port"]))

        async with services["api"].client() as http, httpx.AsyncClient() as plain:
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
                notices = [request.json for request in receiver.requests]
                rates = [
                    n
                    for n in notices
                    if n["alert"] and n["alert"]["metric"] in ("hit_rate", "evidence_coverage")
                ]
                return sorted(
                    (n["alert"]["metric"], n["alert"]["about"], n["recipient"]) for n in rates
                )

            async def received():
                alerts = (await plain.get(f"http://{manager}/api/v2/alerts")).json()
                return {"PanoutHitRate", "PanoutEvidenceCoverage"} <= {
                    each["labels"]["alertname"] for each in alerts
                }

            await eventually(lambda: len(delivered()) >= 6, 180)
            await eventually(received)
            await api.post("/p1/review", verdict="hit", reason="audited")

            for panel in json.loads(
                (DEPLOY / "grafana" / "dashboards" / "panout.json").read_text()
            )["panels"]:

                async def has_data(panel=panel):
                    query = panel["targets"][0]["expr"].replace("$__rate_interval", "5m")
                    await api.post("/replay", stage="scorer", project_id="shop")
                    answer = await plain.get(
                        f"http://{scraper}/api/v1/query", params={"query": query}
                    )
                    return answer.is_success and any(
                        r["value"][1] != "NaN" for r in answer.json()["data"]["result"]
                    )

                await eventually(has_data)

        wanted = [("evidence_coverage", "twenty unseen"), ("hit_rate", "twenty")]
        assert delivered() == [(*alert, role) for alert in wanted for role in sorted(ROLES)]
