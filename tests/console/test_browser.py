"""The console in Chromium, over a real socket."""

import asyncio
import re
import shutil

import pytest
import uvicorn
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import async_playwright, expect

from panout_cli.server import listen
from panout_console.navigation import SECTIONS
from panout_console.wording import Wording
from panout_watchdog.alerts.checker import RuleChecker
from tests.extraction.helpers import REVIEW
from tests.support.processes import ROOT, panout
from tests.support.system import OWNER_TOKEN, commit, prediction

MARKUP = """"><b id=injected>x</b>"""
PAGES = [
    *(entry.path for entries in SECTIONS.values() for entry in entries),
    "/ledger/new",
    "/ledger/import",
    "/predictions/risky",
    "/predictions/g0",
    "/reviews/r-41",
    "/memory?project_id=shop",
    "/sources?project_id=shop",
    "/lab/runs/1",
    "/predictors?view=calibration",
    "/report",
    "/?by=tag",
    "/nowhere",
    "/sign-in",
    "/runbook",
    "/start",
]
FILE = """prediction_id,project_id,predicted_at,prediction_text,expected_signal_type,expected_by,risk_tier
p1,shop,2026-05-24 06:40,結帳頁會支援 LINE Pay,github_commit,2026-05-31,high
p2,shop,2026-05-24 06:40,首頁會支援深色模式,github_commit,someday,low
"""


@pytest.fixture(scope="module")
async def browser():
    async with async_playwright() as playwright:
        # Playwright's own build, unless the system has one.
        yield await playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            ignore_default_args=["--disable-back-forward-cache"],
        )


@pytest.fixture
async def open_page(system, browser):
    """Opens a path as the owner, by way of the sign-in page."""
    with listen("127.0.0.1", 0) as listener:
        server = uvicorn.Server(uvicorn.Config(system.app, log_config=None, lifespan="off"))
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        serving = asyncio.create_task(server.serve([listener]))

        async def make(path, **options):
            page = await browser.new_page(base_url=address, **options)
            await page.goto(path)
            await page.fill("[name=token]", OWNER_TOKEN)
            await page.keyboard.press("Enter")
            await page.wait_for_url(address + path)
            return page

        yield make
        for context in browser.contexts:
            await context.close()
        server.should_exit = True
        await serving


async def serious_violations(page):
    found = (await Axe().run(page)).response["violations"]
    return [
        (each["id"], each["nodes"][0]["html"])
        for each in found
        if each["impact"] in ("serious", "critical")
    ]


async def press(page, key):
    async with page.expect_navigation():
        await page.keyboard.press(key)


@pytest.mark.parametrize("language", ["zh-TW", "en"])
async def test_a_lead_signs_in_imports_reviews_and_reads_the_trail(system, open_page, language):
    say = Wording(language, None).say
    page = await open_page("/ledger/import", locale=language)
    await page.set_input_files(
        "[name=file]", {"name": "週報.csv", "mimeType": "text/csv", "buffer": FILE.encode()}
    )
    await page.click("#show-preview")
    await expect(page.locator(".note.bad")).to_contain_text(say("import.row", n=3))
    assert (await system.get("/predictions"))["items"] == []
    await page.click("#confirm button")
    await expect(page.locator("main")).to_contain_text(say("saved.imported", n=1))
    await system.sync(commit("feat: 結帳頁支援 LINE Pay"))
    await system.settle()

    await page.goto("/queue")
    await press(page, "1")
    assert (await system.result())["status"] == "hit"
    await press(page, "u")
    assert (await system.result())["status"] == "pending"
    await page.keyboard.press("r")
    await page.keyboard.type("3 of 4 steps")
    await page.keyboard.press("Escape")
    async with page.expect_navigation():  # As a Zhuyin input method reports the key 2.
        await page.dispatch_event("body", "keydown", {"key": "Process", "code": "Digit2"})
    await press(page, "5")

    await page.goto("/predictions/p1")
    for words in (
        say("default_reason.hit"),
        say("default_reason.undo"),
        "3 of 4 steps",
        say("error_type.wrong_link"),
    ):
        await expect(page.locator("#trail")).to_contain_text(words)
    assert (await system.result())["status"] == "partial"


@pytest.mark.parametrize(
    ("language", "scheme", "width"), [("zh-TW", "light", 1280), ("en", "dark", 375)]
)
async def test_every_page_is_accessible_and_fits_the_screen(
    system, ledger, trial, open_page, clock, language, scheme, width
):
    checker = RuleChecker()
    for _ in range(2):  # Long enough for an alert about `risky`.
        clock.advance(hours=49)
        await system.settle()
        await checker.run(system.rt)
    assert (await system.get("/alerts"))["items"]
    page = await open_page(
        "/", locale=language, color_scheme=scheme, viewport={"width": width, "height": 800}
    )
    for path in PAGES:
        await page.goto(path)
        await page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        assert await serious_violations(page) == [], path
        assert await page.evaluate("document.documentElement.scrollWidth") <= width, path


async def test_markup_in_users_text_shows_as_text(system, open_page):
    fields = dict.fromkeys(("predictor", "predictor_version", "owner_profile_id"), MARKUP)
    await system.post("/names", projects={"shop": MARKUP})
    await system.predict(
        prediction("risky", f"結帳頁會支援 LINE Pay {MARKUP}", risk_tier="high", **fields)
    )
    await system.sync(
        commit(f"feat: 結帳頁支援 LINE Pay {MARKUP}", MARKUP, url="javascript:void(0)"),
        source=MARKUP,
    )
    await system.settle()
    await system.post("/risky/review", verdict="miss", reason=MARKUP, error_type="wrong_link")
    page = await open_page("/")
    for path in PAGES:
        await page.goto(path)
        assert await page.locator("#injected, [href^=javascript]").count() == 0, path
    response = await page.goto("/predictions/risky")
    await expect(page.locator(".record .text")).to_contain_text(MARKUP)
    assert "unsafe" not in response.headers["content-security-policy"]


async def test_the_report_stands_alone_and_prints_on_two_sheets(browser, tmp_path):
    example = shutil.copytree(ROOT / "examples" / "shop", tmp_path / "shop")
    with (example / "reviews" / "2026-05-17.md").open("a") as review:
        review.write(f"- [ ] 首頁會改版 {MARKUP}（信心 99%）\n")
    sources = ("--git", example / "code.bundle", "--evidence", example / "chat.txt")
    done = await asyncio.to_thread(
        panout, "verify", example / "reviews", *sources, "--format", "html"
    )
    page = await browser.new_page()
    await page.set_content(done.stdout)
    await expect(page.locator(".misses > li")).to_have_count(3)
    await expect(page.locator(".appendix")).to_contain_text(MARKUP)
    assert await page.locator("#injected, script, link, [src]").count() == 0
    assert await serious_violations(page) == []
    assert 1 <= len(re.findall(rb"/Type\s*/Page\b", await page.pdf(prefer_css_page_size=True))) <= 2


async def test_a_pasted_review_is_previewed_imported_and_reported_on(system, open_page):
    page = await open_page("/ledger/import", locale="zh-TW")
    await page.fill("[name=text]", REVIEW)
    await page.click("#show-preview")
    await expect(page.locator("[role=alert]")).to_contain_text("請填「專案」")
    await page.fill("#upload [name=project_id]", "shop")
    await page.click("#show-preview")
    await expect(page.locator("tbody tr")).to_have_count(2)
    await expect(page.locator("#skipped")).to_contain_text("購物車改版已合併")
    assert (await system.get("/predictions"))["items"] == []
    assert await serious_violations(page) == []
    await page.click("#confirm button")
    await expect(page.locator("[role=status]")).to_contain_text("已匯入")
    await page.goto("/?days=0")
    await page.click("text=一頁報告")
    await expect(page.locator(".answer")).to_contain_text("2 筆沒有來源涵蓋")
    assert (
        await page.locator(".answer").evaluate("it => getComputedStyle(it).borderLeftWidth")
        == "5px"
    )


PHONE = {"viewport": {"width": 375, "height": 700}}
CHAT = (
    "[LINE] 商店的聊天記錄\n儲存日期：2026/06/02 09:00\n\n"
    "2026/05/20（三）\n09:00\t小美\t早安\n2026/06/01（一）\n10:00\t小美\t開會\n"
)
WEEKLY = "# 週報 2026-05-24\n## 下週預測\n- 倉庫會在 5/31 前搬到桃園\n"


async def click(page, selector):
    async with page.expect_navigation():
        await page.click(selector)


async def back(page):
    """Playwright waits for a load event, which a page out of the cache does not send."""
    address = page.url
    await page.evaluate("history.back()")
    await expect(page).not_to_have_url(address)
    await page.wait_for_timeout(700)


@pytest.fixture
async def risky(system):
    """Two that wait for approval, each with a record beside it."""
    await system.predict(
        prediction("a", risk_tier="high"), prediction("b", "首頁會支援深色模式", risk_tier="high")
    )
    await system.sync(commit("feat: 結帳頁支援 LINE Pay"), commit("feat: 首頁支援深色模式", "b2"))
    await system.settle()


@pytest.mark.parametrize("screen", [{}, PHONE])
async def test_an_owner_goes_from_nothing_to_a_verdict(system, open_page, screen):
    page = await open_page("/", locale="zh-TW", **screen)
    await page.get_by_label("專案名稱").fill("網路商店")
    await click(page, "text=新增專案")
    await click(page, "main >> text=上傳檔案")
    await page.set_input_files(
        "[name=file]", {"name": "chat.txt", "mimeType": "text/plain", "buffer": CHAT.encode()}
    )
    await click(page, "#upload button")
    await expect(page.locator(".source")).to_contain_text("2026-05-20 至 2026-06-0")
    await click(page, "main >> text=開始使用")
    await click(page, "main a >> text=匯入預測")
    await page.fill("[name=text]", WEEKLY)
    await click(page, "#show-preview")
    await click(page, "#confirm button")
    await click(page, "text=查看第一個判定")
    await page.click("#verdict .primary", timeout=90_000)
    await expect(page.locator("h1")).to_contain_text("搬到桃園")


async def test_back_gives_a_second_prediction(system, ledger, open_page):
    page = await open_page("/ledger/new")
    for text in ("倉庫會搬到桃園", "門市會在台中開幕"):
        await page.fill("[name=prediction_text]", text)
        await page.fill("[name=expected_by]", "2026-06-30")
        await click(page, "main button.primary")
        await expect(page.locator("h1")).to_have_text(text)
        await back(page)


async def test_after_back_no_tick_lands_on_the_next_item(system, risky, open_page):
    page = await open_page("/queue")
    await page.locator(".record [type=checkbox]").first.check()
    await page.fill("[name=reason]", "about a")
    await click(page, "[name=verdict][value=miss]")
    await back(page)
    await expect(page.locator(".statement")).to_contain_text("深色模式")
    await expect(page.locator("[name=reason]")).to_have_value("")
    assert await page.locator("[type=checkbox]:checked").count() == 0


async def test_typed_work_survives_a_search_a_key_and_a_change_of_language(
    system, risky, open_page
):
    await system.predict(prediction("c", "倉庫會搬家"))
    await system.settle()
    await system.post("/c/review", verdict="hit", reason="it moved")
    page = await open_page("/queue?done=c", locale="en")
    await page.fill("[name=reason]", "half of it")
    await page.locator(".record [type=checkbox]").first.check()

    async def is_kept():
        await expect(page.locator("[name=reason]")).to_have_value("half of it")
        await expect(page.locator("[type=checkbox]:checked")).to_have_count(1)

    await press(page, "5")
    await is_kept()
    assert (await system.get("/c/audit"))["items"][-1]["details"]["error_type"] == "wrong_link"
    await page.fill("[name=q]", "feat")
    await press(page, "Enter")
    await is_kept()
    await click(page, "[data-language]")
    await expect(page.locator("h1")).to_have_text("待審核")
    await is_kept()
    await page.reload()
    await is_kept()
    await press(page, "j")
    await expect(page.locator("[name=reason]")).to_have_value("")
    assert (await system.result("a"))["status"] == "pending"


async def test_a_draft_that_comes_back_keeps_its_version(system, ledger, open_page):
    page = await open_page("/memory?project_id=shop", locale="en")
    await page.fill("[name=market_context]", "mine")
    notes = {"project_id": "shop", "market_context": "theirs", "solution_selection": "buy"}
    await system.http.patch("/learning-memory", json=notes)
    await page.reload()
    await expect(page.locator("[name=solution_selection]")).to_have_value("buy")
    await click(page, "[data-draft^=notes] button.primary")
    await expect(page.locator(".fault")).to_contain_text("theirs")
    await expect(page.locator("[name=market_context]")).to_have_value("mine")


async def test_composing_chinese_decides_nothing(system, risky, open_page):
    page = await open_page("/queue")
    keyboard = await page.context.new_cdp_session(page)
    await page.keyboard.press("r")
    # In Zhuyin, 1 is ㄅ and 3 a tone. Esc drops what is being composed, and must not leave the field.
    for code, composing in (
        ("Digit1", "ㄅ"),
        ("Escape", ""),
        ("Digit1", "ㄅ"),
        ("Digit3", "ㄅㄨˇ"),
    ):
        key = {
            "key": "Escape" if code == "Escape" else "Process",
            "code": code,
            "windowsVirtualKeyCode": 229,
        }
        await keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", **key})
        await keyboard.send(
            "Input.imeSetComposition", {"text": composing, "selectionStart": 0, "selectionEnd": 0}
        )
    await keyboard.send("Input.insertText", {"text": "補"})
    await expect(page.locator("[name=reason]")).to_be_focused()
    await page.reload()
    await expect(page.locator("[name=reason]")).to_have_value("補")
    assert (await system.result("a"))["status"] == "pending"


async def test_on_a_phone_the_verdicts_and_search_results_are_in_view(system, risky, open_page):
    page = await open_page("/queue", **PHONE)
    await expect(page.locator("[name=verdict][value=hit]")).to_be_in_viewport()
    await page.fill("[name=q]", "深色")
    await press(page, "Enter")
    await expect(page.locator("#found + ul > li")).to_be_in_viewport()
    await expect(page.locator("[name=verdict][value=hit]")).to_be_in_viewport()


async def test_reloading_people_issues_no_second_token(system, open_page):
    page = await open_page("/people")
    await page.fill("[name=name]", "guest")
    await click(page, "[data-draft=token] button")
    await page.reload()
    assert [it["name"] for it in (await system.get("/tokens"))["items"]] == ["owner", "guest"]


async def test_the_back_forward_cache_is_on_in_these_tests(ledger, open_page):
    page = await open_page("/ledger")
    await page.goto("/ledger/new")
    await page.evaluate(
        "addEventListener('pageshow', (event) => (window.wasCached = event.persisted))"
    )
    await page.fill("[name=prediction_text]", "倉庫會搬到桃園")
    await page.fill("[name=expected_by]", "2026-06-30")
    await click(page, "main button.primary")
    await back(page)
    assert await page.evaluate("window.wasCached"), await page.evaluate(
        "JSON.stringify(performance.getEntriesByType('navigation')[0].notRestoredReasons)"
    )
