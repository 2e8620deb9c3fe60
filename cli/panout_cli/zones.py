"""Leaves to a person the verdicts that turn on a time zone which nobody chose."""

from collections.abc import Sequence
from dataclasses import replace
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from panout.errors import InvalidInput
from panout.judgement import Doubt, Outcome, Status
from panout.result import Result
from panout_cli.terminal import complain
from panout_scorer import Verified, doubted


def zone_named(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise InvalidInput(
            f"--time-zone: expected a name such as Europe/Berlin, not {name}"
        ) from None


def reconciled(
    ours: Sequence[Verified], theirs: Sequence[Verified], zone: ZoneInfo
) -> list[Verified]:
    """`theirs` were judged in the machine's `zone`."""
    rival = {each.result.prediction_id: _verdict(each) for each in theirs}
    differing = {id_ for it in ours if rival.get(id_ := it.result.prediction_id) != _verdict(it)}
    if differing:
        complain(
            "warning",
            f"{len(differing)} verdict(s) would differ in this machine's zone, {zone}, so they are "
            "left to a person. Choose the team's zone with --time-zone or PANOUT_TIME_ZONE",
        )
    return [_doubted(it) if it.result.prediction_id in differing else it for it in ours]


def _verdict(each: Verified) -> tuple[object, object]:
    is_unsure = each.judgement.outcome is Outcome.UNCERTAIN
    return each.judgement.verdict, None if is_unsure else each.judgement.proposed_verdict


def _doubted(each: Verified) -> Verified:
    judgement = doubted(each.judgement, Doubt.TIME_ZONE)
    result = Result.model_validate(
        {**dict(each.result), **dict(judgement), "status": Status.PENDING}
    )
    return replace(each, result=result, judgement=judgement)
