"""The deployment's files, read by the programs that they are for."""

import os
import re
import subprocess
import sys
from dataclasses import replace

import nats
import nats.errors
import pytest
import rattler
import yaml

from panout.policy import Policy
from panout.settings import Settings, load_toml
from panout_evidence.config import load_config
from tests.support.ports import free_port
from tests.support.processes import ROOT
from tests.support.servers import program, wait_for_port
from tests.support.system import OWNER_TOKEN, eventually, started

DEPLOY = ROOT / "deploy"


@pytest.fixture(scope="module")
async def compose():
    prefix = Settings().cache_dir / "docker-compose"
    if not list(prefix.rglob("docker-compose")):
        await rattler.install(
            await rattler.solve(["conda-forge"], ["docker-compose >=2.24"]), prefix
        )
    binary = next(path for path in prefix.rglob("docker-compose") if path.is_file())

    def config(*arguments, **variables):
        command = [binary, "--env-file", DEPLOY / "env.example", "config", *arguments]
        return subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, text=True)

    return config


def test_compose_needs_every_password_and_publishes_only_three_ports(compose):
    blanks = dict.fromkeys(
        re.findall(r"^(\w+)=$", (DEPLOY / "env.example").read_text(), re.MULTILINE), "x"
    )
    for name in blanks:
        assert name in compose(**blanks | {name: ""}).stderr
    done = compose(**blanks)
    assert done.returncode == 0, done.stderr
    services = yaml.safe_load(done.stdout)["services"]
    published = {
        name: [port["host_ip"] for port in each["ports"]]
        for name, each in services.items()
        if "ports" in each
    }
    assert published == dict.fromkeys(["api", "nats", "grafana"], ["127.0.0.1"])  # noqa: RUF024
    assert all("healthcheck" in each or "build" in each for each in services.values())
    assert not any("build" in each and "image" in each for each in services.values())
    first, second = (
        compose("--hash", "alertmanager", **blanks | {"ON_CALL_WEBHOOK_URL": url}).stdout
        for url in "ab"
    )
    assert first != second, "a new address must make a new container"


@pytest.mark.parametrize(
    "arguments",
    ["test rules tests/deploy/rules_test.yml", "check config deploy/prometheus/prometheus.yml"],
)
def test_promtool_accepts_the_rules(arguments):
    done = subprocess.run(
        [program("promtool"), *arguments.split()], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_shipped_settings_files_load():
    assert load_toml(DEPLOY / "config" / "policy.toml", Policy).recipients
    assert len(load_toml(ROOT / "examples" / "policy.toml", Policy).recipients) == 3
    assert load_config(DEPLOY / "config" / "sources.toml").sources == {}


@pytest.fixture
def shipped_nats(tmp_path):
    port = free_port()
    passwords = {"NATS_PASSWORD": '"1e5"', "NATS_PLS_PASSWORD": '"0abc"'}
    command = [program("nats-server"), "-c", DEPLOY / "nats.conf", "-sd", tmp_path]
    with subprocess.Popen(
        [*command, "-a", "127.0.0.1", "-p", str(port)], env=os.environ | passwords
    ) as server:
        try:
            wait_for_port(port)
            yield f"nats://panout:1e5@127.0.0.1:{port}", f"nats://pls:0abc@127.0.0.1:{port}"
        finally:
            server.terminate()


@pytest.mark.slow
async def test_nats_lets_pls_manage_its_own_consumer_but_not_forge(shipped_nats):
    refusals = []

    async def refused(error):
        refusals.append(str(error))

    async with (
        await nats.connect(shipped_nats[0]) as panout,
        await nats.connect(shipped_nats[1], error_cb=refused) as pls,
    ):
        await panout.jetstream().add_stream(name="PANOUT", subjects=["review.*", "verdict.*"])
        js = pls.jetstream()
        await js.account_info()
        await js.stream_info("PANOUT")
        await js.pull_subscribe("review.ingested", "pls")
        assert await js.delete_consumer("PANOUT", "pls")
        with pytest.raises(nats.errors.TimeoutError):
            await js.publish("verdict.reviewed", b"{}", timeout=1)
    assert len(refusals) == 1


async def test_the_examples_take_pls_from_a_review_to_a_verdict_with_only_the_bus(
    tmp_path, shipped_nats, rt, judge
):
    settings = Settings(owner_token=OWNER_TOKEN, nats_url=shipped_nats[0])
    options = {"cwd": ROOT / "examples" / "pls", "env": os.environ | {"NATS_URL": shipped_nats[1]}}
    printed = tmp_path / "printed"
    async with started(replace(rt, settings=settings), judge):
        for subject, file in (("review.completed", "review"), ("evidence.submitted", "evidence")):
            subprocess.run(
                [sys.executable, "publish.py", subject, f"{file}.json"], check=True, **options
            )
        with (
            printed.open("w") as out,
            subprocess.Popen(
                [sys.executable, "-u", "consume.py"], stdout=out, **options
            ) as consumer,
        ):
            try:
                await eventually(
                    lambda: " hit\n" in printed.read_text() and "high_risk" in printed.read_text()
                )
            finally:
                consumer.terminate()
    text = printed.read_text()
    low, high = re.search(r"review.ingested r-41 \['(\w+)', '(\w+)'\] \[\]", text).groups()
    assert "evidence.ingested pls-commits 1 []" in text
    assert f"prediction.status_changed {low} hit" in text
    assert text.count(f"prediction.needs_review {high} high_risk") == 1
