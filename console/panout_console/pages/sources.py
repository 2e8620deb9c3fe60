"""Sources: connecting them, uploading to them, and their records."""

from base64 import b64decode
from binascii import Error as NotBase64
from datetime import date, timedelta
from typing import Annotated

from fastapi import APIRouter, Query, Response

from panout.access import Permission
from panout.errors import InvalidInput
from panout.fields import Day, Id, Model
from panout.i18n import msg
from panout.report import NOTES_ONLY
from panout.rules.window import due_at
from panout.web.addresses import API
from panout.web.params import PathId
from panout_console import records
from panout_console.page_requests import PageRequest, SignedIn, redirect
from panout_evidence import (
    CONNECTION_SECRETS,
    Connect,
    ConnectionKind,
    ForgetSource,
    SourceState,
    Upload,
    connect_source,
    forget_source,
    line_groups,
    request_sync,
    source_states,
    try_source,
    upload_evidence,
)

router = APIRouter(prefix="/sources")


class _Through(Model):
    through: Day | None = None


def file_of(page_request: PageRequest) -> bytes:
    try:
        if data := b64decode(page_request.text("content"), validate=True):
            return data
    except (NotBase64, ValueError):
        pass
    raise InvalidInput(msg("Choose a file that is not empty."), field="file")


def _health(page_request: PageRequest, state: SourceState) -> str:
    if state.records_read is not None:
        return "syncing"
    if (run := state.last_run) is None:
        return "never"
    if run.failure or run.rejected_rows:
        return "failed"
    if any(each.field not in NOTES_ONLY for each in run.warnings):
        return "warning"
    limit = timedelta(hours=page_request.rt.policy.alerts.source_silent_hours)
    return "silent" if page_request.rt.now() - run.finished_at > limit else "healthy"


@router.get("")
async def sources(
    page_request: SignedIn,
    project_id: Id | None = None,
    q: records.Words = None,
    offset: records.Offset = 0,
    add: Annotated[ConnectionKind | None, Query()] = None,
) -> Response:
    rt, actor = page_request.rt, page_request.actor
    found = await source_states(rt.pool, rt.settings, actor)
    sees_groups = actor.may(Permission.OPERATE) and actor.projects is None
    return await page_request.page(
        "sources",
        states=[(state, _health(page_request, state)) for state in found],
        found=await records.found(page_request, project_id, q, offset) if project_id else None,
        projects=await page_request.projects(),
        groups=await line_groups(rt.pool, actor) if sees_groups else [],
        webhooks=f"{rt.settings.console_url}{API}/webhooks",
        add=add,
    )


@router.post("")
async def connect(page_request: SignedIn) -> Response:
    page_request.actor.require(Permission.OPERATE)
    secrets = {name for names in CONNECTION_SECRETS.values() for name in names}
    removed = {
        name: ""
        for name in page_request.all("remove")
        if name in secrets and not page_request.text(name)
    }
    await connect_source(
        page_request.rt, page_request.actor, page_request.parsed(Connect, **removed)
    )
    return redirect("/sources", saved="connected")


@router.post("/upload")
async def upload(page_request: SignedIn) -> Response:
    page_request.actor.require(Permission.IMPORT)
    data, now = file_of(page_request), page_request.rt.now()
    day: date | None = page_request.parsed(_Through).through
    through = day and due_at(day, page_request.rt.policy.scoring.time_zone)
    if through and now < through <= now + timedelta(days=1):
        through = now
    request = page_request.parsed(Upload, through=through)
    report = await upload_evidence(page_request.rt, page_request.actor, request, data)
    return redirect(
        "/sources", saved="partly" if report.errors else "uploaded", n=report.accepted_rows
    )


@router.post("/retirement")
async def retire(page_request: SignedIn) -> Response:
    page_request.actor.require(Permission.OPERATE)
    await forget_source(page_request.rt, page_request.actor, page_request.parsed(ForgetSource))
    return redirect("/sources", saved=1)


@router.post("/{name}/test")
async def test(page_request: SignedIn, name: PathId) -> Response:
    tested = await try_source(page_request.rt, page_request.actor, name)
    if tested.problem:
        raise InvalidInput(tested.problem.coded)
    return redirect("/sources", saved="tested")


@router.post("/{name}/sync")
async def sync(page_request: SignedIn, name: PathId) -> Response:
    await request_sync(page_request.rt, page_request.actor, name)
    return redirect("/sources")
