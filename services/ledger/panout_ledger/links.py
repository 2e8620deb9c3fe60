"""The links that a Result shows: the machine's, as a person has corrected them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from panout.db import Database, Row
from panout.i18n import Language, say
from panout.judgement import Citation, Finding
from panout.prediction import Prediction
from panout.result import Link, link_of, one_per_commit
from panout.text.reasons import language_of

_MOST_QUOTED = 200
_FINDINGS = {"hit": Finding.SUPPORTS, "partial": Finding.SUPPORTS_PART, "miss": Finding.CONTRADICTS}

_DECISIONS = """
    SELECT a.id, coalesce(first.actor, a.actor), a.new_verdict, a.details
    FROM audit_log a LEFT JOIN audit_log first ON first.id = (a.details ->> 'restores')::bigint
    WHERE a.id = ANY($1)
"""
_NAMED = f"""
    SELECT a.id, e.evidence_id, e.source_type, e.source_id, e.event_time, e.url,
           left(e.text, {_MOST_QUOTED}) AS text
    FROM audit_log a JOIN evidence e ON e.evidence_id = ANY(a.evidence_ids)
    WHERE a.id = ANY($1) AND e.withdrawn_at IS NULL ORDER BY e.event_time, e.evidence_id
"""


@dataclass(frozen=True)
class Decision:
    actor: str
    verdict: str
    rejected: Sequence[str]
    records: Sequence[Row]
    """Those that the person said the verdict rests on."""


async def decisions(db: Database, ids: Sequence[int]) -> dict[int, Decision]:
    if not ids:
        return {}
    named = defaultdict(list)
    for record in await db.fetch(_NAMED, ids):
        named[record["id"]].append(record)
    return {
        id_: Decision(actor, verdict, details.get("rejected_evidence_ids", ()), named[id_])
        for id_, actor, verdict, details in await db.fetch(_DECISIONS, ids)
    }


def shown_links(
    prediction: Prediction,
    cited: Sequence[Row],
    decision: Decision | None,
    language: Language | None,
) -> list[Link]:
    """Strongest first."""
    links = [
        link_of(Citation(**row["citation"]), prediction, row["text"], row["url"], language)
        for row in cited
    ]
    if decision:
        # Rejecting one version of a commit rejects the commit.
        refused = {it.identity for it in links if it.evidence_id in decision.rejected}
        links = [link for link in links if link.identity not in refused]
        known = {*decision.rejected, *(link.evidence_id for link in links)}
        language = language or language_of(prediction.prediction_text or "")
        attached = [
            _attached(record, prediction, decision, language)
            for record in decision.records
            if record["evidence_id"] not in known
        ]
        links = sorted([*attached, *links], key=lambda link: -link.match_strength)
    return one_per_commit(links)


def _attached(record: Row, prediction: Prediction, decision: Decision, language: Language) -> Link:
    words = (
        say("link.attached_erased", language)
        if record["text"] is None
        else " ".join(record["text"].split())
    )
    return Link(
        **record,
        prediction_id=prediction.prediction_id,
        match_strength=float(decision.verdict in ("hit", "partial")),
        match_reason=say("link.attached", language, who=decision.actor, words=words),
        finding=_FINDINGS.get(decision.verdict, Finding.POSSIBLE),
    )
