"""A page of a search of a project's records."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Query

from panout.fields import NO_NUL
from panout.limits import MAX_ID_CHARS
from panout_console.page_requests import PageRequest
from panout_console.timeline import ShownRecord
from panout_evidence import MOST_COUNTED, count_records, messages_around, search_records

PAGE_SIZE = 20
Words = Annotated[str | None, Query(max_length=MAX_ID_CHARS, pattern=NO_NUL)]
Offset = Annotated[int, Query(ge=0, le=MOST_COUNTED)]


@dataclass(frozen=True)
class Found:
    shown_records: list[ShownRecord]
    total: int
    offset: int

    @property
    def is_capped(self) -> bool:
        return self.total >= MOST_COUNTED

    @property
    def earlier(self) -> int | None:
        return max(self.offset - PAGE_SIZE, 0) if self.offset else None

    @property
    def later(self) -> int | None:
        return self.offset + PAGE_SIZE if self.offset + PAGE_SIZE < self.total else None


async def found(
    page_request: PageRequest, project_id: str, words: str | None, offset: int
) -> Found:
    asked = (page_request.rt.pool, page_request.actor, project_id, words or "")
    page = await search_records(*asked, limit=PAGE_SIZE, offset=offset)
    total = len(page) if len(page) < PAGE_SIZE and not offset else await count_records(*asked)
    around = await messages_around(page_request.rt.pool, [each.evidence_id for each in page])
    return Found(
        [ShownRecord(each, around=around[each.evidence_id]) for each in page], total, offset
    )
