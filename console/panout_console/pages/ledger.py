"""The ledger, and its exports."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from fastapi.responses import StreamingResponse

from panout.judgement import Status
from panout.prediction import RiskTier, SignalType
from panout.queries import lookups
from panout.result import Result
from panout.web.filters import Selected
from panout_console import export
from panout_console.page_requests import SignedIn
from panout_ledger import count_results, expected_signal_types, prediction_rows, results_in_order

router = APIRouter()

PAGE_SIZE = 50
PageNumber = Annotated[int, Query(ge=1, le=1_000_000)]
Order = Literal["newest", "oldest", "deadline"]
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@router.get("/ledger")
async def ledger(
    page_request: SignedIn,
    selection: Selected,
    page: PageNumber = 1,
    order: Order = "newest",
) -> Response:
    rt, actor = page_request.rt, page_request.actor
    before = (page - 1) * PAGE_SIZE
    rows = await prediction_rows(rt, actor, selection, order, PAGE_SIZE, before)
    # A search that fills no page has read the whole ledger, and need not read it again.
    is_last = len(rows) < PAGE_SIZE and (rows or not before)
    total = before + len(rows) if is_last else await count_results(rt, actor, selection)
    return await page_request.page(
        "ledger",
        rows=rows,
        order=order,
        total=total,
        page=page,
        has_more=page * PAGE_SIZE < total,
        blind=await lookups.blind_ids(rt.pool, actor, (row["prediction_id"] for row in rows)),
        projects=await page_request.projects(),
        choices={
            "status": [*Status, "needs_human_review", "to_audit"],
            "signal_type": list(
                dict.fromkeys([*SignalType, *await expected_signal_types(rt, actor)])
            ),
            "risk_tier": list(RiskTier),
        },
    )


def attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}


@router.get("/ledger.csv")
async def export_csv(
    page_request: SignedIn, selection: Selected, order: Order = "oldest"
) -> Response:
    async def chunks() -> AsyncIterator[str]:
        # Without a byte-order mark, Excel reads Chinese in the system's code page.
        yield "\ufeff" + "".join(
            export.csv_lines([], page_request.words.zone, language=page_request.words.language)
        )
        async for batch in results_in_order(
            page_request.rt, page_request.actor, selection, order, page_request.words.language
        ):
            yield "".join(
                export.csv_lines(
                    batch,
                    page_request.words.zone,
                    header=False,
                    language=page_request.words.language,
                )
            )

    return StreamingResponse(chunks(), media_type="text/csv", headers=attachment("panout.csv"))


@router.get("/ledger.xlsx")
async def export_xlsx(
    page_request: SignedIn, selection: Selected, order: Order = "oldest"
) -> Response:
    loop, batches = (
        asyncio.get_running_loop(),
        results_in_order(
            page_request.rt, page_request.actor, selection, order, page_request.words.language
        ),
    )

    async def next_batch() -> list[Result]:
        return await anext(batches, [])

    def rows() -> Iterator[Result]:
        """Runs in the writer's thread, which holds one batch at a time."""
        while batch := asyncio.run_coroutine_threadsafe(next_batch(), loop).result():
            yield from batch

    book = await asyncio.to_thread(
        export.xlsx, rows(), page_request.words.zone, page_request.words.language
    )
    return Response(book, media_type=_XLSX, headers=attachment("panout.xlsx"))
