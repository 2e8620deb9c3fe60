"""What PLS, the sources and people send while things break. Each retries until acknowledged."""

import asyncio
import json
from itertools import product

import httpx
import nats.errors

from tests.support.system import bearer, commit, eventually, prediction

PAGES = ("checkout", "login", "search", "invoice", "profile", "shipping")
FEATURES = ("dark mode", "CSV export", "keyboard shortcuts", "rate limiting")
SYNCED_THROUGH = "2026-06-02T00:00:00Z"


class Workload:
    def __init__(self, cluster, chance):
        self._cluster, self._chance = cluster, chance
        self._clients = [
            p.client(timeout=20) for name, p in cluster.processes if name in ("api", "up")
        ]
        self.predictions, self.records, self.reviews, self.projects = [], [], [], []
        self.decisions, self.breaches, self._sent = {}, [], []

    async def begin(self):
        """Two groups of twenty that must raise one alert each, whatever happens later."""
        self._implementer = (await self._post("/tokens", name="dev", role="implementer")).json()[
            "token"
        ]
        await self._sync("idle", [])
        for project, count in (("idle", 20), ("unwatched", 20)):
            rows = [
                prediction(f"{project}{n}", f"報表 {n}", project_id=project, predictor=project)
                for n in range(count)
            ]
            await self._import(rows)

    async def round(self):
        project = f"project{len(self.projects)}"
        rows, records = [], []
        for n, (page, feature) in enumerate(self._chance.sample(list(product(PAGES, FEATURES)), 6)):
            text, tier = f"The {page} page will get {feature}", "high" if n == 0 else "low"
            rows.append(prediction(f"{project}-{n}", text, project_id=project, risk_tier=tier))
            if self._chance.random() < 0.8:
                when = self._chance.choice(["2026-05-27T00:00:00Z"] * 4 + ["2026-06-01T12:00:00Z"])
                records.append(
                    commit(
                        f"feat({page}): add {feature}", f"c{n}", project_id=project, event_time=when
                    )
                )
        await asyncio.gather(
            self._import(rows[:3]), self._publish(project, rows[3:]), self._sync(project, records)
        )

        risky = f"/{project}-0/review"
        forbidden = await self._post(
            risky, headers=bearer(self._implementer), verdict="hit", reason="mine"
        )
        if forbidden.status_code != 403:
            self.breaches.append(f"an implementer got {forbidden.status_code} from {risky}")
        for row in self._chance.sample(rows, 2):
            verdict = self._chance.choice(["hit", "partial", "miss", "void"])
            # A 409 means that an earlier attempt committed, and only its answer was lost.
            await self._post(f"/{row['prediction_id']}/review", verdict=verdict, reason="checked")
            self.decisions[row["prediction_id"]] = verdict

    async def resend_http(self):
        """What the manual asks for after a restore. Nothing is published again."""
        for path, body in list(self._sent):
            await self._request("POST", path, json=body)

    async def results(self):
        found, cursor = [], ""
        while cursor is not None:
            page = (await self._request("GET", f"/predictions?limit=1000&cursor={cursor}")).json()
            found, cursor = found + page["items"], page["next_cursor"]
        return found

    async def close(self):
        for client in self._clients:
            await client.aclose()

    async def _import(self, rows):
        await self._post("/ledger/import", predictions=rows)
        self.predictions += rows

    async def _sync(self, project, records):
        self.projects.append(project)
        claim = {"source": "git", "project_id": project, "source_types": ["github_commit"]}
        await self._post("/evidence/sync", evidence=records, synced_through=SYNCED_THROUGH, **claim)
        self.records += records

    async def _publish(self, review_id, rows):
        """A wipe can take a review off the stream, so PLS sends it until Panout has taken it in."""
        rows = [row | {"review_id": review_id} for row in rows]
        data = {"review_id": review_id, "predictions": rows}
        event = {
            "specversion": "1.0",
            "id": review_id,
            "source": "/pls",
            "type": "review.completed",
            "data": data,
        }

        async def ingested():
            try:
                async with self._cluster.jetstream() as js:
                    for _ in range(2):
                        await js.publish("review.completed", json.dumps(event).encode())
            except (OSError, nats.errors.Error):
                pass
            await asyncio.sleep(0.7)
            return (await self._request("GET", f"/predictions?review_id={review_id}")).json()[
                "items"
            ]

        await eventually(ingested, 300)
        self.predictions += rows
        self.reviews.append(review_id)

    async def _post(self, path, headers=None, **body):
        if headers is None and path != "/tokens":
            self._sent.append((path, body))
        return await self._request("POST", path, json=body, headers=headers)

    async def _request(self, method, path, **options):
        async def answered():
            try:
                response = await self._chance.choice(self._clients).request(method, path, **options)
            except httpx.TransportError:
                return None
            if response.status_code not in (200, 403, 409, 503):
                self.breaches.append(
                    f"{method} {path} answered {response.status_code}: {response.text}"
                )
            return None if response.is_server_error else response

        return await eventually(answered, 300)
