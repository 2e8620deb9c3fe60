"""A route for each kind of `PushedSource`. A signature stands in for the token."""

import hmac
from collections.abc import Sequence

import structlog
from fastapi import APIRouter, Request

from panout.db import transaction
from panout.errors import InvalidInput, NotFound, Unauthenticated, Unavailable
from panout.fields import Model
from panout.process.runtime import Runtime
from panout.web.params import Rt
from panout_evidence import branch_history, line_receiver
from panout_evidence.config import SOURCE_TYPES, Config
from panout_evidence.connections import current_config
from panout_evidence.runs import context_of
from panout_evidence.sources.push import PushedSource, WebhookCall
from panout_evidence.store import store

log = structlog.get_logger()

# LINE cannot be polled, so it keeps tables of its own to tell which time it has covered.
_OWN_RECEIVERS = {"line": line_receiver.receive}

# An unfinished run is tried again within a quarter of an hour, from where it got to.
_POLL_AGAIN = "UPDATE source_cursors SET completed_at = NULL WHERE source = ANY($1)"
_POLL_SOON = "UPDATE source_cursors SET cursor = '{}', fingerprint = '' WHERE source = $1"


class Received(Model):
    accepted_rows: int


def create_router() -> APIRouter:
    router = APIRouter(prefix="/webhooks", tags=["webhooks"])
    for name, kind in SOURCE_TYPES.items():
        if issubclass(kind, PushedSource):
            _add_route(router, name, kind)

    @router.post("/{other:path}", include_in_schema=False)
    async def unknown() -> None:
        """No token has been checked, so the call must not fall through to a route that parses it."""
        raise NotFound("there is no such webhook")

    return router


def _add_route(router: APIRouter, name: str, kind: type[PushedSource]) -> None:
    header, receive = kind.signature_header, _OWN_RECEIVERS.get(name, _store_delivered)

    @router.post(f"/{name}", name=name, description=f"Events signed in `{header}`.")
    async def webhook(rt: Rt, request: Request) -> Received:
        config, call = await _config(rt), WebhookCall(request.headers, await request.body())
        of_kind = [source for source in config.sources.values() if isinstance(source, kind)]
        if not (signers := [source for source in of_kind if _has_signed(source, call)]):
            log.warning("webhook_refused", header=header)
            raise Unauthenticated(f"{header} matches no source's secret")
        return Received(accepted_rows=await receive(rt, config, signers, call))


def _has_signed(source: PushedSource, call: WebhookCall) -> bool:
    try:
        expected = source.signature_of(call)
    except InvalidInput as error:
        log.error("webhook_secret_missing", error=str(error))
        return False
    offered = call.headers.get(source.signature_header, "")
    return expected is not None and hmac.compare_digest(offered.encode(), expected.encode())


async def _store_delivered(
    rt: Runtime, config: Config, signers: Sequence[PushedSource], call: WebhookCall
) -> int:
    context = await context_of(rt, config)
    delivered = {
        source.name: pushed for source in signers if (pushed := source.delivered(call, context))
    }
    if not delivered:
        # Such as a repository that was renamed, which a poll follows.
        names = [source.name for source in signers]
        log.warning("webhook_unclaimed", sources=names, fix="check what these sources name")
        await rt.pool.execute(_POLL_AGAIN, names)
    async with transaction(rt.pool) as conn:
        records = []
        for name, pushed in delivered.items():
            records += pushed.records
            if pushed.branch_key:
                await branch_history.note(conn, pushed.branch_key, pushed.records)
            if pushed.needs_whole_read:
                await conn.execute(_POLL_SOON, name)
        return (await store(conn, context.now, records)).accepted


async def _config(rt: Runtime) -> Config:
    try:
        return await current_config(rt)
    except InvalidInput as error:
        log.error("sources_unreadable", error=str(error))
        raise Unavailable("the sources file cannot be read; Panout's log has the cause") from None
