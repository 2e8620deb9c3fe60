"""`panout replay`."""

from typing import TYPE_CHECKING, Annotated

import typer

from panout_cli.options import DataDir
from panout_operations.replay_stage import ReplayStage

if TYPE_CHECKING:
    from panout.process.runtime import Runtime
    from panout_operations.replay import Replay


def replay(
    stage: ReplayStage,
    project: Annotated[str | None, typer.Option(help="Only this project.")] = None,
    since: Annotated[
        str | None, typer.Option(metavar="TIME", help="Deadlines from this day.")
    ] = None,
    until: Annotated[
        str | None, typer.Option(metavar="TIME", help="Deadlines before this day.")
    ] = None,
    dry_run: Annotated[
        bool,
        typer.Option(
            "--dry-run", help="List the verdicts that this judge and policy would change."
        ),
    ] = False,
    data_dir: DataDir = None,
) -> None:
    """Rebuild one stage from the database, while the system runs."""
    from panout.access import OPERATOR
    from panout.errors import InvalidInput
    from panout.fields import validated
    from panout.process import stages
    from panout.queries import lookups
    from panout_cli import inputs
    from panout_cli.terminal import progress
    from panout_cli.wiring import operate
    from panout_operations import replay as replaying
    from panout_watchdog import one_line

    if dry_run and stage is not ReplayStage.SCORER:
        raise InvalidInput("--dry-run compares verdicts, so it goes with the scorer stage")

    async def run(rt: "Runtime") -> None:
        options = await lookups.read_options(rt)
        fields = {
            "stage": stage,
            "project_id": options.names.project_id(project),
            "since": inputs.moment("--since", since, options),
            "until": inputs.moment("--until", until, options),
        }
        request = validated(replaying.Replay, fields)
        if dry_run:
            await _show_changes(rt, request)
            return
        with progress("Replaying") as advance:
            done = await replaying.replay(rt, OPERATOR, request, advance)
        if stage is ReplayStage.STREAM:
            print("The services will read the stream again; the ledger logs `restore_caught_up`.")
        elif stage is ReplayStage.EVIDENCE:
            print(f"New records: {done.count}")
        elif stage is ReplayStage.SCORER and not (await stages.replicas(rt.pool))["scorer"]:
            print(f"Predictions queued for the scorer: {done.count}. No scorer is running.")
        else:
            for change in done.changes:
                print(one_line(change, 300))
            print(f"Predictions gone over: {done.count}. Changes: {len(done.changes)}.")

    operate(data_dir, run)


async def _show_changes(rt: "Runtime", request: "Replay") -> None:
    from panout.access import OPERATOR
    from panout_cli.terminal import print_table, progress
    from panout_operations.replay import Change, preview
    from panout_scorer import Scorer, load_judge

    changes: list[Change] = []
    total = 0
    with progress("Judging") as advance:
        async for done, total, found in preview(
            rt, OPERATOR, request, Scorer(load_judge(), rt.policy)
        ):
            advance(done, total)
            changes += found
    if changes:
        print_table(
            ("Id", "Prediction", "Now", "Would be", "Decided by"),
            (
                (
                    before["prediction_id"],
                    before["prediction_text"],
                    f"{before['proposed_verdict'] or before['machine_verdict'] or 'none'} ({before['outcome']})",
                    f"{after.proposed_verdict or after.verdict or 'none'} ({after.outcome})",
                    before["decided_by"],
                )
                for before, after in ((change.before, change.after) for change in changes)
            ),
        )
    print(f"{len(changes)} of {total} verdicts would change. A person's verdict stands either way.")
