"""The one way into the ledger, whether a prediction came by file, HTTP or event."""

import asyncio
from collections.abc import Iterable, Sequence

from panout import lookups
from panout.access import Actor, Permission
from panout.admission import admit
from panout.bus import outbox
from panout.db import Connection, lock, transaction
from panout.events import PredictionCreated
from panout.intake import Parsed
from panout.prediction import Prediction
from panout.report import ImportReport, RowProblem
from panout.runtime import Runtime
from panout_ledger import advising, store


async def import_predictions(
    rt: Runtime, actor: Actor, parsed: Parsed[Prediction], *, dry_run: bool = False
) -> ImportReport:
    """Keeps the good rows and reports the rest. A dry run reports the same and keeps nothing."""
    actor.require(Permission.IMPORT)
    async with transaction(rt.pool) as conn:
        report, new = await record(rt, conn, actor, parsed, dry_run=dry_run)
    late = await advising.already_true_warnings(rt, new, dry_run=dry_run)
    return ImportReport(**dict(report) | {"warnings": _by_row(report.warnings, late)})


async def record(
    rt: Runtime,
    conn: Connection,
    actor: Actor,
    parsed: Parsed[Prediction],
    *,
    dry_run: bool = False,
) -> tuple[ImportReport, Sequence[tuple[int, Prediction]]]:
    """As `import_predictions`, inside the caller's transaction. Also returns the new rows."""
    zone, now = rt.policy.scoring.time_zone, rt.now()
    rows = list(zip(parsed.rows, parsed.items, strict=True))
    foreign = [
        RowProblem(row=row, field="project_id", message="this token is not valid for that project")
        for row, prediction in rows
        if not actor.sees(prediction.project_id)
    ]
    if foreign:
        rows = [(row, prediction) for row, prediction in rows if actor.sees(prediction.project_id)]

    # Imports take turns, so that what is new here is still new when it is copied in.
    await lock(conn, "ledger")
    recorded = await store.as_supplied(conn, [p.prediction_id for _, p in rows])
    zones = [(zone, former) for former in await lookups.former_zones(conn, zone)]
    admission = admit(rows, recorded, zones, actor.sees)
    _, rubric = await lookups.rubric(conn)
    entries = await asyncio.to_thread(advising.entries_of, admission.new, rubric)
    await advising.mark_repeats(conn, entries, zone)
    if entries and not dry_run:
        await store.insert(conn, entries, zone, now)
        ids = (entry.prediction.prediction_id for entry in entries)
        await outbox.add(conn, now, *outbox.in_batches(PredictionCreated, ids))

    report = ImportReport(
        accepted_rows=len(entries),
        duplicate_rows=admission.duplicates,
        errors=_by_row(parsed.errors, foreign, admission.errors),
        warnings=_by_row(
            parsed.warnings,
            await asyncio.to_thread(advising.wording_warnings, entries),
            await advising.source_warnings(conn, entries, strict=dry_run),
        ),
    )
    return report, admission.new


def _by_row(*lists: Iterable[RowProblem]) -> tuple[RowProblem, ...]:
    return tuple(sorted((each for some in lists for each in some), key=lambda each: each.row or 0))
