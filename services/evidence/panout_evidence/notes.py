"""Keeps notes that people wrote as evidence."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from panout.db import Connection, transaction
from panout.evidence import Evidence
from panout.extraction.documents import Document
from panout.extraction.notes import NOTES, coverage_of, record_of
from panout.process.runtime import Runtime
from panout_evidence.store import store

_VERSIONS = """
    SELECT text, event_time, earliest FROM evidence
    WHERE project_id = $1 AND source_id = $2 AND source_type = 'person_reflection'
"""


async def keep_notes(rt: Runtime, notes: Sequence[Document]) -> None:
    async with transaction(rt.pool) as conn:
        now = rt.now()
        records = await with_edits_dated(conn, [record_of(note) for note in notes], now)
        for note, record in zip(notes, records, strict=True):
            await store(conn, now, [record], [coverage_of(note, NOTES, now)])


async def with_edits_dated(
    conn: Connection, notes: Sequence[Evidence], now: datetime
) -> list[Evidence]:
    """A box ticked in last week's note was ticked since then, and was not ticked before its plan."""
    dated = []
    for note in notes:
        versions = await conn.fetch(_VERSIONS, note.project_id, note.source_id)
        if same := next((each for each in versions if each["text"] == note.text), None):
            note = note.moved(same["event_time"], earliest=same["earliest"])
        elif versions and note.event_time < now:
            note = note.moved(now, earliest=min(now, note.event_time + timedelta(seconds=1)))
        dated.append(note)
    return dated
