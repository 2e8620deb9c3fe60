"""The ledger service."""

from panout.events import REVIEW_COMPLETED, Envelope, ScoreComputed, VerdictReviewed
from panout.process.runtime import Job, Runtime, Service
from panout_ledger import amendments, statuses
from panout_ledger.recovery import announce_restored_statuses
from panout_ledger.reviews import on_review_completed


async def _on_score(rt: Runtime, envelope: Envelope) -> None:
    await statuses.refresh_statuses(rt, ScoreComputed.model_validate(envelope.data).prediction_ids)


async def _on_review(rt: Runtime, envelope: Envelope) -> None:
    await statuses.refresh_statuses(
        rt, [VerdictReviewed.model_validate(envelope.data).prediction_id]
    )


def build_service(rt: Runtime) -> Service:
    sweep = rt.settings.sweep_seconds
    on_nats = [Job("restore", announce_restored_statuses, min(5, sweep))]
    return Service(
        "ledger",
        {
            REVIEW_COMPLETED: on_review_completed,
            ScoreComputed.subject: _on_score,
            VerdictReviewed.subject: _on_review,
        },
        [
            Job("ledger-sweep", statuses.sweep_statuses, sweep),
            Job("rubric", amendments.apply_rubric, min(5, sweep)),
            Job("deadlines", amendments.move_deadlines, 24 * 3600),
            *(on_nats if rt.settings.nats_url else ()),
        ],
    )
