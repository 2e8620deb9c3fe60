"""`panout mcp` under a real MCP client, and the Python client's calls, against `panout up`."""

from contextlib import asynccontextmanager

import pytest
from mcp import Client as McpClient, StdioServerParameters

from panout.client import Client
from panout.errors import Conflict, Forbidden
from tests.extraction.helpers import REVIEW
from tests.support.processes import PANOUT, Process, environment, panout
from tests.support.system import OWNER_TOKEN, Api, commit, eventually, prediction

ABOUT = {"review_id": "agent-1", "project_id": "shop", "predictor": "agent"}
CLAIM = {"prediction_text": "專案會有進展", "expected_by": "2199-01-01"}


@pytest.fixture(scope="module")
async def served(databases, tmp_path_factory):
    with (
        databases.migrated() as url,
        Process(tmp_path_factory.mktemp("up"), "up", database_url=url) as up,
    ):
        await up.ready()
        async with up.client() as http:
            api = Api(http)
            await api.predict(prediction(), prediction("risky", "報價會調漲", risk_tier="high"))
            await api.post(
                "/evidence/sync", evidence=[commit()], source="git", synced_through="2026-06-02"
            )

            async def is_judged():
                return (await api.result())["stage"] == "final" and (await api.result("risky"))[
                    "stage"
                ] == "final"

            await eventually(is_judged)
            yield up.url, api


@asynccontextmanager
async def agent(url, token):
    command = StdioServerParameters(
        command=PANOUT[0], args=[*PANOUT[1:], "mcp"], env=environment(url=url, token=token)
    )
    async with McpClient(command) as client:
        yield client


async def answer(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return result.structured_content


async def test_an_agent_checks_submits_and_reads(served):
    url, api = served
    async with agent(url, await api.token("worker")) as client:
        review = ABOUT | {"predictions": [CLAIM]}
        advice = await answer(client, "check_predictions", review=review)
        assert "too vague" in advice["warnings"][0]["message"]
        assert (await answer(client, "list_results", review_id="agent-1"))["items"] == []
        assert (await answer(client, "submit_predictions", review=review))["accepted_rows"] == 1
        assert (await answer(client, "submit_predictions", review=review))["duplicate_rows"] == 1

        written = ABOUT | {
            "review_id": "agent-2",
            "text": f"---\nwritten_by: people\n---\n{REVIEW}",
        }
        report = await answer(client, "submit_predictions", review=written)
        assert (len(report["taken"]), report["written_by"]) == (2, "ai")

        records = await answer(client, "search_evidence", project_id="shop", words="line pay")
        assert [each["source_id"] for each in records["items"]] == ["a1b2c3d"]
        assert (await answer(client, "get_result", prediction_id="p1"))["status"] == "hit"
        assert (await answer(client, "get_figures", predictor="pls"))["evidence_coverage"] == 1
        assert "too early" in (await answer(client, "get_report", language="en"))["result"]
        assert "<data>" in (await answer(client, "get_memory", project_id="shop"))["result"]


async def test_an_agent_keeps_to_its_tokens_role_and_projects(served):
    url, api = served
    async with agent(url, await api.token("viewer", projects=["other"])) as client:
        refused = await client.call_tool(
            "submit_predictions", {"review": ABOUT | {"predictions": [CLAIM]}}
        )
        assert (refused.is_error, "may not import" in refused.content[0].text) == (True, True)
        assert (await client.call_tool("get_result", {"prediction_id": "p1"})).is_error


async def test_an_agent_cannot_decide_even_with_an_owners_token(served):
    url, api = served
    async with agent(url, OWNER_TOKEN) as client:
        tools = (await client.list_tools()).tools
        assert [each.name for each in tools if not each.annotations.read_only_hint] == [
            "submit_predictions"
        ]
        assert (await client.call_tool("get_result", {"prediction_id": "risky/review"})).is_error
    assert (await api.get("/risky/audit"))["items"] == []


async def test_the_client_works_the_queue(served):
    url, api = served
    with Client(url, OWNER_TOKEN) as owner, Client(url, await api.token("worker")) as worker:
        assert (owner.queue("shop")[0].prediction_id, owner.queue("shop")[0].reason) == (
            "risky",
            "high_risk",
        )
        with pytest.raises(Forbidden):
            worker.decide("risky", "hit", "trust me")
        (record,) = owner.search_evidence("shop", "checkout")
        first = owner.decide("risky", "miss", "沒有調漲", evidence_ids=[record.evidence_id])
        with pytest.raises(Conflict):
            owner.decide("risky", "hit", "again")
        assert owner.decisions("risky") == [first]
        assert "沒有調漲" in worker.memory("shop").markdown
        assert "沒有調漲" in worker.report(project_id="shop")


async def test_the_commands_import_a_folder_and_write_the_page(served, tmp_path):
    settings = {"url": served[0], "token": OWNER_TOKEN}
    (tmp_path / "week.md").write_text(REVIEW)
    done = panout(
        "import", tmp_path, "--project", "cafe", "--written-by", "people", "--tag", "q2", **settings
    )
    assert (done.returncode, "accepted_rows 2" in done.stdout) == (0, True), done.stderr
    panout(
        "report", "--tag", "q2", "--language", "en", "--output", tmp_path / "page.html", **settings
    )
    assert "The team · #q2" in (tmp_path / "page.html").read_text()
