"""Whether a predictor is right more often than two naive forecasters, as pure functions."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from panout.fields import Model
from panout.stats.estimates import Estimate, brier_skill, paired_difference, rate

MIN_CASES = 20
WORTHWHILE_MARGIN = 0.1
"""A predictor whose margin is surely below this, and not surely above nothing, is no better."""
_MOST_CASES = 100_000


class Baseline(StrEnum):
    AS_BEFORE = "as_before"
    ALL_DONE = "all_done"


class Conclusion(StrEnum):
    """In order of precedence, when two baselines give different ones."""

    WORSE = "worse"
    NO_BETTER = "no_better"
    TOO_EARLY = "too_early"
    BETTER = "better"


@dataclass(frozen=True, slots=True)
class OutcomeCount:
    """Due predictions that are alike in all that skill and the report look at."""

    status: str
    is_validated: bool
    as_before: bool | None
    all_done: bool | None
    count: int = 1
    probability: float | None = None
    is_observed: bool = True
    is_waiting: bool = False
    expected_hits: float = 0
    """The sum of the `hit_probability` of those that wait for a person."""
    claim_kind: str | None = None
    horizon: str | None = None
    project_id: str | None = None
    tags: Sequence[str] = ()
    week: date | None = None
    is_by_person: bool = False
    machine_verdict: str | None = None
    """What the judge had concluded of one that a person decided."""

    def guess(self, baseline: Baseline) -> bool | None:
        return self.as_before if baseline is Baseline.AS_BEFORE else self.all_done


class Pairs(NamedTuple):
    """Predictions, by who was right."""

    both: int = 0
    only_predictor: int = 0
    only_guess: int = 0
    neither: int = 0


class BaselineComparison(Model):
    baseline: Baseline
    hit_rate: Estimate
    """The predictor's, on the predictions about which this baseline had a guess."""
    guess_rate: Estimate
    margin: Estimate
    conclusion: Conclusion
    more_cases: int | None
    """When it is too early: how many more would tell, if they go as these have."""


class Skill(Model):
    hit_rate: Estimate
    comparisons: list[BaselineComparison]
    conclusion: Conclusion
    more_cases: int | None
    brier_skill: Estimate
    """Over always stating the base rate: 1 is perfect, and 0 is no better."""


def pairs_of(outcome_counts: Iterable[OutcomeCount], baseline: Baseline) -> Pairs:
    """A partial is wrong for everyone: it was neither done nor left as it was."""
    counts = Counter[tuple[bool, bool]]()
    for each in outcome_counts:
        guess = each.guess(baseline)
        if each.is_validated and guess is not None:
            counts[each.status == "hit", each.status == ("hit" if guess else "miss")] += each.count
    return Pairs(counts[True, True], counts[True, False], counts[False, True], counts[False, False])


def margin_of(pairs: Pairs) -> Estimate:
    return paired_difference(pairs.only_predictor, pairs.only_guess, sum(pairs))


def conclusion_of(margin: Estimate) -> Conclusion:
    if margin.count < MIN_CASES or margin.interval is None:
        return Conclusion.TOO_EARLY
    low, high = margin.interval
    if low > 0:
        return Conclusion.BETTER
    if high < 0:
        return Conclusion.WORSE
    return Conclusion.NO_BETTER if high < WORTHWHILE_MARGIN else Conclusion.TOO_EARLY


def cases_needed(pairs: Pairs) -> int:
    """The fewest in all at which the same shares of wins and losses would give a conclusion."""
    count = sum(pairs)
    if not count:
        return MIN_CASES

    def would_tell(total: int) -> bool:
        scale = total / count
        margin = paired_difference(pairs.only_predictor * scale, pairs.only_guess * scale, total)
        return conclusion_of(margin) is not Conclusion.TOO_EARLY

    return bisect_left(range(_MOST_CASES), True, lo=count, key=would_tell)


def _with_waiting(pairs: Pairs, waiting: Sequence[OutcomeCount], baseline: Baseline) -> Estimate:
    """The margin once people have decided, if they decide as the judge expects."""
    wins = sum(each.expected_hits for each in waiting if each.guess(baseline) is False)
    losses = sum(each.count for each in waiting if each.guess(baseline) is False) - wins
    count = sum(pairs) + sum(each.count for each in waiting)
    return paired_difference(pairs.only_predictor + wins, pairs.only_guess + losses, count)


def compare(outcome_counts: Sequence[OutcomeCount], baseline: Baseline) -> BaselineComparison:
    """The judge leaves some kinds of claim to people more than others, so those may turn it round."""
    pairs = pairs_of(outcome_counts, baseline)
    margin, count = margin_of(pairs), sum(pairs)
    conclusion = conclusion_of(margin)
    more_cases = cases_needed(pairs) - count if conclusion is Conclusion.TOO_EARLY else None
    waiting = [
        each for each in outcome_counts if each.is_waiting and each.guess(baseline) is not None
    ]
    if not more_cases and conclusion_of(_with_waiting(pairs, waiting, baseline)) is not conclusion:
        conclusion, more_cases = Conclusion.TOO_EARLY, sum(each.count for each in waiting)
    return BaselineComparison(
        baseline=baseline,
        hit_rate=rate(pairs.both + pairs.only_predictor, count),
        guess_rate=rate(pairs.both + pairs.only_guess, count),
        margin=margin,
        conclusion=conclusion,
        more_cases=more_cases,
    )


def skill_of(outcome_counts: Sequence[OutcomeCount]) -> Skill:
    validated = [each for each in outcome_counts if each.is_validated]
    comparisons = [compare(outcome_counts, baseline) for baseline in Baseline]
    conclusion = min((each.conclusion for each in comparisons), key=list(Conclusion).index)
    stated = [
        (each.probability, each.status == "hit", each.count)
        for each in validated
        if each.probability is not None
    ]
    hits = sum(each.count for each in validated if each.status == "hit")
    return Skill(
        hit_rate=rate(hits, sum(each.count for each in validated)),
        comparisons=comparisons,
        conclusion=conclusion,
        more_cases=max(each.more_cases or 0 for each in comparisons)
        if conclusion is Conclusion.TOO_EARLY
        else None,
        brier_skill=brier_skill(stated),
    )
