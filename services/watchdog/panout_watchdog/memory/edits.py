"""What people write into the learning memory: their notes, and changes to its lessons."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field, StringConstraints

from panout.access import Actor, Permission
from panout.db import Database, lock, transaction
from panout.errors import Conflict
from panout.fields import NO_NUL, Id, Model
from panout.i18n import msg
from panout.process.runtime import Runtime
from panout.queries import audit_log
from panout_watchdog.memory.lessons import Lesson

Note = Annotated[str, StringConstraints(strip_whitespace=True, max_length=600, pattern=NO_NUL)]

_NOTES = "SELECT notes FROM memory_notes WHERE project_id = $1"
_SAVE_NOTES = """
    INSERT INTO memory_notes VALUES ($1, $2)
    ON CONFLICT (project_id) DO UPDATE SET notes = memory_notes.notes || excluded.notes
"""
_LESSON_EDITS = "SELECT * FROM lesson_edits WHERE project_id = $1"
_SAVE_LESSON = """
    INSERT INTO lesson_edits VALUES ($1, $2, $3, $4) ON CONFLICT (project_id, key) DO UPDATE
    SET advice = $3, is_dismissed = $4, version = lesson_edits.version + 1
"""


class MemoryNotes(Model):
    """The fields that only people can know."""

    solution_selection: Note = ""
    market_context: Note = ""
    assumptions_overturned: Annotated[list[Note], Field(max_length=10)] = []
    next_iteration_condition: Note = ""


class EditNotes(MemoryNotes):
    """Fields that are left out stay as they are."""

    project_id: Id
    supersedes: MemoryNotes | None = None
    """The notes that were edited. A field that someone else has changed since is refused."""


class EditLesson(Model):
    project_id: Id
    key: Id
    advice: Note = ""
    """In place of the lesson's own. Empty brings that back."""
    is_dismissed: bool = False
    supersedes: int | None = None
    """The `version` of the lesson that was edited."""


async def notes_of(db: Database, project_id: str | None) -> MemoryNotes:
    return MemoryNotes(**await db.fetchval(_NOTES, project_id) or {})


async def edit_notes(rt: Runtime, actor: Actor, request: EditNotes) -> None:
    actor.require(Permission.REVIEW)
    actor.require_project(request.project_id)
    changes = request.model_dump(include=set(MemoryNotes.model_fields), exclude_unset=True)
    async with transaction(rt.pool) as conn:
        await lock(conn, f"memory {request.project_id}")
        if request.supersedes:
            before, now = dict(request.supersedes), dict(await notes_of(conn, request.project_id))
            changes = {name: new for name, new in changes.items() if new != before[name]}
            if clashes := {
                name: msg("Someone has just changed this to: {text}", text=now[name] or "—")
                for name, new in changes.items()
                if now[name] not in (before[name], new)
            }:
                cause = msg("someone has changed {names} meanwhile", names=list(clashes))
                raise Conflict(cause, fields=clashes)
        await conn.execute(_SAVE_NOTES, request.project_id, changes)
        reason = msg("edited the learning memory of {project}", project=request.project_id)
        await audit_log.record(conn, "memory", actor, rt.now(), reason, details=changes)


async def edit_lesson(rt: Runtime, actor: Actor, request: EditLesson) -> None:
    actor.require(Permission.REVIEW)
    actor.require_project(project_id := request.project_id)
    async with transaction(rt.pool) as conn:
        await lock(conn, f"memory {project_id}")
        versions = {
            row["key"]: row["version"] for row in await conn.fetch(_LESSON_EDITS, project_id)
        }
        if request.supersedes not in (None, versions.get(request.key, 0)):
            raise Conflict(msg("Someone has just changed this lesson. Read it, and save again."))
        await conn.execute(
            _SAVE_LESSON, project_id, request.key, request.advice, request.is_dismissed
        )
        reason = msg("edited the learning memory of {project}", project=project_id)
        await audit_log.record(conn, "memory", actor, rt.now(), reason, details=dict(request))


async def applied(
    db: Database, project_id: str | None, lessons: Sequence[Lesson]
) -> tuple[list[Lesson], list[Lesson]]:
    """The lessons as people left them, and those that they dismissed."""
    edits = {row["key"]: row for row in await db.fetch(_LESSON_EDITS, project_id)}
    kept: list[Lesson] = []
    dismissed: list[Lesson] = []
    for lesson in lessons:
        if edit := edits.get(lesson.key):
            advice = {"advice": edit["advice"], "is_edited": True} if edit["advice"] else {}
            lesson = lesson.model_copy(update={"version": edit["version"], **advice})
        (dismissed if edit and edit["is_dismissed"] else kept).append(lesson)
    return kept, dismissed
