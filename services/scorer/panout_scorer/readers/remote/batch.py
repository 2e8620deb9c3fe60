"""Requests and results as files, in OpenAI's Batch format."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from panout.errors import InvalidInput, describe
from panout.fields import Model
from panout.policy.backends import RemoteBackend
from panout_scorer.readers.remote.exchange import Request
from panout_scorer.readers.remote.transport import failure_of


class _Response(Model):
    status_code: int = 200
    body: Any = None


class _Result(Model):
    custom_id: str
    response: _Response | None = None
    error: Any = None


@dataclass
class Batch:
    """Stands in for a server. It answers from a file of results, and notes every other request."""

    results: dict[str, _Result] = field(default_factory=dict)
    unanswered: dict[str, Request] = field(default_factory=dict)
    matched: set[str] = field(default_factory=set)

    async def send(self, config: RemoteBackend, request: Request) -> object | None:
        if (result := self.results.get(request.id)) is None:
            self.unanswered[request.id] = request
            return None
        self.matched.add(request.id)
        if result.response is None or result.response.status_code != 200:
            status = result.response.status_code if result.response else 500
            failure = failure_of(
                config, status, result.error or (result.response and result.response.body)
            )
            failure.is_refusal = False
            raise failure
        return result.response.body or {}


def read_results(path: Path) -> dict[str, _Result]:
    results = {}
    try:
        with path.open(encoding="utf-8-sig") as lines:
            for number, line in enumerate(lines, 1):  # noqa: B007
                if line.strip():
                    result = _Result.model_validate_json(line)
                    results[result.custom_id] = result
    except (OSError, UnicodeError) as error:
        raise InvalidInput(f"cannot read {path}: {error}") from None
    except ValidationError as error:
        raise InvalidInput(
            f"{path}, line {number}, is not a batch result: {describe(error.errors()[:3])}"
        ) from None
    return results


def write_requests(path: Path, requests: Iterable[Request]) -> None:
    lines = (
        {"custom_id": each.id, "method": "POST", "url": "/v1/chat/completions", "body": each.body}
        for each in requests
    )
    try:
        # It holds the team's records.
        path.touch(0o600)
        path.write_text(
            "".join(f"{json.dumps(line, ensure_ascii=False)}\n" for line in lines), "utf-8"
        )
    except OSError as error:
        raise InvalidInput(f"cannot write {path}: {error.strerror}") from None
