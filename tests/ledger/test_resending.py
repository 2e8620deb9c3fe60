"""PLS sends a review again, with corrections."""

from uuid import uuid4

import pytest

from panout.events import Envelope
from panout_ledger.reviews import on_review_completed
from tests.support.system import commit


def row(text, **fields):
    usual = {
        "expected_signal_type": "github_commit",
        "expected_by": "2026-06-20",
        "risk_tier": "low",
    }
    return {"prediction_text": text} | usual | fields


FIRST = [row("結帳頁會支援 LINE Pay"), row("訂單列表會加上 CSV 匯出"), row("搜尋會改用 OpenSearch")]
CORRECTED = [row("結帳頁會支援街口支付"), FIRST[1] | {"expected_by": "2026-06-27"}, FIRST[2]]


async def send(system, rows):
    review = {
        "review_id": "r-41",
        "project_id": "shop",
        "predicted_at": "2026-06-01T09:00:00+08:00",
        "predictor": "pls",
        "predictions": rows,
    }
    await on_review_completed(system.rt, Envelope(id=uuid4().hex, type="t", data=review))
    return (await system.events("review.ingested"))[-1]["data"]


async def ledger(system):
    return (await system.get("/predictions"))["items"]


async def test_before_any_evidence_corrections_keep_their_ids_and_dates(system):
    ids = (await send(system, FIRST))["prediction_ids"]
    answer = await send(system, [*CORRECTED, row("後台會有深色模式"), {}])
    assert answer["replaced"] == [
        {"prediction_id": ids[0], "replaced_by": ids[0], "fields": ["prediction_text"]},
        {"prediction_id": ids[1], "replaced_by": ids[1], "fields": ["expected_by"]},
    ]
    assert answer["prediction_ids"] == [*ids, *answer["added"], None]
    assert (answer["accepted_rows"], answer["duplicate_rows"], answer["schema_errors"]) == (3, 1, 1)
    first, second, *_ = await ledger(system)
    assert (first["prediction_text"], second["expected_by"]) == (
        "結帳頁會支援街口支付",
        "2026-06-27",
    )


async def test_after_evidence_a_correction_is_a_new_prediction_and_the_original_counts(
    system, clock
):
    await send(system, FIRST)
    clock.advance(days=1)
    await system.sync(commit("feat: 街口支付", event_time="2026-06-02T12:00:00+08:00"))
    before = await ledger(system)
    answer = await send(system, CORRECTED)
    after = await ledger(system)
    assert [it["prediction_text"] for it in after[:3]] == [it["prediction_text"] for it in before]
    assert [it["replaced_by"] for it in answer["replaced"]] == [
        it["prediction_id"] for it in after[3:]
    ]
    assert {(it["predictor"], it["review_id"], it["predicted_at"][:10]) for it in after[3:]} == {
        ("pls", "r-41", "2026-06-03")
    }


@pytest.mark.parametrize("has_evidence", [False, True])
async def test_either_version_sent_once_more_changes_nothing(system, clock, has_evidence):
    await send(system, FIRST)
    if has_evidence:
        await system.sync(commit(event_time="2026-06-02T00:00:00Z"))
    ids = (await send(system, CORRECTED))["prediction_ids"]
    clock.advance(hours=1)
    for rows in (FIRST, CORRECTED):
        answer = await send(system, rows)
        assert (answer["duplicate_rows"], answer["replaced"], answer["added"]) == (3, [], [])
    assert answer["prediction_ids"] == ids


async def test_a_tier_or_a_prediction_that_is_due_cannot_be_corrected(system, clock):
    await send(system, FIRST)
    assert (await send(system, [FIRST[0] | {"risk_tier": "high"}]))["prediction_ids"] == [None]
    clock.advance(days=30)
    answer = await send(system, CORRECTED)
    assert ["deadline has passed" in error["message"] for error in answer["errors"]] == [True] * 2
    assert len(await ledger(system)) == 3


async def test_a_second_part_of_a_review_replaces_nothing(system):
    await send(system, FIRST)
    answer = await send(system, [row("結帳頁會支援 Apple Pay")])
    assert (len(answer["added"]), answer["replaced"]) == (1, [])
