"""Turns query parameters into a `Selection`."""

import re
from datetime import datetime
from typing import Annotated

from fastapi import Depends, Query

from panout.errors import InvalidInput
from panout.fields import MOMENT, Id
from panout.i18n import msg
from panout.intake import parse_moment
from panout.judgement import ClaimKind, Outcome, Status
from panout.prediction import RiskTier
from panout.process.runtime import Runtime
from panout.queries.selection import Group, Nullable, Selection, Waiting
from panout.stats.horizons import Horizon
from panout.web.params import Rt

# An offset's plus sign that was not escaped in the URL arrives as a space.
_LOST_PLUS = re.compile(r"(T[\d:.]+) (\d\d:?\d\d)$")


def moment(rt: Runtime, name: str, value: str | None) -> datetime | None:
    """A time, or the start of a day, in the team's zone unless it has an offset."""
    if value is None:
        return None
    try:
        parsed = parse_moment(_LOST_PLUS.sub(r"\1+\2", value), rt.policy.scoring.time_zone, None)
        return MOMENT.validate_python(parsed)
    except ValueError:
        raise InvalidInput(
            msg("{name}: expected a time such as 2026-05-24T06:40:00+08:00", name=name)
        ) from None


async def _selection(
    rt: Rt,
    project_id: Id | None = None,
    review_id: Id | None = None,
    predictor: Id | None = None,
    predictor_version: Id | None = None,
    signal_type: Id | None = None,
    risk_tier: RiskTier | None = None,
    tag: Id | None = None,
    claim_kind: ClaimKind | None = None,
    horizon: Horizon | None = None,
    status: Status | Waiting | None = None,
    outcome: Outcome | None = None,
    error_type: Id | None = None,
    group: Group | None = None,
    q: Annotated[Id | None, Query(description="Words in the prediction, or its id.")] = None,
    timely: bool | None = None,
    without: Annotated[Nullable | None, Query(description="Only those that lack this.")] = None,
    latest: Annotated[int | None, Query(ge=1, le=1_000_000)] = None,
    since: Annotated[Id | None, Query(description="Deadlines on or after this day.")] = None,
    until: Annotated[Id | None, Query(description="Deadlines before this day.")] = None,
    updated_since: Id | None = None,
) -> Selection:
    return Selection(
        project_id=project_id,
        review_id=review_id,
        predictor=predictor,
        predictor_version=predictor_version,
        signal_type=signal_type,
        risk_tier=risk_tier,
        tag=tag,
        claim_kind=claim_kind,
        horizon=horizon,
        status=status,
        outcome=outcome,
        error_type=error_type,
        group=group,
        search=q,
        without=without,
        timely=timely,
        latest=latest,
        since=moment(rt, "since", since),
        until=moment(rt, "until", until),
        updated_since=moment(rt, "updated_since", updated_since),
    )


Selected = Annotated[Selection, Depends(_selection)]
