"""Calls a running Panout on behalf of a command."""

from dataclasses import replace
from typing import Any
from zoneinfo import ZoneInfo

import httpx

from panout.errors import PanoutError, Unauthenticated, Unavailable
from panout.intake import ReadOptions
from panout.names import Names
from panout.settings import Settings
from panout.web.addresses import API


def token_of(settings: Settings) -> str:
    if settings.token is None:
        raise Unauthenticated("set PANOUT_TOKEN; `panout token create` makes one")
    return settings.token.get_secret_value()


def call(settings: Settings, method: str, path: str, **options: Any) -> Any:
    try:
        return send(settings, method, path, **options).json()
    except ValueError as error:
        raise _no_answer(settings, error) from None


def send(settings: Settings, method: str, path: str, **options: Any) -> httpx.Response:
    headers = {"Authorization": f"Bearer {token_of(settings)}", **options.pop("headers", {})}
    try:
        response = httpx.request(
            method, settings.url.rstrip("/") + API + path, headers=headers, timeout=600, **options
        )
        if response.is_error:
            raise PanoutError(response.json().get("detail", response.reason_phrase))
    except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
        raise _no_answer(settings, error) from None
    return response


def _no_answer(settings: Settings, error: Exception) -> Unavailable:
    return Unavailable(
        f"no Panout answers at {settings.url} ({error}); start `panout up`, or set PANOUT_URL"
    )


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
