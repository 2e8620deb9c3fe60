"""The one route of the HTTP API that answers with a page."""

from typing import Literal

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse, PlainTextResponse

from panout.i18n import Language
from panout.web.filters import Selected
from panout.web.params import Caller, Rt
from panout_console import report
from panout_watchdog import Report, load_report

router = APIRouter(tags=["watchdog"])


@router.get(
    "/figures/report",
    responses={200: {"model": Report, "content": {"text/html": {}, "text/plain": {}}}},
)
async def get_report(
    rt: Rt,
    actor: Caller,
    selection: Selected,
    language: Language | None = None,
    format: Literal["html", "text", "json"] = "html",
) -> Response:
    """The one-page report, its few lines for a chat, or its figures."""
    found, zone = (
        await load_report(rt, actor, selection, language),
        rt.policy.scoring.time_zone,
    )
    if format == "json":
        return Response(found.model_dump_json(), media_type="application/json")
    if format == "text":
        return PlainTextResponse(report.summary(found, zone))
    return as_page(report.page(found, zone))


def as_page(html: str) -> Response:
    policy = f"{report.CONTENT_POLICY}; frame-ancestors 'none'"
    return HTMLResponse(html, headers={"Content-Security-Policy": policy})
