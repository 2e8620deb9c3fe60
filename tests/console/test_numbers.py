"""A number opens the list that it counted, and a search finds what people mean."""

import html
import re

from panout_watchdog.alerts.checker import RuleChecker
from tests.console.pages import Page
from tests.support.system import commit, prediction
from tests.watchdog.helpers import decide, earn_promotion


async def total(person, link):
    return int(re.search(r'data-total="(\d+)"', await person.read(html.unescape(link)))[1])


async def test_every_tile_opens_as_many_as_it_counted(system, visitor):
    rows = [
        prediction(f"p{n}", f"第 {n} 號倉庫會搬家", predictor_version="v1" if n % 3 else None)
        for n in range(45)
    ]
    await system.predict(*rows)
    await system.sync()
    await system.settle()
    await decide(system, rows[:25], "miss")
    person, checked = await visitor("viewer"), 0
    for path in ("/", "/?project_id=shop"):
        for link, count in re.findall(
            r'class="value" href="(.+?)".+?n = (\d+)', await person.read(path), re.S
        ):
            assert await total(person, link) == int(count), link
            checked += 1
    versions = re.findall(
        r'<td><a href="(/ledger.+?)">.+?n = (\d+)', await person.read("/predictors")
    )
    assert [await total(person, link) for link, _ in versions] == [int(n) for _, n in versions]
    assert (checked, len(versions)) == (10, 2)


async def test_a_correction_is_an_overturned_verdict_whatever_its_type(system, visitor):
    await system.predict(*(prediction(id_, f"{id_} 號倉庫會搬家") for id_ in "abc"))
    await system.sync()
    await system.settle()
    await system.post("/a/review", verdict="miss", reason="agreed", error_type="wrong_link")
    await system.post("/b/review", verdict="hit", reason="no type")
    await system.post("/c/review", verdict="hit", reason="typed", error_type="missed_evidence")
    person = await visitor("viewer")
    tiles = re.findall(
        r'class="value" href="(/ledger\?group=corrected.+?)">(\d+)', await person.read("/errors")
    )
    assert [int(n) for _, n in tiles] == [0, 0, 0, 1, 0, 1]
    assert [await total(person, link) for link, _ in tiles] == [0, 0, 0, 1, 0, 1]


async def test_one_projects_overview_and_queue_hold_only_its_own(system, ledger, visitor):
    await system.predict(
        prediction("x", project_id="blog", risk_tier="high", owner_profile_id="amy")
    )
    await system.settle()
    person = await visitor("owner")
    link, count = re.search(
        r'"row claim" href="(/queue.*?)".+?"end">(\d+)', await person.read("/?project_id=blog")
    ).groups()
    assert await total(person, link) == int(count) == 1
    assert await total(person, "/queue") == 3
    after = await person.fill("/queue?owner=amy", "decision:x", verdict="miss")
    assert "All clear" in after.text


async def test_the_gate_says_what_it_left_out_and_which_alert_is_open(system, visitor, clock):
    await system.predict(
        *(prediction(f"p{n}", f"第 {n} 號倉庫會搬家", expected_by="2026-05-30") for n in range(24))
    )
    await system.predict(prediction("mine", predictor="Amy", expected_by="2026-07-01"))
    await system.sync()
    checker = RuleChecker()
    for _ in range(2):
        await system.settle()
        await checker.run(system.rt)
        clock.advance(minutes=1)
    person = await visitor("owner")
    page = await person.read("/gate")
    link, count = re.search(
        r'href="(\S+)" data-count="(\d+)">24 recorded after the fact', page
    ).groups()
    assert await total(person, link) == int(count)
    assert "due from 2026-05-18 to 2026-05-31" in page
    assert re.search(r"has an open alert: <a[^>]+>hit rate 0%", page)
    assert page.index("predictor=pls") < page.index("predictor=Amy")


async def test_a_limited_token_gets_no_form_that_would_be_refused(ledger, visitor):
    person = await visitor("owner", projects=["shop"])
    for path in ("/gate", "/rules", "/start"):
        assert [
            it
            for it, (_, values) in Page(await person.read(path)).forms.items()
            if "_form" in values
        ] == []


async def test_the_breakdown_puts_the_worst_first(system, visitor):
    good = [prediction(f"g{n}", project_id="good") for n in range(3)]
    bad = [prediction("b", project_id="bad")]
    await system.predict(*good, *bad)
    await decide(system, good, "hit")
    await decide(system, bad, "miss")
    person = await visitor("viewer")
    for order, expected in (("size", ["good", "bad"]), ("hit_rate", ["bad", "good"])):
        assert (
            re.findall(r'<th scope="row" class="name">(\w+)', await person.read(f"/?order={order}"))
            == expected
        )


async def test_search_takes_words_in_any_order_and_part_of_an_id(system, ledger, visitor):
    await system.predict(
        prediction("PLS-004", "Apple Pay will reach the checkout", expected_signal_type="nps"),
        prediction("q", "會員中心會支援 100% 匯出"),
    )
    await system.settle()
    person = await visitor("owner")
    for query, count in {
        "q=checkout apple": 1,
        "q=會員中心　匯出": 1,
        "q=s-004": 1,
        "q=%25": 1,
        "q=+": 5,
    }.items():
        assert await total(person, f"/ledger?{query}") == count, query
    assert "/predictions/risky" in await person.read("/ledger?status=needs_human_review")
    assert "/predictions/p1" in await person.read("/ledger?status=to_audit")
    assert 'value="nps"' in await person.read("/ledger")


async def test_a_record_is_shown_whole_with_its_changes_and_neighbours(system, ledger, visitor):
    chat = {"source_type": "signal", "signal_type": "message"}
    await system.sync(
        commit("filler " * 60 + "the proof", "c1", changes="pay.py\n+def charge():"),
        *(
            commit(f"訊息 {n}", f"m{n}", event_time=f"2026-05-27T10:{n:02}:00+08:00", **chat)
            for n in range(25)
        ),
    )
    person = await visitor("owner")
    page = await person.read("/predictions/open?q=filler")
    assert "the proof" in page and "+def charge():" in page
    page = await person.read("/sources?project_id=shop&q=m12")
    assert re.findall(r"</span> 訊息 (\d+)", page) == ["9", "10", "11", "12", "13", "14", "15"]
    assert "21 to 25 of 25" in await person.read("/sources?project_id=shop&q=訊息&offset=20")
    assert "Listed above" in await person.read("/predictions/p1?q=結帳頁")


async def test_the_gates_counts_open_their_lists(system, visitor, clock):
    await earn_promotion(system, clock, clock())
    person = await visitor("viewer")
    page = await person.read("/gate")
    for name in ("Validations", "Audited hits and partials"):
        link, count = re.search(name + r'.+?href="(\S+)"><b>(\d+)', page, re.S).groups()
        assert await total(person, link) == int(count) > 0
