import re
from dataclasses import replace

from panout.i18n import say
from panout.policy import Policy
from panout_lab.promotion import hold_trial
from panout_scorer.backends.runner import BackendRunner
from tests.support.system import eventually

PROMOTION = {"family": "github_commit", "backend": "semantic", "reason": "simpler, and as good"}


def buttons(page):
    return re.findall(r'name="backend" value="(\w+)"', page)


async def test_an_empty_lab_says_what_to_run(visitor):
    page = await (await visitor("owner")).read("/lab")
    assert "panout lab trial" in page
    assert buttons(page) == []


async def test_an_owner_promotes_the_winner_and_rolls_it_back(system, trial, visitor):
    owner = await visitor("owner")
    page = await owner.read("/lab")
    assert "Cases ≥ 1<" in page
    assert buttons(page) == ["semantic"]
    assert buttons(await (await visitor("governance")).read("/lab")) == []

    assert (await owner.submit("/lab", **PROMOTION | {"reason": " "})).status_code == 422
    await owner.submit("/lab", **PROMOTION)
    assert (await system.get("/lab"))["promoted"] == {"github_commit": "semantic"}
    assert buttons(await owner.read("/lab")) == ["local"]

    await owner.submit("/lab", **PROMOTION | {"backend": "local", "reason": "too strict"})
    assert (await system.get("/lab"))["promoted"] == {}
    log = await owner.read("/audit")
    assert all(words in log for words in ("Commit → Meaning alone", "as good", "too strict"))


async def test_a_backend_that_did_not_win_is_refused_with_the_reason(trial, visitor):
    response = await (await visitor("owner")).submit("/lab", **PROMOTION | {"backend": "refit"})
    assert response.status_code == 409
    assert "did not win" in response.text


async def test_a_ruling_says_in_chinese_where_a_backend_falls_short(system, trial, visitor, judge):
    strict = replace(system.rt, policy=Policy())
    await hold_trial(strict, BackendRunner(judge, strict.policy), [], lambda done, total: None)
    owner = await visitor("owner")
    owner.headers["Accept-Language"] = "zh-TW"
    page = await owner.read("/lab")
    assert re.search(r"案例數 \d，未達 50", page)
    assert buttons(page) == []  # Only the latest trial counts.


async def test_a_promotion_shows_as_lapsed_once_its_backend_changes(system, trial, visitor):
    owner = await visitor("owner")
    await owner.submit("/lab", **PROMOTION)
    await system.rt.pool.execute("UPDATE promotions SET fingerprint = 'as it once was'")
    page = await owner.read("/lab")
    assert "Meaning alone has changed" in page
    assert "chip promoted" not in page


async def test_only_a_report_may_use_an_inline_stylesheet(trial, visitor):
    person = await visitor("viewer")
    report = await person.get(re.search(r"/lab/runs/\d+", await person.read("/lab"))[0])
    assert "golden set 1" in report.text
    policy = report.headers["content-security-policy"]
    assert policy.startswith("default-src 'none'; style-src 'unsafe-inline';")
    assert "script" not in policy
    missing = await person.get("/lab/runs/99")
    assert missing.status_code == 404
    assert "unsafe" not in missing.headers["content-security-policy"]


async def test_a_token_limited_to_a_project_has_no_lab(trial, visitor):
    person = await visitor("governance", projects=["shop"])
    assert 'href="/lab"' not in await person.read("/")
    assert [(await person.get(path)).status_code for path in ("/lab", "/lab/runs/1")] == [403, 403]


async def test_readings_mark_the_shadow_and_wait_for_the_audit(system, ledger, visitor):
    async def is_shadowed():
        system.rt.wake("shadow")
        return await system.rt.pool.fetchval(
            "SELECT true FROM readings WHERE shadow AND prediction_id = 'p1'"
        )

    await eventually(is_shadowed)
    person = await visitor("implementer")
    assert 'id="readings"' not in await person.read("/predictions/p1")
    await person.submit("/predictions/p1/verdict", verdict="hit")
    page = await person.read("/predictions/p1")
    assert re.search(r"<b>refit</b><span[^>]+>Shadow", page)
    assert re.search(r"<b>Local judge</b><time", page)
    assert say("reading.agrees", "en") in page
