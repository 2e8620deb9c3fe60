"""Takes a file of evidence: a LINE chat, a tracker's export, a table or notes."""

import asyncio
from collections import defaultdict
from dataclasses import replace
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

from panout.access import Actor, Permission
from panout.db import transaction
from panout.errors import InvalidInput
from panout.fields import Id, Model, Moment
from panout.i18n import msg
from panout.intake import format_of
from panout.intake.options import DateOrder
from panout.process.runtime import Runtime
from panout.queries import lookups
from panout.report import ImportReport, notice
from panout_evidence import notes
from panout_evidence.config import load_config
from panout_evidence.runs import context_of
from panout_evidence.sources.base import Collected, Context
from panout_evidence.sources.local import EXPORTS, combine, read_file
from panout_evidence.store import record_run, store


class Upload(Model):
    project_id: Id
    filename: Id
    """Its ending gives the format. A chat is named by its title, or else by this."""
    encoding: Id = "utf-8"
    date_order: DateOrder | None = None
    through: Moment | None = None
    """The user vouches that a table or notes are complete from the beginning to this time."""


async def upload_evidence(rt: Runtime, actor: Actor, request: Upload, data: bytes) -> ImportReport:
    """A newer export of the same chat or tracker adds to the same source."""
    actor.require(Permission.IMPORT)
    actor.require_project(request.project_id)
    if request.through and request.through > rt.now():
        raise InvalidInput(msg("This time is in the future."), field="through")
    context = await context_of(rt, load_config(rt.settings.sources))
    options = replace(context.options, encoding=request.encoding, date_order=request.date_order)
    context = replace(context, options=options, through=request.through)
    collected = await asyncio.to_thread(_read, request, data, context)
    known = await lookups.projects(rt.pool)
    collected = _in_project(collected, request.project_id, set(known))
    named = {each.project_id for each in collected.records}
    for project_id in named | {each.project_id for each in collected.coverage}:
        actor.require_project(project_id)
    if not (collected.records or collected.errors):
        collected.warnings.append(notice(msg("the file has no records")))
    projects = defaultdict(set)
    for each in collected.coverage:
        projects[each.source].add(each.project_id)
    async with transaction(rt.pool) as conn:
        now, records = rt.now(), collected.records
        if collected.are_notes:
            records = await notes.with_edits_dated(conn, records, now)
        kept = await store(conn, now, records, collected.coverage, options.zone)
        report = ImportReport(
            accepted_rows=kept.accepted,
            duplicate_rows=kept.duplicates,
            errors=tuple(collected.errors),
            warnings=tuple(collected.warnings),
        )
        for source, about in (projects or {EXPORTS: {request.project_id}}).items():
            await record_run(conn, source, about, now, report, is_pushed=True)
    return report


def _read(request: Upload, data: bytes, context: Context) -> Collected:
    name = PurePath(request.filename.replace("\\", "/")).name
    format_of(name)
    with TemporaryDirectory() as folder:
        # A file system allows a name 255 bytes.
        path = Path(folder) / name.encode()[-200:].decode(errors="ignore")
        path.write_bytes(data)
        return read_file(path, request.project_id, context)


def _in_project(collected: Collected, project_id: str, known: set[str]) -> Collected:
    """A tracker has its own name for the project. Rows that name one of Panout's keep it."""
    known = {*known, project_id}
    records = [
        each if each.project_id in known else each.moved(each.event_time, project_id=project_id)
        for each in collected.records
    ]
    coverage = [
        each if each.project_id in known else each.model_copy(update={"project_id": project_id})
        for each in collected.coverage
    ]
    return replace(
        collected, records=records, coverage=combine([Collected(coverage=coverage)]).coverage
    )
