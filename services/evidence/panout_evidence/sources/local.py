"""Reads files and repositories with no database, for `panout verify`."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from panout.coverage import Coverage
from panout.errors import InvalidInput
from panout.intake import ReadOptions, decode, format_of, read_evidence
from panout.limits import MAX_ID_CHARS
from panout.masking import mask
from panout_evidence.sources.base import Collected, Context, Source, without_intervals
from panout_evidence.sources.files import collect_rows, read_bytes
from panout_evidence.sources.git import GitSource
from panout_evidence.sources.line import collect_chat, parse_export
from panout_evidence.sources.line_export import is_export

__all__ = ["Collected", "combine", "read_file", "read_repository", "read_source"]


def read_file(
    path: Path, options: ReadOptions, project_id: str | None, as_of: datetime
) -> Collected:
    """A table is complete up to `as_of`, and a LINE export for its own span.

    `project_id` is the project of a chat, and of rows that name none.
    """
    data = read_bytes(path)
    format = format_of(path.name)
    if format == "csv" and path.suffix.lower() == ".txt":
        text = decode(data, options.encoding)
        if is_export(text):
            return _read_chat(text, path, options, project_id, as_of)
    if project_id:
        options = replace(options, defaults={"project_id": project_id, **options.defaults})
    return collect_rows(read_evidence(data, format, options), _name(str(path)), as_of)


def read_repository(location: str, project_id: str, context: Context) -> Collected:
    source = GitSource(name=_name(location), repository=location, project=project_id)
    return read_source(source, context)


def read_source(source: Source, context: Context) -> Collected:
    """All that a source holds. As in a sync, it covers nothing if a row was rejected."""
    whole = combine([Collected(coverage=source.carries()), *source.read({}, context)])
    return replace(whole, coverage=without_intervals(whole.coverage)) if whole.errors else whole


def combine(parts: Iterable[Collected]) -> Collected:
    """Joins what one source covered in several parts, as two exports of a chat do."""
    whole = Collected()
    coverage: dict[tuple[str, str, str], Coverage] = {}
    for part in parts:
        whole.records.extend(part.records)
        whole.errors.extend(part.errors)
        whole.warnings.extend(part.warnings)
        for new in part.coverage:
            key = (new.source, new.project_id, new.source_type)
            old = coverage.get(key, new)
            joined = {
                "signal_types": old.signal_types | new.signal_types,
                "intervals": tuple(dict.fromkeys(old.intervals + new.intervals)),
            }
            coverage[key] = new.model_copy(update=joined)
    whole.coverage.extend(coverage.values())
    return whole


def _read_chat(
    text: str, path: Path, options: ReadOptions, project_id: str | None, as_of: datetime
) -> Collected:
    if project_id is None:
        raise InvalidInput("A LINE chat does not say which project it is about. Give --project.")
    identities = {
        ("line", spelling.casefold()): profile
        for profile, name in options.names.people.items()
        for spelling in (profile, name)
    }
    context = Context(as_of, options, identities)
    chat = parse_export(text, context)
    # A desktop export has no title; its file is named after the chat, then numbered.
    title = chat.title or path.stem.removeprefix("[LINE]").rstrip("0123456789 ()-_")
    return collect_chat(chat, _name(f"LINE {title}"), project_id, context)


def _name(location: str) -> str:
    return "".join(filter(str.isprintable, mask(location)))[-MAX_ID_CHARS:].strip() or "."
