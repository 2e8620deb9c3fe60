"""Has any backend read cases. Each gives notes, and the one set of rules makes the reading."""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from panout.fields import Model, Probability, digest
from panout.judgement import Doubt
from panout.policy import Policy
from panout.policy.backends import CalibratedBackend, RemoteBackend
from panout_scorer.backends import baselines, cascade
from panout_scorer.backends.registry import LOCAL, QUESTIONS_VERSION, Backend
from panout_scorer.judge.mentions import Case, Notes
from panout_scorer.judge.reading import Reading
from panout_scorer.judge.retrieval import Index, Progress, Query
from panout_scorer.judge.rules import reading_of
from panout_scorer.local import LocalJudge
from panout_scorer.readers.remote.asking import CODE, FORMATS, Asker
from panout_scorer.readers.remote.exchange import Answer, Failure
from panout_scorer.readers.remote.questions import Question, question_of
from panout_scorer.version import version_of

T = TypeVar("T")


class BackendAnswer(Model):
    """One backend's answer about one case: all that is needed to explain or recompute a verdict."""

    backend: str
    fingerprint: str
    model: str
    revision: str
    pack_version: str
    state_hash: str
    candidates: list[str]
    repeat: int = 0
    seconds: float
    cost: float
    distributions: dict[str, dict[str, Probability]]
    failure: str | None
    verified: bool
    """A cascade's verifier read it."""
    reading: Reading


@dataclass(frozen=True)
class Prepared:
    """A case that the local reader has read, which every backend starts from."""

    case: Case
    local: Notes
    seconds: float


class BackendRunner:
    def __init__(self, judge: LocalJudge, policy: Policy) -> None:
        self.judge = judge
        self.policy = policy
        self._thread = ThreadPoolExecutor(1, "judge")

    def version(self, backend: Backend) -> str:
        if backend.name == LOCAL:
            return self.judge.version
        return f"{backend.name}-{digest(backend.fingerprint, self.judge.version, version_of(CODE))[:10]}"

    async def in_thread(self, work: Callable[[], T]) -> T:
        """The local reader is for one thread at a time, and must not hold up the event loop."""
        return await asyncio.wrap_future(self._thread.submit(work))

    async def prepare(
        self, cases: Sequence[Case], progress: Progress | None = None
    ) -> list[Prepared]:
        began = time.perf_counter()
        notes = (
            await self.in_thread(lambda: self.judge.reader.read(cases, progress)) if cases else []
        )
        seconds = (time.perf_counter() - began) / max(1, len(cases))
        return [Prepared(*pair, seconds) for pair in zip(cases, notes, strict=True)]

    async def read(
        self, backend: Backend, cases: Sequence[Prepared], asker: Asker
    ) -> list[BackendAnswer | None]:
        """None for a case about which a server has not been asked yet."""
        if backend.stages:
            return await self._cascade(backend, cases, asker)
        if isinstance(config := backend.config, RemoteBackend):
            questions = await self.in_thread(lambda: self._questions(config, cases))
            outcomes = await asker.answers(config, questions)
            return [
                self._answer(backend, each, outcomes[question.key], question)
                if question.key in outcomes
                else None
                for each, question in zip(cases, questions, strict=True)
            ]
        notes = [each.local for each in cases]
        if isinstance(config, CalibratedBackend):
            notes = [baselines.recalibrated(each, config) for each in notes]
        elif backend.name != LOCAL:
            searches = await self.in_thread(lambda: self._searches(cases))
            notes = [baselines.by_similarity(*each) for each in searches]
        return [
            self._answer(backend, each, Answer(notes=own))
            for each, own in zip(cases, notes, strict=True)
        ]

    def _searches(self, cases: Sequence[Prepared]) -> list[tuple[Case, Notes, Index, Query]]:
        indexes = self.judge.reader.indexes([each.case for each in cases])
        queries = self.judge.reader.retriever.queries([each.case.text for each in cases])
        return [
            (each.case, each.local, indexes[each.case.project], query)
            for each, query in zip(cases, queries, strict=True)
        ]

    def _questions(self, config: RemoteBackend, cases: Sequence[Prepared]) -> list[Question]:
        whole = FORMATS[config.kind].SEES_WHOLE_WINDOW
        return [
            question_of(*each, config.max_state_chars, whole=whole)
            for each in self._searches(cases)
        ]

    async def _cascade(
        self, backend: Backend, cases: Sequence[Prepared], asker: Asker
    ) -> list[BackendAnswer | None]:
        policy, found = self.policy.scoring, await self.read(backend.stages[0], cases, asker)
        doubted = {
            place: first
            for place, first in enumerate(found)
            if first and cascade.needs_verifier(cases[place].case.prediction, first.reading, policy)
        }
        seconds = await self.read(backend.stages[1], [cases[place] for place in doubted], asker)
        for (place, first), second in zip(doubted.items(), seconds, strict=True):
            found[place] = second and second.model_copy(
                update={
                    "reading": first.reading
                    if second.failure
                    else cascade.combined(first.reading, second.reading, policy),
                    "cost": first.cost + second.cost,
                    "verified": not second.failure,
                }
            )
        own = {"backend": backend.name, "fingerprint": backend.fingerprint}
        version = {"judge_version": self.version(backend)}
        return [
            each
            and each.model_copy(update=own | {"reading": each.reading.model_copy(update=version)})
            for each in found
        ]

    def _answer(
        self,
        backend: Backend,
        prepared: Prepared,
        outcome: Answer | Failure,
        question: Question | None = None,
    ) -> BackendAnswer:
        answer = (
            outcome
            if isinstance(outcome, Answer)
            else Answer(notes=prepared.local, cost=outcome.cost)
        )
        reading = reading_of(prepared.case, answer.notes, self.version(backend))
        cited = [each.evidence_id for each in reading.citations]
        return BackendAnswer(
            backend=backend.name,
            fingerprint=backend.fingerprint,
            model=getattr(backend.config, "model", backend.kind),
            revision=answer.revision or reading.judge_version,
            pack_version=QUESTIONS_VERSION,
            state_hash=question.key
            if question
            else digest(prepared.case.text, prepared.case.window, *cited),
            candidates=list(question.excerpts) if question else cited,
            seconds=prepared.seconds + answer.seconds,
            cost=answer.cost,
            distributions={"supports": {"yes": reading.whole, "no": round(1 - reading.whole, 3)}},
            failure=None if answer is outcome else str(outcome),
            verified=False,
            reading=reading if answer is outcome else reading.doubted(Doubt.READER_FAILED),
        )
