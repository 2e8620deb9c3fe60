"""Stored evidence, of which each turn fetches only what it has not lately seen."""

from collections.abc import Sequence
from datetime import datetime

from asyncpg import Range
from cachetools import LRUCache

from panout.db import Database
from panout.evidence import Evidence, distinct
from panout.window import Window

_CHARACTERS_IN_MEMORY = 10_000_000
_OVERHEAD_PER_RECORD = 500

# A fuller report of a record keeps its id and has another precedence.
_LISTED = """
    SELECT evidence_id || precedence AS key, evidence_id FROM readable_evidence
    WHERE project_id = $1 AND event_time >= $2 AND event_time < $3
    -- One whose time is unsure may have happened then, however much later it is dated.
    UNION SELECT evidence_id || precedence, evidence_id FROM readable_evidence
    WHERE project_id = $1 AND event_time >= $3 AND earliest < $3
    -- A task that is done may have been done long before, and only edited since.
    UNION SELECT earlier.evidence_id || earlier.precedence, earlier.evidence_id
    FROM readable_evidence e JOIN readable_evidence earlier USING (project_id, source_id, source_type)
    WHERE project_id = $1 AND source_type = 'action_item' AND e.status = 'done'
      AND e.event_time >= $2 AND (e.event_time < $3 OR e.earliest < $3) AND earlier.event_time < $2
"""
_TOUCHED = """
    SELECT evidence_id || precedence AS key, evidence_id
    FROM unnest($2::tstzmultirange) span, readable_evidence
    WHERE project_id = $1 AND event_time BETWEEN lower(span) AND upper(span) LIMIT 1000
"""
_FETCHED = f"""
    SELECT evidence_id || precedence AS key, {", ".join(Evidence.model_fields)}
    FROM readable_evidence WHERE evidence_id = ANY($1)
"""


class Shelf:
    """The database lists the records each time, so one that was erased or replaced is never used."""

    def __init__(self) -> None:
        self._seen: LRUCache[str, Evidence] = LRUCache(_CHARACTERS_IN_MEMORY, _size)

    async def records(self, db: Database, project_id: str, span: Window) -> list[Evidence]:
        found, unseen = [], []
        for key, evidence_id in await db.fetch(_LISTED, project_id, span.opens, span.closes):
            try:
                found.append(self._seen[key])
            except KeyError:
                unseen.append(evidence_id)
        return distinct(found + await self._fetch(db, unseen))

    async def unseen(
        self, db: Database, project_id: str, touched: "Sequence[Range[datetime]]", most: int
    ) -> list[Evidence]:
        """The records of those times that are new to this process, or none if they are too many."""
        rows = await db.fetch(_TOUCHED, project_id, touched)
        unseen = [evidence_id for key, evidence_id in rows if key not in self._seen]
        return await self._fetch(db, unseen) if len(unseen) <= most else []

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
