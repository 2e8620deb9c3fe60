"""Chooses rows of `prediction_states`. Lists and figures share it, so a number opens what it counted."""

import re
from collections.abc import Mapping
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Literal

from panout.access import Actor
from panout.fields import Id, Model, Moment
from panout.judgement import ClaimKind, Outcome, Status
from panout.policy import Policy
from panout.prediction import RiskTier
from panout.stats.horizons import HORIZON_SQL, Horizon

UNNAMED_PREDICTOR = "unknown"


class Group(StrEnum):
    DUE = "due"
    OBSERVED = "observed"
    UNOBSERVED = "unobserved"
    VALIDATED = "validated"
    WAITING = "waiting"
    ESTIMATED = "estimated"
    SETTLED = "settled"
    STALE = "stale"
    AUDITED = "audited"
    FALSE_POSITIVE = "false_positive"
    ALREADY_TRUE = "already_true"
    VAGUE = "vague"
    REPEATED = "repeated"
    DRAWN = "drawn"
    CORRECTED = "corrected"
    DOUBLE_AUDITED = "double_audited"
    DISAGREED = "disagreed"


# Every selection's first two parameters are the time, and the deadline that is stale by then.
_DUE = "s.due_at <= $1 AND s.status <> 'void'"
_AUDITED = f"""{_DUE} AND s.decision_id IS NOT NULL AND s.prediction_id IN (
    SELECT prediction_id FROM audit_sample WHERE machine_verdict <> 'miss')"""
_VALIDATED = "s.due_at <= $1 AND s.status IN ('hit', 'partial', 'miss') AND s.is_checked"
_WAITING = f"{_DUE} AND s.observed AND s.verdict = 'needs_human_review'"
# One recorded long after it was made may have been chosen with hindsight.
IS_TIMELY = """coalesce(
    s.recorded_at <= s.predicted_at + interval '24 hours' AND s.recorded_at < s.due_at, false)"""
LATEST_FIRST = "s.due_at DESC, s.predicted_at DESC, s.prediction_id"
_DOUBLE = "s.prediction_id IN (SELECT prediction_id FROM double_audits{})"
GROUPS: Mapping[Group, str] = {
    Group.DUE: _DUE,
    Group.OBSERVED: f"{_DUE} AND s.observed",
    Group.UNOBSERVED: f"{_DUE} AND NOT s.observed",
    Group.VALIDATED: _VALIDATED,
    Group.WAITING: _WAITING,
    Group.ESTIMATED: f"({_VALIDATED} OR {_WAITING})",
    Group.SETTLED: f"{_DUE} AND NOT s.is_open",
    Group.STALE: "s.due_at < $2 AND s.is_open",
    Group.AUDITED: _AUDITED,
    Group.FALSE_POSITIVE: f"{_AUDITED} AND s.status = 'miss'",
    Group.ALREADY_TRUE: f"{_DUE} AND s.outcome = 'already_true'",
    Group.VAGUE: f"{_DUE} AND s.is_vague",
    Group.REPEATED: f"{_DUE} AND s.is_repeat",
    Group.DRAWN: """s.prediction_id IN (
        SELECT prediction_id FROM audit_draws WHERE answer IS DISTINCT FROM 'void')""",
    Group.CORRECTED: """s.decision_id IS NOT NULL
        AND coalesce(s.proposed_verdict, s.machine_verdict) IS DISTINCT FROM s.status
        AND (s.error_type IS NOT NULL OR s.status <> 'void' AND s.outcome <> 'uncertain'
             AND coalesce(s.proposed_verdict, s.machine_verdict) IN ('hit', 'partial', 'miss'))""",
    Group.DOUBLE_AUDITED: _DOUBLE.format(""),
    Group.DISAGREED: _DOUBLE.format(" WHERE first_answer <> second_answer"),
}

_NOT_UNDER_AUDIT = """(NOT EXISTS (
    SELECT FROM audit_sample u WHERE u.prediction_id = s.prediction_id AND u.answer IS NULL)
  AND s.prediction_id NOT IN (
    SELECT prediction_id FROM second_audits_waiting, unrevoked_tokens t
    WHERE t.token_id = {token_id:d} AND t.name <> ALL (seen_by)))"""
_SEARCHED = """(coalesce(s.prediction_text, '') || ' ' || s.prediction_id) COLLATE "default\""""
_CONDITIONS = {
    "project_id": "s.project_id = {0}",
    "review_id": "s.review_id = {0}",
    "predictor": f"coalesce(s.predictor, '{UNNAMED_PREDICTOR}') = {{0}}",
    "predictor_version": "s.predictor_version = {0}",
    "signal_type": "s.expected_signal_type = {0}",
    "risk_tier": "s.risk_tier = {0}",
    "tag": "{0} = ANY(s.tags)",
    "claim_kind": "s.claim_kind = {0}",
    "horizon": f"{HORIZON_SQL} = {{0}}",
    "status": "s.status = {0}",
    "outcome": "s.outcome = {0}",
    "error_type": "s.error_type = {0}",
    "timely": f"{IS_TIMELY} = {{0}}",
    "since": "s.due_at > {0}",
    "until": "s.due_at <= {0}",
    "updated_since": "s.updated_at >= {0}",
    "search": f"lower({_SEARCHED}) LIKE ALL({{0}})",
}
Waiting = Literal["needs_human_review", "to_audit"]
"""What a list shows in place of a status."""
Nullable = Literal["project_id", "predictor_version", "error_type"]
_LIKE_SYNTAX = re.compile(r"[%_\\]")
_TELLING = (Group.ALREADY_TRUE, Group.CORRECTED, Group.FALSE_POSITIVE)
_BY_DAY = {"since", "until", "day", "week"}
# The filters and breakdowns that each set of daily totals can serve, the smallest set first.
_KEPT_BY = {
    "predictor": {"predictor", "predictor_version", *_BY_DAY},
    "signal_type": {"signal_type", *_BY_DAY},
    "project": {"project_id", "project", *_BY_DAY},
}


def not_under_audit(actor: Actor) -> str:
    """True of a row of `prediction_states s` that waits for no audit which this person could answer."""
    return _NOT_UNDER_AUDIT.format(token_id=actor.token_id or 0)


class Selection(Model):
    project_id: Id | None = None
    review_id: Id | None = None
    predictor: Id | None = None
    predictor_version: Id | None = None
    signal_type: Id | None = None
    risk_tier: RiskTier | None = None
    tag: Id | None = None
    claim_kind: ClaimKind | None = None
    horizon: Horizon | None = None
    status: Status | Waiting | None = None
    outcome: Outcome | None = None
    error_type: Id | None = None
    since: Moment | None = None
    """Deadlines after this time."""
    until: Moment | None = None
    updated_since: Moment | None = None
    search: Id | None = None
    """Words that are all in the prediction or its id, in any order."""
    timely: bool | None = None
    """Whether it was recorded soon enough after it was made to count at the gate."""
    without: Nullable | None = None
    latest: int | None = None
    """Only so many, of those with the latest deadlines."""
    group: Group | None = None

    @property
    def is_narrow(self) -> bool:
        """A figure over a handful of predictions gives each one's verdict away."""
        return bool(self.search or self.review_id)

    def counted_from(
        self, rows: Literal["states", "draws"], actor: Actor, by: str | None = None
    ) -> str:
        """The smallest relation whose `count` sums to this selection, broken down `by` that."""
        asked = {*self.model_dump(exclude_none=True), *([by] if by else [])}
        if actor.projects is not None:
            asked.add("project_id")
        for kept_by, served in _KEPT_BY.items():
            if asked <= served:
                return f"(SELECT * FROM daily_{rows} WHERE kept_by = '{kept_by}')"
        return (
            f"(SELECT *, unnest(tags) AS tag FROM single_{rows})"
            if by == "tag"
            else f"single_{rows}"
        )

    def where(
        self, actor: Actor, now: datetime, policy: Policy, *, hide_audited: bool = False
    ) -> tuple[str, list[object]]:
        """A condition on `prediction_states s` and its parameters. No user text enters the SQL.

        A filter on the verdict never finds what the actor may yet audit, which would give it away.
        """
        values: list[object] = [now, now - timedelta(days=policy.targets.time_to_validation)]
        conditions = ["$1::timestamptz IS NOT NULL AND $2::timestamptz IS NOT NULL"]
        given, templates = dict(self), dict(_CONDITIONS)
        if self.search:
            words = (_LIKE_SYNTAX.sub(r"\\\g<0>", word) for word in self.search.lower().split())
            given["search"] = [f"%{word}%" for word in words]
            if self.search.lower() == self.search.upper():
                # Folding the case is most of a search's cost, and Chinese has none.
                templates["search"] = f"{_SEARCHED} LIKE ALL({{0}})"
        if self.status == "needs_human_review":
            conditions.append("s.verdict = 'needs_human_review'")
        elif self.status == "to_audit":
            conditions.append(f"NOT {not_under_audit(actor)}")
        if not isinstance(self.status, Status):
            given["status"] = None
        if self.without:
            conditions.append(f"s.{self.without} IS NULL")
        wanted = [(template, given[name]) for name, template in templates.items()]
        for template, value in [*wanted, ("in_scope(s.project_id, {0})", actor.projects)]:
            if value is not None:
                values.append(value)
                conditions.append(template.format(f"${len(values)}"))
        if self.group:
            conditions.append(GROUPS[self.group])
        is_telling = given["status"] or self.outcome or self.error_type or self.group in _TELLING
        if actor.is_blinded and (is_telling or hide_audited):
            conditions.append(not_under_audit(actor))
        where = " AND ".join(conditions)
        if self.latest:
            latest = f"SELECT seq FROM prediction_states s WHERE {where} ORDER BY {LATEST_FIRST} LIMIT {self.latest:d}"
            where = f"s.seq IN ({latest})"
        return where, values
