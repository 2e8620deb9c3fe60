"""The lab: which backend reads each family, the trials, and their reports."""

from dataclasses import dataclass

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse

from panout.access import Permission
from panout.policy import Policy
from panout.web.params import PathNumber
from panout_console.page_requests import SignedIn, redirect
from panout_lab import promotion
from panout_lab.gate import Ruling
from panout_lab.rendering import as_html
from panout_scorer import (
    CASCADE,
    FAMILIES,
    LLM,
    LOCAL,
    backend_named,
    is_current,
    promoted_backends,
)

router = APIRouter(prefix="/lab")

# A report is one file, so its stylesheet is inline. It needs nothing else, and gets nothing else.
_REPORT_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; form-action 'none'; base-uri 'none'; "
    "frame-ancestors 'none'"
)


@dataclass(frozen=True)
class FamilyReader:
    """Who reads one family of predictions."""

    family: str
    promoted: str | None
    has_lapsed: bool
    """The promoted backend's settings have changed, so the local judge reads again."""
    challenger: str | None
    """The latest trial's winner, if promoting it would change anything."""


def _family_reader(
    policy: Policy, family: str, held: tuple[str, str] | None, rulings: list[Ruling]
) -> FamilyReader:
    winners = [(r.backend, r.fingerprint) for r in rulings if r.family == family and r.wins]
    challengers = [
        each[0]
        for each in winners
        if each != held and each[0] != LOCAL and is_current(policy, *each)
    ]
    return FamilyReader(
        family,
        promoted=held[0] if held else None,
        has_lapsed=held is not None and not is_current(policy, *held),
        challenger=next(iter(challengers), None),
    )


@router.get("")
async def lab(page_request: SignedIn) -> Response:
    overview = await promotion.overview(page_request.rt, page_request.actor)
    runs, policy = overview.runs, page_request.rt.policy
    readers = [
        backend_named(policy, name)
        for name in dict.fromkeys((LOCAL, CASCADE, LLM, *policy.backends))
    ]
    promoted = await promoted_backends(page_request.rt.pool)
    latest = next((run for run in runs if run.criteria), None)
    rulings = latest.rulings if latest else []
    family_readers = [
        _family_reader(page_request.rt.policy, each, promoted.get(each), rulings)
        for each in FAMILIES
    ]
    return await page_request.page(
        "lab",
        family_readers=family_readers,
        runs=runs,
        latest=latest,
        local=LOCAL,
        reader=overview.reader,
        readers=readers,
    )


@router.post("")
async def promote_backend(page_request: SignedIn) -> Response:
    page_request.actor.require(Permission.ADMINISTER)
    await promotion.promote(
        page_request.rt, page_request.actor, page_request.parsed(promotion.Promote)
    )
    return redirect("/lab", saved=1)


@router.post("/reader")
async def choose_reader(page_request: SignedIn) -> Response:
    page_request.actor.require(Permission.ADMINISTER)
    await promotion.choose_reader(
        page_request.rt, page_request.actor, page_request.parsed(promotion.ChooseReader)
    )
    return redirect("/lab", saved=1)


@router.get("/runs/{run_id}")
async def report(page_request: SignedIn, run_id: PathNumber) -> Response:
    found = await promotion.report_of(page_request.rt.pool, page_request.actor, run_id)
    return HTMLResponse(
        as_html(found, page_request.words.language),
        headers={"Content-Security-Policy": _REPORT_POLICY},
    )
