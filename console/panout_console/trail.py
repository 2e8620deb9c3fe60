"""Audit entries, with the predictions and records that they name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from panout.db import Row
from panout.queries import lookups
from panout.queries.audit_log import AuditEntry
from panout_console.page_requests import PageRequest
from panout_evidence import StoredRecord, records_by_id
from panout_ledger import prediction_texts

MOST_RECORDS = 5


@dataclass(frozen=True)
class Trail:
    entries: Sequence[AuditEntry]
    predictions: Mapping[str, Row]
    records: Mapping[str, StoredRecord]
    blind: set[str]
    """The predictions whose verdicts this person may not see yet."""


async def trail_of(page_request: PageRequest, entries: Sequence[AuditEntry]) -> Trail:
    db, ids, record_ids = page_request.rt.pool, list[str](), list[str]()
    for each in entries:
        named = (each.prediction_id, each.details.get("replaced_by"), each.details.get("replaces"))
        ids += filter(None, named)
        if each.action == "verdict":
            rejected = each.details.get("rejected_evidence_ids", [])
            record_ids += [*each.evidence_ids[:MOST_RECORDS], *rejected[:MOST_RECORDS]]
    return Trail(
        entries,
        await prediction_texts(db, ids),
        await records_by_id(db, page_request.actor, record_ids),
        await lookups.blind_ids(db, page_request.actor, ids),
    )
