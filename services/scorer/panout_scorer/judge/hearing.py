"""The first look at a prediction's candidates, by the ranker and the rules."""

from typing import NamedTuple

from panout_scorer.embedding import Embedder
from panout_scorer.judge.claims import Claim
from panout_scorer.judge.deeds import Says
from panout_scorer.judge.examination import Question, questions_about
from panout_scorer.judge.inquiry import Inquiry
from panout_scorer.judge.matching import measure
from panout_scorer.judge.ranker import Ranker
from panout_scorer.judge.retrieval import Search
from panout_scorer.judge.sightings import Sighting, sighting_of


class Hearing(NamedTuple):
    claim: Claim
    search: Search
    sightings: list[Sighting]
    questions: list[Question]

    @property
    def unexamined(self) -> list[Sighting]:
        """What stands with no examiner: a bare "yes" to a question is left to a person."""
        replies = (each.sighting for each in self.questions if each.sighting.match is None)
        return [*self.sightings, *(each for each in replies if each.says is Says.PERHAPS)]


def hearings_of(inquiry: Inquiry, embedder: Embedder, ranker: Ranker) -> list[Hearing]:
    """For the whole claim, and then for each of its parts."""
    prediction, claim, hearings = inquiry.prediction, inquiry.claim, []
    for search, candidates in inquiry.searches:
        matches = measure(search, candidates, embedder)
        sightings = [
            sighting_of(prediction, claim, match, log_odds)
            for match, log_odds in zip(
                matches, ranker.log_odds(claim, search, matches), strict=True
            )
        ]
        questions = list(questions_about(prediction, claim, search, sightings))
        hearings.append(Hearing(claim, search, sightings, questions))
    return hearings
