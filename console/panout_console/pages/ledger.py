"""The ledger, and its exports."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from fastapi.responses import StreamingResponse

from panout import export, limits, lookups
from panout.judgement import Status
from panout.prediction import RiskTier, SignalType
from panout.result import Result
from panout.selection import Selection
from panout.web.filters import Selected
from panout_console import queries
from panout_console.visits import Visit, Visiting
from panout_ledger import results

router = APIRouter()

PAGE_SIZE = 50
PageNumber = Annotated[int, Query(ge=1, le=1_000_000)]
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@router.get("/ledger")
async def ledger(
    visit: Visiting,
    selection: Selected,
    page: PageNumber = 1,
    order: Literal["newest", "deadline"] = "newest",
) -> Response:
    rt, actor = visit.rt, visit.actor
    rows, total = await asyncio.gather(
        queries.standings(rt, actor, selection, order, PAGE_SIZE, (page - 1) * PAGE_SIZE),
        results.count(rt, actor, selection),
    )
    return await visit.page(
        "ledger",
        rows=rows,
        total=total,
        page=page,
        has_more=page * PAGE_SIZE < total,
        blind=await lookups.blind_ids(rt.pool, actor, (row["prediction_id"] for row in rows)),
        projects=await queries.projects(rt.pool, actor),
        choices={
            "status": list(Status),
            "signal_type": list(SignalType),
            "risk_tier": list(RiskTier),
        },
    )


async def _batches(visit: Visit, selection: Selection) -> AsyncIterator[list[Result]]:
    cursor: str | None = "0"
    while cursor:
        page = await results.results(
            visit.rt,
            visit.actor,
            selection,
            cursor=int(cursor),
            limit=limits.MAX_PAGE_SIZE,
            language=visit.words.language,
        )
        yield page.items
        cursor = page.next_cursor


def _attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}


@router.get("/ledger.csv")
async def export_csv(visit: Visiting, selection: Selected) -> Response:
    async def chunks() -> AsyncIterator[str]:
        # Without a byte-order mark, Excel reads Chinese in the system's code page.
        yield "\ufeff" + "".join(export.csv_lines([], visit.words.zone))
        async for batch in _batches(visit, selection):
            yield "".join(export.csv_lines(batch, visit.words.zone, header=False))

    return StreamingResponse(chunks(), media_type="text/csv", headers=_attachment("panout.csv"))


@router.get("/ledger.xlsx")
async def export_xlsx(visit: Visiting, selection: Selected) -> Response:
    loop, batches = asyncio.get_running_loop(), _batches(visit, selection)

    async def next_batch() -> list[Result]:
        return await anext(batches, [])

    def rows() -> Iterator[Result]:
        """Runs in the writer's thread, which holds one batch at a time."""
        while batch := asyncio.run_coroutine_threadsafe(next_batch(), loop).result():
            yield from batch

    book = await asyncio.to_thread(export.xlsx, rows(), visit.words.zone)
    return Response(book, media_type=_XLSX, headers=_attachment("panout.xlsx"))
