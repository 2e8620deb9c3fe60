"""The checks behind `panout doctor`. None of them stores anything or sends anyone a message."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

import nats.js.errors

from panout.access import OPERATOR
from panout.bus import stream
from panout.db import connect
from panout.db.embedded import running_url
from panout.errors import PanoutError, Unavailable
from panout.policy import Policy
from panout.policy.backends import RemoteBackend
from panout.settings import Settings, load_policy
from panout_cli.wiring import existing_database
from panout_evidence import load_config, probe_source, source_states
from panout_operations.health import stage_states
from panout_scorer import (
    CASCADE,
    LLM,
    MODELS,
    Backend,
    Failure,
    ModelSettings,
    backend_named,
    model_folder,
    probe_server,
)
from panout_watchdog import probe_role

_HEALTH = """
    SELECT current_setting('server_version'),
           (SELECT count(*) FROM dead_letters WHERE closed_at IS NULL),
           (SELECT count(*) FROM outbox WHERE sent_at IS NULL AND created_at < now() - interval '1 minute')
"""


@dataclass(frozen=True)
class CheckResult:
    subject: str
    is_well: bool
    detail: str


async def _examine(subject: str, check: Callable[[], Awaitable[str]]) -> CheckResult:
    """A check returns what it saw, or raises with the fix."""
    try:
        return CheckResult(subject, True, await check())
    except PanoutError as error:
        return CheckResult(subject, False, str(error))


async def _stored(settings: Settings) -> list[CheckResult]:
    """The database, and what it knows of the stages, the sources' last runs and the alerts."""
    # An embedded database that this check has to start has no services to expect.
    is_deployed = bool(settings.database_url or running_url(settings.data_dir))
    with existing_database(settings) as url:
        async with connect(url) as pool:
            if not await pool.fetchval("SELECT to_regclass('restores') IS NOT NULL"):
                return [
                    CheckResult(
                        "database", True, "it answers; Panout makes its tables when it starts"
                    )
                ]
            ((version, parked, stuck),) = await pool.fetch(_HEALTH)
            stages = await stage_states(pool, settings) if is_deployed else []
            sources = await source_states(pool, settings, OPERATOR)
    findings = [CheckResult("database", True, f"PostgreSQL {version}")]
    if stuck:
        said = f"{stuck} events have waited over a minute; start the services, and check NATS"
        findings.append(CheckResult("outbox", False, said))
    if parked:
        said = f"{parked} messages are parked; see `panout dead-letters list`"
        findings.append(CheckResult("dead letters", False, said))
    for stage in stages:
        subject = f"{'consumer' if stage.replicas is None else 'stage'} {stage.name}"
        well = f"{stage.replicas} running" if stage.replicas else f"{stage.waiting} events wait"
        findings.append(CheckResult(subject, not stage.fault, stage.fault or well))
    for source in sources:
        if (run := source.last_run) and run.fault:
            remedy = "send the batch again" if run.is_pushed else "run `panout sync`"
            said = f"{run.fault}; fix that, and {remedy}"
            findings.append(CheckResult(f"last sync of {source.source}", False, said))
    return findings


async def _bus(settings: Settings) -> str:
    if not settings.nats_url:
        return "in process; set PANOUT_NATS_URL for PLS to publish events"
    async with stream.connected(settings) as client:
        try:
            state = (await client.jetstream().stream_info(settings.nats_stream)).state
        except nats.js.errors.NotFoundError:
            return (
                f"JetStream answers; Panout makes the stream {settings.nats_stream} when it starts"
            )
    return f"the stream {settings.nats_stream} has {state.consumer_count} consumers"


async def _model() -> str:
    folders = [model_folder(spec, ModelSettings.from_environment()) for spec in MODELS]
    return f"both models match their hashes, in {folders[0]}"


async def _language_model(backend: Backend) -> str:
    """One real call, which holds none of the team's records."""
    if backend.unavailable or not isinstance(backend.config, RemoteBackend):
        raise Unavailable(backend.unavailable or "it is no server")
    try:
        return await probe_server(backend.config)
    except Failure as error:
        raise Unavailable(f"{backend.config.model}: {error}") from None


async def diagnose(settings: Settings) -> list[CheckResult]:
    try:
        findings = await _stored(settings)
    except PanoutError as error:
        findings = [CheckResult("database", False, str(error))]
    findings += [
        await _examine("bus", partial(_bus, settings)),
        await _examine("model", _model),
    ]
    policy = Policy()
    try:
        policy = load_policy(settings)
    except PanoutError as error:
        findings.append(CheckResult("policy", False, str(error)))
    servers = [name for name, each in policy.backends.items() if isinstance(each, RemoteBackend)]
    if LLM not in servers and (
        policy.reader.name in (LLM, CASCADE) or os.environ.get("PANOUT_LLM_URL")
    ):
        servers.append(LLM)
    for name in servers:
        findings.append(
            await _examine(f"reader {name}", partial(_language_model, backend_named(policy, name)))
        )
    try:
        config = load_config(settings.sources)
    except PanoutError as error:
        findings.append(CheckResult("sources", False, str(error)))
    else:
        if not config.sources:
            findings.append(
                CheckResult("sources", True, "none in PANOUT_SOURCES; evidence must be pushed")
            )
        for name, source in config.sources.items():
            check = partial(asyncio.to_thread, probe_source, config, source, settings, policy)
            findings.append(await _examine(f"source {name}", check))
    for role in ("owner", "governance", "implementer"):
        findings.append(await _examine(f"alerts to {role}", partial(probe_role, policy, role)))
    return findings
