"""The fields, such as ids and owners, that tie a record to a prediction whatever its text."""

from panout.evidence import Evidence, SourceType
from panout.prediction import Prediction, SignalType
from panout_scorer.judge.alignment import presence
from panout_scorer.judge.claims import Claim
from panout_scorer.judge.language.dictionary import fold
from panout_scorer.judge.language.glossary import Role
from panout_scorer.judge.matching import Match
from panout_scorer.judge.passages import passage_of
from panout_scorer.judge.ranker import TWIN_SIGNS

# Log-odds that a field in common adds, and that a field at odds takes away.
_JOINS = {
    "hermes_job_id": 4.0,
    "deliverable_id": 4.0,
    "ticket": 4.0,
    "due_date": 1.0,
    "profile_id": 0.5,
    "signal_type": 1.0,
}
_AT_ODDS = 3.0
_WORTH_A_LOOK, _TYPED = -0.5, 1.7
# An id that the prediction itself names is proof, whatever the text.
_PROOFS = ("hermes_job_id", "deliverable_id", "ticket")
_PROVEN = 3.0
_SHORTEST_ID = 4
_BUILT_IN_TYPES = frozenset(SignalType)


def with_joins(
    prediction: Prediction, claim: Claim, match: Match, joined_on: tuple[str, ...], log_odds: float
) -> tuple[float, bool]:
    """The log-odds, and whether the fields say more than the text can of the record's subject."""
    log_odds += sum(_JOINS[field] for field in joined_on)
    if _is_proven(joined_on):
        return max(log_odds, _PROVEN), True
    if _is_at_odds(prediction, claim, match):
        return log_odds - _AT_ODDS, True
    if "signal_type" not in joined_on:
        return log_odds, False
    if not match.alignment.passage.terms:
        return 0.0, True
    if is_named_by_type(match, joined_on):
        return max(log_odds, _TYPED), False
    return max(log_odds, _WORTH_A_LOOK) if may_be_it(match) else log_odds, False


def is_named_by_type(match: Match, joined_on: tuple[str, ...]) -> bool:
    """A `contract_signed` signal need only name the customer."""
    if "signal_type" not in joined_on:
        return False
    kind = passage_of(fold(match.candidate.record.signal_type or "").replace("_", " "))
    unsaid = [term for term in match.alignment.lacking if not presence(term.word, kind)]
    is_twin = any(match.features[name] for name in TWIN_SIGNS)
    return not is_twin and all(term.word.role is Role.GENERIC for term in unsaid)


def may_be_it(match: Match) -> bool:
    return match.features["covered"] >= 0.25 and not any(match.features[n] for n in TWIN_SIGNS)


def is_named(
    prediction: Prediction, claim: Claim, record: Evidence, tickets: frozenset[str]
) -> bool:
    """Whether the prediction points at this record by an id."""
    if record.source_type is SourceType.GITHUB_COMMIT and not record.hermes_job_id:
        return not claim.tickets.isdisjoint(tickets)
    return _is_proven(joins_of(prediction, claim, record, tickets))


def _is_proven(joined_on: tuple[str, ...]) -> bool:
    return any(field in _PROOFS for field in joined_on)


def joins_of(
    prediction: Prediction, claim: Claim, record: Evidence, tickets: frozenset[str]
) -> tuple[str, ...]:
    """The fields that tie a record to a prediction."""
    is_task = record.source_type is SourceType.ACTION_ITEM
    is_deliverable = record.source_type is SourceType.DELIVERABLE
    same_owner = _same(prediction.owner_profile_id, record.profile_id)
    custom_type = prediction.expected_signal_type not in _BUILT_IN_TYPES
    tests = {
        "hermes_job_id": _same(prediction.hermes_job_id, record.hermes_job_id),
        "deliverable_id": (is_deliverable or is_task) and _names(claim.text, record.source_id),
        "ticket": not claim.tickets.isdisjoint(tickets),
        "profile_id": same_owner and is_task,
        "due_date": same_owner and is_task and record.due_date == prediction.expected_by,
        "signal_type": custom_type and record.signal_type == prediction.expected_signal_type,
    }
    return tuple(field for field, holds in tests.items() if holds)


def _same(ours: str | None, theirs: str | None) -> bool:
    return ours is not None and ours == theirs


def is_not_the_owners(prediction: Prediction, claim: Claim, record: Evidence) -> bool:
    return claim.needs_its_owner and _differ(prediction.owner_profile_id, record.profile_id)


def _differ(ours: str | None, theirs: str | None) -> bool:
    return ours is not None and theirs is not None and ours != theirs


def _names(text: str, source_id: str) -> bool:
    """An id counts when it stands whole in the text and could not be a word or a number."""
    if len(source_id) < _SHORTEST_ID or source_id.isalpha() or source_id.isdigit():
        return False
    before, found, after = text.partition(source_id)
    edges = before[-1:] + after[:1]
    return bool(found) and not any(edge.isascii() and edge.isalnum() for edge in edges)


def _is_at_odds(prediction: Prediction, claim: Claim, match: Match) -> bool:
    theirs = match.candidate.document.tickets
    series = {ticket.rpartition("-")[0] for ticket in claim.tickets} - {""}
    return _differ(prediction.hermes_job_id, match.candidate.record.hermes_job_id) or any(
        ticket.rpartition("-")[0] in series for ticket in theirs
    )
