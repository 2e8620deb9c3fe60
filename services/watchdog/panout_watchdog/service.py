"""The watchdog service."""

import time
from functools import partial

import structlog

from panout import lookups
from panout.access import SYSTEM
from panout.events import (
    Envelope,
    PredictionCreated,
    ReviewIngested,
    ScoreComputed,
    VerdictReviewed,
)
from panout.runtime import Job, Runtime, Service
from panout_watchdog import alerts, deliveries, notices, totals
from panout_watchdog.alert import AlertState, Step
from panout_watchdog.channels import alertmanager
from panout_watchdog.channels.http import NotDelivered
from panout_watchdog.digest import send_digest
from panout_watchdog.patrol import Patrol

log = structlog.get_logger()

_WATCHED = (PredictionCreated, ScoreComputed, VerdictReviewed, ReviewIngested)
# A patrol that takes a second rests for twenty, and a quick one for one.
_REST_PER_SECOND_WORKED = 20
_LAST_RUN = "SELECT max(id) FROM sync_history"


class _Rounds:
    """Patrols soon after anything changes, and now and then for the rules that time alone trips."""

    def __init__(self, idle_seconds: float) -> None:
        self._patrol = Patrol()
        self._idle_seconds = idle_seconds
        self._is_wanted = True
        self._last_run: int | None = None
        self._rested_at = self._due_at = 0.0

    async def notice(self, rt: Runtime, _: Envelope) -> None:
        self._is_wanted = True
        rt.wake("patrol")

    async def run(self, rt: Runtime) -> None:
        began = time.monotonic()
        if began < self._rested_at:
            return
        # A failed sync changes no evidence, so no event tells of it.
        last_run = await rt.pool.fetchval(_LAST_RUN)
        if self._is_wanted or last_run != self._last_run or began >= self._due_at:
            self._is_wanted, self._due_at, self._last_run = False, 0, last_run
            self._is_wanted = await self._patrol.run(rt) or self._is_wanted
            ended = time.monotonic()
            self._rested_at = ended + min(60, 1 + (ended - began) ** 2 * _REST_PER_SECOND_WORKED)
            self._due_at = ended + self._idle_seconds


async def _refresh_alertmanagers(rt: Runtime) -> None:
    wanted = [(n, c) for n, c in deliveries.every_channel(rt.policy) if c.kind == "alertmanager"]
    if not wanted:
        return
    names = await lookups.names(rt.pool)
    firing = [
        a
        for a in await alerts.listed(rt, SYSTEM, active=True)
        if a.state is not AlertState.SILENCED
    ]
    for name, channel in wanted:
        recipient = rt.policy.recipients[name]
        theirs = [alert for alert in firing if recipient.roles & notices.roles_to_tell(alert)]
        try:
            if theirs:
                await alertmanager.send(
                    channel,
                    [notices.of_alert(a, Step.RAISED, name, recipient, names) for a in theirs],
                )
        except NotDelivered as error:
            log.warning("alertmanager_refresh_failed", error=str(error))


def service(rt: Runtime) -> Service:
    sweep = rt.settings.sweep_seconds
    rounds = _Rounds(5 * sweep)
    lanes = deliveries.lanes(rt.policy)
    return Service(
        "watchdog",
        {event.subject: rounds.notice for event in _WATCHED},
        [
            Job("patrol", rounds.run, min(2, sweep)),
            Job("totals", totals.keep_up, min(1, sweep)),
            Job("digest", send_digest, 10 * sweep),
            Job("alertmanager", _refresh_alertmanagers, alertmanager.REFRESH_SECONDS),
            Job("orphans", deliveries.fail_orphans, 3600),
            *(
                Job(key, partial(deliveries.deliver_next, key, channel), min(5, sweep))
                for key, channel in lanes.items()
            ),
        ],
    )
