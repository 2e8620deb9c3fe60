"""Reads files and repositories with no database, for `panout verify`."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from panout.errors import InvalidInput
from panout.extraction.documents import WrittenReview, split
from panout.extraction.files import text_of
from panout.extraction.notes import NOTES
from panout.extraction.preview import WrittenBy
from panout.fields import validated
from panout.i18n import msg
from panout.intake import ReadOptions, decode, format_of
from panout.intake.evidence import is_evidence_table
from panout.limits import MAX_ID_CHARS
from panout.report import NOTE, notice
from panout.rules.coverage import Coverage
from panout.text.masking import mask
from panout_evidence.sources.base import Collected, Context, Source, without_intervals
from panout_evidence.sources.files import collect_rows, read_bytes, read_table_file
from panout_evidence.sources.git import GitSource
from panout_evidence.sources.line import collect_chat, parse_export
from panout_evidence.sources.line_export import is_export
from panout_evidence.sources.notes import collect_notes

__all__ = ["Collected", "combine", "read_file", "read_repository", "read_source"]


# Successive exports of one kind for one project are one source, whatever the files are called.
EXPORTS = "exports"


def read_file(path: Path, project_id: str | None, context: Context) -> Collected:
    """`project_id` is the project of a chat, and of rows that name none."""
    options = context.options
    if path.suffix.lower() == ".txt":
        data = read_bytes(path)
        # LINE saves UTF-8, whatever encoding the spreadsheets beside it have.
        is_as_saved = is_export(data[:2_000].decode(errors="replace"))
        text = decode(data, "utf-8" if is_as_saved else options.encoding)
        if is_export(text):
            return _read_chat(text, path, project_id, context)
    if _is_note(path, options):
        return _read_note(path, project_id, context)
    if project_id:
        options = replace(options, defaults={"project_id": project_id, **options.defaults})
    return collect_rows(read_table_file(path, options, context.now), EXPORTS, context)


def read_repository(
    location: str, project_id: str, context: Context, branch: str | None = None
) -> Collected:
    source = GitSource(name=_name(location), repository=location, project=project_id, branch=branch)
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


def _is_note(path: Path, options: ReadOptions) -> bool:
    format = format_of(path.name)
    if format == "text":
        return not is_evidence_table(read_bytes(path), options)
    return format in ("markdown", "docx")


def _read_note(path: Path, project_id: str | None, context: Context) -> Collected:
    """What is given as evidence is taken for people's, unless its front matter says otherwise."""
    text = text_of(
        read_bytes(path), "docx" if format_of(path.name) == "docx" else "markdown", context.options
    )
    review = validated(WrittenReview, {"text": text, "name": path.name})
    defaults = {
        "project_id": project_id,
        "written_by": WrittenBy.PEOPLE,
        **context.options.defaults,
    }
    documents = split(review, replace(context.options, defaults=defaults))
    collected = collect_notes(documents, NOTES, context)
    if collected.records:
        said = msg(
            "read as notes that people wrote; an AI's review is no evidence, so leave it out"
        )
        collected.warnings.append(notice(said, NOTE))
    return collected


def _read_chat(text: str, path: Path, project_id: str | None, context: Context) -> Collected:
    if project_id is None:
        raise InvalidInput(
            msg("A LINE chat does not say which project it is about. Give --project.")
        )
    people = context.options.names.people
    identities = {("line", name.casefold()): profile for profile, name in people.items()}
    identities |= {("line", profile.casefold()): profile for profile in people}
    context = replace(context, identities={**identities, **context.identities})
    chat = parse_export(text, context)
    # A desktop export has no title. LINE names its file after the chat, then numbers it.
    is_named = path.stem.startswith("[LINE]")
    title = path.stem.removeprefix("[LINE]").rstrip("0123456789 ()-_") if is_named else "chat"
    return collect_chat(chat, _name(f"LINE {chat.title or title}"), project_id, context)


def _name(location: str) -> str:
    return "".join(filter(str.isprintable, mask(location)))[-MAX_ID_CHARS:].strip() or "."
