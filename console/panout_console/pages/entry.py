"""Predictions going in: one by a form, or a file or pasted text after a preview."""

from base64 import b64encode
from dataclasses import replace
from uuid import uuid4

from fastapi import APIRouter, Response
from pydantic import Base64Bytes
from starlette.datastructures import UploadFile

from panout import lookups
from panout.access import Permission
from panout.errors import PanoutError
from panout.extraction.preview import ReviewImport
from panout.fields import Id, Model
from panout.intake import format_of, parse_predictions
from panout.intake.options import DateOrder
from panout.prediction import RiskTier, SignalType
from panout.report import ImportReport
from panout_console import queries
from panout_console.rendering import path_of
from panout_console.visits import Visit, Visiting, redirect
from panout_ledger.imports import import_predictions
from panout_ledger.written import import_file

router = APIRouter()

_ABOUT = ("project_id", "predicted_at", "written_by", "predictor")


class _Upload(Model):
    """The preview's form carries the file back, so that nothing is kept between the two steps."""

    filename: Id | None = None
    content: Base64Bytes
    encoding: Id = "utf-8"
    date_order: DateOrder | None = None


async def _form(visit: Visit, values: dict[str, str], report: ImportReport | None) -> Response:
    return await visit.page(
        "new",
        422 if report and report.errors else 200,
        values=values,
        report=report,
        projects=await queries.projects(visit.rt.pool, visit.actor),
        signal_types=list(SignalType),
        tiers=list(RiskTier),
    )


@router.get("/ledger/new")
async def new_prediction(visit: Visiting) -> Response:
    visit.actor.require(Permission.IMPORT)
    # The id is chosen now, so that sending the form twice records one prediction.
    return await _form(visit, {"prediction_id": str(uuid4())}, None)


@router.post("/ledger/new")
async def record_prediction(visit: Visiting) -> Response:
    rt, actor, values = visit.rt, visit.actor, visit.filled()
    actor.require(Permission.IMPORT)
    is_confirmed = values.pop("confirmed", None)
    row = values | {"predicted_at": rt.now().isoformat(), "predictor": actor.name}
    parsed = parse_predictions([row], await lookups.read_options(rt))
    page = path_of("predictions", visit.text("prediction_id"))
    if parsed.items and await queries.is_recorded(rt.pool, parsed.items[0].prediction_id):
        return redirect(page)
    report = await import_predictions(rt, actor, parsed, dry_run=True)
    if not report.errors and (is_confirmed or not report.warnings):
        report = await import_predictions(rt, actor, parsed)
        if not report.errors:
            return redirect(page, saved=1)
    return await _form(visit, values, report)


async def _import_page(visit: Visit, status: int = 200, **shown: object) -> Response:
    blank: dict[str, object] = {"report": None, "failure": None, "fields": {}}
    projects = await queries.projects(visit.rt.pool, visit.actor)
    return await visit.page("import", status, projects=projects, **(blank | shown))


@router.get("/ledger/import")
async def import_page(visit: Visiting) -> Response:
    visit.actor.require(Permission.IMPORT)
    return await _import_page(visit)


@router.post("/ledger/import")
async def import_upload(visit: Visiting) -> Response:
    visit.actor.require(Permission.IMPORT)
    fields, file = visit.filled(), visit.form.get("file")
    is_preview = "content" not in fields
    if isinstance(file, UploadFile) and file.filename:
        fields |= {"filename": file.filename, "content": b64encode(await file.read()).decode()}
    elif is_preview:
        fields |= {"content": b64encode(visit.text("text").encode()).decode(), "encoding": "utf-8"}
    try:
        upload = visit.parsed(_Upload, **fields)
        options = replace(
            await lookups.read_options(visit.rt),
            encoding=upload.encoding,
            date_order=upload.date_order,
        )
        given = {name: fields.get(name) for name in _ABOUT} | {"name": upload.filename}
        format = format_of(upload.filename) if upload.filename else "text"
        report, predictions = await import_file(
            visit.rt, visit.actor, upload.content, format, options, given, dry_run=is_preview
        )
    except PanoutError as error:
        return await _import_page(visit, error.status, failure=error, fields=fields)
    is_written = isinstance(report, ReviewImport)
    return await _import_page(
        visit,
        report=report,
        is_preview=is_preview,
        is_written=is_written,
        fields=fields,
        sample=predictions if is_written else predictions[:5],
    )
