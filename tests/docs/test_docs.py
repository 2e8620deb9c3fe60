"""The manual says what the product does."""

import json
import re
import shlex
import tomllib

import pytest
import typer.main

from panout.policy import Policy
from panout.settings import Settings
from panout.web.addresses import API
from panout_cli.main import app
from panout_scorer.backends.registry import LlmSettings
from panout_scorer.models.settings import ModelSettings
from panout_watchdog.alerts.rules import Metric
from tests.support.processes import ROOT, panout

PAGES = {
    path: path.read_text() for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
}
REFERENCE = PAGES[ROOT / "docs" / "reference.md"]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[ROOT / page], re.DOTALL)


def shown_commands():
    for text in PAGES.values():
        yield from re.findall(r"`(?:scripts/)?panout ([^`\n]+)`", text)
        for block in re.findall(r"```sh\n(.*?)```", text, re.DOTALL):
            yield from re.findall(
                r"^(?:\w+=\S+ )*(?:scripts/)?panout (.+)", block.replace("\\\n", ""), re.MULTILINE
            )


@pytest.mark.parametrize("line", sorted(set(shown_commands()) - {"COMMAND --help"}))
def test_each_command_shown_exists_with_its_flags(line):
    words, command = shlex.split(line, comments=True), typer.main.get_command(app)
    while words and hasattr(command, "commands") and not words[0].startswith("-"):
        command = command.commands[words.pop(0)]
    known = {"--help", *(flag for parameter in command.params for flag in parameter.opts)}
    assert {word for word in words if word.startswith("--")} <= known


@pytest.mark.slow
def test_the_readmes_first_command_ends_at_the_report(tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    done = panout(*shlex.split(blocks("README.md", "sh")[0])[1:], cwd=tmp_path)
    assert done.returncode == 0
    assert blocks("README.md", "text")[0] in done.stdout
    answer = done.stdout.splitlines()[1]
    page = (tmp_path / "report.html").read_text()
    assert ("用猜的" in answer, answer in page, page.count('<details class="card">')) == (
        True,
        True,
        30,
    )


async def test_the_payloads_shown_to_pls_are_accepted(system):
    review, evidence = map(json.loads, blocks("docs/connecting.md", "json"))
    for path, payload in (("/ledger/import", review), ("/evidence/sync", evidence)):
        report = await system.post(path, **payload)
        assert (report["accepted_rows"], report["warnings"]) == (1, [])


def test_the_policy_shown_is_the_default():
    (shown,) = blocks("docs/alerts.md", "toml")
    assert Policy(**tomllib.loads(shown)) == Policy()


async def test_the_reference_lists_every_route_and_setting(system):
    paths = system.app.openapi()["paths"]
    routes = {
        f"{m.upper()} {path.removeprefix(API)}"
        for path in paths
        if path.startswith(API)
        for m in paths[path]
    }
    assert set(re.findall(r"`((?:GET|POST|PUT|PATCH|DELETE) /[^`]*)`", REFERENCE)) == routes
    settings = {
        (model.model_config["env_prefix"] + name).upper()
        for model in (Settings, ModelSettings, LlmSettings)
        for name in model.model_fields
    }
    assert set(re.findall(r"^\| `(PANOUT_\w+)`", REFERENCE, re.MULTILINE)) == settings


def test_the_runbook_has_an_entry_for_every_alert():
    pages = re.findall(r"alert: (\w+)", (ROOT / "deploy" / "prometheus" / "rules.yml").read_text())
    assert [
        name for name in (*pages, *Metric) if f"`{name}`" not in PAGES[ROOT / "docs" / "runbook.md"]
    ] == []


def anchors(path):
    headings = re.findall(r"^#+ (.+)", path.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


def test_every_link_leads_somewhere():
    broken = []
    for page, text in PAGES.items():
        for link, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", text):
            target = page.parent / link if link else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append((page.name, link, anchor))
    assert broken == []
