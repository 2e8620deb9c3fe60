"""Options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal

import typer

DEFAULT_PORT = 8400


class DateOrder(StrEnum):
    DMY = "dmy"
    MDY = "mdy"


class Author(StrEnum):
    AI = "ai"
    PEOPLE = "people"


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
    typer.Option(
        metavar="TIME", help="Vouch that the tables, JSON and notes are complete up to here."
    ),
]
Order = Annotated[DateOrder | None, typer.Option(help="How to read a date such as 05/06/2026.")]
NamesFile = Annotated[
    Path | None,
    typer.Option("--names", metavar="FILE", help="TOML with [projects] and [people]: id = name."),
]
LEDGER_HELP = (
    "Predictions: a table, JSON, a written review (.md, .txt, .docx) or a folder of reviews."
)
MadeAt = Annotated[
    str | None,
    typer.Option(
        metavar="TIME",
        help="When the review was written; by default the date in its title or name.",
    ),
]
WrittenBy = Annotated[
    Author | None,
    typer.Option(help="Who wrote the reviews; by default ai. What people wrote is evidence too."),
]
Predictor = Annotated[str | None, typer.Option(metavar="NAME", help="Whose predictions they are.")]
Tags = Annotated[
    list[str] | None,
    typer.Option("--tag", metavar="TAG", help="A tag for the predictions. Repeatable."),
]
Language = Annotated[
    Literal["zh-TW", "en"] | None,
    typer.Option(help="The report's language; by default that of most predictions."),
]
Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", dir_okay=False, help="Write to this file."),
]
