"""What each call sends and how its answer is read, shared by both clients."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, TypeVar
from urllib.parse import quote

import httpx
from pydantic import BaseModel, ConfigDict
from pydantic_core import to_json
from tenacity import RetryCallState, wait_random_exponential

from panout.addresses import API
from panout.errors import PanoutError, Unavailable
from panout.fields import Model
from panout.report import ImportReport
from panout.result import Page, Result

LONGEST_WAIT_SECONDS = 60

M = TypeVar("M", bound=BaseModel)
Row = BaseModel | Mapping[str, Any]

_ERRORS = {kind.status: kind for kind in PanoutError.__subclasses__()}
_PASSING = frozenset({429, 502, 503, 504})
_back_off = wait_random_exponential(multiplier=0.5, max=10)


class Dashboard(Model):
    """The five figures, None where unknown. The answer's other fields are kept as extras."""

    model_config = ConfigDict(extra="allow")

    hit_rate: float | None
    evidence_coverage: float | None
    false_positive_rate: float | None
    time_to_validation: float | None
    review_quality_delta: float | None
    stale_predictions: list[str]


@dataclass(frozen=True)
class Call(Generic[M]):
    answer: type[M]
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

    def read(self, outcome: httpx.Response | httpx.TransportError) -> M:
        if isinstance(outcome, httpx.TransportError):
            raise Unavailable(
                f"cannot reach Panout at {outcome.request.url.netloc.decode()}: {outcome}"
            ) from outcome
        if outcome.is_success:
            return self.answer.model_validate_json(outcome.content)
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
    return Call(ImportReport, "/ledger/import", {"dry_run": "true" if dry_run else None}, review)


def evidence_sync(evidence: Iterable[Row], **coverage: object) -> Call[ImportReport]:
    given = {key: value for key, value in coverage.items() if value is not None}
    return Call(ImportReport, "/evidence/sync", {}, {"evidence": list(evidence), **given})


def result(prediction_id: str) -> Call[Result]:
    return Call(Result, "/" + quote(prediction_id, safe=""), {})


def results(**query: object) -> Call[Page[Result]]:
    return Call(Page[Result], "/predictions", query)


def dashboard(**query: object) -> Call[Dashboard]:
    return Call(Dashboard, "/dashboard", query)
