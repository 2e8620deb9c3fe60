"""Times every console page on 100,000 predictions. The target is 200 ms at the 95th percentile.

Pages are requested in process, one at a time, beside a plain scan of the ledger for scale.
"""

import argparse
import asyncio
import sys
import time
from statistics import median, quantiles

import httpx

from benchmarks.population import OWNER_TOKEN, populated
from panout.web.app import create_app
from panout_console.app import create_console
from panout_console.navigation import SECTIONS
from panout_console.page_requests import SESSION_COOKIE
from panout_review.sessions import sign_in
from panout_watchdog.alerts.checker import RuleChecker

TARGET_MS = 200
PAGES = [
    *(entry.path for entries in SECTIONS.values() for entry in entries),
    "/?days=0",
    "/?project_id=project-7",
    "/?by=predictor",
    "/predictors?days=0",
    "/?days=0&by=predictor",
    "/predictors?view=calibration&days=0",
    "/ledger?q=邊界",
    "/ledger?q=report export",
    "/ledger?page=1000",
    "/ledger?group=stale",
    "/ledger?group=audited",
    "/predictions/p-500",
    "/predictions/p-500?q=report",
    "/reviews/review-7",
    "/memory?project_id=project-7",
    "/ledger/new",
    "/ledger/import",
    "/start",
    "/?order=hit_rate",
    "/queue?project_id=project-7",
    "/sources?project_id=project-7",
]


async def timed(call, rounds):
    await call()
    times = []
    for _ in range(rounds):
        started = time.perf_counter()
        await call()
        times.append(1000 * (time.perf_counter() - started))
    return median(times), quantiles(times, n=20, method="inclusive")[-1]


async def measure(rt, rounds):
    """Returns the pages that missed the target."""
    app = create_app(rt, [], lambda: True, console=create_console(rt))
    cookies = {SESSION_COOKIE: await sign_in(rt, OWNER_TOKEN, "benchmark")}
    scan, _ = await timed(
        lambda: rt.pool.fetch("SELECT status, count(*) FROM prediction_states GROUP BY 1"), rounds
    )
    print(f"A scan of the ledger takes {scan:.0f} ms.\n{'median':>7}{'p95':>7}{'scans':>7}  page")
    slow = []
    async with httpx.AsyncClient(
        transport=httpx.ASGITransport(app), base_url="http://panout.test", cookies=cookies
    ) as http:
        for path in PAGES:

            async def load(path=path):
                (await http.get(path)).raise_for_status()

            middle, high = await timed(load, rounds)
            print(f"{middle:7.0f}{high:7.0f}{middle / scan:7.1f}  {path}", flush=True)
            slow += [path] * (high >= TARGET_MS)
    return slow


async def main(rounds, records):
    async with populated(predictions=100_000, records=records) as rt:
        await rt.pool.execute(
            "UPDATE evidence SET author = 'author ' || abs(hashtext(source_id) % 300)"
        )
        await rt.pool.execute("VACUUM (FULL, ANALYZE) evidence")
        await RuleChecker().run(rt)
        slow = await measure(rt, rounds)
    return f"Over {TARGET_MS} ms: {', '.join(slow)}" if slow else None


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--records", type=int, default=200_000)
    sys.exit(asyncio.run(main(**vars(parser.parse_args()))))
