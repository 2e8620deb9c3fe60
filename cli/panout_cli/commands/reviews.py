"""`panout reviews`."""

from typing import Annotated

import typer

from panout_cli.options import DataDir

app = typer.Typer(help="See and dismiss the reviews that were rejected.", no_args_is_help=True)


@app.command("list")
def list_rejected(data_dir: DataDir = None) -> None:
    """List those that have been neither accepted nor dismissed since."""
    from panout_cli.terminal import print_table
    from panout_cli.wiring import operate
    from panout_ledger import open_rejections

    rows = [
        (each.id, each.review_id, each.project_id, each.schema_errors, each.errors[0].described)
        for each in operate(data_dir, lambda rt: open_rejections(rt.pool))
    ]
    if rows:
        print_table(("Receipt", "Review", "Project", "Rejected", "First error"), rows)
    else:
        print("No rejected review is open.")


@app.command()
def dismiss(
    receipt: Annotated[int, typer.Argument(min=1, max=2**62)],
    reason: Annotated[str, typer.Option(help="For the audit log.")] = "dismissed by the operator",
    data_dir: DataDir = None,
) -> None:
    """Give up on one, which ends its alert."""
    from panout.access import OPERATOR
    from panout.fields import validated
    from panout_cli.wiring import operate
    from panout_ledger import Dismiss, dismiss_review

    request = validated(Dismiss, {"reason": reason})
    operate(data_dir, lambda rt: dismiss_review(rt, OPERATOR, receipt, request))
    print(f"Dismissed {receipt}.")
