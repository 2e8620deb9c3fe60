"""Works out from a tracker's columns whether an item is done, and when."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from panout.evidence import DONE
from panout.intake.cells import When
from panout.intake.spelling import STATUSES, fold
from panout.rules.coverage import BEGINNING

CANCELLED, TODO = "cancelled", "todo"
MEANINGS = tuple(dict.fromkeys(STATUSES.values()))
STATUS_FIELDS = frozenset({"status", "status_category", "resolution", "completed", "section"})
TIME_FIELDS = ("completed", "status_changed", "cancelled", "updated", "created")

Row = Mapping[str, Any]
"""Cleaned cells. A status is text or a tick, and `completed` a time or a tick."""


def meaning(value: str | bool | None, own: Mapping[str, str]) -> str | None:
    """`own` has the team's statuses, folded. None for what nobody has explained."""
    if isinstance(value, bool):
        return DONE if value else TODO
    return None if value is None else own.get(fold(value)) or STATUSES.get(fold(value))


def status_of(row: Row, own: Mapping[str, str]) -> str | None:
    """One of MEANINGS, or else the word that was not understood. None if the row does not say."""
    status, resolution = row.get("status"), row.get("resolution")
    if isinstance(status, str) and fold(status) in own:
        stated: str | None = own[fold(status)]
    else:
        stated = meaning(status, own)
        if stated != CANCELLED:
            stated = _by_category(stated, meaning(row.get("status_category"), own))
    outcome = meaning(resolution, own)
    if stated == CANCELLED or (row.get("cancelled") and stated is None):
        return CANCELLED
    # An open status outranks a date or a resolution, which can outlive a reopening.
    if stated not in (None, DONE) and row.get("completed") is not True:
        return stated
    # Trackers close abandoned work too, and say what became of it in another column.
    if outcome == CANCELLED:
        return CANCELLED
    if resolution is not None and outcome is None:
        return str(resolution)
    if DONE in (stated, outcome, meaning(row.get("section"), own)) or row.get("completed"):
        return DONE
    if status is None and (row.get("completed") is False or "section" in row):
        return TODO
    return None if status is None else str(status)


def _by_category(stated: str | None, category: str | None) -> str | None:
    """The category says whether a status is final, whatever the status is called."""
    if category is None or (stated and (stated == DONE) == (category == DONE)):
        return stated
    return category


def timing(row: Row, status: str | None, saved_at: datetime | None) -> dict[str, Any]:
    """The fields that say when a task came to have its status, and how surely."""
    exact = {DONE: ("completed", "status_changed"), CANCELLED: ("cancelled", "completed")}
    if known := first_time(row, *exact.get(status or "", ()), "event_time"):
        return dated(known)
    changed, created = first_time(row, "updated"), first_time(row, "created")
    if status == DONE and changed is None and saved_at:
        changed = When(saved_at, saved_at)
    if status == DONE and changed:
        # It was finished at some time between its creation and its last change.
        return dated(changed) | {
            "earliest": min(changed.first, created.first if created else BEGINNING)
        }
    latest = changed or first_time(row, *TIME_FIELDS) or (saved_at and When(saved_at, saved_at))
    return dated(latest) if latest else {}


def first_time(row: Row, *fields: str) -> When | None:
    return next((row[name] for name in fields if isinstance(row.get(name), When)), None)


def dated(when: When) -> dict[str, Any]:
    if when.first == when.last:
        return {"event_time": when.last}
    return {"event_time": when.last, "earliest": when.first, "day_only": True}
