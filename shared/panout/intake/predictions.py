"""Reads ledgers and reviews."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from functools import cache, partial

from panout.errors import InvalidInput
from panout.fields import digest
from panout.i18n import msg
from panout.intake import cells, tracker_ledgers, trackers
from panout.intake.columns import Columns
from panout.intake.documents import decode, json_document, json_lines
from panout.intake.options import Format, Parsed, ReadOptions
from panout.intake.rows import Fields, Layout, RowReader
from panout.intake.sheets import read_tables
from panout.intake.spelling import (
    EVIDENCE_HEADERS,
    PREDICTION_HEADERS,
    RISK_TIERS,
    SIGNAL_TYPES,
    fold,
    shown,
)
from panout.intake.tables import Table, csv_table
from panout.limits import MAX_ID_CHARS, MAX_PREDICTION_CHARS
from panout.prediction import Prediction, RiskTier, SignalType
from panout.report import NOTE, RowProblem, notice
from panout.rules.window import due_at
from panout.text.masking import mask

_BUILT_IN = frozenset(signal.value for signal in SignalType)
_FOLDED = tuple(map(fold, SignalType))
_TYPO_SIMILARITY = 0.85
_NEEDED_TO_JUDGE = ("project_id", "predicted_at", "prediction_text")
# A review's job is the one that wrote it, whose deliverable proves none of its predictions.
_NOT_INHERITED = ("prediction_id", "prediction_text", "hermes_job_id")
_REQUIRED = ("prediction_id", "expected_signal_type", "expected_by", "risk_tier")
_WITHOUT_A_COLUMN = {
    "prediction_id": msg("each id derives from its row"),
    "expected_signal_type": msg("any source can settle these predictions"),
    "risk_tier": msg("the risk is low unless the rubric makes it high"),
}
_DEFAULTS = {"expected_signal_type": SignalType.ANY.value, "risk_tier": RiskTier.LOW.value}

Complete = Callable[[Fields], None]


def read_predictions(data: bytes, format: Format, options: ReadOptions) -> Parsed[Prediction]:
    if format == "json":
        return parse_document(json_document(data, options), options)
    if format == "jsonl":
        reader = _reader(options)
        reader.read_objects(json_lines(decode(data, options.encoding), options.max_rows))
        parsed = _checked(reader.parsed, options)
    else:
        parsed = _read_tables(data, format, options)
    if not parsed.items and not parsed.errors:
        parsed.warnings.append(notice(msg("the ledger has no rows")))
    return parsed


def parse_document(document: object, options: ReadOptions) -> Parsed[Prediction]:
    """JSON may be a list, `{"predictions": [...]}`, a whole review, one prediction or a board."""
    if isinstance(document, list):
        return parse_predictions(document, options)
    if isinstance(document, dict) and "prediction_id" in document:
        return parse_predictions([document], options)
    if (
        isinstance(document, dict)
        and "predictions" not in document
        and (tasks := trackers.json_tasks(document)) is not None
    ):
        return _read_tasks(list(enumerate(tasks, 1)), options)
    return parse_review(document, options)


def is_ledger_table(data: bytes, options: ReadOptions) -> bool:
    """Whether plain text has a ledger's header. A table drawn with bars belongs to a review."""
    table = csv_table(data, options, _header_columns(options).recognised)
    return (
        table.recognised >= 2 and "expected_by" in _fields_of(table, options) and not table.is_drawn
    )


def _header_columns(options: ReadOptions) -> Columns:
    return Columns({**EVIDENCE_HEADERS, **PREDICTION_HEADERS}, options.columns)


def _fields_of(table: Table, options: ReadOptions) -> set[str]:
    return {name for _, name in Columns(PREDICTION_HEADERS, options.columns).fields(table.header)}


def _read_tables(data: bytes, format: Format, options: ReadOptions) -> Parsed[Prediction]:
    recognise = _header_columns(options).recognised
    if format == "xlsx":
        # Beside a whole ledger, a sheet that only has due dates is something else.
        with suppress(InvalidInput):
            return read_tables(
                data, format, options, recognise, partial(_read_whole, options=options)
            )
    return read_tables(data, format, options, recognise, partial(_read_any, options=options))


def _read_whole(
    table: Table, options: ReadOptions, complete: Complete = lambda fields: None
) -> Parsed[Prediction]:
    reader = _reader(options, complete)
    reader.read_table(table)
    return _checked(reader.parsed, options)


def _read_any(table: Table, options: ReadOptions) -> Parsed[Prediction]:
    """A tracker's export, or a ledger that may lack some columns."""
    present = {*_fields_of(table, options), *options.defaults}
    absent = [name for name in _WITHOUT_A_COLUMN if name not in present]
    if absent and (export := tracker_ledgers.tasks_in(table, options)):
        return _read_tasks(*export)
    defaults = {name: _DEFAULTS[name] for name in absent if name in _DEFAULTS}
    options = replace(options, defaults={**defaults, **options.defaults})
    if "prediction_id" in absent:
        parsed = _read_whole(table, options, _derive_row_id)
        parsed.errors[:] = map(_as_missing_text, parsed.errors)
    else:
        parsed = _read_whole(table, options)
    used = {at for at, _ in Columns(PREDICTION_HEADERS, options.columns).fields(table.header)}
    unread = [shown(cell) for at, cell in enumerate(table.header[:40]) if cell and at not in used]
    hint = msg(" (not read: {headers})", headers=unread) if unread else ""
    parsed.warnings[:0] = [
        notice(
            msg(
                "there is no column for {name}{hint}, so {default}",
                name=name,
                hint=hint,
                default=_WITHOUT_A_COLUMN[name],
            )
        )
        for name in absent
    ]
    return parsed


def _as_missing_text(problem: RowProblem) -> RowProblem:
    """Where ids derive from the text, only a row with no text has no id."""
    if problem.field != "prediction_id":
        return problem
    message = problem.message.replace("prediction_id", "prediction_text")
    return problem.model_copy(update={"field": "prediction_text", "message": message})


def _read_tasks(tasks: tracker_ledgers.Tasks, options: ReadOptions) -> Parsed[Prediction]:
    reader, due = _reader(options), [(row, task) for row, task in tasks if task.get("due_date")]
    for row, task in due:
        try:
            reader.read_objects([(row, tracker_ledgers.as_prediction(task, options))])
        except (ValueError, TypeError) as error:
            reader.reject(row, None, str(error))
    said = msg(
        "read as a tracker's export: {count:,} task(s) are predicted to be done by their due "
        "dates, and {other_count:,} have none. Give it as evidence too",
        count=len(due),
        other_count=len(tasks) - len(due),
    )
    reader.parsed.warnings.append(notice(said, NOTE))
    return _checked(reader.parsed, options)


def parse_predictions(items: Sequence[object], options: ReadOptions) -> Parsed[Prediction]:
    reader = _reader(options)
    reader.read_list(items)
    return _checked(reader.parsed, options)


def parse_review(payload: object, options: ReadOptions) -> Parsed[Prediction]:
    """Predictions inherit the review's fields; a missing id derives from review and text."""
    if not isinstance(payload, dict) or not isinstance(payload.get("predictions"), list):
        raise InvalidInput(
            msg('Expected a JSON object with a list under "predictions", or a review under "text".')
        )
    shared = {
        field: payload[field]
        for field in Prediction.model_fields
        if field in payload and field not in _NOT_INHERITED
    }
    reader = _reader(options, _derive_id) if "review_id" in shared else _reader(options)
    reader.inherit({"review_job_id": payload.get("hermes_job_id"), **shared})
    reader.read_list(payload["predictions"])
    return _checked(reader.parsed, options)


def _reader(
    options: ReadOptions, complete: Complete = lambda fields: None
) -> RowReader[Prediction]:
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
        "tags": cells.tags,
        "origin": cells.optional(),
    }
    required = ("prediction_text", "expected_by") if complete is _derive_row_id else _REQUIRED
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


def _derive_row_id(fields: Fields) -> None:
    if "prediction_text" in fields:
        names = (
            "project_id",
            "predicted_at",
            "prediction_text",
            "expected_by",
            "owner_profile_id",
            "predictor",
        )
        fields["prediction_id"] = digest(*map(fields.get, names))


def _signal_type(value: str) -> str:
    name = cells.keyword(value, SIGNAL_TYPES)
    if name not in _BUILT_IN and len(name) <= MAX_ID_CHARS:
        for meant in get_close_matches(fold(name), _FOLDED, 1, _TYPO_SIMILARITY):
            raise ValueError(
                msg(
                    "{value} is unknown; did you mean {signal_types}?",
                    value=shown(value),
                    signal_types=SIGNAL_TYPES[meant],
                )
            )
    return name


def _checked(read: Parsed[Prediction], options: ReadOptions) -> Parsed[Prediction]:
    """Applies the rules that span several fields."""
    kept: Parsed[Prediction] = Parsed(errors=read.errors, warnings=read.warnings)
    closes = cache(partial(due_at, zone=options.zone))
    for row, prediction in zip(read.rows, read.items, strict=True):
        made = prediction.predicted_at
        if made and closes(prediction.expected_by) <= made:
            message = msg(
                "the deadline {expected_by} is before the prediction, which was made on {date}",
                expected_by=prediction.expected_by,
                date=made.astimezone(options.zone).date(),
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
        field: msg("{field} is missing, so a person has to judge this prediction", field=field)
        for field in _NEEDED_TO_JUDGE
        if getattr(prediction, field) is None
    }
    if (expected := prediction.expected_signal_type) not in _BUILT_IN:
        found["expected_signal_type"] = msg(
            "{expected} is not built in ({items}), so only signal records with that signal_type can settle it",
            expected=repr(expected),
            items=list(SignalType),
        )
    return [RowProblem(row=row, field=field, message=text) for field, text in found.items()]
