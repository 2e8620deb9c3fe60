"""Reads the LEDGER of a command with no server: a table, a written review, or a folder of reviews."""

import asyncio
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from panout.errors import InvalidInput
from panout.extraction.documents import Document, WrittenReview, split
from panout.extraction.files import text_of
from panout.extraction.predictions import Extraction, FindForecasts, Forecasts, extract_all
from panout.fields import validated
from panout.intake import ReadOptions, format_of, read_predictions
from panout.report import notice
from panout.settings import load_settings
from panout_cli.inputs import Encodings, file_bytes, naming
from panout_cli.options import Author
from panout_evidence import texts_in
from panout_scorer import Cache


@dataclass(frozen=True)
class About:
    """What the command line says of the predictions, for those that do not say it themselves."""

    project: str | None = None
    made_at: str | None = None
    written_by: Author | None = None
    predictor: str | None = None
    tags: Sequence[str] | None = None

    @property
    def fields(self) -> dict[str, object]:
        given = {
            "project_id": self.project,
            "predicted_at": self.made_at,
            "predictor": self.predictor,
            "tags": self.tags,
        }
        return {name: value for name, value in given.items() if value}


@dataclass(frozen=True)
class LedgerFile:
    path: Path
    found: Extraction
    documents: list[Document] = field(default_factory=list)
    """Empty for a table."""

    @property
    def unit(self) -> str:
        return "line" if self.documents else "row"


class _CachedAnswers:
    def __init__(self) -> None:
        self._cache = Cache(load_settings().cache_dir / "forecasts.sqlite", "")

    async def load(self, key: str) -> Forecasts | None:
        stored = self._cache.load([key])
        return dict(json.loads(stored[key])) if stored else None

    async def save(self, key: str, forecasts: Forecasts) -> Forecasts:
        self._cache.save({key: json.dumps(list(forecasts.items())).encode()})
        return forecasts


def files_of(ledger: Path, made_at: str | None = None) -> list[Path]:
    if not ledger.is_dir():
        return [ledger]
    if not (paths := texts_in(ledger)):
        raise InvalidInput(f"{ledger}: the folder has no .md, .txt or .docx file")
    if made_at and len(paths) > 1:
        raise InvalidInput(
            "--made-at dates one review; those in a folder need a date in their title or name"
        )
    return paths


def read_ledger(
    ledger: Path,
    about: About,
    encodings: Encodings,
    options: ReadOptions,
    find: FindForecasts | None = None,
    *,
    usual_project: str | None = None,
    keeps_strangers: bool = False,
) -> Iterator[LedgerFile]:
    """`usual_project` is for a review that names none. One bad file does not stop a folder."""
    own = encodings.applied(ledger, options)
    for path in files_of(ledger, about.made_at):
        try:
            with naming(path):
                data, format = file_bytes(path), format_of(path.name)
                if (text := text_of(data, format, own)) is None:
                    parsed = read_predictions(data, format, replace(own, defaults=about.fields))
                    yield LedgerFile(path, Extraction(parsed))
                    continue
                given = {"text": text, "name": path.name, "written_by": about.written_by}
                review = validated(WrittenReview, given | about.fields)
                documents = split(review, replace(own, defaults={"project_id": usual_project}))
                answers = _CachedAnswers() if find else None
                found = extract_all(documents, own, answers, find, keeps_strangers=keeps_strangers)
                yield LedgerFile(path, asyncio.run(found), documents)
        except InvalidInput as error:
            if path is ledger:
                raise
            failed = LedgerFile(path, Extraction())
            failed.found.parsed.errors.append(notice(str(error).removeprefix(f"{path}: ")))
            yield failed
