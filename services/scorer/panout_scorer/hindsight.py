"""Lends the judge to a process with no scorer, which must start and work without the models."""

import asyncio
from collections.abc import Mapping, Sequence
from datetime import datetime

from panout.db import Database
from panout.judgement import Citation
from panout.policy import Policy
from panout.prediction import Prediction
from panout.process.runtime import AlreadyTrue
from panout_scorer.local import LocalJudge, load_judge
from panout_scorer.scoring import Scorer


def already_true_on_demand(policy: Policy) -> AlreadyTrue:
    """The models load at the first import, which goes on without this advice if they are slow."""
    loading: asyncio.Task[LocalJudge] | None = None
    scorer: Scorer | None = None

    async def already_true(
        db: Database, predictions: Sequence[Prediction], now: datetime
    ) -> Mapping[str, Citation]:
        nonlocal loading, scorer
        if loading is None or (loading.done() and loading.exception()):
            loading = asyncio.create_task(asyncio.to_thread(load_judge))
        judge = await asyncio.shield(loading)
        scorer = scorer or Scorer(judge, policy)
        return await scorer.already_true(db, predictions, now)

    return already_true
