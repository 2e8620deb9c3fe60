"""Which of a project's queued predictions one turn takes.

Any record can move the last digit of every reading near it, since it changes how rare each word is.
It seldom changes a verdict but of the few predictions that it resembles. So when there is much to
do those go first, in a short turn. The rest stay queued, and are read once for several records.
"""

from panout.db import Connection, Row
from panout.prediction import Prediction
from panout_scorer import store
from panout_scorer.scoring import Scorer

_FULL_TURN, _SHORT_TURN = 100, 20
_CLOSEST = 2
# Past these, it is a backfill, which changes too much for anything to go first.
_MOST_NEWS, _MOST_WOKEN = 40, 2_000


async def take(
    scorer: Scorer, conn: Connection, project_id: str, news: store.News, *, others_wait: bool
) -> dict[str, Row]:
    woken = len(news.woken)
    if (2 * _CLOSEST if others_wait else _SHORT_TURN) < woken <= _MOST_WOKEN:
        records = await scorer.shelf.unseen(conn, project_id, news.touched, _MOST_NEWS)
        if records:
            predictions = [Prediction(**row) for row in await store.predictions(conn, news.woken)]
            first = await scorer.consultant.closest(predictions, records, _CLOSEST)
            # The oldest go with them, so that a steady stream of news starves none.
            return await store.take(conn, project_id, min(woken // 4, _SHORT_TURN), first)
    return await store.take(conn, project_id, _FULL_TURN)
