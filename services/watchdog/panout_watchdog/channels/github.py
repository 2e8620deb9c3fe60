"""Opens a GitHub issue for a `repo_change`, and closes it when the alert resolves."""

from functools import partial
from textwrap import indent
from typing import Any

from panout.events import AlertRaised
from panout.fields import digest
from panout.policy import GithubChannel
from panout_watchdog.alerts.lifecycle import Step
from panout_watchdog.channels.http import NotDelivered, clipped, request, secret
from panout_watchdog.notify.notices import Notice

_LABEL = "panout"
_MOST_BODY = 60_000
_PER_PAGE = 100
_MOST_PAGES = 20


def _marker(alert: AlertRaised) -> str:
    """GitHub takes no retry key. The time keeps another issue from passing for this alert's."""
    return f"<!-- panout alert {alert.alert_id} {digest(alert.opened_at)} -->"


def _is_for(alert: AlertRaised, issue: dict[str, Any]) -> bool:
    body = issue["body"] or ""
    if body.startswith(f"<!-- panout alert {alert.alert_id} -->"):
        # With no time in its marker, only the label shows that it is Panout's.
        return any(label["name"] == _LABEL for label in issue["labels"])
    return body.startswith(_marker(alert))


async def send(channel: GithubChannel, notice: Notice) -> None:
    headers = {
        "Authorization": f"Bearer {secret(channel.token_env)}",
        "Accept": "application/vnd.github+json",
    }
    # A renamed repository redirects: 301 for reading, and 307, which keeps the body, for writing.
    call = partial(request, headers=headers, follow_redirects=True)
    issues = f"{channel.api_url}/repos/{channel.repository}/issues"
    alert, mine = notice.alert, []
    try:
        if alert is None:
            # A test. Only writing shows that the token can write.
            made = await call("POST", issues, json={"title": notice.title, "body": notice.text})
            await call("PATCH", f"{issues}/{int(made.json()['number'])}", json={"state": "closed"})
            return
        # Not by label, which GitHub drops without a word when the token cannot push.
        for page in range(1, _MOST_PAGES + 1):
            found = (await call("GET", issues, params={"per_page": _PER_PAGE, "page": page})).json()
            mine = [int(each["number"]) for each in found if _is_for(alert, each)]
            if mine or len(found) < _PER_PAGE:
                break
    except (ValueError, LookupError, TypeError):
        raise NotDelivered("the answer is not one of GitHub's issues API") from None
    if notice.event == Step.RESOLVED:
        for number in mine:
            await call("PATCH", f"{issues}/{number}", json={"state": "closed"})
    elif not mine:
        # Users' text stays out of the title, and in a code block mentions and markup are inert.
        text = clipped(indent(notice.text, "    "), _MOST_BODY)
        issue = {
            "title": f"Panout alert {alert.alert_id}: {alert.metric}",
            "body": f"{_marker(alert)}\n\n{text}\n\n{notice.links}",
            "labels": [_LABEL],
        }
        await call("POST", issues, json=issue)
