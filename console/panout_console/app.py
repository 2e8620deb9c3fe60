"""The console's HTTP application."""

from fastapi import FastAPI, Request, Response
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from panout.errors import Conflict, Unauthenticated
from panout.runtime import Runtime
from panout.web.problems import HANDLED, explain
from panout_console.pages import (
    access,
    entry,
    figures,
    lab,
    ledger,
    predictions,
    queue,
    reviews,
    rules,
    runbook,
    sources,
    watch,
)
from panout_console.rendering import STATIC
from panout_console.visits import ExpiredForm, here, redirect, render

PAGES = (
    access,
    figures,
    ledger,
    entry,
    predictions,
    queue,
    reviews,
    watch,
    lab,
    sources,
    rules,
    runbook,
)

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
}


class _SecurityHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        caching = "no-cache" if scope["path"].startswith("/static/") else "no-store"

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["Cache-Control"] = caching
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        await self._app(scope, receive, send_with_headers)


async def _error_page(request: Request, error: Exception) -> Response:
    if isinstance(error, Unauthenticated):
        return redirect("/sign-in", next=here(request))
    status, detail = explain(error)
    remedies = [f"remedy.{status}", "remedy.other"]
    if isinstance(error, Conflict):
        remedies.insert(0, f"conflict.{request.scope['endpoint'].__name__}")
    elif isinstance(error, ExpiredForm):
        remedies, detail = ["error.csrf"], ""
    response = render(request, "error", status, status=status, remedies=remedies, detail=detail)
    response.headers.update(_HEADERS)  # An unexpected fault is answered outside the middleware.
    return response


def create_console(rt: Runtime) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.state.runtime = rt
    app.add_middleware(_SecurityHeaders)
    for kind in HANDLED:
        app.add_exception_handler(kind, _error_page)
    for module in PAGES:
        app.include_router(module.router)
    app.mount("/static", StaticFiles(directory=STATIC))
    return app
