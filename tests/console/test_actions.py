import io
import re

from python_calamine import CalamineWorkbook

from panout import limits
from panout_watchdog.alerts.checker import RuleChecker
from tests.support.system import prediction


async def test_an_audit_hides_the_machines_verdict_until_it_is_answered(ledger, visitor):
    person = await visitor("implementer")
    for path in ("/queue", "/predictions/p1", "/ledger?q=p1", "/reviews/r-41", "/memory"):
        page = await person.read(path)
        assert "LINE Pay" in page or path == "/memory"
        assert not re.search("chip hit|Delivered|delivered|Strength|<mark|record counts", page), (
            path
        )
    answer = await person.submit("/predictions/p1/verdict", verdict="miss", queue="/queue")
    after = await person.read(answer.headers["location"])
    assert "chip hit" in after
    assert "Why was the machine wrong?" in after
    assert "Strength" in await person.read("/predictions/p1")


async def test_a_rejected_link_is_not_among_the_grounds(system, ledger, visitor):
    link = (await system.result())["links"][0]["evidence_id"]
    await (await visitor("owner")).submit(
        "/predictions/p1/verdict", verdict="miss", evidence_ids=link, rejected_evidence_ids=link
    )
    (entry,) = (await system.get("/p1/audit"))["items"]
    assert (entry["evidence_ids"], entry["details"]["rejected_evidence_ids"]) == ([], [link])


async def test_exports_hold_every_row_of_the_filter(system, visitor, monkeypatch):
    monkeypatch.setattr(limits, "MAX_PAGE_SIZE", 2)
    await system.predict(*(prediction(f"p{n}") for n in range(5)), prediction("x", project_id="x"))
    person = await visitor("viewer")
    lines = (await person.get("/ledger.csv?project_id=shop")).text.splitlines()
    book = CalamineWorkbook.from_filelike(
        io.BytesIO((await person.get("/ledger.xlsx?project_id=shop")).content)
    )
    expected = [f"p{n}" for n in range(5)]
    assert [line.split(",")[0] for line in lines[1:]] == expected
    assert [row[0] for row in book.get_sheet_by_index(0).to_python()[1:]] == expected


async def test_governance_edits_the_rubric_a_tier_and_a_typo(system, ledger, visitor):
    person = await visitor("governance")
    rows = {"topic.name": ["safety", ""], "topic.terms": ["召回、recall", ""]}
    rows |= {
        f"exception.{name}": [value]
        for name, value in {
            "reason": "a drill",
            "topic": "",
            "project_id": "lab",
            "phrase": "",
        }.items()
    }
    await person.submit("/rules", reason="new topic", supersedes=0, **rows)
    rubric = await system.get("/rubric")
    assert rubric["topics"] == [{"name": "safety", "terms": ["召回", "recall"]}]
    assert rubric["exceptions"][0]["project_id"] == "lab"
    await person.submit("/predictions/risky/tier", risk_tier="low", reason="routine")
    assert (await system.result("risky"))["risk_tier"] == "low"
    moved = await person.submit(
        "/predictions/open/replacement", prediction_text="首頁會支援淺色模式", reason="typo"
    )
    assert "淺色" in await person.read(moved.headers["location"])
    log = await person.read("/audit") + await person.read("/rules")
    assert all(words in log for words in ("new topic", "routine", "typo", "a drill"))


async def test_an_owner_erases_a_record_edits_the_memory_and_issues_a_token(
    system, ledger, visitor
):
    person = await visitor("owner")
    link = (await system.result())["links"][0]["evidence_id"]
    assert "feat:" in await person.read("/sources?project_id=shop")
    await person.submit("/sources/erasure", evidence_id=link, reason="asked to")
    assert "feat:" not in await person.read("/predictions/p1")
    await person.submit("/memory", project_id="shop", assumptions_overturned="one\r\n\r\ntwo")
    assert (await system.get("/learning-memory", project_id="shop"))["assumptions_overturned"] == [
        "one",
        "two",
    ]
    page = (
        await person.submit("/people", name="guest", role="viewer", projects="shop", days=1)
    ).text
    assert (await (await visitor()).sign_in(re.search(r"pan_[\w-]+", page)[0])).status_code == 303


async def test_an_alert_is_acknowledged_and_silenced(system, ledger, visitor, clock):
    checker, person = RuleChecker(), await visitor("governance")
    for _ in range(2):
        clock.advance(hours=49)
        await system.settle()
        await checker.run(system.rt)
    path = re.search(r'action="(/alerts/\d+)/silence"', await person.read("/alerts"))[1]
    await person.submit(f"{path}/acknowledgement")
    assert "chip acknowledged" in await person.read("/alerts")
    await person.submit(f"{path}/silence", hours=24, reason="on holiday")
    assert "chip silenced" in await person.read("/alerts")
