"""What every handler is given, and the shape that every service has."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

from panout.db import Database, Pool
from panout.events import Envelope
from panout.extraction.documents import Document
from panout.extraction.predictions import FindForecasts
from panout.judgement import Citation
from panout.policy import Policy
from panout.prediction import Prediction
from panout.settings import Settings

Clock = Callable[[], datetime]


AlreadyTrue = Callable[
    [Database, Sequence[Prediction], datetime], Awaitable[Mapping[str, Citation]]
]


def system_clock() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Runtime:
    pool: Pool
    settings: Settings
    policy: Policy
    now: Clock = system_clock
    already_true: AlreadyTrue | None = None
    """The scorer's judge, lent to the ledger so that an import can warn at once."""
    find_forecasts: FindForecasts | None = None
    """The scorer's language model, lent to the ledger to read a review's prose."""
    keep_notes: "Callable[[Runtime, Sequence[Document]], Awaitable[None]] | None" = None
    """The evidence service's, lent to the ledger so that one import keeps a note and its plans."""
    wakers: defaultdict[str, asyncio.Event] = field(
        default_factory=lambda: defaultdict(asyncio.Event)
    )

    def wake(self, job: str) -> None:
        """Run a job of this process now instead of at its next turn."""
        self.wakers[job].set()


Handler = Callable[[Runtime, Envelope], Awaitable[None]]


@dataclass(frozen=True)
class Job:
    """Work that runs at start, every so often, and when woken. Any replica may run it."""

    name: str
    run: Callable[[Runtime], Awaitable[bool | None]]
    """Returns True when there is more to do at once."""
    every: float


@dataclass(frozen=True)
class Service:
    name: str
    handlers: Mapping[str, Handler] = field(default_factory=dict)
    """By subject. Events can repeat and come in any order, so handlers read current state."""
    jobs: Sequence[Job] = ()
