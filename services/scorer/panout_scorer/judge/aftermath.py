"""A message that takes a report back seldom names it, so the examiner reads the two together."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from panout_scorer.embedding.examiner import Opinion, Pair
from panout_scorer.judge.claims import Claim
from panout_scorer.judge.deeds import Says
from panout_scorer.judge.exhibits import exhibit_of, pair_of, wording_of
from panout_scorer.judge.prose import may_take_back
from panout_scorer.judge.ranker import sigmoid
from panout_scorer.judge.retrieval import Search
from panout_scorer.judge.sightings import Sighting

_MOST_REPORTS, _MOST_FOLLOW_UPS = 2, 2
_FIRM, _TAKEN_BACK = 0.5, 0.5


class FollowUp(NamedTuple):
    report: Sighting
    setback: Sighting
    """The later message, as it counts if the examiner agrees."""
    pair: Pair
    has_cue: bool
    """The rules see in it an objection or an undoing."""


def follow_ups(claim: Claim, search: Search, sightings: Sequence[Sighting]) -> Iterator[FollowUp]:
    """The next few messages after each of the last firm reports."""
    project, wording = search.project, wording_of(claim, search.topic)
    reports = [
        (each, exhibit_of(match.candidate.document, match.candidate.statement))
        for each in sorted(sightings, key=lambda each: each.order)
        if (match := each.match) and match.candidate.document.is_prose and _is_firm(search, each)
    ]
    for report, said in () if claim.act else reports[-_MOST_REPORTS:]:
        source = report.record.source_type
        later = range(report.index + 1, search.inside.stop)
        alike = (index for index in later if project.records[index].source_type is source)
        for index in islice(alike, _MOST_FOLLOW_UPS):
            record, document = project.records[index], project.documents[index]
            if not (record.review_id or document.addresses_judge):
                quote = 0, document.statements[:3][-1].quote[1]
                setback = Sighting(
                    index, record, Says.UNDONE, report.log_odds, quote, is_in_doubt=True
                )
                then = exhibit_of(document, document.statements[0])
                has_cue = may_take_back(search.topic, document)
                yield FollowUp(report, setback, pair_of(wording, source, said, then), has_cue)


def with_setbacks(
    sightings: Sequence[Sighting], asked: Sequence[FollowUp], opinions: Mapping[Pair, Opinion]
) -> list[Sighting]:
    found = {
        each.report: each.setback
        for each in asked[::-1]
        if each.has_cue or _takes_back(opinions[each.pair])
    }
    against = {setback.index for setback in found.values()}

    def revised(sighting: Sighting) -> Sighting:
        if sighting.index in against and sighting.says is Says.DONE:
            return replace(sighting, says=Says.PERHAPS)
        return replace(sighting, setback=found[sighting]) if sighting in found else sighting

    return list(map(revised, sightings))


def _is_firm(search: Search, sighting: Sighting) -> bool:
    is_report = sighting.says is Says.DONE and not sighting.barred
    is_likely = sighting.relevance * sighting.certainty >= _FIRM
    return is_report and is_likely and sighting.index in search.inside


def _takes_back(opinion: Opinion) -> bool:
    """`undone` alone is high for nearly any follow-up, since it assumes that nothing is shown."""
    return sigmoid(-opinion.shown) * sigmoid(opinion.undone) >= _TAKEN_BACK
