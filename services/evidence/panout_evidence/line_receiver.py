"""Hands LINE's calls to `line_webhook`, and keeps watch on whether LINE can reach Panout."""

from collections.abc import Sequence

import httpx
import structlog
from pydantic import ValidationError

from panout.db import transaction
from panout.errors import InvalidInput, describe
from panout.intake import load_json
from panout.process.runtime import Job, Runtime, Service
from panout_evidence import line_webhook
from panout_evidence.config import Config
from panout_evidence.connections import current_config
from panout_evidence.runs import context_of
from panout_evidence.sources.line import LineSource
from panout_evidence.sources.push import PushedSource, WebhookCall

log = structlog.get_logger()

_NOTE_GROUP = """
    INSERT INTO line_groups VALUES ($1, $2) ON CONFLICT (group_id) DO UPDATE SET heard_at = $2
"""


async def receive(
    rt: Runtime, config: Config, signers: Sequence[PushedSource], call: WebhookCall
) -> int:
    groups = [source for source in _listening(config) if source in signers and source.group_id]
    try:
        events = _line_events(call.body)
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
    return accepted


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
"""Runs wherever the webhooks are served, and nowhere else: its pauses are the gaps in LINE's cover."""


def _listening(config: Config) -> list[LineSource]:
    return [
        it for it in config.sources.values() if isinstance(it, LineSource) and it.channel_secret_env
    ]


def _line_events(body: bytes) -> list[line_webhook.LineEvent]:
    try:
        return line_webhook.LineEvents.model_validate(load_json(body)).events
    except ValidationError as error:
        raise InvalidInput(f"this is not a LINE delivery: {describe(error.errors()[:5])}") from None
