"""Builds the HTTP application of a process."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from importlib.metadata import version
from typing import Any

import asyncpg
from fastapi import APIRouter, FastAPI, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, Gauge, generate_latest
from starlette.types import ASGIApp, Receive, Scope, Send

from panout.access import Permission
from panout.db import TRANSIENT
from panout.errors import NotFound, PanoutError, Unavailable
from panout.process.runtime import Runtime
from panout.web.addresses import API
from panout.web.middleware import RequestMiddleware
from panout.web.params import authenticate
from panout.web.problems import MEDIA_TYPE, Problem, answer_errors_with_problems, explain, problem

_OPERATIONS = ("/metrics", "/healthz", "/readyz")
_POSTGRES_UP = Gauge("panout_postgres_up", "Whether PostgreSQL answers this process.")
_NATS_UP = Gauge("panout_nats_up", "Whether this process is connected to its bus.")
_PROBLEM: dict[str, Any] = {
    "description": "An RFC 9457 problem document.",
    "content": {MEDIA_TYPE: {"schema": Problem.model_json_schema()}},
}


class _Gatekeeper:
    """Gives each request the runtime, and checks its token before anything reads its body."""

    def __init__(self, app: ASGIApp, rt: Runtime) -> None:
        self._app, self._rt = app, rt

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope["state"] = {**scope.get("state", {}), "runtime": self._rt}
        app = self._app
        if scope["type"] == "http":
            try:
                await self._admit(Request(scope))
            except (PanoutError, *TRANSIENT) as error:
                app = problem(*explain(error))
        await app(scope, receive, send)

    async def _admit(self, request: Request) -> None:
        path = request.scope["path"]
        if _is_metrics_port(request, self._rt) and path not in _OPERATIONS:
            raise NotFound("this port serves only /metrics, /healthz and /readyz")
        has_body = request.method not in ("GET", "HEAD")
        is_signed = request.method == "POST" and path.startswith(f"{API}/webhooks/")
        if has_body and path.startswith(API) and not is_signed:
            await authenticate(request)


def _is_metrics_port(request: Request, rt: Runtime) -> bool:
    _, port = request.scope.get("server") or (None, None)
    return port is not None and port == rt.settings.metrics_port


async def _database_answers(rt: Runtime) -> bool:
    try:
        async with asyncio.timeout(3):
            await rt.pool.execute("SELECT 1")
    except (*TRANSIENT, asyncpg.PostgresError):
        return False
    return True


def create_app(
    rt: Runtime,
    routers: Sequence[APIRouter],
    bus_is_connected: Callable[[], bool],
    gauges: Callable[[Runtime], Awaitable[bytes]] | None = None,
    console: ASGIApp | None = None,
) -> FastAPI:
    # FastAPI's documentation pages load scripts from a CDN, so only the document is served.
    app = FastAPI(title="Panout", version=version("panout"), docs_url=None, redoc_url=None)
    app.add_middleware(_Gatekeeper, rt=rt)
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
    async def metrics(request: Request) -> Response:
        if console and not _is_metrics_port(request, rt):
            (await authenticate(request)).require_everywhere(Permission.READ)
        has_database = await _database_answers(rt)
        _POSTGRES_UP.set(has_database)
        _NATS_UP.set(bus_is_connected())
        stored = await gauges(rt) if gauges and has_database else b""
        return Response(generate_latest() + stored, media_type=CONTENT_TYPE_LATEST)

    for router in routers:
        app.include_router(router, prefix=API, responses={"4XX": _PROBLEM, "503": _PROBLEM})

    async def unrouted(scope: Scope, receive: Receive, send: Send) -> None:
        is_page = scope["type"] == "http" and not scope["path"].startswith("/api/")
        await (console if console and is_page else app.router.not_found)(scope, receive, send)

    app.router.default = unrouted
    return app
