"""`panout model`: the judge's models."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="Manage the judge's models.", no_args_is_help=True)


@app.command()
def fetch(
    to: Annotated[
        Path | None,
        typer.Option(
            file_okay=False,
            metavar="FOLDER",
            help="Fetch into this folder, to copy to an offline host and name in PANOUT_MODEL_DIR.",
        ),
    ] = None,
) -> None:
    """Download the two models (700 MB) ahead of their first use, check them, and print their folder."""
    from panout_scorer import GRANITE, MODELS, ModelSettings, fetch_model, model_folder

    settings = ModelSettings.from_environment()
    folders = {
        spec.name: fetch_model(spec, to / spec.subfolder) if to else model_folder(spec, settings)
        for spec in MODELS
    }
    typer.echo(folders[GRANITE.name])
