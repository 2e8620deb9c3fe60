"""One round of the watchdog: check the rules, move the alerts, and queue what people are told."""

from datetime import datetime, timedelta

import structlog

from panout.access import SYSTEM
from panout.bus import outbox
from panout.db import Connection, lock, transaction
from panout.names import Names
from panout.process.runtime import Runtime
from panout.queries import lookups
from panout_watchdog.alerts import alert_store
from panout_watchdog.alerts.checks import run_checks
from panout_watchdog.alerts.lifecycle import Alert, Step, next_step
from panout_watchdog.alerts.rules import Check, Health, Metric
from panout_watchdog.gate import gate_store
from panout_watchdog.gate.conditions import GateState
from panout_watchdog.notify import deliveries, notices

log = structlog.get_logger()

Subject = tuple[Metric, str]

_LOGGED = {"alert_id", "metric", "about", "severity", "value", "state"}


class RuleChecker:
    def __init__(self) -> None:
        self._suspected_since: dict[Subject, datetime] = {}

    async def run(self, rt: Runtime) -> bool:
        """True when something is undecided, so that the next round should come soon."""
        async with transaction(rt.pool) as conn:
            await lock(conn, gate_store.LOCK)
            names = await lookups.names(conn)
            gates = await gate_store.reassess(rt, conn)
            checks = {(check.metric, check.about): check for check in await run_checks(rt, conn)}
            to_pause = [it.about for it in checks.values() if it.pauses and it.about in gates]
            is_unsettled = any(check.health is Health.UNSETTLED for check in checks.values())

            await alert_store.apply_silences(rt, conn)
            steps: list[tuple[Alert, Step]] = []
            for alert in await alert_store.list_alerts(rt, SYSTEM, active=True, db=conn):
                check = checks.pop((alert.metric, alert.about), None)
                steps += await _advance(rt, conn, alert, check)
            for check in self._confirmed(rt, checks):
                alert = await alert_store.open_alert(rt, conn, check)
                await outbox.add(conn, rt.now(), alert.as_event())
                steps.append((alert, Step.RAISED))
            for predictor in await alert_store.first_to_pause(conn, to_pause):
                gates[predictor] = await gate_store.move(
                    conn, gates[predictor], GateState.PAUSED, rt.now()
                )
            paused = {name for name, gate in gates.items() if gate.state is GateState.PAUSED}
            for alert, step in steps:
                await _tell(rt, conn, alert, step, names, is_paused=alert.about in paused)
            await _tell_items(rt, conn, names)
        for alert, step in steps:
            said = alert.model_dump(mode="json", include=_LOGGED)
            (log.info if step is Step.RESOLVED else log.warning)(f"alert_{step}", **said)
        for key in deliveries.channel_queues(rt.policy):
            rt.wake(key)
        return is_unsettled or bool(self._suspected_since)

    def _confirmed(self, rt: Runtime, checks: dict[Subject, Check]) -> list[Check]:
        now, wait = rt.now(), timedelta(seconds=rt.policy.alerts.confirm_seconds)
        since = {
            subject: self._suspected_since.get(subject, now)
            for subject, check in checks.items()
            if check.health is Health.BREACHED
        }
        self._suspected_since = {subject: at for subject, at in since.items() if now - at < wait}
        return [checks[subject] for subject in since if subject not in self._suspected_since]


async def _advance(
    rt: Runtime, conn: Connection, alert: Alert, check: Check | None
) -> list[tuple[Alert, Step]]:
    if check is None:
        nothing_left = Check(alert.metric, alert.about, Health.HEALTHY, 0, alert.threshold)
        alert = await alert_store.follow(rt, conn, alert, nothing_left)
    elif check.health not in (Health.UNSETTLED, Health.UNKNOWN):
        alert = await alert_store.follow(rt, conn, alert, check)
    step = next_step(alert, check, rt.now(), rt.policy)
    if step is None:
        return []
    alert = await alert_store.take_step(rt, conn, alert, step)
    if step is Step.RESOLVED:
        await outbox.add(conn, rt.now(), alert.as_event())
    return [(alert, step)]


async def _tell(
    rt: Runtime, conn: Connection, alert: Alert, step: Step, names: Names, *, is_paused: bool
) -> None:
    topic = f"{step} {alert.alert_id} {alert.notified_at.isoformat()}"
    for name, recipient in rt.policy.recipients.items():
        if recipient.roles & notices.roles_to_tell(alert):
            channels = [each for each in recipient.channels if notices.carries(each, alert, step)]
            notice = notices.of_alert(alert, step, name, recipient, names, is_paused=is_paused)
            await deliveries.enqueue(rt, conn, topic, notice, channels)


async def _tell_items(rt: Runtime, conn: Connection, names: Names) -> None:
    told = await deliveries.told_within(rt, conn, "items", timedelta(days=1))
    # A critical alert has had a message of its own on its first day.
    active = [
        alert
        for alert in await alert_store.list_alerts(rt, SYSTEM, active=True, db=conn)
        if alert.severity != "critical" or rt.now() - alert.opened_at >= timedelta(days=1)
    ]
    for name in rt.policy.recipients.keys() - told:
        if notice := notices.of_items(active, name, names, rt.policy, rt.settings.console_url):
            channels = notices.read_by_people(rt.policy.recipients[name].channels)
            await deliveries.enqueue(rt, conn, f"items {rt.now().isoformat()}", notice, channels)
