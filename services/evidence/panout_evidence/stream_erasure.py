"""Takes erased records out of the batches and notes that the stream still holds."""

import asyncio
from collections.abc import Set
from contextlib import suppress
from datetime import datetime

import nats.js.errors
import structlog
from nats.aio.msg import Msg
from nats.js import JetStreamContext

from panout.bus import stream
from panout.bus.envelopes import decode_message, event_key
from panout.errors import InvalidInput, TooLarge
from panout.events import EVIDENCE_SUBMITTED, REVIEW_COMPLETED, Envelope
from panout.extraction.documents import WrittenReview, is_written, split
from panout.extraction.notes import record_of
from panout.fields import validated
from panout.intake import ReadOptions, parse_evidence
from panout.process.runtime import Runtime
from panout.queries import lookups
from panout_evidence.store import SourceRow

log = structlog.get_logger()

_ERASED = "SELECT project_id, source_type, source_id FROM erasures"
_COPY_RECEIPT = """
    INSERT INTO evidence_receipts SELECT $2 FROM evidence_receipts WHERE event_key = $1
    ON CONFLICT DO NOTHING
"""


class StreamEraser:
    """Reads every batch after an erasure, and then each new one, since PLS may send it again."""

    def __init__(self) -> None:
        self._erased: set[SourceRow] = set()
        self._read_until: dict[str, datetime] = {}

    async def run(self, rt: Runtime) -> None:
        erased = {(row[0], row[1], row[2]) for row in await rt.pool.fetch(_ERASED)}
        if not erased:
            return
        if erased != self._erased:
            self._erased, self._read_until = erased, {}
        options = await lookups.read_options(rt)
        async with stream.connected(rt.settings) as client:
            for subject in (EVIDENCE_SUBMITTED, REVIEW_COMPLETED):
                since = self._read_until.get(subject)
                async for message in stream.history(client, rt.settings, subject, since):
                    with suppress(InvalidInput, TooLarge):  # No record came of it.
                        sent = decode_message(subject, message.data, stream.delivery_key(message))
                        if subject == REVIEW_COMPLETED:
                            if _has_erased_note(erased, sent, options):
                                await _delete(rt, client.jetstream(), message, sent)
                        elif kept := await asyncio.to_thread(_without, erased, sent, options):
                            await _replace(rt, client.jetstream(), message, sent, kept)
                    self._read_until[subject] = message.metadata.timestamp


def _has_erased_note(erased: Set[SourceRow], sent: Envelope, options: ReadOptions) -> bool:
    if not is_written(sent.data):
        return False
    notes = map(record_of, split(validated(WrittenReview, sent.data), options))
    return any((each.project_id, each.source_type, each.source_id) in erased for each in notes)


def _without(erased: Set[SourceRow], sent: Envelope, options: ReadOptions) -> Envelope | None:
    """None if the batch holds no erased record."""
    records = sent.data.get("evidence") if isinstance(sent.data, dict) else None
    if not isinstance(records, list):
        return None
    parsed = parse_evidence(records, options)
    dropped = {
        row
        for row, each in zip(parsed.rows, parsed.items, strict=True)
        if (each.project_id, each.source_type, each.source_id) in erased
    }
    if not dropped:
        return None
    kept = [each for row, each in enumerate(records, 1) if row not in dropped]
    return sent.model_copy(update={"data": sent.data | {"evidence": kept}})


async def _replace(
    rt: Runtime, js: JetStreamContext, message: Msg, sent: Envelope, kept: Envelope
) -> None:
    """The rest of the batch stays on the stream, for a restore. It is not answered again."""
    await rt.pool.execute(_COPY_RECEIPT, event_key(sent), event_key(kept))
    body = kept.model_dump_json(exclude_none=True).encode()
    await js.publish(message.subject, body, headers={"Nats-Msg-Id": stream.delivery_key(message)})
    await _delete(rt, js, message, sent)


async def _delete(rt: Runtime, js: JetStreamContext, message: Msg, sent: Envelope) -> None:
    with suppress(nats.js.errors.NotFoundError):  # Another replica was quicker.
        await js.delete_msg(rt.settings.nats_stream, message.metadata.sequence.stream)
    log.info("erased_from_stream", event_id=sent.id)
