"""GitHub's REST API: paging, conditional requests, retries and rate limits."""

import time
from collections.abc import Iterator
from typing import Any

import httpx
from tenacity import RetryCallState, Retrying, retry_if_exception_type, stop_after_attempt

from panout.errors import NotFound, RateLimited, Unavailable
from panout.i18n import msg
from panout.text.masking import mask

_ATTEMPTS = 4
_SECONDARY_LIMIT_SECONDS = 60
# A longer wait fails the run instead, and the schedule tries again.
_LONGEST_WAIT_SECONDS = 90


class _TryAgain(Unavailable):
    def __init__(self, message: str, seconds: float | None = None) -> None:
        super().__init__(message)
        self.seconds = seconds


class Refused(Unavailable):
    """GitHub will give the same answer again."""

    def __init__(self, message: str, answer: int) -> None:
        super().__init__(message)
        self.answer = answer


def rate_limit_wait(response: httpx.Response, now: float) -> float | None:
    """Seconds to wait, in the order that GitHub's best practices give; None if not limited."""
    if response.status_code not in (403, 429):
        return None
    headers = response.headers
    if headers.get("retry-after", "").isdigit():
        return float(headers["retry-after"])
    if headers.get("x-ratelimit-remaining") == "0" and "x-ratelimit-reset" in headers:
        return max(float(headers["x-ratelimit-reset"]) - now, 0) + 1
    if response.status_code == 429 or "rate limit" in response.text.lower():
        return _SECONDARY_LIMIT_SECONDS
    return None


def _pause(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    asked = error.seconds if isinstance(error, _TryAgain) else None
    return 0.25 * 2.0**state.attempt_number if asked is None else asked


class GitHubApi:
    """Requests go one at a time, which keeps clear of the secondary limits."""

    def __init__(self, client: httpx.Client, etags: dict[str, str]) -> None:
        self._client = client
        self.etags = etags

    def get(self, url: httpx.URL | str, etag: str | None = None) -> httpx.Response:
        retrying = Retrying(
            retry=retry_if_exception_type(_TryAgain),
            stop=stop_after_attempt(_ATTEMPTS),
            wait=_pause,
            sleep=time.sleep,
            reraise=True,
        )
        return retrying(self._get_once, url, etag)

    def pages(self, path: str, *, if_changed: bool = False, **query: str | int) -> Iterator[Any]:
        """With `if_changed`, nothing at all when the first page is as it was last time."""
        url = httpx.URL(path, params={"per_page": 100} | query)
        response = self.get(url, self.etags.get(str(url)) if if_changed else None)
        if response.status_code == 304:
            return
        if if_changed and "etag" in response.headers:
            self.etags[str(url)] = response.headers["etag"]
        yield response.json()
        while following := response.links.get("next"):
            link, base = httpx.URL(following["url"]), self._client.base_url
            if (link.scheme, link.netloc) != (base.scheme, base.netloc):
                raise Unavailable(
                    msg("The next page is on {host}, which may not see the token.", host=link.host)
                )
            response = self.get(link)
            yield response.json()

    def _get_once(self, url: httpx.URL | str, etag: str | None) -> httpx.Response:
        try:
            response = self._client.get(url, headers={"If-None-Match": etag} if etag else {})
        except httpx.TransportError as error:
            raise _TryAgain(
                msg("Cannot reach GitHub ({name}).", name=type(error).__name__)
            ) from None
        if response.status_code in (200, 304):
            return response
        said = msg(
            "GitHub answered {status_code} for {path}",
            status_code=response.status_code,
            path=response.url.path,
        )
        if (seconds := rate_limit_wait(response, time.time())) is not None:
            if seconds > _LONGEST_WAIT_SECONDS:
                raise RateLimited(
                    msg(
                        "{said}: its rate limit lifts in {seconds:.0f} minutes.",
                        said=said,
                        seconds=seconds / 60,
                    )
                )
            raise _TryAgain(msg("{said}: its rate limit did not lift.", said=said), seconds)
        if response.is_server_error:
            raise _TryAgain(msg("{said}.", said=said))
        if response.status_code == 404:
            raise NotFound(
                msg("{said}. Check the repository, the branch and the token's access.", said=said)
            )
        raise Refused(
            msg("{said}: {text}", said=said, text=mask(response.text[:1000])[:200]),
            response.status_code,
        )
