"""The `panout` command."""

import gc
import sys
from io import TextIOWrapper
from typing import Annotated

import typer

from panout.errors import PanoutError
from panout_cli.commands import (
    alert,
    backup,
    check,
    dead_letters,
    demo,
    doctor,
    evaluate,
    extract,
    imports,
    lab,
    mcp,
    model,
    replay,
    report,
    reviews,
    run,
    silence,
    status,
    sync,
    token,
    verify,
)

app = typer.Typer(
    help="Did it pan out? Records predictions, collects what happened and judges each with citations.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"panout {version('panout')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


app.command()(demo.demo)
app.command()(verify.verify)
app.command()(extract.extract)
app.command()(report.report)
app.command()(run.up)
app.command()(run.serve)
app.command("import")(imports.import_files)
app.command()(check.check)
app.command()(sync.sync)
app.command()(status.status)
app.command()(mcp.mcp)
app.command()(doctor.doctor)
app.command()(replay.replay)
app.command()(backup.backup)
app.command()(backup.restore)
app.command("test-alert")(alert.send_test_alert)
app.command("eval")(evaluate.evaluate)
app.add_typer(lab.app, name="lab")
app.add_typer(dead_letters.app, name="dead-letters")
app.add_typer(reviews.app, name="reviews")
app.add_typer(silence.app, name="silence")
app.add_typer(token.app, name="token")
app.add_typer(model.app, name="model")


def main() -> None:
    """Exits with 0 when all is well, 1 when some rows or checks failed, and 2 when nothing ran."""
    # Records and passages are many and seldom form cycles, so Python's default looks too often.
    gc.set_threshold(50_000)
    if isinstance(sys.stdout, TextIOWrapper):
        # A terminal that is not UTF-8 lacks some characters, which must not end the command.
        sys.stdout.reconfigure(errors="replace")
    try:
        app()
    except PanoutError as error:
        from panout_cli.terminal import complain

        complain("error", str(error))
        sys.exit(2)
