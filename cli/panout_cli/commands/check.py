"""`panout check`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from panout_cli.options import Encoding, MadeAt, Order

if TYPE_CHECKING:
    from panout.intake import Parsed
    from panout.prediction import Prediction
    from panout.report import RowProblem

Problems = tuple[list["RowProblem"], list["RowProblem"]]
"""Errors and warnings."""


def check(
    ledger: Annotated[
        Path, typer.Argument(help="Predictions: a table, JSON or a written review.", dir_okay=False)
    ],
    project: Annotated[str | None, typer.Option(help="The project of whatever names none.")] = None,
    made_at: MadeAt = None,
    strict: Annotated[bool, typer.Option("--strict", help="Exit with 1 on warnings too.")] = False,
    encoding: Encoding = None,
    date_order: Order = None,
) -> None:
    """Say what would make these predictions hard to judge, and store nothing."""
    from panout.report import NOTES_ONLY
    from panout.settings import load_policy, load_settings
    from panout_cli.inputs import Encodings, read_options
    from panout_cli.ledgers import About, read_ledger
    from panout_cli.remote import as_the_server_reads
    from panout_cli.terminal import report_problems

    settings = load_settings()
    options = read_options(load_policy(settings).scoring.time_zone, None, date_order)
    if settings.token:
        options = as_the_server_reads(settings, options)
    (file,) = read_ledger(
        ledger, About(project, made_at), Encodings.parse(encoding, [ledger]), options
    )
    parsed = file.found.parsed
    if settings.token:
        errors, warnings = _ask(settings.url, settings.token.get_secret_value(), parsed)
    else:
        errors, warnings = _look(parsed)
    errors = sorted([*parsed.errors, *errors], key=lambda problem: problem.row or 0)
    report_problems(ledger, errors, [], file.unit)
    # One at a time, since a list of warnings is cut short and here they are the point.
    for warning in sorted(warnings, key=lambda problem: problem.row or 0):
        report_problems(ledger, [], [warning], file.unit)
    print(
        f"Predictions read: {len(parsed.items)}. Errors: {len(errors)}. Warnings: {len(warnings)}."
    )
    if not settings.token:
        print("Set PANOUT_TOKEN to check for repeats, missing sources and what is already true.")
    raise typer.Exit(
        1 if errors or (strict and any(each.field not in NOTES_ONLY for each in warnings)) else 0
    )


def _look(parsed: "Parsed[Prediction]") -> Problems:
    from panout_ledger import admit, wording_problems

    admission = admit(zip(parsed.rows, parsed.items, strict=True), {})
    wording = wording_problems(admission.new)
    return list(admission.errors), [*parsed.warnings, *wording]


def _ask(url: str, token: str, parsed: "Parsed[Prediction]") -> Problems:
    from panout.client import Client

    def at_its_row(problem: "RowProblem") -> "RowProblem":
        return problem.model_copy(update={"row": problem.row and parsed.rows[problem.row - 1]})

    with Client(url, token, attempts=2) as panout:
        report = panout.import_predictions(parsed.items, dry_run=True)
    return list(map(at_its_row, report.errors)), list(map(at_its_row, report.warnings))
