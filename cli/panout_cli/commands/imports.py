"""`panout import`."""

from pathlib import Path
from typing import Annotated

import typer

from panout_cli.options import Encoding, NamesFile, Order, Statuses, Through


def import_files(
    ledger: Annotated[
        Path | None, typer.Argument(help="Predictions: CSV, TSV, XLSX, JSON or JSONL.")
    ] = None,
    evidence: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Evidence, or a LINE chat export. Repeatable."),
    ] = None,
    project: Annotated[
        str | None, typer.Option(help="The project of evidence that names none.")
    ] = None,
    through: Through = None,
    names: NamesFile = None,
    statuses: Statuses = None,
    encoding: Encoding = None,
    date_order: Order = None,
) -> None:
    """Send files to a running Panout, at PANOUT_URL with PANOUT_TOKEN."""
    from panout.errors import InvalidInput
    from panout.settings import load_policy, load_settings
    from panout_cli import inputs, uploads

    if not (ledger or evidence or names):
        raise InvalidInput("give a ledger, --evidence or --names")
    settings, files = load_settings(), evidence or []
    zone = load_policy(settings).scoring.time_zone
    options = inputs.read_options(zone, names, date_order, statuses)
    encodings = inputs.Encodings.parse(encoding, [ledger, *files] if ledger else files)
    upload = uploads.Upload(settings, options, encodings, through)
    kept = [upload.ledger(ledger)] if ledger else []
    kept += upload.evidence(files, project)
    raise typer.Exit(0 if all(kept) else 1)
