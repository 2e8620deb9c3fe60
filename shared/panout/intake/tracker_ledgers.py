"""Reads a tracker's export as a ledger: each task with a due date is predicted to be done by then."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from panout.errors import InvalidInput
from panout.i18n import msg
from panout.intake import cells, trackers
from panout.intake.columns import Columns
from panout.intake.options import ReadOptions
from panout.intake.spelling import PREDICTION_HEADERS, fold
from panout.intake.tables import Table
from panout.prediction import RiskTier, SignalType

_TICKET = re.compile(r"[A-Za-z][A-Za-z0-9]*-\d+")
_TRELLO_ID = re.compile(r"[0-9a-f]{24}")
_LEDGER_ONLY = ("expected_signal_type", "predictor")

Tasks = list[tuple[int, Any]]
"""Each task's row, and its cells by the field of evidence that they hold."""


def tasks_in(table: Table, options: ReadOptions) -> tuple[Tasks, ReadOptions] | None:
    """None unless the table is a tracker's export. The options have its order of day and month."""
    tracker = trackers.tracker_of(table.header)
    if tracker is None or any(
        PREDICTION_HEADERS.get(fold(it)) in _LEDGER_ONLY for it in table.header
    ):
        return None
    columns = Columns(tracker.headers, {})
    fields = columns.fields(table.header)
    columns.check(table.header, ("text", "due_date"), {name for _, name in fields})
    tasks: Tasks = []
    for number, line in table.lines():
        if isinstance(line, InvalidInput):
            raise InvalidInput(msg("Row {number}: {line}.", number=number, line=line))
        if any(line) and tuple(line) != table.header:
            filled = [(name, line[at]) for at, name in fields if at < len(line) and line[at] != ""]
            tasks.append((number, dict(reversed(filled))))
    return tasks, replace(options, date_order=options.date_order or trackers.date_order_of(table))


def as_prediction(task: Mapping[str, Any], options: ReadOptions) -> dict[str, object]:
    key, title = (cells.text(task.get(name) or "") or "" for name in ("source_id", "text"))
    project = options.defaults.get("project_id") or cells.text(task.get("project_id") or "")
    # The first eight digits of a Trello id are the second at which the card was made.
    made = task.get("created") or (int(key[:8], 16) if _TRELLO_ID.fullmatch(key) else None)
    known_person = cells.named(options.names.people, options.people, known_only=True)
    return {
        "prediction_id": ":".join(str(part) for part in (project, key or title[:100]) if part),
        "project_id": project,
        "predicted_at": made,
        # The judge joins a task to a prediction that names its key.
        "prediction_text": f"{key} {title}" if _TICKET.fullmatch(key) else title,
        "expected_signal_type": SignalType.ACTION_COMPLETED.value,
        "expected_by": task["due_date"],
        "risk_tier": RiskTier.LOW.value,
        "owner_profile_id": known_person(task.get("assignee") or ""),
        "predictor": options.defaults.get("predictor", "tracker"),
    }
