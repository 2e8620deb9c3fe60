"""`panout backup` and `panout restore`."""

from pathlib import Path
from typing import Annotated

import typer

from panout_cli.options import DataDir


def backup(file: Annotated[Path, typer.Argument(dir_okay=False)], data_dir: DataDir = None) -> None:
    """Save everything to a file, while the system runs."""
    from panout_cli.backups import back_up
    from panout_cli.wiring import existing_database, settings_for

    settings = settings_for(data_dir)
    with existing_database(settings) as url:
        back_up(settings, url, file)
    print(f"Saved {file}.")


def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)], data_dir: DataDir = None
) -> None:
    """Load a backup into a new folder or an empty database."""
    from panout_cli import backups
    from panout_cli.wiring import own_database, settings_for

    settings = settings_for(data_dir)
    with own_database(settings) as url:
        backups.restore(settings, url, file)
    print(
        f"Restored {file}. When Panout starts, it takes again the reviews and evidence that NATS "
        "still holds. Send again what came by HTTP since the backup."
    )
