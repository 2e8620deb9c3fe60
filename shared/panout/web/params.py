"""The parameters that routes share."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, TypeVar
from urllib.parse import unquote

from fastapi import Depends, Path, Query, Request
from fastapi.security import HTTPBearer
from pydantic import BeforeValidator

from panout import limits
from panout.access import Actor, Permission
from panout.errors import Unauthenticated
from panout.fields import Id
from panout.process.runtime import Runtime
from panout.queries import lookups
from panout.result import Page

T = TypeVar("T")

_BEARER = HTTPBearer(auto_error=False)
_BIGINT = 2**63 - 1


async def _runtime(request: Request) -> Runtime:
    rt: Runtime = request.state.runtime
    return rt


Rt = Annotated[Runtime, Depends(_runtime)]


async def authenticate(request: Request) -> Actor:
    """The holder of the request's token, looked up once."""
    if not hasattr(request.state, "actor"):
        rt, bearer = await _runtime(request), await _BEARER(request)
        if bearer is None:
            raise Unauthenticated("send a token in the header `Authorization: Bearer TOKEN`")
        if (found := await lookups.actor_of(rt.pool, bearer.credentials, rt.now())) is None:
            raise Unauthenticated("the token is unknown, expired or revoked")
        request.state.actor = found
    actor: Actor = request.state.actor
    return actor


async def _caller(request: Request, _documented: Annotated[object, Depends(_BEARER)]) -> Actor:
    return await authenticate(request)


Caller = Annotated[Actor, Depends(_caller)]


def needs(permission: Permission) -> Any:
    """Refuses a role before its request is validated. Handlers check for themselves as well."""

    async def check(actor: Caller) -> None:
        actor.require(permission)

    return Depends(check)


PathId = Annotated[Id, BeforeValidator(unquote), Path()]
PathNumber = Annotated[int, Path(ge=0, le=_BIGINT)]
Cursor = Annotated[
    int | None, Query(ge=0, le=_BIGINT, description="The `next_cursor` of the page before.")
]
Limit = Annotated[int, Query(ge=1, le=limits.MAX_PAGE_SIZE)]


def page_of(items: Sequence[T], limit: int, cursor_of: Callable[[T], object]) -> Page[T]:
    """`items` was read with room for one more than `limit`, which shows that a page follows."""
    more = len(items) > limit
    return Page(
        items=list(items[:limit]), next_cursor=str(cursor_of(items[limit - 1])) if more else None
    )
