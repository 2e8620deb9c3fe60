"""Slack's incoming webhooks. They take no retry key, so a crash can repeat a message."""

from html import escape

from panout.policy import SlackChannel
from panout_watchdog.channels.http import clipped, request, secret
from panout_watchdog.notify.notices import Notice

_MOST_PER_SECTION = 3000


async def send(channel: SlackChannel, notice: Notice) -> None:
    # Mentions and links need < and >, and plain_text turns off the rest of Slack's markup.
    body = clipped(escape(notice.text, quote=False), _MOST_PER_SECTION)
    links = [f"<{escape(notice.link)}|Panout>"]
    if notice.runbook:
        links.append(f"<{escape(notice.runbook)}|Runbook>")
    message = {
        "text": escape(notice.title, quote=False),
        "mrkdwn": False,
        "blocks": [
            {"type": "section", "text": {"type": "plain_text", "text": body, "emoji": False}},
            {
                "type": "section",
                "text": {"type": "mrkdwn", "text": " · ".join(links)},
            },
        ],
    }
    await request("POST", secret(channel.url_env), json=message)
