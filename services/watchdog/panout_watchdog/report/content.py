"""What the one-page report says, worked out alike from a database and from files."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import Literal

from panout.fields import Model, Moment
from panout.i18n import Language
from panout.judgement import Citation, Finding, Outcome
from panout.rules.status import SETTLED
from panout.stats.estimates import Estimate, rate
from panout.stats.headline import Headline, headline
from panout.stats.horizons import Horizon
from panout.text.reasons import language_of
from panout_watchdog.figures.skill import OutcomeCount, Skill, skill_of
from panout_watchdog.gate.conditions import Gate

MISSES_SHOWN = 3
_TREND_WEEKS = 16
_MOST_GROUPS = 6
_MIN_TO_RANK, _NOTABLE_GAP = 5, 0.1
_MOST_QUOTED, _QUOTES_SHOWN = 160, 2
_USUAL_CONFIDENCE = 0.7
_SAYS_NOTHING = (Finding.OTHER_THING, Finding.OWN_REVIEW, Finding.ECHO, Finding.ADDRESSES_JUDGE)

Breakdown = Literal["claim_kind", "horizon", "tag", "project"]
_KEYS: dict[Breakdown, Callable[[OutcomeCount], Iterable[str | None]]] = {
    "claim_kind": lambda each: [each.claim_kind],
    "horizon": lambda each: [each.horizon],
    "tag": lambda each: each.tags,
    "project": lambda each: [each.project_id],
}


class Quote(Model):
    source_type: str
    source_id: str
    event_time: Moment
    finding: Finding | None
    """Null for a record that a person attached."""
    words: str


class Miss(Model):
    prediction_id: str
    prediction_text: str | None
    expected_by: date
    outcome: Outcome | None
    """Null when a person overruled the judge."""
    probability: float | None
    decided_by: str | None = None
    reason: str | None = None
    explanation: str | None = None
    quotes: list[Quote] = []


class ReportGroup(Skill):
    by: Breakdown
    key: str


class Week(Model):
    start: date
    hit_rate: Estimate


class Scope(Model):
    as_of: Moment
    language: Language
    total: int
    """All the predictions, due or not."""
    predictors: list[str]
    project: str | None = None
    project_names: dict[str, str] = {}
    tag: str | None = None
    since: Moment | None = None


class Report(Scope):
    headline: Headline
    coverage: Estimate
    skill: Skill
    weeks: list[Week]
    groups: list[ReportGroup]
    strongest: ReportGroup | None
    weakest: ReportGroup | None
    misses: list[Miss]
    decided_by_people: int
    agreement: Estimate
    """Of the judge's verdicts that a person also decided, the share that they upheld."""
    gates: list[Gate] | None
    """Null for a report from files, which can earn nothing."""


def main_language(texts: Iterable[str | None]) -> Language:
    languages = Counter(language_of(text) for text in texts if text)
    return "en" if languages["en"] > languages["zh-TW"] else "zh-TW"


def groups_of(outcome_counts: Sequence[OutcomeCount], by: Breakdown) -> list[ReportGroup]:
    """Those with most verdicts first, or the nearest horizon."""
    parts = defaultdict(list)
    for each in outcome_counts:
        for key in filter(None, _KEYS[by](each)):
            parts[key].append(each)
    groups = [
        ReportGroup(by=by, key=key, **dict(skill_of(own))) for key, own in sorted(parts.items())
    ]
    groups = [group for group in groups if group.hit_rate.count]
    if by == "horizon":
        return sorted(groups, key=lambda group: list(Horizon).index(Horizon(group.key)))
    return sorted(groups, key=lambda group: -group.hit_rate.count)


def most_telling(misses: Iterable[Miss]) -> list[Miss]:
    """Those stated most surely, above all if a person or a record bears them out. No words twice."""

    def weight(miss: Miss) -> tuple[float, date, str]:
        sureness = _USUAL_CONFIDENCE if miss.probability is None else miss.probability
        is_shown = miss.outcome is not Outcome.NO_EVIDENCE
        support = 0.2 * bool(miss.decided_by) + 0.15 * is_shown
        return sureness + support, miss.expected_by, miss.prediction_id

    distinct: dict[str | None, Miss] = {}
    for miss in sorted(misses, key=weight, reverse=True):
        distinct.setdefault(miss.prediction_text, miss)
    return list(distinct.values())[:MISSES_SHOWN]


def quotes_of(
    cited: Sequence[Citation], nearest: Sequence[Citation], text_of: Callable[[str], str | None]
) -> list[Quote]:
    """The verdict's grounds, or else the records that came closest. An erased one is left out."""
    close = [
        each for each in nearest if each.relevance >= 0.5 and each.finding not in _SAYS_NOTHING
    ]
    quotes = [
        Quote(**dict(each), words=shortened(text[slice(*each.quote)]))
        for each in cited or close
        if (text := text_of(each.evidence_id))
    ]
    return quotes[:_QUOTES_SHOWN]


def shortened(text: str) -> str:
    words = " ".join(text.split())
    return words if len(words) <= _MOST_QUOTED else f"{words[:_MOST_QUOTED]}…"


def report_of(
    scope: Scope,
    outcome_counts: Sequence[OutcomeCount],
    misses: Sequence[Miss],
    gates: list[Gate] | None,
) -> Report:
    def count(test: Callable[[OutcomeCount], bool]) -> int:
        return sum(each.count for each in outcome_counts if test(each))

    skill = skill_of(outcome_counts)
    breakdowns = [groups_of(outcome_counts, by)[:_MOST_GROUPS] for by in _KEYS]
    # A breakdown with one group only repeats the whole.
    groups = [
        group
        for some in breakdowns
        for group in some
        if group.hit_rate.count < skill.hit_rate.count or group.by == "claim_kind"
    ]
    return Report(
        **dict(scope),
        headline=headline(
            count(lambda each: each.is_validated and each.status == "hit"),
            skill.hit_rate.count,
            count(lambda each: each.is_waiting),
            sum(each.expected_hits for each in outcome_counts if each.is_waiting),
        ),
        coverage=rate(count(lambda each: each.is_observed), count(lambda each: True)),
        skill=skill,
        weeks=_weeks(outcome_counts),
        groups=groups,
        strongest=_furthest(groups, skill, 1),
        weakest=_furthest(groups, skill, -1),
        misses=list(misses),
        decided_by_people=count(lambda each: each.is_by_person),
        agreement=rate(
            count(lambda each: each.machine_verdict == each.status),
            count(lambda each: each.machine_verdict in SETTLED),
        ),
        gates=gates,
    )


def _weeks(outcome_counts: Iterable[OutcomeCount]) -> list[Week]:
    hits, decided = Counter[date](), Counter[date]()
    for each in outcome_counts:
        if each.is_validated and each.week:
            decided[each.week] += each.count
            hits[each.week] += each.count * (each.status == "hit")
    latest = sorted(decided)[-_TREND_WEEKS:]
    return [Week(start=start, hit_rate=rate(hits[start], decided[start])) for start in latest]


def _furthest(groups: Iterable[ReportGroup], whole: Skill, direction: int) -> ReportGroup | None:
    """The group whose hit rate lies most surely above the whole's, or below it."""

    def gap(group: ReportGroup) -> float:
        return direction * ((group.hit_rate.value or 0) - (whole.hit_rate.value or 0))

    notable = (it for it in groups if it.hit_rate.count >= _MIN_TO_RANK and gap(it) >= _NOTABLE_GAP)
    return max(notable, key=lambda group: gap(group) ** 2 * group.hit_rate.count, default=None)
