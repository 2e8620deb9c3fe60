"""Reads ledgers and reviews."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from functools import cache, partial

from panout.errors import InvalidInput
from panout.fields import digest
from panout.intake import cells
from panout.intake.documents import decode, json_document, json_lines
from panout.intake.options import Format, Parsed, ReadOptions
from panout.intake.rows import Fields, Layout, RowReader
from panout.intake.sheets import read_tables
from panout.intake.spelling import PREDICTION_HEADERS, RISK_TIERS, SIGNAL_TYPES, fold, shown
from panout.intake.tables import Table
from panout.limits import MAX_ID_CHARS, MAX_PREDICTION_CHARS
from panout.masking import mask
from panout.prediction import Prediction, SignalType
from panout.report import RowProblem, notice
from panout.window import due_at

_BUILT_IN = frozenset(signal.value for signal in SignalType)
_FOLDED = tuple(map(fold, SignalType))
_TYPO_SIMILARITY = 0.85
_NEEDED_TO_JUDGE = ("project_id", "predicted_at", "prediction_text")
# A review's job is the one that wrote it, whose deliverable proves none of its predictions.
_NOT_INHERITED = ("prediction_id", "prediction_text", "hermes_job_id")


def read_predictions(data: bytes, format: Format, options: ReadOptions) -> Parsed[Prediction]:
    """JSON may be a list, `{"predictions": [...]}`, a whole review or a single prediction."""
    if format == "json":
        document = json_document(data, options)
        if isinstance(document, list):
            return parse_predictions(document, options)
        if isinstance(document, dict) and "prediction_id" in document:
            return parse_predictions([document], options)
        return parse_review(document, options)
    reader = _reader(options)
    if format == "jsonl":
        reader.read_objects(json_lines(decode(data, options.encoding), options.max_rows))
        parsed = _checked(reader.parsed, options)
    else:
        read = partial(_read_table, options=options)
        parsed = read_tables(data, format, options, reader.columns.recognised, read)
    if not parsed.items and not parsed.errors:
        parsed.warnings.append(notice("the ledger has no rows"))
    return parsed


def _read_table(table: Table, options: ReadOptions) -> Parsed[Prediction]:
    reader = _reader(options)
    reader.read_table(table)
    return _checked(reader.parsed, options)


def parse_predictions(items: Sequence[object], options: ReadOptions) -> Parsed[Prediction]:
    reader = _reader(options)
    reader.read_list(items)
    return _checked(reader.parsed, options)


def parse_review(payload: object, options: ReadOptions) -> Parsed[Prediction]:
    """Predictions inherit the review's fields; a missing id derives from review and text."""
    if not isinstance(payload, dict) or not isinstance(payload.get("predictions"), list):
        raise InvalidInput('Expected a JSON object with a list under "predictions".')
    shared = {
        field: payload[field]
        for field in Prediction.model_fields
        if field in payload and field not in _NOT_INHERITED
    }
    reader = _reader(options, derives_ids="review_id" in shared)
    reader.inherit({"review_job_id": payload.get("hermes_job_id"), **shared})
    reader.read_list(payload["predictions"])
    return _checked(reader.parsed, options)


def _reader(options: ReadOptions, *, derives_ids: bool = False) -> RowReader[Prediction]:
    cleaners: Mapping[str, cells.Cleaner] = {
        "prediction_id": cells.text,
        "review_id": cells.optional(),
        "project_id": cells.named(options.names.projects),
        "predicted_at": cells.moment(options),
        "prediction_text": _masked,
        "expected_signal_type": cells.optional(_signal_type),
        "expected_by": cells.day(options),
        "risk_tier": cells.one_of(RISK_TIERS),
        "owner_profile_id": cells.named(options.names.people),
        "hermes_job_id": cells.optional(),
        "review_job_id": cells.optional(),
        "probability": cells.optional(cells.probability),
        "predictor": cells.optional(),
        "predictor_version": cells.optional(),
    }
    required = ("prediction_id", "expected_signal_type", "expected_by", "risk_tier")
    complete = _derive_id if derives_ids else lambda fields: None
    layout = Layout(
        Prediction,
        PREDICTION_HEADERS,
        cleaners,
        required,
        complete,
        text="prediction_text",
        computed=frozenset({"prediction_id", "predicted_at", "expected_by"}),
    )
    return RowReader(layout, options)


def _masked(cell: object) -> str | None:
    text = cells.prose(cell)
    return mask(text) if text and len(text) <= MAX_PREDICTION_CHARS else text


def _derive_id(fields: Fields) -> None:
    if "prediction_id" not in fields and "review_id" in fields and "prediction_text" in fields:
        fields["prediction_id"] = digest(fields["review_id"], fields["prediction_text"])


def _signal_type(value: str) -> str:
    name = cells.keyword(value, SIGNAL_TYPES)
    if name not in _BUILT_IN and len(name) <= MAX_ID_CHARS:
        for meant in get_close_matches(fold(name), _FOLDED, 1, _TYPO_SIMILARITY):
            raise ValueError(f"{shown(value)} is unknown; did you mean {SIGNAL_TYPES[meant]}?")
    return name


def _checked(read: Parsed[Prediction], options: ReadOptions) -> Parsed[Prediction]:
    """Applies the rules that span several fields."""
    kept: Parsed[Prediction] = Parsed(errors=read.errors, warnings=read.warnings)
    closes = cache(partial(due_at, zone=options.zone))
    for row, prediction in zip(read.rows, read.items, strict=True):
        made = prediction.predicted_at
        if made and closes(prediction.expected_by) <= made:
            message = (
                f"the deadline {prediction.expected_by} is before the prediction, "
                f"which was made on {made.astimezone(options.zone).date()}"
            )
            kept.errors.append(RowProblem(row=row, field="expected_by", message=message))
            continue
        kept.items.append(prediction)
        kept.rows.append(row)
        is_whole = made and prediction.project_id and prediction.prediction_text
        if not is_whole or prediction.expected_signal_type not in _BUILT_IN:
            kept.warnings.extend(_warnings(row, prediction))
    kept.errors.sort(key=lambda problem: problem.row or 0)
    return kept


def _warnings(row: int, prediction: Prediction) -> list[RowProblem]:
    found = {
        field: f"{field} is missing, so a person has to judge this prediction"
        for field in _NEEDED_TO_JUDGE
        if getattr(prediction, field) is None
    }
    if (expected := prediction.expected_signal_type) not in _BUILT_IN:
        found["expected_signal_type"] = (
            f"{expected!r} is not built in ({', '.join(SignalType)}), "
            "so only signal records with that signal_type can settle it"
        )
    return [RowProblem(row=row, field=field, message=text) for field, text in found.items()]
