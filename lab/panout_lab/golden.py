"""The golden set: people's decisions, each with the evidence as it stood when they made it.

A version lists audit entries and copies no text, so an erased record leaves every version.
"""

from collections.abc import Sequence

from panout.db import Row
from panout.errors import NotFound
from panout.evidence import Evidence
from panout.fields import digest
from panout.i18n import msg
from panout.judgement import Verdict
from panout.prediction import Prediction
from panout.process.runtime import Runtime
from panout.rules.window import window_of
from panout_lab.datasets import Batch, Dataset, labelled
from panout_ledger import repeat_key

FIT, HELD_OUT = "fit", "held_out"

# PostgreSQL takes a decision only from a person's token, so no judge's output can get in.
_DECIDED = """
    SELECT decision_id FROM prediction_states WHERE decision_id IS NOT NULL AND status <> 'void'
      AND project_id IS NOT NULL AND predicted_at IS NOT NULL AND prediction_text IS NOT NULL
    ORDER BY 1
"""
_VERSION_OF = "SELECT version FROM golden_sets WHERE digest = $1"
_NEW_VERSION = """
    INSERT INTO golden_sets (digest, audit_ids, created_at) VALUES ($1, $2, $3)
    ON CONFLICT (digest) DO UPDATE SET digest = $1 RETURNING version
"""
_CASES = """
    SELECT p.*, a.timestamp, a.new_verdict, a.details ->> 'error_type' AS error_type
    FROM golden_sets g JOIN audit_log a ON a.id = ANY(g.audit_ids)
    JOIN recorded_predictions p USING (prediction_id) WHERE g.version = $1 ORDER BY a.id
"""
_AS_IT_STOOD = """
    SELECT * FROM readable_evidence
    WHERE project_id = $1 AND event_time >= $2 AND event_time < $3 AND greatest(recorded_at, event_time) <= $4
"""
_CAVEAT = msg(
    "People mostly review what is risky or uncertain, so these cases are harder than most, and a "
    "reviewer who saw the machine's verdict may have leaned towards it."
)


def splits_of(predictions: Sequence[Prediction]) -> list[str]:
    """A project's review stays together, on a side that later cases never change.

    A held-out case that repeats a fitted one's words joins it, or its answer would be known.
    """
    sides = [
        FIT if int(digest(p.project_id, p.review_id), 16) % 2 else HELD_OUT for p in predictions
    ]
    keys = [(p.project_id, repeat_key(p.prediction_text or "")) for p in predictions]
    fitted = {key for key, side in zip(keys, sides, strict=True) if side == FIT}
    return [FIT if key in fitted else HELD_OUT for key in keys]


async def current_version(rt: Runtime) -> int:
    ids = [row[0] for row in await rt.pool.fetch(_DECIDED)]
    if not ids:
        raise NotFound(
            "the golden set is empty: it grows as people decide predictions in the console"
        )
    known = await rt.pool.fetchval(_VERSION_OF, digest(*ids))
    return int(known or await rt.pool.fetchval(_NEW_VERSION, digest(*ids), ids, rt.now()))


async def golden_set(rt: Runtime, version: int | None = None) -> Dataset:
    version = version or await current_version(rt)
    rows = await rt.pool.fetch(_CASES, version)
    if not rows:
        raise NotFound(f"the golden set has no version {version}")
    predictions = [Prediction(**row) for row in rows]
    batches, shared = [], dict[str, Evidence]()
    for row, prediction, split in zip(rows, predictions, splits_of(predictions), strict=True):
        case = labelled(
            prediction, Verdict(row["new_verdict"]), split, row["error_type"] or "confirmed"
        )
        records = await _as_it_stood(rt, row, prediction, shared)
        batches.append(Batch([case], records))
    return Dataset(f"golden set {version}", _CAVEAT, batches)


async def _as_it_stood(
    rt: Runtime, row: Row, prediction: Prediction, shared: dict[str, Evidence]
) -> list[Evidence]:
    """Windows overlap, so cases share one copy of each record."""
    window = window_of(prediction, rt.policy.scoring.time_zone)
    if window is None:
        return []
    reach = window.with_margin
    found = await rt.pool.fetch(
        _AS_IT_STOOD, prediction.project_id, reach.opens, reach.closes, row["timestamp"]
    )
    shared |= {
        each["evidence_id"]: Evidence(**each) for each in found if each["evidence_id"] not in shared
    }
    return [shared[each["evidence_id"]] for each in found]
