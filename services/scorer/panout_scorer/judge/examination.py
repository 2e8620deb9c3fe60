"""Which records to show the examiner, and what to weigh beside its opinion of each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from panout.evidence import DONE, SourceType
from panout.prediction import Prediction
from panout_scorer.embedding.examiner import Opinion, Pair
from panout_scorer.judge.claims import Claim
from panout_scorer.judge.comparison import Features
from panout_scorer.judge.deeds import Says
from panout_scorer.judge.exhibits import exhibit_of, pair_of, wording_of
from panout_scorer.judge.features import FORECAST_SIGNS
from panout_scorer.judge.matching import Match
from panout_scorer.judge.ranker import TWIN_SIGNS, examined_share
from panout_scorer.judge.replies import is_question, replies_to
from panout_scorer.judge.retrieval import Search
from panout_scorer.judge.sightings import Sighting

# The features that weigh each question, and which way each may point.
SIGNS = {
    # Twins share many words and strangers few, so no one sum can tell both from a match.
    "related": FORECAST_SIGNS | {"same": 1, "ranked": 1, "prose": 0, "reply": 0},
    "same": FORECAST_SIGNS
    | dict.fromkeys(TWIN_SIGNS, -1)
    | dict.fromkeys(("same", "ranked", "taken_back"), 1)
    | {"reply": 0, "prose": 0, "has_parts": 0},
    "shown": dict.fromkeys(("shown", "done", "plainly_done"), 1)
    | dict.fromkeys(("talk", "asked", "not_yet", "denied", "unfinished", "half_done"), -1)
    | {"taken_back": -1, "undone": -1, "part": -1, "prose": 0, "reply": 0},
    "part": {"part": 1, "shown": 0, "half_done": 1, "has_parts": 1, "talk": -1, "asked": -1},
    "undone": {"undone": 1, "taken_back": 1, "talk": -1, "asked": -1},
}

_MOST_RECORDS, _MOST_QUESTIONS = 4, 2
# Below this cosine, with none of the claim's words, a record is not worth the examiner's time.
_UNRELATED = 0.55
_WORTH_A_LOOK = 0.2
_WIDEST_ODDS = 4.0


@dataclass(frozen=True, slots=True, eq=False)
class Question:
    """What to ask the examiner about one sighting."""

    sighting: Sighting
    match: Match
    """The sighting's own, or that of the question to which it replies."""
    pair: Pair
    has_parts: bool


def questions_about(
    prediction: Prediction, claim: Claim, search: Search, sightings: Sequence[Sighting]
) -> Iterator[Question]:
    """For the likeliest few records, and for the replies to any question among them."""
    wording, asked = wording_of(claim, search.topic), 0
    has_parts = bool(claim.parts or claim.bound) and search.topic is claim.topic
    for sighting, match in _likeliest(claim, search, sightings):
        source = sighting.record.source_type
        document = match.candidate.document
        # A title that has the whole claim needs no body, whose asides would only distract.
        is_enough = match.features["complete"] and not (
            document.is_prose or match.features["in_body"]
        )
        said = document.title.text if is_enough else exhibit_of(document, match.candidate.statement)
        yield Question(sighting, match, pair_of(wording, source, said), has_parts)
        if is_question(sighting, match) and (asked := asked + 1) <= _MOST_QUESTIONS:
            for reply in replies_to(prediction, claim, search, sighting):
                answer = search.project.documents[reply.index]
                thread = said, exhibit_of(answer, answer.statements[0])
                yield Question(reply, match, pair_of(wording, source, *thread), has_parts)


def _meets_bound(claim: Claim, sighting: Sighting) -> bool:
    """Sums are the rules' to compare. The examiner checks that one which is enough is the one."""
    bound, amount = claim.bound, sighting.amount
    return bound is not None and amount is not None and bound.is_met_by(amount)


def _likeliest(
    claim: Claim, search: Search, sightings: Sequence[Sighting]
) -> list[tuple[Sighting, Match]]:
    """The best sighting of each record that is worth asking about."""
    best: dict[int, tuple[Sighting, Match]] = {}
    for sighting in sorted(sightings, key=lambda each: (-each.log_odds, -each.quote[0])):
        if (match := sighting.match) and _is_worth_asking(claim, search, sighting, match):
            best.setdefault(sighting.index, (sighting, match))
    # Each source has its own places, so that chatter cannot crowd out the one task.
    taken: Counter[SourceType] = Counter()
    chosen = []
    for sighting, match in sorted(best.values(), key=lambda p: (-p[1].candidate.score, p[0].index)):
        taken[source := sighting.record.source_type] += 1
        if taken[source] <= _MOST_RECORDS or sighting.relevance >= _WORTH_A_LOOK:
            chosen.append((sighting, match))
    return chosen


def _is_worth_asking(claim: Claim, search: Search, sighting: Sighting, match: Match) -> bool:
    if sighting.barred or sighting.is_settled:
        return False
    # Where it cannot find the commit, it can still object to the one that the ranker found.
    if not examined_share(claim, search, sighting.record.source_type):
        is_likely = sighting.index in search.inside and sighting.relevance >= _WORTH_A_LOOK
        return claim.is_forecast and is_likely and sighting.says is not Says.UNDONE
    if sighting.index not in search.inside:
        return sighting.relevance >= _WORTH_A_LOOK
    return match.features["cosine"] >= _UNRELATED or match.features["covered"] >= _WORTH_A_LOOK


def features_of(question: Question, opinion: Opinion) -> Features:
    sighting, features = question.sighting, question.match.features
    is_prose, says = question.match.candidate.document.is_prose, sighting.says
    return {
        **features,
        **opinion._asdict(),
        "ranked": min(max(sighting.log_odds, -_WIDEST_ODDS), _WIDEST_ODDS),
        # "Back to version 2" names another version, and is no twin.
        **(dict.fromkeys(TWIN_SIGNS, 0) if says is Says.UNDONE else {}),
        "reply": sighting.match is None,
        "prose": is_prose,
        "done": is_prose and says is Says.DONE,
        "plainly_done": not is_prose and says is Says.DONE,
        "talk": is_prose and says is Says.TALK,
        "asked": says is Says.ASKED,
        "not_yet": is_prose and says is Says.NOT_YET,
        "denied": says is Says.DENIED,
        "half_done": says is Says.HALF_DONE,
        "taken_back": says is Says.UNDONE,
        "has_parts": question.has_parts,
        "unfinished": not is_prose and says in (Says.TALK, Says.NOT_YET),
    }


def is_read_from_text(claim: Claim, sighting: Sighting) -> bool:
    """False when a status, a revert or an amount that falls short settles what the record says."""
    record = sighting.record
    if record.source_type is SourceType.ACTION_ITEM:
        return record.status == DONE and not claim.act
    if record.source_type is SourceType.DELIVERABLE:
        return bool(record.url or record.file)
    is_revert = sighting.match is not None and sighting.match.candidate.document.reversal
    return not is_revert and (sighting.amount is None or _meets_bound(claim, sighting))
