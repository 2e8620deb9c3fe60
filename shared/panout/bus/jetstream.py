"""The NATS JetStream transport. It uses only what nats-server 2.9 has."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import suppress

import nats.errors
import nats.js.errors
import structlog
from faststream import AckPolicy
from faststream.nats import JStream, NatsBroker, NatsMessage, PullSub
from nats.js import JetStreamContext
from nats.js.api import ConsumerConfig
from prometheus_client import Gauge

from panout.bus.delivery import deliver
from panout.bus.outbox import Outgoing
from panout.errors import Unavailable
from panout.events import EVENTS, Envelope, event_type
from panout.runtime import Runtime, Service
from panout.settings import Settings

log = structlog.get_logger()

_RETENTION_SECONDS = 14 * 24 * 3600
_HEADER_ROOM = 1024
_LAG = Gauge("panout_consumer_lag", "Events that a consumer has yet to finish.", ["consumer"])


def on_the_wire(settings: Settings, subject: str) -> str:
    prefix = settings.subject_prefix.rstrip(".")
    return f"{prefix}.{subject}" if prefix else subject


def _durable(service: Service, subject: str) -> str:
    return f"panout-{service.name}-{subject.replace('.', '-')}"


async def _log_fault(error: Exception) -> None:
    log.warning("nats_fault", error=repr(error))


class JetStreamBus:
    """One durable pull consumer per service and subject, which the service's replicas share."""

    def __init__(self, rt: Runtime, url: str, services: Sequence[Service]) -> None:
        self._rt = rt
        self._url = url
        self._services = services
        self._stream = rt.settings.nats_stream
        self._broker: NatsBroker | None = None

    @property
    def is_connected(self) -> bool:
        return (
            self._broker is not None
            and self._broker.config.connection_state.connection.is_connected
        )

    async def start(self) -> None:
        broker = NatsBroker(
            self._url,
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
            await broker.start()
        except (OSError, nats.errors.Error) as error:
            await _close(broker)
            raise Unavailable(
                f"cannot use NATS: {error!r}. Check PANOUT_NATS_URL, and that JetStream is on (-js)."
            ) from None
        self._broker = broker

    async def stop(self) -> None:
        broker, self._broker = self._broker, None
        if broker:
            await _close(broker)

    async def send(self, batch: Sequence[Outgoing]) -> None:
        if self._broker is None or not self.is_connected:
            raise Unavailable("NATS is not connected")
        room = self._broker.config.connection_state.connection.max_payload - _HEADER_ROOM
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
        """Measures lag, and rebuilds the stream and its consumers if they were wiped."""
        if self._broker is None:
            await self.start()
        elif self.is_connected:
            js = self._broker.config.connection_state.stream
            try:
                await js.stream_info(self._stream)
                for service, subject in self._subscriptions():
                    name = _durable(service, subject)
                    info = await js.consumer_info(self._stream, name)
                    _LAG.labels(name).set((info.num_pending or 0) + (info.num_ack_pending or 0))
            except nats.js.errors.NotFoundError:
                log.warning("stream_rebuilt", stream=self._stream)
                await self.stop()
                await self.start()
            except nats.errors.Error as error:
                raise Unavailable(f"NATS did not answer: {error!r}") from None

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
            """Messages are opened in `deliver`, which parks those that are malformed."""
            return message

        @broker.subscriber(
            on_the_wire(self._rt.settings, subject),
            stream=JStream(self._stream, declare=False),
            durable=_durable(service, subject),
            pull_sub=PullSub(batch_size=1, timeout=2),
            config=ConsumerConfig(ack_wait=ack_wait),
            ack_policy=AckPolicy.MANUAL,
            decoder=undecoded,
            no_reply=True,
        )
        async def consume(message: NatsMessage) -> None:
            stored = message.raw_message.metadata
            key = f"{stored.sequence.stream}@{stored.timestamp.isoformat()}"
            heartbeat = asyncio.create_task(_keep_claim(message, ack_wait / 3))
            try:
                await deliver(self._rt, service, subject, message.body, key)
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
