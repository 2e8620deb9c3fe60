"""Which rows of an import are new. `verify` and the ledger share it, so that they agree."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import tzinfo

from panout.i18n import msg
from panout.prediction import Prediction
from panout.report import RowProblem
from panout.rules.rubric import DEFAULT_RUBRIC
from panout.text.masking import mask


@dataclass
class Admission:
    new: list[tuple[int, Prediction]] = field(default_factory=list)
    duplicates: int = 0
    errors: list[RowProblem] = field(default_factory=list)


def admit(
    rows: Iterable[tuple[int, Prediction]],
    recorded: Mapping[str, Sequence[Prediction]],
    zones: Sequence[tuple[tzinfo, tzinfo]] = (),
    sees: Callable[[str | None], bool] = lambda project_id: True,
) -> Admission:
    """The same row again changes nothing; the same id with other fields is refused.

    `recorded` has each prediction as it stands and, if it was corrected, as it was supplied.
    `zones` pairs the zone in use with each that the ledger was once read in.
    """
    known = dict(recorded)
    admission = Admission()
    for row, prediction in rows:
        id_ = prediction.prediction_id
        if id_ not in known:
            known[id_] = [prediction]
            admission.new.append((row, prediction))
            continue
        differing = [differences(form, prediction, zones) for form in known[id_]]
        if not all(differing):
            admission.duplicates += 1
            continue
        message = msg("the id {id} is not available; give this one a new id", id=id_)
        if sees(known[id_][0].project_id):
            message = msg(
                "{id} is already recorded with another {items}; a prediction cannot be edited, so "
                "give this one a new id",
                id=id_,
                items=differing[0],
            )
        admission.errors.append(RowProblem(row=row, field="prediction_id", message=message))
    return admission


def differences(
    stored: Prediction, sent: Prediction, zones: Sequence[tuple[tzinfo, tzinfo]]
) -> list[str]:
    differing = {name for name, value in sent if getattr(stored, name) != value}
    if (made := sent.predicted_at) and any(
        made.astimezone(now).replace(tzinfo=former) == stored.predicted_at for now, former in zones
    ):
        differing.discard("predicted_at")
    # A ledger that was imported before its labels were read is still the same ledger.
    differing -= {"origin"} if stored.tags else {"origin", "tags"}
    if sent.origin:
        # A review's names may become known, and `panout extract` applies the rubric.
        if None in (stored.owner_profile_id, sent.owner_profile_id):
            differing.discard("owner_profile_id")
        if DEFAULT_RUBRIC.applied_to(stored).risk_tier is DEFAULT_RUBRIC.applied_to(sent).risk_tier:
            differing.discard("risk_tier")
    # Stored rows may be unmasked, and may hold their review's job as their own.
    if (
        "prediction_text" in differing
        and mask(stored.prediction_text or "") == sent.prediction_text
    ):
        differing.discard("prediction_text")
    if not stored.review_job_id and stored.hermes_job_id == (
        sent.hermes_job_id or sent.review_job_id
    ):
        differing -= {"hermes_job_id", "review_job_id"}
    return [name for name in Prediction.model_fields if name in differing]
