"""The routes that GitHub and LINE call. A signature stands in for the token."""

import base64
import hmac
from typing import Annotated
from urllib.parse import unquote_to_bytes

import httpx
import structlog
from fastapi import APIRouter, Header, Request
from pydantic import ValidationError

from panout.db import transaction
from panout.errors import InvalidInput, Unauthenticated, Unavailable, describe
from panout.fields import Model
from panout.intake import load_json
from panout.process.runtime import Job, Runtime, Service
from panout.web.params import Rt
from panout_evidence import branch_history, line_webhook
from panout_evidence.config import Config
from panout_evidence.connections import current_config
from panout_evidence.runs import context_of
from panout_evidence.sources.base import Source
from panout_evidence.sources.github import GitHubSource
from panout_evidence.sources.line import LineSource
from panout_evidence.store import store

log = structlog.get_logger()
router = APIRouter(prefix="/webhooks", tags=["webhooks"])

Signature = Annotated[str, Header()]

_NOTE_GROUP = """
    INSERT INTO line_groups VALUES ($1, $2) ON CONFLICT (group_id) DO UPDATE SET heard_at = $2
"""
# An unfinished run is tried again within a quarter of an hour, from where it got to.
_POLL_AGAIN = "UPDATE source_cursors SET completed_at = NULL WHERE source = ANY($1)"
_POLL_SOON = "UPDATE source_cursors SET cursor = '{}', fingerprint = '' WHERE source = $1"


class Received(Model):
    accepted_rows: int


@router.post("/github")
async def github(
    rt: Rt, request: Request, x_hub_signature_256: Signature = "", x_github_event: Signature = ""
) -> Received:
    """Push, pull request, issue and release events, signed with a source's webhook secret."""
    config, body = await _config(rt), await request.body()
    signers = [
        source
        for source in config.sources.values()
        if isinstance(source, GitHubSource)
        and (mac := _mac(source, source.webhook_secret_env, body))
        and _matches(x_hub_signature_256, f"sha256={mac.hex()}")
    ]
    if not signers:
        raise _refusal("X-Hub-Signature-256")
    if body.startswith(b"payload="):  # GitHub's default content type is a form.
        body = unquote_to_bytes(body.removeprefix(b"payload=").replace(b"+", b" "))
    event, context = load_json(body), await context_of(rt, config)
    if not isinstance(event, dict):
        raise InvalidInput("expected a JSON object")
    try:
        repository = event.get("repository", {}).get("full_name", "").lower()
        delivered = [
            (source, source.delivered(x_github_event, event, context))
            for source in signers
            if source.repository.lower() == repository
        ]
    except (KeyError, TypeError, AttributeError, ValueError) as error:
        raise InvalidInput(f"this is not a GitHub event ({type(error).__name__})") from None
    if repository and not delivered:
        # Another repository under the same secret, or this one renamed. A poll follows a rename.
        log.warning("github_repository_unknown", repository=repository, fix="update `repository`")
        await rt.pool.execute(_POLL_AGAIN, [source.name for source in signers])
    async with transaction(rt.pool) as conn:
        records = []
        for source, found in delivered:
            records += found
            if x_github_event == "push":
                await branch_history.note(conn, source.branch_key, found)
                if event.get("forced") and source.follows(event):
                    # The event does not say which commits are gone. A whole read does.
                    await conn.execute(_POLL_SOON, source.name)
        return Received(accepted_rows=(await store(conn, context.now, records)).accepted)


@router.post("/line")
async def line(rt: Rt, request: Request, x_line_signature: Signature = "") -> Received:
    """Messaging API events, signed with a source's channel secret."""
    config, body = await _config(rt), await request.body()
    signers = [
        source
        for source in _listening(config)
        if (mac := _mac(source, source.channel_secret_env, body))
        and _matches(x_line_signature, base64.b64encode(mac).decode())
    ]
    if not signers:
        raise _refusal("X-Line-Signature")
    groups = [source for source in signers if source.group_id]
    try:
        events = _line_events(body)
        context, accepted = await context_of(rt, config), 0
        for source in groups:
            async with transaction(rt.pool) as conn:
                accepted += await line_webhook.receive(conn, source, events, context)
    except Exception:
        for source in groups:
            await line_webhook.note_lost(rt.pool, source)
        raise
    known = {None, *(source.group_id for source in _listening(config))}
    for group_id in {event.group_id for event in events} - known:
        log.info("line_group_unknown", group_id=group_id, fix="give a source this `group_id`")
        await rt.pool.execute(_NOTE_GROUP, group_id, rt.now())
    return Received(accepted_rows=accepted)


async def heartbeat(rt: Runtime) -> None:
    if sources := [it for it in _listening(await current_config(rt)) if it.group_id]:
        # LINE calls only HTTPS, so any other address says nothing of whether it can.
        is_probed = rt.settings.console_url.startswith("https://")
        is_reachable = is_probed and await answers(f"{rt.settings.console_url}/healthz")
        for source in sources:
            await line_webhook.note_alive(rt.pool, source, rt.now(), is_reachable)
            if is_probed and not is_reachable:
                await line_webhook.note_lost(rt.pool, source)


async def answers(url: str) -> bool:
    """Asks for Panout the way LINE does, through whatever proxy or tunnel stands in front."""
    try:
        async with httpx.AsyncClient(timeout=10) as client:
            (await client.get(url)).raise_for_status()
    except httpx.HTTPError as error:
        log.warning("public_url_unreachable", error=type(error).__name__)
        return False
    return True


WEBHOOK_JOBS = Service(
    "api", jobs=[Job("webhooks", heartbeat, every=line_webhook.HEARTBEAT_SECONDS)]
)
"""Runs wherever `router` is served, and nowhere else: its pauses are the gaps in LINE's cover."""


async def _config(rt: Runtime) -> Config:
    try:
        return await current_config(rt)
    except InvalidInput as error:
        log.error("sources_unreadable", error=str(error))
        raise Unavailable("the sources file cannot be read; Panout's log has the cause") from None


def _listening(config: Config) -> list[LineSource]:
    return [
        it for it in config.sources.values() if isinstance(it, LineSource) and it.channel_secret_env
    ]


def _line_events(body: bytes) -> list[line_webhook.LineEvent]:
    try:
        return line_webhook.LineEvents.model_validate(load_json(body)).events
    except ValidationError as error:
        raise InvalidInput(f"this is not a LINE delivery: {describe(error.errors()[:5])}") from None


def _mac(source: Source, variable: str | None, body: bytes) -> bytes | None:
    try:
        return hmac.digest(source.secret(variable).encode(), body, "sha256") if variable else None
    except InvalidInput as error:
        log.error("webhook_secret_missing", error=str(error))
        return None


def _matches(offered: str, expected: str) -> bool:
    return hmac.compare_digest(offered.encode(), expected.encode())


def _refusal(header: str) -> Unauthenticated:
    log.warning("webhook_refused", header=header)
    return Unauthenticated(f"{header} matches no source's secret")
