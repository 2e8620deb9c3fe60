"""`panout token`. It works on the database itself, so it helps when every token is lost."""

from datetime import timedelta
from enum import StrEnum
from typing import Annotated

import typer

from panout_cli.options import DataDir

app = typer.Typer(help="Make, list and revoke tokens.", no_args_is_help=True)


class RoleName(StrEnum):
    OWNER = "owner"
    GOVERNANCE = "governance"
    IMPLEMENTER = "implementer"
    WORKER = "worker"
    VIEWER = "viewer"


@app.command()
def create(
    name: Annotated[str, typer.Argument(help="Who holds it, as the audit log will name them.")],
    role: Annotated[RoleName, typer.Option()],
    project: Annotated[
        list[str] | None, typer.Option(help="Limit it to this project. Repeatable.")
    ] = None,
    days: Annotated[
        int | None, typer.Option(min=1, max=3650, help="Expire it after this long.")
    ] = None,
    data_dir: DataDir = None,
) -> None:
    """Make a token and print it, once."""
    import panout_review
    from panout.access import OPERATOR
    from panout.fields import validated
    from panout.process.runtime import system_clock
    from panout_cli.wiring import operate

    expires_at = system_clock() + timedelta(days=days) if days else None
    fields = {
        "name": name,
        "role": role.value,
        "projects": project or None,
        "expires_at": expires_at,
    }
    request = validated(panout_review.CreateToken, fields)
    print(operate(data_dir, lambda rt: panout_review.create_token(rt, OPERATOR, request)).token)


@app.command("list")
def list_tokens(data_dir: DataDir = None) -> None:
    """List who has access."""
    import panout_review
    from panout.access import OPERATOR
    from panout_cli.terminal import print_table
    from panout_cli.wiring import operate

    print_table(
        ("Id", "Name", "Role", "Projects", "Expires", "Revoked"),
        (
            (
                token.token_id,
                token.name,
                token.role,
                ", ".join(token.projects or ["all"]),
                *(moment and moment.date() for moment in (token.expires_at, token.revoked_at)),
            )
            for token in operate(data_dir, lambda rt: panout_review.list_tokens(rt.pool, OPERATOR))
        ),
    )


@app.command()
def revoke(
    token_id: Annotated[int, typer.Argument(min=1, max=2**62)], data_dir: DataDir = None
) -> None:
    """Revoke a token by its id."""
    import panout_review
    from panout.access import OPERATOR
    from panout_cli.wiring import operate

    operate(data_dir, lambda rt: panout_review.revoke_token(rt, OPERATOR, token_id))
    print(f"Revoked token {token_id}.")
