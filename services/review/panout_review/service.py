"""The review service."""

from panout.events import Envelope, ScoreComputed
from panout.process.runtime import Job, Runtime, Service
from panout_review import sampling, sessions


async def _on_score(rt: Runtime, envelope: Envelope) -> None:
    await sampling.draw_audits(rt, ScoreComputed.model_validate(envelope.data).prediction_ids)


def build_service(rt: Runtime) -> Service:
    return Service(
        "review",
        {ScoreComputed.subject: _on_score},
        [
            Job("audit-sweep", sampling.draw_audits, 5 * rt.settings.sweep_seconds),
            Job("session-prune", sessions.prune, 3600),
        ],
    )
