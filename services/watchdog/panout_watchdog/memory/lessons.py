"""The patterns in a project's past predictions, as pure functions. Few cases make no pattern."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean, median

from panout.fields import Model
from panout.i18n import Language, say
from panout.prediction import SignalType
from panout.stats.estimates import rate

MIN_FOR_A_RATE = 10
MIN_FOR_A_PATTERN = 5
CITED = 5
_CONFIDENT = 0.7


@dataclass(frozen=True)
class Past:
    prediction_id: str
    expected_signal_type: str
    status: str
    outcome: str | None
    validated: bool
    probability: float | None = None
    days_late: float | None = None
    error_type: str | None = None
    claim_kind: str | None = None
    is_checked: bool = False
    """A person decided it."""


class Lesson(Model):
    key: str
    """The same for as long as the pattern lasts, so that a person's edit stays with it."""
    kind: str
    finding: str
    advice: str
    cases: int
    unchecked: int
    """Of the predictions that show it, those whose verdict no person has checked."""
    claim_kind: str | None = None
    version: int = 0
    is_edited: bool = False
    """A person wrote its advice."""
    prediction_ids: list[str]
    """The latest of the predictions that show it."""


def lessons_from(
    history: Sequence[Past], target_hit_rate: float, language: Language
) -> list[Lesson]:
    """`history` is latest first."""
    return [
        Lesson(
            key=f"{name}:{values.get('kind', '')}",
            kind=name,
            finding=say(f"lesson.{name}", language, count=count, **values),
            advice=say(f"lesson_advice.{name}", language, **values),
            cases=count,
            unchecked=sum(not each.is_checked for each in cited),
            prediction_ids=[each.prediction_id for each in cited[:CITED]],
        )
        for name, count, cited, values in _patterns(history, target_hit_rate)
    ]


def _short_of(cases: Sequence[Past], bar: float) -> float | None:
    """The hit rate, if its whole interval lies under the bar."""
    hits = rate(sum(each.status == "hit" for each in cases), len(cases))
    return (
        hits.value
        if hits.count >= MIN_FOR_A_RATE and hits.interval and hits.interval[1] < bar
        else None
    )


def _patterns(
    history: Sequence[Past], target: float
) -> Iterator[tuple[str, int, list[Past], dict[str, object]]]:
    validated = [each for each in history if each.validated]
    by_kind, by_error = defaultdict(list), defaultdict(list)
    for each in validated:
        # A custom signal type is users' text, which a lesson must not speak as its own.
        by_kind[
            each.expected_signal_type if each.expected_signal_type in list(SignalType) else "custom"
        ].append(each)
    for kind, cases in sorted(by_kind.items()):
        if (share := _short_of(cases, target)) is not None:
            yield (
                "kind_misses",
                len(cases),
                [c for c in cases if c.status != "hit"],
                {"kind": kind, "share": share},
            )

    late = [each for each in validated if each.status == "miss" and each.days_late is not None]
    if len(late) >= MIN_FOR_A_PATTERN:
        yield "lands_late", len(late), late, {"days": median(each.days_late or 0 for each in late)}

    sure = [each for each in validated if (each.probability or 0) >= _CONFIDENT]
    stated = fmean(each.probability or 0 for each in sure) if sure else 0
    if (share := _short_of(sure, stated)) is not None:
        yield (
            "overconfident",
            len(sure),
            [c for c in sure if c.status != "hit"],
            {"stated": stated, "share": share},
        )

    known = [each for each in validated if each.status == "miss" and each.outcome == "already_true"]
    if len(known) >= MIN_FOR_A_PATTERN:
        yield "already_true", len(known), known, {}

    for each in history:
        by_error[each.error_type].append(each)
    for error_type, cases in by_error.items():
        if error_type and len(cases) >= MIN_FOR_A_PATTERN:
            yield "corrected", len(cases), cases, {"kind": error_type}
