"""The watchdog service."""

import time
from functools import partial

from panout.db import Row
from panout.events import (
    Envelope,
    PredictionCreated,
    PredictionStatusChanged,
    ReviewIngested,
    ScoreComputed,
    VerdictReviewed,
)
from panout.process.runtime import Job, Runtime, Service
from panout_watchdog.alerts.checker import RuleChecker
from panout_watchdog.figures import daily_totals
from panout_watchdog.notify import deliveries
from panout_watchdog.notify.digest import send_digest
from panout_watchdog.notify.mirroring import Mirror
from panout_watchdog.notify.status_webhook import on_status_changed

_WATCHED = (PredictionCreated, ScoreComputed, VerdictReviewed, ReviewIngested)
# A check that takes a second rests for twenty, and a quick one for one.
_REST_PER_SECOND_WORKED = 20
# What changes an alert without any event: a sync that failed, a dismissal or an acknowledgement.
_UNANNOUNCED = """
    SELECT (SELECT max(id) FROM sync_history), (SELECT max(id) FROM audit_log),
           (SELECT count(*) FROM dead_letters WHERE closed_at IS NULL),
           (SELECT count(*) FROM silences WHERE ends_at > $1)
"""


class _RuleSchedule:
    """Checks the rules soon after anything changes, and now and then for the rules that time alone trips."""

    def __init__(self, idle_seconds: float) -> None:
        self._checker = RuleChecker()
        self._idle_seconds = idle_seconds
        self._is_wanted = True
        self._seen: Row | None = None
        self._rested_at = self._due_at = 0.0

    async def notice(self, rt: Runtime, _: Envelope) -> None:
        self._is_wanted = True
        rt.wake("rule-check")

    async def run(self, rt: Runtime) -> None:
        began = time.monotonic()
        if began < self._rested_at:
            return
        latest = await rt.pool.fetchrow(_UNANNOUNCED, rt.now())
        if self._is_wanted or latest != self._seen or began >= self._due_at:
            self._is_wanted, self._due_at, self._seen = False, 0, latest
            self._is_wanted = await self._checker.run(rt) or self._is_wanted
            ended = time.monotonic()
            self._rested_at = ended + min(60, 1 + (ended - began) ** 2 * _REST_PER_SECOND_WORKED)
            self._due_at = ended + self._idle_seconds


def build_service(rt: Runtime) -> Service:
    sweep = rt.settings.sweep_seconds
    schedule = _RuleSchedule(5 * sweep)
    queues = deliveries.channel_queues(rt.policy)
    return Service(
        "watchdog",
        {
            **{event.subject: schedule.notice for event in _WATCHED},
            PredictionStatusChanged.subject: on_status_changed,
        },
        [
            Job("rule-check", schedule.run, min(2, sweep)),
            Job("totals", daily_totals.keep_up, min(1, sweep)),
            Job("digest", send_digest, 10 * sweep),
            Job("alertmanager", Mirror().run, min(5, sweep)),
            Job("orphans", deliveries.fail_orphans, 3600),
            *(
                Job(key, partial(deliveries.deliver_next, key, channel), min(5, sweep))
                for key, channel in queues.items()
            ),
        ],
    )
