"""Alertmanager's API v2. It forgets an alert that is not sent again, so open ones are refreshed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from uuid import uuid4

from prometheus_client.parser import text_string_to_metric_families

from panout.policy import AlertmanagerChannel
from panout_watchdog.alerts.lifecycle import Step
from panout_watchdog.alerts.silences import PAGES, StoredSilence
from panout_watchdog.channels.http import NotDelivered, request
from panout_watchdog.notify.notices import Notice

REFRESH_SECONDS = 60
_AUTHOR = "panout"
_HOLDS_FOR = timedelta(minutes=15)


def _posted(notice: Notice) -> dict[str, object]:
    # Labels identify an alert, so nothing that changes while it is open may be one.
    labels = {"alertname": "PanoutTest", "severity": "info", "service": "panout"}
    annotations = {"summary": notice.title, "description": "\n".join(notice.lines)}
    if alert := notice.alert:
        name = "Panout" + alert.metric.title().replace("_", "")
        labels |= {"alertname": name, "severity": alert.severity, "kind": alert.kind}
        labels |= {"metric": alert.metric, "about": alert.about}
        annotations |= {
            "owner": alert.owner,
            "value": f"{alert.value:g}",
            "due_date": str(alert.due_date),
            "cases_url": notice.link,
            "runbook_url": notice.runbook or "",
        }
        if notice.event == Step.RESOLVED:
            # An alert that merely timed out there has none, and keeps the summary that it had.
            annotations["recovery"] = notice.title
    else:
        # A second test would otherwise be taken for the first, and page nobody.
        labels["about"] = uuid4().hex[:8]
    ends = datetime.now(UTC) + (timedelta() if notice.event == Step.RESOLVED else _HOLDS_FOR)
    began = min(ends, datetime.now(UTC))
    return {
        "labels": labels,
        "annotations": annotations,
        "startsAt": began.isoformat(),
        "endsAt": ends.isoformat(),
        "generatorURL": notice.link,
    }


async def send(channel: AlertmanagerChannel, notices: Sequence[Notice]) -> None:
    await request(
        "POST", f"{channel.url.rstrip('/')}/api/v2/alerts", json=[_posted(n) for n in notices]
    )


def _matchers(silence: StoredSilence) -> list[dict[str, object]]:
    equal = {
        "alertname" if silence.alert in PAGES else "metric": silence.alert,
        "about": silence.about,
    }
    return [
        {"name": "alertname", "value": "Panout.+", "isRegex": True},
        *(
            {"name": name, "value": value, "isRegex": False}
            for name, value in equal.items()
            if value
        ),
    ]


async def mirror(channel: AlertmanagerChannel, silences: Sequence[StoredSilence]) -> None:
    """Makes the silences that Panout keeps there match these. Anyone else's are left alone."""
    api = f"{channel.url.rstrip('/')}/api/v2"
    wanted = {
        f"Silence {each.silence_id}, until {each.ends_at:%Y-%m-%d %H:%M%z}, "
        f"by {each.created_by}: {each.reason}": each
        for each in silences
    }
    try:
        present = [
            (each["comment"], each["id"])
            for each in (await request("GET", f"{api}/silences")).json()
            if each["createdBy"] == _AUTHOR and each["status"]["state"] != "expired"
        ]
    except (ValueError, LookupError, TypeError):
        raise NotDelivered("the answer is not Alertmanager's list of silences") from None
    for comment in wanted.keys() - dict(present).keys():
        body = {
            "matchers": _matchers(wanted[comment]),
            "startsAt": wanted[comment].starts_at.isoformat(),
            "endsAt": wanted[comment].ends_at.isoformat(),
            "createdBy": _AUTHOR,
            "comment": comment,
        }
        await request("POST", f"{api}/silences", json=body)
    for comment, silence_id in present:
        if comment not in wanted:
            await request("DELETE", f"{api}/silence/{silence_id}")


@dataclass(frozen=True)
class Paging:
    """What Alertmanager says of its own messages since it started."""

    integrations: float
    sent: float
    failed: float


async def paging(channel: AlertmanagerChannel) -> Paging:
    text = (await request("GET", f"{channel.url.rstrip('/')}/metrics")).text
    totals = Counter[str]()
    try:
        for family in text_string_to_metric_families(text):
            if family.name.startswith(("alertmanager_notification_requests", "alertmanager_integ")):
                for sample in family.samples:
                    totals[sample.name] += int(sample.value)
            elif family.name == "alertmanager_notification_latency_seconds":
                # Unlike the count of requests, this rises only once an answer has come.
                totals["answered"] += sum(
                    int(each.value) for each in family.samples if each.name.endswith("_count")
                )
    except ValueError:
        raise NotDelivered("the answer is not Alertmanager's metrics") from None
    failed = totals["alertmanager_notification_requests_failed_total"]
    return Paging(totals["alertmanager_integrations"], totals["answered"] - failed, failed)
