"""`panout lab`."""

from typing import Annotated

import typer

from panout_cli.options import DataDir

app = typer.Typer(
    help="Try a judge on your team's golden set, and promote it.", no_args_is_help=True
)


@app.command()
def trial(
    backends: Annotated[list[str], typer.Argument(metavar="BACKEND...")], data_dir: DataDir = None
) -> None:
    """Freeze the gate, and run these and the local judge on the held-out cases."""
    from panout_cli import experiments
    from panout_cli.terminal import print_table, progress
    from panout_cli.wiring import operate
    from panout_lab.promotion import hold_trial
    from panout_scorer import BackendRunner, load_judge

    with progress("Reading") as advance:
        report, rulings = operate(
            data_dir,
            lambda rt: hold_trial(rt, BackendRunner(load_judge(), rt.policy), backends, advance),
        )
    experiments.show(report)
    print()
    print_table(
        ("Family", "Backend", "Cases", "Gate"),
        (
            (r.family, r.backend, r.cases, "wins" if r.wins else "; ".join(r.faults) or "passes")
            for r in rulings
        ),
    )


@app.command()
def refit(data_dir: DataDir = None) -> None:
    """Refit the local judge's calibration on the other cases, and print it as a backend."""
    from panout.settings import load_policy, load_settings
    from panout_cli import experiments
    from panout_cli.wiring import operate
    from panout_lab import golden
    from panout_lab.refit import refit as fit

    cases = operate(data_dir, golden.golden_set).only(golden.FIT)
    found = fit(experiments.ask(load_policy(load_settings()), cases, ["local"], 1))
    print(f"# Fitted on {cases.name}. Add it to the policy file, then: panout lab trial refit")
    print(
        f'[backends.refit]\nkind = "calibrated"\nslope = {found.slope}\nintercept = {found.intercept}'
    )


@app.command()
def promote(
    backend: Annotated[
        str, typer.Argument(help="The latest trial's winner, or `local` to roll back.")
    ],
    family: Annotated[str, typer.Option(help="A built-in signal type, or `custom`.")],
    reason: Annotated[str, typer.Option(help="For the audit log.")],
) -> None:
    """Let a backend read a family's predictions. It needs an owner's PANOUT_TOKEN."""
    from panout.settings import load_settings
    from panout_cli.remote import call

    call(
        load_settings(),
        "POST",
        "/lab/promotions",
        json={"family": family, "backend": backend, "reason": reason},
    )
    print(f"{backend} reads {family} from now on. `panout replay scorer` applies it to the past.")
