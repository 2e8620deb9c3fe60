"""A correction never lets hindsight keep a prediction's date."""

import pytest

from panout_ledger.typos import is_typo
from tests.support.system import commit, prediction

OPEN = {"expected_by": "2026-06-05"}


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("The chekout page will accept cards", "The checkout page will accept cards", True),
        ("Teh invoice will be snet", "The invoice will be sent.", True),
        ("結帳頁會支緩 LINE Pay", "結帳頁會支援 LINE Pay", True),
        ("结帐页会支援line pay", "結帳頁會支援 LINE Pay", True),
        ("It will now ship", "It will not ship", False),
        ("It will ship", "It won't ship", False),
        ("會上線", "不會上線", False),
        ("舊站會上線", "舊站會下線", False),
        ("3 customers sign", "8 customers sign", False),
        ("會簽三家", "會簽五家", False),
        ("v1.2 ships", "v12 ships", False),
        ("Tom will send it", "Tim will send it", False),
        ("小美會寄出", "小明會寄出", False),
        ("雅婷會寄出", "雅雯會寄出", False),
        ("We will hire a lead", "We will fire a lead", False),
        ("會匯出報表", "會刪除報表", False),
        ("The scanner will ship", "The checkout will ship", False),
    ],
)
def test_a_typo_changes_no_negation_number_name_or_subject(before, after, expected):
    assert is_typo(before, after, ["雅婷"]) is expected


async def test_a_typo_keeps_its_id_and_date_and_the_old_row_is_still_a_duplicate(system):
    row = prediction(text="結帳頁會支緩 LINE Pay", **OPEN)
    await system.predict(row)
    await system.sync(commit())
    entry = await system.post(
        "/p1/replacement", prediction_text=prediction()["prediction_text"], reason="typo"
    )
    await system.settle()
    result = await system.result()
    assert (result["status"], result["predicted_at"]) == ("hit", "2026-05-23T22:40:00Z")
    assert entry["details"]["before"] == {"prediction_text": row["prediction_text"]}
    assert (await system.predict(row))["duplicate_rows"] == 1


async def test_any_correction_before_evidence_arrives_is_made_in_place(system, clock):
    await system.predict(prediction(text="倉庫會換掃描器", project_id="blog", **OPEN))
    await system.settle()
    changes = {"prediction_text": prediction()["prediction_text"], "project_id": "shop"}
    await system.post("/p1/replacement", **changes, expected_by="2026-06-04", reason="wrong row")
    await system.settle()
    clock.advance(days=5)
    await system.sync(commit())
    await system.settle()
    assert (await system.result())["status"] == "hit"
    days = (await system.get("/figures", by="day"))["items"]
    assert [(day["key"], day["counts"]["hits"]) for day in days] == [("2026-06-04", 1)]
    late = await system.http.post(
        "/p1/replacement", json={"expected_by": "2026-07-01", "reason": "x"}
    )
    assert (late.status_code, "deadline has passed" in late.json()["detail"]) == (409, True)


async def test_hindsight_makes_a_new_prediction_and_the_original_still_counts(system, clock):
    await system.predict(prediction(text="倉庫會換掃描器", **OPEN))
    await system.sync(commit())
    asked = {"prediction_text": prediction()["prediction_text"], "reason": "I meant this"}
    new_id = (await system.post("/p1/replacement", **asked))["details"]["replaced_by"]
    assert (await system.http.post("/p1/replacement", json=asked)).status_code == 409
    clock.advance(days=5)
    await system.sync()
    await system.settle()
    old, new = await system.result(), await system.result(new_id)
    assert (old["status"], old["prediction_text"]) == ("miss", "倉庫會換掃描器")
    assert (new["predictor"], new["predicted_at"]) == ("owner", "2026-06-02T04:00:00Z")
    assert (new["status"], new["outcome"]) == ("miss", "already_true")


async def test_a_correction_is_checked_like_a_new_prediction(system):
    await system.predict(prediction(**OPEN))
    wrong = await system.http.post(
        "/p1/replacement", json={"expected_by": "2026-01-01", "reason": "x"}
    )
    assert wrong.status_code == 422
    await system.post("/p1/replacement", prediction_text="會裁員，密碼：Shop2026!x", reason="x")
    result = await system.result()
    assert (result["risk_tier"], result["prediction_text"]) == ("high", "會裁員，密碼：[masked]")
