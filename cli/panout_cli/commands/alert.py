"""`panout test-alert`."""

from typing import Annotated

import typer

from panout_cli.options import DataDir


def send_test_alert(
    resend: Annotated[
        bool, typer.Option("--resend", help="Then queue again the messages that had failed.")
    ] = False,
    data_dir: DataDir = None,
) -> None:
    """Send a test message to every channel in the policy."""
    import asyncio

    from panout.errors import InvalidInput
    from panout.settings import load_policy, load_settings
    from panout_cli.terminal import print_table
    from panout_watchdog import try_channels

    settings = load_settings()
    outcomes = asyncio.run(try_channels(load_policy(settings), settings.console_url))
    if not outcomes:
        raise InvalidInput(
            "no recipient has a channel; add one to the policy file that PANOUT_POLICY names"
        )
    print_table(
        ("Recipient", "Channel", "Result"),
        ((name, kind, error or "sent") for name, kind, error in outcomes),
    )
    if resend:
        from panout_cli.wiring import operate
        from panout_watchdog import requeue

        print(f"Messages queued again: {operate(data_dir, requeue)}")
    raise typer.Exit(1 if any(error for _, _, error in outcomes) else 0)
