"""Takes PLS's `review.completed`, keeps a receipt, and answers with `review.ingested`."""

import json
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError

from panout import lookups
from panout.access import SYSTEM, Actor
from panout.bus import outbox
from panout.db import Database, lock, transaction
from panout.errors import InvalidInput, TooLarge
from panout.events import Envelope, ReviewIngested
from panout.fields import Id, Model, Moment, digest
from panout.intake import Parsed, ReadOptions, parse_review
from panout.masking import mask_values
from panout.prediction import Prediction
from panout.report import RowProblem, notice
from panout.runtime import Runtime
from panout_ledger import advising
from panout_ledger.imports import record

_LISTED = 100
_ID: TypeAdapter[str] = TypeAdapter(Id)

_SEEN = "SELECT EXISTS (SELECT FROM review_receipts WHERE event_key = $1)"
_KEEP = """
    INSERT INTO review_receipts (event_key, review_id, project_id, received_at, accepted_rows,
                                 duplicate_rows, schema_errors, errors, payload)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
"""
_RECEIPTS = """
    SELECT * FROM review_receipts
    WHERE in_scope(project_id, $1) AND ($2::bigint IS NULL OR id < $2)
      AND (NOT $3 OR schema_errors > 0)
    ORDER BY id DESC LIMIT $4
"""


class Receipt(Model):
    id: int
    review_id: str | None
    project_id: str | None
    received_at: Moment
    accepted_rows: int
    duplicate_rows: int
    schema_errors: int
    errors: list[RowProblem]
    payload: str | None
    """The event's payload as JSON text, kept when anything in it was rejected."""


def _stated(payload: object, field: str) -> str | None:
    """A field of a payload that may be malformed in any way."""
    with suppress(ValidationError):
        return _ID.validate_python(payload.get(field) if isinstance(payload, dict) else None)
    return None


def _parsed(payload: object, options: ReadOptions) -> Parsed[Prediction]:
    try:
        return parse_review(payload, options)
    except (InvalidInput, TooLarge) as error:
        return Parsed(errors=[notice(str(error))])


async def on_review_completed(rt: Runtime, envelope: Envelope) -> None:
    payload = json.dumps(envelope.data, ensure_ascii=False)
    # With the payload in the key, a publisher that reuses an id still loses nothing.
    key = digest(envelope.source, envelope.id, payload)
    parsed = _parsed(envelope.data, await lookups.read_options(rt))
    rows = zip(parsed.rows, parsed.items, strict=True)
    already_true = await advising.already_true_warnings(rt, list(rows))
    review_id = _stated(envelope.data, "review_id")
    project_id = (
        parsed.items[0].project_id if parsed.items else _stated(envelope.data, "project_id")
    )

    async with transaction(rt.pool) as conn:
        await lock(conn, "ledger")
        if await conn.fetchval(_SEEN, key):
            return
        report, _ = await record(rt, conn, SYSTEM, parsed)
        answer = ReviewIngested(
            review_id=review_id,
            project_id=project_id,
            accepted_rows=report.accepted_rows,
            duplicate_rows=report.duplicate_rows,
            schema_errors=report.schema_errors,
            errors=report.errors[:_LISTED],
            warnings=(*report.warnings, *already_true)[:_LISTED],
        )
        counts = (answer.accepted_rows, answer.duplicate_rows, answer.schema_errors)
        rejected = (
            json.dumps(mask_values(envelope.data), ensure_ascii=False) if report.errors else None
        )
        await conn.execute(
            _KEEP, key, review_id, project_id, rt.now(), *counts, answer.errors, rejected
        )
        await outbox.add(conn, rt.now(), answer)


async def receipts(
    db: Database,
    actor: Actor,
    *,
    rejected: bool = False,
    before: int | None = None,
    limit: int = 100,
) -> list[Receipt]:
    """Newest first."""
    return [
        Receipt(**row) for row in await db.fetch(_RECEIPTS, actor.projects, before, rejected, limit)
    ]
