"""The lab's HTTP routes."""

from fastapi import APIRouter

from panout.access import Permission
from panout.queries.audit_log import AuditEntry
from panout.result import Page
from panout.web.params import Caller, PathId, PathNumber, Rt, needs
from panout_lab import promotion
from panout_lab.report import Report
from panout_scorer import Explanation, explain_scores

router = APIRouter(tags=["lab"])


@router.get("/lab")
async def get_lab(rt: Rt, actor: Caller) -> promotion.Lab:
    """The promoted backends, and the latest trials and published runs."""
    return await promotion.overview(rt, actor)


@router.get("/lab/runs/{run_id}")
async def get_run(rt: Rt, actor: Caller, run_id: PathNumber) -> Report:
    """A run's report."""
    return await promotion.report_of(rt.pool, actor, run_id)


@router.post("/lab/promotions", dependencies=[needs(Permission.ADMINISTER)])
async def promote(rt: Rt, actor: Caller, request: promotion.Promote) -> AuditEntry:
    """Promotes the latest trial's winner for a family, or rolls back to `local`."""
    return await promotion.promote(rt, actor, request)


@router.post("/lab/reader", dependencies=[needs(Permission.ADMINISTER)])
async def choose_reader(rt: Rt, actor: Caller, request: promotion.ChooseReader) -> AuditEntry:
    """Chooses the backend that reads predictions. A remote one is sent their records from then on."""
    return await promotion.choose_reader(rt, actor, request)


@router.get("/{prediction_id}/readings")
async def get_readings(rt: Rt, actor: Caller, prediction_id: PathId) -> Page[Explanation]:
    """Each past score, recomputed without a model, beside what every backend answered."""
    return Page(items=await explain_scores(rt.pool, actor, prediction_id))
