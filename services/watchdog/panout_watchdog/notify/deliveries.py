"""A durable queue of messages for each channel. A dead channel holds up only itself."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from datetime import timedelta

import structlog

from panout.access import Actor, Permission
from panout.db import Database, transaction, try_lock
from panout.fields import Model, Moment, digest
from panout.policy import Channel, Policy, StatusWebhook
from panout.process.runtime import Runtime
from panout_watchdog.channels import send, webhook
from panout_watchdog.channels.http import NotDelivered
from panout_watchdog.notify.notices import Notice

log = structlog.get_logger()

# LINE honours a retry key for 24 hours; a later attempt could deliver twice.
GIVE_UP_AFTER = timedelta(hours=23)

_ENQUEUE = """
    INSERT INTO deliveries (topic, recipient, channel, channel_kind, notice, created_at, next_attempt_at)
    VALUES ($1, $2, $3, $4, $5, $6, $6) ON CONFLICT DO NOTHING
"""
_NEXT = """
    SELECT * FROM (
        SELECT * FROM deliveries WHERE channel = $1 AND state = 'waiting' ORDER BY id LIMIT 1) first
    WHERE next_attempt_at <= $2
"""
_RECORD = """
    UPDATE deliveries SET state = $2, attempts = attempts + 1, last_error = $3, next_attempt_at = $4
    WHERE id = $1
"""
_ORPHANED = """
    UPDATE deliveries SET state = 'failed', last_error = 'the channel is no longer in the policy'
    WHERE state = 'waiting' AND channel <> ALL($1) AND created_at < $2
"""
# Since the channel last took a message.
_STUCK = """
    SELECT id, channel_kind FROM deliveries d
    WHERE channel = ANY($1) AND (state = 'failed' OR state = 'waiting' AND attempts >= 3)
      AND NOT EXISTS (
          SELECT FROM deliveries s WHERE s.id > d.id AND s.channel = d.channel AND s.state = 'sent')
"""
_REQUEUE = """
    UPDATE deliveries SET state = 'waiting', attempts = 0, next_attempt_at = $2 WHERE id = ANY($1)
"""
_TOLD_SINCE = (
    "SELECT DISTINCT recipient FROM deliveries WHERE topic LIKE $1 || '%' AND created_at > $2"
)
_LISTED = """
    SELECT *, coalesce(notice ->> 'title', notice ->> 'type') AS title FROM deliveries
    WHERE (NOT $1 OR state <> 'sent' AND last_error IS NOT NULL) ORDER BY id DESC LIMIT $2
"""


class Delivery(Model):
    id: int
    title: str
    recipient: str
    channel_kind: str
    state: str
    attempts: int
    last_error: str | None
    created_at: Moment


def queue_name(name: str, channel: Channel | StatusWebhook) -> str:
    """A channel's queue. People who share a tracker share its queue, so it gets one copy."""
    is_shared = channel.kind in ("github", "alertmanager")
    return f"{channel.kind}-{digest('' if is_shared else name, channel.model_dump_json())[:12]}"


def channel_queues(policy: Policy) -> Mapping[str, Channel | StatusWebhook]:
    hooks = [(hook.kind, hook) for hook in [policy.status_webhook] if hook]
    found: list[tuple[str, Channel | StatusWebhook]] = [*every_channel(policy), *hooks]
    return {queue_name(name, channel): channel for name, channel in found}


def every_channel(policy: Policy) -> Iterator[tuple[str, Channel]]:
    return (
        (name, channel) for name, each in policy.recipients.items() for channel in each.channels
    )


async def enqueue(
    rt: Runtime, db: Database, topic: str, notice: Notice, channels: Iterable[Channel]
) -> None:
    name = notice.recipient
    await db.executemany(
        _ENQUEUE, [(topic, name, queue_name(name, c), c.kind, notice, rt.now()) for c in channels]
    )


async def enqueue_event(rt: Runtime, topic: str, hook: StatusWebhook, event: object) -> None:
    key = queue_name(hook.kind, hook)
    await rt.pool.execute(_ENQUEUE, topic, hook.kind, key, hook.kind, event, rt.now())
    rt.wake(key)


async def told_within(rt: Runtime, db: Database, topic: str, period: timedelta) -> set[str]:
    return {row[0] for row in await db.fetch(_TOLD_SINCE, topic, rt.now() - period)}


async def deliver_next(key: str, channel: Channel | StatusWebhook, rt: Runtime) -> bool:
    """Sends and then records, so a crash repeats a message and never loses it."""
    if not await rt.pool.fetchrow(_NEXT, key, rt.now()):
        return False
    async with transaction(rt.pool) as conn:
        row = await conn.fetchrow(_NEXT, key, rt.now()) if await try_lock(conn, key) else None
        if row is None:
            return False
        try:
            if isinstance(channel, StatusWebhook):
                await webhook.send(channel, json.dumps(row["notice"]), str(row["retry_key"]))
            else:
                await send(channel, Notice(**row["notice"]), str(row["retry_key"]))
        except NotDelivered as error:
            wait = max(error.retry_after, min(5 * 2 ** min(row["attempts"], 8), 900))
            retry_at = rt.now() + timedelta(seconds=wait)
            is_hopeless = not error.may_pass or retry_at > row["created_at"] + GIVE_UP_AFTER
            await conn.execute(
                _RECORD, row["id"], "failed" if is_hopeless else "waiting", str(error), retry_at
            )
            log.warning("delivery_failed", channel=key, error=str(error), gave_up=is_hopeless)
        else:
            await conn.execute(_RECORD, row["id"], "sent", None, rt.now())
    return True


async def stuck(rt: Runtime) -> Counter[str]:
    """By kind of channel, the messages that have failed, or keep failing, since it last worked."""
    return Counter(
        row["channel_kind"] for row in await rt.pool.fetch(_STUCK, list(channel_queues(rt.policy)))
    )


async def requeue(rt: Runtime) -> int:
    ids = [row["id"] for row in await rt.pool.fetch(_STUCK, list(channel_queues(rt.policy)))]
    await rt.pool.execute(_REQUEUE, ids, rt.now())
    return len(ids)


async def fail_orphans(rt: Runtime) -> None:
    await rt.pool.execute(_ORPHANED, list(channel_queues(rt.policy)), rt.now() - timedelta(hours=1))


async def list_deliveries(
    db: Database, actor: Actor, *, troubled: bool = False, limit: int = 100
) -> list[Delivery]:
    """Newest first. `troubled` keeps those that have failed, or are being tried again."""
    actor.require_everywhere(Permission.READ)
    return [Delivery(**row) for row in await db.fetch(_LISTED, troubled, limit)]
