"""`panout eval`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from panout_cli.options import DataDir

if TYPE_CHECKING:
    from panout_lab.datasets import Dataset


def evaluate(
    cases: Annotated[
        str,
        typer.Argument(
            help="`suite`, `scenarios`, `golden`, `golden:VERSION`, a corpus folder, or a saved run."
        ),
    ] = "suite",
    backend: Annotated[
        list[str] | None, typer.Option(help="By default `local`. Repeatable.")
    ] = None,
    repeats: Annotated[
        int, typer.Option(min=1, max=20, help="Three or more measure stability.")
    ] = 1,
    split: Annotated[str | None, typer.Option(help="Only this split, such as `untuned`.")] = None,
    every: Annotated[int, typer.Option(min=1, metavar="N", help="Only every Nth case.")] = 1,
    against: Annotated[
        Path | None, typer.Option(metavar="RUN", help="A saved run; exit with 1 on a regression.")
    ] = None,
    out: Annotated[
        Path, typer.Option(file_okay=False, metavar="DIR", help="Where the run is saved.")
    ] = Path("panout-eval"),
    publish: Annotated[
        bool, typer.Option("--publish", help="Also show the report in the console.")
    ] = False,
    data_dir: DataDir = None,
) -> None:
    """Measure judges on labelled cases, and write JSON, Markdown and HTML."""
    from panout.errors import InvalidInput
    from panout.settings import load_policy, load_settings
    from panout_cli import experiments
    from panout_lab import promotion, rendering, report, runs

    policy = load_policy(load_settings())
    baseline = runs.load_run(against) if against else None
    if Path(cases).is_file() or (Path(cases) / runs.READINGS_FILE).exists():
        if backend or split or (repeats, every) != (1, 1):
            raise InvalidInput(
                "a saved run is evaluated whole; leave out --backend, --repeats, --split and --every"
            )
        run = runs.load_run(Path(cases))
    else:
        run = experiments.ask(
            policy, _dataset(cases, data_dir).only(split, every), backend or ["local"], repeats
        )
    try:
        found = report.evaluate(run, policy.lab, baseline)
    except InvalidInput:
        # The readings may have cost money, so they are kept even if the comparison is refused.
        rendering.save(out, run, report.evaluate(run, policy.lab))
        raise
    rendering.save(out, run, found)
    experiments.show(found)
    print(f"\nSaved in {out}; open {out / 'report.html'}.")
    if publish:
        from panout_cli.wiring import operate

        operate(data_dir, lambda rt: promotion.publish(rt.pool, found))
    raise typer.Exit(1 if any(each.is_regression for each in found.comparisons) else 0)


def _dataset(cases: str, data_dir: Path | None) -> "Dataset":
    from panout_lab import datasets, golden

    name, _, version = cases.partition(":")
    if name == "golden" and (not version or version.isdecimal()):
        from panout_cli.wiring import operate

        return operate(data_dir, lambda rt: golden.golden_set(rt, int(version[:9] or 0)))
    bundled = {"suite": datasets.suite, "scenarios": datasets.scenarios}
    return bundled[cases]() if cases in bundled else datasets.corpus(Path(cases))
