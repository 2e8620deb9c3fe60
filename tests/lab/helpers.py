"""Stand-in servers. They prove plumbing, and say nothing of any model's quality."""

import json

from panout.evidence import Evidence
from panout.policy import Policy
from panout.prediction import Prediction
from panout_lab.accuracy import final_judgement
from panout_scorer.backends.registry import backend_named
from panout_scorer.backends.runner import BackendRunner
from panout_scorer.local import cases_of
from panout_scorer.readers.remote.asking import Asker
from tests.support.system import commit, prediction


def chat_reply(content, finish_reason="stop", **fields):
    message = {"content": content if isinstance(content, str) else json.dumps({"answers": content})}
    usage = {"prompt_tokens": 1000, "completion_tokens": 100}
    choices = [{"message": message, "finish_reason": finish_reason}]
    return 200, {}, {"model": "m-2026", "choices": choices, "usage": usage} | fields


def stated(quote="LINE Pay", record="r1", stance="done", **fields):
    evidence = [{"record": record, "quote": quote, "about": "", "stance": stance}] if quote else []
    return {
        "id": "p1",
        "kind": "event",
        "evidence": evidence,
        "answer": "true",
        "confidence": 95,
    } | fields


def data_in(body):
    return json.loads(body["messages"][1]["content"])


def answer_to(body, is_proof):
    """Every prediction came true if `is_proof` accepts the text of some record."""
    data = data_in(body)
    proof = next((row for row in data["records"] if is_proof(row[-1])), None)
    fields = (
        {"record": proof[0], "quote": proof[-1]} if proof else {"quote": None, "answer": "false"}
    )
    return chat_reply(
        [stated(id=each["id"], confidence=99, **fields) for each in data["predictions"]]
    )


def remote(url, kind="openai", **settings):
    return {"remote": {"kind": kind, "url": url, "model": "m", **settings}}


async def read_with(judge, backends, *, name="remote", predictions=None, records=None, asker=None):
    """Returns each prediction's answer with the final judgement that it leads to."""
    policy = Policy(backends=backends)
    claims = [Prediction(**each) for each in predictions or [prediction()]]
    runner = BackendRunner(judge, policy)
    cases = await runner.prepare(
        cases_of(claims, [Evidence(**each) for each in records or [commit()]], policy.scoring)
    )
    answers = await runner.read(backend_named(policy, name), cases, asker or Asker())
    return [
        (answer, final_judgement(claim, answer.reading, policy.scoring))
        for claim, answer in zip(claims, answers, strict=True)
    ]
