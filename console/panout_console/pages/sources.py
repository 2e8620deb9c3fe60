"""Sources: connecting them, uploading to them, and their records."""

from base64 import b64decode
from binascii import Error as NotBase64
from datetime import date, timedelta
from typing import Annotated

from fastapi import APIRouter, Query, Response

from panout.access import Permission
from panout.addresses import API
from panout.errors import InvalidInput
from panout.fields import Day, Id, Model
from panout.i18n import msg
from panout.report import NOTES_ONLY
from panout.web.params import PathId
from panout.window import due_at
from panout_console import records
from panout_console.visits import Visit, Visiting, redirect
from panout_evidence import connecting, connections, retirement, states, uploads
from panout_evidence.connections import SECRETS, Kind

router = APIRouter(prefix="/sources")


class _Through(Model):
    through: Day | None = None


def file_of(visit: Visit) -> bytes:
    try:
        if data := b64decode(visit.text("content"), validate=True):
            return data
    except (NotBase64, ValueError):
        pass
    raise InvalidInput(msg("Choose a file that is not empty."), field="file")


def _health(visit: Visit, state: states.SourceState) -> str:
    if state.records_read is not None:
        return "syncing"
    if (run := state.last_run) is None:
        return "never"
    if run.failure or run.rejected_rows:
        return "failed"
    if any(each.field not in NOTES_ONLY for each in run.warnings):
        return "warning"
    limit = timedelta(hours=visit.rt.policy.alerts.source_silent_hours)
    return "silent" if visit.rt.now() - run.finished_at > limit else "healthy"


@router.get("")
async def sources(
    visit: Visiting,
    project_id: Id | None = None,
    q: records.Words = None,
    offset: records.Offset = 0,
    add: Annotated[Kind | None, Query()] = None,
) -> Response:
    rt, actor = visit.rt, visit.actor
    found = await states.source_states(rt.pool, rt.settings, actor)
    sees_groups = actor.may(Permission.OPERATE) and actor.projects is None
    return await visit.page(
        "sources",
        states=[(state, _health(visit, state)) for state in found],
        found=await records.found(visit, project_id, q, offset) if project_id else None,
        projects=await visit.projects(),
        groups=await states.line_groups(rt.pool, actor) if sees_groups else [],
        webhooks=f"{rt.settings.console_url}{API}/webhooks",
        add=add,
    )


@router.post("")
async def connect(visit: Visiting) -> Response:
    visit.actor.require(Permission.OPERATE)
    secrets = {name for names in SECRETS.values() for name in names}
    removed = {name: "" for name in visit.all("remove") if name in secrets and not visit.text(name)}
    await connecting.connect(visit.rt, visit.actor, visit.parsed(connections.Connect, **removed))
    return redirect("/sources", saved="connected")


@router.post("/upload")
async def upload(visit: Visiting) -> Response:
    visit.actor.require(Permission.IMPORT)
    data, now = file_of(visit), visit.rt.now()
    day: date | None = visit.parsed(_Through).through
    through = day and due_at(day, visit.rt.policy.scoring.time_zone)
    if through and now < through <= now + timedelta(days=1):
        through = now
    request = visit.parsed(uploads.Upload, through=through)
    report = await uploads.upload(visit.rt, visit.actor, request, data)
    return redirect(
        "/sources", saved="partly" if report.errors else "uploaded", n=report.accepted_rows
    )


@router.post("/retirement")
async def retire(visit: Visiting) -> Response:
    visit.actor.require(Permission.OPERATE)
    await retirement.forget(visit.rt, visit.actor, visit.parsed(retirement.ForgetSource))
    return redirect("/sources", saved=1)


@router.post("/{name}/test")
async def test(visit: Visiting, name: PathId) -> Response:
    tested = await connecting.try_source(visit.rt, visit.actor, name)
    if tested.problem:
        raise InvalidInput(tested.problem.coded)
    return redirect("/sources", saved="tested")


@router.post("/{name}/sync")
async def sync(visit: Visiting, name: PathId) -> Response:
    await connecting.request_sync(visit.rt, visit.actor, name)
    return redirect("/sources")
