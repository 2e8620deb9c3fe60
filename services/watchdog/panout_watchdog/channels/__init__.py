"""Sends a notice to one channel. Raises `NotDelivered`, which says whether to try again."""

from panout.policy import Channel
from panout_watchdog.channels import alertmanager, github, line, slack, webhook
from panout_watchdog.notify.notices import Notice


async def send(channel: Channel, notice: Notice, retry_key: str) -> None:
    match channel.kind:
        case "line":
            await line.send(channel, notice, retry_key)
        case "slack":
            await slack.send(channel, notice)
        case "alertmanager":
            await alertmanager.send(channel, [notice])
        case "webhook":
            await webhook.send(channel, notice.model_dump_json(), retry_key)
        case "github":
            await github.send(channel, notice)
