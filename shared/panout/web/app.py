"""Builds the HTTP application of a process."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, FastAPI, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.types import ASGIApp, Receive, Scope, Send

from panout.addresses import API
from panout.errors import Unavailable
from panout.runtime import Runtime
from panout.web.middleware import RequestMiddleware
from panout.web.problems import MEDIA_TYPE, Problem, answer_errors_with_problems

_PROBLEM: dict[str, Any] = {
    "description": "An RFC 9457 problem document.",
    "content": {MEDIA_TYPE: {"schema": Problem.model_json_schema()}},
}


class _ProvideRuntime:
    def __init__(self, app: ASGIApp, rt: Runtime) -> None:
        self._app, self._rt = app, rt

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope.setdefault("state", {})["runtime"] = self._rt
        await self._app(scope, receive, send)


def create_app(
    rt: Runtime,
    routers: Sequence[APIRouter],
    bus_is_connected: Callable[[], bool],
    gauges: Callable[[Runtime], Awaitable[bytes]] | None = None,
    console: ASGIApp | None = None,
) -> FastAPI:
    # FastAPI's documentation pages load scripts from a CDN, so only the document is served.
    app = FastAPI(title="Panout", version=version("panout"), docs_url=None, redoc_url=None)
    app.add_middleware(_ProvideRuntime, rt=rt)
    app.add_middleware(RequestMiddleware)
    answer_errors_with_problems(app)

    @app.get("/healthz", tags=["operations"])
    async def healthz() -> dict[str, str]:
        """The process is alive."""
        return {"status": "ok"}

    @app.get("/readyz", tags=["operations"], responses={503: _PROBLEM})
    async def readyz() -> dict[str, str]:
        """The database and the bus answer."""
        async with asyncio.timeout(3):
            await rt.pool.execute("SELECT 1")
        if not bus_is_connected():
            raise Unavailable("NATS is not connected")
        return {"status": "ready"}

    @app.get("/metrics", include_in_schema=False)
    async def metrics() -> Response:
        stored = await gauges(rt) if gauges else b""
        return Response(generate_latest() + stored, media_type=CONTENT_TYPE_LATEST)

    for router in routers:
        app.include_router(router, prefix=API, responses={"4XX": _PROBLEM, "503": _PROBLEM})

    async def unrouted(scope: Scope, receive: Receive, send: Send) -> None:
        is_page = scope["type"] == "http" and not scope["path"].startswith("/api/")
        await (console if console and is_page else app.router.not_found)(scope, receive, send)

    app.router.default = unrouted
    return app
