"""What went wrong with each kind of claim, said from the first miss on."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from panout.i18n import Language, say
from panout.judgement import Outcome
from panout_watchdog.memory.lessons import CITED, Lesson, Past

# Why a prediction fell short. Any other was a person's own verdict.
CAUSES = frozenset(
    {
        Outcome.NO_EVIDENCE,
        Outcome.LATE,
        Outcome.REVERTED,
        Outcome.CONTRADICTED,
        Outcome.ALREADY_TRUE,
        Outcome.PART_DELIVERED,
        Outcome.OTHER_OWNER,
        Outcome.CORROBORATED,
    }
)


def mistakes_in(history: Sequence[Past], language: Language) -> list[Lesson]:
    """The kinds with most first. These are counts, and claim no pattern. `history` is latest first."""
    by_kind = defaultdict(list)
    for each in history:
        if each.validated:
            by_kind[each.claim_kind].append(each)
    found = []
    for kind, cases in by_kind.items():
        if not (wrong := [each for each in cases if each.status != "hit"]):
            continue
        causes = Counter(
            each.outcome if each.outcome in CAUSES else "person" for each in wrong
        ).most_common()
        listed = [
            say("lesson.cause", language, cause=say(f"mistake.{cause}", language), n=n)
            for cause, n in causes
        ]
        finding = say(
            "lesson.fell_short",
            language,
            kind=say(f"mistake_kind.{kind or 'other'}", language),
            total=len(cases),
            count=len(wrong),
            causes=listed,
        )
        checked_first = sorted(wrong, key=lambda each: not each.is_checked)
        found.append(
            Lesson(
                key=f"fell_short:{kind or ''}",
                kind="fell_short",
                claim_kind=kind,
                finding=finding,
                advice=say(f"mistake_advice.{causes[0][0]}", language),
                cases=len(cases),
                unchecked=sum(not each.is_checked for each in wrong),
                prediction_ids=[each.prediction_id for each in checked_first[:CITED]],
            )
        )
    return sorted(found, key=lambda lesson: -lesson.cases)
