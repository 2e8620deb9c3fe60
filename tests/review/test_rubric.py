import pytest

from panout.prediction import Prediction
from panout.rules.rubric import DEFAULT_RUBRIC, Rubric
from panout_ledger.amendments import apply_rubric
from tests.support.system import commit, prediction

PAYMENTS = {"name": "payments", "terms": ["line pay"]}


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("下個月會裁員", "personnel"),
        ("There will be LAYOFFS", "personnel"),
        ("The playoff page will ship", None),
        ("結帳頁會支援 LINE Pay", None),
        ("At least three customers will renew", None),
    ],
)
def test_the_default_rubric_matches_whole_words_and_spares_everyday_work(text, topic):
    assert DEFAULT_RUBRIC.topic_of(Prediction(**prediction(text=text))) == topic


@pytest.mark.parametrize(
    ("exception", "topic"),
    [
        ({"project_id": "shop"}, None),
        ({"phrase": "結帳頁"}, None),
        ({"project_id": "blog"}, "payments"),
    ],
)
def test_an_exception_spares_only_what_it_names(exception, topic):
    rubric = Rubric(topics=[PAYMENTS], exceptions=[{"reason": "routine", **exception}])
    assert rubric.topic_of(Prediction(**prediction())) == topic


async def test_a_new_rubric_raises_open_predictions_and_only_a_person_lowers_them(system):
    row = prediction(expected_by="2026-06-20")
    await system.predict(row)
    await system.sync(commit())
    await system.settle()
    assert (await system.result())["status"] == "hit"

    async def put(*topics):
        response = await system.http.put("/rubric", json={"topics": topics, "reason": "new policy"})
        await apply_rubric(system.rt)
        await system.settle()
        result = await system.result()
        return response.json()["version"], result["risk_tier"], result["status"]

    assert await put(PAYMENTS) == (1, "high", "pending")
    assert (await system.predict(row))["duplicate_rows"] == 1
    assert await put() == (2, "high", "pending")
    await system.post("/p1/tier", risk_tier="low", reason="a sandbox account")
    assert await put(PAYMENTS) == (3, "low", "hit")
    assert len((await system.get("/audit-log", action="rubric"))["items"]) == 3


@pytest.mark.parametrize(
    "text",
    ["下月會裁员", "We will lay off two", "two lay-offs", "They are laying three testers off",
     "Acme will sue us", "We will terminate the Acme contract", "Pay cuts", "会提起诉讼"],
)  # fmt: skip
def test_a_term_matches_in_both_scripts_and_every_english_form(text):
    assert DEFAULT_RUBRIC.topic_of(Prediction(**prediction(text=text)))


@pytest.mark.parametrize(
    "text", ["The display office opens", "Sue fixes the issue", "Playoff page"]
)
def test_everyday_work_is_not_high_risk(text):
    assert DEFAULT_RUBRIC.topic_of(Prediction(**prediction(text=text))) is None


@pytest.mark.parametrize("exception", [{}, {"topic": "no such topic"}])
async def test_an_exception_that_names_nothing_is_refused(system, exception):
    asked = {"topics": [PAYMENTS], "reason": "x", "exceptions": [{"reason": "x"} | exception]}
    response = await system.http.put("/rubric", json=asked)
    assert (response.status_code, "an exception" in response.text) == (422, True)
