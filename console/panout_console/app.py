"""The console's HTTP application."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from panout.errors import PanoutError, Unauthenticated, describe
from panout.process.runtime import Runtime
from panout.web.problems import HANDLED, explain
from panout_console.drafts import Refusal
from panout_console.page_requests import Redrawn, draft_of, here, redirect, render
from panout_console.pages import (
    access,
    entry,
    figures,
    imports,
    lab,
    ledger,
    memory,
    people,
    predictions,
    queue,
    reviews,
    rules,
    runbook,
    sources,
    start,
    watch,
)
from panout_console.rendering import STATIC

PAGES = (
    access,
    figures,
    ledger,
    entry,
    imports,
    start,
    people,
    memory,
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
    "img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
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


def _refusal(error: Exception) -> Refusal:
    status, detail = explain(error)
    if isinstance(error, RequestValidationError):
        # The first part of its place only says that it was in the address.
        detail = describe({**each, "loc": each["loc"][1:2]} for each in error.errors()[:1])
    elif not isinstance(error, PanoutError):
        detail = ""  # The page says what the status means.
    return Refusal(status, detail, error.fields if isinstance(error, PanoutError) else {})


async def _error_page(request: Request, error: Exception) -> Response:
    draft, earlier = draft_of(request)
    is_from_a_page = draft is not None and draft.page is not None
    if isinstance(error, Unauthenticated):
        if draft and is_from_a_page:
            return access.sign_in_form(request, draft.page, draft.without_secrets())
        return redirect("/sign-in", next=here(request))
    refusal = _refusal(error)
    if draft and is_from_a_page and request.method == "POST" and isinstance(error, PanoutError):
        return Redrawn(request, draft, refusal)
    request.state.refusal = refusal = earlier or refusal
    request.state.draft = draft and draft.without_secrets()
    response = render(request, "error", refusal.status, refusal=refusal)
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
