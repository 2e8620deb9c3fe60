"""A new source is one class and one entry in `SOURCE_TYPES`, even when it is pushed."""

import hmac

import httpx

from panout.evidence import Evidence
from panout.web.addresses import API
from panout.web.app import create_app
from panout_evidence import webhooks
from panout_evidence.config import SOURCE_TYPES
from panout_evidence.sources.base import Collected, chat_coverage
from panout_evidence.sources.push import Pushed, PushedSource

CONFIG = """
people.mei.pager = ["0912"]
sources.night = { type = "pager", project = "shop" }
"""


class PagerSource(PushedSource):
    signature_header = "X-Pager"
    project: str

    def carries(self):
        return [chat_coverage(self.name, self.project)]

    def read(self, cursor, context):
        yield Collected()

    def signature_of(self, call):
        return self.hmac_sha256("PAGER_SECRET", call.body).hex()

    def delivered(self, call, context):
        record = Evidence(
            source_type="signal",
            source_id="1",
            project_id=self.project,
            event_time=context.now,
            text=call.body.decode(),
            profile_id=context.profile("pager", "0912"),
        )
        return Pushed([record])


async def test_a_new_pushed_source_gets_a_route_that_checks_its_signature(sources, monkeypatch):
    monkeypatch.setitem(SOURCE_TYPES, "pager", PagerSource)
    monkeypatch.setenv("PAGER_SECRET", "secret")
    sources.configure(CONFIG)
    transport = httpx.ASGITransport(
        create_app(sources.rt, [webhooks.create_router()], lambda: True)
    )
    async with httpx.AsyncClient(transport=transport, base_url=f"http://panout.test{API}") as http:
        for key, status in ((b"wrong", 401), (b"secret", 200)):
            headers = {"X-Pager": hmac.digest(key, key, "sha256").hex()}
            response = await http.post("/webhooks/pager", content=key, headers=headers)
            assert response.status_code == status
        assert (await http.post("/webhooks/review", content="{")).json()[
            "detail"
        ] == "there is no such webhook"
    assert [(it["text"], it["profile_id"]) for it in await sources.records()] == [("secret", "mei")]
