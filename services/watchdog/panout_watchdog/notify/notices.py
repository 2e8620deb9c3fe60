"""Who is told what, as pure functions."""

from collections.abc import Sequence

from panout.events import AlertRaised
from panout.fields import Model
from panout.i18n import Language
from panout.names import Names
from panout.policy import Channel, Policy, Recipient
from panout_watchdog.alerts.lifecycle import Alert, AlertState, Step
from panout_watchdog.alerts.rules import ABOUT_PREDICTORS, RULES, Item, Metric
from panout_watchdog.alerts.wording import (
    alert_headline,
    already_done,
    one_line,
    recovery,
    remediation,
    say,
)

_ITEMS_PER_ALERT = 5
_CHAT = ("line", "slack")
_RATES = (Metric.HIT_RATE, Metric.EVIDENCE_COVERAGE, Metric.FALSE_POSITIVE_RATE)
_OF_REVIEWS = (Metric.REVIEWS_SILENT, Metric.REVIEWS_EMPTY)


class Notice(Model):
    """A message, before any channel's formatting. Its text is plain, and may be users'."""

    event: str
    title: str
    lines: list[str]
    link: str
    runbook: str | None = None
    recipient: str
    roles: list[str]
    alert: AlertRaised | None = None

    @property
    def text(self) -> str:
        return "\n".join([self.title, *self.lines])

    @property
    def links(self) -> str:
        return "\n".join(filter(None, [self.runbook, self.link]))


def roles_to_tell(alert: Alert) -> frozenset[str]:
    rule = RULES[alert.metric]
    return frozenset(
        {rule.owner, *rule.also_tells, *(("owner", "governance") if alert.escalated_at else ())}
    )


def carries(channel: Channel, alert: Alert, step: Step) -> bool:
    """Chat hears of item alerts once a day, unless critical, and trackers of a start and an end."""
    if alert.is_held:
        # Alertmanager has it from the refresh, under its own copy of the silence.
        return channel.kind == "alertmanager" and step is Step.RESOLVED
    if channel.kind in _CHAT:
        is_urgent = alert.severity == "critical" and step is not Step.REMINDER
        return is_urgent or not RULES[alert.metric].lists_items
    if channel.kind == "webhook":
        return True
    is_tracked = channel.kind == "alertmanager" or alert.kind == "repo_change"
    return is_tracked and step in (Step.RAISED, Step.RESOLVED)


def _subject(alert: Alert, names: Names) -> str:
    return one_line(names.projects.get(alert.project_id or "", alert.about))


def _summary(alert: Alert, recipient: Recipient, names: Names, value: float) -> str:
    said = alert_headline(alert.metric, value, alert.threshold, recipient.language)
    return f"{_subject(alert, names)}: {said}"


def of_alert(
    alert: Alert, step: Step, name: str, recipient: Recipient, names: Names, *, is_paused: bool
) -> Notice:
    """`is_paused` says whether the gate holds a predictor of this alert's name paused."""
    language, is_paused = recipient.language, is_paused and alert.metric in ABOUT_PREDICTORS
    lines = [say("severity", language, severity=say(alert.severity, language), id=alert.alert_id)]
    lines += _facts(alert, language, names)
    if step is Step.RESOLVED:
        summary = f"{_subject(alert, names)}: {recovered(alert, language)}"
        if is_paused:
            lines.append(say("still_paused", language))
    else:
        summary = _summary(alert, recipient, names, alert.value)
        is_role = alert.owner == RULES[alert.metric].owner
        owner = (
            say(alert.owner, language) if is_role else names.people.get(alert.owner, alert.owner)
        )
        remedy = remediation(alert.metric, alert.notes, alert.details.conditions, language)
        lines += [
            say("done", language, what=already_done(alert.metric, language, is_paused=is_paused)),
            say("to_do", language, what=remedy),
            say("duty", language, owner=one_line(owner), due=alert.due_date),
        ]
    return Notice(
        event=step,
        title=f"[Panout {say(step, language)}] {summary}",
        lines=lines,
        link=alert.link,
        runbook=alert.runbook,
        recipient=name,
        roles=sorted(recipient.roles),
        alert=alert.as_event(),
    )


def recovered(alert: Alert, language: Language) -> str:
    """What stands now, for an alert that has resolved."""
    if alert.metric in _RATES and alert.details.count is None:
        return say("nothing_left", language)
    if alert.metric in _OF_REVIEWS and not _is_within_threshold(alert):
        return say("ended", language)
    return recovery(alert.metric, alert.value, language)


def _is_within_threshold(alert: Alert) -> bool:
    if alert.metric is Metric.REVIEWS_EMPTY:
        return alert.value >= alert.threshold
    return alert.value <= alert.threshold


def _facts(alert: Alert, language: Language, names: Names) -> list[str]:
    details, lines = alert.details, []
    if details.count is not None:
        lines.append(say("cases", language, count=details.count))
    for each in details.projects:
        project = one_line(names.projects.get(each.project_id, each.project_id))
        lines.append(
            "• "
            + say("figure", language, name=project, value=f"{each.value:.0%}", count=each.count)
        )
    lines += [f"• {one_line(error, 300)}" for error in details.errors]
    return lines + _listing(alert.items, int(alert.value) if alert.items else 0, language)


def _listing(items: Sequence[Item], count: int, language: Language) -> list[str]:
    lines = [
        f"• {one_line(item.prediction_text or item.prediction_id)}"
        for item in items[:_ITEMS_PER_ALERT]
    ]
    if count > _ITEMS_PER_ALERT:
        lines.append(say("more", language, count=count - _ITEMS_PER_ALERT))
    return lines


def _items_for(alert: Alert, recipient: Recipient, policy: Policy) -> list[Item]:
    """A stale prediction goes to its owner if they can be reached, and else to the owner role."""
    by_role = bool(recipient.roles & roles_to_tell(alert))
    if alert.metric is not Metric.STALE_PREDICTIONS or (by_role and alert.escalated_at):
        return alert.items if by_role else []
    reachable = {
        each.profile_id for each in policy.recipients.values() if each.profile_id and each.channels
    }
    return [
        item
        for item in alert.items
        if (
            item.owner_profile_id == recipient.profile_id
            if item.owner_profile_id in reachable
            else by_role
        )
    ]


def of_items(
    alerts: Sequence[Alert], name: str, names: Names, policy: Policy, console_url: str
) -> Notice | None:
    """One message for all of a person's items, or None if they have none."""
    recipient = policy.recipients[name]
    lines: list[str] = []
    link = console_url
    for alert in alerts:
        is_overdue = alert.state is AlertState.ACKNOWLEDGED and alert.escalated_at
        items = (
            _items_for(alert, recipient, policy)
            if alert.state is AlertState.OPEN or is_overdue
            else []
        )
        if not items:
            continue
        count = int(alert.value) if len(items) == len(alert.items) else len(items)
        link = f"{console_url}/alerts" if lines else alert.link
        lines.append(_summary(alert, recipient, names, count))
        lines += _listing(items, count, recipient.language)
        lines.append(remediation(alert.metric, (), alert.details.conditions, recipient.language))
    if not lines:
        return None
    return plain("items", say("items", recipient.language), lines, link, name, recipient)


def plain(
    event: str, title: str, lines: Sequence[str], link: str, name: str, recipient: Recipient
) -> Notice:
    return Notice(
        event=event,
        title=f"[Panout] {title}",
        lines=list(lines),
        link=link,
        recipient=name,
        roles=sorted(recipient.roles),
    )


def read_by_people(channels: Sequence[Channel]) -> list[Channel]:
    """The channels that take the daily items and the weekly digest."""
    return [channel for channel in channels if channel.kind in (*_CHAT, "webhook")]
