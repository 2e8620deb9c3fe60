"""Everything that a person needs to decide one prediction."""

from dataclasses import dataclass
from typing import get_args

from panout import audit, lookups
from panout.access import Permission
from panout.db import Row
from panout.i18n import Language, label
from panout.judgement import Count, Doubt, Outcome
from panout.prediction import RiskTier
from panout.reasons import explanation
from panout.status import SETTLED
from panout_console import queries, records
from panout_console.exhibits import Exhibit, Timeline
from panout_console.visits import Visit
from panout_evidence import search
from panout_review import second_audits

_SUGGESTED = 5


@dataclass(frozen=True)
class Case:
    row: Row
    is_blind: bool
    is_second_audit: bool
    may_decide: bool
    timeline: Timeline
    found: records.Found | None
    """What the person searched for or, with nothing else to show, the window's latest records."""
    scores: list[Row]
    trail: list[audit.AuditEntry]

    @property
    def decision(self) -> audit.AuditEntry | None:
        standing = (each for each in self.trail if each.id == self.row["decision_id"])
        return None if self.is_blind else next(standing, None)

    @property
    def own_reason(self) -> str:
        """The standing decision's, unless it is the stock sentence, which fits only its verdict."""
        if (decision := self.decision) is None or "reason" in decision.details:
            return ""
        stock = {label("default_reason", decision.new_verdict, it) for it in get_args(Language)}
        return "" if decision.reason in stock else decision.reason

    @property
    def listed_ids(self) -> list[str]:
        return [each.record.evidence_id for each in self.timeline.exhibits]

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


async def case_of(
    visit: Visit, prediction_id: str, words: str | None = None, offset: int = 0
) -> Case:
    db, actor = visit.rt.pool, visit.actor
    row = await lookups.standing(db, actor, prediction_id)
    is_blind = bool(await lookups.blind_ids(db, actor, [prediction_id]))
    trail = await audit.of_prediction(db, prediction_id)
    attached = [id for each in trail if each.id == row["decision_id"] for id in each.evidence_ids]
    # What was ticked among one search's results stays in view through the next.
    is_drafted = visit.draft.form == f"decision:{prediction_id}"
    ticked = visit.all("evidence_ids")[:100] if is_drafted else []
    exhibits = await _exhibits(visit, row, [] if is_blind else attached, ticked, is_blind)
    needed = Permission.APPROVE if row["risk_tier"] == RiskTier.HIGH else Permission.REVIEW
    return Case(
        row=row,
        is_blind=is_blind,
        is_second_audit=is_blind and await second_audits.awaits(db, actor, prediction_id),
        may_decide=actor.may(needed),
        timeline=Timeline(row["predicted_at"] or row["recorded_at"], row["due_at"], exhibits),
        found=await _found(visit, row, words, offset, exhibits),
        scores=[] if is_blind else await queries.scores(db, prediction_id),
        trail=trail,
    )


async def _exhibits(
    visit: Visit, row: Row, attached: list[str], ticked: list[str], is_blind: bool
) -> list[Exhibit]:
    """In order of time, which says nothing of what the machine made of them."""
    db = visit.rt.pool
    cited, nearest = await queries.citations(db, row)
    by_id = {each.evidence_id: each for each in (*nearest, *cited)}
    counted = {*attached, *(each.evidence_id for each in cited)}
    wanted = [*by_id, *attached, *filter(str.isalnum, ticked)]
    found = await search.records_by_id(db, visit.actor, wanted)
    around = await search.messages_around(db, list(found))
    return [
        Exhibit(record, around=around[id])
        if is_blind
        else Exhibit(record, by_id.get(id), id in counted, around[id])
        for id, record in sorted(found.items(), key=lambda pair: (pair[1].event_time, pair[0]))
    ]


async def _found(
    visit: Visit, row: Row, words: str | None, offset: int, shown: list[Exhibit]
) -> records.Found | None:
    if row["project_id"] is None or (shown and not words):
        return None
    if words:
        return await records.found(visit, row["project_id"], words, offset)
    latest = await search.search(
        visit.rt.pool,
        visit.actor,
        row["project_id"],
        since=row["predicted_at"],
        until=row["due_at"],
        limit=_SUGGESTED,
    )
    return records.Found([Exhibit(each) for each in latest], len(latest), 0)
