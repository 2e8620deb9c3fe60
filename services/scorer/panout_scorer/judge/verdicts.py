"""From a reading, the coverage and the time to a verdict."""

from collections.abc import Iterable, Sequence, Set
from datetime import datetime
from typing import NamedTuple

from panout.evidence import SourceType
from panout.judgement import (
    Citation,
    Count,
    Counted,
    Doubt,
    Finding,
    Guesses,
    Judgement,
    Outcome,
    Stage,
    Verdict,
)
from panout.policy import ScoringPolicy
from panout.prediction import Prediction, RiskTier, SignalType
from panout.rules.coverage import Coverage, is_observed, settling_sources
from panout.rules.window import Window, due_at, window_of
from panout_scorer.judge.counts import SOURCES
from panout_scorer.judge.guesses import previous_window
from panout_scorer.judge.reading import Reading

_MOST_CITATIONS = 10
_MOST_NEAREST = 5

_PARTIAL_OUTCOMES = {
    Finding.SUPPORTS_PART: Outcome.PART_DELIVERED,
    Finding.OTHER_OWNER: Outcome.OTHER_OWNER,
    Finding.CORROBORATES: Outcome.CORROBORATED,
}
_SUPPORT = frozenset({Finding.SUPPORTS, *_PARTIAL_OUTCOMES})
_AGAINST = frozenset({Finding.UNDONE, Finding.REVERTS, Finding.CONTRADICTS})
# In order of precedence: each outcome of a miss, and the findings that ground it.
_MISS_OUTCOMES = {
    Outcome.REVERTED: frozenset({Finding.UNDONE, Finding.REVERTS}),
    Outcome.LATE: frozenset({Finding.AFTER_WINDOW}),
    Outcome.ALREADY_TRUE: frozenset({Finding.BEFORE_WINDOW}),
    Outcome.CONTRADICTED: frozenset({Finding.CONTRADICTS}),
}
_SCORES = {Verdict.HIT: (70, 100), Verdict.PARTIAL: (40, 69), Verdict.MISS: (0, 39)}


class _Row(NamedTuple):
    verdict: Verdict | None
    outcome: Outcome
    grounds: Sequence[Citation] = ()


class _Bars(NamedTuple):
    """The policy's thresholds, or the reader's own where those are stricter."""

    sure: float
    ruled_out: float


def decide(
    prediction: Prediction,
    reading: Reading,
    coverage: Sequence[Coverage],
    policy: ScoringPolicy,
    now: datetime,
) -> Judgement:
    """Pure and cheap: call it again whenever time passes or a source catches up."""
    observed = _is_observed(prediction, reading, coverage, policy)
    due = now >= due_at(prediction.expected_by, policy.time_zone) and not reading.is_early_sign
    bars = _bars(reading, policy)
    if prediction.is_judgeable:
        row = _row(reading, bars, policy.link_threshold, due, observed)
        probability = _hit_probability(row, reading)
    else:
        row, probability = _Row(Verdict.NEEDS_HUMAN_REVIEW, Outcome.UNCERTAIN), None
    high_risk = prediction.risk_tier is RiskTier.HIGH
    is_unsure = row.verdict is Verdict.NEEDS_HUMAN_REVIEW
    cited = {citation.evidence_id for citation in row.grounds}
    others = [_as_doubtful(c, bars) for c in reading.citations if c.evidence_id not in cited]
    return Judgement(
        verdict=Verdict.NEEDS_HUMAN_REVIEW if high_risk else row.verdict,
        proposed_verdict=_proposal(reading, probability)
        if is_unsure
        else row.verdict
        if high_risk
        else None,
        outcome=row.outcome,
        stage=Stage.FINAL if due and observed else Stage.PRELIMINARY,
        hit_score=_hit_score(row, reading, probability),
        hit_probability=probability,
        false_positive_risk=_false_positive_risk(row, reading),
        observed=observed,
        conflicting=reading.conflicting,
        claim_kind=reading.claim_kind,
        count=reading.count,
        guesses=_guesses(prediction, reading, coverage, policy),
        doubt=(reading.doubt or (Doubt.CONFLICT if reading.conflicting else Doubt.UNSURE))
        if is_unsure
        else None,
        judge_version=reading.judge_version,
        policy_version=policy.version,
        citations=tuple(sorted(row.grounds, key=_strongest_first)[:_MOST_CITATIONS]),
        nearest=tuple(sorted(others, key=lambda other: -other.relevance)[:_MOST_NEAREST]),
    )


def final_verdict(reading: Reading, policy: ScoringPolicy) -> Verdict | None:
    """The verdict once the prediction is due and every source has caught up, whatever its risk."""
    return _row(reading, _bars(reading, policy), policy.link_threshold, True, True).verdict


def _bars(reading: Reading, policy: ScoringPolicy) -> _Bars:
    return _Bars(
        max(policy.link_threshold, reading.sure_at),
        min(policy.miss_threshold, reading.ruled_out_at),
    )


def sources_for(
    prediction: Prediction, reading: Reading, coverage: Iterable[Coverage]
) -> list[Coverage]:
    """The sources that must have been looking. For a count, they are those of what is counted."""
    if reading.count is None:
        return settling_sources(prediction, coverage)
    return [
        source
        for source in coverage
        if source.project_id == prediction.project_id
        and source.source_type in SOURCES[reading.count.counted]
        and (
            source.source_type is not SourceType.SIGNAL or SignalType.MESSAGE in source.signal_types
        )
    ]


def _guesses(
    prediction: Prediction, reading: Reading, coverage: Iterable[Coverage], policy: ScoringPolicy
) -> Guesses:
    """Nobody can expect more of the same from a window that no source was looking at."""
    window, sources = (
        window_of(prediction, policy.time_zone),
        sources_for(prediction, reading, coverage),
    )
    if window and any(source.covers(previous_window(window)) for source in sources):
        return reading.guesses
    return Guesses(all_done=reading.guesses.all_done)


def _is_observed(
    prediction: Prediction, reading: Reading, coverage: Iterable[Coverage], policy: ScoringPolicy
) -> bool:
    window, sources = (
        window_of(prediction, policy.time_zone),
        sources_for(prediction, reading, coverage),
    )
    if window and reading.count:
        window = Window(reading.count.previous_since or window.opens, window.closes)
        prediction = prediction.model_copy(update={"expected_signal_type": SignalType.ANY})
    return window is not None and is_observed(prediction, window, sources)


def _row(reading: Reading, bars: _Bars, relevant: float, due: bool, observed: bool) -> _Row:
    against = _about(reading, _AGAINST, relevant)
    if reading.undecided:
        best = sorted(reading.citations, key=_strongest_first)[:_MOST_NEAREST]
        thin = [_as_doubtful(c, _Bars(2, 0)) for c in best]
        return (
            _Row(Verdict.NEEDS_HUMAN_REVIEW, Outcome.UNCERTAIN, thin)
            if due
            else _Row(None, Outcome.WAITING)
        )
    if reading.count:
        return _count_row(reading.count, reading.citations, due, observed)
    if reading.conflicting:
        both_sides = _about(reading, _SUPPORT | _AGAINST, 1 - relevant)
        return _Row(Verdict.NEEDS_HUMAN_REVIEW, Outcome.UNCERTAIN, both_sides)
    links = _links(reading, relevant)
    if reading.whole >= bars.sure:
        if reading.negative:
            refuting = {"finding": Finding.HAPPENED, "match_strength": 0.0}
            return _Row(
                Verdict.MISS, Outcome.CONTRADICTED, [c.model_copy(update=refuting) for c in links]
            )
        return _Row(Verdict.HIT, Outcome.DELIVERED, links + _about(reading, {Finding.CONDITION}, 0))
    if reading.part >= relevant and not reading.negative:
        found = {link.finding for link in links}
        outcomes = (outcome for key, outcome in _PARTIAL_OUTCOMES.items() if key in found)
        return _Row(Verdict.PARTIAL, next(outcomes, Outcome.PART_DELIVERED), links)
    if not due:
        return _Row(None, Outcome.WAITING)
    if max(reading.whole, reading.part) >= bars.ruled_out:
        thin = [_as_doubtful(link, bars) for link in _links(reading, bars.ruled_out)]
        return _Row(Verdict.NEEDS_HUMAN_REVIEW, Outcome.UNCERTAIN, thin + against)
    if not observed:
        return _Row(None, Outcome.NOT_OBSERVED)
    if reading.negative:
        denials = [c for c in against if c.finding is Finding.CONTRADICTS]
        upholding = [c.model_copy(update={"match_strength": c.relevance}) for c in denials]
        if len(denials) < len(against):
            # It happened and was undone, which may or may not be what the predictor meant.
            return _Row(Verdict.NEEDS_HUMAN_REVIEW, Outcome.UNCERTAIN, against)
        return _Row(Verdict.HIT, Outcome.DID_NOT_HAPPEN, upholding)
    for outcome, findings in _MISS_OUTCOMES.items():
        if grounds := _about(reading, findings, relevant):
            return _Row(Verdict.MISS, outcome, grounds)
    return _Row(Verdict.MISS, Outcome.NO_EVIDENCE)


def _count_row(count: Count, counted: Sequence[Citation], due: bool, observed: bool) -> _Row:
    """A count that can only grow is settled as soon as it has passed its bound."""
    only_grows = count.counted not in (Counted.OVERDUE, Counted.OPEN) and not count.previous_since
    has_passed = count.found >= count.bound and count.holds == count.comparison.holds(
        count.found + 1, count.bound
    )
    if not (only_grows and has_passed) and not (due and observed):
        return _Row(None, Outcome.NOT_OBSERVED if due else Outcome.WAITING)
    if count.holds:
        return _Row(
            Verdict.HIT,
            Outcome.DELIVERED,
            [c.model_copy(update={"match_strength": 1.0}) for c in counted],
        )
    return _Row(Verdict.MISS, Outcome.CONTRADICTED, counted)


def _proposal(reading: Reading, probability: float | None) -> Verdict | None:
    """The likeliest verdict, for the person who decides."""
    has_no_basis = reading.doubt in (Doubt.UNCHECKABLE, Doubt.READER_FAILED) or reading.conflicting
    if probability is None or probability == 0.5 or reading.claim_kind is None or has_no_basis:
        return None
    part = 0 if reading.negative else reading.part
    chances = {
        Verdict.HIT: probability,
        Verdict.PARTIAL: part,
        Verdict.MISS: 1 - probability - part,
    }
    return max(chances, key=chances.__getitem__)


def _links(reading: Reading, least: float) -> list[Citation]:
    return [c for c in reading.citations if c.finding in _SUPPORT and c.match_strength >= least]


def _about(reading: Reading, findings: Set[Finding], least: float) -> list[Citation]:
    return [c for c in reading.citations if c.finding in findings and c.relevance >= least]


def _as_doubtful(link: Citation, bars: _Bars) -> Citation:
    """Weak support must not read as though it showed anything."""
    if link.finding not in _SUPPORT or link.match_strength >= bars.sure:
        return link
    is_possible = link.match_strength >= bars.ruled_out
    finding = Finding.POSSIBLE if is_possible else Finding.OTHER_THING
    return link.model_copy(update={"finding": finding})


def _strongest_first(citation: Citation) -> tuple[float, float]:
    return -citation.match_strength, -citation.relevance


def _hit_probability(row: _Row, reading: Reading) -> float | None:
    if row.verdict is None:
        return None
    if reading.negative:
        return round(1 - max(reading.whole, reading.part / 2), 3)
    return reading.whole


def _hit_score(row: _Row, reading: Reading, probability: float | None) -> int | None:
    if probability is None or row.verdict is None:
        return None
    low, high = _SCORES.get(row.verdict, (0, 100))
    estimate = 60 * reading.part if row.verdict is Verdict.PARTIAL else 100 * probability
    return min(max(round(estimate), low), high)


def _false_positive_risk(row: _Row, reading: Reading) -> float | None:
    """The chance that credit given, or under review, is undeserved."""
    if row.verdict is None:
        return None
    if row.verdict is Verdict.MISS:
        return 0.0
    happened = max(reading.whole, reading.part)
    return happened if reading.negative else round(1 - happened, 3)
