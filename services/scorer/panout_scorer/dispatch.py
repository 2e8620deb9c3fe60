"""Gets each prediction's reading from the backend that reads it. It never waits for a server."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime

from panout.db import Database
from panout.judgement import Doubt
from panout_scorer import questions
from panout_scorer.backends.registry import LOCAL, Backend, backend_named
from panout_scorer.backends.runner import BackendRunner, Prepared
from panout_scorer.choice import Choice
from panout_scorer.readers.remote.asking import Asker
from panout_scorer.store import ChosenReading


async def readings_for(
    db: Database, runner: BackendRunner, choice: Choice, cases: Sequence[Prepared], now: datetime
) -> dict[str, ChosenReading]:
    """A server is asked only about what is due. Until then the local reader gives the early signs."""
    local = backend_named(runner.policy, LOCAL)
    by_backend: dict[Backend, list[Prepared]] = defaultdict(list)
    for each in cases:
        backend = choice.reader_of(each.case.prediction)
        by_backend[
            local if backend.is_remote and now < each.case.window.closes else backend
        ].append(each)
    found = {}
    for backend, own in by_backend.items():
        asker = Asker(questions.StoredAnswers(db, backend.name, now), send=None)
        unanswered = []
        for each, answer in zip(own, await runner.read(backend, own, asker), strict=True):
            if answer:
                found[each.case.prediction.prediction_id] = ChosenReading(answer.reading, answer)
            else:
                unanswered.append(each)
        ids = [each.case.prediction.prediction_id for each in unanswered]
        waiting = await questions.failures(db, backend.name, ids) if ids else {}
        for key, early in zip(ids, await runner.read(local, unanswered, asker), strict=True):
            assert early is not None
            reading = early.reading.model_copy(update={"is_early_sign": True})
            if waiting.get(key):
                reading = early.reading.doubted(Doubt.READER_FAILED)
            found[key] = ChosenReading(reading, early, None if key in waiting else backend.name)
    return found
