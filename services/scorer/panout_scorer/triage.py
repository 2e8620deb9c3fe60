"""Which predictions a few new records can bear on, so that the rest are not read again.

The local reader never reads a passage under the retriever's floor, so its reading of the others
would come out the same.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from panout.db import Connection, Row
from panout.evidence import Evidence, SourceType
from panout_scorer import store
from panout_scorer.judge.project import may_revert
from panout_scorer.scoring import Scorer

# Past this it is a backfill, which bears on nearly everything.
_MOST_NEWS = 40


class Triage(NamedTuple):
    unaffected: Sequence[str] = ()
    """The ids of the predictions whose windows the news is near, and which it cannot change."""
    urgent: Sequence[str] = ()
    """Those that it most resembles, and so is likeliest to change."""


async def triage(scorer: Scorer, conn: Connection, project_id: str, news: store.News) -> Triage:
    records = (
        await scorer.evidence_cache.touched(conn, project_id, news.touched, _MOST_NEWS)
        if news.touched
        else None
    )
    if records is None or any(map(_counts_by_id, records)):
        return Triage()
    rows = await store.read_locally(conn, project_id, news.touched, scorer.runner.judge.version)
    return (
        await scorer.runner.in_thread(partial(_sort, scorer, rows, records)) if rows else Triage()
    )


def _counts_by_id(record: Evidence) -> bool:
    return record.source_type in (SourceType.ACTION_ITEM, SourceType.DELIVERABLE) or may_revert(
        record
    )


def _sort(scorer: Scorer, rows: Sequence[Row], records: Sequence[Evidence]) -> Triage:
    related = scorer.runner.judge.reader.related({row["prediction_text"] for row in rows}, records)
    return Triage(
        [row["prediction_id"] for row in rows if row["prediction_text"] not in related.texts],
        [row["prediction_id"] for row in rows if row["prediction_text"] in related.closest],
    )
