"""`panout verify`."""

from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from panout_cli.options import Encoding, NamesFile, Order


class OutputFormat(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"
    CSV = "csv"
    HTML = "html"


def verify(
    ledger: Annotated[Path, typer.Argument(help="Predictions: CSV, TSV, XLSX, JSON or JSONL.")],
    evidence: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Evidence, or a LINE chat export. Repeatable."),
    ] = None,
    git: Annotated[
        list[str] | None, typer.Option(metavar="REPO", help="A git repository. Repeatable.")
    ] = None,
    sources: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A sources file, as PANOUT_SOURCES names for a server."),
    ] = None,
    project: Annotated[
        str | None,
        typer.Option(help="The project of --git and chat files, if the ledger has several."),
    ] = None,
    as_of: Annotated[
        str | None, typer.Option(metavar="TIME", help="Judge as at this time; by default now.")
    ] = None,
    output: Annotated[OutputFormat, typer.Option("--format")] = OutputFormat.TABLE,
    names: NamesFile = None,
    encoding: Encoding = "utf-8",
    date_order: Order = None,
) -> None:
    """Judge predictions in a file, with no server."""
    from panout.settings import load_policy, load_settings
    from panout_cli import inputs, reports, terminal
    from panout_scorer import verify as judging
    from panout_scorer.judge import load_judge

    policy = load_policy(load_settings())
    options = inputs.read_options(policy, names, encoding, date_order)
    moment = inputs.moment("--as-of", as_of, options) or datetime.now(UTC)
    gathered = inputs.gather(
        ledger, evidence or [], git or [], sources, project, options, policy.scoring, moment
    )

    judge = load_judge()
    with terminal.progress("Judging") as advance:
        verified = judging.verify(
            *(judge, gathered.predictions, gathered.records, gathered.coverage),
            *(policy.scoring, moment, options.names, advance),
        )
    reports.write(output, verified, gathered.records, policy, moment)
    raise typer.Exit(1 if gathered.had_errors else 0)
