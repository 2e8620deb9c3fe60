"""What happens to every request: a correlation id, a size limit and a timing."""

import re
import time
from urllib.parse import unquote, unquote_plus

from prometheus_client import Histogram
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from panout import limits
from panout.process.logs import correlated, correlation_id
from panout.web.problems import problem

_SECONDS = Histogram("panout_request_seconds", "Time to answer a request.", ["route", "status"])
_USABLE_ID = re.compile(r"[\w.:-]{1,100}", re.ASCII)
_TOO_LARGE = f"the body is over {limits.MAX_BODY_BYTES >> 20} MiB; send it in parts"


def routable(raw_path: bytes) -> str:
    """Ids may hold slashes, so those and percent signs stay escaped until a route is chosen."""
    segments = (unquote(segment) for segment in raw_path.decode("latin-1").split("/"))
    return "/".join(segment.replace("%", "%25").replace("/", "%2F") for segment in segments)


def _has_a_value(pair: bytes) -> bool:
    return bool(unquote_plus(pair.partition(b"=")[2].decode("latin-1")).strip())


class RequestMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        scope["path"] = routable(scope["raw_path"])
        # `?project_id=&since=` means the same as leaving them out.
        pairs = scope["query_string"].split(b"&")
        scope["query_string"] = b"&".join(pair for pair in pairs if _has_a_value(pair))
        headers = Headers(scope=scope)
        offered = headers.get("x-correlation-id", "")
        started, received = time.perf_counter(), 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limits.MAX_BODY_BYTES:
                raise HTTPException(413, _TOO_LARGE)
            return message

        async def send_with_id(message: Message) -> None:
            if message["type"] == "http.response.start":
                outgoing = MutableHeaders(scope=message)
                outgoing["X-Correlation-Id"] = correlation_id()
                outgoing["X-Content-Type-Options"] = "nosniff"
                route = getattr(scope.get("route"), "path", "other")
                _SECONDS.labels(route, f"{message['status'] // 100}xx").observe(
                    time.perf_counter() - started
                )
            await send(message)

        with correlated(offered if _USABLE_ID.fullmatch(offered) else None):
            too_large = int(headers.get("content-length", 0)) > limits.MAX_BODY_BYTES
            app = problem(413, _TOO_LARGE) if too_large else self._app
            await app(scope, receive_within_limit, send_with_id)
