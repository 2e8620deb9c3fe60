"""Takes PLS's `review.completed`, keeps a receipt, and answers with `review.ingested`."""

import json

import structlog

from panout.access import SYSTEM, Actor, Permission
from panout.bus import outbox
from panout.bus.envelopes import event_key, stated
from panout.db import Database, lock, transaction
from panout.errors import InvalidInput, NotFound, TooLarge
from panout.events import Envelope, ReviewIngested
from panout.extraction.documents import is_written, split
from panout.extraction.preview import WrittenBy
from panout.fields import Model, Moment, Reason
from panout.i18n import msg
from panout.intake import Parsed, ReadOptions, parse_review
from panout.prediction import Prediction
from panout.process.runtime import Runtime
from panout.queries import audit_log, lookups
from panout.report import ImportReport, RowProblem, notice
from panout.text.masking import mask_values
from panout_ledger import advising, written
from panout_ledger.imports import record
from panout_ledger.resending import Resent, apply_corrections

log = structlog.get_logger()

_LISTED = 100

_SEEN = "SELECT EXISTS (SELECT FROM review_receipts WHERE event_key = $1)"
_KEEP = """
    INSERT INTO review_receipts (event_key, review_id, project_id, received_at, accepted_rows,
                                 duplicate_rows, schema_errors, errors, payload)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
"""
_RECEIPTS = """
    SELECT *, id IN (SELECT id FROM rejected_reviews) AS is_open FROM review_receipts
    WHERE in_scope(project_id, $1) AND ($2::bigint IS NULL OR id < $2)
      AND (NOT $3 OR schema_errors > 0)
    ORDER BY id DESC LIMIT $4
"""
_OPEN = "SELECT *, true AS is_open FROM rejected_reviews ORDER BY id"
_DISMISS = """
    UPDATE review_receipts SET is_dismissed = true
    WHERE id = $1 AND in_scope(project_id, $2) AND id IN (SELECT id FROM rejected_reviews)
    RETURNING review_id
"""


class Dismiss(Model):
    reason: Reason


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
    is_open: bool
    """It was rejected, and has been neither accepted nor dismissed since."""


async def _parsed(rt: Runtime, payload: object, options: ReadOptions) -> Parsed[Prediction]:
    try:
        if not is_written(payload):
            return parse_review(payload, options)
        documents = split(await written.review_in(rt.pool, payload), options)
        if "note_id" not in payload:
            await written.keep_notes(rt, documents)
        return (await written.extract(rt, documents, options)).parsed
    except (InvalidInput, TooLarge) as error:
        return Parsed(errors=[notice(str(error))])


async def on_review_completed(rt: Runtime, envelope: Envelope) -> None:
    key = event_key(envelope)
    if await rt.pool.fetchval(_SEEN, key):
        return
    options = await lookups.read_options(rt)
    parsed = await _parsed(rt, envelope.data, options)
    rows = zip(parsed.rows, parsed.items, strict=True)
    already_true = await advising.already_true_warnings(rt, list(rows))
    stated_id = stated(envelope.data, "review_id")
    review_id = stated_id or next((each.review_id for each in parsed.items), None)
    project_id = parsed.items[0].project_id if parsed.items else stated(envelope.data, "project_id")

    async with transaction(rt.pool) as conn:
        await lock(conn, "ledger")
        if await conn.fetchval(_SEEN, key):
            return
        # Two people's notes may share an id that was derived, and neither corrects the other's.
        resent = await apply_corrections(rt, conn, stated_id, parsed, options)
        report, new = await record(rt, conn, SYSTEM, resent.rest)
        answer = ReviewIngested(
            review_id=review_id,
            project_id=project_id,
            accepted_rows=report.accepted_rows + len(resent.replaced),
            duplicate_rows=report.duplicate_rows + len(resent.ids) - len(resent.replaced),
            schema_errors=report.schema_errors,
            errors=report.errors[:_LISTED],
            warnings=(*report.warnings, *already_true)[:_LISTED],
            prediction_ids=_ids_in_order(resent, report)
            if is_written(envelope.data)
            else _ids_by_row(resent, report),
            added=[prediction.prediction_id for _, prediction in new],
            replaced=resent.replaced,
        )
        counts = (answer.accepted_rows, answer.duplicate_rows, answer.schema_errors)
        rejected = _kept(envelope.data) if report.errors else None
        await conn.execute(
            _KEEP, key, review_id, project_id, rt.now(), *counts, answer.errors, rejected
        )
        await outbox.add(conn, rt.now(), answer)
    said = {"review_id": review_id, "project_id": project_id, "added": len(new)}
    if answer.errors:
        log.warning("review_rejected", **said, rejected=counts[2], error=answer.errors[0].message)
    else:
        log.info("review_ingested", **said, replaced=len(answer.replaced), repeated=counts[1])


def _kept(payload: object) -> str:
    """Without the text of a person's note, which could not be erased from here."""
    if is_written(payload) and payload.get("written_by") == WrittenBy.PEOPLE:
        payload = {name: value for name, value in payload.items() if name != "text"}
    return json.dumps(mask_values(payload), ensure_ascii=False)


def _ids_in_order(resent: Resent, report: ImportReport) -> list[str | None]:
    """For a text, whose rows are lines, those that were recorded."""
    rejected = {problem.row for problem in report.errors}
    rest = zip(resent.rest.rows, (each.prediction_id for each in resent.rest.items), strict=True)
    by_line = sorted([*rest, *resent.ids.items()], key=lambda pair: pair[0])
    return [id_ for line, id_ in by_line if line not in rejected]


def _ids_by_row(resent: Resent, report: ImportReport) -> list[str | None]:
    rest = resent.rest
    ids = {row: item.prediction_id for row, item in zip(rest.rows, rest.items, strict=True)}
    ids |= resent.ids
    rejected = {problem.row for problem in (*rest.errors, *report.errors) if problem.row}
    last = max([*ids, *rejected], default=0)
    return [None if row in rejected else ids.get(row) for row in range(1, last + 1)]


async def open_rejections(db: Database) -> list[Receipt]:
    return [Receipt(**row) for row in await db.fetch(_OPEN)]


async def dismiss_review(
    rt: Runtime, actor: Actor, receipt_id: int, request: Dismiss
) -> audit_log.AuditEntry:
    """Gives up on a rejected review, which ends its alert. The receipt stays."""
    actor.require(Permission.OPERATE)
    async with transaction(rt.pool) as conn:
        row = await conn.fetchrow(_DISMISS, receipt_id, actor.projects)
        if row is None:
            raise NotFound(
                msg(
                    "no rejected review is open under the receipt {receipt_id}",
                    receipt_id=receipt_id,
                )
            )
        details = {"receipt_id": receipt_id, "review_id": row["review_id"]}
        return await audit_log.record(
            conn, "review_dismissed", actor, rt.now(), request.reason, details=details
        )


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
