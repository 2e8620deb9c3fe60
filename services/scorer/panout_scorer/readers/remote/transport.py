"""Sends a request, and tries again while the server is busy or down.

Batch files and System One need the same plain JSON, so a vendor's client would save only the retry.
"""

import asyncio
import os
from functools import cache

import httpx
from tenacity import AsyncRetrying, RetryCallState, retry_if_result, stop_after_attempt

from panout.policy.backends import RemoteBackend
from panout.text.masking import mask
from panout_scorer.readers.remote.exchange import Failure

_ATTEMPTS, _LONGEST_WAIT = 4, 60
_REFUSALS = (401, 403, 404)
_MOST_QUOTED = 300
_tls = cache(httpx.create_ssl_context)


def missing_key(config: RemoteBackend) -> str | None:
    return f"{config.key_env} is not set" if config.key_env and not _key(config) else None


async def post(config: RemoteBackend, path: str, body: object) -> object:
    if reason := missing_key(config):
        raise Failure(reason, is_refusal=True)
    headers = {"Authorization": f"Bearer {_key(config)}"} if config.key_env else {}
    retrying = AsyncRetrying(
        retry=retry_if_result(
            lambda response: response.status_code == 429 or response.is_server_error
        ),
        stop=stop_after_attempt(_ATTEMPTS),
        wait=_wait,
        retry_error_callback=lambda state: state.outcome and state.outcome.result(),
    )
    try:
        async with httpx.AsyncClient(verify=_tls(), timeout=None, headers=headers) as client:

            async def attempt() -> httpx.Response:
                async with asyncio.timeout(config.timeout_seconds):
                    return await client.post(config.url.rstrip("/") + path, json=body)

            response: httpx.Response = await retrying(attempt)
    except TimeoutError:
        raise Failure(f"no answer within {config.timeout_seconds:g} seconds") from None
    # A SOCKS proxy in the environment raises ImportError, and a key that is not ASCII UnicodeError.
    except (httpx.HTTPError, httpx.InvalidURL, ImportError, UnicodeError) as error:
        raise Failure(f"no answer: {_safe(config, str(error)) or type(error).__name__}") from None
    try:
        reply = response.json()
    except ValueError:
        reply = response.text
    if not response.is_success:
        raise failure_of(config, response.status_code, reply)
    return reply


def failure_of(config: RemoteBackend, status: int, reply: object) -> Failure:
    """With the server's own message, which most put in `error.message`."""
    for name in ("error", "message"):
        reply = reply.get(name, reply) if isinstance(reply, dict) else reply
    return Failure(f"HTTP {status}: {_safe(config, str(reply))}", is_refusal=status in _REFUSALS)


def _wait(state: RetryCallState) -> float:
    asked = state.outcome.result().headers.get("retry-after", "") if state.outcome else ""
    return float(
        min(int(asked) if asked.isdecimal() else 2 ** (state.attempt_number - 1), _LONGEST_WAIT)
    )


def _key(config: RemoteBackend) -> str:
    return os.environ.get(config.key_env or "", "").strip()


def _safe(config: RemoteBackend, message: str) -> str:
    """A server may quote the key back."""
    without_key = message.replace(_key(config), "[key]") if _key(config) else message
    return mask(" ".join(without_key.replace("\0", "").split())[:_MOST_QUOTED])
