"""A prediction's page, and what a person can do to it."""

from fastapi import APIRouter, Response

from panout.access import Permission
from panout.errors import Conflict
from panout.fields import Id
from panout.web.params import PathId
from panout_console import queries
from panout_console.cases import case_of
from panout_console.rendering import path_of
from panout_console.visits import Visit, Visiting, redirect
from panout_ledger import amendments, corrections
from panout_review import decisions
from panout_scorer import readings

router = APIRouter(prefix="/predictions/{prediction_id}")


async def _page(
    visit: Visit, prediction_id: str, words: str | None = None, status: int = 200
) -> Response:
    case = await case_of(visit, prediction_id, words)
    advice = [] if case.is_blind else await decisions.advice_on(visit.rt.pool, prediction_id)
    is_read = not case.is_blind and await queries.has_readings(visit.rt.pool, prediction_id)
    explained = await readings.explain(visit.rt.pool, visit.actor, prediction_id) if is_read else []
    return await visit.page(
        "prediction",
        status,
        case=case,
        advice=advice,
        explained=explained,
        error_types=list(decisions.ErrorType),
        overtaken=status == Conflict.status,
    )


@router.get("")
async def prediction(visit: Visiting, prediction_id: PathId, q: Id | None = None) -> Response:
    return await _page(visit, prediction_id, q)


def _onwards(visit: Visit, prediction_id: str, role_in_queue: str) -> Response:
    if not visit.text("from_queue"):
        return redirect(path_of("predictions", prediction_id), saved=1)
    place = {"reason": visit.text("queue_reason"), "skip": visit.text("skip")}
    return redirect("/queue", **place, **{role_in_queue: prediction_id})


@router.post("/verdict")
async def decide(visit: Visiting, prediction_id: PathId) -> Response:
    visit.actor.require(Permission.REVIEW)
    rejected = visit.form.getlist("rejected_evidence_ids")
    request = visit.parsed(
        decisions.Decide,
        reason=visit.text("reason") or visit.words.label("default_reason", visit.text("verdict")),
        evidence_ids=[id for id in visit.form.getlist("evidence_ids") if id not in rejected],
        rejected_evidence_ids=rejected,
    )
    try:
        await decisions.decide(visit.rt, visit.actor, prediction_id, request)
    except Conflict as error:
        return await _page(visit, prediction_id, status=error.status)
    return _onwards(visit, prediction_id, "done")


@router.post("/withdrawal")
async def withdraw(visit: Visiting, prediction_id: PathId) -> Response:
    visit.actor.require(Permission.REVIEW)
    request = visit.parsed(decisions.Withdraw, reason=visit.words.say("default_reason.undo"))
    try:
        await decisions.withdraw(visit.rt, visit.actor, prediction_id, request)
    except Conflict as error:
        return await _page(visit, prediction_id, status=error.status)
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
