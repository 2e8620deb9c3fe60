"""Reads the files and repositories named on the command line, and reports their faults."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from panout import advice
from panout.admission import admit
from panout.coverage import Coverage
from panout.errors import InvalidInput, PanoutError
from panout.evidence import Evidence
from panout.fields import MOMENT
from panout.intake import ReadOptions, format_of, parse_moment, read_predictions
from panout.intake.documents import refuse_past_file_limit
from panout.names import Names
from panout.policy import Policy, ScoringPolicy
from panout.prediction import Prediction
from panout.report import notice
from panout.settings import load_settings, load_toml
from panout.window import Window, window_of
from panout_cli.options import DateOrder
from panout_cli.terminal import complain, report_problems
from panout_evidence.config import load_config
from panout_evidence.sources.local import (
    Collected,
    combine,
    read_file,
    read_repository,
    read_source,
)
from panout_scorer.verify import span_warnings


@dataclass(frozen=True)
class Gathered:
    predictions: list[Prediction]
    records: list[Evidence]
    coverage: list[Coverage]
    had_errors: bool


def read_options(
    policy: Policy, names: Path | None, encoding: str, order: DateOrder | None
) -> ReadOptions:
    return ReadOptions(
        zone=policy.scoring.time_zone,
        names=load_toml(names, Names) if names else Names(),
        encoding=encoding,
        date_order=None if order is None else "dmy" if order is DateOrder.DMY else "mdy",
    )


def moment(flag: str, value: str | None, options: ReadOptions) -> datetime | None:
    if value is None:
        return None
    try:
        return MOMENT.validate_python(parse_moment(value, options.zone, options.date_order))
    except ValueError:
        raise InvalidInput(
            f"{flag}: expected a time such as 2026-05-24T06:40:00+08:00, not {value}"
        ) from None


@contextmanager
def naming(source: object) -> Iterator[None]:
    """Says which input a fault is in."""
    try:
        yield
    except PanoutError as error:
        raise type(error)(f"{source}: {error}") from None
    except OSError as error:
        raise InvalidInput(f"{source}: {error.strerror}") from None


def file_bytes(path: Path) -> bytes:
    refuse_past_file_limit(path.stat().st_size)
    return path.read_bytes()


def _read_ledger(path: Path, options: ReadOptions) -> tuple[list[Prediction], bool]:
    with naming(path):
        parsed = read_predictions(file_bytes(path), format_of(path.name), options)
    admission = admit(zip(parsed.rows, parsed.items, strict=True), {})
    wording = advice.wording_problems(admission.new)
    errors = [*parsed.errors, *admission.errors]
    report_problems(path, errors, [*parsed.warnings, *wording])
    return [prediction for _, prediction in admission.new], bool(errors)


def _period(predictions: Sequence[Prediction], policy: ScoringPolicy) -> Window | None:
    """The time in which a record can bear on any of the predictions."""
    windows = [window for each in predictions if (window := window_of(each, policy.time_zone))]
    if not windows:
        return None
    return Window(min(it.opens for it in windows), max(it.closes for it in windows)).with_margin


def gather(
    ledger: Path,
    files: Sequence[Path],
    repositories: Sequence[str],
    sources: Path | None,
    project: str | None,
    options: ReadOptions,
    policy: ScoringPolicy,
    as_of: datetime,
) -> Gathered:
    predictions, had_errors = _read_ledger(ledger, options)
    projects = {prediction.project_id for prediction in predictions if prediction.project_id}
    project = options.names.project_id(project) or (min(projects) if len(projects) == 1 else None)

    config = load_config(sources)
    context = config.context(as_of, options, load_settings().cache_dir)
    context = replace(context, period=_period(predictions, policy))
    parts: list[tuple[object, Collected]] = []
    for name, configured in config.sources.items():
        with naming(name):
            parts.append((name, read_source(configured, context)))
    for path in files:
        with naming(path):
            parts.append((path, read_file(path, options, project, as_of)))
    for location in repositories:
        if project is None:
            raise InvalidInput(
                f"the ledger has {len(projects)} projects; say which --git is for with --project"
            )
        with naming(location):
            parts.append(
                (location, read_repository(location, project, replace(context, folder=Path())))
            )
    if not parts:
        complain(
            "warning", "there is no --evidence, --git or --sources, so nothing can be observed"
        )

    for source, part in parts:
        strangers = sorted({record.project_id for record in part.records} - projects)
        typos = [
            notice(f"no prediction has the project {each}; is it a typo?") for each in strangers
        ]
        report_problems(source, part.errors, [*part.warnings, *typos])
    filed = [
        record for source, part in parts if isinstance(source, Path) for record in part.records
    ]
    for warning in span_warnings(predictions, filed, policy, as_of):
        complain("warning", warning)
    whole = combine([part for _, part in parts])
    return Gathered(predictions, whole.records, whole.coverage, had_errors or bool(whole.errors))
