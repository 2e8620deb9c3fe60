"""Takes `evidence.submitted` from the bus, and answers with `evidence.ingested`."""

from panout.access import SYSTEM
from panout.bus import outbox
from panout.bus.envelopes import event_key, stated
from panout.db import transaction
from panout.errors import InvalidInput, TooLarge
from panout.events import Envelope, EvidenceIngested
from panout.process.runtime import Runtime
from panout.report import ImportReport, notice
from panout_evidence.sync import submit

_LISTED = 100
_IS_FIRST = "INSERT INTO evidence_receipts VALUES ($1) ON CONFLICT DO NOTHING RETURNING true"


async def on_evidence_submitted(rt: Runtime, envelope: Envelope) -> None:
    async with transaction(rt.pool) as conn:
        if not await conn.fetchval(_IS_FIRST, event_key(envelope)):
            return
        try:
            report = await submit(rt, SYSTEM, envelope.data, conn)
        except (InvalidInput, TooLarge) as error:
            report = ImportReport(errors=(notice(str(error)),))
        listed = {"errors": report.errors[:_LISTED], "warnings": report.warnings[:_LISTED]}
        answer = EvidenceIngested(
            **dict(report) | listed, event_id=envelope.id, source=stated(envelope.data, "source")
        )
        await outbox.add(conn, rt.now(), answer)
