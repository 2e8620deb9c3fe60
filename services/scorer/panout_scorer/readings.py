"""Stored readings: what each backend answered, and past verdicts recomputed from them."""

from collections.abc import Sequence
from datetime import datetime

from panout.access import Actor
from panout.db import Connection, Database, copy_into
from panout.fields import Model, Moment
from panout.judgement import Judgement
from panout.policy import ScoringPolicy
from panout.prediction import Prediction
from panout.queries import lookups
from panout.rules.coverage import Coverage
from panout_scorer.backends.runner import BackendAnswer
from panout_scorer.judge.reading import Reading
from panout_scorer.judge.verdicts import decide

_COLUMNS = ("prediction_id", "score_seq", "shadow", "read_at", *BackendAnswer.model_fields)
_SCORES = "SELECT * FROM prediction_validation_scores WHERE prediction_id = $1 ORDER BY seq"
_READINGS = "SELECT * FROM readings WHERE prediction_id = $1 ORDER BY id"


class StoredReading(BackendAnswer):
    shadow: bool
    read_at: Moment


class Explanation(Model):
    score_id: str
    validated_at: Moment
    recomputed: Judgement
    """From what was stored with the score. No model is called."""
    agrees: bool
    """Whether it has the stored verdict, outcome and score."""
    readings: list[StoredReading]


async def keep(
    conn: Connection, rows: Sequence[tuple[str, int, BackendAnswer]], now: datetime, *, shadow: bool
) -> None:
    """Each row is a prediction's id, its score's `seq`, and a reading."""
    if rows:
        values = ((key, seq, shadow, now, *dict(each).values()) for key, seq, each in rows)
        await copy_into(conn, "readings", _COLUMNS, values)


async def explain_scores(db: Database, actor: Actor, prediction_id: str) -> list[Explanation]:
    """Every score that the prediction has had, oldest first."""
    state = await lookups.prediction_state(db, actor, prediction_id)
    if await lookups.blind_ids(db, actor, [prediction_id]):
        return []
    stored = await db.fetch(_READINGS, prediction_id)
    explanations = []
    for score in await db.fetch(_SCORES, prediction_id):
        inputs = score["inputs"]
        judgement = decide(
            Prediction.model_validate({**state, "risk_tier": inputs["risk_tier"]}),
            Reading(**inputs["reading"]),
            [Coverage(**each) for each in inputs["coverage"]],
            ScoringPolicy(**inputs["policy"]),
            score["validated_at"],
        )
        compared = ("verdict", "proposed_verdict", "outcome", "hit_score")
        explanations.append(
            Explanation(
                score_id=str(score["score_id"]),
                validated_at=score["validated_at"],
                recomputed=judgement,
                agrees=all(getattr(judgement, name) == score[name] for name in compared),
                readings=[
                    StoredReading(**row) for row in stored if row["score_seq"] == score["seq"]
                ],
            )
        )
    return explanations
