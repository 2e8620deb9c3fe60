"""The evidence service's HTTP routes."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from panout.access import Permission
from panout.events import EvidenceSubmitted
from panout.fields import Id
from panout.queries.audit_log import AuditEntry
from panout.report import ImportReport
from panout.result import Page
from panout.web.bodies import documented, parsed_json
from panout.web.params import Caller, Limit, PathId, Rt, needs
from panout_evidence import (
    connecting,
    erasure,
    people,
    retirement,
    search,
    states,
    sync,
    uploads,
    webhooks,
)
from panout_evidence.connections import Connect, Connection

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
    return Page(items=await search.search_records(rt.pool, actor, project_id, q or "", limit=limit))


@router.post("/evidence/erase", dependencies=[needs(Permission.ADMINISTER)])
async def erase_evidence(rt: Rt, actor: Caller, request: erasure.Erase) -> erasure.Erased:
    """Erases text for good. The verdicts that rested on it stand."""
    return await erasure.erase(rt, actor, request)


@router.get("/sources")
async def list_sources(rt: Rt, actor: Caller) -> Page[states.SourceState]:
    """What each source covers, and how its last sync went."""
    return Page(items=await states.source_states(rt.pool, rt.settings, actor))


@router.get("/sources/line-groups")
async def list_line_groups(rt: Rt, actor: Caller) -> Page[states.LineGroup]:
    """The LINE groups that the bot has heard from and no source names, latest first."""
    return Page(items=await states.line_groups(rt.pool, actor))


@router.post("/sources", dependencies=[needs(Permission.OPERATE)])
async def connect_source(rt: Rt, actor: Caller, request: Connect) -> Connection:
    """Adds a git address, a GitHub repository or a LINE bot. With `supersedes`, changes one."""
    return await connecting.connect_source(rt, actor, request)


@router.post("/sources/{name}/test", dependencies=[needs(Permission.OPERATE)])
async def test_source(rt: Rt, actor: Caller, name: PathId) -> connecting.Tested:
    """Tries to read a source, and stores nothing."""
    return await connecting.try_source(rt, actor, name)


@router.post("/sources/{name}/sync", status_code=204, dependencies=[needs(Permission.OPERATE)])
async def sync_source(rt: Rt, actor: Caller, name: PathId) -> None:
    """Starts a sync. `GET /sources` has its progress."""
    await connecting.request_sync(rt, actor, name)


@router.post("/evidence/upload", dependencies=[needs(Permission.IMPORT)])
async def upload_evidence(
    rt: Rt, actor: Caller, request: Request, about: Annotated[uploads.Upload, Query()]
) -> ImportReport:
    """The body is a file: a LINE chat, a tracker's export, a table of evidence, or notes."""
    return await uploads.upload_evidence(rt, actor, about, await request.body())


@router.get("/people/names")
async def list_names(rt: Rt, actor: Caller) -> Page[people.SeenName]:
    """The names that sources call people by, and whose each is."""
    return Page(items=await people.seen_names(rt.pool, actor))


@router.post("/people/names", dependencies=[needs(Permission.OPERATE)])
async def merge_names(rt: Rt, actor: Caller, request: people.Merge) -> people.Merged:
    """Gives names, and the records that carry them, to a person."""
    return await people.merge_names(rt, actor, request)


@router.post("/sources/forget", dependencies=[needs(Permission.OPERATE)])
async def forget_source(rt: Rt, actor: Caller, request: retirement.ForgetSource) -> AuditEntry:
    """Stops verdicts from waiting for a source that is gone. Its records stay."""
    return await retirement.forget_source(rt, actor, request)


router.include_router(webhooks.create_router())
