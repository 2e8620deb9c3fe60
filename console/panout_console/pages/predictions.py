"""A prediction's page, and what a person can do to it."""

from fastapi import APIRouter, Response

from panout import lookups
from panout.access import Permission
from panout.errors import InvalidInput
from panout.i18n import msg
from panout.web.params import PathId
from panout_console import queries, records
from panout_console.cases import case_of
from panout_console.drafts import local
from panout_console.rendering import path_of
from panout_console.trail import trail_of
from panout_console.visits import Visit, Visiting, redirect
from panout_ledger import amendments, corrections
from panout_review import decisions, second_audits
from panout_scorer import readings

router = APIRouter(prefix="/predictions/{prediction_id}")


@router.get("")
async def prediction(
    visit: Visiting, prediction_id: PathId, q: records.Words = None, offset: records.Offset = 0
) -> Response:
    case = await case_of(visit, prediction_id, q, offset)
    advice = [] if case.is_blind else await decisions.advice_on(visit.rt.pool, prediction_id)
    is_read = not case.is_blind and await queries.has_readings(visit.rt.pool, prediction_id)
    explained = await readings.explain(visit.rt.pool, visit.actor, prediction_id) if is_read else []
    return await visit.page(
        "prediction",
        case=case,
        trail=await trail_of(visit, case.trail[::-1]),
        version=amendments.version_of(case.row),
        advice=advice,
        explained=explained,
        error_types=list(decisions.ErrorType),
    )


def _onwards(visit: Visit, prediction_id: str, role_in_queue: str) -> Response:
    """`queue` is the person's place in the queue, if they came from there."""
    if not visit.text("queue"):
        return redirect(path_of("predictions", prediction_id), saved=1)
    return redirect(local(visit.text("queue")), **{role_in_queue: prediction_id})


def _reason(visit: Visit) -> str:
    return visit.text("reason") or visit.words.label("default_reason", visit.text("verdict"))


@router.post("/verdict")
async def decide(visit: Visiting, prediction_id: PathId) -> Response:
    rt, actor = visit.rt, visit.actor
    actor.require(Permission.REVIEW)
    rejected = visit.all("rejected_evidence_ids")
    request = visit.parsed(
        decisions.Decide,
        reason=_reason(visit),
        evidence_ids=[id for id in dict.fromkeys(visit.all("evidence_ids")) if id not in rejected],
        rejected_evidence_ids=rejected,
    )
    row = await lookups.standing(rt.pool, actor, prediction_id)
    if request.verdict == "miss" and row["due_at"] > rt.now() and not visit.text("early"):
        cause = msg("It has until {day}, so it may yet come true.", day=row["expected_by"])
        raise InvalidInput(cause, field="early")
    await decisions.decide(rt, actor, prediction_id, request)
    return _onwards(visit, prediction_id, "done")


@router.post("/second-opinion")
async def second_opinion(visit: Visiting, prediction_id: PathId) -> Response:
    visit.actor.require(Permission.REVIEW)
    request = visit.parsed(second_audits.SecondOpinion, reason=_reason(visit))
    await second_audits.answer(visit.rt, visit.actor, prediction_id, request)
    return _onwards(visit, prediction_id, "compared")


@router.post("/error-type")
async def classify(visit: Visiting, prediction_id: PathId) -> Response:
    visit.actor.require(Permission.REVIEW)
    await decisions.classify(visit.rt, visit.actor, prediction_id, visit.parsed(decisions.Classify))
    return redirect(visit.draft.page or path_of("predictions", prediction_id))


@router.post("/withdrawal")
async def withdraw(visit: Visiting, prediction_id: PathId) -> Response:
    visit.actor.require(Permission.REVIEW)
    reason = visit.words.say("default_reason.undo")
    request = visit.parsed(decisions.Withdraw, reason=reason, restore=True)
    await decisions.withdraw(visit.rt, visit.actor, prediction_id, request)
    return _onwards(visit, prediction_id, "item")


@router.post("/tier")
async def change_tier(visit: Visiting, prediction_id: PathId) -> Response:
    visit.actor.require(Permission.GOVERN)
    await amendments.change_tier(
        visit.rt, visit.actor, prediction_id, visit.parsed(amendments.ChangeTier)
    )
    return redirect(path_of("predictions", prediction_id), saved=1)


@router.post("/replacement")
async def replace(visit: Visiting, prediction_id: PathId) -> Response:
    visit.actor.require(Permission.REVIEW)
    entry = await corrections.replace(
        visit.rt, visit.actor, prediction_id, visit.parsed(corrections.Replace)
    )
    return redirect(path_of("predictions", entry.details["replaced_by"]), saved=1)
