"""Calls a running Panout on behalf of a command."""

from dataclasses import replace
from typing import Any
from zoneinfo import ZoneInfo

import httpx

from panout.addresses import API
from panout.errors import PanoutError, Unauthenticated, Unavailable
from panout.intake import ReadOptions
from panout.names import Names
from panout.settings import Settings


def call(settings: Settings, method: str, path: str, **options: Any) -> Any:
    token = settings.token
    if token is None:
        raise Unauthenticated("set PANOUT_TOKEN; `panout token create` makes one")
    headers = {"Authorization": f"Bearer {token.get_secret_value()}", **options.pop("headers", {})}
    try:
        response = httpx.request(
            method, settings.url.rstrip("/") + API + path, headers=headers, timeout=600, **options
        )
        answer = response.json()
    except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
        raise Unavailable(
            f"no Panout answers at {settings.url} ({error}); start `panout up`, or set PANOUT_URL"
        ) from None
    if response.is_error:
        raise PanoutError(answer.get("detail", response.reason_phrase))
    return answer


def as_the_server_reads(settings: Settings, options: ReadOptions) -> ReadOptions:
    """With the server's time zone, names and ids, whatever this terminal's settings say."""
    known = call(settings, "GET", "/ledger/settings")
    return replace(
        options,
        zone=ZoneInfo(known["time_zone"]),
        names=Names(**call(settings, "GET", "/names")),
        projects=frozenset(known["projects"]),
        people=frozenset(known["owners"]),
    )
