"""`panout dead-letters`."""

from pathlib import Path
from typing import Annotated

import typer

from panout_cli.options import DataDir

app = typer.Typer(help="See and retry messages that could not be handled.", no_args_is_help=True)

LetterId = Annotated[int, typer.Argument(min=1, max=2**62)]


@app.command("list")
def list_letters(data_dir: DataDir = None) -> None:
    """List them with their errors."""
    from panout.bus.dead_letters import waiting
    from panout_cli.terminal import print_table
    from panout_cli.wiring import operate

    letters = operate(data_dir, lambda rt: waiting(rt.pool, limit=1000))
    rows = [(each.id, each.consumer, each.subject, each.error, each.body[:120]) for each in letters]
    if rows:
        print_table(("Id", "Service", "Subject", "Error", "Message"), rows)
    else:
        print("There are no dead letters.")


@app.command()
def retry(letter_id: LetterId, data_dir: DataDir = None) -> None:
    """Put one back on the bus."""
    _close(letter_id, data_dir, retry=True)


@app.command()
def dismiss(letter_id: LetterId, data_dir: DataDir = None) -> None:
    """Take one off the list. It stays in the database."""
    _close(letter_id, data_dir, retry=False)


def _close(letter_id: int, data_dir: Path | None, *, retry: bool) -> None:
    from panout.bus.dead_letters import close
    from panout_cli.wiring import operate

    operate(data_dir, lambda rt: close(rt.pool, letter_id, rt.now(), retry=retry))
    print(f"{'Retrying' if retry else 'Dismissed'} {letter_id}.")
