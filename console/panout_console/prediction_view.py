"""Everything that a person needs to decide one prediction."""

from dataclasses import dataclass
from typing import get_args

from panout.access import Permission
from panout.db import Row
from panout.i18n import Language, label
from panout.judgement import Count, Doubt, Outcome
from panout.prediction import RiskTier
from panout.queries import audit_log, lookups
from panout.rules.status import SETTLED
from panout.text.reasons import explanation
from panout_console import records
from panout_console.page_requests import PageRequest
from panout_console.timeline import ShownRecord, Timeline
from panout_evidence import messages_around, records_by_id, search_records
from panout_review import awaits_second_audit
from panout_scorer import citations_of, scores_of

_SUGGESTED = 5


@dataclass(frozen=True)
class PredictionView:
    row: Row
    is_blind: bool
    is_second_audit: bool
    may_decide: bool
    timeline: Timeline
    found: records.Found | None
    """What the person searched for or, with nothing else to show, the window's latest records."""
    scores: list[Row]
    trail: list[audit_log.AuditEntry]

    @property
    def decision(self) -> audit_log.AuditEntry | None:
        matching = (each for each in self.trail if each.id == self.row["decision_id"])
        return None if self.is_blind else next(matching, None)

    @property
    def own_reason(self) -> str:
        """The standing decision's, unless it is the stock sentence, which fits only its verdict."""
        if (decision := self.decision) is None or "reason" in decision.details:
            return ""
        stock = {label("default_reason", decision.new_verdict, it) for it in get_args(Language)}
        return "" if decision.reason in stock else decision.reason

    @property
    def listed_ids(self) -> list[str]:
        return [each.record.evidence_id for each in self.timeline.shown_records]

    @property
    def machine_verdict(self) -> str | None:
        verdict = self.row["proposed_verdict"] or self.row["machine_verdict"]
        return verdict if verdict in SETTLED and not self.is_blind else None

    def explanation(self, language: Language) -> str | None:
        doubt, count = (self.scores[0][name] for name in ("doubt", "count"))
        return explanation(doubt and Doubt(doubt), count and Count(**count), language)

    @property
    def lacks_error_type(self) -> bool:
        is_sure = self.row["outcome"] != Outcome.UNCERTAIN
        is_correction = is_sure and self.machine_verdict not in (None, self.row["verdict"])
        return bool(self.decision and is_correction and not self.row["error_type"])


async def view_of(
    page_request: PageRequest, prediction_id: str, words: str | None = None, offset: int = 0
) -> PredictionView:
    db, actor = page_request.rt.pool, page_request.actor
    row = await lookups.prediction_state(db, actor, prediction_id)
    is_blind = bool(await lookups.blind_ids(db, actor, [prediction_id]))
    trail = await audit_log.of_prediction(db, prediction_id)
    attached = [id for each in trail if each.id == row["decision_id"] for id in each.evidence_ids]
    # What was ticked among one search's results stays in view through the next.
    is_drafted = page_request.draft.form == f"decision:{prediction_id}"
    ticked = page_request.all("evidence_ids")[:100] if is_drafted else []
    shown_records = await _shown_records(
        page_request, row, [] if is_blind else attached, ticked, is_blind
    )
    needed = Permission.APPROVE if row["risk_tier"] == RiskTier.HIGH else Permission.REVIEW
    return PredictionView(
        row=row,
        is_blind=is_blind,
        is_second_audit=is_blind and await awaits_second_audit(db, actor, prediction_id),
        may_decide=actor.may(needed),
        timeline=Timeline(row["predicted_at"] or row["recorded_at"], row["due_at"], shown_records),
        found=await _found(page_request, row, words, offset, shown_records),
        scores=[] if is_blind else await scores_of(db, prediction_id),
        trail=trail,
    )


async def _shown_records(
    page_request: PageRequest, row: Row, attached: list[str], ticked: list[str], is_blind: bool
) -> list[ShownRecord]:
    """In order of time, which says nothing of what the machine made of them."""
    db = page_request.rt.pool
    cited, nearest = await citations_of(db, row)
    by_id = {each.evidence_id: each for each in (*nearest, *cited)}
    counted = {*attached, *(each.evidence_id for each in cited)}
    wanted = [*by_id, *attached, *filter(str.isalnum, ticked)]
    found = await records_by_id(db, page_request.actor, wanted)
    around = await messages_around(db, list(found))
    return [
        ShownRecord(record, around=around[id])
        if is_blind
        else ShownRecord(record, by_id.get(id), id in counted, around[id])
        for id, record in sorted(found.items(), key=lambda pair: (pair[1].event_time, pair[0]))
    ]


async def _found(
    page_request: PageRequest, row: Row, words: str | None, offset: int, shown: list[ShownRecord]
) -> records.Found | None:
    if row["project_id"] is None or (shown and not words):
        return None
    if words:
        return await records.found(page_request, row["project_id"], words, offset)
    latest = await search_records(
        page_request.rt.pool,
        page_request.actor,
        row["project_id"],
        since=row["predicted_at"],
        until=row["due_at"],
        limit=_SUGGESTED,
    )
    return records.Found([ShownRecord(each) for each in latest], len(latest), 0)
