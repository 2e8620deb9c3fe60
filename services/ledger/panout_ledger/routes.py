"""The ledger's HTTP routes."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request
from python_multipart.multipart import parse_options_header

from panout.access import Permission
from panout.errors import UnsupportedFormat
from panout.extraction.preview import ReviewImport, WrittenBy
from panout.fields import Id, Model
from panout.intake.media_types import MEDIA_TYPES
from panout.names import Names
from panout.queries import lookups
from panout.queries.audit_log import AuditEntry
from panout.report import ImportReport
from panout.result import Page, Result
from panout.web.bodies import documented
from panout.web.filters import Selected, moment
from panout.web.params import Caller, Cursor, Limit, PathId, PathNumber, Rt, needs, page_of
from panout_ledger import amendments, corrections, naming, results, reviews, taking_back
from panout_ledger.written import import_file

router = APIRouter(tags=["ledger"])
by_id = APIRouter(tags=["ledger"])
"""Mounted last, since `/{prediction_id}` would match the name of any other route."""


class ImportPredictions(Model):
    predictions: list[dict[str, Any]] = []
    """They inherit any of a review's fields that stand beside this list."""
    text: str | None = None
    """In place of the list, a written review. The route's query parameters may stand beside it."""


@router.post(
    "/ledger/import",
    dependencies=[needs(Permission.IMPORT)],
    openapi_extra=documented(
        ImportPredictions, *(t for t, f in MEDIA_TYPES.items() if f != "json")
    ),
)
async def import_ledger(
    rt: Rt,
    actor: Caller,
    request: Request,
    dry_run: bool = False,
    encoding: Id | None = None,
    date_order: Literal["dmy", "mdy"] | None = None,
    project_id: Id | None = None,
    predicted_at: Annotated[Id | None, Query(description="When a review was written.")] = None,
    predictor: Id | None = None,
    tags: Annotated[list[Id] | None, Query()] = None,
    written_by: WrittenBy | None = None,
    name: Annotated[Id | None, Query(description="A review's file name.")] = None,
) -> ReviewImport | ImportReport:
    """Records the predictions of a table, JSON or a written review. Good rows are always kept."""
    media_type, parameters = parse_options_header(request.headers.get("content-type"))
    kind = MEDIA_TYPES.get(media_type.decode("latin-1").lower())
    if kind is None:
        raise UnsupportedFormat(f"set Content-Type to one of {', '.join(MEDIA_TYPES)}")
    options = replace(
        await lookups.read_options(rt),
        encoding=encoding or parameters.get(b"charset", b"utf-8").decode("latin-1"),
        date_order=date_order,
    )
    given = {
        "project_id": project_id,
        "predicted_at": moment(rt, "predicted_at", predicted_at),
        "predictor": predictor,
        "tags": tags,
        "written_by": written_by,
        "name": name,
    }
    report, _ = await import_file(
        rt, actor, await request.body(), kind, options, given, dry_run=dry_run
    )
    return report


@router.get("/ledger/imports")
async def list_imports(rt: Rt, actor: Caller, limit: Limit = 100) -> Page[taking_back.Import]:
    """The latest imports."""
    return Page(items=await taking_back.latest_imports(rt.pool, actor, limit))


@router.delete("/ledger/imports/{import_id}", dependencies=[needs(Permission.OPERATE)])
async def take_back(rt: Rt, actor: Caller, import_id: PathNumber) -> AuditEntry:
    """Voids an import's rows and frees their ids. 409 once a person has decided one of them."""
    return await taking_back.take_back(rt, actor, import_id)


@router.get("/ledger/settings")
async def get_settings(rt: Rt, actor: Caller) -> naming.LedgerSettings:
    """What a client needs in order to read a file as the server would."""
    return await naming.settings_for(rt, actor)


@router.get("/predictions")
async def list_predictions(
    rt: Rt, actor: Caller, selection: Selected, cursor: Cursor = None, limit: Limit = 100
) -> Page[Result]:
    """Results, in the order that the predictions were recorded."""
    return await results.results(rt, actor, selection, cursor=cursor, limit=limit)


@router.get("/reviews")
async def list_reviews(
    rt: Rt, actor: Caller, rejected: bool = False, cursor: Cursor = None, limit: Limit = 100
) -> Page[reviews.Receipt]:
    """What became of each `review.completed` event, newest first."""
    found = await reviews.receipts(
        rt.pool, actor, rejected=rejected, before=cursor, limit=limit + 1
    )
    return page_of(found, limit, lambda receipt: receipt.id)


@router.post("/reviews/{receipt_id}/dismissal", dependencies=[needs(Permission.OPERATE)])
async def dismiss_review(
    rt: Rt, actor: Caller, receipt_id: PathNumber, request: reviews.Dismiss
) -> AuditEntry:
    """Gives up on a rejected review, which ends its alert."""
    return await reviews.dismiss_review(rt, actor, receipt_id, request)


@router.get("/names")
async def get_names(rt: Rt, actor: Caller) -> Names:
    """The names of projects and people, by id."""
    return await naming.names_for(rt.pool, actor)


@router.post("/names", dependencies=[needs(Permission.IMPORT)])
async def give_names(rt: Rt, actor: Caller, names: Names) -> Names:
    """Adds or changes names."""
    return await naming.give_names(rt, actor, names)


@by_id.get("/{prediction_id}")
async def get_prediction(rt: Rt, actor: Caller, prediction_id: PathId) -> Result:
    """One Result."""
    return await results.result(rt, actor, prediction_id)


@by_id.post("/{prediction_id}/tier", dependencies=[needs(Permission.GOVERN)])
async def change_tier(
    rt: Rt, actor: Caller, prediction_id: PathId, request: amendments.ChangeTier
) -> AuditEntry:
    """Raises or lowers the risk tier."""
    return await amendments.change_tier(rt, actor, prediction_id, request)


@by_id.post("/{prediction_id}/replacement", dependencies=[needs(Permission.REVIEW)])
async def replace_prediction(
    rt: Rt, actor: Caller, prediction_id: PathId, request: corrections.Replace
) -> AuditEntry:
    """Corrects a prediction before its deadline. A late change of meaning adds a new one."""
    return await corrections.replace_prediction(rt, actor, prediction_id, request)
