"""A message that answers a question seldom names what was asked."""

from collections.abc import Iterator
from datetime import timedelta

from panout.prediction import Prediction
from panout_scorer.judge.alignment import presence
from panout_scorer.judge.claims import Claim
from panout_scorer.judge.deeds import Says
from panout_scorer.judge.joins import is_not_the_owners
from panout_scorer.judge.language.cues import ASKED
from panout_scorer.judge.language.speech import AFFIRMS, ASKS_HOW
from panout_scorer.judge.language.stance import Stance, stance_of
from panout_scorer.judge.matching import Match
from panout_scorer.judge.passages import Passage
from panout_scorer.judge.retrieval import Search
from panout_scorer.judge.sightings import Sighting

REPLY_TIME = timedelta(days=2)
_ANSWERS = 3
_A_SUBJECT = 0.8


def is_question(sighting: Sighting, match: Match) -> bool:
    document = match.candidate.document
    said = document.folded[slice(*sighting.quote)]
    return document.is_prose and bool(ASKED.search(said) or ASKS_HOW.search(said))


def replies_to(
    prediction: Prediction, claim: Claim, search: Search, question: Sighting
) -> Iterator[Sighting]:
    """A chat has many threads, so all but a report in the very next message is left in doubt."""
    project, is_next = search.project, True
    for index in range(question.index + 1, search.inside.stop)[:_ANSWERS]:
        record, document = project.records[index], project.documents[index]
        is_prompt = record.event_time - question.record.event_time <= REPLY_TIME
        if not is_prompt or record.source_type is not question.record.source_type:
            continue
        opening = document.statements[0]
        # The examiner credits a reply with the question's subject, even when it has its own.
        affirms = AFFIRMS.search(document.folded)
        digresses = not affirms and _digresses(search, opening.passage)
        if not (record.review_id or document.addresses_judge or digresses):
            reports = affirms or stance_of(document.folded[slice(*opening.quote)]) is Stance.DONE
            yield Sighting(
                index,
                record,
                Says.PERHAPS if affirms else Says.TALK,
                question.log_odds,
                (0, document.statements[:2][-1].quote[1]),
                by_another=is_not_the_owners(prediction, claim, record),
                is_in_doubt=not (is_next and reports),
            )
        is_next = False


def _digresses(search: Search, passage: Passage) -> bool:
    own = [term.word for term in passage.terms if not presence(term.word, search.topic)]
    is_all_its_own = len(own) == len(passage.terms)
    return is_all_its_own and sum(word.weight for word in own) >= _A_SUBJECT
