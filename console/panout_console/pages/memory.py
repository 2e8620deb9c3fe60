"""The learning memory, and what people write into it."""

from typing import NamedTuple

from fastapi import APIRouter, Response

import panout_watchdog
from panout.access import Permission
from panout.fields import Id, validated
from panout_console.page_requests import PageRequest, SignedIn, draft_of, redirect
from panout_watchdog import MemoryNotes

router = APIRouter(prefix="/memory")


class NoteBox(NamedTuple):
    name: str
    text: str
    was: str
    """The text that it is an edit of."""


def _boxes(page_request: PageRequest, project_id: str | None, notes: MemoryNotes) -> list[NoteBox]:
    """A draft keeps only the notes that its author changed. The rest are as they stand now."""
    _, refusal = draft_of(page_request.request)
    clashes = refusal.fields if refusal and refusal.status == 409 else {}
    boxes = []
    for name, value in notes:
        now = value if isinstance(value, str) else "\n".join(value)
        text, was = page_request.text(name), page_request.text(f"was.{name}")
        if page_request.draft.form != f"notes:{project_id}" or text == was:
            text = was = now
        boxes.append(NoteBox(name, text, now if name in clashes else was))
    return boxes


def _notes(page_request: PageRequest, prefix: str = "") -> dict[str, object]:
    notes: dict[str, object] = {
        name: page_request.text(prefix + name) for name in MemoryNotes.model_fields
    }
    lines = page_request.text(f"{prefix}assumptions_overturned").split("\n")
    return notes | {"assumptions_overturned": [line for line in lines if line.strip()]}


@router.get("")
async def memory_page(page_request: SignedIn, project_id: Id | None = None) -> Response:
    recalled = await panout_watchdog.learning_memory(
        page_request.rt, page_request.actor, project_id, page_request.words.language
    )
    return await page_request.page(
        "memory",
        memory=recalled,
        boxes=_boxes(page_request, project_id, recalled.notes),
        markdown=panout_watchdog.memory_as_markdown(recalled, page_request.words.language),
        projects=await page_request.projects(),
    )


@router.post("")
async def edit_notes(page_request: SignedIn) -> Response:
    page_request.actor.require(Permission.REVIEW)
    before = validated(MemoryNotes, _notes(page_request, "was."))
    request = page_request.parsed(
        panout_watchdog.EditNotes, **_notes(page_request), supersedes=before
    )
    await panout_watchdog.edit_notes(page_request.rt, page_request.actor, request)
    return redirect("/memory", project_id=request.project_id, saved=1)


@router.post("/lesson")
async def edit_lesson(page_request: SignedIn) -> Response:
    page_request.actor.require(Permission.REVIEW)
    request = page_request.parsed(panout_watchdog.EditLesson)
    await panout_watchdog.edit_lesson(page_request.rt, page_request.actor, request)
    return redirect("/memory", project_id=request.project_id, saved=1)
