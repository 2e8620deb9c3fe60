"""Applies the corrections in a review that PLS has sent before."""

from dataclasses import dataclass, field

from panout.access import SYSTEM
from panout.db import Connection
from panout.errors import Conflict, InvalidInput
from panout.events import Replacement
from panout.i18n import msg
from panout.intake import Parsed, ReadOptions
from panout.prediction import Prediction
from panout.process.runtime import Runtime
from panout.queries import lookups
from panout.report import RowProblem, notice
from panout_ledger import corrections, store
from panout_ledger.admission import differences
from panout_ledger.rewording import recorded_ids

_REASON = msg("the review was sent again with corrections")
_CORRECTABLE = corrections.Replace.model_fields.keys() - {"reason"}
_OF_REVIEW = """
    SELECT prediction_id FROM prediction_ledger l
    WHERE review_id = $1 AND (project_id = ANY($2) OR prediction_id = ANY($3)) AND NOT EXISTS (
        SELECT FROM audit_log a WHERE a.prediction_id = l.prediction_id AND a.details ? 'replaces')
"""


@dataclass
class Resent:
    rest: Parsed[Prediction]
    """What is left for an ordinary import, with every error and warning so far."""
    ids: dict[int, str] = field(default_factory=dict)
    """By row, those that were dealt with here."""
    replaced: list[Replacement] = field(default_factory=list)


async def apply_corrections(
    rt: Runtime,
    conn: Connection,
    review_id: str | None,
    parsed: Parsed[Prediction],
    options: ReadOptions,
) -> Resent:
    """The caller holds the ledger's lock."""
    sent_ids = [each.prediction_id for each in parsed.items]
    projects = list({each.project_id for each in parsed.items})
    known = [row[0] for row in await conn.fetch(_OF_REVIEW, review_id, projects, sent_ids)]
    if not known:
        return Resent(parsed)
    recorded = await store.as_supplied(conn, known)
    reworded = recorded_ids(parsed.items, recorded)
    zones = [(options.zone, former) for former in await lookups.former_zones(conn, options.zone)]
    resent = Resent(Parsed(errors=list(parsed.errors), warnings=list(parsed.warnings)))
    left_out = set(known)
    for row, item in zip(parsed.rows, parsed.items, strict=True):
        id_ = reworded.get(item.prediction_id, item.prediction_id)
        sent = item.model_copy(update={"prediction_id": id_})
        # An id that comes twice is corrected once, and the import refuses the second.
        forms = recorded[id_] if id_ in left_out else []
        left_out.discard(id_)
        differing = [differences(form, sent, zones) for form in forms]
        if forms and all(differing) and set(differing[0]) <= _CORRECTABLE:
            try:
                await _replace(rt, conn, resent, row, sent, differing[0], options)
            except (Conflict, InvalidInput) as error:
                problem = RowProblem(
                    row=row,
                    field=differing[0][0],
                    message=msg("{id}: {error}", id=id_, error=error),
                )
                resent.rest.errors.append(problem)
        else:
            resent.rest.items.append(sent)
            resent.rest.rows.append(row)
    if left_out and not parsed.errors:
        listed = ", ".join(sorted(left_out)[:20])
        resent.rest.warnings.append(
            notice(
                msg(
                    "these were left out, and still count unless a person voids them: {listed}",
                    listed=listed,
                )
            )
        )
    return resent


async def _replace(
    rt: Runtime,
    conn: Connection,
    resent: Resent,
    row: int,
    sent: Prediction,
    fields: list[str],
    options: ReadOptions,
) -> None:
    state = await lookups.locked_prediction_state(conn, SYSTEM, sent.prediction_id)
    corrected = Prediction(**{**state, **sent.model_dump(include=set(fields))})
    if await store.as_supplied(conn, [earlier := corrections.replacement_id(corrected)]):
        resent.ids[row] = earlier
        return
    asked = sent.model_dump(mode="json", include=set(fields))
    entry = await corrections.apply(rt, conn, SYSTEM, state, asked, _REASON, options)
    resent.ids[row] = entry.details["replaced_by"]
    resent.replaced.append(
        Replacement(prediction_id=sent.prediction_id, replaced_by=resent.ids[row], fields=fields)
    )
