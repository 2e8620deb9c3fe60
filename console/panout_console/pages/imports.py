"""A file or pasted text: its preview, its import, and taking the import back."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta

from fastapi import APIRouter, Response

import panout_ledger
from panout.access import Permission
from panout.errors import InvalidInput, PanoutError
from panout.extraction.preview import ReviewImport
from panout.fields import Id, Model, digest
from panout.i18n import msg
from panout.intake import format_of
from panout.intake.headers import Column, ledger_columns
from panout.intake.options import DateOrder
from panout.prediction import Prediction
from panout.queries import lookups
from panout.report import ImportReport
from panout.web.params import PathNumber
from panout_console import export
from panout_console.page_requests import PageRequest, SignedIn, redirect
from panout_console.pages.ledger import attachment
from panout_console.pages.sources import file_of
from panout_ledger import import_file

router = APIRouter(prefix="/ledger")

_PAGE = "/ledger/import"
_ABOUT = ("project_id", "predicted_at", "written_by", "predictor")
_TEMPLATE = (
    "project_id",
    "predicted_at",
    "prediction_text",
    "expected_by",
    "expected_signal_type",
    "risk_tier",
    "owner_profile_id",
    "probability",
)
_MAPPABLE = (*_TEMPLATE, "prediction_id", "review_id", "predictor", "predictor_version", "tags")


class _Options(Model):
    filename: Id | None = None
    encoding: Id = "utf-8"
    date_order: DateOrder | None = None


@dataclass
class Preview:
    columns: list[Column] = field(default_factory=list)
    report: ImportReport | None = None
    predictions: Sequence[Prediction] = ()
    failure: str | None = None
    status: int = 200

    @property
    def is_written(self) -> bool:
        return isinstance(self.report, ReviewImport)

    @property
    def lacks(self) -> list[str]:
        """What no row has, and without which the judge can do nothing."""
        needed = ("prediction_text", "project_id", "predicted_at") if self.predictions else ()
        return [name for name in needed if not any(getattr(it, name) for it in self.predictions)]


def _inputs(page_request: PageRequest) -> str:
    """Changes with anything that would change what is imported."""
    names = ("content", "text", *_Options.model_fields, *_ABOUT)
    mapped = sorted(
        (k, v) for k, v in page_request.draft.filled().items() if k.startswith("column.")
    )
    return digest(*map(page_request.text, names), mapped)


def _chosen(page_request: PageRequest, columns: Sequence[Column]) -> dict[str, str]:
    """For a field, the header that the person gave it."""
    chosen: dict[str, str] = {}
    for column in columns:
        name = page_request.text(f"column.{column.header}")
        if name and chosen.setdefault(name, column.header) != column.header:
            raise InvalidInput(msg("Two columns are given for {field}.", field=name))
    return chosen


async def _read(page_request: PageRequest, preview: Preview, *, dry_run: bool) -> None:
    asked, is_file = page_request.parsed(_Options), bool(page_request.text("filename"))
    if not is_file and not page_request.text("text"):
        raise InvalidInput(msg("Paste a text, or choose a file."))
    data = file_of(page_request) if is_file else page_request.text("text").encode()
    format = format_of(asked.filename) if asked.filename else "text"
    options = replace(
        await lookups.read_options(page_request.rt),
        encoding=asked.encoding if is_file else "utf-8",
        date_order=asked.date_order,
    )
    if format in ("csv", "xlsx"):
        preview.columns = await asyncio.to_thread(ledger_columns, data, format, options)
        options = replace(options, columns=_chosen(page_request, preview.columns))
    given = {name: page_request.text(name) for name in _ABOUT} | {"name": asked.filename}
    preview.report, preview.predictions = await import_file(
        page_request.rt, page_request.actor, data, format, options, given, dry_run=dry_run
    )


@router.get("/import")
async def import_page(page_request: SignedIn) -> Response:
    page_request.actor.require(Permission.IMPORT)
    preview = Preview()
    if page_request.draft.form == "upload":
        try:
            await _read(page_request, preview, dry_run=True)
        except PanoutError as error:
            preview.failure, preview.status = str(error), error.status
    return await page_request.page(
        "import",
        preview.status,
        preview=preview,
        previewed=_inputs(page_request),
        mappable=_MAPPABLE,
        projects=await page_request.projects(),
        imports=await panout_ledger.latest_imports(page_request.rt.pool, page_request.actor, 10),
    )


@router.post("/import")
async def import_upload(page_request: SignedIn) -> Response:
    """Imports only what was previewed. Anything else is previewed first."""
    page_request.actor.require(Permission.IMPORT)
    if page_request.text("confirm") != _inputs(page_request):
        return page_request.again(_PAGE)
    done = Preview()
    await _read(page_request, done, dry_run=False)
    return redirect(_PAGE, saved="imported", n=done.report and done.report.accepted_rows)


@router.post("/imports/{import_id}/withdrawal")
async def take_back(page_request: SignedIn, import_id: PathNumber) -> Response:
    entry = await panout_ledger.take_back(page_request.rt, page_request.actor, import_id)
    return redirect(_PAGE, saved="taken_back", n=entry.details["rows"])


@router.get("/template.csv")
async def template(page_request: SignedIn) -> Response:
    words, today = (
        page_request.words,
        page_request.rt.now().astimezone(page_request.words.zone).date(),
    )
    example = {
        "project_id": next(
            iter(await page_request.projects()), words.say("import.example_project")
        ),
        "predicted_at": today,
        "prediction_text": words.say("import.example"),
        "expected_by": today + timedelta(days=7),
        "expected_signal_type": words.say("import.example_signal"),
        "risk_tier": words.label("risk_tier", "low"),
        "probability": "80%",
    }
    header = [words.label("column", name) for name in _TEMPLATE]
    lines = (export.line(header), export.line(str(example.get(name, "")) for name in _TEMPLATE))
    return Response(
        "\ufeff" + "".join(lines), media_type="text/csv", headers=attachment("template.csv")
    )
