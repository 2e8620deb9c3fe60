"""The learning memory, and what people write into it."""

from typing import NamedTuple

from fastapi import APIRouter, Response

from panout.access import Permission
from panout.fields import Id, validated
from panout_console.visits import Visit, Visiting, draft_of, redirect
from panout_watchdog import memory, memory_edits, prompt
from panout_watchdog.memory_edits import Notes

router = APIRouter(prefix="/memory")


class NoteBox(NamedTuple):
    name: str
    text: str
    was: str
    """The text that it is an edit of."""


def _boxes(visit: Visit, project_id: str | None, notes: Notes) -> list[NoteBox]:
    """A draft keeps only the notes that its author changed. The rest are as they stand now."""
    _, refusal = draft_of(visit.request)
    clashes = refusal.fields if refusal and refusal.status == 409 else {}
    boxes = []
    for name, value in notes:
        now = value if isinstance(value, str) else "\n".join(value)
        text, was = visit.text(name), visit.text(f"was.{name}")
        if visit.draft.form != f"notes:{project_id}" or text == was:
            text = was = now
        boxes.append(NoteBox(name, text, now if name in clashes else was))
    return boxes


def _notes(visit: Visit, prefix: str = "") -> dict[str, object]:
    notes: dict[str, object] = {name: visit.text(prefix + name) for name in Notes.model_fields}
    lines = visit.text(f"{prefix}assumptions_overturned").split("\n")
    return notes | {"assumptions_overturned": [line for line in lines if line.strip()]}


@router.get("")
async def recall(visit: Visiting, project_id: Id | None = None) -> Response:
    recalled = await memory.recall(visit.rt, visit.actor, project_id, visit.words.language)
    return await visit.page(
        "memory",
        memory=recalled,
        boxes=_boxes(visit, project_id, recalled.notes),
        markdown=prompt.markdown(recalled, visit.words.language),
        projects=await visit.projects(),
    )


@router.post("")
async def edit_notes(visit: Visiting) -> Response:
    visit.actor.require(Permission.REVIEW)
    before = validated(Notes, _notes(visit, "was."))
    request = visit.parsed(memory_edits.EditNotes, **_notes(visit), supersedes=before)
    await memory_edits.edit_notes(visit.rt, visit.actor, request)
    return redirect("/memory", project_id=request.project_id, saved=1)


@router.post("/lesson")
async def edit_lesson(visit: Visiting) -> Response:
    visit.actor.require(Permission.REVIEW)
    request = visit.parsed(memory_edits.EditLesson)
    await memory_edits.edit_lesson(visit.rt, visit.actor, request)
    return redirect("/memory", project_id=request.project_id, saved=1)
