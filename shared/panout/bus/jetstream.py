"""The NATS JetStream transport. It uses only what nats-server 2.9 has.

FastStream keeps the connection, runs the pull subscribers, publishes, and drains on shutdown. It
has no API for inspecting or changing streams and consumers, so that goes through its nats-py
client. Each of its features that is turned off has the reason beside it.
"""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

import nats.errors
import nats.js.errors
import structlog
from faststream import AckPolicy
from faststream.nats import JStream, NatsBroker, NatsMessage, PullSub
from nats.aio.client import Client
from nats.js import JetStreamContext
from nats.js.api import ConsumerConfig
from prometheus_client import Gauge

from panout.bus.delivery import deliver
from panout.bus.outbox import Outgoing
from panout.bus.stream import Backlog, backlogs, delivery_key, durable_name, on_the_wire
from panout.db import transaction
from panout.errors import Unavailable
from panout.events import EVENTS, INBOUND, REVIEW_COMPLETED, Envelope, event_type
from panout.process.runtime import Runtime, Service

log = structlog.get_logger()

_RETENTION_SECONDS = 14 * 24 * 3600
_HEADER_ROOM = 1024
_LAG = Gauge(
    "panout_consumer_lag", "Events that a consumer has yet to finish.", ["consumer", "stage"]
)
_OLDEST = Gauge(
    "panout_consumer_oldest_seconds", "Age of the oldest of them.", ["consumer", "stage"]
)

_IS_BEHIND_RESTORE = "SELECT EXISTS (SELECT FROM last_restore WHERE NOT rewound @> $1)"
_NOTE_REWOUND = """
    UPDATE restores SET rewound = array_append(rewound, $1)
    WHERE id = (SELECT id FROM last_restore) AND $1 <> ALL(rewound) RETURNING id
"""


async def _log_fault(error: Exception) -> None:
    log.warning("nats_fault", error=repr(error))


def _client_of(broker: NatsBroker) -> Client:
    client: Client = broker.config.connection_state.connection
    return client


class JetStreamBus:
    """One durable pull consumer per service and subject, which the service's replicas share."""

    def __init__(self, rt: Runtime, url: str, services: Sequence[Service]) -> None:
        self._rt = rt
        self._url = url
        self._services = services
        self._stream = rt.settings.nats_stream
        self._broker: NatsBroker | None = None
        self._inbound = [
            durable_name(service.name, subject)
            for service, subject in self._subscriptions()
            if subject in INBOUND
        ]
        self._exported: set[tuple[str, str]] = set()

    @property
    def is_connected(self) -> bool:
        return self._broker is not None and _client_of(self._broker).is_connected

    async def start(self) -> None:
        broker = NatsBroker(
            self._url,
            # It would log two lines of plain text for each message. `deliver` logs JSON.
            logger=None,
            # Its injection of arguments would take each message through a thread.
            apply_types=False,
            error_cb=_log_fault,
            reconnect_time_wait=1,
            max_reconnect_attempts=-1,
            ping_interval=10,
            graceful_timeout=20,
        )
        for service, subject in self._subscriptions():
            self._subscribe(broker, service, subject)
        try:
            client = await asyncio.wait_for(broker.connect(), 10)
            await self._ensure_stream(client.jetstream())
            await self._rewind_after_restore(client.jetstream())
            await self._update_ack_wait(client.jetstream())
            await broker.start()
        except (OSError, nats.errors.Error) as error:
            await _close(broker)
            raise Unavailable(
                f"cannot use NATS: {error!r}. Check PANOUT_NATS_URL, and that JetStream is on (-js)."
            ) from None
        except Exception:
            await _close(broker)
            raise
        self._broker = broker

    async def stop(self) -> None:
        broker, self._broker = self._broker, None
        if broker:
            await _close(broker)

    async def send(self, batch: Sequence[Outgoing]) -> None:
        if self._broker is None or not self.is_connected:
            raise Unavailable("NATS is not connected")
        room = _client_of(self._broker).max_payload - _HEADER_ROOM
        publishing = [
            self._broker.publish(
                message.body if len(message.body) <= room else _reference_to(message),
                on_the_wire(self._rt.settings, message.subject),
                headers={
                    "Nats-Msg-Id": message.message_id,
                    "content-type": "application/cloudevents+json",
                },
                stream=self._stream,
                timeout=5,
            )
            for message in batch
        ]
        for outcome in await asyncio.gather(*publishing, return_exceptions=True):
            if isinstance(outcome, BaseException):
                raise Unavailable(f"NATS did not take an event: {outcome!r}")

    async def watch(self, _: Runtime) -> None:
        """Measures lag, and starts afresh if the stream was wiped or the database restored."""
        if self._broker is None:
            await self.start()
        elif self.is_connected:
            client = _client_of(self._broker)
            try:
                await client.jetstream().stream_info(self._stream)
                found = await backlogs(client, self._stream)
            except nats.js.errors.NotFoundError:
                await self._restart("the stream was gone")
                return
            except nats.errors.Error as error:
                raise Unavailable(f"NATS did not answer: {error!r}") from None
            self._export(found)
            wanted = {durable_name(each.name, subject) for each, subject in self._subscriptions()}
            if wanted - {each.consumer for each in found}:
                await self._restart("a consumer was gone")
            elif self._inbound and await self._rt.pool.fetchval(_IS_BEHIND_RESTORE, self._inbound):
                await self._restart("the database was restored")

    async def _restart(self, cause: str) -> None:
        log.warning("stream_rebuilt", stream=self._stream, cause=cause)
        await self.stop()
        await self.start()

    def _export(self, found: Sequence[Backlog]) -> None:
        """Every process reports every consumer, so a stopped one's backlog stays in sight."""
        current = {(each.consumer, each.stage) for each in found}
        for labels in self._exported - current:
            _LAG.remove(*labels)
            _OLDEST.remove(*labels)
        self._exported = current
        for each in found:
            _LAG.labels(each.consumer, each.stage).set(each.messages)
            _OLDEST.labels(each.consumer, each.stage).set(each.oldest_seconds)

    async def _rewind_after_restore(self, js: JetStreamContext) -> None:
        """A consumer that is made anew reads the whole stream. Handlers skip what they have seen."""
        for name in self._inbound:
            async with transaction(self._rt.pool) as conn:
                if await conn.fetchval(_NOTE_REWOUND, name):
                    log.info("consumer_rewound", consumer=name)
                    with suppress(nats.js.errors.NotFoundError):
                        await js.delete_consumer(self._stream, name)

    async def _update_ack_wait(self, js: JetStreamContext) -> None:
        """Subscribing leaves an existing consumer's settings alone."""
        ack_wait = self._rt.settings.ack_wait_seconds
        for service, subject in self._subscriptions():
            with suppress(nats.js.errors.NotFoundError):
                info = await js.consumer_info(self._stream, durable_name(service.name, subject))
                if info.config.ack_wait != ack_wait:
                    await js.add_consumer(self._stream, info.config, ack_wait=ack_wait)

    def _subscriptions(self) -> Iterator[tuple[Service, str]]:
        return ((service, subject) for service in self._services for subject in service.handlers)

    async def _ensure_stream(self, js: JetStreamContext) -> None:
        """A stream that ops made keeps their settings, and gains any subject that it lacks."""
        subjects = [on_the_wire(self._rt.settings, event.subject) for event in EVENTS]
        try:
            config = (await js.stream_info(self._stream)).config
        except nats.js.errors.NotFoundError:
            await js.add_stream(name=self._stream, subjects=subjects, max_age=_RETENTION_SECONDS)
            return
        lacking = []
        for subject in subjects:
            try:
                await js.find_stream_name_by_subject(subject)
            except nats.js.errors.NotFoundError:
                lacking.append(subject)
        if lacking:
            await js.update_stream(config, subjects=[*(config.subjects or ()), *lacking])

    def _subscribe(self, broker: NatsBroker, service: Service, subject: str) -> None:
        ack_wait = self._rt.settings.ack_wait_seconds

        async def undecoded(message: object) -> object:
            """FastStream's decoder fails before the handler, so malformed JSON could not be parked."""
            return message

        @broker.subscriber(
            on_the_wire(self._rt.settings, subject),
            # Declaring the stream would overwrite the limits that ops have set on it.
            stream=JStream(self._stream, declare=False),
            durable=durable_name(service.name, subject),
            pull_sub=PullSub(batch_size=1, timeout=2),
            config=ConsumerConfig(ack_wait=ack_wait),
            # Its automatic nack has no delay, and would spin for as long as PostgreSQL is down.
            ack_policy=AckPolicy.MANUAL,
            decoder=undecoded,
            # An event's answer leaves through the outbox, with the change that caused it.
            no_reply=True,
        )
        async def consume(message: NatsMessage) -> None:
            stored = message.raw_message.metadata
            key = delivery_key(message.raw_message)
            heartbeat = asyncio.create_task(_keep_claim(message, ack_wait / 3))
            rt = self._rt
            if subject == REVIEW_COMPLETED:
                # A review is on record from when NATS took it, however long Panout was away.
                arrived = min(rt.now(), stored.timestamp)
                rt = replace(rt, now=lambda: arrived)
            try:
                await deliver(rt, service, subject, message.body, key)
            except Exception as error:
                log.warning("event_postponed", subject=subject, error=repr(error))
                await message.nack(delay=min(stored.num_delivered, 30))
            else:
                await message.ack()
            finally:
                heartbeat.cancel()


async def _keep_claim(message: NatsMessage, every: float) -> None:
    """Keeps JetStream from handing a slow handler's message to another replica."""
    while True:
        await asyncio.sleep(every)
        with suppress(nats.errors.Error):
            await message.in_progress()


async def _close(broker: NatsBroker) -> None:
    with suppress(OSError, nats.errors.Error):
        await broker.stop()


def _reference_to(message: Outgoing) -> bytes:
    reference = Envelope(
        id=message.message_id, type=event_type(message.subject), dataref=f"outbox:{message.id}"
    )
    return reference.model_dump_json(exclude_none=True).encode()
