"""Evidence to verdict, with each service in its own process on JetStream and PostgreSQL."""

import asyncio
import json
import tempfile
import time
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

import nats
import psutil

from benchmarks.population import scratch_postgres
from benchmarks.scale.common import forecast, history, p95, record, report, work
from panout.db import Pool, connect
from panout.process.runtime import system_clock
from panout_cli.wiring import EVERYTHING
from panout_scorer.models.embedder import Embedder
from panout_scorer.models.files import GRANITE, model_folder
from panout_scorer.models.settings import ModelSettings
from tests.support.processes import Process
from tests.support.servers import Nats
from tests.support.system import Api, settled


@dataclass
class Deployment:
    api: Api
    pool: Pool
    nats_url: str
    scorers: list[Process]

    async def load(self, projects, weeks):
        """Seconds from the first record sent to the last verdict, and the records."""
        made = [history(f"{time.monotonic_ns()}-{n}", weeks) for n in range(projects)]
        await self.api.predict(*(row for predictions, _ in made for row in predictions))
        await settled(self.pool, system_clock, 3600)
        began = time.perf_counter()
        for _, records in made:
            await self.api.post(
                "/evidence/sync", evidence=records, synced_through=system_clock().isoformat()
            )
        await settled(self.pool, system_clock, 3600)
        return time.perf_counter() - began, [each for _, records in made for each in records]

    @property
    def scorer_megabytes(self):
        return psutil.Process(self.scorers[0].child.pid).memory_info().rss / 2**20


@asynccontextmanager
async def deployed(scorers=1, **more):
    with scratch_postgres() as server, Nats(server.folder / "nats") as bus, ExitStack() as stack:
        names = [*(name for name in EVERYTHING if name != "scorer"), *["scorer"] * scorers]
        settings = {"database_url": server.url, "nats_url": bus.url, **more}
        processes = [
            stack.enter_context(Process(server.folder, "serve", name, **settings)) for name in names
        ]
        for process in processes:
            await process.ready()
        async with connect(server.url) as pool, processes[names.index("api")].client() as http:
            deployment = Deployment(Api(http), pool, bus.url, processes[-scorers:])
            await deployment.load(projects=2 * scorers, weeks=2)  # Loads the model.
            yield deployment


def _model_seconds(records, threads=None):
    folder = model_folder(GRANITE, ModelSettings())
    with tempfile.TemporaryDirectory() as cache:
        embedder = Embedder(ModelSettings(threads=threads, model_dir=folder, cache_dir=cache))
        embedder.embed(["warm up"])
        began = time.perf_counter()
        embedder.embed([each["text"] for each in records])
        return time.perf_counter() - began


async def throughput():
    async with deployed() as deployment:
        seconds, records = await deployment.load(projects=10, weeks=10)
    bare = _model_seconds(records)
    rates = f"{len(records) / seconds:.0f} against {len(records) / bare:.0f} a second"
    measured = f"{bare / seconds:.0%} of the model's ({rates})"
    report("the pipeline on new evidence", measured, "70%", bare / seconds >= 0.7)


async def latency():
    for teams in (40, 1):
        await _latency(teams)


async def _latency(teams):
    """Every record delivers one of 400 open predictions, which the teams share."""
    async with deployed() as deployment:
        now, changes = (
            datetime.now(UTC),
            {f"live-{n}": (f"team-{n % teams}", *work()) for n in range(400)},
        )
        past = [each for n in range(teams) for each in history(f"team-{n}", 2)[1]]
        await deployment.api.post("/evidence/sync", evidence=past)
        made = now - timedelta(days=1)
        await deployment.api.predict(
            *(forecast(team, key, made, text) for key, (team, _, text) in changes.items())
        )
        await settled(deployment.pool, system_clock, 600)

        sent, waits, client = {}, {}, await nats.connect(deployment.nats_url)

        async def heard(message):
            key = json.loads(message.data)["data"]["prediction_id"]
            if key in sent:
                waits.setdefault(key, time.perf_counter() - sent[key])

        await client.subscribe("prediction.status_changed", cb=heard)
        async with asyncio.TaskGroup() as tasks:
            began = time.perf_counter()
            for n, (key, (team, subject, _)) in enumerate(changes.items()):
                await asyncio.sleep(began + n / 20 - time.perf_counter())
                sent[key] = time.perf_counter()
                tasks.create_task(
                    deployment.api.post(
                        "/evidence/sync", evidence=[record(team, key, datetime.now(UTC), subject)]
                    )
                )
        await settled(deployment.pool, system_clock, 600)
        await client.drain()
    slow = p95(list(waits.values()))
    measured = f"{slow:.2f} s at p95, over the {len(waits)} of 400 that changed a status"
    figure = f"a record to its verdict, at 20 a second, {400 // teams} open predictions a project"
    report(figure, measured, "1 s", slow <= 1)


async def growth():
    figures = {}
    for name, size in {"base": (1, 20), "projects": (10, 20), "history": (1, 200)}.items():
        async with deployed() as deployment:
            figures[name] = (await deployment.load(*size))[0], deployment.scorer_megabytes
    seconds, megabytes = figures.pop("base")
    for name, (longer, larger) in figures.items():
        measured = f"{longer / seconds:.1f}× the time ({longer:.0f} s), {larger / megabytes:.2f}× the scorer's memory"
        is_met = longer <= 12 * seconds and larger <= 1.5 * megabytes
        report(f"ten times the {name}", f"{measured} ({larger:.0f} MB)", "12× and 1.5×", is_met)


async def replicas():
    """In mirrored order, so that a host that speeds up or slows down favours neither."""
    seconds = {1: 0, 2: 0}
    for scorers in (1, 2, 2, 1):
        async with deployed(scorers, threads=1) as deployment:
            taken, records = await deployment.load(projects=48, weeks=5)
        seconds[scorers] += taken
    gain = seconds[1] / seconds[2]
    bare = _model_seconds(records, threads=1) / _model_seconds(records, threads=2)
    times = f"{seconds[2]:.0f} s against {seconds[1]:.0f} s"
    measured = f"{gain:.2f}× ({times}; the bare model gains {bare:.2f}× from a second core)"
    report("two single-threaded scorers against one", measured, "1.6×", gain >= 1.6)


async def idle():
    """Panout and its embedded PostgreSQL together, over a minute that includes the sweeps."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Process(Path(folder), "up", "--data-dir", folder) as up,
    ):
        await up.ready()
        async with up.client() as http:
            predictions, records = history("idle", 4)
            await Api(http).predict(*predictions)
            await Api(http).post(
                "/evidence/sync", evidence=records, synced_through=system_clock().isoformat()
            )
        await asyncio.sleep(20)
        root = psutil.Process(up.child.pid)

        def cpu_seconds():
            return sum(sum(each.cpu_times()[:4]) for each in (root, *root.children(recursive=True)))

        before = cpu_seconds()
        await asyncio.sleep(60)
        share = (cpu_seconds() - before) / 60
    report("an idle `panout up`", f"{share:.2%} of a core", "1%", share < 0.01)
