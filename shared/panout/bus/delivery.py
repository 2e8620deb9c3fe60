"""Hands one message to one service, the same way on either transport."""

import asyncio
from collections.abc import Sequence

import structlog
from prometheus_client import Histogram
from pydantic import ValidationError

from panout.bus import dead_letters, outbox
from panout.bus.envelopes import decode_message
from panout.db import acting_as, is_transient
from panout.errors import InvalidInput
from panout.events import Envelope
from panout.process.logs import correlated
from panout.process.runtime import Runtime, Service

log = structlog.get_logger()

_PAUSES = (0.0, 0.1, 0.4)
_HANDLING = Histogram("panout_handler_seconds", "Time to handle one event.", ["handler", "subject"])


async def deliver(rt: Runtime, service: Service, subject: str, body: bytes, key: str) -> None:
    """Returns once the message is handled or parked. Raises if it should come again later."""
    fault: Exception | None = None
    for pause in _PAUSES:
        await asyncio.sleep(pause)
        try:
            envelope = await _whole(rt, subject, body, key)
            with (
                correlated(envelope.correlationid),
                acting_as(service.name),
                _HANDLING.labels(service.name, subject).time(),
            ):
                await service.handlers[subject](rt, envelope)
        except (InvalidInput, ValidationError) as error:
            fault = error
            break
        except Exception as error:
            if is_transient(error):
                raise
            fault = error
        else:
            return
    reason = f"{type(fault).__name__}: {fault}"
    log.error("event_parked", service=service.name, subject=subject, error=reason)
    await dead_letters.park(rt.pool, service.name, subject, body, reason, rt.now())


async def _whole(rt: Runtime, subject: str, body: bytes, key: str) -> Envelope:
    envelope = decode_message(subject, body, key)
    if envelope.dataref is None:
        return envelope
    stored = await outbox.body_of(
        rt.pool, int(envelope.dataref.removeprefix("outbox:")), envelope.id
    )
    if stored is None:
        raise InvalidInput(f"the event's body, {envelope.dataref}, is no longer stored")
    return decode_message(subject, stored, key)


def in_process(rt: Runtime, services: Sequence[Service]) -> outbox.Send:
    """The transport without NATS: the relay calls the handlers itself."""

    async def send(batch: Sequence[outbox.Outgoing]) -> None:
        for message in batch:
            for service in services:
                if message.subject in service.handlers:
                    await deliver(rt, service, message.subject, message.body, message.message_id)

    return send
