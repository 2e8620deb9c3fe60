"""Puts services, routes and a database together into a running process."""

import asyncio
import signal
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from fastapi import APIRouter, FastAPI

import panout_console.routes
import panout_evidence
import panout_lab.routes
import panout_ledger
import panout_operations.routes
import panout_review
import panout_scorer
import panout_watchdog
from panout.db import LOST_DATABASE, connect
from panout.db.binaries import postgres_bin
from panout.db.embedded import embedded_postgres, running_url
from panout.db.migrate import migrate
from panout.db.restores import notice_restore
from panout.errors import NotFound, Unavailable
from panout.policy import Policy
from panout.process.host import hosting
from panout.process.logs import configure_logs
from panout.process.runtime import Clock, Runtime, Service, system_clock
from panout.process.stages import STAGES
from panout.queries import lookups
from panout.settings import Settings, load_policy, load_settings
from panout.web import schema_routes
from panout.web.app import create_app
from panout_console.app import create_console
from panout_evidence import WEBHOOK_JOBS
from panout_ledger import note_zone
from panout_scorer import LocalJudge, Scorer, already_true_on_demand, forecast_finder, load_judge
from panout_watchdog import exposition

T = TypeVar("T")

EVERYTHING = STAGES


def settings_for(data_dir: Path | None) -> Settings:
    settings = load_settings()
    return settings.model_copy(update={"data_dir": data_dir}) if data_dir else settings


@contextmanager
def own_database(settings: Settings) -> Iterator[str]:
    """`PANOUT_DATABASE_URL`, or else an embedded server that runs until the block ends."""
    if settings.database_url:
        yield settings.database_url.get_secret_value()
    else:
        with embedded_postgres(settings.data_dir, postgres_bin(settings)) as server:

            def stop_with_it(*_: object) -> None:
                """As after a full disk. Left running, Panout would refuse everything for ever."""
                if server.has_died:
                    signal.raise_signal(signal.SIGTERM)

            signal.signal(signal.SIGCHLD, stop_with_it)
            try:
                yield server.url
            finally:
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            if server.has_died:
                raise server.fault("stopped")


@contextmanager
def existing_database(settings: Settings) -> Iterator[str]:
    """As `own_database`, but it shares a running `panout up`'s server and never makes a new one."""
    if not settings.database_url:
        if url := running_url(settings.data_dir):
            yield url
            return
        if not (settings.data_dir / "postgres").exists():
            raise NotFound(
                f"there is no database in {settings.data_dir}; run `panout up` first, give its "
                "--data-dir, or set PANOUT_DATABASE_URL"
            )
    with own_database(settings) as url:
        yield url


@asynccontextmanager
async def runtime(
    settings: Settings, url: str, policy: Policy | None = None, now: Clock = system_clock
) -> AsyncIterator[Runtime]:
    policy = policy or load_policy(settings)
    await asyncio.to_thread(migrate, url)
    await asyncio.to_thread(notice_restore, url)
    async with connect(url) as pool:
        yield Runtime(pool, settings, policy, now)


def operate(data_dir: Path | None, work: Callable[[Runtime], Awaitable[T]]) -> T:
    """Runs a command that works on the database itself."""
    settings = settings_for(data_dir)
    configure_logs("warning")

    async def run(url: str) -> T:
        async with runtime(settings, url) as rt:
            # The services' zone holds, so that a command reads times as they do.
            zone = await lookups.current_zone(rt.pool)
            return await work(replace(rt, policy=rt.policy.in_zone(zone)) if zone else rt)

    with existing_database(settings) as url:
        try:
            return asyncio.run(run(url))
        except LOST_DATABASE as error:
            raise Unavailable(
                f"the database went away ({type(error).__name__}). Nothing that was reported as "
                "saved is lost; run the command again once it is back"
            ) from None


@asynccontextmanager
async def running(
    rt: Runtime, names: Collection[str], judge: LocalJudge | None = None
) -> AsyncIterator[FastAPI]:
    """Runs the named services, and yields the process's HTTP application."""
    services: list[Service] = []
    if "ledger" in names:
        await note_zone(rt)
    rt = replace(
        rt, find_forecasts=forecast_finder(rt.policy), keep_notes=panout_evidence.keep_notes
    )
    if "scorer" in names:
        scorer = Scorer(judge or await asyncio.to_thread(load_judge), rt.policy)
        rt = replace(rt, already_true=scorer.already_true)
        services.append(panout_scorer.build_service(rt, scorer))
    else:
        rt = replace(rt, already_true=already_true_on_demand(rt.policy))
    others = {
        "ledger": panout_ledger.build_service,
        "evidence": panout_evidence.build_service,
        "review": panout_review.build_service,
        "watchdog": panout_watchdog.build_service,
    }
    services += [build(rt) for name, build in others.items() if name in names]
    if "api" in names:
        services.append(WEBHOOK_JOBS)
    gauges = exposition if "watchdog" in names else None
    async with hosting(rt, services) as bus_is_connected:
        routers, console = (_routers(), create_console(rt)) if "api" in names else ([], None)
        yield create_app(rt, routers, bus_is_connected, gauges, console)


def _routers() -> list[APIRouter]:
    return [
        panout_operations.routes.router,
        panout_operations.routes.for_all,
        schema_routes.router,
        panout_ledger.router,
        panout_evidence.router,
        panout_watchdog.router,
        panout_console.routes.router,
        panout_lab.routes.router,
        panout_review.router,
        panout_ledger.by_id,
    ]
