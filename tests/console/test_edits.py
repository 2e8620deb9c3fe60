"""Typed work comes back with every refusal, and no edit overwrites another unseen."""

import re

import pytest

from panout.policy import Policy
from panout_review.sampling import draw_audits
from tests.console.pages import Page, refusals
from tests.support.system import commit, prediction


def values(response, form):
    return Page(getattr(response, "text", response)).forms[form][1]


async def test_the_loser_of_a_race_keeps_their_work_and_can_then_replace_the_verdict(
    system, ledger, visitor
):
    first, second = await visitor("governance"), await visitor("owner")
    page = await second.read("/queue")
    await first.fill("/queue", "decision:risky", verdict="partial", reason="only on the web")
    lost = await second.press(page, "decision:risky", verdict="miss", reason="never shipped")
    assert lost.status_code == 409
    assert "only on the web" in lost.text
    assert values(lost, "decision:risky")["reason"] == ["never shipped"]
    assert (await system.result("risky"))["status"] == "partial"
    await second.press(lost.text, "decision:risky", verdict="miss")
    assert (await system.result("risky"))["status"] == "miss"


async def test_a_refusal_that_is_no_conflict_keeps_the_version_that_was_edited(
    system, ledger, visitor
):
    person = await visitor("owner")
    page = await person.read("/predictions/risky")
    await system.post("/risky/review", verdict="hit", reason="seen")
    refused = await person.press(page, "decision:risky", verdict="miss", reason="x" * 4001)
    assert refused.status_code == 422
    assert (
        await person.press(refused.text, "decision:risky", verdict="miss", reason="x")
    ).status_code == 409


async def test_a_search_keeps_the_reason_and_what_was_ticked_among_earlier_results(
    system, ledger, visitor
):
    await system.sync(commit("docs: a zebra", "b1"), commit("docs: a yak", "b2"))
    (zebra,) = (await system.get("/evidence", project_id="shop", q="zebra"))["items"]
    person = await visitor("owner")
    page = await person.read("/predictions/open?q=zebra")
    found = await person.press(
        page,
        "decision:open",
        to="/search",
        q="yak",
        reason="half",
        evidence_ids=zebra["evidence_id"],
    )
    kept = values(found, "decision:open")
    assert (kept["reason"], kept["evidence_ids"]) == (["half"], [zebra["evidence_id"]])
    assert "docs: a yak" in found.text


async def test_a_decided_prediction_opens_with_its_decision(system, ledger, visitor):
    await system.post("/p1/review", verdict="miss", reason="a demo only", error_type="only_talk")
    form = values(await (await visitor("owner")).read("/predictions/p1"), "decision:p1")
    assert (form["reason"], form["error_type"]) == (["a demo only"], ["only_talk"])


async def test_undo_brings_back_the_verdict_that_was_replaced(system, ledger, visitor):
    first, second = await visitor("governance"), await visitor("owner")
    await first.fill("/predictions/p1", "decision:p1", verdict="partial", reason="web only")
    await second.fill("/predictions/p1", "decision:p1", verdict="miss", reason="no")
    await second.fill("/predictions/p1", "error-type:p1", error_type="only_talk")
    page = await second.fill("/predictions/p1", "undo:p1")
    result = await system.result()
    assert (result["status"], result["validated_by"]) == ("partial", "a governance")
    assert "Brought back the earlier verdict" in page.text
    assert "upheld" not in page.text
    await second.fill("/predictions/p1", "undo:p1")
    assert (await system.result())["decision_id"] is None
    assert "Nobody has decided" not in await second.read("/predictions/p1")


async def test_what_was_voided_for_a_replacement_cannot_come_back(system, ledger, visitor):
    await system.rt.pool.execute(
        """INSERT INTO audit_log VALUES (DEFAULT, 'verdict', 'open', 'owner', 1, $1, 'typo', NULL, 'void', '{}', $2)""",
        system.rt.now(),
        {"replaced_by": "p1"},
    )
    response = await (await visitor("owner")).fill("/predictions/open", "undo:open")
    assert refusals(response) == ["this was replaced by p1, so decide that one"]


async def test_two_edits_of_the_rubric_are_both_kept(system, visitor):
    person = await visitor("governance")
    page = await person.read("/rules")
    names, terms = (values(page, "rubric")[f"topic.{it}"][:4] for it in ("name", "terms"))
    for name, added in (("safety", "召回；停業 罰款"), ("privacy", "data breach")):
        rows = {"topic.name": [*names, name], "topic.terms": [*terms, added]}
        assert "Saved" in (await person.press(page, "rubric", reason="more", **rows)).text
    topics = {it["name"]: it["terms"] for it in (await system.get("/rubric"))["topics"]}
    assert (topics["safety"], topics["privacy"]) == (["召回", "停業", "罰款"], ["data breach"])
    assert "money" in topics


@pytest.mark.parametrize(
    "row",
    [
        {"topic.name": ["empty"], "topic.terms": [""]},
        {"exception.reason": ["a drill", ""]},
    ],
)
async def test_a_rubric_row_that_cannot_be_meant_is_refused_beside_it(system, visitor, row):
    response = await (await visitor("governance")).fill("/rules", "rubric", reason="r", **row)
    assert 'class="fault refusal"' in response.text
    assert next(iter(row.values()))[0] in values(response, "rubric")[next(iter(row))]
    assert (await system.get("/rubric"))["version"] == 0


async def test_two_peoples_notes_are_both_kept_and_a_clash_is_shown(system, ledger, visitor):
    person = await visitor("owner")
    page = await person.read("/memory?project_id=shop")
    await person.press(page, "notes:shop", market_context="peak season", solution_selection="build")
    await person.press(page, "notes:shop", next_iteration_condition="line\r\n" * 120)
    clash = await person.press(page, "notes:shop", market_context="slow season")
    assert refusals(clash) == ["Someone has just changed this to: peak season"]
    await person.press(clash.text, "notes:shop")
    notes = (await system.get("/learning-memory", project_id="shop"))["notes"]
    assert (notes["market_context"], notes["solution_selection"]) == ("slow season", "build")
    assert notes["next_iteration_condition"].count("line") == 120


async def test_a_lesson_is_rewritten_dismissed_and_brought_back(system, ledger, visitor):
    await system.post("/p1/review", verdict="miss", reason="conversion > 5")
    person, path = await visitor("owner"), "/memory?project_id=shop"

    async def prompt():
        return (await system.get("/learning-memory", project_id="shop", language="en"))["markdown"]

    (form,) = (it for it in Page(await person.read(path)).forms if it.startswith("lesson:"))
    await person.fill(path, form, advice="Ask Amy first")
    assert '<data>"Ask Amy first"</data>' in await prompt()
    assert "conversion > 5" in await prompt()
    await person.fill(path, form, is_dismissed=1)
    assert "## Lessons" not in await prompt()
    await person.fill(path, form)
    assert "Ask Amy first" in await prompt()


async def test_peoples_notes_come_first_and_the_prompt_says_what_it_left_out(system, ledger):
    await system.predict(*(prediction(f"n{n}", f"第 {n} 項功能會上線" * 8) for n in range(24)))
    notes = [f"note {n} " + "x" * 200 for n in range(6)]
    await system.http.patch(
        "/learning-memory", json={"project_id": "shop", "assumptions_overturned": notes}
    )
    reply = await system.http.get(
        "/learning-memory",
        params={"project_id": "shop", "language": "en", "budget": 2500},
        headers=await system.as_role("governance"),
    )
    text = reply.json()["markdown"]
    assert all(note in text for note in notes)
    assert re.search(r"Left out for length: \d+.+until they are audited: \d+", text, re.S)


async def test_work_outlasts_the_sign_in(system, ledger, visitor):
    person = await visitor("owner")
    page = await person.read("/predictions/risky")
    await system.rt.pool.execute("DELETE FROM sessions")
    asked = await person.press(page, "decision:risky", verdict="hit", reason="a long reason")
    back = await person.press(asked.text, "/sign-in", token=await system.token("owner"))
    assert values(back, "decision:risky")["reason"] == ["a long reason"]
    assert (await system.result("risky"))["status"] == "pending"
    await person.press(back.text, "decision:risky", verdict="hit")
    assert (await system.result("risky"))["status"] == "hit"


async def test_a_form_sent_twice_makes_one_token_or_prediction(system, ledger, visitor):
    person = await visitor("owner")
    page = await person.read("/people")
    sent = [await person.press(page, "token", name="guest") for _ in range(2)]
    assert ["pan_" in each.text for each in sent] == [True, False]
    page = await person.read("/ledger/new")
    for text in ("首頁會有橫幅", "首頁會有橫幅", "首頁會有搜尋列"):
        await person.press(page, "new", prediction_text=text, expected_by="2026-06-30", confirmed=1)
    assert len((await system.get("/predictions", q="首頁會有"))["items"]) == 2


async def test_a_likely_slip_is_questioned_first(system, ledger, visitor):
    person = await visitor("owner")
    typed = {
        "prediction_text": "Things will improve",
        "project_id": "Shop",
        "expected_by": "2027-06-30",
    }
    warned = await person.fill("/ledger/new", "new", **typed)
    said = " ".join(refusals(warned))
    assert all(words in said for words in ("too vague", "did you mean shop", "check the year"))
    early = await person.fill("/predictions/open", "decision:open", verdict="miss")
    assert "may yet come true" in refusals(early)[0]
    await person.press(early.text, "decision:open", verdict="miss", early=1)
    assert (await system.result("open"))["status"] == "miss"


async def test_a_correction_made_on_an_older_text_is_refused(system, ledger, visitor):
    person = await visitor("owner")
    page = await person.read("/predictions/open")
    await system.post("/open/replacement", prediction_text="首頁會支援深色模示", reason="typo")
    response = await person.press(page, "correction:open", expected_by="2026-07-01", reason="later")
    assert response.status_code == 409


@pytest.mark.parametrize("policy", [Policy(audit={"double_rate": 1})])
async def test_a_second_reviewer_answers_blind_and_agreement_is_counted(system, visitor):
    await system.predict(prediction("a", "倉庫會搬家"), prediction("b", "門市會開幕"))
    await system.sync()
    await system.settle()
    await draw_audits(system.rt)
    first, second = await visitor("governance"), await visitor("implementer")
    for id_ in "ab":
        await first.fill(
            f"/predictions/{id_}", f"decision:{id_}", verdict="miss", reason="my grounds"
        )
    assert 'data-total="0"' in await first.read("/queue")
    for path in ("/queue", "/predictions/a", "/ledger", "/ledger?status=miss", "/audit", "/memory"):
        assert not re.search("my grounds|chip miss", await second.read(path)), path
    await second.fill("/queue", "decision:a", verdict="miss")
    assert "which stands" in (await second.fill("/queue", "decision:b", verdict="hit")).text
    assert (await system.result("b"))["status"] == "miss"
    agreement = (await system.get("/figures/agreement"))["agreement"]
    assert (agreement["value"], agreement["count"]) == (0.5, 2)
    assert 'data-total="1"' in await first.read("/ledger?group=disagreed")
