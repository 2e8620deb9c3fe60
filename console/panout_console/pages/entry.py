"""One prediction, typed into a form."""

from uuid import uuid4

from fastapi import APIRouter, Response

from panout.access import Permission
from panout.errors import InvalidInput
from panout.fields import digest
from panout.i18n import clauses, msg
from panout.intake import parse_predictions
from panout.prediction import Prediction, RiskTier, SignalType
from panout.queries import lookups
from panout.report import RowProblem
from panout_console.page_requests import SignedIn, redirect
from panout_console.rendering import path_of
from panout_ledger import import_predictions, is_recorded

router = APIRouter()


def _refusal(problems: tuple[RowProblem, ...], **more: str) -> InvalidInput:
    fields = {each.field or "prediction_text" for each in problems}
    causes = {
        name: clauses([it.coded for it in problems if (it.field or "prediction_text") == name])
        for name in fields
    }
    return InvalidInput(problems[0].coded, fields=causes | more)


@router.get("/ledger/new")
async def new_prediction(page_request: SignedIn) -> Response:
    page_request.actor.require(Permission.IMPORT)
    return await page_request.page(
        "new",
        request_key=uuid4().hex,
        projects=await page_request.projects(),
        signal_types=[SignalType.ANY, *(each for each in SignalType if each is not SignalType.ANY)],
        tiers=list(RiskTier),
    )


@router.post("/ledger/new")
async def record_prediction(page_request: SignedIn) -> Response:
    rt, actor = page_request.rt, page_request.actor
    actor.require(Permission.IMPORT)
    typed = {k: v for k, v in page_request.draft.filled().items() if k in Prediction.model_fields}
    # Sent twice it is one prediction; changed and sent again, another.
    id_ = digest(page_request.text("request_key"), sorted(typed.items()))
    if await is_recorded(rt.pool, id_):
        return redirect(path_of("predictions", id_))
    made = rt.now().replace(microsecond=0).isoformat()
    row = typed | {"prediction_id": id_, "predicted_at": made, "predictor": actor.name}
    parsed = parse_predictions([row], await lookups.read_options(rt))
    report = await import_predictions(rt, actor, parsed, dry_run=True)
    if not report.errors and report.warnings and not page_request.text("confirmed"):
        raise _refusal(
            report.warnings, confirmed=msg("Nothing is saved yet. Mend it, or save it as it is.")
        )
    if not report.errors:
        report = await import_predictions(rt, actor, parsed)
    if report.errors:
        raise _refusal(report.errors)
    return redirect(path_of("predictions", id_), saved=1)
