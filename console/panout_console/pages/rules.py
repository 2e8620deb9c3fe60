"""The rules in force, the high-risk rubric, and the log of what people decided."""

import re
from typing import get_args

from fastapi import APIRouter, Response

import panout_review
from panout.access import Permission
from panout.fields import Id
from panout.i18n import Language, label
from panout.queries import audit_log
from panout.rules.coverage import SETTLED_BY
from panout.rules.rubric import DEFAULT_RUBRIC, Exemption
from panout.web.params import Cursor
from panout_console.page_requests import PageRequest, SignedIn, redirect
from panout_console.pages.ledger import PAGE_SIZE
from panout_console.trail import trail_of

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
async def rules(page_request: SignedIn) -> Response:
    rubric = await panout_review.rubric_in_force(page_request.rt.pool, page_request.actor)
    is_drafted = page_request.draft.form == "rubric"
    topics = [
        {"name": page_request.words.label("topic", each.name), "terms": ", ".join(each.terms)}
        for each in rubric.topics
    ]
    return await page_request.page(
        "rules",
        rubric=rubric,
        topics=_rows(page_request, "topic", "name", "terms") if is_drafted else topics,
        exceptions=_rows(page_request, "exception", *Exemption.model_fields)
        if is_drafted
        else [each.model_dump(exclude_none=True) for each in rubric.exceptions],
        projects=await page_request.projects(),
        settled_by=SETTLED_BY,
    )


def _rows(page_request: PageRequest, table: str, *columns: str) -> list[dict[str, str]]:
    """A table of inputs. A row that was emptied is removed."""
    cells = zip(*(page_request.all(f"{table}.{column}") for column in columns), strict=False)
    rows = (
        {name: text for name, cell in zip(columns, row, strict=True) if (text := cell.strip())}
        for row in cells
    )
    return [row for row in rows if row]


@router.post("/rules")
async def change_rubric(page_request: SignedIn) -> Response:
    """What someone else has changed meanwhile is kept too."""
    rt, actor = page_request.rt, page_request.actor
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
        for row in _rows(page_request, "topic", "name", "terms")
    ]
    exceptions = _rows(page_request, "exception", *Exemption.model_fields)
    mine = page_request.parsed(panout_review.ChangeRubric, topics=topics, exceptions=exceptions)
    current = await panout_review.rubric_in_force(rt.pool, actor)
    if mine.supersedes is not None and 0 <= mine.supersedes < current.version:
        both = panout_review.merged_rubric(
            await panout_review.rubric_at(rt.pool, mine.supersedes), mine, current
        )
        update = {
            "topics": both.topics,
            "exceptions": both.exceptions,
            "supersedes": current.version,
        }
        await panout_review.change_rubric(rt, actor, mine.model_copy(update=update))
        return redirect("/rules", saved="combined")
    await panout_review.change_rubric(rt, actor, mine)
    return redirect("/rules", saved=1)


@router.get("/audit")
async def get_audit_log(
    page_request: SignedIn, action: Id | None = None, before: Cursor = None
) -> Response:
    page_request.actor.require_everywhere(Permission.READ)
    entries = await audit_log.latest(
        page_request.rt.pool, before=before, action=action, limit=PAGE_SIZE + 1
    )
    return await page_request.page(
        "audit",
        trail=await trail_of(page_request, entries[:PAGE_SIZE]),
        has_more=len(entries) > PAGE_SIZE,
        actions=_ACTIONS,
    )
