"""The examiner's second opinion, weighed against what the ranker and the rules made of a record.

Rules know a tense, a version number or a revert for certain, and nothing of a paraphrase. The
examiner follows a paraphrase, and is never certain. Fitted weights say how far to trust each, and
where a plain wording sets the two against each other, a person decides.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from panout_scorer.embedding.examiner import Opinion
from panout_scorer.judge.claims import Claim
from panout_scorer.judge.comparison import Features
from panout_scorer.judge.deeds import Says, is_redone, is_side_matter, wanted_deeds
from panout_scorer.judge.examination import SIGNS, Question, features_of, is_read_from_text
from panout_scorer.judge.joins import is_named_by_type
from panout_scorer.judge.language.forecast import Act
from panout_scorer.judge.language.patterns import Pattern
from panout_scorer.judge.ranker import Ranker, examined_share, sigmoid
from panout_scorer.judge.retrieval import Search
from panout_scorer.judge.sightings import Sighting

_SURE, _FAIRLY_SURE, _LIKELY, _POSSIBLE, _FAINT = 0.93, 0.7, 0.5, 0.25, 0.15
# Log-odds that make a miss, that leave it to a person, and that make a link.
_TWIN, _IN_DOUBT, _PLAIN = -1.2, 0.3, 1.5
# The weights are fitted on single records, and a verdict rests on the boldest of several.
_TEMPERATURE = 1.3
# How far the ranker's log-odds may stand above the examiner's, where the ranker has the say.
_BENEFIT_OF_THE_DOUBT = 1.0
_DOUBTS = ("other_version", "chore", "upkeep", "other_deed")
_REPORTS = (Says.DONE, Says.PERHAPS, Says.HALF_DONE)
_SEVERAL = Pattern(r"\d|[,、都]", r"\b(?:all|both)\b")
_NOT_ONE = Pattern(r"沒有?半|[一半][個位家人件張][^,]{0,4}[都也]還?沒", r"\bnot (?:one|a single)\b")


def reconsidered(
    claim: Claim,
    search: Search,
    sightings: Sequence[Sighting],
    answers: Mapping[Question, Opinion],
    ranker: Ranker,
) -> list[Sighting]:
    """The sightings, with the examined ones revised and the examined replies added."""
    revised = {
        question.sighting: _revised(claim, search, question, opinion, ranker)
        for question, opinion in answers.items()
    }
    # When the work was plainly done early or late, a record that lacks its words is not that work.
    if any(_is_verbatim(each) for each in revised.values() if each.index not in search.inside):
        revised |= {
            first: replace(each, log_odds=min(each.log_odds, _TWIN))
            for first, each in revised.items()
            if first.log_odds < _TWIN and each.says in _REPORTS
        }
    # The examiner read a whole record, so its other clauses are no likelier than its best. Nor is
    # a reply any likelier than its question.
    most = {each.index: each.log_odds for each in revised.values() if each.match}
    capped = [(revised[q.sighting], q.match.candidate.index) for q in answers]
    capped += [(each, each.index) for each in sightings if each not in revised]
    return [
        replace(each, log_odds=most[index]) if each.log_odds > most.get(index, math.inf) else each
        for each, index in capped
    ]


def _is_verbatim(sighting: Sighting) -> bool:
    is_plain = sighting.match is not None and sighting.match.features["plain"] > 0
    return is_plain and sighting.says is Says.DONE and sighting.log_odds > _PLAIN


def _revised(
    claim: Claim, search: Search, question: Question, opinion: Opinion, ranker: Ranker
) -> Sighting:
    sighting, features = question.sighting, features_of(question, opinion)
    share = examined_share(claim, search, sighting.record.source_type)
    odds = {head: ranker.examiner[head](features) for head in SIGNS}
    both = -math.log((1 + math.exp(-odds["related"])) * (1 + math.exp(-odds["same"])) - 1 + 1e-9)
    same = _same(claim, question, features, both / _TEMPERATURE)
    ceiling = math.inf if sighting.says is Says.UNDONE else odds["same"] + _BENEFIT_OF_THE_DOUBT
    blend = share * same + (1 - share) * min(sighting.log_odds, ceiling)
    objects = sighting.says is Says.DONE and sigmoid(odds["shown"]) < _POSSIBLE
    if (share >= _LIKELY or objects) and is_read_from_text(claim, sighting):
        sighting = _reread(claim, question, opinion, odds)
        # What takes work back names only a little of it, which the ranker holds against it.
        if sighting.says is Says.UNDONE and share < _LIKELY:
            blend = max(blend, same)
    elif sighting.says is Says.UNDONE:
        sighting = replace(sighting, is_entire=sigmoid(odds["undone"]) >= _SURE)
    return replace(sighting, log_odds=blend)


def _same(claim: Claim, question: Question, features: Features, log_odds: float) -> float:
    sighting, match = question.sighting, question.match
    # The glossary knows what each names, and they have next to nothing in common.
    is_foreign = features["known_exchange"] > 0.9 and features["covered"] < 0.3 and sighting.match
    if is_named_by_type(match, sighting.joined_on):
        return max(log_odds, sighting.log_odds)
    doubted = _IN_DOUBT if log_odds > _PLAIN else _TWIN
    if match.alignment.is_elsewhere(claim.predicate):
        return min(log_odds, doubted)
    if is_foreign:
        return min(log_odds, _IN_DOUBT)
    if sighting.says is Says.UNDONE:
        return log_odds
    if features["rival"] or (features["other_label"] and not claim.bound):
        return min(log_odds, _TWIN)
    if sighting.says is Says.DENIED and is_side_matter(match):
        return min(log_odds, sighting.log_odds)
    # Each thing counted has a name of its own, which the examiner takes for a twin's.
    if claim.bound and claim.bound.is_tally:
        return max(log_odds, sighting.log_odds)
    if any(features[name] for name in _DOUBTS) and sighting.log_odds < 0:
        is_upkeep = features["covered"] < 0.7 and features["upkeep"]
        return min(log_odds, doubted if is_upkeep else _IN_DOUBT)
    if features["plain"] and sighting.log_odds > _PLAIN:
        return max(log_odds, _IN_DOUBT)
    return log_odds


def _reread(
    claim: Claim, question: Question, opinion: Opinion, odds: Mapping[str, float]
) -> Sighting:
    sighting, features = question.sighting, question.match.features
    shown = sigmoid(odds["shown"])
    part, undone = ((1 - shown) * sigmoid(odds[head]) for head in ("part", "undone"))
    passage, is_denied = question.match.alignment.passage, sighting.says is Says.DENIED
    # The examiner hears an undoing in every "again".
    is_misheard = sigmoid(odds["undone"]) >= _LIKELY and is_redone(claim, passage)
    if sighting.says is Says.DONE and (is_misheard or _stands(claim, sighting, features, shown)):
        return sighting
    if is_denied and claim.bound and _NOT_ONE.search(passage.text):
        return sighting
    if claim.bound and claim.bound.is_tally and shown + part * (not is_denied) >= _LIKELY:
        is_entire = shown >= _SURE and bool(_SEVERAL.search(passage.text))
        return replace(sighting, says=Says.DONE, certainty=shown + part, is_entire=is_entire)
    # A cancellation or an outage is worded as a denial, and so is a plan beside a report.
    may_have_happened = (
        claim.negative and opinion.shown > -_PLAIN and not (is_denied and claim.slips)
    )
    may_be_enough = sighting.amount is not None and opinion.shown > 0
    if shown < _LIKELY > part and (may_have_happened or may_be_enough):
        return replace(sighting, says=Says.PERHAPS)
    if is_denied and (claim.slips or shown + part < _LIKELY):
        return sighting
    if sigmoid(odds["undone"]) >= _FAIRLY_SURE > shown and not claim.act:
        undone = max(undone, _LIKELY)
        shown = part = 0
    if shown >= _LIKELY:
        is_disputed = is_denied and shown < _SURE and not claim.negative
        says = Says.PERHAPS if sighting.is_in_doubt or is_disputed else Says.DONE
        return replace(sighting, says=says, certainty=shown, is_entire=shown >= _SURE)
    if (
        part >= _LIKELY
        and not sighting.is_in_doubt
        and (sighting.says in _REPORTS or question.has_parts)
    ):
        return replace(sighting, says=Says.HALF_DONE, certainty=shown + part)
    # When the predicted deed is a removal, the examiner may take doing it for undoing it.
    if undone >= _LIKELY and sighting.says is Says.DONE and "remove" in wanted_deeds(claim):
        return replace(sighting, says=Says.PERHAPS)
    if undone >= _LIKELY and not claim.act:
        is_sure = sigmoid(odds["undone"]) >= _FAIRLY_SURE
        is_disputed = sighting.says is Says.DONE and not question.match.candidate.document.is_prose
        return replace(sighting, says=Says.UNDONE, is_entire=is_sure, is_in_doubt=is_disputed)
    if shown + part >= _POSSIBLE:
        return replace(sighting, says=Says.PERHAPS, certainty=shown + part)
    is_plain = sighting.log_odds > _PLAIN and (features["plain"] or features["explained"] > 0.85)
    is_ruled = claim.act in (Act.ASK, Act.COMPLAIN) or sighting.amount is not None
    # To overlook the event that a forecast denies is to give a false hit.
    is_costly = claim.negative and not claim.slips
    if sighting.says is Says.DONE and (is_plain or is_costly or is_ruled):
        return replace(sighting, says=Says.PERHAPS)
    return replace(sighting, says=Says.NOT_YET) if sighting.says in _REPORTS else sighting


def _stands(claim: Claim, sighting: Sighting, features: Features, shown: float) -> bool:
    """The rules know a question, a complaint, a met amount and a task that repeats the claim."""
    if shown >= _SURE:
        return False
    if claim.act in (Act.ASK, Act.COMPLAIN) or sighting.amount is not None:
        return sighting.log_odds > 0 and shown >= (_FAINT if claim.act else _POSSIBLE)
    is_verbatim = features["covered"] > 0.95 and features["explained"] > 0.6
    return is_verbatim and sighting.record.status is not None
