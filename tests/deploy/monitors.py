"""A real Prometheus and Alertmanager on the shipped files, with the waits cut to seconds."""

import json
import re
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass

import httpx
import yaml

from tests.support.ports import free_port
from tests.support.processes import ROOT
from tests.support.servers import program, wait_for_port
from tests.support.system import eventually

DEPLOY = ROOT / "deploy"
PANELS = {
    panel["title"]: [target["expr"] for target in panel["targets"]]
    for panel in json.loads((DEPLOY / "grafana/dashboards/panout.json").read_text())["panels"]
    if panel["type"] != "row"
}


@contextmanager
def _monitor(name, folder, config, *flags):
    port, file = free_port(), folder / f"{name}.yml"
    file.write_text(yaml.safe_dump(config))
    command = [program(name), f"--config.file={file}", f"--web.listen-address=127.0.0.1:{port}"]
    with subprocess.Popen([*command, *flags], cwd=folder, stderr=subprocess.DEVNULL) as process:
        try:
            wait_for_port(port)
            yield f"127.0.0.1:{port}"
        finally:
            process.terminate()


def alertmanager(folder, on_call, kind="webhook"):
    """With no `on_call` address, its receiver tells nobody."""
    config = yaml.safe_load((DEPLOY / "alertmanager" / f"{kind}.yml").read_text())
    config["route"] |= {"group_wait": "1s", "group_interval": "1s"}
    (receiver,) = config["receivers"]
    if on_call is None:
        del receiver[f"{kind}_configs"]
    elif kind == "slack":
        (folder / "on_call_url").write_text(on_call)
        receiver["slack_configs"][0]["api_url_file"] = str(folder / "on_call_url")
    else:
        receiver["webhook_configs"] = [{"url": on_call}]  # Debian 12's has no url_file.
    flags = (f"--storage.path={folder}", "--cluster.listen-address=")
    return _monitor("prometheus-alertmanager", folder, config, *flags)


def _hurried(query):
    return re.sub(r"> (120|300)\b", "> 3", re.sub(r"\[\d+m\]", "[6s]", query))


@dataclass
class Prometheus:
    address: str

    async def ask(self, query):
        """Each series' value, by its label values."""
        query = _hurried(query).replace("$__rate_interval", "5m").replace("$project", ".*")
        async with httpx.AsyncClient(verify=False) as http:
            answer = await http.get(f"http://{self.address}/api/v1/query", params={"query": query})
        if answer.status_code == 503:
            return {}
        assert answer.is_success, answer.text
        return {
            " ".join(each["metric"].values()): float(each["value"][1])
            for each in answer.json()["data"]["result"]
            if each["value"][1] != "NaN"
        }

    async def shows(self, title, test):
        """Waits until the panel's first query passes."""

        async def check():
            shown = await self.ask(PANELS[title][0])
            return shown if shown and test(shown) else None

        return await eventually(check)

    async def pages(self, *names, firing=True, meanwhile=None):
        async def check():
            if meanwhile:
                await meanwhile()
            now = await self.ask('count by (alertname) (ALERTS{alertstate="firing"})')
            return set(names) <= now.keys() if firing else not set(names) & now.keys()

        await eventually(check)


@contextmanager
def prometheus(folder, ports, manager):
    rules = yaml.safe_load((DEPLOY / "prometheus" / "rules.yml").read_text())
    for rule in rules["groups"][0]["rules"]:
        if "alert" in rule:
            rule |= {"expr": _hurried(rule["expr"]), "for": "2s"}
    (folder / "rules.yml").write_text(yaml.safe_dump(rules))
    targets = [
        {"targets": [f"127.0.0.1:{port}"], "labels": {"service": name}}
        for name, port in ports.items()
    ]
    config = {
        "global": {
            "scrape_interval": "2s",
            "evaluation_interval": "1s",
            "external_labels": {
                "console": "https://panout.test",
                "grafana": "https://grafana.test",
            },
        },
        "rule_files": ["rules.yml"],
        "alerting": {"alertmanagers": [{"static_configs": [{"targets": [manager]}]}]},
        "scrape_configs": [
            {"job_name": "panout", "static_configs": targets},
            {"job_name": "alertmanager", "static_configs": [{"targets": [manager]}]},
        ],
    }
    with _monitor("prometheus", folder, config, f"--storage.tsdb.path={folder}/tsdb") as address:
        yield Prometheus(address)


def paged(receiver, name, status="firing"):
    """The alerts of that name that on-call's webhook has been sent."""
    return [
        alert
        for request in receiver.to("/on-call")
        for alert in request.json["alerts"]
        if (alert["labels"]["alertname"], alert["status"]) == (name, status)
    ]
