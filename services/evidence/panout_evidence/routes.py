"""The evidence service's HTTP routes."""

from fastapi import APIRouter, Request

from panout.access import Permission
from panout.audit import AuditEntry
from panout.events import EvidenceSubmitted
from panout.fields import Id
from panout.report import ImportReport
from panout.result import Page
from panout.web.bodies import documented, parsed_json
from panout.web.params import Caller, Limit, Rt, needs
from panout_evidence import erasure, retirement, search, sync, webhooks

router = APIRouter(tags=["evidence"])


@router.post(
    "/evidence/sync",
    dependencies=[needs(Permission.IMPORT)],
    openapi_extra=documented(EvidenceSubmitted),
)
async def sync_evidence(rt: Rt, actor: Caller, request: Request) -> ImportReport:
    """Adds evidence, and records the interval for which its source is complete."""
    return await sync.submit(rt, actor, await parsed_json(request))


@router.get("/evidence")
async def search_evidence(
    rt: Rt, actor: Caller, project_id: Id, q: Id | None = None, limit: Limit = 20
) -> Page[search.StoredRecord]:
    """A project's latest records that hold every word of `q`."""
    return Page(items=await search.search(rt.pool, actor, project_id, q or "", limit=limit))


@router.post("/evidence/erase", dependencies=[needs(Permission.ADMINISTER)])
async def erase_evidence(rt: Rt, actor: Caller, request: erasure.Erase) -> erasure.Erased:
    """Erases text for good. The verdicts that rested on it stand."""
    return await erasure.erase(rt, actor, request)


@router.get("/sources")
async def list_sources(rt: Rt, actor: Caller) -> Page[search.SourceState]:
    """What each source covers, and how its last sync went."""
    return Page(items=await search.source_states(rt.pool, actor))


@router.get("/sources/line-groups")
async def list_line_groups(rt: Rt, actor: Caller) -> Page[search.LineGroup]:
    """The LINE groups that the bot has heard from and no source names, latest first."""
    return Page(items=await search.line_groups(rt.pool, actor))


@router.post("/sources/forget", dependencies=[needs(Permission.ADMINISTER)])
async def forget_source(rt: Rt, actor: Caller, request: retirement.ForgetSource) -> AuditEntry:
    """Stops verdicts from waiting for a source that is gone. Its records stay."""
    return await retirement.forget(rt, actor, request)


router.include_router(webhooks.router)
