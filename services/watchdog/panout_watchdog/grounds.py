"""Reads why a prediction got its verdict: a person's reason, and the words of its records."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from panout.db import Database, Row
from panout.evidence import content_of
from panout.i18n import Language
from panout.judgement import Citation, Count, Outcome
from panout.text.reasons import explanation
from panout_watchdog.report.content import Quote, quotes_of, shortened

_CITED = "SELECT score_seq, citation FROM score_links WHERE score_seq = ANY($1) ORDER BY rank"
_SCORES = """
    SELECT t.score_seq, t.nearest, h.count
    FROM score_pointers t JOIN prediction_validation_scores h ON h.seq = t.score_seq WHERE t.prediction_id = ANY($1)
"""
_DECISIONS = "SELECT id, reason, evidence_ids, details FROM audit_log WHERE id = ANY($1)"
_RECORDS = """
    SELECT evidence_id, source_type, source_id, event_time, text, changes
    FROM readable_evidence WHERE evidence_id = ANY($1)
"""


class Grounds(NamedTuple):
    reason: str | None
    explanation: str | None
    """A count, as a sum."""
    quotes: list[Quote]


def judges_verdict(row: Row) -> str | None:
    """Of a row of `prediction_states`, also when the risk left it only a proposal. None if it could not tell."""
    verdict = row["proposed_verdict"] or row["machine_verdict"]
    is_settled = verdict in ("hit", "partial", "miss") and row["outcome"] != Outcome.UNCERTAIN
    return str(verdict) if is_settled else None


def current_outcome(row: Row) -> Outcome | None:
    """The judge's outcome, unless a person decided otherwise."""
    if row["outcome"] is None or (row["decision_id"] and judges_verdict(row) != row["status"]):
        return None
    return Outcome(row["outcome"])


async def grounds_of(db: Database, rows: Sequence[Row], language: Language) -> dict[str, Grounds]:
    """By prediction. The judge's records are left out where a person overruled or rejected them."""
    cited = defaultdict(list)
    for seq, citation in await db.fetch(_CITED, [row["score_seq"] for row in rows]):
        cited[seq].append(Citation(**citation))
    scores = {it[0]: it for it in await db.fetch(_SCORES, [row["prediction_id"] for row in rows])}
    nearest = {seq: [Citation(**each) for each in it["nearest"]] for seq, it in scores.items()}
    decisions = {
        it[0]: it for it in await db.fetch(_DECISIONS, [row["decision_id"] for row in rows])
    }
    wanted = [each.evidence_id for some in (*cited.values(), *nearest.values()) for each in some]
    wanted += [id_ for decision in decisions.values() for id_ in decision["evidence_ids"]]
    records = {it[0]: it for it in await db.fetch(_RECORDS, wanted)}
    texts = {id_: content_of(it["text"], it["changes"]) for id_, it in records.items()}

    found = {}
    for row in rows:
        seq, decision = row["score_seq"], decisions.get(row["decision_id"])
        quotes, count = [], None
        if current_outcome(row):
            rejected = decision["details"].get("rejected_evidence_ids", ()) if decision else ()
            kept = [each for each in cited[seq] if each.evidence_id not in rejected]
            close = [each for each in nearest.get(seq, ()) if each.evidence_id not in rejected]
            count = scores[seq]["count"] if seq in scores else None
            quotes = [] if count else quotes_of(kept, close, texts.get)
        if decision and not quotes:
            attached = (records[id_] for id_ in decision["evidence_ids"][:2] if id_ in records)
            quotes = [Quote(**it, finding=None, words=shortened(it["text"])) for it in attached]
        said = explanation(None, Count(**count), language) if count else None
        found[row["prediction_id"]] = Grounds(
            decision["reason"] if decision else None, said, quotes
        )
    return found
