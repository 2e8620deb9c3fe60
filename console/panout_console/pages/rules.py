"""The rules in force, the high-risk rubric, and the log of what people decided."""

import re
from typing import get_args

from fastapi import APIRouter, Response

from panout import audit
from panout.access import Permission
from panout.coverage import SETTLED_BY
from panout.fields import Id
from panout.i18n import Language, label
from panout.rubric import DEFAULT_RUBRIC, Exemption
from panout.web.params import Cursor
from panout_console.pages.ledger import PAGE_SIZE
from panout_console.trail import trail_of
from panout_console.visits import Visit, Visiting, redirect
from panout_review import rubrics

router = APIRouter()

# A space parts Chinese terms, but belongs inside an English one.
_BETWEEN_TERMS = re.compile(r"[,，、;；\n]|(?<=[^\x00-\x7f])\s+|\s+(?=[^\x00-\x7f])")
_ACTIONS = (
    "verdict",
    "second_opinion",
    "tier",
    "correction",
    "replacement",
    "import",
    "rubric",
    "gate",
    "backend",
    "reader",
    "alert",
    "memory",
    "token",
    "people",
    "erasure",
    "source",
    "source_forgotten",
    "review_dismissed",
    "replay",
)


@router.get("/rules")
async def rules(visit: Visiting) -> Response:
    rubric = await rubrics.in_force(visit.rt.pool, visit.actor)
    is_drafted = visit.draft.form == "rubric"
    topics = [
        {"name": visit.words.label("topic", each.name), "terms": ", ".join(each.terms)}
        for each in rubric.topics
    ]
    return await visit.page(
        "rules",
        rubric=rubric,
        topics=_rows(visit, "topic", "name", "terms") if is_drafted else topics,
        exceptions=_rows(visit, "exception", *Exemption.model_fields)
        if is_drafted
        else [each.model_dump(exclude_none=True) for each in rubric.exceptions],
        projects=await visit.projects(),
        settled_by=SETTLED_BY,
    )


def _rows(visit: Visit, table: str, *columns: str) -> list[dict[str, str]]:
    """A table of inputs. A row that was emptied is removed."""
    cells = zip(*(visit.all(f"{table}.{column}") for column in columns), strict=False)
    rows = (
        {name: text for name, cell in zip(columns, row, strict=True) if (text := cell.strip())}
        for row in cells
    )
    return [row for row in rows if row]


@router.post("/rules")
async def change_rubric(visit: Visiting) -> Response:
    """What someone else has changed meanwhile is kept too."""
    rt, actor = visit.rt, visit.actor
    actor.require(Permission.GOVERN)
    built_in = {
        label("topic", each.name, language): each.name
        for each in DEFAULT_RUBRIC.topics
        for language in get_args(Language)
    }
    topics = [
        {
            "name": built_in.get(row.get("name", ""), row.get("name", "")),
            "terms": [term for term in _BETWEEN_TERMS.split(row.get("terms", "")) if term.strip()],
        }
        for row in _rows(visit, "topic", "name", "terms")
    ]
    exceptions = _rows(visit, "exception", *Exemption.model_fields)
    mine = visit.parsed(rubrics.ChangeRubric, topics=topics, exceptions=exceptions)
    current = await rubrics.in_force(rt.pool, actor)
    if mine.supersedes is not None and 0 <= mine.supersedes < current.version:
        both = rubrics.merged(await rubrics.at_version(rt.pool, mine.supersedes), mine, current)
        update = {
            "topics": both.topics,
            "exceptions": both.exceptions,
            "supersedes": current.version,
        }
        await rubrics.change(rt, actor, mine.model_copy(update=update))
        return redirect("/rules", saved="combined")
    await rubrics.change(rt, actor, mine)
    return redirect("/rules", saved=1)


@router.get("/audit")
async def audit_log(visit: Visiting, action: Id | None = None, before: Cursor = None) -> Response:
    visit.actor.require_everywhere(Permission.READ)
    entries = await audit.latest(visit.rt.pool, before=before, action=action, limit=PAGE_SIZE + 1)
    return await visit.page(
        "audit",
        trail=await trail_of(visit, entries[:PAGE_SIZE]),
        has_more=len(entries) > PAGE_SIZE,
        actions=_ACTIONS,
    )
