"""Describes a passage that was read, for the calibration."""

import math

from panout.evidence import Evidence
from panout.judgement import ClaimKind
from panout.text.reasons import language_of
from panout_scorer.judge.passages import is_terse
from panout_scorer.judge.retrieval import FLOOR, Candidate
from panout_scorer.judge.terms import Wanted, share_found, terms_of
from panout_scorer.judge.text import width
from panout_scorer.readers.local.searches import Search

_EDGE = 2e-3
_SAME_WORDS = 0.8
_FAR_DOWN = 9

Features = dict[str, float]


def features_of(search: Search, candidate: Candidate) -> Features:
    return (
        _by_stance(search, candidate)
        | _by_wording(search, candidate)
        | _among_rivals(search, candidate)
        | _beside_the_plan(search, candidate)
    )


def _by_stance(search: Search, candidate: Candidate) -> Features:
    chances, passage = search.read[candidate.place][1], candidate.passage
    related = 1 - chances["unrelated"]
    return {
        "done": _log_odds(chances["done"]),
        "related": _log_odds(related),
        "done_if_related": _log_odds(chances["done"] / related) * related,
        "likely_done": chances["done"],
        "part_done": chances["part_done"],
        "under_way": chances["under_way"],
        "planned": chances["planned"],
        "denied": chances["denied"] + chances["undone"],
        "any_work": search.claim.form is ClaimKind.CONTINUATION,
        "ticked": passage.is_ticked is True or passage.is_struck,
    }


def _by_wording(search: Search, candidate: Candidate) -> Features:
    text, wanted = candidate.passage.text, search.query.wanted.terms
    own = terms_of(text)
    return {
        "similarity": candidate.similarity,
        "overlap": candidate.overlap,
        "overlap_of_passage": share_found(own, wanted),
        "reworded_overlap_of_passage": Wanted(own).share_in(wanted),
        "same_words": min(share_found(wanted, own), share_found(own, wanted)) > _SAME_WORDS,
        "terse": is_terse(text),
        "claim_length": math.log1p(width(search.text.strip())),
        "other_language": language_of(search.text) != language_of(text),
    }


def _among_rivals(search: Search, candidate: Candidate) -> Features:
    rivals = [each for each in search.inside if each.place != candidate.place]
    scores = [each.score for each in search.inside] + [FLOOR] * (_FAR_DOWN + 1)
    at_other_times = [
        each.score
        for each in search.before + search.after
        if each.passage.form is candidate.passage.form
    ]
    read = [
        (each, chances)
        for each, chances in search.read.values()
        if each.place != candidate.place and each.record.event_time in search.case.window
    ]
    not_yet_done = [
        (chances["planned"] + chances["under_way"] + chances["denied"]) * each.similarity
        for each, chances in read
        if each.record.event_time >= candidate.record.event_time
    ]
    all_terms = candidate.terms.union(*(each.terms for each in rivals))
    return {
        "lead": candidate.score - (rivals[0].score if rivals else FLOOR),
        "lead_over_tenth": candidate.score - scores[_FAR_DOWN],
        "lead_over_other_times": min(0.1, candidate.score - max(at_other_times, default=FLOOR)),
        "crowd": math.log1p(len(rivals)),
        "overlap_of_all": search.query.wanted.share_in(all_terms),
        "other_done": max((chances["done"] for _, chances in read), default=0),
        "still_to_do": max(not_yet_done, default=0),
    }


def _beside_the_plan(search: Search, candidate: Candidate) -> Features:
    """Where the plan was first written shows whose it is, and what this team calls its plans."""
    plan = next((each for each in search.before if each.overlap > _SAME_WORDS), None)
    is_under_its_heading, by_its_author = False, 0
    if plan:
        passage, heading = candidate.passage, plan.passage.headings[-1:]
        is_under_its_heading = bool(heading) and passage.headings[-1:] == heading
        is_under_its_heading &= not passage.is_ticked
        planner, author = _person(plan.record), _person(candidate.record)
        if planner and author:
            by_its_author = 1 if planner == author else -1
    return {"under_the_plans_heading": is_under_its_heading, "by_the_planner": by_its_author}


def _person(record: Evidence) -> str | None:
    return record.profile_id or record.author


def _log_odds(probability: float) -> float:
    return math.log((probability + _EDGE) / (1 - probability + _EDGE))
