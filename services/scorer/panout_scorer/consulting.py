"""Gets each prediction's reading: from the local judge, or the backend promoted in its place."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Protocol

import structlog

from panout.db import Database
from panout.evidence import Evidence
from panout.policy import Policy, ScoringPolicy
from panout.prediction import Prediction
from panout_scorer import readings
from panout_scorer.backends.builtin import local_answers
from panout_scorer.backends.panel import (
    LOCAL,
    Consultation,
    Member,
    Panel,
    consultation,
    is_current,
    member_of,
    state_of,
)
from panout_scorer.backends.protocol import State, family_of
from panout_scorer.embedding import ModelSettings
from panout_scorer.judge import Reading

log = structlog.get_logger()

_RECORDS_AT_ONCE = 250
_PREPARING_THREADS = 2


class Reader(Protocol):
    @property
    def version(self) -> str: ...

    def prepare(self, records: Sequence[Evidence]) -> None: ...

    def closest(
        self, predictions: Sequence[Prediction], records: Sequence[Evidence], most: int
    ) -> set[str]: ...

    def read(
        self,
        predictions: Sequence[Prediction],
        evidence: Sequence[Evidence],
        policy: ScoringPolicy,
        progress: Callable[[int, int], None] | None = None,
    ) -> list[Reading]: ...


@dataclass(frozen=True)
class Consulted:
    reading: Reading
    record: Callable[[], Consultation] | None = None
    """Makes what is stored with a new score. Most readings change nothing, and never need it."""
    is_paid_for: bool = False
    """A backend was just asked, so the record is kept even if the score is unchanged."""


class Consultant:
    def __init__(self, reader: Reader, policy: Policy) -> None:
        self.reader = reader
        self.policy = policy
        self._thread = self._preparing = ThreadPoolExecutor(1, "judge")
        # Reading is Python, on one core. With more, the model meanwhile prepares other records.
        self.lanes = 1 if ModelSettings.from_environment().threads == 1 else _PREPARING_THREADS
        if self.lanes > 1:
            self._preparing = ThreadPoolExecutor(self.lanes, "prepare")
        self.panel = Panel(policy, self._thread)
        self._local = member_of(policy, LOCAL)

    async def read_locally(
        self, predictions: Sequence[Prediction], evidence: Sequence[Evidence]
    ) -> list[Reading]:
        if not predictions:
            return []
        # A backfill goes to the model in parts, and other projects' work gets in between them.
        starts = iter(range(0, len(evidence), _RECORDS_AT_ONCE))

        async def prepare_parts() -> None:
            for start in starts:
                part = evidence[start : start + _RECORDS_AT_ONCE]
                await asyncio.wrap_future(self._preparing.submit(self.reader.prepare, part))

        await asyncio.gather(*(prepare_parts() for _ in range(self.lanes)))
        return await asyncio.wrap_future(
            self._thread.submit(self.reader.read, predictions, evidence, self.policy.scoring)
        )

    async def closest(
        self, predictions: Sequence[Prediction], records: Sequence[Evidence], most: int
    ) -> set[str]:
        finding = self._preparing.submit(self.reader.closest, predictions, records, most)
        try:
            return await asyncio.wrap_future(finding)
        except Exception as error:
            # The same fault will meet the reading, which finds the prediction that causes it.
            log.warning("triage_failed", error=repr(error))
            return set()

    async def states(
        self, predictions: Sequence[Prediction], evidence: Sequence[Evidence]
    ) -> list[State]:
        return await self.panel.states(
            predictions, evidence, await self.read_locally(predictions, evidence)
        )

    async def consult(
        self,
        db: Database,
        predictions: Sequence[Prediction],
        evidence: Sequence[Evidence],
        now: datetime,
    ) -> dict[str, Consulted]:
        began = time.perf_counter()
        local = await self.read_locally(predictions, evidence)
        seconds = (time.perf_counter() - began) / max(1, len(predictions))
        by_id = {record.evidence_id: record for record in evidence}
        promoted = await self._promoted(db) if predictions else {}

        found, referred = {}, defaultdict(list)
        for prediction, reading in zip(predictions, local, strict=True):
            cited = [by_id[citation.evidence_id] for citation in reading.citations]
            state = state_of(prediction, cited, reading, self.policy)
            found[prediction.prediction_id] = Consulted(
                reading, partial(self._local_record, state, seconds) if state else None
            )
            if member := promoted.get(family_of(prediction)):
                referred[member].append((prediction, reading))
        for member, pairs in referred.items():
            states = await self.panel.states(
                [pair[0] for pair in pairs], evidence, [pair[1] for pair in pairs]
            )
            found |= await self._refer(db, member, states, now)
        return found

    def _local_record(self, state: State, seconds: float) -> Consultation:
        return consultation(self._local, state, local_answers(state, state.local), seconds)

    async def _promoted(self, db: Database) -> dict[str, Member]:
        members = {}
        for family, name, fingerprint, _ in await db.fetch("SELECT * FROM promoted_backends"):
            if is_current(self.policy, name, fingerprint):
                members[family] = member_of(self.policy, name)
            else:
                log.warning("promotion_lapsed", family=family, backend=name)
        return members

    async def _refer(
        self, db: Database, member: Member, states: Sequence[State], now: datetime
    ) -> dict[str, Consulted]:
        keys = [(state.prediction.prediction_id, state.hash) for state in states]
        known = await readings.answered(db, member, [key for key, _ in keys])
        unasked = {key: state for key, state in zip(keys, states, strict=True) if key not in known}
        spent = await readings.spent_today(db, member, now)
        fresh = await self.panel.consult(member, list(unasked.values()), spent=spent)
        answers = known | dict(zip(unasked, fresh, strict=True))
        return {
            key[0]: Consulted(answers[key].reading, answers[key].model_copy, key in unasked)
            for key in keys
        }
