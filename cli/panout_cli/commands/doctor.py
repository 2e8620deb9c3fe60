"""`panout doctor`."""

import typer

from panout_cli.options import DataDir


def doctor(data_dir: DataDir = None) -> None:
    """Check the database, stages, bus, model, sources and channels, and say how to fix each."""
    import asyncio

    from panout_cli.diagnosis import diagnose
    from panout_cli.terminal import print_table
    from panout_cli.wiring import settings_for

    findings = asyncio.run(diagnose(settings_for(data_dir)))
    print_table(
        ("Check", "State", "Detail"),
        ((each.subject, "ok" if each.is_well else "FAULT", each.detail) for each in findings),
    )
    raise typer.Exit(0 if all(each.is_well for each in findings) else 1)
