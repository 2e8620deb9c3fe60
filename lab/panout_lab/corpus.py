"""Reads a corpus folder: predictions.csv, evidence.jsonl and answers.jsonl."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError, field_validator

from panout.errors import InvalidInput
from panout.evidence import Evidence
from panout.fields import Model
from panout.intake import (
    Format,
    Parsed,
    ReadOptions,
    decode,
    format_of,
    read_evidence,
    read_predictions,
)
from panout.judgement import Outcome, Verdict
from panout.prediction import Prediction
from panout.report import RowProblem

Row = TypeVar("Row", bound=Model)


class Answer(Model):
    prediction_id: str
    verdict: Verdict
    kind: str
    """How the case was made, or what it tests."""
    source_ids: tuple[str, ...] = ()
    """The records that prove a hit."""
    outcome: Outcome | None = None

    @field_validator("verdict", "outcome", mode="before")
    @classmethod
    def _in_any_case(cls, value: object) -> object:
        return value.strip().lower() if isinstance(value, str) else value


@dataclass(frozen=True)
class Corpus:
    """Predictions with known answers, in the same order. The evidence is taken as complete."""

    name: str
    predictions: list[Prediction]
    evidence: list[Evidence]
    answers: list[Answer]


def load_corpus(folder: Path) -> Corpus:
    predictions = _rows(folder / "predictions.csv", read_predictions)
    answers = {
        answer.prediction_id: answer for answer in _rows(folder / "answers.jsonl", _read_answers)
    }
    for prediction in predictions:
        if prediction.prediction_id not in answers:
            raise InvalidInput(f"{folder}: no answer for prediction {prediction.prediction_id}")
    ordered = [answers[prediction.prediction_id] for prediction in predictions]
    return Corpus(
        folder.name, predictions, _rows(folder / "evidence.jsonl", read_evidence), ordered
    )


def load_corpora(folder: Path) -> list[Corpus]:
    """The corpus in this folder, or one for each folder inside it."""
    keys = sorted([*folder.glob("answers.jsonl"), *folder.glob("*/answers.jsonl")])
    if not keys:
        raise InvalidInput(f"Neither {folder} nor any folder inside it has an answers.jsonl")
    return [load_corpus(key.parent) for key in keys]


def _rows(path: Path, read: Callable[[bytes, Format, ReadOptions], Parsed[Row]]) -> list[Row]:
    """A bad row stops the run, since figures on the rest would not be the corpus's."""
    try:
        parsed = read(path.read_bytes(), format_of(path.name), ReadOptions())
    except OSError as error:
        raise InvalidInput(f"Cannot read {path}: {error.strerror}") from error
    except InvalidInput as error:
        raise InvalidInput(f"{path}: {error}") from error
    for problem in parsed.errors:
        raise InvalidInput(f"{path}, row {problem.row}, {problem.field}: {problem.message}")
    return parsed.items


def _read_answers(data: bytes, _: Format, options: ReadOptions) -> Parsed[Answer]:
    parsed: Parsed[Answer] = Parsed()
    for number, line in enumerate(decode(data, options.encoding).split("\n"), 1):
        try:
            parsed.items.extend([Answer.model_validate_json(line)] if line.strip() else [])
        except ValidationError as error:
            fault = error.errors()[0]
            field = str(fault["loc"][0]) if fault["loc"] else "the line"
            parsed.errors.append(RowProblem(row=number, field=field, message=fault["msg"]))
    return parsed
