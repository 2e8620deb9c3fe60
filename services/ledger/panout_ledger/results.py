"""Reads Results: a prediction, its latest score and its links."""

from collections import defaultdict
from collections.abc import Sequence

from panout import lookups
from panout.access import Actor
from panout.db import Database, Row
from panout.fields import Language
from panout.judgement import Citation
from panout.prediction import Prediction
from panout.result import Page, Result, link_of, validated_by
from panout.runtime import Runtime
from panout.selection import Selection

_PAGE = """
    SELECT * FROM standings s WHERE {where} AND s.seq {beyond} {cursor}
    ORDER BY s.seq {direction} LIMIT {limit}
"""
_COUNT = "SELECT count(*) FROM standings s WHERE {where}"
_SCORES = """
    SELECT seq AS score_seq, score_id::text, hit_score, false_positive_risk, validated_at, stage,
           hit_probability, judge_version, policy_version
    FROM score_history WHERE seq = ANY($1)
"""
_LINKS = "SELECT * FROM score_links WHERE score_seq = ANY($1) ORDER BY score_seq, rank"
_LAST_SEQ = 2**63 - 1


async def result(
    rt: Runtime, actor: Actor, prediction_id: str, language: Language | None = None
) -> Result:
    row = await lookups.standing(rt.pool, actor, prediction_id)
    (found,) = await _completed(rt.pool, [row], language)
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
        items=await _completed(rt.pool, rows[:limit], language),
        next_cursor=str(rows[limit - 1]["seq"]) if len(rows) > limit else None,
    )


async def count(rt: Runtime, actor: Actor, selection: Selection) -> int:
    ((total,),) = await lookups.selected(rt, actor, selection, _COUNT)
    return int(total)


async def _completed(db: Database, rows: Sequence[Row], language: Language | None) -> list[Result]:
    seqs = [row["score_seq"] for row in rows if row["score_seq"]]
    scores = {score["score_seq"]: dict(score) for score in await db.fetch(_SCORES, seqs)}
    links = defaultdict(list)
    for link in await db.fetch(_LINKS, seqs):
        links[link["score_seq"]].append(link)
    names = await lookups.names(db)

    completed = []
    for row in rows:
        prediction, score = Prediction(**row), scores.get(row["score_seq"], {})
        judge = validated_by(score["judge_version"]) if score else None
        extras = {
            "validated_by": row["decided_by"] or judge,
            "project_name": names.projects.get(row["project_id"]),
            "owner_name": names.people.get(row["owner_profile_id"]),
            "links": [
                link_of(
                    Citation(**link["citation"]), prediction, link["text"], link["url"], language
                )
                for link in links[row["score_seq"]]
            ],
        }
        completed.append(Result.model_validate({**row, **score, **extras}))
    return completed
