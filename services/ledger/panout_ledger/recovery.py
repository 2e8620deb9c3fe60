"""After a restore, tells PLS of each status that is no longer what it last heard."""

from contextlib import suppress

import structlog
from pydantic import ValidationError

from panout.bus import stream
from panout.bus.envelopes import decode_message
from panout.errors import InvalidInput
from panout.events import BATCH, REVIEW_COMPLETED, PredictionStatusChanged
from panout.process.runtime import Runtime
from panout_ledger import statuses

log = structlog.get_logger()

_REVIEWS = stream.durable_name("ledger", REVIEW_COMPLETED)
_PENDING = "SELECT id FROM last_restore WHERE NOT is_announced AND $1 = ANY(rewound)"
_DONE = "UPDATE restores SET is_announced = true WHERE id = $1"


async def announce_restored_statuses(rt: Runtime) -> None:
    """Waits until the reviews have been taken again, since PLS has heard of theirs too."""
    restore_id = await rt.pool.fetchval(_PENDING, _REVIEWS)
    if restore_id is None:
        return
    heard: dict[str, PredictionStatusChanged] = {}
    async with stream.connected(rt.settings) as client:
        backlogs = await stream.backlogs(client, rt.settings.nats_stream)
        if not any(each.consumer == _REVIEWS and not each.messages for each in backlogs):
            return
        subject = PredictionStatusChanged.subject
        async for message in stream.history(client, rt.settings, subject):
            with suppress(InvalidInput, ValidationError):  # Not Panout's, so no status was heard.
                event = decode_message(subject, message.data, stream.delivery_key(message))
                change = PredictionStatusChanged.model_validate(event.data)
                if change.sequence >= heard.get(change.prediction_id, change).sequence:
                    heard[change.prediction_id] = change
    ids, lost = list(heard), set(heard)
    for start in range(0, len(ids), BATCH):
        lost -= await statuses.contradict(
            rt, {id_: heard[id_] for id_ in ids[start : start + BATCH]}
        )
    await rt.pool.execute(_DONE, restore_id)
    log.info("restore_caught_up", compared=len(heard))
    if lost:
        log.warning(
            "predictions_missing_after_restore",
            count=len(lost),
            reviews=sorted({heard[id_].review_id or id_ for id_ in lost})[:100],
            fix="they came by HTTP or file after the backup; import them again",
        )
