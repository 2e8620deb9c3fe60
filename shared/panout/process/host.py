"""Runs services in this process: their handlers, their jobs and the outbox relay."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any

import structlog
from prometheus_client import Counter

from panout.bus import outbox
from panout.bus.delivery import in_process
from panout.db import acting_as, is_transient
from panout.process import stages
from panout.process.runtime import Job, Runtime, Service

log = structlog.get_logger()

_DRAIN_SECONDS = 20
_FAILURES = Counter("panout_job_failures", "Turns of a background job that failed.", ["task"])


@asynccontextmanager
async def hosting(rt: Runtime, services: Sequence[Service]) -> AsyncIterator[Callable[[], bool]]:
    """Yields a check that the bus is connected. On leaving, work in hand is finished first."""
    async with AsyncExitStack() as stack:
        jobs: list[Job] = []
        send, is_connected = in_process(rt, services), lambda: True
        if rt.settings.nats_url:
            from panout.bus.jetstream import JetStreamBus  # Slow to load, and optional.

            bus = JetStreamBus(rt, rt.settings.nats_url.get_secret_value(), services)
            await bus.start()
            stack.push_async_callback(bus.stop)
            send, is_connected = bus.send, lambda: bus.is_connected
            jobs.append(Job("bus", bus.watch, every=5))
        jobs.append(Job("outbox", lambda _: outbox.relay(rt.pool, send), every=2))
        jobs.append(Job("outbox-prune", lambda _: outbox.prune(rt.pool), every=3600))

        stopping = asyncio.Event()
        listener = asyncio.create_task(_listen(rt, [service.name for service in services]))
        tasks = [asyncio.create_task(_repeat(rt, job, stopping)) for job in jobs]
        for service in services:
            jobs += service.jobs
            with acting_as(service.name):
                tasks += [asyncio.create_task(_repeat(rt, job, stopping)) for job in service.jobs]
        try:
            yield is_connected
        finally:
            stopping.set()
            for job in jobs:
                rt.wake(job.name)
            await asyncio.wait(tasks, timeout=_DRAIN_SECONDS)
            await _cancel([listener, *tasks])


async def _repeat(rt: Runtime, job: Job, stopping: asyncio.Event) -> None:
    waker = rt.wakers[job.name]
    failures = 0
    _FAILURES.labels(job.name)  # From 0, or Prometheus would not see the first as an increase.
    while not stopping.is_set():
        waker.clear()
        try:
            more = await job.run(rt)
            failures = 0
        except Exception as error:
            more, failures = False, failures + 1
            _FAILURES.labels(job.name).inc()
            log.error(
                "job_failed", job=job.name, error=repr(error), exc_info=not is_transient(error)
            )
        if not more:
            pause = min(0.25 * 2 ** min(failures, 7), job.every) if failures else job.every
            with suppress(TimeoutError):
                async with asyncio.timeout(pause):
                    await waker.wait()


async def _listen(rt: Runtime, names: Sequence[str]) -> None:
    """Wakes the relay as soon as this process commits an event, and shows that it is running."""
    while True:
        try:
            async with rt.pool.acquire() as conn:
                lost = asyncio.Event()
                conn.add_termination_listener(lambda _, lost=lost: lost.set())

                def wake(*_: object) -> None:
                    rt.wake("outbox")

                await conn.add_listener(await conn.fetchval(outbox.OWN_CHANNEL), wake)
                wake()
                try:
                    await stages.announce(conn, names)
                    await lost.wait()
                finally:
                    if not lost.is_set():
                        conn.terminate()
        except Exception as error:
            log.warning("listener_lost", error=repr(error))
        await asyncio.sleep(1)


async def _cancel(tasks: Sequence[asyncio.Task[Any]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
