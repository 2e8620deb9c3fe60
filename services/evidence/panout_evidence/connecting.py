"""Adds, changes, tests and syncs a source at a person's request."""

import asyncio

from panout.access import Actor, Permission
from panout.db import Connection as Transaction, Row, lock, transaction
from panout.errors import Conflict, InvalidInput, NotFound, PanoutError
from panout.fields import Model
from panout.i18n import msg
from panout.process.runtime import Runtime
from panout.queries import audit_log
from panout.report import RowProblem, notice
from panout_evidence import connections, sync_requests
from panout_evidence.config import Config, load_config
from panout_evidence.connections import CONNECTION_SECRETS, Connect, Connection, ConnectionSettings
from panout_evidence.probe import probe_source
from panout_evidence.public_hosts import checked_address, host_and_port
from panout_evidence.sources.base import Source
from panout_evidence.sources.line import LineSource
from panout_evidence.store import store

MAX_CONNECTIONS = 500
_TEST_SECONDS = 30

# A retired source's name may return, but only to the project that its past belongs to.
_IS_TAKEN = """
    SELECT EXISTS (SELECT FROM coverage WHERE source = $1 AND (NOT is_retired OR project_id <> $2))
        OR EXISTS (SELECT FROM sync_history WHERE source = $1)
"""
_SAVE = """
    INSERT INTO source_connections VALUES ($1, $2) ON CONFLICT (name) DO UPDATE
    SET settings = $2, version = source_connections.version + 1
"""
_SAVE_SECRETS = """
    INSERT INTO source_secrets VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET secrets = $2
"""
_HEARD = "SELECT heard_at IS NOT NULL FROM line_listeners WHERE source = $1"


class Tested(Model):
    is_working: bool
    problem: RowProblem | None = None


async def connect_source(rt: Runtime, actor: Actor, request: Connect) -> Connection:
    """Adds a source or, with `supersedes`, changes one. Either way it is then synced."""
    actor.require(Permission.OPERATE)
    actor.require_project(request.project_id)
    name, settings = request.name, connections.settings_of(request)
    if name in load_config(rt.settings.sources).sources:
        raise _name_taken(name)
    if settings.type == "git" and settings.repository:
        await asyncio.to_thread(
            checked_address, settings.repository, rt.settings.private_host_names
        )
    async with transaction(rt.pool) as conn:
        await lock(conn, "source connections")
        before = next(iter(await connections.stored(conn, name)), None)
        await _check_room(conn, actor, request, before)
        secrets = _secrets(request, settings, before)
        await conn.execute(_SAVE, name, {**dict(settings), "secret_names": sorted(secrets)})
        await conn.execute(_SAVE_SECRETS, name, secrets)
        (row,) = await connections.stored(conn, name)
        await store(conn, rt.now(), [], connections.source_of(row, rt.settings).carries())
        await sync_requests.add(conn, name, rt.now())
        reason = msg("changed the source") if before else msg("connected the source")
        details = {"source": name, **dict(settings)}
        await audit_log.record(conn, "source", actor, rt.now(), reason, details=details)
    rt.wake(sync_requests.JOB)
    return connections.connection_of(row)


def _name_taken(name: str) -> Conflict:
    return Conflict(msg("A source is already named {name}.", name=name), field="name")


async def _check_room(
    conn: Transaction, actor: Actor, request: Connect, before: Row | None
) -> None:
    if request.supersedes is None:
        if before or await conn.fetchval(_IS_TAKEN, request.name, request.project_id):
            raise _name_taken(request.name)
        if await conn.fetchval("SELECT count(*) FROM source_connections") >= MAX_CONNECTIONS:
            raise Conflict(msg("At most {most} sources can be connected.", most=MAX_CONNECTIONS))
        return
    if before is None or not actor.sees(before["settings"]["project_id"]):
        raise NotFound(msg("no source is named {name}", name=request.name))
    old = connections.connection_of(before)
    if old.version != request.supersedes:
        raise Conflict(msg("Someone has changed this source meanwhile. Check it, and save again."))
    if (old.type, old.project_id) != (request.type, request.project_id):
        raise InvalidInput(msg("A source keeps its type and project. Retire it, and add another."))


def _secrets(request: Connect, settings: ConnectionSettings, before: Row | None) -> dict[str, str]:
    kept = dict(before["secrets"]) if before else {}
    if before and kept and settings.type == "git" and request.token is None:
        old, new = before["settings"]["repository"], settings.repository or ""
        # Otherwise anyone who may edit it could have the token sent to a host of their own.
        if host_and_port(old) != host_and_port(new):
            raise InvalidInput(
                msg("The host has changed, so enter the token again."), field="token"
            )
    for name in CONNECTION_SECRETS[settings.type]:
        if (given := getattr(request, name)) is not None:
            kept[name] = given.get_secret_value()
    kept = {name: value for name, value in kept.items() if value}
    if settings.type == "line" and not kept:
        raise InvalidInput(msg("Give the channel secret."), field="channel_secret")
    return kept


async def _operable(rt: Runtime, actor: Actor, name: str) -> tuple[Config, Source]:
    actor.require(Permission.OPERATE)
    config = await connections.current_config(rt)
    source = config.sources.get(name)
    projects = [each.project_id for each in source.carries()] if source else []
    if source is None or not actor.sees_all(projects):
        raise NotFound(msg("no source is named {name}", name=name))
    return config, source


async def request_sync(rt: Runtime, actor: Actor, name: str) -> None:
    await _operable(rt, actor, name)
    await sync_requests.add(rt.pool, name, rt.now())
    rt.wake(sync_requests.JOB)


async def try_source(rt: Runtime, actor: Actor, name: str) -> Tested:
    """Reads a little, and stores nothing."""
    config, source = await _operable(rt, actor, name)
    try:
        async with asyncio.timeout(_TEST_SECONDS):
            await asyncio.to_thread(probe_source, config, source, rt.settings, rt.policy)
    except PanoutError as error:
        return Tested(is_working=False, problem=notice(str(error)))
    except TimeoutError:
        cause = msg("It gave no answer within {seconds} seconds.", seconds=_TEST_SECONDS)
        return Tested(is_working=False, problem=notice(cause))
    is_bot = isinstance(source, LineSource) and source.channel_secret_env
    if is_bot and not await rt.pool.fetchval(_HEARD, name):
        cause = msg(
            "No signed message has arrived. Check the webhook address and the group, then write "
            "something in the group."
        )
        return Tested(is_working=False, problem=notice(cause))
    return Tested(is_working=True)
