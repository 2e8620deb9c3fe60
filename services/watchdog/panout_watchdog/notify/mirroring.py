"""Keeps each Alertmanager's copy of the silences and the open alerts current."""

import time
from collections.abc import Sequence

import structlog

from panout.access import SYSTEM
from panout.process.runtime import Runtime
from panout.queries import lookups
from panout_watchdog.alerts import alert_store, silences
from panout_watchdog.alerts.lifecycle import Step
from panout_watchdog.alerts.silences import StoredSilence
from panout_watchdog.channels import alertmanager
from panout_watchdog.channels.http import NotDelivered
from panout_watchdog.gate import gate_store
from panout_watchdog.gate.conditions import GateState
from panout_watchdog.notify import deliveries, notices

log = structlog.get_logger()


class Mirror:
    """Refreshes each minute, and at once when the silences change."""

    def __init__(self) -> None:
        self._mirrored: list[StoredSilence] = []
        self._due_at = 0.0

    async def run(self, rt: Runtime) -> None:
        if all(each.kind != "alertmanager" for _, each in deliveries.every_channel(rt.policy)):
            return
        current = await silences.list_silences(rt.pool, rt.now())
        if current != self._mirrored or time.monotonic() >= self._due_at:
            self._mirrored, self._due_at = current, time.monotonic() + alertmanager.REFRESH_SECONDS
            for error in await refresh_alertmanagers(rt, current):
                log.warning("alertmanager_refresh_failed", error=error)


async def refresh_alertmanagers(rt: Runtime, current: Sequence[StoredSilence]) -> list[str]:
    """Returns the errors. Silenced alerts go too, or Alertmanager would take them for resolved."""
    names = await lookups.names(rt.pool)
    firing = await alert_store.list_alerts(rt, SYSTEM, active=True)
    paused = {
        it.predictor
        for it in await gate_store.list_gates(rt, SYSTEM)
        if it.state is GateState.PAUSED
    }
    errors = []
    for name, channel in deliveries.every_channel(rt.policy):
        if channel.kind != "alertmanager":
            continue
        recipient = rt.policy.recipients[name]
        theirs = [
            notices.of_alert(it, Step.RAISED, name, recipient, names, is_paused=it.about in paused)
            for it in firing
            if recipient.roles & notices.roles_to_tell(it)
        ]
        try:
            try:
                await alertmanager.mirror(channel, current)
            finally:
                if theirs:
                    await alertmanager.send(channel, theirs)
        except NotDelivered as error:
            errors.append(str(error))
    return errors
