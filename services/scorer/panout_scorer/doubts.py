"""Reasons, outside the evidence that the judge read, to leave a verdict to a person."""

from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from tzlocal import get_localzone

from panout.judgement import Doubt, Judgement, Outcome, Verdict
from panout.policy import ScoringPolicy
from panout.prediction import Prediction
from panout.rules.window import due_at

_UTC = frozenset({"UTC", "UCT", "GMT", "GMT0", "GMT+0", "GMT-0", "Universal", "Zulu", "Greenwich"})
_EVEN = 0.5


def doubted(judgement: Judgement, doubt: Doubt) -> Judgement:
    """The same grounds, waiting for a person."""
    if judgement.outcome is Outcome.UNCERTAIN:
        return judgement
    return judgement.model_copy(
        update={
            "verdict": Verdict.NEEDS_HUMAN_REVIEW,
            "proposed_verdict": None,
            "outcome": Outcome.UNCERTAIN,
            "doubt": doubt,
            "hit_score": round(100 * _EVEN),
            "hit_probability": _EVEN,
            "false_positive_risk": _EVEN,
        }
    )


def rests_on_silence(judgement: Judgement) -> bool:
    """Whether one more record could have turned it round."""
    return judgement.outcome in (Outcome.NO_EVIDENCE, Outcome.DID_NOT_HAPPEN)


def rival_zone(policy: ScoringPolicy) -> ZoneInfo | None:
    """The machine's zone, if it suggests that the default is wrong and nobody has chosen one."""
    if "time_zone" in policy.model_fields_set:
        return None
    try:
        machine = get_localzone()
    except (ZoneInfoNotFoundError, ValueError):  # A rule such as `UTC0` names no zone.
        return None
    name = str(machine).removeprefix("Etc/")
    return None if name in (*_UTC, "ROC", policy.time_zone.key) else machine


def turns_on_zone(judgement: Judgement, prediction: Prediction, *zones: ZoneInfo) -> bool:
    """Whether its grounds lie between the ends of the deadline's day in these zones."""
    ends = [due_at(prediction.expected_by, zone) for zone in zones]
    times = [each.event_time for each in judgement.citations]
    return bool(times) and min(ends) <= min(times) < max(ends)
