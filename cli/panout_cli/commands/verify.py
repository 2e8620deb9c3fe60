"""`panout verify`."""

from dataclasses import replace
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from panout.errors import InvalidInput
from panout_cli.options import (
    LEDGER_HELP,
    Encoding,
    Language,
    MadeAt,
    NamesFile,
    Order,
    Output,
    Predictor,
    Statuses,
    Tags,
    Through,
    WrittenBy,
)


class OutputFormat(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"
    CSV = "csv"
    HTML = "html"


def _format_for(chosen: OutputFormat | None, output: Path | None) -> OutputFormat:
    if output is None:
        return chosen or OutputFormat.TABLE
    format = chosen or next((it for it in OutputFormat if output.suffix.lower() == f".{it}"), None)
    if format in (None, OutputFormat.TABLE):
        raise InvalidInput("--output needs --format html, csv or jsonl, or a name that ends so")
    return OutputFormat(format)


def verify(
    ledger: Annotated[Path, typer.Argument(help=LEDGER_HELP)],
    evidence: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE",
            help="Evidence, a LINE export, or people's notes or their folder. Repeatable.",
        ),
    ] = None,
    git: Annotated[
        list[str] | None, typer.Option(metavar="REPO", help="A git repository. Repeatable.")
    ] = None,
    branch: Annotated[
        str | None, typer.Option(help="The branch of --git; by default the remote's main one.")
    ] = None,
    sources: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A sources file, as PANOUT_SOURCES names for a server."),
    ] = None,
    project: Annotated[
        str | None,
        typer.Option(help="The project of whatever names none: reviews, --git, chats and notes."),
    ] = None,
    made_at: MadeAt = None,
    written_by: WrittenBy = None,
    predictor: Predictor = None,
    tags: Tags = None,
    as_of: Annotated[
        str | None, typer.Option(metavar="TIME", help="Judge as at this time; by default now.")
    ] = None,
    through: Through = None,
    time_zone: Annotated[
        str | None, typer.Option(metavar="ZONE", help="The team's zone; by default Asia/Taipei.")
    ] = None,
    reader: Annotated[
        str | None,
        typer.Option(
            help="`local`, `llm`, `cascade` or a policy's backend; by default the policy's."
        ),
    ] = None,
    dry_run: Annotated[
        bool,
        typer.Option("--dry-run", help="Print what the language model would be asked, and stop."),
    ] = False,
    requests: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the model's requests as a batch file, and stop."),
    ] = None,
    answers: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Take the model's answers from a batch's results."),
    ] = None,
    format: Annotated[
        OutputFormat | None, typer.Option(help="By default table, or what --output's name ends in.")
    ] = None,
    output: Output = None,
    language: Language = None,
    names: NamesFile = None,
    statuses: Statuses = None,
    encoding: Encoding = None,
    date_order: Order = None,
) -> None:
    """Judge predictions in a file, with no server."""
    from panout.policy import ScoringPolicy
    from panout.settings import load_policy, load_settings
    from panout_cli import reports, terminal, zones
    from panout_cli.gathering import Gathered, Inputs, gather
    from panout_cli.inputs import Encodings, read_options
    from panout_cli.ledgers import About
    from panout_cli.reading import Reader
    from panout_scorer import Verified, forecast_finder, rival_zone, verify_predictions

    policy = load_policy(load_settings())
    if time_zone:
        policy = policy.in_zone(zones.zone_named(time_zone))
    options = read_options(policy.scoring.time_zone, names, date_order, statuses)
    files, format = evidence or [], _format_for(format, output)
    is_offline = dry_run or requests is not None or answers is not None or reader == "local"
    inputs = Inputs(
        ledger=ledger,
        files=files,
        repositories=git or [],
        branch=branch,
        sources=sources,
        about=About(project, made_at, written_by, predictor, tags),
        find_forecasts=None if is_offline else forecast_finder(policy),
        as_of=as_of,
        through=through,
        encodings=Encodings.parse(encoding, [ledger, *files]),
    )
    chosen = Reader(policy, reader, answers, is_dry=dry_run or requests is not None)
    gathered = gather(inputs, options)
    gathered.report()
    if format is not OutputFormat.TABLE:
        terminal.complain("note", f"the time zone is {options.zone}")

    def judged(found: Gathered, scoring: ScoringPolicy) -> list[Verified]:
        return verify_predictions(
            partial(chosen.read, found.as_of),
            found.predictions,
            found.records,
            found.coverage,
            scoring,
            found.as_of,
            options.names,
        )

    verified = judged(gathered, policy.scoring)
    if rival := rival_zone(policy.scoring):
        there = gather(inputs, replace(options, zone=rival))
        verified = zones.reconciled(verified, judged(there, policy.in_zone(rival).scoring), rival)
    if chosen.is_dry:
        chosen.show_requests(requests)
        raise typer.Exit(1 if gathered.had_errors else 0)
    reports.write(format, verified, gathered.records, policy, gathered.as_of, output, language)
    chosen.report(verified)
    raise typer.Exit(1 if gathered.had_errors or chosen.failures else 0)
