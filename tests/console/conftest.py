import re
from contextlib import AsyncExitStack

import httpx
import pytest

from panout.policy import Policy
from panout_lab.promotion import hold_trial
from panout_review.sampling import draw_audits
from panout_scorer.backends.runner import BackendRunner
from tests.console.pages import Page
from tests.support.system import commit, prediction
from tests.watchdog.helpers import decide


class Visitor(httpx.AsyncClient):
    """A browser without a screen: it keeps cookies, and sends the CSRF token with a form."""

    csrf = ""

    async def read(self, path):
        response = await self.get(path, follow_redirects=True)
        assert response.status_code == 200, response.text
        self.csrf = re.search(r'name="csrf" value="(\w+)"', response.text)[1]
        return response.text

    async def submit(self, path, files=None, **fields):
        return await self.post(path, data={"csrf": self.csrf} | fields, files=files)

    async def press(self, page, form, files=None, to=None, **fields):
        """Fills in a form of a page that was read, presses its button, and follows the redirect."""
        action, values = Page(page).forms[form]
        return await self.post(
            to or action, data=values | fields, files=files, follow_redirects=True
        )

    async def fill(self, path, form, files=None, **fields):
        return await self.press(await self.read(path), form, files, **fields)

    async def sign_in(self, token, **fields):
        await self.read("/sign-in")
        return await self.submit("/sign-in", token=token, **fields)


@pytest.fixture
async def visitor(system):
    """Makes a visitor who reads English, signed in if given a role."""
    async with AsyncExitStack() as stack:

        async def make(role=None, **fields):
            client = Visitor(
                transport=httpx.ASGITransport(system.app),
                base_url="http://panout.test",
                headers={"Accept-Language": "en"},
            )
            await stack.enter_async_context(client)
            if role:
                await client.sign_in(await system.token(role, **fields))
                await client.read("/rules")
            return client

        yield make


@pytest.fixture
async def ledger(system):
    """`p1` is a hit that awaits its audit, `risky` awaits approval, and `open` is not due."""
    await system.predict(
        prediction(probability=0.8, predictor_version="v1"),
        prediction("risky", "會員中心會支援兩步驟驗證", risk_tier="high"),
        prediction("open", "首頁會支援深色模式", expected_by="2026-06-30"),
    )
    await system.sync(commit("feat: 結帳頁支援 LINE Pay", url="https://example.com/a1b2c3d"))
    await system.settle()
    await draw_audits(system.rt)


@pytest.fixture
def policy():
    """So lenient a gate that the simplest backend wins, and one backend in shadow."""
    lenient = {"min_cases": 1, "min_decided": 0, "max_error": 1, "max_false_hits": 1}
    return Policy(
        lab=lenient | {"max_calibration_error": 1},
        backends={"refit": {"kind": "calibrated", "slope": 1, "intercept": 0, "shadow": True}},
    )


@pytest.fixture
async def trial(system, judge):
    """Trial 1, in which `semantic` wins `github_commit`."""
    topics = ["invoice export", "coupon codes", "gift cards", "wish lists", "order tracking"]
    topics += ["price alerts", "store pickup", "size guides", "loyalty points", "live chat"]
    rows = [
        prediction(f"g{n}", f"The store will support {topic}", project_id="g", review_id=f"g{n}")
        for n, topic in enumerate(topics)
    ]
    await system.predict(*rows)
    done = (
        commit(f"feat: the store supports {topic}", topic, project_id="g") for topic in topics[:5]
    )
    await system.sync(*done, source="g")
    await system.settle()
    await decide(system, rows[:5], "hit")
    await decide(system, rows[5:], "miss")
    runner = BackendRunner(judge, system.rt.policy)
    await hold_trial(system.rt, runner, ["semantic"], lambda done, total: None)
