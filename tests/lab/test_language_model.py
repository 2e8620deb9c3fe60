"""What a language model is sent, and what becomes of its answers."""

import json
import time

import pytest

from panout_scorer.readers.remote.asking import Asker, CachedAnswers
from tests.lab.helpers import answer_to, chat_reply, data_in, read_with, remote, stated
from tests.support.system import commit, prediction


async def test_a_days_predictions_share_one_request_with_the_windows_records_in_order(
    judge, server
):
    server.answer = lambda request: answer_to(request.json, lambda text: "LinePay" in text)
    records = [
        commit(
            "好了",
            "m",
            source_type="person_reflection",
            author="阿凱",
            event_time="2026-05-28T09:00:00+08:00",
        ),
        commit(
            "update",
            changes="pay.py\n+class LinePay:",
            author="mei@example.com",
            url="https://example.com/c",
        ),
        commit(
            "Ship it",
            "t",
            source_type="action_item",
            status="todo",
            event_time="2026-05-25T09:00:00+08:00",
        ),
        commit("The AI's own review", "r", source_type="person_reflection", review_id="r-41"),
    ]
    claims = [
        prediction(text="LINE Pay will ship, password=hunter2!"),
        prediction("p2", expected_by="2026-05-29"),
    ]
    ((_, judgement), _) = await read_with(
        judge, remote(server.url), predictions=claims, records=records
    )
    (request,) = server.to("/chat/completions")
    assert data_in(request.json)["records"] == [
        ["r1", "05-25 09:00", "task todo", "", "Ship it"],
        ["r2", "05-27 10:00", "commit", "mei", "update\npay.py\n+class LinePay:"],
        ["r3", "05-28 09:00", "note", "阿凱", "好了"],
    ]
    assert (judgement.verdict, judgement.citations[0].source_id) == ("hit", "a1b2c3d")
    for absent in ("hunter2", "a1b2c3d", "example.com", "minimum", "maximum", "temperature"):
        assert absent not in request.body.decode()


async def test_records_that_do_not_fit_become_a_selection_that_says_so(judge, server):
    server.answer = lambda request: answer_to(request.json, lambda text: "LINE Pay" in text)
    records = [commit(f"chore: tidy folder {n}\n" + "long body " * 500, f"c{n}") for n in range(5)]
    ((_, judgement),) = await read_with(
        judge, remote(server.url, max_state_chars=1000), records=[*records, commit()]
    )
    sent = data_in(server.requests[0].json)
    assert (judgement.verdict, sent["selection"]) == ("hit", True)
    assert sum(len(row[-1]) for row in sent["records"]) < 1000


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        (stated(), "hit"),
        (stated(quote="support  line pay"), "hit"),
        (stated(quote=None, answer="false"), "miss"),
        (stated(stance="part_done", answer="partly"), "partial"),
        (stated(kind="non_event", answer="false"), "miss"),
        (stated(kind="non_event", stance="under_way"), "hit"),
        (stated(kind="continuation", stance="under_way"), "hit"),
        (stated(kind="uncheckable", quote=None, answer="cannot_tell"), "needs_human_review"),
        (stated(condition="結帳頁"), "needs_human_review"),
        (stated(quote="Apple Pay"), "needs_human_review"),
        (stated(record="r9"), "needs_human_review"),
        (stated(quote=None), "needs_human_review"),
        (stated(answer="false"), "needs_human_review"),
        (stated(kind="non_event"), "needs_human_review"),
        (stated(quote=None, answer="false", confidence=55), "miss"),
        (stated(quote=None, answer="false", confidence=45), "needs_human_review"),
        (stated(kind="count", count={"of": "commits", "comparison": "gt", "bound": 1}), "miss"),
    ],
)
async def test_an_answer_is_for_the_claim_as_written_and_must_agree_with_its_quotations(
    judge, server, answer, verdict
):
    server.answer = lambda _: chat_reply([answer])
    ((answer, judgement),) = await read_with(judge, remote(server.url))
    assert (judgement.verdict, answer.failure) == (verdict, None)


@pytest.mark.parametrize(
    ("record", "outcome"),
    [
        ({"event_time": "2026-05-20T12:00:00Z"}, "already_true"),
        ({"source_type": "person_reflection"}, "corroborated"),
        ({"source_type": "action_item", "status": "todo"}, "no_evidence"),
    ],
)
async def test_however_sure_the_model_is_the_rules_still_hold(judge, server, record, outcome):
    server.answer = lambda _: chat_reply([stated()])
    ((_, judgement),) = await read_with(judge, remote(server.url), records=[commit(**record)])
    assert judgement.outcome == outcome


async def test_what_gateways_really_send_is_accepted_and_thinking_is_paid_for(judge, server):
    fenced = f"<think>{{hm}}</think>```json\n{json.dumps({'answers': [stated()]})}\n```"
    usage = {"prompt_tokens": 1000, "completion_tokens": 100, "total_tokens": 3000}
    server.answer = lambda _: chat_reply(fenced, "eos", system_fingerprint="", usage=usage)
    backends = remote(server.url, output_price=10, extra_body={"temperature": 0})
    ((answer, judgement),) = await read_with(judge, backends)
    assert (judgement.verdict, answer.cost, server.requests[0].json["temperature"]) == (
        "hit",
        0.02,
        0,
    )


@pytest.mark.parametrize(
    ("reply", "settings", "cause"),
    [
        (chat_reply("Sure! It is a hit."), {}, "malformed"),
        (chat_reply([stated(id="p7")]), {}, "left this prediction out"),
        (chat_reply([stated()], "length"), {}, "cut short"),
        ((200, {}, {"choices": [{"message": {"content": None, "refusal": "No."}}]}), {}, "refused"),
        ((200, {}, {"choices": []}), {}, "not a chat completion"),
        ((503, {"Retry-After": "0"}, {}), {}, "HTTP 503"),
        (
            (401, {}, {"error": {"message": "Bad key sk-ours"}}),
            {"key_env": "KEY"},
            "HTTP 401: Bad key [key]",
        ),
        (None, {"timeout_seconds": 0.05}, "within 0.05 seconds"),
        (chat_reply([stated()]), {"key_env": "AN_UNSET_KEY"}, "AN_UNSET_KEY"),
    ],
)
async def test_a_failure_names_its_cause_goes_to_a_person_and_is_asked_again(
    judge, server, monkeypatch, tmp_path, reply, settings, cause
):
    monkeypatch.setenv("KEY", "sk-ours")
    server.answer = lambda _: reply or time.sleep(0.5) or chat_reply([stated()])
    ((answer, judgement),) = await read_with(
        judge, remote(server.url, **settings), asker=Asker(CachedAnswers(tmp_path))
    )
    assert cause in answer.failure
    assert (judgement.verdict, judgement.doubt) == ("needs_human_review", "reader_failed")

    server.answer = lambda _: chat_reply([stated()])
    ((_, judgement),) = await read_with(
        judge, remote(server.url), asker=Asker(CachedAnswers(tmp_path))
    )
    assert judgement.verdict == "hit"


async def test_a_busy_server_is_tried_again(judge, server):
    replies = iter(
        [(429, {"Retry-After": "0"}, {}), (500, {"Retry-After": "0"}, {}), chat_reply([stated()])]
    )
    server.answer = lambda _: next(replies)
    ((_, judgement),) = await read_with(judge, remote(server.url))
    assert (judgement.verdict, len(server.requests)) == ("hit", 3)


async def test_it_is_asked_again_only_when_what_it_would_see_has_changed(judge, server, tmp_path):
    server.answer = lambda _: chat_reply([stated()])
    later = commit("chore: tidy", "b", event_time="2026-06-05T00:00:00Z")
    inside = commit("chore: tidy", "c", event_time="2026-05-30T00:00:00Z")
    for records, asked in (
        ([commit()], 1),
        ([commit()], 1),
        ([commit(), later], 1),
        ([commit(), inside], 2),
    ):
        await read_with(
            judge, remote(server.url), records=records, asker=Asker(CachedAnswers(tmp_path))
        )
        assert len(server.requests) == asked


async def test_nothing_is_sent_past_the_budget(judge, server):
    ((answer, _),) = await read_with(judge, remote(server.url), asker=Asker(tokens_left=100))
    assert (answer.failure, server.requests) == ("the day's budget is spent", [])


async def test_a_cascade_asks_only_what_the_local_reader_cannot_tell_and_shows_a_failure(
    judge, server
):
    backends = remote(server.url) | {"both": {"kind": "cascade", "verifier": "remote"}}
    claims = [prediction(), prediction("p2", "專案可能會有一些溝通上的風險")]
    server.answer = lambda _: chat_reply([stated(quote=None, answer="false")])
    found = await read_with(judge, backends, name="both", predictions=claims)
    assert [(judgement.verdict, answer.verified) for answer, judgement in found] == [
        ("hit", False),
        ("miss", True),
    ]
    assert len(data_in(server.requests[0].json)["predictions"]) == 1

    server.answer = lambda _: (400, {}, {"error": {"message": "no such field"}})
    _, (answer, judgement) = await read_with(judge, backends, name="both", predictions=claims)
    assert (answer.failure, answer.verified, judgement.verdict) == (
        "HTTP 400: no such field",
        False,
        "needs_human_review",
    )
