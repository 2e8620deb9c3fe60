"""Each source as people see it: where it is set up, what it covers, and how its last sync went."""

from typing import Any, Literal

from panout.access import Actor, Permission
from panout.db import Database
from panout.errors import InvalidInput
from panout.fields import Model, Moment
from panout.queries import lookups
from panout.report import RowProblem
from panout.rules.coverage import Coverage
from panout.settings import Settings
from panout_evidence import connections, sync_requests
from panout_evidence.config import SOURCE_TYPES, Config, load_config
from panout_evidence.connections import Connection

_LAST_RUNS = """
    SELECT DISTINCT ON (source) * FROM sync_history
    WHERE in_scope(project_ids[1], $1) AND project_ids <@ coalesce($1, project_ids)
    ORDER BY source, id DESC
"""


class SyncRun(Model):
    finished_at: Moment
    accepted_rows: int
    duplicate_rows: int
    rejected_rows: int
    failure: str | None
    failure_message: dict[str, Any] | None = None
    """The failure's code and values."""
    errors: list[RowProblem]
    warnings: list[RowProblem]
    is_pushed: bool

    @property
    def fault(self) -> str | None:
        if self.failure or not self.errors:
            return self.failure
        return f"{self.rejected_rows} rejected, such as {self.errors[0].described}"


class SourceState(Model):
    source: str
    coverage: list[Coverage]
    last_run: SyncRun | None
    origin: Literal["file", "connection", "pushed"] = "pushed"
    """The sources file, `POST /sources`, or whatever sends or uploads its evidence."""
    type: str | None = None
    connection: Connection | None = None
    records_read: int | None = None
    """Set while a sync that someone asked for waits or runs."""


class LineGroup(Model):
    group_id: str
    heard_at: Moment


async def line_groups(db: Database, actor: Actor) -> list[LineGroup]:
    actor.require_everywhere(Permission.OPERATE)
    rows = await db.fetch("SELECT * FROM line_groups ORDER BY heard_at DESC LIMIT 100")
    return [LineGroup(**row) for row in rows]


def _file(settings: Settings) -> Config:
    try:
        return load_config(settings.sources)
    except InvalidInput:  # The schedule reports it. What is stored can still be shown.
        return Config()


async def source_states(db: Database, settings: Settings, actor: Actor) -> list[SourceState]:
    # Read first, so that a sync which ends meanwhile is not shown as over with the run before it.
    progress = await sync_requests.progress(db)
    runs = {row["source"]: SyncRun(**row) for row in await db.fetch(_LAST_RUNS, actor.projects)}
    connected = {
        row["name"]: connections.connection_of(row)
        for row in await connections.stored(db)
        if actor.sees(row["settings"]["project_id"])
    }
    covered: dict[str, list[Coverage]] = {source: [] for source in (*runs, *connected)}
    for each in await lookups.coverage(db, actor.projects):
        if not each.is_retired:
            covered.setdefault(each.source, []).append(each)
    types = {kind: name for name, kind in SOURCE_TYPES.items()}
    configured = _file(settings).sources

    def set_up(name: str) -> dict[str, Any]:
        if name in configured:
            return {"origin": "file", "type": types[type(configured[name])]}
        if found := connected.get(name):
            return {"origin": "connection", "type": found.type, "connection": found}
        return {}

    return [
        SourceState(
            source=name,
            coverage=coverage,
            last_run=runs.get(name),
            records_read=progress.get(name),
            **set_up(name),
        )
        for name, coverage in sorted(covered.items())
    ]
