"""A page of a search of a project's records."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Query

from panout.fields import NO_NUL
from panout.limits import MAX_ID_CHARS
from panout_console.exhibits import Exhibit
from panout_console.visits import Visit
from panout_evidence import search

PAGE_SIZE = 20
Words = Annotated[str | None, Query(max_length=MAX_ID_CHARS, pattern=NO_NUL)]
Offset = Annotated[int, Query(ge=0, le=search.MOST_COUNTED)]


@dataclass(frozen=True)
class Found:
    exhibits: list[Exhibit]
    total: int
    offset: int

    @property
    def is_capped(self) -> bool:
        return self.total >= search.MOST_COUNTED

    @property
    def earlier(self) -> int | None:
        return max(self.offset - PAGE_SIZE, 0) if self.offset else None

    @property
    def later(self) -> int | None:
        return self.offset + PAGE_SIZE if self.offset + PAGE_SIZE < self.total else None


async def found(visit: Visit, project_id: str, words: str | None, offset: int) -> Found:
    asked = (visit.rt.pool, visit.actor, project_id, words or "")
    page = await search.search(*asked, limit=PAGE_SIZE, offset=offset)
    total = len(page) if len(page) < PAGE_SIZE and not offset else await search.count(*asked)
    around = await search.messages_around(visit.rt.pool, [each.evidence_id for each in page])
    return Found([Exhibit(each, around=around[each.evidence_id]) for each in page], total, offset)
