"""What PLS sees on NATS, and what happens when the bus misbehaves."""

import asyncio
import json
from dataclasses import replace

import nats
import pytest

from panout.bus import dead_letters, outbox
from panout.bus.stream import history, on_the_wire
from panout.db import transaction
from panout.events import ReviewCompleted, ScoreComputed
from panout.process.host import hosting
from panout.process.runtime import Service
from panout_evidence.stream_erasure import StreamEraser
from tests.support.system import commit, eventually, prediction

REVIEW = {
    "review_id": "r-41",
    "project_id": "shop",
    "predicted_at": "2026-05-24T06:40:00+08:00",
    "predictor": "pls",
    "predictions": [
        {
            "prediction_text": "結帳頁會支援 LINE Pay",
            "expected_signal_type": "github_commit",
            "expected_by": "2026-05-31",
            "risk_tier": "low",
        }
    ],
}


def cloud_event(data, version="v1"):
    kind = f"panout.review.completed.{version}"
    return {"specversion": "1.0", "id": "e-1", "source": "/pls", "type": kind, "data": data}


class Pls:
    def __init__(self, client, settings):
        self.client, self.js, self.settings = client, client.jetstream(), settings

    async def publish(self, payload, subject="review.completed"):
        body = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
        await self.js.publish(on_the_wire(self.settings, subject), body)

    async def hear(self, subject):
        subscription = await self.js.subscribe(on_the_wire(self.settings, subject))
        return json.loads((await subscription.next_msg(60)).data)


@pytest.fixture
def transport():
    return "jetstream"


@pytest.fixture
async def pls(nats_url, settings):
    client = await nats.connect(nats_url)
    yield Pls(client, settings)
    await client.close()


async def items(system, path, **params):
    return (await system.get(path, **params))["items"]


@pytest.mark.parametrize("payload", [REVIEW, cloud_event(REVIEW)], ids=["bare", "CloudEvent"])
async def test_pls_publishes_a_review_and_hears_back(system, pls, payload):
    await pls.publish(payload)
    ingested = await pls.hear("review.ingested")
    assert ingested["type"] == "panout.review.ingested.v1"
    assert (ingested["data"]["review_id"], ingested["data"]["accepted_rows"]) == ("r-41", 1)

    await system.sync(commit())
    changed = (await pls.hear("prediction.status_changed"))["data"]
    assert (changed["old_status"], changed["status"]) == ("pending", "hit")
    # The same review over HTTP leads to the same row.
    assert (await system.post("/ledger/import", **REVIEW))["duplicate_rows"] == 1


async def test_a_redelivered_review_is_answered_once(system, pls):
    for payload in (cloud_event(REVIEW), cloud_event(REVIEW), REVIEW | {"review_id": "r-42"}):
        await pls.publish(payload)
    await eventually(lambda: items(system, "/predictions", review_id="r-42"))
    answered = [event["data"]["review_id"] for event in await system.events("review.ingested")]
    assert answered == ["r-41", "r-42"]


@pytest.mark.parametrize("payload", [{"review_id": "r-9"}, [1], REVIEW | {"predicted_at": "soon"}])
async def test_a_rejected_review_is_answered_and_kept_with_its_reason(system, pls, payload):
    await pls.publish(payload)
    assert (await pls.hear("review.ingested"))["data"]["schema_errors"] == 1
    (receipt,) = await items(system, "/reviews", rejected=True)
    assert receipt["errors"][0]["message"]
    assert json.loads(receipt["payload"]) == payload


@pytest.mark.parametrize(
    ("payload", "error"),
    [
        (b"{not json", "JSON"),
        (b"\xff\x00", "InvalidInput"),
        (cloud_event(REVIEW, "v2"), "version v2"),
    ],
)
async def test_an_unreadable_event_is_parked_and_blocks_nothing(system, pls, payload, error):
    await pls.publish(payload)
    await pls.publish(REVIEW)
    await eventually(lambda: items(system, "/predictions"))
    (letter,) = await items(system, "/dead-letters")
    assert error in letter["error"]


async def test_a_forged_event_cannot_change_a_high_risk_status(system, pls):
    await system.predict(prediction(risk_tier="high"))
    await system.sync(commit())
    await system.settle()
    forged = {"prediction_id": "p1", "audit_id": 1, "verdict": "hit", "actor": "owner"}
    await pls.publish(forged, "verdict.reviewed")
    await pls.publish(b"{", "verdict.reviewed")
    await eventually(lambda: parked_by(system, "ledger"))
    assert await system.rt.pool.fetchval("SELECT status FROM prediction_ledger") == "pending"


async def parked_by(system, consumer):
    return [each for each in await items(system, "/dead-letters") if each["consumer"] == consumer]


async def test_a_review_over_the_payload_limit_travels_by_reference(system):
    many = [
        prediction(f"p{n}", f"第 {n} 項：" + "很長的說明" * 700, project_id=None)
        for n in range(110)
    ]
    async with transaction(system.rt.pool) as conn:
        await outbox.add(conn, system.rt.now(), ReviewCompleted(review_id="big", predictions=many))
        assert await conn.fetchval("SELECT max(length(body)) FROM outbox") > 2**20
    (receipt,) = await eventually(lambda: items(system, "/reviews"))
    assert receipt["accepted_rows"] == 110


async def test_a_wiped_stream_is_rebuilt(system, pls):
    await pls.js.delete_stream(system.rt.settings.nats_stream)
    await system.predict(prediction())
    await system.sync(commit())
    await system.settle()
    assert (await system.result())["status"] == "hit"


async def announce(rt, *ids):
    async with transaction(rt.pool) as conn:
        await outbox.add(conn, rt.now(), *(ScoreComputed(prediction_ids=[each]) for each in ids))


async def test_a_second_relay_waits_for_the_first_and_sends_in_order_what_it_could_not(rt):
    sent, is_sending, may_fail = [], asyncio.Event(), asyncio.Event()

    async def failing(_):
        is_sending.set()
        await may_fail.wait()
        raise OSError("cut off")

    async def send(batch):
        sent.extend(json.loads(message.body)["data"]["prediction_ids"][0] for message in batch)

    await announce(rt, "first")
    first = asyncio.create_task(outbox.relay(rt.pool, failing))
    await is_sending.wait()
    await announce(rt, "second")
    second = asyncio.create_task(outbox.relay(rt.pool, send))
    await eventually(lambda: rt.pool.fetch("SELECT FROM pg_locks WHERE NOT granted"))
    assert sent == []
    may_fail.set()
    await asyncio.gather(first, second, return_exceptions=True)
    await outbox.relay(rt.pool, send)
    assert sent == ["first", "second"]


async def test_a_handler_slower_than_the_acknowledgement_wait_runs_once(rt):
    rt = replace(rt, settings=rt.settings.model_copy(update={"ack_wait_seconds": 1.5}))
    begun, ended = [], []

    async def slow(_, envelope):
        begun.append(envelope.id)
        await asyncio.sleep(4)
        ended.append(envelope.id)

    replica = [Service("slow", {"score.computed": slow})]
    async with (
        hosting(rt, replica),
        hosting(replace(rt, wakers=type(rt.wakers)(asyncio.Event)), replica),
    ):
        await announce(rt, "p1")
        await eventually(lambda: ended)
    assert len(begun) == 1


@pytest.mark.parametrize("transport", ["in process", "jetstream"])
async def test_a_failing_message_is_parked_lets_the_rest_by_and_can_be_retried(rt):
    handled, broken = [], {"bad"}

    async def handler(_, envelope):
        (prediction_id,) = envelope.data["prediction_ids"]
        if prediction_id in broken:
            raise RuntimeError("a bug")
        handled.append(prediction_id)

    async with hosting(rt, [Service("picky", {"score.computed": handler})]):
        await announce(rt, "bad", "good")
        await eventually(lambda: handled == ["good"])
        (letter,) = await dead_letters.waiting(rt.pool)
        assert letter.error == "RuntimeError: a bug"

        broken.clear()
        await dead_letters.close(rt.pool, letter.id, rt.now(), retry=True)
        await eventually(lambda: handled == ["good", "bad"])
    assert await dead_letters.waiting(rt.pool) == []


async def test_evidence_on_the_bus_is_answered_once_and_a_refusal_says_why(system, pls):
    batch = {"source": "git", "synced_through": "2026-06-01", "evidence": [commit(), {}]}
    for payload in (cloud_event(batch), cloud_event(batch), {"source": "git", "evidence": 3}):
        await pls.publish(payload, "evidence.submitted")

    async def answers():
        found = [event["data"] for event in await system.events("evidence.ingested")]
        return found if len(found) > 1 else None

    taken, refused = await eventually(answers)
    assert (taken["event_id"], taken["accepted_rows"], taken["schema_errors"]) == ("e-1", 1, 1)
    assert refused["errors"][0]["message"].startswith("evidence: ")
    assert (await items(system, "/sources"))[0]["last_run"]["failure"]


async def test_an_erased_record_leaves_the_stream_and_the_rest_of_its_batch_stays(system, pls):
    private = commit("Call Amy at home", source_id="private", profile_id="amy")
    batch = {"source": "git", "evidence": [private, commit()]}
    eraser = StreamEraser()

    async def on_the_stream(count):
        async def is_answered():
            return len(await system.events("evidence.ingested")) == count

        await eventually(is_answered)
        if count == 1:
            await system.post("/evidence/erase", profile_id="amy", reason="she asked")
        await eraser.run(system.rt)
        messages = history(pls.client, pls.settings, "evidence.submitted")
        return [json.loads(each.data)["data"]["evidence"] async for each in messages]

    await pls.publish(batch, "evidence.submitted")
    assert await on_the_stream(1) == [[commit()]]
    await pls.publish(cloud_event(batch), "evidence.submitted")
    assert await on_the_stream(2) == [[commit()]] * 2
    answers = await system.events("evidence.ingested")
    assert [each["data"]["event_id"] for each in answers][1:] == ["e-1"]


async def test_an_erased_note_leaves_the_stream(system, pls):
    note = {"review_id": "n-1", "project_id": "shop", "written_by": "people"}
    await pls.publish(note | {"text": "# Sync 2026-05-22\n- Call Amy at home"})
    await pls.publish(REVIEW)

    async def stored():
        return (await system.get("/evidence", project_id="shop"))["items"]

    (record,) = await eventually(stored)
    await system.post("/evidence/erase", evidence_id=record["evidence_id"], reason="she asked")
    await StreamEraser().run(system.rt)
    messages = history(pls.client, pls.settings, "review.completed")
    assert [json.loads(each.data) async for each in messages] == [REVIEW]


async def test_a_new_acknowledgement_wait_reaches_an_existing_consumer(rt, pls):
    async def ignore(rt, envelope):
        pass

    for seconds in (30, 120):
        settings = rt.settings.model_copy(update={"ack_wait_seconds": seconds})
        async with hosting(
            replace(rt, settings=settings), [Service("a", {"score.computed": ignore})]
        ):
            info = await pls.js.consumer_info(settings.nats_stream, "panout-a-score-computed")
            assert info.config.ack_wait == seconds
