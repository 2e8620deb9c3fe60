"""What each call sends and how its answer is read, shared by both clients."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, TypeVar
from urllib.parse import quote

import httpx
from pydantic import BaseModel
from pydantic_core import to_json
from tenacity import RetryCallState, wait_random_exponential

from panout.client.answers import Dashboard, Decision, Memory, QueueItem, Record
from panout.errors import PanoutError, Unavailable
from panout.extraction.documents import is_written
from panout.extraction.preview import ReviewImport
from panout.report import ImportReport
from panout.result import Page, Result
from panout.web.addresses import API

LONGEST_WAIT_SECONDS = 60

T = TypeVar("T")
Row = BaseModel | Mapping[str, Any]

_ERRORS = {kind.status: kind for kind in PanoutError.__subclasses__()}
_PASSING = frozenset({429, 502, 503, 504})
_back_off = wait_random_exponential(multiplier=0.5, max=10)


@dataclass(frozen=True)
class Call(Generic[T]):
    parse: Callable[[bytes], T]
    path: str
    query: Mapping[str, object]
    body: object = None

    def request(self, http: httpx.Client | httpx.AsyncClient) -> httpx.Request:
        query = {
            key: value.isoformat() if isinstance(value, datetime) else str(value)
            for key, value in self.query.items()
            if value is not None
        }
        if self.body is None:
            return http.build_request("GET", API + self.path, params=query)
        headers = {"Content-Type": "application/json"}
        return http.build_request(
            "POST", API + self.path, params=query, content=to_json(self.body), headers=headers
        )

    def read(self, outcome: httpx.Response | httpx.TransportError) -> T:
        if isinstance(outcome, httpx.TransportError):
            raise Unavailable(
                f"cannot reach Panout at {outcome.request.url.netloc.decode()}: {outcome}"
            ) from outcome
        if outcome.is_success:
            return self.parse(outcome.content)
        is_problem = "problem+json" in outcome.headers.get("content-type", "")
        detail = outcome.json()["detail"] if is_problem else f"HTTP {outcome.status_code}"
        otherwise = Unavailable if outcome.is_server_error else PanoutError
        raise _ERRORS.get(outcome.status_code, otherwise)(detail)


def is_passing(outcome: httpx.Response | httpx.TransportError) -> bool:
    return isinstance(outcome, httpx.TransportError) or outcome.status_code in _PASSING


def pause(state: RetryCallState) -> float:
    outcome = state.outcome.result() if state.outcome else None
    asked = outcome.headers.get("retry-after", "") if isinstance(outcome, httpx.Response) else ""
    return min(int(asked), LONGEST_WAIT_SECONDS) if asked.isdigit() else _back_off(state)


def ledger_import(review: Row, dry_run: bool) -> Call[ImportReport]:
    answer = ReviewImport if is_written(dict(review)) else ImportReport
    query = {"dry_run": "true" if dry_run else None}
    return Call(answer.model_validate_json, "/ledger/import", query, review)


def evidence_sync(evidence: Iterable[Row], **coverage: object) -> Call[ImportReport]:
    given = {key: value for key, value in coverage.items() if value is not None}
    return Call(
        ImportReport.model_validate_json,
        "/evidence/sync",
        {},
        {"evidence": list(evidence), **given},
    )


def result(prediction_id: str) -> Call[Result]:
    return Call(Result.model_validate_json, _path_of(prediction_id), {})


def results(**query: object) -> Call[Page[Result]]:
    return Call(Page[Result].model_validate_json, "/predictions", query)


def dashboard(**query: object) -> Call[Dashboard]:
    return Call(Dashboard.model_validate_json, "/dashboard", query)


def memory(**query: object) -> Call[Memory]:
    return Call(Memory.model_validate_json, "/learning-memory", query)


def queue(**query: object) -> Call[Page[QueueItem]]:
    return Call(Page[QueueItem].model_validate_json, "/queue", query)


def evidence(project_id: str, words: str, limit: int) -> Call[Page[Record]]:
    query = {"project_id": project_id, "q": words.strip() or None, "limit": limit}
    return Call(Page[Record].model_validate_json, "/evidence", query)


def report(**query: object) -> Call[str]:
    return Call(bytes.decode, "/figures/report", query)


def decide(prediction_id: str, **decision: object) -> Call[Decision]:
    return Call(Decision.model_validate_json, f"{_path_of(prediction_id)}/review", {}, decision)


def decisions(prediction_id: str) -> Call[Page[Decision]]:
    return Call(Page[Decision].model_validate_json, f"{_path_of(prediction_id)}/audit", {})


def _path_of(prediction_id: str) -> str:
    return "/" + quote(prediction_id, safe="")
