"""Panout's processes behind proxies, on a PostgreSQL and a NATS that can be made to fail."""

import asyncio
import json
from contextlib import AsyncExitStack, asynccontextmanager
from urllib.parse import urlsplit

import nats
import nats.js.errors
import psycopg

from panout.db.binaries import postgres_bin
from panout.db.embedded import embedded_postgres
from panout.settings import Settings
from panout_cli.backups import back_up, restore
from tests.faults.proxy import Proxy
from tests.support.processes import PANOUT, Process
from tests.support.servers import Nats
from tests.support.system import eventually

STREAM = "PANOUT"


async def _quietly(_):
    pass


class Cluster:
    def __init__(self, postgres, bus, proxies, processes, chance):
        self.postgres, self.bus, self.proxies = postgres, bus, proxies
        self.processes, self._chance = processes, chance
        self.heard = []
        """What a subscriber such as PLS could have read from the stream: (subject, envelope)."""

    @asynccontextmanager
    async def jetstream(self):
        client = await nats.connect(
            self.bus.url, allow_reconnect=False, max_reconnect_attempts=1, error_cb=_quietly
        )
        try:
            yield client.jetstream()
        finally:
            await client.close()

    def query(self, statement):
        with psycopg.connect(self.postgres.url) as conn:
            return conn.execute(statement).fetchall()

    def supervise(self):
        """Starts what has died, as Compose or Kubernetes would."""
        for _, process in self.processes:
            if not process.is_running:
                process.start()

    async def recovered(self):
        for _, process in self.processes:

            async def is_ready(process=process):
                self.supervise()
                return await process.is_ready()

            await eventually(is_ready, 300)

    async def listen(self):
        async with self.jetstream() as js:
            try:
                state = (await js.stream_info(STREAM)).state
            except nats.js.errors.NotFoundError:
                return
            for sequence in range(state.first_seq, state.first_seq + state.messages):
                message = await js.get_msg(STREAM, sequence)
                self.heard.append((message.subject, json.loads(message.data)))

    @asynccontextmanager
    async def without(self, server):
        proxy = self.proxies[server]
        proxy.is_refusing = True
        proxy.cut()
        try:
            yield
        finally:
            proxy.is_refusing = False

    async def kill(self, name):
        self._chance.choice([process for each, process in self.processes if each == name]).kill()

    async def restart_nats(self):
        self.bus.process.kill()
        self.bus.process.wait()
        await asyncio.sleep(self._chance.uniform(0, 2))
        self.bus.start()

    async def restart_postgres(self):
        self.postgres.stop(crash=True)
        await asyncio.sleep(self._chance.uniform(0, 2))
        self.postgres.start()

    async def wipe_stream(self):
        async with self.without("nats"):
            await asyncio.sleep(0.2)
            await self.listen()
            async with self.jetstream() as js:
                if await js.streams_info():
                    await js.delete_stream(STREAM)

    async def back_up(self):
        await asyncio.to_thread(
            back_up, Settings(), self.postgres.url, self.bus.folder.parent / "dump"
        )

    async def restore(self):
        """Loses the database, and puts the backup in its place."""
        for _, process in self.processes:
            process.kill()
        # Not a blocking call: the killed processes keep their locks until the proxy hangs up.
        async with await psycopg.AsyncConnection.connect(self.postgres.url) as conn:
            await conn.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        await asyncio.to_thread(
            restore, Settings(), self.postgres.url, self.bus.folder.parent / "dump"
        )
        await self.recovered()

    async def cut(self, server):
        async with self.without(server):
            await asyncio.sleep(self._chance.uniform(0.5, 2))

    async def delay(self, server):
        self.proxies[server].delay = self._chance.uniform(0.05, 0.5)
        await asyncio.sleep(2)
        self.proxies[server].delay = 0

    async def repeat_and_reorder(self):
        sent = self.query(
            "SELECT subject, body FROM outbox WHERE sent_at IS NOT NULL ORDER BY id DESC LIMIT 200"
        )
        client = await nats.connect(self.bus.url)
        for subject, body in self._chance.sample(sent, min(40, len(sent))):
            await client.publish(subject, body)
        await client.drain()


@asynccontextmanager
async def cluster_of(folder, names, chance, program=PANOUT, **more):
    """A process for each of `names`: a service, or `up` for all of them in one."""
    async with AsyncExitStack() as stack:
        postgres = stack.enter_context(
            embedded_postgres(folder / "database", postgres_bin(Settings()))
        )
        bus = stack.enter_context(Nats(folder / "nats"))
        port = urlsplit(postgres.url).port
        proxies = {
            "postgres": await stack.enter_async_context(Proxy(port)),
            "nats": await stack.enter_async_context(Proxy(bus.port)),
        }
        settings = {
            "database_url": postgres.url.replace(f":{port}/", f":{proxies['postgres'].port}/"),
            "nats_url": f"nats://127.0.0.1:{proxies['nats'].port}",
            "sweep_seconds": 3,
            "ack_wait_seconds": 3,
            "threads": 1,
            **more,
        }
        processes = [
            (
                name,
                Process(
                    folder,
                    *(["up"] if name == "up" else ["serve", name]),
                    program=program,
                    **settings,
                ),
            )
            for name in names
        ]
        for _, process in processes:
            stack.callback(process.start().kill)
        cluster = Cluster(postgres, bus, proxies, processes, chance)
        await cluster.recovered()
        yield cluster
