"""Reads the state of the stream and its consumers, without consuming for any of them."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime

import nats
import nats.errors
import nats.js.errors
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.js.api import AckPolicy, ConsumerConfig, ConsumerInfo, DeliverPolicy

from panout.errors import Unavailable
from panout.fields import Model
from panout.settings import Settings

_OWN = "panout-"
_BATCH = 100


class Backlog(Model):
    consumer: str
    stage: str
    """The service that it belongs to. Anyone else's consumer, such as PLS's, has its own name."""
    messages: int
    oldest_seconds: float


def on_the_wire(settings: Settings, subject: str) -> str:
    prefix = settings.subject_prefix.rstrip(".")
    return f"{prefix}.{subject}" if prefix else subject


def durable_name(service: str, subject: str) -> str:
    return f"{_OWN}{service}-{subject.replace('.', '-')}"


@asynccontextmanager
async def connected(settings: Settings) -> AsyncIterator[Client]:
    """A short-lived connection, which fails at once where the services' own would wait."""

    async def quietly(_: Exception) -> None:
        pass

    assert settings.nats_url
    try:
        client = await nats.connect(
            settings.nats_url.get_secret_value(),
            max_reconnect_attempts=1,
            reconnect_time_wait=0,
            error_cb=quietly,
        )
    except (OSError, nats.errors.Error):
        raise Unavailable(
            "NATS does not answer; start it, or check the address and password in PANOUT_NATS_URL"
        ) from None
    try:
        yield client
    except nats.errors.Error as error:
        raise Unavailable(f"JetStream does not answer ({error}); start NATS with -js") from None
    finally:
        await client.close()


async def backlogs(client: Client, stream: str) -> list[Backlog]:
    """Of every durable consumer, whether or not anything is reading for it."""
    try:
        consumers = await client.jetstream().consumers_info(stream)
    except nats.js.errors.NotFoundError:
        return []
    found = []
    for info in consumers:
        if name := info.config.durable_name:
            count = (info.num_pending or 0) + (info.num_ack_pending or 0)
            found.append(
                Backlog(
                    consumer=name,
                    stage=name.split("-")[1] if name.startswith(_OWN) else name,
                    messages=count,
                    oldest_seconds=await _oldest_seconds(client, info) if count else 0,
                )
            )
    return found


async def _oldest_seconds(client: Client, info: ConsumerInfo) -> float:
    finished = info.ack_floor if info.num_ack_pending else info.delivered
    first = (finished.stream_seq if finished else 0) + 1
    ages = [0.0]
    for subject in info.config.filter_subjects or [info.config.filter_subject or ">"]:
        # nats-py offers next_by_subj only on streams that allow direct reads.
        request = json.dumps({"seq": first, "next_by_subj": subject}).encode()
        reply = await client.request(f"$JS.API.STREAM.MSG.GET.{info.stream_name}", request, 5)
        if message := json.loads(reply.data).get("message"):
            waited = datetime.now(UTC) - datetime.fromisoformat(message["time"])
            ages.append(waited.total_seconds())
    return max(ages)


def delivery_key(message: Msg) -> str:
    """The same on every delivery, and different in a stream that was wiped and filled again."""
    return f"{message.metadata.sequence.stream}@{message.metadata.timestamp.isoformat()}"


async def history(
    client: Client, settings: Settings, subject: str, since: datetime | None = None
) -> AsyncIterator[Msg]:
    """The messages that the stream still holds on a subject, oldest first."""
    config = ConsumerConfig(
        deliver_policy=DeliverPolicy.BY_START_TIME if since else DeliverPolicy.ALL,
        opt_start_time=since,
        ack_policy=AckPolicy.NONE,
        inactive_threshold=30,
    )
    reader = await client.jetstream().pull_subscribe(
        on_the_wire(settings, subject), stream=settings.nats_stream, config=config
    )
    left = (await reader.consumer_info()).num_pending or 0
    while left > 0:
        for message in await reader.fetch(min(left, _BATCH)):
            left -= 1
            yield message
