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
from panout_watchdog.patrol import Patrol
from tests.extraction.helpers import REVIEW
from tests.support.processes import ROOT, panout
from tests.support.system import OWNER_TOKEN, commit, prediction

MARKUP = """"><b id=injected>x</b>"""
PAGES = [
    *(entry.path for entries in SECTIONS.values() for entry in entries),
    *("/ledger/new", "/ledger/import", "/predictions/risky", "/predictions/g0", "/reviews/r-41"),
    *(
        "/memory?project_id=shop",
        "/sources?project_id=shop",
        "/lab/runs/1",
        "/predictors?view=calibration",
        "/report",
        "/?by=tag",
        "/nowhere",
        "/sign-in",
        "/runbook",
    ),
]
FILE = """prediction_id,project_id,predicted_at,prediction_text,expected_signal_type,expected_by,risk_tier
p1,shop,2026-05-24 06:40,結帳頁會支援 LINE Pay,github_commit,2026-05-31,high
p2,shop,2026-05-24 06:40,首頁會支援深色模式,github_commit,someday,low
"""


@pytest.fixture(scope="module")
async def browser():
    async with async_playwright() as playwright:
        # Playwright's own build, unless the system has one.
        yield await playwright.chromium.launch(executable_path=shutil.which("chromium"))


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
    await page.click("#upload button")
    await expect(page.locator(".note.bad")).to_contain_text(say("import.row", n=3))
    assert (await system.get("/predictions"))["items"] == []
    await page.click("#confirm button")
    await expect(page.locator("main")).to_contain_text(say("import.done", name="週報.csv"))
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
    patrol = Patrol()
    for _ in range(2):  # Long enough for an alert about `risky`.
        clock.advance(hours=49)
        await system.settle()
        await patrol.run(system.rt)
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
    await expect(page.locator(".exhibit .text")).to_contain_text(MARKUP)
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
    await page.click("#upload button")
    await expect(page.locator("[role=alert]")).to_contain_text("回顧需要專案")
    await page.fill("#upload [name=project_id]", "shop")
    await page.click("#upload button")
    await expect(page.locator("tbody tr")).to_have_count(2)
    await expect(page.locator("#skipped")).to_contain_text("購物車改版已合併")
    assert (await system.get("/predictions"))["items"] == []
    assert await serious_violations(page) == []
    await page.click("#confirm button")
    await expect(page.locator("h2").first).to_contain_text("已匯入")
    await page.goto("/?days=0")
    await page.click("text=一頁報告")
    await expect(page.locator(".answer")).to_contain_text("2 筆沒有來源涵蓋")
    assert (
        await page.locator(".answer").evaluate("it => getComputedStyle(it).borderLeftWidth")
        == "5px"
    )
