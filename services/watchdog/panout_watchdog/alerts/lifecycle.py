"""An alert, and the steps of its life as a pure function."""

from datetime import datetime, timedelta
from enum import StrEnum
from typing import Literal

from panout.events import AlertRaised, AlertResolved
from panout.fields import Day, Model, Moment
from panout.policy import Policy
from panout.rules.window import due_at
from panout_watchdog.alerts.rules import RULES, Check, Details, Health, Item, Metric


class AlertState(StrEnum):
    OPEN = "open"
    ACKNOWLEDGED = "acknowledged"
    SILENCED = "silenced"
    RESOLVED = "resolved"


class Step(StrEnum):
    RAISED = "raised"
    REMINDER = "reminder"
    ESCALATED = "escalated"
    RESOLVED = "resolved"


class Alert(Model):
    alert_id: int
    kind: Literal["people_sync", "repo_change"]
    metric: Metric
    about: str
    """The predictor, for hit and false-positive rates; otherwise the project."""
    project_id: str | None
    severity: str
    value: float
    threshold: float
    owner: str
    """A role, or the person who owns every prediction listed."""
    due_date: Day
    remediation: str
    link: str
    """To its cases."""
    runbook: str
    state: AlertState
    notes: list[str]
    items: list[Item]
    details: Details
    has_paused: bool
    """It has paused the predictor at the gate."""
    is_held: bool
    """It was raised during a silence, so people have not been told."""
    opened_at: Moment
    notified_at: Moment
    quiet_since: Moment | None
    acknowledged_by: str | None
    silenced_until: Moment | None
    escalated_at: Moment | None
    resolved_at: Moment | None

    def as_event(self) -> AlertRaised:
        return (AlertResolved if self.resolved_at else AlertRaised)(**dict(self))


def owner_of(check: Check) -> str:
    owners = {item.owner_profile_id for item in check.items}
    is_complete = check.metric is Metric.STALE_PREDICTIONS and len(check.items) == check.value
    return (owners.pop() if is_complete and len(owners) == 1 else None) or RULES[check.metric].owner


def next_step(alert: Alert, check: Check | None, now: datetime, policy: Policy) -> Step | None:
    """What to do about an alert that is not resolved, given its rule's latest check."""
    if check is None or check.health is Health.HEALTHY:
        return Step.RESOLVED
    if check.health is Health.ENDED:
        return Step.RESOLVED if alert.acknowledged_by else None
    if check.health is Health.RECOVERING:
        quiet_for = now - (alert.quiet_since or now)
        is_over = quiet_for >= timedelta(minutes=policy.alerts.resolve_after_minutes)
        return Step.RESOLVED if is_over else None
    if check.health is Health.UNSETTLED or alert.state is AlertState.SILENCED:
        return None
    if alert.is_held:
        return Step.RAISED
    if alert.escalated_at is None and now >= due_at(alert.due_date, policy.scoring.time_zone):
        return Step.ESCALATED
    is_time = now - alert.notified_at >= timedelta(hours=policy.alerts.remind_hours)
    return Step.REMINDER if is_time and alert.state is AlertState.OPEN else None
