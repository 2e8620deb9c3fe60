"""Sets a judge's verdicts on labelled cases beside the truth."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from panout.evidence import SourceType
from panout.judgement import Judgement, Outcome, Verdict
from panout.policy import ScoringPolicy
from panout.prediction import Prediction, SignalType
from panout.rules.coverage import Coverage, Interval
from panout_lab.corpus import Answer, Corpus
from panout_scorer import Reading, decide

_LONG_AFTER = datetime(2200, 12, 31, tzinfo=UTC)


@dataclass(frozen=True)
class Judged:
    answer: Answer
    judgement: Judgement

    @property
    def verdict(self) -> Verdict:
        return verdict_of(self.judgement)

    @property
    def is_decided(self) -> bool:
        return self.verdict is not Verdict.NEEDS_HUMAN_REVIEW

    @property
    def is_right(self) -> bool:
        return self.verdict is self.answer.verdict

    @property
    def came_true(self) -> bool:
        return self.answer.verdict is Verdict.HIT


@dataclass(frozen=True)
class Figures:
    cases: int
    right: float
    """Among those decided."""
    decided: float
    false_hits: float
    estimate_error: float
    """`estimated_hit_rate` less the true hit rate."""
    decided_error: float
    """The hit rate of the decided cases alone, less the true hit rate."""


def verdict_of(judgement: Judgement) -> Verdict:
    """The judge's own, which high risk turns into a proposal."""
    if judgement.outcome is Outcome.UNCERTAIN:
        return Verdict.NEEDS_HUMAN_REVIEW
    return judgement.proposed_verdict or judgement.verdict or Verdict.NEEDS_HUMAN_REVIEW


def final_judgement(prediction: Prediction, reading: Reading, policy: ScoringPolicy) -> Judgement:
    """The verdict once the prediction is due and every source has caught up."""
    coverage = [
        Coverage(
            source="labelled cases",
            project_id=prediction.project_id or "none",
            source_type=source_type,
            signal_types=frozenset({prediction.expected_signal_type, SignalType.MESSAGE}),
            intervals=(Interval(end=_LONG_AFTER),),
        )
        for source_type in SourceType
    ]
    return decide(prediction, reading, coverage, policy, _LONG_AFTER)


def judged(corpus: Corpus, readings: Sequence[Reading]) -> list[Judged]:
    policy = ScoringPolicy()
    return [
        Judged(answer, final_judgement(prediction, reading, policy))
        for prediction, answer, reading in zip(
            corpus.predictions, corpus.answers, readings, strict=True
        )
    ]


def figures_of(cases: Sequence[Judged]) -> Figures:
    """A case that only a person could decide has no true verdict, and is left out of the hit rates."""
    decided = [each for each in cases if each.is_decided]
    known = [each for each in cases if each.answer.verdict is not Verdict.NEEDS_HUMAN_REVIEW]
    truth = _mean(each.came_true for each in known)
    estimate = _mean(
        each.verdict is Verdict.HIT if each.is_decided else each.judgement.hit_probability or 0
        for each in known
    )
    return Figures(
        cases=len(cases),
        right=_mean(each.is_right for each in decided),
        decided=len(decided) / len(cases),
        false_hits=_mean(not each.came_true for each in decided if each.verdict is Verdict.HIT),
        estimate_error=estimate - truth,
        decided_error=_mean(each.verdict is Verdict.HIT for each in decided) - truth,
    )


def _mean(values: Iterable[float]) -> float:
    found = list(values)
    return sum(found) / len(found) if found else float("nan")
