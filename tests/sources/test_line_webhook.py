import base64
import hmac
import json
from dataclasses import replace
from itertools import permutations

import pytest

from panout.access import OPERATOR
from panout_evidence import line_receiver
from panout_evidence.line_receiver import heartbeat
from panout_evidence.states import line_groups
from tests.support.receiver import receiving

CONFIG = """
[people.mei]
line = ["U1", "小美"]
[sources.chat]
type = "line"
project = "shop"
group_id = "C1"
channel_secret_env = "LINE_SECRET"
exports = "*.txt"
"""
NOON = 1_780_372_830_000  # 2026-06-02 12:00:30 in Taipei
EXPORT = "[LINE] 商店的聊天記錄\n\n2026/06/02（二）\n12:00\t小美\t報價單寄出了\n12:09\t小美\t好\n"


def event(kind, group="C1", at=NOON, **fields):
    source = {"type": "group", "groupId": group, "userId": "U1"}
    return {"type": kind, "mode": "active", "timestamp": at, "source": source} | fields


def message(number, text="報價單寄出了", **fields):
    return event("message", message={"id": str(number), "type": "text", "text": text}, **fields)


@pytest.fixture
def deliver(sources, monkeypatch):
    monkeypatch.setenv("LINE_SECRET", "s3cret")
    sources.configure(CONFIG)

    async def deliver(*events, secret="s3cret"):
        body = json.dumps({"destination": "U0", "events": events}).encode()
        signature = base64.b64encode(hmac.digest(secret.encode(), body, "sha256"))
        headers = {"x-line-signature": signature.decode()}
        return (
            await sources.http.post("/webhooks/line", content=body, headers=headers)
        ).status_code

    return deliver


async def stay_up(sources, clock, minutes):
    for _ in range(minutes * 2):
        clock.advance(seconds=30)
        await heartbeat(sources.rt)


async def test_a_message_is_one_record_through_redelivery_and_an_export(sources, deliver):
    sticker = event("message", message={"id": "9", "type": "sticker"})
    assert await deliver(message(1), sticker, message(2, group="C2")) == 200
    assert await deliver(message(1, deliveryContext={"isRedelivery": True})) == 200
    (sources.folder / "chat.txt").write_text(EXPORT)
    await sources.sync("chat")
    records = await sources.records()
    assert [(it["text"], it["profile_id"]) for it in records] == [
        ("報價單寄出了", "mei"),
        ("好", "mei"),
    ]


async def test_the_same_words_sent_twice_are_two_records(sources, deliver):
    await deliver(message(1, "好"), message(2, "好"))
    assert await sources.texts() == ["好", "好"]


@pytest.mark.parametrize("order", list(permutations(["message", "unsend", "export"])))
async def test_an_unsent_message_leaves_no_text_in_any_order(sources, deliver, order):
    (sources.folder / "chat.txt").write_text(EXPORT)
    for step in order:
        if step == "export":
            await sources.sync("chat")
        else:
            await deliver(
                message(1) if step == "message" else event(step, unsend={"messageId": "1"})
            )
    assert list(filter(None, await sources.texts())) == ["好"]


async def test_the_bot_covers_only_from_joining_to_leaving(sources, deliver, clock):
    await deliver()
    await stay_up(sources, clock, 1)
    joined = clock()
    await deliver(event("join"))
    await stay_up(sources, clock, 2)
    left = clock()
    await deliver(event("leave", at=int(left.timestamp() * 1000)))
    await stay_up(sources, clock, 1)
    await deliver(message(1))
    await stay_up(sources, clock, 1)
    await deliver()
    assert await sources.covered() == [[(joined, left)]]


async def test_downtime_is_a_gap_until_an_export_fills_it(sources, deliver, clock):
    start = clock()
    await deliver(message(1))
    await stay_up(sources, clock, 1)
    await deliver()
    clock.advance(minutes=5)
    await stay_up(sources, clock, 1)
    await deliver()
    await stay_up(sources, clock, 3)
    await deliver()
    assert [len(intervals) for intervals in await sources.covered()] == [2]
    (sources.folder / "chat.txt").write_text(EXPORT)
    await sources.sync("chat")
    assert await sources.covered() == [[(start, clock())]]


async def test_a_stranger_can_neither_store_nor_open_a_gap(sources, deliver, clock):
    start = clock()
    await deliver(message(1))
    await stay_up(sources, clock, 1)
    assert await deliver(message(2, "forged"), secret="guess") == 401
    await deliver()
    assert (await sources.texts(), await sources.covered()) == (
        ["報價單寄出了"],
        [[(start, clock())]],
    )


async def test_a_change_of_secret_or_a_redelivery_leaves_a_gap(
    sources, deliver, clock, monkeypatch
):
    await deliver(message(1))
    await stay_up(sources, clock, 1)
    await deliver(message(2, deliveryContext={"isRedelivery": True}))
    monkeypatch.setenv("LINE_SECRET", "rotated")
    await stay_up(sources, clock, 1)
    assert await deliver(secret="rotated") == 200
    assert await sources.covered() == [[]]


@pytest.mark.parametrize(
    ("public_url", "outage", "is_covered"),
    [
        (None, False, False),
        ("https://panout.test", False, True),
        ("https://panout.test", True, False),
    ],
)
async def test_a_long_silence_is_covered_only_while_the_public_address_answers(
    sources, deliver, clock, monkeypatch, public_url, outage, is_covered
):
    probes = iter([True, not outage, *[True] * 200])

    async def answers(url):
        assert url == "https://panout.test/healthz"
        return next(probes)

    monkeypatch.setattr(line_receiver, "answers", answers)
    settings = sources.rt.settings.model_copy(update={"public_url": public_url})
    sources.rt = replace(sources.rt, settings=settings)
    await deliver(message(1))
    await stay_up(sources, clock, 61)
    await deliver()
    assert (await sources.covered() != [[]]) == is_covered


async def test_the_probe_fails_where_nothing_answers():
    with receiving() as receiver:
        url = receiver.url
    assert not await line_receiver.answers(url)


@pytest.mark.parametrize("order", list(permutations(range(3))))
async def test_only_the_latest_wording_of_an_edited_message_stands(sources, deliver, order):
    events = [
        message(1),
        message(1, "報價單快寄出了", at=NOON + 60_000) | {"type": "messageEdited"},
        message(1, "報價單還沒寄出", at=NOON + 120_000) | {"type": "messageEdited"},
    ]
    for index in order * 2:
        await deliver(events[index])
    assert await sources.readable() == ["報價單還沒寄出"]
    await deliver(event("unsend", unsend={"messageId": "1"}))
    assert not any(await sources.texts())


async def test_a_groups_id_can_be_learnt_before_any_source_names_it(sources, deliver):
    sources.configure(CONFIG.replace('group_id = "C1"', ""))
    assert await deliver() == await deliver(event("join", group="C9")) == 200
    assert [it.group_id for it in await line_groups(sources.rt.pool, OPERATOR)] == ["C9"]
