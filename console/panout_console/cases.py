"""Everything that a person needs to decide one prediction."""

from dataclasses import dataclass

from panout import audit, lookups
from panout.access import Permission
from panout.db import Row
from panout.fields import Language
from panout.judgement import Count, Doubt, Outcome
from panout.prediction import RiskTier
from panout.reasons import explanation
from panout.status import SETTLED
from panout_console import queries
from panout_console.exhibits import Exhibit, Timeline
from panout_console.visits import Visit
from panout_evidence import search

_SUGGESTED = 5


@dataclass(frozen=True)
class Case:
    row: Row
    is_blind: bool
    may_decide: bool
    timeline: Timeline
    found: list[Exhibit]
    """What the person searched for or, with nothing else to show, the window's latest records."""
    scores: list[Row]
    trail: list[audit.AuditEntry]

    @property
    def decision(self) -> audit.AuditEntry | None:
        return next((each for each in self.trail if each.id == self.row["decision_id"]), None)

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


async def case_of(visit: Visit, prediction_id: str, words: str | None = None) -> Case:
    db, actor = visit.rt.pool, visit.actor
    row = await lookups.standing(db, actor, prediction_id)
    is_blind = bool(await lookups.blind_ids(db, actor, [prediction_id]))
    trail = await audit.of_prediction(db, prediction_id)
    attached = [id for each in trail if each.id == row["decision_id"] for id in each.evidence_ids]
    exhibits = await _exhibits(visit, row, attached, is_blind)
    needed = Permission.APPROVE if row["risk_tier"] == RiskTier.HIGH else Permission.REVIEW
    return Case(
        row=row,
        is_blind=is_blind,
        may_decide=actor.may(needed),
        timeline=Timeline(row["predicted_at"] or row["recorded_at"], row["due_at"], exhibits),
        found=await _found(visit, row, words, exhibits),
        scores=[] if is_blind else await queries.scores(db, prediction_id),
        trail=trail,
    )


async def _exhibits(visit: Visit, row: Row, attached: list[str], is_blind: bool) -> list[Exhibit]:
    """In order of time, which says nothing of what the machine made of them."""
    cited, nearest = await queries.citations(visit.rt.pool, row)
    by_id = {each.evidence_id: each for each in (*nearest, *cited)}
    counted = {*attached, *(each.evidence_id for each in cited)}
    records = await search.records_by_id(visit.rt.pool, visit.actor, [*by_id, *attached])
    return [
        Exhibit(record) if is_blind else Exhibit(record, by_id.get(id), id in counted)
        for id, record in sorted(records.items(), key=lambda pair: (pair[1].event_time, pair[0]))
    ]


async def _found(visit: Visit, row: Row, words: str | None, shown: list[Exhibit]) -> list[Exhibit]:
    if row["project_id"] is None or (shown and not words):
        return []
    scope = (visit.rt.pool, visit.actor, row["project_id"])
    if words:
        records = await search.search(*scope, words)
    else:
        records = await search.search(
            *scope, since=row["predicted_at"], until=row["due_at"], limit=_SUGGESTED
        )
    known = {each.record.evidence_id for each in shown}
    return [Exhibit(record) for record in records if record.evidence_id not in known]
