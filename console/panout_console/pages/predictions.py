"""A prediction's page, and what a person can do to it."""

from fastapi import APIRouter, Response

import panout_ledger
import panout_review
from panout.access import Permission
from panout.errors import InvalidInput
from panout.i18n import msg
from panout.queries import lookups
from panout.web.params import PathId
from panout_console import records
from panout_console.drafts import local
from panout_console.page_requests import PageRequest, SignedIn, redirect
from panout_console.prediction_view import view_of
from panout_console.rendering import path_of
from panout_console.trail import trail_of
from panout_scorer import explain_scores, has_readings

router = APIRouter(prefix="/predictions/{prediction_id}")


@router.get("")
async def prediction(
    page_request: SignedIn,
    prediction_id: PathId,
    q: records.Words = None,
    offset: records.Offset = 0,
) -> Response:
    case = await view_of(page_request, prediction_id, q, offset)
    advice = (
        []
        if case.is_blind
        else await panout_review.advisory_scores_of(page_request.rt.pool, prediction_id)
    )
    is_read = not case.is_blind and await has_readings(page_request.rt.pool, prediction_id)
    explained = (
        await explain_scores(page_request.rt.pool, page_request.actor, prediction_id)
        if is_read
        else []
    )
    return await page_request.page(
        "prediction",
        case=case,
        trail=await trail_of(page_request, case.trail[::-1]),
        version=panout_ledger.version_of(case.row),
        advice=advice,
        explained=explained,
        error_types=list(panout_review.ErrorType),
    )


def _onwards(page_request: PageRequest, prediction_id: str, role_in_queue: str) -> Response:
    """`queue` is the person's place in the queue, if they came from there."""
    if not page_request.text("queue"):
        return redirect(path_of("predictions", prediction_id), saved=1)
    return redirect(local(page_request.text("queue")), **{role_in_queue: prediction_id})


def _reason(page_request: PageRequest) -> str:
    return page_request.text("reason") or page_request.words.label(
        "default_reason", page_request.text("verdict")
    )


@router.post("/verdict")
async def decide(page_request: SignedIn, prediction_id: PathId) -> Response:
    rt, actor = page_request.rt, page_request.actor
    actor.require(Permission.REVIEW)
    rejected = page_request.all("rejected_evidence_ids")
    request = page_request.parsed(
        panout_review.Decide,
        reason=_reason(page_request),
        evidence_ids=[
            id for id in dict.fromkeys(page_request.all("evidence_ids")) if id not in rejected
        ],
        rejected_evidence_ids=rejected,
    )
    row = await lookups.prediction_state(rt.pool, actor, prediction_id)
    if request.verdict == "miss" and row["due_at"] > rt.now() and not page_request.text("early"):
        cause = msg("It has until {day}, so it may yet come true.", day=row["expected_by"])
        raise InvalidInput(cause, field="early")
    await panout_review.decide(rt, actor, prediction_id, request)
    return _onwards(page_request, prediction_id, "done")


@router.post("/second-opinion")
async def second_opinion(page_request: SignedIn, prediction_id: PathId) -> Response:
    page_request.actor.require(Permission.REVIEW)
    request = page_request.parsed(panout_review.SecondOpinion, reason=_reason(page_request))
    await panout_review.answer_second_audit(
        page_request.rt, page_request.actor, prediction_id, request
    )
    return _onwards(page_request, prediction_id, "compared")


@router.post("/error-type")
async def classify(page_request: SignedIn, prediction_id: PathId) -> Response:
    page_request.actor.require(Permission.REVIEW)
    await panout_review.classify_error(
        page_request.rt,
        page_request.actor,
        prediction_id,
        page_request.parsed(panout_review.Classify),
    )
    return redirect(page_request.draft.page or path_of("predictions", prediction_id))


@router.post("/withdrawal")
async def withdraw(page_request: SignedIn, prediction_id: PathId) -> Response:
    page_request.actor.require(Permission.REVIEW)
    reason = page_request.words.say("default_reason.undo")
    request = page_request.parsed(panout_review.Withdraw, reason=reason, restore=True)
    await panout_review.withdraw_decision(
        page_request.rt, page_request.actor, prediction_id, request
    )
    return _onwards(page_request, prediction_id, "item")


@router.post("/tier")
async def change_tier(page_request: SignedIn, prediction_id: PathId) -> Response:
    page_request.actor.require(Permission.GOVERN)
    await panout_ledger.change_tier(
        page_request.rt,
        page_request.actor,
        prediction_id,
        page_request.parsed(panout_ledger.ChangeTier),
    )
    return redirect(path_of("predictions", prediction_id), saved=1)


@router.post("/replacement")
async def replace(page_request: SignedIn, prediction_id: PathId) -> Response:
    page_request.actor.require(Permission.REVIEW)
    entry = await panout_ledger.replace_prediction(
        page_request.rt,
        page_request.actor,
        prediction_id,
        page_request.parsed(panout_ledger.Replace),
    )
    return redirect(path_of("predictions", entry.details["replaced_by"]), saved=1)
