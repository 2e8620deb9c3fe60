"""With Chinese data, no page and no refusal shows English of ours."""

import pytest

from panout_console.navigation import SECTIONS
from panout_watchdog.alerts.checker import RuleChecker
from tests.console.pages import Page, english_in, refusals
from tests.support.system import commit, prediction

PAGES = [
    *(entry.path for entries in SECTIONS.values() for entry in entries),
    "/start",
    "/ledger/new",
    "/ledger/import",
    "/report",
    "/runbook",
    "/reviews/週報",
    "/predictions/甲",
    "/predictions/乙",
    "/predictions/丙?q=結帳",
    "/alerts?resolved=1",
    "/memory?project_id=商店",
    "/sources?project_id=商店",
    "/predictors?view=calibration",
    *(f"/?by={by}" for by in ("signal_type", "predictor", "claim_kind", "horizon", "tag")),
    "/nowhere",
    "/predictions/無",
    "/?days=many",
    "/ledger?since=某天",
    "/ledger?status=x",
]
BAD_LEDGERS = [
    ("甲.pdf", b"%PDF"),
    ("甲.csv", "預測內容,期限\n結帳,2026-05-31".encode("cp950")),
    ("甲.csv", "預測內容,日子\n結帳,2026-05-31".encode()),
    ("甲.csv", "預測內容,期限,風險,機率\n結帳,某天,嚴重,很高\n會順利,3/4/2026,低,".encode()),
    (
        "甲.csv",
        "預測內容,期限,專案,預期訊號\n會順利,2027-12-31,新店,程式提交\n會裁員,2026-07-01,商店,訊息".encode(),
    ),
    ("甲.xlsx", b"not a workbook"),
    ("甲.json", b"{"),
    ("甲.md", "# 沒有日期\n- 一件事".encode()),
    ("甲.docx", b"not a document"),
]


def english_on(response):
    return english_in(" ".join(Page(response.text).words))


@pytest.fixture
async def owner(system, visitor, clock):
    """In a system where most things have happened."""
    common = {"project_id": "商店", "review_id": "週報", "predictor": "助理", "tags": ["前台"]}
    await system.predict(
        prediction("甲", probability=0.8, **common),
        prediction("乙", "公司會完成撥款", **common),
        prediction("丙", "首頁會支援深色模式", expected_by="2026-06-30", **common),
        prediction("丁", "門市會開幕", expected_signal_type="message", **common),
    )
    task = commit(
        "結帳頁的文案", "一", project_id="商店", source_type="action_item", status="in_progress"
    )
    await system.sync(
        commit("結帳頁支援 LINE Pay", project_id="商店", author="小美"), task, source="倉庫"
    )
    for _ in range(2):
        await system.sync(commit("壞的", project_id="商店", event_time="某天"), source="壞來源")
    await system.post(
        "/sources", name="群組", type="line", project_id="商店", channel_secret="s3cret"
    )
    await system.post("/people/names", names=["小美"], profile_id="美美")
    await system.settle()
    await system.post("/甲/review", verdict="miss", reason="沒有上線", error_type="only_talk")
    checker = RuleChecker()
    for _ in range(3):
        clock.advance(days=4)
        await system.settle()
        await checker.run(system.rt)
    alert = (await system.get("/alerts"))["items"][0]["alert_id"]
    await system.post(f"/alerts/{alert}/acknowledgement")
    await system.post(f"/alerts/{alert}/silence", hours=1, reason="放假")
    await system.http.patch(
        "/learning-memory", json={"project_id": "商店", "market_context": "旺季"}
    )
    person = await visitor("owner", name="老闆")
    person.headers["Accept-Language"] = "zh-TW"
    return person


def ours(words):
    """The names of the first owner and of the test's backend are data."""
    return [word for word in words if word not in ("owner", "operator", "refit")]


async def test_no_page_shows_english(owner):
    found = {path: ours(english_on(await owner.get(path))) for path in PAGES}
    assert {path: words for path, words in found.items() if words} == {}


async def test_every_form_sent_empty_or_overlong_is_answered_on_its_page_in_chinese(owner):
    tried = set()
    for path in PAGES:
        page = (await owner.get(path)).text
        for form, (action, values) in Page(page).forms.items():
            kind = form.partition(":")[0]
            if "_form" not in values or kind in tried or kind in ("revoke", "undo", "take-back"):
                continue
            tried.add(kind)
            typed = {k: v for k, v in values.items() if k not in ("csrf", "_form", "_page")}
            for filler in ("", "長" * 5000):
                wrong = {name: [filler] * len(each) for name, each in typed.items()}
                response = await owner.press(page, form, **wrong)
                assert 'class="shell"' in response.text, (action, response.status_code)
                assert response.status_code == 200 or refusals(response), action
                assert ours(english_on(response)) == [], (action, refusals(response))
    assert len(tried) >= 18, tried


async def test_a_file_that_cannot_be_read_is_explained_in_chinese(owner):
    for file in BAD_LEDGERS:
        for path, form in (("/ledger/import", "upload"), ("/sources", "evidence")):
            response = await owner.fill(path, form, {"file": file})
            assert "note bad" in response.text or "note warn" in response.text, file
            assert ours(english_on(response)) == [], (path, file)


async def test_a_refused_role_or_sign_in_is_explained_in_chinese(owner, visitor):
    viewer, stranger = await visitor("viewer", name="訪客"), await visitor()
    viewer.headers["Accept-Language"] = stranger.headers["Accept-Language"] = "zh-TW"
    for response in (
        await viewer.get("/people"),
        await owner.post("/sign-out"),
        await stranger.sign_in("x"),
    ):
        assert response.status_code in (401, 403)
        assert english_on(response) == []


async def test_the_lab_and_its_report_are_in_chinese(trial, visitor):
    person = await visitor("owner", name="老闆")
    person.headers["Accept-Language"] = "zh-TW"
    backends = {"semantic", "local", "refit"}
    for path in ("/lab", "/lab/runs/1"):
        assert (
            set(english_on(await person.get(path))) - backends - {"golden", "set", "lab"} == set()
        ), path
