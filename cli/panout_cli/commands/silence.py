"""`panout silence`."""

from typing import TYPE_CHECKING, Annotated

import typer

from panout_cli.options import DataDir

if TYPE_CHECKING:
    from panout.process.runtime import Runtime

app = typer.Typer(help="Hold back alerts and pages for a time.", no_args_is_help=True)


@app.command()
def add(
    hours: Annotated[float, typer.Option(help="How long it lasts.")],
    reason: Annotated[str, typer.Option(help="For the audit log.")],
    alert: Annotated[str | None, typer.Option(help="One metric or page; by default all.")] = None,
    about: Annotated[str | None, typer.Option(help="One project or predictor.")] = None,
    start: Annotated[
        str | None, typer.Option("--from", metavar="TIME", help="By default now.")
    ] = None,
    data_dir: DataDir = None,
) -> None:
    """Set a silence, now or ahead. It is also set in each Alertmanager of the policy."""
    import panout_watchdog
    from panout.access import OPERATOR
    from panout.fields import validated
    from panout.queries import lookups
    from panout_cli import inputs
    from panout_cli.wiring import operate

    async def run(rt: "Runtime") -> None:
        options = await lookups.read_options(rt)
        fields = {
            "alert": alert,
            "about": options.names.project_id(about),
            "starts_at": inputs.moment("--from", start, options),
            "hours": hours,
            "reason": reason,
        }
        made = await panout_watchdog.add_silence(
            rt, OPERATOR, validated(panout_watchdog.NewSilence, fields)
        )
        begins, ends = (at.astimezone(options.zone) for at in (made.starts_at, made.ends_at))
        print(f"Silence {made.silence_id}: {begins:%F %R} to {ends:%F %R} ({options.zone}).")
        await _mirror(rt)

    operate(data_dir, run)


@app.command("list")
def list_silences(data_dir: DataDir = None) -> None:
    """List those in force and those to come."""
    import panout_watchdog
    from panout_cli.terminal import print_table
    from panout_cli.wiring import operate

    async def run(rt: "Runtime") -> None:
        zone = rt.policy.scoring.time_zone
        rows = [
            (
                each.silence_id,
                each.alert or "all",
                each.about or "all",
                f"{each.starts_at.astimezone(zone):%F %R}",
                f"{each.ends_at.astimezone(zone):%F %R}",
                each.reason,
            )
            for each in await panout_watchdog.list_silences(rt.pool, rt.now())
        ]
        if rows:
            print_table(("Id", "Alert", "About", f"From ({zone})", "Until", "Reason"), rows)
        else:
            print("There are no silences.")

    operate(data_dir, run)


@app.command()
def end(
    silence_id: Annotated[int, typer.Argument(min=1, max=2**62)], data_dir: DataDir = None
) -> None:
    """End one now, or call off one that is to come."""
    import panout_watchdog
    from panout.access import OPERATOR
    from panout_cli.wiring import operate

    async def run(rt: "Runtime") -> None:
        await panout_watchdog.end_silence(rt, OPERATOR, silence_id)
        print(f"Ended {silence_id}.")
        await _mirror(rt)

    operate(data_dir, run)


async def _mirror(rt: "Runtime") -> None:
    """At once, since the watchdog may be what is about to be stopped."""
    import panout_watchdog
    from panout_cli.terminal import complain

    errors = await panout_watchdog.refresh_alertmanagers(
        rt, await panout_watchdog.list_silences(rt.pool, rt.now())
    )
    for error in errors:
        complain("error", f"Alertmanager did not take it ({error}); the watchdog will try again")
    if errors:
        raise typer.Exit(1)
