"""Scores stored predictions: gathers their inputs, asks the judge, and writes nothing."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from functools import partial

from panout.db import Database, Row
from panout.evidence import Evidence
from panout.fields import digest
from panout.judgement import Citation, Counted, Finding
from panout.limits import MAX_YEAR
from panout.policy import Policy
from panout.prediction import Prediction
from panout.queries import lookups
from panout.rules.coverage import BEGINNING, Coverage
from panout.rules.window import Window, merged, window_of
from panout_scorer import choice, finality
from panout_scorer.backends.runner import BackendRunner, Prepared
from panout_scorer.dispatch import readings_for
from panout_scorer.doubting import with_doubts
from panout_scorer.evidence_cache import EvidenceCache
from panout_scorer.judge.reading import Reading
from panout_scorer.judge.rules import reading_of
from panout_scorer.judge.verdicts import decide, sources_for
from panout_scorer.local import LocalJudge, cases_of, without_job
from panout_scorer.store import ChosenReading, Scored

_RECORDS_AT_ONCE = 250
_ALL_TIME = Window(BEGINNING, datetime(MAX_YEAR, 12, 31, tzinfo=UTC))


class Scorer:
    def __init__(self, judge: LocalJudge, policy: Policy) -> None:
        self.runner = BackendRunner(judge, policy)
        self.evidence_cache = EvidenceCache()
        self._policy = policy.scoring

    @property
    def setup(self) -> str:
        return f"{self.runner.judge.version} {self._policy.version}"

    async def score(
        self,
        db: Database,
        project_id: str,
        cases: Sequence[Row],
        reread: Collection[str],
        replayed: Collection[str],
        now: datetime,
    ) -> list[Scored]:
        """Scores one project's cases. Those not in `reread` keep their stored reading."""
        chosen = await choice.current_choice(db, self.runner.policy)
        kept = {
            case["prediction_id"]
            for case in cases
            if case["prediction_id"] not in replayed
            and finality.is_by_another_judge(
                case, self.runner.version(chosen.reader_of(Prediction(**case)))
            )
        }
        unread = [
            case
            for case in cases
            if (case["prediction_id"] in reread or case["setup"] != self.setup)
            and (case["prediction_id"] not in kept or finality.has_news(case))
        ]
        coverage = await lookups.coverage(db, [project_id])
        evidence = await self._evidence_for(db, [Prediction(**case) for case in unread])
        to_come = sorted(each.surely_reached for each in evidence if not each.has_happened(now))
        fresh = await readings_for(
            db, self.runner, chosen, await self._prepare(unread, evidence, now), now
        )
        return [
            self._decide(
                case,
                fresh.get(case["prediction_id"]),
                case["prediction_id"] in kept,
                coverage,
                to_come,
                now,
            )
            for case in cases
        ]

    async def prepare(self, db: Database, cases: Sequence[Row], now: datetime) -> list[Prepared]:
        return await self._prepare(
            cases, await self._evidence_for(db, [Prediction(**case) for case in cases]), now
        )

    async def _prepare(
        self, cases: Sequence[Row], evidence: Sequence[Evidence], now: datetime
    ) -> list[Prepared]:
        predictions = [
            without_job(Prediction(**case)) if case["shares_job"] else Prediction(**case)
            for case in cases
        ]
        return await self._read(predictions, [each for each in evidence if each.has_happened(now)])

    async def _read(
        self, predictions: Sequence[Prediction], evidence: Sequence[Evidence]
    ) -> list[Prepared]:
        # A backfill goes to the model in parts, and other projects' work gets in between them.
        for start in range(0, len(evidence) - _RECORDS_AT_ONCE, _RECORDS_AT_ONCE):
            part = evidence[start : start + _RECORDS_AT_ONCE]
            await self.runner.in_thread(partial(self.runner.judge.reader.retriever.prepare, part))
        return await self.runner.prepare(cases_of(predictions, evidence, self._policy))

    async def already_true(
        self, db: Database, predictions: Sequence[Prediction], now: datetime
    ) -> dict[str, Citation]:
        """By prediction id, the record that shows it was true before it was made."""
        evidence = [
            each for each in await self._evidence_for(db, predictions) if each.has_happened(now)
        ]
        earliest: dict[str | None, datetime] = {}
        for record in evidence:
            earliest[record.project_id] = min(
                record.event_time, earliest.get(record.project_id, now)
            )
        preceded = [
            p
            for p in predictions
            if p.predicted_at and earliest.get(p.project_id, now) < min(now, p.predicted_at)
        ]
        return {
            each.case.prediction.prediction_id: citation
            for each in await self._read(preceded, evidence if preceded else [])
            for citation in reversed(reading_of(each.case, each.local, "").citations)
            if citation.finding is Finding.BEFORE_WINDOW
            and citation.relevance >= self._policy.link_threshold
        }

    async def _evidence_for(
        self, db: Database, predictions: Sequence[Prediction]
    ) -> list[Evidence]:
        reaches = defaultdict(list)
        for prediction in predictions:
            if prediction.project_id and (reach := self._reach(prediction)):
                reaches[prediction.project_id].append(reach)
        return [
            record
            for project_id, windows in reaches.items()
            for record in await self.evidence_cache.records(db, project_id, merged(windows))
        ]

    def _reach(self, prediction: Prediction) -> Window | None:
        window = window_of(prediction, self._policy.time_zone)
        return window.with_margin if window and prediction.is_judgeable else None

    def _decide(
        self,
        case: Row,
        fresh: ChosenReading | None,
        is_by_another_judge: bool,
        coverage: Sequence[Coverage],
        to_come: Sequence[datetime],
        now: datetime,
    ) -> Scored:
        prediction = Prediction(**case)
        stored = Reading.model_validate(
            case["reading"] or {"judge_version": self.runner.judge.version}
        )
        reading = fresh.reading if fresh else stored
        judgement = decide(prediction, reading, coverage, self._policy, now)
        if fresh and finality.must_stand(
            case, reading, judgement, is_by_another_judge=is_by_another_judge
        ):
            reading = stored
            judgement = decide(prediction, reading, coverage, self._policy, now)
        judgement = with_doubts(judgement, prediction, case, self._policy)
        reach = self._reach(prediction)
        counts_tasks = reading.count and reading.count.counted in (Counted.OPEN, Counted.OVERDUE)
        return Scored(
            case=case,
            judgement=judgement,
            # The nearest records shift with related commits, and are no part of the score.
            fingerprint=digest(judgement.model_dump_json(exclude={"nearest"})),
            reading=reading,
            inputs={
                "reading": reading,
                "coverage": sources_for(prediction, reading, coverage),
                "policy": self._policy,
                "risk_tier": prediction.risk_tier,
            },
            chosen_reading=fresh,
            reach=_ALL_TIME if counts_tasks else reach,
            wake_at=_next_wake(case, reach if fresh else None, to_come, now),
        )


def _next_wake(
    case: Row, reread_reach: Window | None, to_come: Sequence[datetime], now: datetime
) -> datetime | None:
    """The deadline, or the time of a record that is dated in the future, whichever is next."""
    times = [case["due_at"]]
    if reread_reach is None:
        times.append(case["wake_at"] or now)
    else:
        times += [moment for moment in to_come if moment in reread_reach][:1]
    return min((moment for moment in times if moment > now), default=None)
