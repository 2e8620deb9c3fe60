"""Imports a file, which may be a review as it was written."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from panout.access import Actor, Permission
from panout.db import Database, acting_as
from panout.errors import InvalidInput
from panout.extraction.documents import Document, WrittenReview, is_written, split
from panout.extraction.files import text_of
from panout.extraction.predictions import Extraction, Forecasts, extract_all
from panout.extraction.preview import ReviewImport, WrittenBy
from panout.fields import validated
from panout.i18n import msg
from panout.intake import Format, Parsed, ReadOptions, read_predictions
from panout.intake.documents import json_document
from panout.intake.predictions import parse_document
from panout.prediction import Prediction
from panout.process.runtime import Runtime
from panout.report import ImportReport
from panout_ledger.imports import import_predictions

_ANSWER = "SELECT forecasts FROM extraction_answers WHERE key = $1"
# Of two imports at once, both take the answer that was stored first.
_KEEP_ANSWER = """
    INSERT INTO extraction_answers VALUES ($1, $2)
    ON CONFLICT (key) DO UPDATE SET key = excluded.key RETURNING forecasts
"""
_OF_REVIEWS = "SELECT prediction_id FROM prediction_ledger WHERE review_id = ANY($1)"
_NOTE = """
    SELECT text FROM readable_evidence
    WHERE project_id = $1 AND source_id = $2 AND source_type = 'person_reflection'
    ORDER BY event_time DESC LIMIT 1
"""


class _StoredAnswers:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def load(self, key: str) -> Forecasts | None:
        pairs = await self._db.fetchval(_ANSWER, key)
        return None if pairs is None else dict(pairs)

    async def save(self, key: str, forecasts: Forecasts) -> Forecasts:
        return dict(await self._db.fetchval(_KEEP_ANSWER, key, list(forecasts.items())))


async def extract(rt: Runtime, documents: Sequence[Document], options: ReadOptions) -> Extraction:
    rows = await rt.pool.fetch(_OF_REVIEWS, [each.review_id for each in documents])
    recorded = {row[0] for row in rows}
    return await extract_all(
        documents, options, _StoredAnswers(rt.pool), rt.find_forecasts, recorded
    )


async def keep_notes(rt: Runtime, documents: Sequence[Document]) -> None:
    if rt.keep_notes and documents[0].written_by is WrittenBy.PEOPLE:
        with acting_as("evidence"):
            await rt.keep_notes(rt, documents)


async def import_file(
    rt: Runtime,
    actor: Actor,
    data: bytes,
    format: Format,
    options: ReadOptions,
    given: Mapping[str, object],
    *,
    dry_run: bool = False,
) -> tuple[ImportReport, Sequence[Prediction]]:
    """Any kind of ledger. `given` has fields of a `WrittenReview`, for a file that lacks them."""
    actor.require(Permission.IMPORT)
    read = await asyncio.to_thread(_read, data, format, options, given)
    if isinstance(read, WrittenReview):
        report = await import_review(rt, actor, read, options, dry_run=dry_run)
        return report, report.taken
    return await import_predictions(
        rt, actor, read, dry_run=dry_run, name=str(given.get("name") or "")
    ), read.items


def _read(
    data: bytes, format: Format, options: ReadOptions, given: Mapping[str, object]
) -> WrittenReview | Parsed[Prediction]:
    given = {
        name: str(value) if isinstance(value, datetime) else value
        for name, value in given.items()
        if value
    }
    if (text := text_of(data, format, options)) is not None:
        return validated(WrittenReview, {**given, "text": text})
    shared = {name: value for name, value in given.items() if name in Prediction.model_fields}
    options = replace(options, defaults=shared)
    if format != "json":
        return read_predictions(data, format, options)
    document = json_document(data, options)
    if is_written(document):
        return validated(WrittenReview, {**given, **document})
    return parse_document(document, options)


async def import_review(
    rt: Runtime, actor: Actor, review: WrittenReview, options: ReadOptions, *, dry_run: bool = False
) -> ReviewImport:
    actor.require(Permission.IMPORT)
    documents = await asyncio.to_thread(split, review, options)
    actor.require_project(documents[0].project_id)
    found = await extract(rt, documents, options)
    if not dry_run:
        await keep_notes(rt, documents)
    report = await import_predictions(
        rt, actor, found.parsed, dry_run=dry_run, name=review.name or ""
    )
    return ReviewImport(
        **dict(report),
        written_by=documents[0].written_by,
        taken=found.parsed.items,
        skipped=found.skipped,
    )


async def review_in(db: Database, payload: Mapping[str, Any]) -> WrittenReview:
    """A source sends a note by its id, since evidence text is kept in one table."""
    if "note_id" not in payload:
        return validated(WrittenReview, payload)
    text = await db.fetchval(_NOTE, str(payload.get("project_id")), str(payload["note_id"]))
    if text is None:
        raise InvalidInput(msg("The note that this review stands for has been erased."))
    return validated(WrittenReview, {**payload, "text": text})
