"""Gets each prediction's reading from the backend that reads it. It never waits for a server."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime

from panout.db import Database
from panout.judgement import Doubt
from panout_scorer import questions
from panout_scorer.backends.members import LOCAL, Member, member_of
from panout_scorer.backends.panel import Panel, Prepared
from panout_scorer.choice import Choice
from panout_scorer.readers.remote.asking import Asker
from panout_scorer.store import Consulted


async def consult(
    db: Database, panel: Panel, choice: Choice, cases: Sequence[Prepared], now: datetime
) -> dict[str, Consulted]:
    """A server is asked only about what is due. Until then the local reader gives the early signs."""
    local = member_of(panel.policy, LOCAL)
    by_member: dict[Member, list[Prepared]] = defaultdict(list)
    for each in cases:
        member = choice.reader_of(each.case.prediction)
        by_member[local if member.is_remote and now < each.case.window.closes else member].append(
            each
        )
    found = {}
    for member, own in by_member.items():
        asker = Asker(questions.StoredAnswers(db, member.name, now), send=None)
        unanswered = []
        for each, answer in zip(own, await panel.consult(member, own, asker), strict=True):
            if answer:
                found[each.case.prediction.prediction_id] = Consulted(answer.reading, answer)
            else:
                unanswered.append(each)
        ids = [each.case.prediction.prediction_id for each in unanswered]
        waiting = await questions.failures(db, member.name, ids) if ids else {}
        for key, early in zip(ids, await panel.consult(local, unanswered, asker), strict=True):
            assert early is not None
            reading = early.reading.model_copy(update={"is_early_sign": True})
            if waiting.get(key):
                reading = early.reading.doubted(Doubt.READER_FAILED)
            found[key] = Consulted(reading, early, None if key in waiting else member.name)
    return found
