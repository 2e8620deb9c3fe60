import asyncio
from contextlib import asynccontextmanager

import pytest
import uvicorn
from laya.serve import create_app
from typesafe_sdk import Choice, Noul, TypeSafeClient

from panout_scorer.readers.remote.system_one import PROOF, YES_OR_NO
from tests.lab.helpers import read_with, remote
from tests.support.ports import free_port
from tests.support.system import eventually

SYSTEM_ONE = {
    "model": "jev-2026-09",
    "usage": {"input_tokens": 500, "output_tokens": 4},
    "answers": {
        **{
            name: {"type": "noul", "noul": p}
            for name, p in (("supports", 0.9), ("sufficient", 1.0), ("contradicted", 0.0))
        },
        "proof": {
            "type": "choice",
            "choice": "r1",
            "confidence": 0.9,
            "probabilities": {"r1": 0.9, "none": 0.1},
        },
    },
}


async def test_system_one_sends_what_typesafes_own_client_sends(judge, server, monkeypatch):
    monkeypatch.setenv("KEY", "k")
    server.answer = lambda _: (200, {}, SYSTEM_ONE)
    ((answer, judgement),) = await read_with(
        judge, remote(server.url, "system_one", key_env="KEY", input_price=2)
    )
    assert (judgement.verdict, judgement.hit_probability) == ("hit", 0.9)
    assert (answer.revision, answer.cost) == ("jev-2026-09", 0.001)

    ours = server.requests[0]
    criteria = ours.json["questions"]["proof"]["criteria"]
    questions = {name: Noul(instructions=text) for name, text in YES_OR_NO.items()}
    questions["proof"] = Choice(instructions=PROOF, criteria=criteria)
    with TypeSafeClient(api_key="k", base_url=server.url, model="m") as sdk:
        assert sdk.system_one(ours.json["state"], questions).nouls["supports"].noul == 0.9
    theirs = server.requests[1]
    assert (ours.path, ours.json) == (theirs.path, theirs.json)
    assert ours.headers["authorization"] == theirs.headers["authorization"]


@asynccontextmanager
async def laya(usage):
    """Laya's own server, with a stand-in for its model."""

    class Router:
        def predict(self, state, questions, model=None):
            return SYSTEM_ONE | {"usage": usage}

    port = free_port()
    server = uvicorn.Server(
        uvicorn.Config(create_app(Router()), port=port, lifespan="off", log_config=None)
    )
    serving = asyncio.create_task(server.serve())
    await eventually(lambda: server.started)
    yield f"http://127.0.0.1:{port}"
    server.should_exit = True
    await serving


@pytest.mark.parametrize(("truncated", "verdict"), [(False, "hit"), (True, "needs_human_review")])
async def test_layas_server_accepts_the_request_and_a_state_that_it_cut_decides_nothing(
    judge, truncated, verdict
):
    async with laya({"input_tokens": 512, "truncated": truncated}) as url:
        ((_, judgement),) = await read_with(judge, remote(url, "system_one"))
    assert judgement.verdict == verdict
