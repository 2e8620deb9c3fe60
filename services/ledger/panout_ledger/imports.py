"""The one way into the ledger, whether a prediction came by file, HTTP or event."""

import asyncio
from collections.abc import Iterable, Sequence

from panout.access import Actor, Permission
from panout.bus import outbox
from panout.db import Connection, lock, transaction
from panout.events import PredictionCreated
from panout.i18n import msg
from panout.intake import Parsed
from panout.prediction import Prediction
from panout.process.runtime import Runtime
from panout.queries import lookups
from panout.report import ImportReport, RowProblem
from panout_ledger import advising, store, taking_back
from panout_ledger.admission import admit


async def import_predictions(
    rt: Runtime,
    actor: Actor,
    parsed: Parsed[Prediction],
    *,
    dry_run: bool = False,
    name: str | None = None,
) -> ImportReport:
    """Keeps the good rows and reports the rest. A dry run reports the same and keeps nothing.

    One with a `name` is listed, and can be taken back.
    """
    actor.require(Permission.IMPORT)
    async with transaction(rt.pool) as conn:
        report, new = await record(rt, conn, actor, parsed, dry_run=dry_run)
        if name is not None and new and not dry_run:
            await taking_back.note(rt, conn, actor, name, [each for _, each in new])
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
        RowProblem(
            row=row, field="project_id", message=msg("this token is not valid for that project")
        )
        for row, prediction in rows
        if not actor.sees(prediction.project_id)
    ]
    if foreign:
        rows = [(row, prediction) for row, prediction in rows if actor.sees(prediction.project_id)]

    # Imports take turns, so that what is new here is still new when it is copied in.
    await lock(conn, "ledger")
    recorded = await store.as_supplied(conn, [p.prediction_id for _, p in rows])
    free = await taking_back.free_ids(conn, actor) & recorded.keys() if recorded else set()
    recorded = {id_: forms for id_, forms in recorded.items() if id_ not in free}
    zones = [(zone, former) for former in await lookups.former_zones(conn, zone)]
    admission = admit(rows, recorded, zones, actor.sees)
    _, rubric = await lookups.rubric(conn)
    entries = await asyncio.to_thread(advising.entries_of, admission.new, rubric)
    await advising.mark_repeats(conn, entries, zone)
    slips = await advising.slip_warnings(conn, actor, entries, now)
    if entries and not dry_run:
        again = [entry for entry in entries if entry.prediction.prediction_id in free]
        fresh = [entry for entry in entries if entry.prediction.prediction_id not in free]
        await store.insert(conn, fresh, zone, now)
        if again:
            await taking_back.record_again(rt, conn, actor, again)
        ids = (entry.prediction.prediction_id for entry in entries)
        await outbox.add(conn, now, *outbox.in_batches(PredictionCreated, ids))

    report = ImportReport(
        accepted_rows=len(entries),
        duplicate_rows=admission.duplicates,
        errors=_by_row(parsed.errors, foreign, admission.errors),
        warnings=_by_row(
            parsed.warnings,
            await asyncio.to_thread(advising.wording_warnings, entries),
            slips,
            await advising.source_warnings(conn, entries, strict=dry_run),
        ),
    )
    return report, admission.new


def _by_row(*lists: Iterable[RowProblem]) -> tuple[RowProblem, ...]:
    return tuple(sorted((each for some in lists for each in some), key=lambda each: each.row or 0))
