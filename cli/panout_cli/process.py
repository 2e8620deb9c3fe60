"""The life of a long-running process: `up`, `serve` and `demo`."""

import gc
import signal
import socket
from collections.abc import Awaitable, Callable, Collection
from contextlib import ExitStack

import structlog
import uvloop

from panout.process.logs import configure_logs
from panout.process.runtime import Runtime
from panout.settings import Settings, load_policy
from panout.web.addresses import API
from panout_cli.server import listen, serve_http
from panout_cli.wiring import own_database, running, runtime
from panout_review import ensure_owner
from panout_scorer import rival_zone

log = structlog.get_logger()

Prepare = Callable[[Runtime], Awaitable[None]]


def run_process(
    settings: Settings, names: Collection[str], host: str, port: int, prepare: Prepare | None = None
) -> None:
    configure_logs(settings.log_level)
    load_policy(settings)
    # A large import makes a million objects and no cycles; looking for them took a quarter of it.
    gc.freeze()
    gc.set_threshold(50_000)
    # Until HTTP is served, SIGTERM unwinds like Ctrl-C, which stops the embedded database.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with ExitStack() as stack:
        listener = stack.enter_context(listen(host, port))
        listeners = [listener]
        if settings.metrics_port and "api" in names:
            listeners.append(stack.enter_context(listen(host, settings.metrics_port)))
        if "api" in names:
            settings = settings.model_copy(
                update={"url": f"http://{host}:{listener.getsockname()[1]}"}
            )
        with own_database(settings) as url:
            uvloop.run(_run(settings, url, names, listeners, prepare))


async def _run(
    settings: Settings,
    url: str,
    names: Collection[str],
    listeners: list[socket.socket],
    prepare: Prepare | None,
) -> None:
    async with runtime(settings, url) as rt:
        if prepare:
            await prepare(rt)
        new_token = await ensure_owner(rt) if "api" in names else None
        async with running(rt, names) as app:
            log.info("started", services=list(names), port=listeners[0].getsockname()[1])
            if "api" in names:
                _welcome(rt, new_token)
            await serve_http(app, listeners)
    log.info("stopped")


def _welcome(rt: Runtime, new_token: str | None) -> None:
    settings, scoring = rt.settings, rt.policy.scoring
    lines = [
        "Panout is running.",
        f"  Console  {settings.console_url}",
        f"  API      {settings.url}{API}",
        f"  Zone     {scoring.time_zone}",
    ]
    if machine := rival_zone(scoring):
        lines.append(f"This machine is in {machine}. Choose the team's zone with PANOUT_TIME_ZONE.")
    if new_token:
        lines += [
            "The owner's token is shown only this once. Sign in with it, and for the CLI:",
            f"  export PANOUT_URL={settings.url} PANOUT_TOKEN={new_token}",
        ]
    print("\n".join(lines), flush=True)
