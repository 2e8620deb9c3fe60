"""Stored evidence, of which each turn fetches only what it has not lately seen."""

from collections.abc import Sequence
from datetime import datetime

from asyncpg import Range
from cachetools import LRUCache

from panout.db import Database, Row
from panout.evidence import Evidence
from panout.rules.window import Window

_CHARACTERS_IN_MEMORY = 10_000_000
_OVERHEAD_PER_RECORD = 500

# A fuller report of a record keeps its id and has another precedence.
_LISTED = """
    SELECT evidence_id || precedence AS key, evidence_id FROM unnest($2::tstzmultirange) span, readable_evidence
    WHERE project_id = $1 AND event_time >= lower(span) AND event_time < upper(span)
    -- One whose time is unsure may have happened then, however much later it is dated.
    UNION SELECT evidence_id || precedence, evidence_id FROM readable_evidence
    WHERE project_id = $1 AND event_time >= lower($2) AND earliest < upper($2)
    -- A task may have been done, or left open, long before.
    UNION SELECT evidence_id || precedence, evidence_id FROM readable_evidence
    WHERE project_id = $1 AND source_type = 'action_item'
"""
# A message changes what the messages beside it are read with.
_TOUCHED = """
    WITH spans AS (SELECT span FROM unnest($2::tstzmultirange) span LIMIT $3)
    SELECT evidence_id || precedence AS key, evidence_id, erased_at IS NULL AND withdrawn_at IS NULL AS is_readable
    FROM spans, LATERAL (
        (SELECT * FROM evidence WHERE project_id = $1 AND event_time BETWEEN lower(span) AND upper(span)
         LIMIT $3)
        UNION ALL (SELECT * FROM readable_evidence WHERE project_id = $1 AND {is_message}
                   AND event_time < lower(span) AND event_time > lower(span) - interval '2 days'
                   ORDER BY event_time DESC FETCH FIRST 2 ROWS WITH TIES)
        UNION ALL (SELECT * FROM readable_evidence WHERE project_id = $1 AND {is_message}
                   AND event_time > upper(span) AND event_time < upper(span) + interval '2 days'
                   ORDER BY event_time FETCH FIRST 1 ROW WITH TIES)) near
""".format(is_message="(source_type = 'person_reflection' OR signal_type = 'message')")
_FETCHED = f"""
    SELECT evidence_id || precedence AS key, {", ".join(Evidence.model_fields)}
    FROM readable_evidence WHERE evidence_id = ANY($1)
"""


class EvidenceCache:
    """The database lists the records each time, so one that was erased or replaced is never used."""

    def __init__(self) -> None:
        self._seen: LRUCache[str, Evidence] = LRUCache(_CHARACTERS_IN_MEMORY, _size)

    async def records(
        self, db: Database, project_id: str, spans: Sequence[Window]
    ) -> list[Evidence]:
        ranges = [Range(span.opens, span.closes) for span in spans]
        return await self._records(db, await db.fetch(_LISTED, project_id, ranges))

    async def touched(
        self, db: Database, project_id: str, times: "Sequence[Range[datetime]]", most: int
    ) -> list[Evidence] | None:
        """The records of those times and their neighbours. None if they are too many, or one has gone."""
        rows = await db.fetch(_TOUCHED, project_id, times, most)
        if not 0 < len(rows) < most or not all(row["is_readable"] for row in rows):
            return None
        return await self._records(db, rows)

    async def _records(self, db: Database, rows: Sequence[Row]) -> list[Evidence]:
        found, unseen = [], []
        for row in rows:
            try:
                found.append(self._seen[row["key"]])
            except KeyError:
                unseen.append(row["evidence_id"])
        return found + await self._fetch(db, unseen)

    async def _fetch(self, db: Database, evidence_ids: list[str]) -> list[Evidence]:
        rows = await db.fetch(_FETCHED, evidence_ids) if evidence_ids else []
        records = {row["key"]: Evidence(**row) for row in rows}
        self._seen.update(
            (key, each) for key, each in records.items() if _size(each) <= _CHARACTERS_IN_MEMORY
        )
        return list(records.values())


def _size(record: Evidence) -> int:
    return (
        len(record.text) + len(record.changes) + sum(map(len, record.paths)) + _OVERHEAD_PER_RECORD
    )
