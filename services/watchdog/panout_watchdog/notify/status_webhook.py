"""Passes each change of status on to a webhook, for a PLS that has no NATS."""

from panout.events import Envelope
from panout.process.runtime import Runtime
from panout_watchdog.notify import deliveries


async def on_status_changed(rt: Runtime, envelope: Envelope) -> None:
    if webhook := rt.policy.status_webhook:
        event = envelope.model_dump(mode="json", exclude_none=True) | {"data": envelope.data}
        await deliveries.enqueue_event(rt, f"event {envelope.id}", webhook, event)
