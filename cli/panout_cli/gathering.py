"""Reads all that `panout verify` is given, and reports its faults."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path

from panout import advice
from panout.admission import admit
from panout.coverage import Coverage
from panout.errors import InvalidInput
from panout.evidence import Evidence
from panout.intake import ReadOptions, format_of, read_predictions
from panout.prediction import Prediction
from panout.report import RowProblem, notice
from panout.settings import load_settings
from panout.window import Window, window_of
from panout_cli import vouching
from panout_cli.inputs import Encodings, file_bytes, moment, naming
from panout_cli.terminal import complain, report_problems
from panout_evidence.config import Config, load_config
from panout_evidence.sources.base import Collected, Context
from panout_evidence.sources.files import FileSource
from panout_evidence.sources.local import EXPORTS, combine, read_file, read_repository, read_source

Problems = tuple[object, Sequence[RowProblem], Sequence[RowProblem]]
"""An input, its errors and its warnings."""


@dataclass(frozen=True)
class Inputs:
    """As they were typed. Times are read when the zone is known."""

    ledger: Path
    files: Sequence[Path] = ()
    repositories: Sequence[str] = ()
    branch: str | None = None
    sources: Path | None = None
    project: str | None = None
    as_of: str | None = None
    through: str | None = None
    encodings: Encodings = field(default_factory=Encodings)


@dataclass(frozen=True)
class Gathered:
    predictions: list[Prediction]
    records: list[Evidence]
    coverage: list[Coverage]
    as_of: datetime
    problems: list[Problems]
    advice: list[str]

    @property
    def had_errors(self) -> bool:
        return any(errors for _, errors, _ in self.problems)

    def report(self) -> None:
        for source, errors, warnings in self.problems:
            report_problems(source, errors, warnings)
        for message in self.advice:
            complain("warning", message)


def gather(inputs: Inputs, options: ReadOptions) -> Gathered:
    as_of = moment("--as-of", inputs.as_of, options) or datetime.now(UTC)
    predictions, ledger_problems = _read_ledger(inputs, options)
    projects = frozenset(each.project_id for each in predictions if each.project_id)
    owners = frozenset(each.owner_profile_id for each in predictions if each.owner_profile_id)
    config = load_config(inputs.sources)
    options = replace(options, projects=projects, people=owners)
    context = replace(
        config.context(as_of, options, load_settings().cache_dir),
        period=_period(predictions, options),
        through=moment("--through", inputs.through, options),
    )
    parts = list(_read_evidence(inputs, config, context))

    problems = [ledger_problems]
    for source, part in parts:
        strangers = sorted({record.project_id for record in part.records} - projects)
        typos = [notice(f"no prediction has the project {it}; is it a typo?") for it in strangers]
        problems.append((source, part.errors, [*part.warnings, *typos]))
    whole = combine([part for _, part in parts])
    said = (
        [] if parts else ["there is no --evidence, --git or --sources, so nothing can be observed"]
    )
    if not whole.errors and not context.through:
        tables = {EXPORTS, *(n for n, it in config.sources.items() if isinstance(it, FileSource))}
        said += vouching.advice(predictions, whole.coverage, tables, options.zone, as_of)
    return Gathered(predictions, whole.records, whole.coverage, as_of, problems, said)


def _read_ledger(inputs: Inputs, options: ReadOptions) -> tuple[list[Prediction], Problems]:
    path = inputs.ledger
    with naming(path):
        options = inputs.encodings.applied(path, options)
        parsed = read_predictions(file_bytes(path), format_of(path.name), options)
    admission = admit(zip(parsed.rows, parsed.items, strict=True), {})
    warnings = [*parsed.warnings, *advice.wording_problems(admission.new)]
    return [each for _, each in admission.new], (
        path,
        [*parsed.errors, *admission.errors],
        warnings,
    )


def _read_evidence(
    inputs: Inputs, config: Config, context: Context
) -> Iterator[tuple[object, Collected]]:
    projects = context.options.projects
    project = context.options.names.project_id(inputs.project)
    if project is None and len(projects) == 1:
        (project,) = projects
    for name, source in config.sources.items():
        with naming(name):
            yield name, read_source(source, context)
    for path in inputs.files:
        own = replace(context, options=inputs.encodings.applied(path, context.options))
        with naming(path):
            yield path, read_file(path, project, own)
    for location in inputs.repositories:
        if project is None:
            raise InvalidInput(
                f"the ledger has {len(projects)} projects; say which --git is for with --project"
            )
        with naming(location):
            here = replace(context, folder=Path())
            yield location, read_repository(location, project, here, inputs.branch)


def _period(predictions: Sequence[Prediction], options: ReadOptions) -> Window | None:
    """The time in which a record can bear on any of the predictions."""
    windows = [window for each in predictions if (window := window_of(each, options.zone))]
    if not windows:
        return None
    return Window(min(it.opens for it in windows), max(it.closes for it in windows)).with_margin
