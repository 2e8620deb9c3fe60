from dataclasses import dataclass
from pathlib import Path

import httpx
import pytest

from panout.process.runtime import Runtime
from panout.queries import lookups
from panout.settings import Settings
from panout.web.addresses import API
from panout.web.app import create_app
from panout_evidence import routes
from panout_evidence.config import load_config
from panout_evidence.runs import run_source
from tests.support.system import OWNER_TOKEN


@pytest.fixture
def settings(tmp_path):
    (tmp_path / "sources.toml").touch()
    return Settings(
        owner_token=OWNER_TOKEN, sources=tmp_path / "sources.toml", cache_dir=tmp_path / "cache"
    )


@dataclass
class Sources:
    rt: Runtime
    folder: Path
    http: httpx.AsyncClient

    def configure(self, text):
        self.rt.settings.sources.write_text(text)

    async def sync(self, name):
        config = load_config(self.rt.settings.sources)
        return await run_source(self.rt, config, config.sources[name])

    async def records(self):
        return await self.rt.pool.fetch("SELECT * FROM evidence ORDER BY event_time, source_id")

    async def texts(self):
        return [record["text"] for record in await self.records()]

    async def readable(self):
        """The texts that can still support a verdict."""
        query = "SELECT text FROM readable_evidence ORDER BY event_time, source_id"
        return [row[0] for row in await self.rt.pool.fetch(query)]

    async def covered(self):
        """The intervals of each known source, project and type."""
        known = await lookups.coverage(self.rt.pool, None)
        return [[(it.start, it.end) for it in each.intervals] for each in known]


@pytest.fixture
async def sources(rt, tmp_path):
    transport = httpx.ASGITransport(create_app(rt, [routes.router], lambda: True))
    async with httpx.AsyncClient(transport=transport, base_url=f"http://panout.test{API}") as http:
        yield Sources(rt, tmp_path, http)
