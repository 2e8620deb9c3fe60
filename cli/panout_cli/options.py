"""Options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

DEFAULT_PORT = 8400


class DateOrder(StrEnum):
    DMY = "dmy"
    MDY = "mdy"


class Stage(StrEnum):
    LEDGER = "ledger"
    EVIDENCE = "evidence"
    SCORER = "scorer"
    REVIEW = "review"
    WATCHDOG = "watchdog"
    STREAM = "stream"


DataDir = Annotated[
    Path | None,
    typer.Option(file_okay=False, metavar="DIR", help="The folder of the embedded database."),
]
Port = Annotated[int, typer.Option(min=0, max=65535, help="The HTTP port; 0 takes a free one.")]
Encoding = Annotated[
    list[str] | None,
    typer.Option(
        metavar="[FILE=]NAME",
        help="The CSV files' encoding, such as cp950, or one file's. Repeatable.",
    ),
]
Statuses = Annotated[
    list[str] | None,
    typer.Option(
        "--status",
        metavar="NAME=MEANING",
        help="A tracker's own status, as Deployed=done. Repeatable.",
    ),
]
Through = Annotated[
    str | None,
    typer.Option(metavar="TIME", help="Vouch that the tables and JSON are complete up to here."),
]
Order = Annotated[DateOrder | None, typer.Option(help="How to read a date such as 05/06/2026.")]
NamesFile = Annotated[
    Path | None,
    typer.Option("--names", metavar="FILE", help="TOML with [projects] and [people]: id = name."),
]
