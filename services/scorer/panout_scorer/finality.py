"""When a stored verdict stands, although reading the evidence again would give another."""

from panout.db import Row
from panout.judgement import Judgement, Outcome, Stage
from panout.rules.status import SETTLED
from panout_scorer.judge.reading import Reading


def is_by_another_judge(case: Row, version: str) -> bool:
    """A new judge changes a final verdict only in a replay, or on the grounds of late evidence."""
    return (
        _is_final(case)
        and case["last_judge"] != version
        and case["revision"] == case["scored_revision"]
    )


def has_news(case: Row) -> bool:
    return bool(case["late"] or case["cites_withdrawn"])


def must_stand(
    case: Row, reading: Reading, judgement: Judgement, *, is_by_another_judge: bool
) -> bool:
    cited = {each.evidence_id for each in judgement.citations}
    if case["cites_withdrawn"] or not _is_settled(case):
        return False
    if reading.is_early_sign and _is_final(case):
        return True
    if is_by_another_judge:
        return cited.isdisjoint(case["late"])
    # A verdict that rested on an erased record yields only to one that rests on a new record.
    is_settled = (
        judgement.outcome is not Outcome.UNCERTAIN
        and (judgement.proposed_verdict or judgement.verdict) in SETTLED
    )
    return bool(case["cites_erased"]) and not (is_settled and cited - set(case["cited"]))


def _is_settled(case: Row) -> bool:
    return (
        case["last_outcome"] != Outcome.UNCERTAIN
        and (case["last_proposal"] or case["last_verdict"]) in SETTLED
    )


def _is_final(case: Row) -> bool:
    return case["last_stage"] == Stage.FINAL and _is_settled(case)
