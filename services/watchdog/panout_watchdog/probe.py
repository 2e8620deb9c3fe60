"""Tries the policy's channels directly, without the database."""

import asyncio
from uuid import uuid4

from panout.errors import Unavailable
from panout.policy import Channel, Policy
from panout_watchdog import notices
from panout_watchdog.channels import send
from panout_watchdog.channels.http import NotDelivered, request, secret
from panout_watchdog.deliveries import every_channel
from panout_watchdog.wording import say


async def try_channels(policy: Policy, console_url: str) -> list[tuple[str, str, str | None]]:
    """For each channel: its recipient, its kind, and the error if the message did not go."""

    async def attempt(name: str, channel: Channel) -> tuple[str, str, str | None]:
        recipient = policy.recipients[name]
        title, body = say("test", recipient.language), say("test_body", recipient.language)
        try:
            await send(
                channel,
                notices.plain("test", title, [body], console_url, name, recipient),
                str(uuid4()),
            )
        except NotDelivered as error:
            return name, channel.kind, str(error)
        return name, channel.kind, None

    return await asyncio.gather(
        *(attempt(name, channel) for name, channel in every_channel(policy))
    )


async def probe_role(policy: Policy, role: str) -> str:
    """Checks, without sending, that the role has a channel and that each one's host answers."""
    channels = [
        each for name, each in every_channel(policy) if role in policy.recipients[name].roles
    ]
    if not channels:
        raise Unavailable(
            f"nobody would be told; give a recipient the role {role} and a channel in PANOUT_POLICY"
        )
    for channel in channels:
        try:
            await _reach(channel)
        except NotDelivered as error:
            raise Unavailable(f"{channel.kind}: {error}") from None
    kinds = ", ".join(channel.kind for channel in channels)
    return f"{kinds} can be reached; `panout test-alert` sends a message"


async def _reach(channel: Channel) -> None:
    secrets = {
        setting: secret(variable) for setting, variable in channel if setting.endswith("_env")
    }
    address = secrets.get("url_env") or dict(channel).get("url") or dict(channel)["api_url"]
    await request("HEAD", address, accept=range(300, 502))
