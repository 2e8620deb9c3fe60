"""Reads all that `panout verify` is given, and reports its faults."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path

from panout.errors import InvalidInput
from panout.evidence import Evidence
from panout.extraction.documents import Document
from panout.extraction.notes import NOTES
from panout.extraction.predictions import FindForecasts
from panout.extraction.preview import WrittenBy
from panout.intake import ReadOptions
from panout.prediction import Prediction
from panout.report import RowProblem, notice
from panout.rules.coverage import Coverage
from panout.rules.window import Window, window_of
from panout.settings import load_settings
from panout_cli import vouching
from panout_cli.inputs import Encodings, moment, naming
from panout_cli.ledgers import About, files_of, read_ledger
from panout_cli.terminal import complain, report_problems
from panout_evidence import (
    EXPORTS,
    Collected,
    Config,
    Context,
    FileSource,
    collect_notes,
    combine,
    load_config,
    read_file,
    read_repository,
    read_source,
)
from panout_ledger import admit, wording_problems

Problems = tuple[object, Sequence[RowProblem], Sequence[RowProblem], str]
"""An input, its errors, its warnings, and what their numbers count."""


@dataclass(frozen=True)
class Inputs:
    """As they were typed. Times are read when the zone is known."""

    ledger: Path
    files: Sequence[Path] = ()
    repositories: Sequence[str] = ()
    branch: str | None = None
    sources: Path | None = None
    about: About = field(default_factory=About)
    find_forecasts: FindForecasts | None = None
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
        return any(errors for _, errors, _, _ in self.problems)

    def report(self) -> None:
        for problems in self.problems:
            report_problems(*problems)
        for message in self.advice:
            complain("warning", message)


def gather(inputs: Inputs, options: ReadOptions) -> Gathered:
    as_of = moment("--as-of", inputs.as_of, options) or datetime.now(UTC)
    config = load_config(inputs.sources)
    predictions, documents, problems = _read_ledger(inputs, config, options)
    projects = frozenset(each.project_id for each in predictions if each.project_id)
    owners = frozenset(each.owner_profile_id for each in predictions if each.owner_profile_id)
    options = replace(options, projects=projects, people=owners)
    context = replace(
        config.context(as_of, options, load_settings().cache_dir),
        period=_period(predictions, options),
        through=moment("--through", inputs.through, options),
    )
    parts = list(_read_evidence(inputs, config, context))
    own_texts = {each.text.strip() for each in documents if each.written_by is WrittenBy.AI}
    for source, part in parts:
        if part.are_notes and any(record.text in own_texts for record in part.records):
            raise InvalidInput(
                f"{source} is both an AI's review and evidence; if people wrote it, give "
                "--written-by people, and it is evidence without being named twice"
            )
    if notes := [each for each in documents if each.written_by is WrittenBy.PEOPLE]:
        parts.append((inputs.ledger, collect_notes(notes, NOTES, context)))

    for source, part in parts:
        strangers = sorted({record.project_id for record in part.records} - projects)
        typos = [notice(f"no prediction has the project {it}; is it a typo?") for it in strangers]
        problems.append((source, part.errors, [*part.warnings, *typos], "row"))
    whole = combine([part for _, part in parts])
    said = (
        [] if parts else ["there is no --evidence, --git or --sources, so nothing can be observed"]
    )
    if not whole.errors and not context.through:
        tables = {
            EXPORTS,
            NOTES,
            *(n for n, it in config.sources.items() if isinstance(it, FileSource)),
        }
        said += vouching.advice(predictions, whole.coverage, tables, options.zone, as_of)
    return Gathered(predictions, whole.records, whole.coverage, as_of, problems, said)


def _read_ledger(
    inputs: Inputs, config: Config, options: ReadOptions
) -> tuple[list[Prediction], list[Document], list[Problems]]:
    named = {each.project_id for source in config.sources.values() for each in source.carries()}
    # With no server a project only joins the inputs, so a review's may go by its folder's name.
    folder = inputs.ledger if inputs.ledger.is_dir() else inputs.ledger.parent
    usual = named.pop() if len(named) == 1 else folder.resolve().name or "project"
    options = replace(options, people=options.people | set(config.identities.values()))
    known: dict[str, list[Prediction]] = {}
    documents, problems, said = list[Document](), list[Problems](), set[RowProblem]()
    for file in read_ledger(
        inputs.ledger,
        inputs.about,
        inputs.encodings,
        options,
        inputs.find_forecasts,
        usual_project=usual,
    ):
        parsed = file.found.parsed
        admission = admit(zip(parsed.rows, parsed.items, strict=True), known)
        known |= {each.prediction_id: [each] for _, each in admission.new}
        # What holds for a whole folder is said once.
        warnings = [each for each in parsed.warnings if each.row or each not in said]
        said.update(warnings)
        warnings += wording_problems(admission.new)
        problems.append((file.path, [*parsed.errors, *admission.errors], warnings, file.unit))
        documents += file.documents
    return [each for (each,) in known.values()], documents, problems


def _read_evidence(
    inputs: Inputs, config: Config, context: Context
) -> Iterator[tuple[object, Collected]]:
    projects = context.options.projects
    project = context.options.names.project_id(inputs.about.project)
    if project is None and len(projects) == 1:
        (project,) = projects
    for name, source in config.sources.items():
        with naming(name):
            yield name, read_source(source, context)
    for given in inputs.files:
        own = replace(context, options=inputs.encodings.applied(given, context.options))
        for path in files_of(given):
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
