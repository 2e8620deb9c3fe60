"""The checks behind `panout doctor`. None of them stores anything or sends anyone a message."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

import nats
import nats.errors
import nats.js.errors

from panout.db import connect
from panout.errors import PanoutError, Unavailable
from panout.policy import Policy
from panout.settings import Settings, load_policy
from panout_cli.wiring import existing_database
from panout_evidence.config import load_config
from panout_evidence.probe import probe_source
from panout_scorer.embedding import ModelSettings
from panout_scorer.embedding.files import MODELS, model_folder
from panout_watchdog.probe import probe_role

_HEALTH = """
    SELECT current_setting('server_version'),
           (SELECT count(*) FROM dead_letters WHERE closed_at IS NULL),
           (SELECT count(*) FROM outbox WHERE sent_at IS NULL AND created_at < now() - interval '1 minute')
"""


@dataclass(frozen=True)
class Finding:
    subject: str
    is_well: bool
    detail: str


async def _examine(subject: str, check: Callable[[], Awaitable[str]]) -> Finding:
    """A check returns what it saw, or raises with the fix."""
    try:
        return Finding(subject, True, await check())
    except PanoutError as error:
        return Finding(subject, False, str(error))


async def _database(settings: Settings) -> str:
    with existing_database(settings) as url:
        async with connect(url) as pool:
            if not await pool.fetchval("SELECT to_regclass('outbox') IS NOT NULL"):
                return "it answers and is empty; Panout makes its tables when it starts"
            ((version, parked, stuck),) = await pool.fetch(_HEALTH)
    if stuck:
        raise Unavailable(
            f"{stuck} events have waited over a minute; start the services, and check NATS"
        )
    if parked:
        raise Unavailable(f"{parked} messages are parked; see `panout dead-letters list`")
    return f"PostgreSQL {version}"


async def _bus(settings: Settings) -> str:
    if not settings.nats_url:
        return "in process; set PANOUT_NATS_URL for PLS to publish events"

    async def quietly(_: Exception) -> None:
        pass

    try:
        client = await nats.connect(
            settings.nats_url.get_secret_value(),
            max_reconnect_attempts=1,
            reconnect_time_wait=0,
            error_cb=quietly,
        )
    except (OSError, nats.errors.Error):
        raise Unavailable(
            "NATS does not answer; check the address and password in PANOUT_NATS_URL"
        ) from None
    try:
        state = (await client.jetstream().stream_info(settings.nats_stream)).state
    except nats.js.errors.NotFoundError:
        return f"JetStream answers; Panout makes the stream {settings.nats_stream} when it starts"
    except nats.errors.Error:
        raise Unavailable("JetStream is off; start nats-server with -js") from None
    finally:
        await client.close()
    return f"the stream {settings.nats_stream} has {state.consumer_count} consumers"


async def _model() -> str:
    folders = [model_folder(spec, ModelSettings.from_environment()) for spec in MODELS]
    return f"both models match their hashes, in {folders[0]}"


async def diagnose(settings: Settings) -> list[Finding]:
    findings = [
        await _examine("database", partial(_database, settings)),
        await _examine("bus", partial(_bus, settings)),
        await _examine("model", _model),
    ]
    policy = Policy()
    try:
        policy = load_policy(settings)
    except PanoutError as error:
        findings.append(Finding("policy", False, str(error)))
    try:
        config = load_config(settings.sources)
    except PanoutError as error:
        findings.append(Finding("sources", False, str(error)))
    else:
        if not config.sources:
            findings.append(
                Finding("sources", True, "none in PANOUT_SOURCES; evidence must be pushed")
            )
        for name, source in config.sources.items():
            check = partial(asyncio.to_thread, probe_source, config, source, settings, policy)
            findings.append(await _examine(f"source {name}", check))
    for role in ("owner", "governance", "implementer"):
        findings.append(await _examine(f"alerts to {role}", partial(probe_role, policy, role)))
    return findings
