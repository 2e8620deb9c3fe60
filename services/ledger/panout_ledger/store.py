"""The SQL that adds predictions to the ledger."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache, partial
from operator import attrgetter
from zoneinfo import ZoneInfo

from panout.db import Connection, Database, copy_into
from panout.prediction import Prediction, RiskTier
from panout.rules.window import due_at

_SUPPLIED = tuple(name for name in Prediction.model_fields if name != "risk_tier")
_supplied_of = attrgetter(*_SUPPLIED)
_COLUMNS = (
    *_SUPPLIED,
    "risk_tier",
    "declared_tier",
    "risk_topic",
    "repeat_key",
    "is_vague",
    "is_repeat",
    "due_at",
    "recorded_at",
    "updated_at",
)

_NEW = {name: f"${number}" for number, name in enumerate(_COLUMNS, 1)}
# Only governance lowers a tier.
_NEW["risk_tier"] = f"""CASE WHEN risk_tier = 'high' OR {_NEW["risk_tier"]} = 'low'
                             THEN risk_tier ELSE {_NEW["risk_tier"]} END"""
_OVERWRITE = f"""
    UPDATE prediction_ledger
    SET ({", ".join(_NEW)}) = ({", ".join(_NEW.values())}),
        original = NULL, revision = revision + 1, settled_at = NULL, machine_status = 'pending'
    WHERE prediction_id = $1
"""
_AS_SUPPLIED = f"""
    SELECT {", ".join(_SUPPLIED)}, declared_tier AS risk_tier, risk_tier AS tier_now, original
    FROM prediction_ledger JOIN unnest($1::text[]) prediction_id USING (prediction_id)
"""
_OPEN_AFTER = """
    SELECT prediction_id, project_id, repeat_key, predicted_at, due_at FROM prediction_ledger
    WHERE project_id = ANY($1) AND due_at > $2 AND predicted_at IS NOT NULL AND status <> 'void'
      AND repeat_key = ANY($3)
"""


@dataclass(slots=True)
class LedgerEntry:
    """A new prediction, with what the ledger notes about it."""

    prediction: Prediction
    row: int
    risk_topic: str | None
    repeat_key: str | None
    is_vague: bool
    repeats: str | None = None


@dataclass(frozen=True, slots=True)
class RecordedText:
    """Enough of a prediction to tell whether another repeats it."""

    prediction_id: str
    project_id: str
    repeat_key: str
    predicted_at: datetime
    due_at: datetime


async def as_supplied(db: Database, prediction_ids: Sequence[str]) -> dict[str, list[Prediction]]:
    """Each as it stands, with the tier that an export shows, and last as it first came."""
    found = {}
    for row in await db.fetch(_AS_SUPPLIED, prediction_ids):
        is_raised = row["tier_now"] != row["risk_tier"]
        exported = {**row, "risk_tier": row["tier_now"]} if is_raised else None
        forms = (row, exported, row["original"] or (row if is_raised else None))
        found[row[0]] = [Prediction(**form) for form in forms if form]
    return found


async def claims_like(db: Database, claims: Sequence[RecordedText]) -> list[RecordedText]:
    if not claims:
        return []
    projects = list({claim.project_id for claim in claims})
    earliest = min(claim.predicted_at for claim in claims)
    keys = list({claim.repeat_key for claim in claims})
    return [RecordedText(*row) for row in await db.fetch(_OPEN_AFTER, projects, earliest, keys)]


async def insert(
    conn: Connection, entries: Sequence[LedgerEntry], zone: ZoneInfo, now: datetime
) -> None:
    await copy_into(conn, "prediction_ledger", _COLUMNS, _rows(entries, zone, now))


async def overwrite(
    conn: Connection, entries: Sequence[LedgerEntry], zone: ZoneInfo, now: datetime
) -> None:
    await conn.executemany(_OVERWRITE, _rows(entries, zone, now))


def _rows(
    entries: Sequence[LedgerEntry], zone: ZoneInfo, now: datetime
) -> Iterator[tuple[object, ...]]:
    closes = cache(partial(due_at, zone=zone))
    return (
        (
            *_supplied_of(entry.prediction),
            RiskTier.HIGH if entry.risk_topic else entry.prediction.risk_tier,
            entry.prediction.risk_tier,
            entry.risk_topic,
            entry.repeat_key,
            entry.is_vague,
            entry.repeats is not None,
            closes(entry.prediction.expected_by),
            now,
            now,
        )
        for entry in entries
    )
