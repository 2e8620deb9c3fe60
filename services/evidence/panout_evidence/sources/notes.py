"""Reviews and notes in Markdown, text or Word files."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from panout.extraction.documents import Document
from panout.extraction.notes import coverage_of, record_of
from panout.extraction.preview import WrittenBy
from panout.i18n import msg
from panout.intake.options import TEXT_SUFFIXES
from panout.report import NOTE, notice
from panout.rules.coverage import BEGINNING
from panout_evidence.sources.base import Collected, Context, covering


def texts_in(folder: Path) -> list[Path]:
    """Without hidden files, a README, or the lock file that Word keeps beside an open document."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in TEXT_SUFFIXES
        and path.is_file()
        and path.stem.lower() != "readme"
        and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
    )


def collect_notes(documents: Sequence[Document], source: str, context: Context) -> Collected:
    """The records and coverage of those that people wrote."""
    notes = [each for each in documents if each.written_by is WrittenBy.PEOPLE]
    if not notes:
        return Collected(warnings=[notice(msg("an AI's review supports and covers nothing"), NOTE)])
    coverage = [coverage_of(note, source, context.now) for note in notes]
    if context.through:
        coverage = covering(coverage[:1], BEGINNING, min(context.through, context.now))
    return Collected([record_of(note) for note in notes], coverage, are_notes=True)


def with_reviews(collected: Collected, documents: Sequence[Document]) -> Collected:
    """Adds the `review.completed` payloads that put the documents' plans in the ledger."""
    return replace(collected, reviews=[_payload(each) for each in documents])


def _payload(document: Document) -> dict[str, Any]:
    is_note, text = document.written_by is WrittenBy.PEOPLE, document.text
    blank_lines = text[: len(text) - len(text.lstrip())].count("\n")
    return {
        **document.review.model_dump(mode="json", exclude={"text"}, exclude_defaults=True),
        **({"note_id": record_of(document).source_id} if is_note else {"text": text.strip()}),
        "first_line": document.first_line + blank_lines,
        "project_id": document.project_id,
        "predicted_at": document.written_at.isoformat(),
        "written_by": document.written_by.value,
    }
