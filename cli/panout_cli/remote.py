"""Calls a running Panout on behalf of a command."""

from typing import Any

import httpx

from panout.addresses import API
from panout.errors import PanoutError, Unauthenticated, Unavailable
from panout.settings import Settings


def call(settings: Settings, method: str, path: str, **options: Any) -> Any:
    token = settings.token or settings.owner_token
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
