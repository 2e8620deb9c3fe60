"""`panout report`."""

from enum import StrEnum
from typing import Annotated

import typer

from panout_cli.options import Language, Output


class ReportFormat(StrEnum):
    HTML = "html"
    TEXT = "text"
    JSON = "json"


def report(
    project: Annotated[str | None, typer.Option(metavar="ID", help="Only this project.")] = None,
    predictor: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this predictor.")
    ] = None,
    tag: Annotated[str | None, typer.Option(help="Only predictions with this tag.")] = None,
    since: Annotated[
        str | None, typer.Option(metavar="DAY", help="Only deadlines from this day.")
    ] = None,
    language: Language = None,
    format: Annotated[
        ReportFormat | None,
        typer.Option(
            help="`text` is a few lines for a chat. By default html, but text on a terminal."
        ),
    ] = None,
    output: Output = None,
) -> None:
    """Say on one page whether a running Panout's predictions are better than a guess."""
    import sys

    from panout.names import Names
    from panout.settings import load_settings
    from panout_cli.remote import call, send
    from panout_cli.terminal import complain, console, plain, write_out

    settings = load_settings()
    on_terminal = output is None and sys.stdout.isatty()
    query = {
        "project_id": project and Names(**call(settings, "GET", "/names")).project_id(project),
        "predictor": predictor,
        "tag": tag,
        "since": since,
        "language": language,
        "format": format or (ReportFormat.TEXT if on_terminal else ReportFormat.HTML),
    }
    given = {name: value for name, value in query.items() if value}
    text = send(settings, "GET", "/figures/report", params=given).text
    if on_terminal:
        console().print(plain(text), soft_wrap=True)
        complain("note", "for the whole page, add --output report.html")
    else:
        write_out(text, output)
