"""What the channels share: one request with a deadline, and what its failure means."""

import asyncio
import os
import time
from collections.abc import Collection
from functools import cache
from typing import Any

import httpx

_DEADLINE_SECONDS = 15
_LONGEST_WAIT_SECONDS = 3600
_tls = cache(httpx.create_ssl_context)


class NotDelivered(Exception):
    """The message never holds the address, which for Slack is itself the secret."""

    def __init__(self, message: str, *, may_pass: bool = True, retry_after: float = 0) -> None:
        super().__init__(message)
        self.may_pass = may_pass
        self.retry_after = retry_after


def secret(variable: str) -> str:
    if value := os.environ.get(variable, "").strip():
        return value
    raise NotDelivered(f"the environment variable {variable} is not set")


def clipped(text: str, most: int) -> str:
    """To `most` UTF-16 code units, which is how LINE counts and is never more than others do."""
    units = text.encode("utf-16-le")
    return (
        text
        if len(units) <= 2 * most
        else units[: 2 * most - 2].decode("utf-16-le", "ignore") + "…"
    )


def _asked_wait(headers: httpx.Headers) -> float:
    if (seconds := headers.get("retry-after", "")).isdecimal():
        return min(int(seconds), _LONGEST_WAIT_SECONDS)
    if (
        headers.get("x-ratelimit-remaining") == "0"
        and (reset := headers.get("x-ratelimit-reset", "")).isdecimal()
    ):
        return min(max(1, int(reset) - time.time()), _LONGEST_WAIT_SECONDS)
    return 0


async def request(
    method: str, url: str, *, accept: Collection[int] = (), **options: Any
) -> httpx.Response:
    try:
        async with (
            asyncio.timeout(_DEADLINE_SECONDS),
            httpx.AsyncClient(verify=_tls(), timeout=None) as client,
        ):
            response = await client.request(method, url, **options)
    except (httpx.HTTPError, httpx.InvalidURL, TimeoutError, UnicodeError) as error:
        raise NotDelivered(f"no answer: {type(error).__name__}") from None
    except (ImportError, ValueError):
        raise NotDelivered("the proxy in ALL_PROXY or HTTPS_PROXY is not an HTTP one") from None
    if response.is_success or response.status_code in accept:
        return response
    raise refusal(response)


def refusal(response: httpx.Response) -> NotDelivered:
    wait = _asked_wait(response.headers)
    # GitHub's secondary limits can come as a 403 with no header, and ask for a minute.
    if response.status_code == 403 and "rate limit" in response.text.lower():
        wait = wait or 60
    may_pass = response.status_code in (408, 429) or response.is_server_error or wait > 0
    answer = response.text[:200].replace("\x00", "")
    return NotDelivered(
        f"HTTP {response.status_code}: {answer}", may_pass=may_pass, retry_after=wait
    )
