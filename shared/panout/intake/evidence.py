"""Reads evidence, and masks the secrets in it."""

from collections.abc import Mapping, Sequence
from functools import partial

from panout.errors import InvalidInput
from panout.evidence import DONE, Evidence, SourceType
from panout.intake import cells
from panout.intake.documents import decode, json_lines, load_json
from panout.intake.options import Format, Parsed, ReadOptions
from panout.intake.rows import Fields, Layout, RowReader
from panout.intake.spelling import (
    EVIDENCE_HEADERS,
    SIGNAL_TYPES,
    SOURCE_TYPES,
    STATUSES,
    TRACKER_HEADERS,
    fold,
)
from panout.limits import MAX_CHANGES_CHARS, MAX_EVIDENCE_CHARS
from panout.masking import mask


def read_evidence(data: bytes, format: Format, options: ReadOptions) -> Parsed[Evidence]:
    """JSON may be a list or `{"evidence": [...]}`. A Jira or Trello export holds action items."""
    if format == "json":
        return parse_evidence(_listed(load_json(decode(data, options.encoding))), options)
    reader = _reader(options)
    if format == "jsonl":
        reader.read_objects(json_lines(decode(data, options.encoding)))
    else:
        table = reader.find_table(data, format)
        if TRACKER_HEADERS & set(map(fold, table.header)) and "source_type" not in options.defaults:
            reader.inherit({"source_type": SourceType.ACTION_ITEM.value})
        reader.read_table(table)
    return reader.parsed


def parse_evidence(items: Sequence[object], options: ReadOptions) -> Parsed[Evidence]:
    reader = _reader(options)
    reader.read_objects(enumerate(items, 1))
    return reader.parsed


def _listed(document: object) -> list[object]:
    if isinstance(document, dict):
        document = [document] if "source_id" in document else document.get("evidence")
    if not isinstance(document, list):
        raise InvalidInput('Expected a JSON list, or an object with a list under "evidence".')
    return document


def _reader(options: ReadOptions) -> RowReader[Evidence]:
    status = cells.optional(partial(cells.keyword, spellings=STATUSES))
    cleaners: Mapping[str, cells.Cleaner] = {
        "source_type": cells.one_of(SOURCE_TYPES),
        "source_id": cells.text,
        "project_id": cells.named(options.names.projects),
        "event_time": cells.moment(options),
        "text": _masked,
        "body": _masked,
        "signal_type": cells.optional(partial(cells.keyword, spellings=SIGNAL_TYPES)),
        "profile_id": cells.named(options.names.people),
        "status": status,
        "resolution": status,
        "due_date": cells.day(options),
        "hermes_job_id": cells.optional(),
        "review_id": cells.optional(),
        "url": cells.optional(mask),
        "file": cells.optional(mask),
        "paths": _paths,
        "changes": _changes,
        "earliest": cells.moment(options),
    }
    required = ("source_type", "source_id", "project_id", "event_time", "text")
    return RowReader(Layout(Evidence, EVIDENCE_HEADERS, cleaners, required, _complete), options)


def _masked(cell: object) -> str | None:
    """An empty cell is empty text, which a record may have; only an absent one is missing."""
    text = cells.prose(cell) or ""
    if len(text) > MAX_EVIDENCE_CHARS:
        raise ValueError(f"longer than the limit of {MAX_EVIDENCE_CHARS:,} characters")
    return mask(text)


def _changes(cell: object) -> str:
    return mask((cells.prose(cell) or "")[:MAX_EVIDENCE_CHARS])[:MAX_CHANGES_CHARS]


def _paths(cell: object) -> list[str]:
    paths = cell if isinstance(cell, list | tuple) else str(cell).splitlines()
    return [path for path in map(cells.text, paths) if path]


def _complete(fields: Fields) -> None:
    if body := fields.pop("body", None):
        fields["text"] = f"{fields.get('text', '')}\n\n{body}"
    # Jira closes abandoned work as Done, and says what became of it in another column.
    if fields.pop("resolution", None) == "cancelled" and fields.get("status") == DONE:
        fields["status"] = "cancelled"
