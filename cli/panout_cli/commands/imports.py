"""`panout import`."""

from pathlib import Path
from typing import Annotated

import typer

from panout_cli.options import (
    LEDGER_HELP,
    Encoding,
    MadeAt,
    NamesFile,
    Order,
    Predictor,
    Statuses,
    Tags,
    Through,
    WrittenBy,
)


def import_files(
    ledger: Annotated[Path | None, typer.Argument(help=LEDGER_HELP)] = None,
    evidence: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE",
            help="Evidence, a LINE export, or people's notes or their folder. Repeatable.",
        ),
    ] = None,
    project: Annotated[str | None, typer.Option(help="The project of whatever names none.")] = None,
    made_at: MadeAt = None,
    written_by: WrittenBy = None,
    predictor: Predictor = None,
    tags: Tags = None,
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
    from panout_cli.ledgers import About

    if not (ledger or evidence or names):
        raise InvalidInput("give a ledger, --evidence or --names")
    settings, files = load_settings(), evidence or []
    zone = load_policy(settings).scoring.time_zone
    options = inputs.read_options(zone, names, date_order, statuses)
    encodings = inputs.Encodings.parse(encoding, [ledger, *files] if ledger else files)
    upload = uploads.Upload(settings, options, encodings, through)
    kept = (
        upload.ledger(ledger, About(project, made_at, written_by, predictor, tags))
        if ledger
        else []
    )
    kept += upload.evidence(files, project)
    raise typer.Exit(0 if all(kept) else 1)
