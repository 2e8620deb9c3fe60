"""Recognises records that are already stored as they were read in another time zone."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from panout.db import Connection
from panout.evidence import Evidence
from panout.queries import lookups
from panout_evidence.sources.line import at_another_time

_STORED = """
    SELECT evidence_id FROM unnest($1::text[], $2::text[], $3::text[], $4::text[])
        r (evidence_id, project_id, source_type, source_id)
    WHERE EXISTS (SELECT FROM evidence e WHERE e.evidence_id = r.evidence_id)
       OR (project_id, source_type, source_id) IN (SELECT * FROM erasures)
"""


async def not_yet_stored(
    conn: Connection, records: Sequence[Evidence], zone: ZoneInfo | None
) -> Sequence[Evidence]:
    if zone is None or not records:
        return records
    for former in await lookups.former_zones(conn, zone):
        own = {record.evidence_id for record in records}
        twins = [
            at_another_time(record, record.event_time.astimezone(zone).replace(tzinfo=former))
            for record in records
        ]
        keys = [(it.evidence_id, it.project_id, it.source_type, it.source_id) for it in twins]
        found = await conn.fetch(_STORED, *zip(*keys, strict=True)) if keys else []
        known = {row[0] for row in found} - own
        records = [
            it for it, twin in zip(records, twins, strict=True) if twin.evidence_id not in known
        ]
    return records
