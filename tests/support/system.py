"""The whole of Panout in the test's process, reached through its HTTP API."""

import asyncio
import json
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from inspect import isawaitable
from urllib.parse import quote

import httpx
from fastapi import FastAPI

from panout.process.runtime import Runtime
from panout.web.addresses import API
from panout_cli.wiring import EVERYTHING, running
from panout_review.tokens import ensure_owner

OWNER_TOKEN = "owner-token-for-tests"
START = datetime(2026, 6, 2, 4, tzinfo=UTC)

_BUSY = """
    SELECT EXISTS (SELECT FROM outbox WHERE sent_at IS NULL) OR EXISTS (SELECT FROM scoring_queue)
        OR EXISTS (SELECT FROM reader_questions WHERE failure IS NULL OR not_before <= $1)
        OR EXISTS (SELECT FROM evidence_versions LEFT JOIN scoring_cursors USING (project_id)
                   WHERE version > coalesce(evidence_version, 0))
        OR EXISTS (SELECT FROM prediction_ledger l LEFT JOIN scoring_state t USING (prediction_id)
                   WHERE t.revision IS DISTINCT FROM l.revision OR t.wake_at <= $1
                      OR t.score_seq IS DISTINCT FROM l.score_seq
                      OR l.status <> coalesce(l.decided_verdict, l.machine_status))
"""


class MovableClock:
    def __init__(self, time=START):
        self.time = time

    def __call__(self):
        return self.time

    def advance(self, **by):
        self.time += timedelta(**by)


async def eventually(check, seconds=90):
    """Returns the first true value of `check`, which may be async."""
    deadline = time.monotonic() + seconds
    while True:
        value = check()
        value = await value if isawaitable(value) else value
        if value:
            return value
        assert time.monotonic() < deadline, "the condition never came true"
        await asyncio.sleep(0.05)


async def settled(db, now, seconds=90):
    async def idle():
        return not await db.fetchval(_BUSY, now())

    await eventually(idle, seconds)


def prediction(prediction_id="p1", text="結帳頁會支援 LINE Pay", **fields):
    """By default it fell due two days before `START`."""
    return {
        "prediction_id": prediction_id,
        "review_id": "r-41",
        "project_id": "shop",
        "predicted_at": "2026-05-24T06:40:00+08:00",
        "prediction_text": text,
        "expected_signal_type": "github_commit",
        "expected_by": "2026-05-31",
        "risk_tier": "low",
        "predictor": "pls",
    } | fields


def commit(text="feat(checkout): support LINE Pay", source_id="a1b2c3d", **fields):
    """By default it delivers `prediction()`."""
    return {
        "source_type": "github_commit",
        "source_id": source_id,
        "project_id": "shop",
        "event_time": "2026-05-27T10:00:00+08:00",
        "text": text,
    } | fields


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


@dataclass
class Api:
    """Calls as the owner, and fails on anything but success."""

    http: httpx.AsyncClient
    _tokens: dict = field(default_factory=dict, kw_only=True)

    async def get(self, path, **params):
        response = await self.http.get(path, params=params)
        assert response.is_success, response.text
        return response.json()

    async def post(self, path, **body):
        response = await self.http.post(path, json=body)
        assert response.is_success, response.text
        return response.json()

    async def predict(self, *predictions):
        return await self.post("/ledger/import", predictions=predictions)

    async def result(self, prediction_id="p1"):
        return await self.get(f"/{quote(prediction_id, safe='')}")

    async def token(self, role, **fields):
        key = (role, repr(fields))
        if key not in self._tokens:
            made = await self.post("/tokens", **{"name": f"a {role}", "role": role} | fields)
            self._tokens[key] = made["token"]
        return self._tokens[key]

    async def as_role(self, role, **fields):
        """Headers for a request by that role."""
        return bearer(await self.token(role, **fields))


@dataclass
class System(Api):
    rt: Runtime
    app: FastAPI

    async def sync(self, *records, **fields):
        """By default the source `git`, complete up to now, for the project `shop`."""
        defaults = {"source": "git", "synced_through": self.rt.now().isoformat()}
        if not records:
            defaults |= {"project_id": "shop", "source_types": ["github_commit"]}
        return await self.post("/evidence/sync", **{"evidence": records} | defaults | fields)

    async def settle(self):
        """Waits until every verdict and status has caught up."""
        self.rt.wake("scoring")
        self.rt.wake("asking")
        await settled(self.rt.pool, self.rt.now)

    async def events(self, subject):
        """The envelopes that have been committed for this subject."""
        rows = await self.rt.pool.fetch(
            "SELECT body FROM outbox WHERE subject = $1 ORDER BY id", subject
        )
        return [json.loads(row["body"]) for row in rows]


@asynccontextmanager
async def started(rt, reader, names=EVERYTHING):
    await ensure_owner(rt)
    async with (
        running(rt, names, reader) as app,
        httpx.AsyncClient(
            transport=httpx.ASGITransport(app, raise_app_exceptions=False),
            base_url=f"http://panout.test{API}",
            headers=bearer(OWNER_TOKEN),
        ) as http,
    ):
        yield System(http, rt, app)
