"""A webhook, signed as the Standard Webhooks specification describes."""

from datetime import UTC, datetime

from standardwebhooks.webhooks import Webhook

from panout.policy import StatusWebhook, WebhookChannel
from panout_watchdog.channels.http import NotDelivered, request, secret


async def send(channel: WebhookChannel | StatusWebhook, body: str, retry_key: str) -> None:
    key = secret(channel.secret_env)
    try:
        signer = Webhook(key if key.startswith("whsec_") else key.encode())
    except ValueError:
        raise NotDelivered(f"{channel.secret_env} starts with whsec_ but is not base64") from None
    now = datetime.now(UTC)
    headers = {
        "Content-Type": "application/json",
        "webhook-id": retry_key,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": signer.sign(retry_key, now, body),
    }
    await request("POST", channel.url, content=body, headers=headers)
