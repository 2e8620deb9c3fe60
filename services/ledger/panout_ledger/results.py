"""Reads Results: a prediction, its latest score and its links."""

from collections import defaultdict
from collections.abc import AsyncIterator, Sequence

from panout import limits
from panout.access import Actor
from panout.db import Database, Row
from panout.i18n import Language
from panout.judgement import Status
from panout.prediction import Prediction
from panout.process.runtime import Runtime
from panout.queries import lookups
from panout.queries.selection import Selection
from panout.result import Page, Result, validated_by
from panout.text.reasons import explanation, language_of
from panout_ledger.links import decisions, shown_links

_PAGE = """
    SELECT * FROM prediction_states s WHERE {where} AND s.seq {beyond} {cursor}
    ORDER BY s.seq {direction} LIMIT {limit}
"""
ORDERS = {"newest": "s.seq DESC", "oldest": "s.seq", "deadline": "s.due_at, s.seq"}
_ORDERED = "SELECT seq FROM prediction_states s WHERE {where} ORDER BY {order}"
_BY_SEQ = """
    SELECT s.* FROM unnest($1::bigint[]) WITH ORDINALITY o (seq, place) JOIN prediction_states s USING (seq)
    ORDER BY place
"""
_COUNT = "SELECT count(*) FROM prediction_states s WHERE {where}"
_SCORES = """
    SELECT seq AS score_seq, score_id::text, hit_score, false_positive_risk, validated_at, stage,
           hit_probability, claim_kind, count, doubt, judge_version, policy_version
    FROM prediction_validation_scores WHERE seq = ANY($1)
"""
_LINKS = "SELECT * FROM score_links WHERE score_seq = ANY($1) ORDER BY score_seq, rank"
_SAFE_TO_SHOW = {
    *Prediction.model_fields,
    "recorded_at",
    "updated_at",
    "project_name",
    "owner_name",
    "risk_topic",
}
_LAST_SEQ = 2**63 - 1


async def result(
    rt: Runtime, actor: Actor, prediction_id: str, language: Language | None = None
) -> Result:
    row = await lookups.prediction_state(rt.pool, actor, prediction_id)
    (found,) = await _completed(rt.pool, actor, [row], language)
    return found


async def results(
    rt: Runtime,
    actor: Actor,
    selection: Selection,
    *,
    cursor: int | None = None,
    limit: int = 100,
    newest_first: bool = False,
    language: Language | None = None,
) -> Page[Result]:
    """In the order they were recorded, which no later change disturbs."""
    where, values = selection.where(actor, rt.now(), rt.policy)
    query = _PAGE.format(
        where=where,
        beyond="<" if newest_first else ">",
        direction="DESC" if newest_first else "ASC",
        cursor=f"${len(values) + 1}",
        limit=f"${len(values) + 2}",
    )
    start = cursor if cursor is not None else _LAST_SEQ if newest_first else 0
    rows = await rt.pool.fetch(query, *values, start, limit + 1)
    return Page(
        items=await _completed(rt.pool, actor, rows[:limit], language),
        next_cursor=str(rows[limit - 1]["seq"]) if len(rows) > limit else None,
    )


async def results_in_order(
    rt: Runtime, actor: Actor, selection: Selection, order: str, language: Language
) -> AsyncIterator[list[Result]]:
    """All of them, a batch at a time. `order` is one of `ORDERS`."""
    rows = await lookups.selected(rt, actor, selection, _ORDERED, order=ORDERS[order])
    for start in range(0, len(rows), limits.MAX_PAGE_SIZE):
        seqs = [row[0] for row in rows[start : start + limits.MAX_PAGE_SIZE]]
        yield await _completed(rt.pool, actor, await rt.pool.fetch(_BY_SEQ, seqs), language)


async def count_results(rt: Runtime, actor: Actor, selection: Selection) -> int:
    ((total,),) = await lookups.selected(rt, actor, selection, _COUNT)
    return int(total)


async def _completed(
    db: Database, actor: Actor, rows: Sequence[Row], language: Language | None
) -> list[Result]:
    seqs = [row["score_seq"] for row in rows if row["score_seq"]]
    scores = {score["score_seq"]: dict(score) for score in await db.fetch(_SCORES, seqs)}
    links = defaultdict(list)
    for link in await db.fetch(_LINKS, seqs):
        links[link["score_seq"]].append(link)
    names = await lookups.names(db)

    blind = await lookups.blind_ids(db, actor, (row["prediction_id"] for row in rows))
    decided = await decisions(db, [row["decision_id"] for row in rows if row["decision_id"]])

    completed = []
    for row in rows:
        prediction, score = Prediction(**row), scores.get(row["score_seq"], {})
        judge = validated_by(score["judge_version"]) if score else None
        extras = {
            "validated_by": row["decided_by"] or judge,
            "project_name": names.projects.get(row["project_id"]),
            "owner_name": names.people.get(row["owner_profile_id"]),
            "links": shown_links(
                prediction, links[row["score_seq"]], decided.get(row["decision_id"]), language
            ),
        }
        whole = Result.model_validate({**row, **score, **extras})
        words = explanation(
            whole.doubt, whole.count, language or language_of(row["prediction_text"] or "")
        )
        whole = whole.model_copy(update={"explanation": words})
        completed.append(_blinded(whole) if row["prediction_id"] in blind else whole)
    return completed


def _blinded(result: Result) -> Result:
    return Result(**result.model_dump(include=_SAFE_TO_SHOW), status=Status.PENDING, is_blind=True)
