"""`panout extract`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from panout_cli.options import Encoding, MadeAt, NamesFile, Order, Predictor, Tags, WrittenBy


def extract(
    review: Annotated[
        Path,
        typer.Argument(help="A review, minutes or a plan (.md, .txt, .docx), or a folder of them."),
    ],
    project: Annotated[
        str | None, typer.Option(metavar="ID", help="The project that it is about.")
    ] = None,
    made_at: MadeAt = None,
    written_by: WrittenBy = None,
    predictor: Predictor = None,
    tags: Tags = None,
    rules_only: Annotated[
        bool, typer.Option("--rules-only", help="Ask no language model, even if one is set up.")
    ] = False,
    names: NamesFile = None,
    encoding: Encoding = None,
    date_order: Order = None,
) -> None:
    """Print the predictions in a written review as a CSV ledger, and say what was left out."""
    from panout.rules.rubric import DEFAULT_RUBRIC
    from panout.settings import load_policy, load_settings
    from panout_cli.inputs import Encodings, read_options
    from panout_cli.ledgers import About, read_ledger
    from panout_cli.terminal import report_problems, report_skipped
    from panout_console.export import ledger_lines
    from panout_scorer import forecast_finder

    policy = load_policy(load_settings())
    options = read_options(policy.scoring.time_zone, names, date_order)
    about = About(project, made_at, written_by, predictor, tags)
    encodings, find = (
        Encodings.parse(encoding, [review]),
        None if rules_only else forecast_finder(policy),
    )
    files = list(read_ledger(review, about, encodings, options, find, keeps_strangers=True))
    for file in files:
        parsed = file.found.parsed
        report_problems(file.path, parsed.errors, parsed.warnings, unit=file.unit)
        report_skipped(file.path, len(parsed.items), file.found.skipped)
    predictions = (
        DEFAULT_RUBRIC.applied_to(each) for file in files for each in file.found.parsed.items
    )
    sys.stdout.buffer.write("".join(ledger_lines(predictions, options.zone)).encode())
    raise typer.Exit(1 if any(file.found.parsed.errors for file in files) else 0)
