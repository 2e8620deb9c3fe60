"""`panout sync`."""

import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from panout.errors import InvalidInput
from panout_cli.options import DataDir

if TYPE_CHECKING:
    from panout.process.runtime import Runtime
    from panout_evidence import Progress, SyncOutcome

_PROGRESS_SECONDS = 2


def sync(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[SOURCE]...", help="By default, all of them.")
    ] = None,
    config: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The sources; by default PANOUT_SOURCES.")
    ] = None,
    from_start: Annotated[
        bool, typer.Option("--from-start", help="Read everything again, not only what is new.")
    ] = False,
    forget: Annotated[
        str | None, typer.Option(metavar="SOURCE", help="Stop waiting for a source that is gone.")
    ] = None,
    data_dir: DataDir = None,
) -> None:
    """Collect evidence from the configured sources, once."""
    from panout.settings import load_settings
    from panout_cli.wiring import operate
    from panout_evidence import load_config, make_known, run_source

    if forget:
        _forget(forget, data_dir)
        return
    path = config or load_settings().sources
    loaded = load_config(path)
    if not loaded.sources:
        where = f"{path} has no [sources.NAME] table" if path else "give --config or PANOUT_SOURCES"
        raise InvalidInput(
            f"there are no sources: {where}. A source that pushes its evidence must send it again"
        )
    if unknown := set(names or ()) - loaded.sources.keys():
        raise InvalidInput(f"{min(unknown)} is not one of the sources: {', '.join(loaded.sources)}")

    async def run_all(rt: "Runtime") -> list["SyncOutcome"]:
        await make_known(rt, loaded)
        chosen = [loaded.sources[name] for name in names or loaded.sources]
        return [
            await run_source(rt, loaded, source, from_start=from_start, progress=_progress())
            for source in chosen
        ]

    runs = operate(data_dir, run_all)
    _report(runs)
    raise typer.Exit(0 if all(run.is_complete for run in runs) else 1)


def _forget(name: str, data_dir: Path | None) -> None:
    from panout.access import OPERATOR
    from panout.fields import validated
    from panout_cli.wiring import operate
    from panout_evidence import ForgetSource, forget_source

    request = validated(ForgetSource, {"source": name, "reason": "panout sync --forget"})
    operate(data_dir, lambda rt: forget_source(rt, OPERATOR, request))
    print(f"Verdicts no longer wait for {name}. Its records stay.")


def _progress() -> "Progress":
    shown = time.monotonic()

    def show(run: "SyncOutcome") -> None:
        nonlocal shown
        if time.monotonic() - shown >= _PROGRESS_SECONDS:
            shown = time.monotonic()
            print(f"{run.source}: {run.accepted + run.duplicates:,} records", file=sys.stderr)

    return show


def _report(runs: list["SyncOutcome"]) -> None:
    from panout_cli.terminal import complain, print_table, report_problems

    for run in runs:
        report_problems(run.source, run.errors, run.warnings)
        if run.failure:
            complain("error", f"{run.source}: {run.failure}")
    print_table(
        ("Source", "Result", "New records", "Already known", "Reviews"),
        (
            (
                run.source,
                "complete" if run.is_complete else "incomplete: covers nothing new",
                *(f"{count:,}" for count in (run.accepted, run.duplicates, run.reviews)),
            )
            for run in runs
        ),
    )
