"""Tries the policy's channels directly, without the database."""

import asyncio
from uuid import uuid4

from panout.errors import Unavailable
from panout.policy import AlertmanagerChannel, Channel, Policy
from panout_watchdog.alerts.wording import say
from panout_watchdog.channels import alertmanager, send
from panout_watchdog.channels.http import NotDelivered, request, secret
from panout_watchdog.notify import notices
from panout_watchdog.notify.deliveries import every_channel
from panout_watchdog.notify.notices import Notice

# Alertmanager waits 30 seconds by default before it sends a new group.
_PAGE_WAIT_SECONDS = 45


async def try_channels(policy: Policy, console_url: str) -> list[tuple[str, str, str | None]]:
    """For each channel: its recipient, its kind, and the error if the message did not go."""

    async def attempt(name: str, channel: Channel) -> tuple[str, str, str | None]:
        recipient = policy.recipients[name]
        title, body = say("test", recipient.language), say("test_body", recipient.language)
        notice = notices.plain("test", title, [body], console_url, name, recipient)
        try:
            if channel.kind == "alertmanager":
                await _page(channel, notice)
            else:
                await send(channel, notice, str(uuid4()))
        except NotDelivered as error:
            return name, channel.kind, str(error)
        return name, channel.kind, None

    return await asyncio.gather(
        *(attempt(name, channel) for name, channel in every_channel(policy))
    )


async def _page(channel: AlertmanagerChannel, notice: Notice) -> None:
    """Alertmanager takes any alert, so only its own counts show that someone was told."""
    before = await _able_to_page(channel)
    await alertmanager.send(channel, [notice])
    for _ in range(_PAGE_WAIT_SECONDS):
        await asyncio.sleep(1)
        now = await alertmanager.paging(channel)
        if now.failed > before.failed:
            raise NotDelivered("Alertmanager took it, but its receiver refused; see its log")
        if now.sent > before.sent:
            return
    raise NotDelivered("Alertmanager took it, but told nobody; check its routes and silences")


async def _able_to_page(channel: AlertmanagerChannel) -> alertmanager.Paging:
    paging = await alertmanager.paging(channel)
    if not paging.integrations:
        raise NotDelivered("none of Alertmanager's receivers tells anyone")
    return paging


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
    if channel.kind == "alertmanager":
        paging = await _able_to_page(channel)
        if paging.failed and not paging.sent:
            raise NotDelivered("every page has failed; fix its receiver, then `panout test-alert`")
        return
    secrets = {
        setting: secret(variable) for setting, variable in channel if setting.endswith("_env")
    }
    address = secrets.get("url_env") or dict(channel).get("url") or dict(channel)["api_url"]
    await request("HEAD", address, accept=range(300, 502))
