"""LINE's Messaging API push. A `text` message has no markup and cannot mention anyone."""

from panout.policy import LineChannel
from panout_watchdog.channels.http import NotDelivered, clipped, refusal, request, secret
from panout_watchdog.notify.notices import Notice

_MOST_UNITS = 5000
_ALREADY_ACCEPTED = 409
_TOO_MANY = 429


async def send(channel: LineChannel, notice: Notice, retry_key: str) -> None:
    text = f"{clipped(notice.text, _MOST_UNITS - len(notice.links) - 1)}\n{notice.links}"
    response = await request(
        "POST",
        f"{channel.api_url}/v2/bot/message/push",
        headers={
            "Authorization": f"Bearer {secret(channel.token_env)}",
            "X-Line-Retry-Key": retry_key,
        },
        json={"to": channel.to, "messages": [{"type": "text", "text": text}]},
        accept=[_ALREADY_ACCEPTED, _TOO_MANY],
    )
    if response.status_code == _TOO_MANY:
        # The same status stands for the month's quota, which no wait of a day brings back.
        if "monthly limit" in response.text:
            raise NotDelivered("LINE's monthly message quota is used up", may_pass=False)
        raise refusal(response)
