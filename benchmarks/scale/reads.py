"""The dashboard and lists over HTTP, with 100,000 predictions and 1,000,000 records stored."""

import asyncio
import random
import time

from benchmarks.population import OWNER_TOKEN, fill, scratch_postgres
from benchmarks.scale.common import p95, report
from panout.policy import Policy
from panout.settings import Settings
from panout_cli.wiring import runtime
from tests.support.processes import Process

PATHS = (
    "/dashboard",
    "/dashboard?project_id=project-7",
    "/dashboard?predictor=predictor-1",
    "/predictions",
    "/predictions?cursor=90000",
    "/predictions?project_id=project-7&status=miss",
    "/predictions?review_id=review-777",
    "/predictions?status=void",
    "/predictions?updated_since=2100-01-01",
    "/p-777",
    "/queue",
    "/alerts",
    "/evidence?project_id=project-7&q=report+777",
)

WRITES_PER_SECOND = 20


async def _decide_at_random(http):
    """Decisions all over the year, which spoil more of the daily totals than live work does."""
    while True:
        decision = {"verdict": "hit", "reason": "checked"}
        await asyncio.gather(
            http.post(f"/p-{random.randint(1, 96_000)}/review", json=decision),
            asyncio.sleep(1 / WRITES_PER_SECOND),
        )


async def _times(http, url, rounds=40):
    times = []
    for _ in range(rounds):
        began = time.perf_counter()
        (await http.get(url)).raise_for_status()
        times.append(1000 * (time.perf_counter() - began))
    return times


async def measure():
    with scratch_postgres() as server:
        async with runtime(Settings(owner_token=OWNER_TOKEN), server.url, Policy()) as rt:
            await fill(rt, 100_000, 1_000_000)
            await rt.pool.execute("CHECKPOINT")
            for table in ("evidence", "prediction_ledger"):
                size = await rt.pool.fetchval(
                    f"SELECT pg_total_relation_size('{table}') / count(*) FROM {table}"
                )
                print(f"      {table}: {size} bytes a row, with its indexes")
        with Process(server.folder, "up", database_url=server.url, owner_token=OWNER_TOKEN) as up:
            await up.ready()
            async with up.client(OWNER_TOKEN) as http:
                await _times(http, "/dashboard")
                floor = p95(await _times(http, f"{up.url}/readyz"))
                for path in PATHS:
                    slow = p95(await _times(http, path))
                    report(
                        f"GET {path}",
                        f"{slow:.0f} ms at p95 (/readyz: {floor:.0f} ms)",
                        "100 ms",
                        slow <= 100,
                    )
                writer = asyncio.create_task(_decide_at_random(http))
                slow = p95(await _times(http, "/dashboard", 300))
                writer.cancel()
                figure = f"GET /dashboard, with up to {WRITES_PER_SECOND} decisions a second"
                report(figure, f"{slow:.0f} ms at p95", "100 ms", slow <= 100)
