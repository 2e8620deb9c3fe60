"""The rules in force, the high-risk rubric, and the log of what people decided."""

import re

from fastapi import APIRouter, Response

from panout import audit
from panout.access import Permission
from panout.coverage import SETTLED_BY
from panout.fields import Id
from panout.rubric import Exemption
from panout.web.params import Cursor
from panout_console.pages.ledger import PAGE_SIZE
from panout_console.visits import Visit, Visiting, redirect
from panout_review import rubrics

router = APIRouter()

_BETWEEN_TERMS = re.compile(r"[,，、\n]")


@router.get("/rules")
async def rules(visit: Visiting) -> Response:
    return await visit.page(
        "rules", rubric=await rubrics.in_force(visit.rt.pool, visit.actor), settled_by=SETTLED_BY
    )


def _rows(visit: Visit, table: str, *columns: str) -> list[dict[str, str]]:
    """A table of inputs. A row that was emptied is removed."""
    cells = zip(*(visit.form.getlist(f"{table}.{column}") for column in columns), strict=False)
    rows = (
        {name: text for name, cell in zip(columns, row, strict=True) if (text := str(cell).strip())}
        for row in cells
    )
    return [row for row in rows if row]


@router.post("/rules")
async def change_rubric(visit: Visiting) -> Response:
    visit.actor.require(Permission.GOVERN)
    topics = [
        {
            **row,
            "terms": [term for term in _BETWEEN_TERMS.split(row.get("terms", "")) if term.strip()],
        }
        for row in _rows(visit, "topic", "name", "terms")
    ]
    exceptions = _rows(visit, "exception", *Exemption.model_fields)
    await rubrics.change(
        visit.rt,
        visit.actor,
        visit.parsed(rubrics.ChangeRubric, topics=topics, exceptions=exceptions),
    )
    return redirect("/rules", saved=1)


@router.get("/audit")
async def audit_log(visit: Visiting, action: Id | None = None, before: Cursor = None) -> Response:
    visit.actor.require_everywhere(Permission.READ)
    entries = await audit.latest(visit.rt.pool, before=before, action=action, limit=PAGE_SIZE + 1)
    return await visit.page("audit", entries=entries[:PAGE_SIZE], has_more=len(entries) > PAGE_SIZE)
