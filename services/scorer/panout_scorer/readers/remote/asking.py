"""Gets questions answered: from the store if they ever were, and otherwise within a budget."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from pathlib import Path
from typing import Protocol

from prometheus_client import Counter, Histogram

from panout.fields import digest
from panout.policy.backends import RemoteBackend
from panout_scorer.cache import Cache
from panout_scorer.readers.remote import chat, system_one, transport
from panout_scorer.readers.remote.exchange import Answer, Failure, Format, Request, Usage
from panout_scorer.readers.remote.questions import Question
from panout_scorer.version import version_of

FORMATS: dict[str, Format] = {"openai": chat, "system_one": system_one}
CODE = Path(__file__).parent

_TOKENS = Counter("panout_reader_tokens", "Tokens that a model's server counted.", ["direction"])
_SECONDS = Histogram(
    "panout_reader_seconds",
    "Time that one request to a model took.",
    buckets=(1, 3, 10, 30, 100, 300),
)
_FAILURES = Counter("panout_reader_failures", "Requests to a model that brought no answer.")

Send = Callable[[RemoteBackend, Request], Awaitable[object | None]]
"""Gives the server's reply, or None if the request is only noted for later."""
Outcome = Answer | Failure


class Store(Protocol):
    async def load(self, keys: Sequence[str]) -> dict[str, Answer]: ...

    async def save(self, answers: Mapping[str, Answer], usage: Usage) -> None:
        """Called for each reply, also one that held no answer."""


class CachedAnswers:
    def __init__(self, folder: Path) -> None:
        self._cache = Cache(folder / "answers.sqlite", "")

    async def load(self, keys: Sequence[str]) -> dict[str, Answer]:
        return {
            key: Answer.model_validate_json(each) for key, each in self._cache.load(keys).items()
        }

    async def save(self, answers: Mapping[str, Answer], usage: Usage) -> None:
        self._cache.save({key: each.model_dump_json().encode() for key, each in answers.items()})


async def send_live(config: RemoteBackend, request: Request) -> object:
    return await transport.post(config, FORMATS[config.kind].PATH, request.body)


@dataclass
class Asker:
    store: Store | None = None
    send: Send | None = send_live
    """With None, it only looks in the store."""
    tokens_left: float = inf
    calls_left: float = inf
    on_reply: Callable[[int, int], None] = lambda done, of: None
    used: list[Usage] = field(default_factory=list)
    _refusal: Failure | None = None

    async def answers(
        self, config: RemoteBackend, questions: Sequence[Question]
    ) -> dict[str, Outcome]:
        """By each question's key. One that was not asked is left out."""
        asked = digest(version_of(CODE), config.kind, config.model, config.extra_body)
        keys = {question.key: digest(asked, question.key) for question in questions}
        stored = await self.store.load(list(keys.values())) if self.store else {}
        found: dict[str, Outcome] = {
            key: stored[full] for key, full in keys.items() if full in stored
        }
        if self.send is None:
            return found
        new = [question for question in questions if question.key not in found]
        requests, turns = (
            FORMATS[config.kind].requests_of(config, new),
            asyncio.Semaphore(config.concurrency),
        )

        async def ask(send: Send, request: Request) -> None:
            async with turns:
                found.update(await self._ask(send, config, request, keys))
                self.on_reply(len(found), len(keys))

        await asyncio.gather(*(ask(self.send, request) for request in requests))
        return found

    async def _ask(
        self, send: Send, config: RemoteBackend, request: Request, keys: Mapping[str, str]
    ) -> dict[str, Outcome]:
        own = [question.key for question in request.questions]
        if self._refusal or self.calls_left < 1 or self.tokens_left < request.tokens:
            return dict.fromkeys(own, self._refusal or Failure("the day's budget is spent"))
        self.calls_left, self.tokens_left = self.calls_left - 1, self.tokens_left - request.tokens
        began, usage, answers = time.perf_counter(), None, {}
        failure = Failure("the model left this prediction out")
        try:
            if (reply := await send(config, request)) is None:
                return {}
            usage = self._counted(request, FORMATS[config.kind].usage_of(reply))
            answers = FORMATS[config.kind].answers_in(request, reply)
        except Failure as error:
            failure, self._refusal = error, error if error.is_refusal else self._refusal
            _FAILURES.inc()
        _SECONDS.observe(seconds := time.perf_counter() - began)
        if usage:
            cost = (
                usage.input_tokens * config.input_price + usage.output_tokens * config.output_price
            ) / 1e6
            failure.cost = 0 if answers else cost / len(own)
            shares = {"cost": cost / max(1, len(answers)), "seconds": seconds}
            answers = {key: each.model_copy(update=shares) for key, each in answers.items()}
            if self.store:
                await self.store.save({keys[key]: each for key, each in answers.items()}, usage)
        return {key: answers.get(key, failure) for key in own}

    def _counted(self, request: Request, usage: Usage) -> Usage:
        """A server that does not count its tokens is charged the estimate."""
        usage = Usage(
            input_tokens=usage.input_tokens or request.tokens, output_tokens=usage.output_tokens
        )
        self.tokens_left += request.tokens - usage.input_tokens - usage.output_tokens
        self.used.append(usage)
        _TOKENS.labels("input").inc(usage.input_tokens)
        _TOKENS.labels("output").inc(usage.output_tokens)
        return usage
