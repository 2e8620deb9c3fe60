"""The two clients. They differ only in how they wait."""

from collections.abc import AsyncIterator, Iterable, Iterator
from datetime import datetime
from typing import Any, Literal, Self, TypedDict, Unpack

import httpx
from tenacity import AsyncRetrying, Retrying, retry_if_result, stop_after_attempt

from panout.client import calls
from panout.client.answers import Dashboard, Decision, Memory, QueueItem, Record
from panout.client.calls import Call, Row, T
from panout.i18n import Language
from panout.report import ImportReport
from panout.result import Page, Result

ReportFormat = Literal["html", "text", "json"]


class SyncCoverage(TypedDict, total=False):
    source: str
    synced_from: datetime
    synced_through: datetime
    project_id: str
    source_types: list[str]
    signal_types: list[str]


class ResultFilter(TypedDict, total=False):
    project_id: str | None
    review_id: str | None
    status: str | None
    tag: str | None
    updated_since: datetime | None


class DashboardFilter(TypedDict, total=False):
    project_id: str | None
    predictor: str | None
    tag: str | None
    since: datetime | None


class DecisionDetails(TypedDict, total=False):
    evidence_ids: list[str]
    rejected_evidence_ids: list[str]
    error_type: str
    supersedes: int


def _connection(url: str, token: str, timeout: float) -> dict[str, Any]:
    return {"base_url": url, "headers": {"Authorization": f"Bearer {token}"}, "timeout": timeout}


def _retries(attempts: int) -> dict[str, Any]:
    return {
        "retry": retry_if_result(calls.is_passing),
        "stop": stop_after_attempt(attempts),
        "wait": calls.pause,
        "retry_error_callback": lambda state: state.outcome.result(),
    }


class Client:
    def __init__(self, url: str, token: str, *, timeout: float = 120, attempts: int = 5) -> None:
        self._http = httpx.Client(**_connection(url, token, timeout))
        self._retries = _retries(attempts)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._http.close()

    def submit_review(self, review: Row, *, dry_run: bool = False) -> ImportReport:
        """Takes a `review.completed` payload. A dry run gives the advice and stores nothing."""
        return self._call(calls.ledger_import(review, dry_run))

    def import_predictions(self, rows: Iterable[Row], *, dry_run: bool = False) -> ImportReport:
        return self.submit_review({"predictions": list(rows)}, dry_run=dry_run)

    def sync_evidence(self, rows: Iterable[Row], **coverage: Unpack[SyncCoverage]) -> ImportReport:
        return self._call(calls.evidence_sync(rows, **coverage))

    def result(self, prediction_id: str) -> Result:
        return self._call(calls.result(prediction_id))

    def results(self, **where: Unpack[ResultFilter]) -> Iterator[Result]:
        """Every match, fetched a page at a time."""
        cursor = None
        while True:
            page = self._call(calls.results(**where, cursor=cursor))
            yield from page.items
            if (cursor := page.next_cursor) is None:
                return

    def dashboard(self, **where: Unpack[DashboardFilter]) -> Dashboard:
        return self._call(calls.dashboard(**where))

    def results_page(
        self, limit: int = 100, cursor: str | None = None, **where: Unpack[ResultFilter]
    ) -> Page[Result]:
        return self._call(calls.results(**where, cursor=cursor, limit=limit))

    def report(
        self,
        format: ReportFormat = "html",
        language: Language | None = None,
        **where: Unpack[DashboardFilter],
    ) -> str:
        """The one-page report, its few lines for a chat, or its figures as JSON text."""
        return self._call(calls.report(**where, format=format, language=language))

    def memory(
        self, project_id: str, *, language: Language = "zh-TW", budget: int | None = None
    ) -> Memory:
        return self._call(calls.memory(project_id=project_id, language=language, budget=budget))

    def search_evidence(self, project_id: str, words: str = "", *, limit: int = 20) -> list[Record]:
        """The latest records that hold every word."""
        return self._call(calls.evidence(project_id, words, limit)).items

    def queue(self, project_id: str | None = None, *, limit: int = 100) -> list[QueueItem]:
        """The most urgent of what waits for a person."""
        return self._call(calls.queue(project_id=project_id, limit=limit)).items

    def decide(
        self, prediction_id: str, verdict: str, reason: str, **details: Unpack[DecisionDetails]
    ) -> Decision:
        """Needs a person's token. Raises `Conflict` if a decision stands that `supersedes` does not name."""
        return self._call(calls.decide(prediction_id, verdict=verdict, reason=reason, **details))

    def decisions(self, prediction_id: str) -> list[Decision]:
        """What people did to one prediction, oldest first."""
        return self._call(calls.decisions(prediction_id)).items

    def _call(self, call: Call[T]) -> T:
        return call.read(Retrying(**self._retries)(self._send, call.request(self._http)))

    def _send(self, request: httpx.Request) -> httpx.Response | httpx.TransportError:
        try:
            return self._http.send(request)
        except httpx.TransportError as error:
            return error


class AsyncClient:
    """As `Client`, with `await`."""

    def __init__(self, url: str, token: str, *, timeout: float = 120, attempts: int = 5) -> None:
        self._http = httpx.AsyncClient(**_connection(url, token, timeout))
        self._retries = _retries(attempts)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self._http.aclose()

    async def submit_review(self, review: Row, *, dry_run: bool = False) -> ImportReport:
        return await self._call(calls.ledger_import(review, dry_run))

    async def import_predictions(
        self, rows: Iterable[Row], *, dry_run: bool = False
    ) -> ImportReport:
        return await self.submit_review({"predictions": list(rows)}, dry_run=dry_run)

    async def sync_evidence(
        self, rows: Iterable[Row], **coverage: Unpack[SyncCoverage]
    ) -> ImportReport:
        return await self._call(calls.evidence_sync(rows, **coverage))

    async def result(self, prediction_id: str) -> Result:
        return await self._call(calls.result(prediction_id))

    async def results(self, **where: Unpack[ResultFilter]) -> AsyncIterator[Result]:
        cursor = None
        while True:
            page = await self._call(calls.results(**where, cursor=cursor))
            for item in page.items:
                yield item
            if (cursor := page.next_cursor) is None:
                return

    async def dashboard(self, **where: Unpack[DashboardFilter]) -> Dashboard:
        return await self._call(calls.dashboard(**where))

    async def results_page(
        self, limit: int = 100, cursor: str | None = None, **where: Unpack[ResultFilter]
    ) -> Page[Result]:
        return await self._call(calls.results(**where, cursor=cursor, limit=limit))

    async def report(
        self,
        format: ReportFormat = "html",
        language: Language | None = None,
        **where: Unpack[DashboardFilter],
    ) -> str:
        return await self._call(calls.report(**where, format=format, language=language))

    async def memory(
        self, project_id: str, *, language: Language = "zh-TW", budget: int | None = None
    ) -> Memory:
        return await self._call(
            calls.memory(project_id=project_id, language=language, budget=budget)
        )

    async def search_evidence(
        self, project_id: str, words: str = "", *, limit: int = 20
    ) -> list[Record]:
        return (await self._call(calls.evidence(project_id, words, limit))).items

    async def queue(self, project_id: str | None = None, *, limit: int = 100) -> list[QueueItem]:
        return (await self._call(calls.queue(project_id=project_id, limit=limit))).items

    async def decide(
        self, prediction_id: str, verdict: str, reason: str, **details: Unpack[DecisionDetails]
    ) -> Decision:
        return await self._call(
            calls.decide(prediction_id, verdict=verdict, reason=reason, **details)
        )

    async def decisions(self, prediction_id: str) -> list[Decision]:
        return (await self._call(calls.decisions(prediction_id))).items

    async def _call(self, call: Call[T]) -> T:
        return call.read(await AsyncRetrying(**self._retries)(self._send, call.request(self._http)))

    async def _send(self, request: httpx.Request) -> httpx.Response | httpx.TransportError:
        try:
            return await self._http.send(request)
        except httpx.TransportError as error:
            return error
