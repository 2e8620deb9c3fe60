"""Scores stored predictions: gathers their inputs, asks the judge, and writes nothing."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime

from panout import lookups
from panout.coverage import Coverage, settling_sources
from panout.db import Database, Row
from panout.evidence import Evidence, distinct
from panout.fields import digest
from panout.judgement import Citation, Finding, Judgement
from panout.policy import Policy
from panout.prediction import Prediction
from panout.status import SETTLED
from panout.window import Window, merged, window_of
from panout_scorer.consulting import Consultant, Consulted, Reader
from panout_scorer.doubting import with_doubts
from panout_scorer.judge import Reading, decide
from panout_scorer.shelf import Shelf
from panout_scorer.store import Scored


class Scorer:
    def __init__(self, reader: Reader, policy: Policy) -> None:
        self.consultant = Consultant(reader, policy)
        self._policy = policy.scoring
        self.shelf = Shelf()

    @property
    def setup(self) -> str:
        return f"{self.consultant.reader.version} {self._policy.version}"

    async def score(
        self,
        db: Database,
        project_id: str,
        cases: Sequence[Row],
        reread: Collection[str],
        now: datetime,
    ) -> list[Scored]:
        """Scores one project's cases. Those not in `reread` keep their stored reading."""
        predictions = [Prediction(**case) for case in cases]
        unread = [
            prediction
            for case, prediction in zip(cases, predictions, strict=True)
            if prediction.prediction_id in reread or case["setup"] != self.setup
        ]
        coverage = await lookups.coverage(db, [project_id])
        evidence = await self._evidence_for(db, unread)
        happened = [record for record in evidence if record.has_happened(now)]
        to_come = sorted(it.surely_reached for it in evidence if not it.has_happened(now))

        fresh = await self.consultant.consult(db, unread, happened, now)
        return [
            self._decide(
                case, prediction, fresh.get(prediction.prediction_id), coverage, to_come, now
            )
            for case, prediction in zip(cases, predictions, strict=True)
        ]

    async def already_true(
        self, db: Database, predictions: Sequence[Prediction], now: datetime
    ) -> dict[str, Citation]:
        """By prediction id, the record that shows it was true before it was made."""
        evidence = await self.evidence_until(db, predictions, now)
        earliest = {record.project_id: record.event_time for record in reversed(distinct(evidence))}
        predictions = [
            each
            for each in predictions
            if each.predicted_at
            and earliest.get(each.project_id or "", now) < min(now, each.predicted_at)
        ]
        found: dict[str, Citation] = {}
        for prediction, reading in zip(
            predictions, await self.consultant.read_locally(predictions, evidence), strict=True
        ):
            judgement = decide(prediction, reading, (), self._policy, now)
            for citation in (*judgement.citations, *judgement.nearest):
                sure = citation.relevance >= self._policy.link_threshold
                if sure and citation.finding is Finding.BEFORE_WINDOW:
                    found.setdefault(prediction.prediction_id, citation)
        return found

    async def evidence_until(
        self, db: Database, predictions: Sequence[Prediction], now: datetime
    ) -> list[Evidence]:
        return [
            each for each in await self._evidence_for(db, predictions) if each.has_happened(now)
        ]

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
            for span in merged(windows)
            for record in await self.shelf.records(db, project_id, span)
        ]

    def _reach(self, prediction: Prediction) -> Window | None:
        window = window_of(prediction, self._policy.time_zone)
        return window.with_margin if window and prediction.is_judgeable else None

    def _decide(
        self,
        case: Row,
        prediction: Prediction,
        fresh: Consulted | None,
        coverage: Sequence[Coverage],
        to_come: Sequence[datetime],
        now: datetime,
    ) -> Scored:
        reading = fresh.reading if fresh else Reading.model_validate(case["reading"])
        judgement = decide(prediction, reading, coverage, self._policy, now)
        if fresh and _must_stand(case, judgement):
            reading = Reading.model_validate(case["reading"])
            judgement = decide(prediction, reading, coverage, self._policy, now)
        judgement = with_doubts(judgement, prediction, case, self._policy)
        reach = self._reach(prediction)
        return Scored(
            case=case,
            judgement=judgement,
            # The nearest records shift with every unrelated commit, and are no part of the score.
            fingerprint=digest(judgement.model_dump_json(exclude={"nearest"})),
            reading=reading,
            inputs={
                "reading": reading,
                "coverage": settling_sources(prediction, coverage),
                "policy": self._policy,
                "risk_tier": prediction.risk_tier,
            },
            consulted=fresh,
            reach=reach,
            wake_at=_next_wake(case, reach if fresh else None, to_come, now),
        )


def _must_stand(case: Row, judgement: Judgement) -> bool:
    """A verdict that rested on an erased record yields only to one that rests on a new record."""
    if not case["cites_erased"] or (case["last_proposal"] or case["last_verdict"]) not in SETTLED:
        return False
    has_new_grounds = any(c.evidence_id not in case["cited"] for c in judgement.citations)
    return not (has_new_grounds and (judgement.proposed_verdict or judgement.verdict) in SETTLED)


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
