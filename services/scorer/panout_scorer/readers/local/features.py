"""Describes a passage that was read, for the calibration."""

import math
from collections import Counter

from panout.judgement import ClaimKind
from panout.text.reasons import language_of
from panout_scorer.judge.passages import is_terse
from panout_scorer.judge.retrieval import FLOOR, Candidate
from panout_scorer.judge.terms import Wanted, share_found, terms_of, weight
from panout_scorer.judge.text import width
from panout_scorer.readers.local.searches import Search

_EDGE = 2e-3
_SAME_WORDS = 0.8

Features = dict[str, float]


def log_odds(probability: float) -> float:
    return math.log((probability + _EDGE) / (1 - probability + _EDGE))


def features_of(search: Search, candidate: Candidate) -> Features:
    passage, chances, wanted = (
        candidate.passage,
        search.read[candidate.place][1],
        search.query.wanted.terms,
    )
    own = terms_of(passage.text)
    rivals = [each for each in search.inside if each.place != candidate.place]
    others = [
        pair
        for place, pair in search.read.items()
        if place != candidate.place and pair[0].record.event_time in search.case.window
    ]
    scores = [each.score for each in rivals] + [FLOOR] * 5
    outside = [
        each.score for each in search.before + search.after if each.passage.form is passage.form
    ]
    related = 1 - chances["unrelated"]
    # Where the plan was first written shows what this team calls its list of plans.
    plan = next((each.passage for each in search.before if each.overlap > _SAME_WORDS), None)
    is_listed = bool(plan and plan.headings and passage.headings)
    shared_by = Counter(term for each in rivals for term in each.terms & wanted)
    is_any_work = search.claim.form is ClaimKind.CONTINUATION
    return {
        "done": log_odds(chances["done"]),
        "related": log_odds(related),
        "done_if_related": log_odds(chances["done"] / related) * related,
        "likely_done": chances["done"],
        "part_done": chances["part_done"],
        "under_way": chances["under_way"],
        "planned": chances["planned"],
        "denied": chances["denied"] + chances["undone"],
        "any_work": is_any_work,
        "any_work_related": is_any_work * related,
        "similarity": candidate.similarity,
        "overlap": candidate.overlap,
        "exact_overlap": share_found(wanted, candidate.terms),
        "reworded_overlap_of_passage": Wanted(own).share_in(wanted),
        "overlap_of_passage": share_found(own, wanted),
        "overlap_with_context": share_found(
            wanted, candidate.terms | terms_of(" ".join((*passage.headings, passage.before)))
        ),
        "overlap_of_its_own": sum(
            weight([term]) / (1 + shared_by[term]) for term in sorted(wanted & candidate.terms)
        )
        / (weight(wanted) or 1),
        "same_words": min(share_found(wanted, own), share_found(own, wanted)) > _SAME_WORDS,
        "lead": candidate.score - scores[0],
        "lead_over_five": candidate.score - sum(scores[:5]) / 5,
        "lead_over_other_times": min(0.1, candidate.score - max(outside, default=FLOOR)),
        "crowd": math.log1p(len(rivals)),
        "other_done": max((theirs["done"] for _, theirs in others), default=0),
        "other_related": sum(1 - theirs["unrelated"] for _, theirs in others) ** 0.5,
        "still_to_do": max(
            (
                (theirs["planned"] + theirs["under_way"] + theirs["denied"]) * each.similarity
                for each, theirs in others
                if each.record.event_time >= candidate.record.event_time
            ),
            default=0,
        ),
        "listed_again": max(
            (
                each.overlap * (1 - theirs["done"])
                for each, theirs in others
                if each.overlap > _SAME_WORDS
                and each.record.event_time >= candidate.record.event_time
            ),
            default=0,
        ),
        "under_the_plans_heading": bool(
            plan
            and is_listed
            and plan.headings[-1] == passage.headings[-1]
            and not passage.is_ticked
        ),
        "ticked": passage.is_ticked is True or passage.is_struck,
        "unticked": passage.is_ticked is False,
        "terse": is_terse(passage.text),
        "reply": all(
            each.place != candidate.place
            for each in (*search.inside, *search.before, *search.after)
        ),
        "passage_length": math.log1p(width(passage.text)),
        "claim_length": math.log1p(width(search.text.strip())),
        "several_parts": bool(search.claim.parts) and search.subject == "whole",
        "other_language": language_of(search.text) != language_of(passage.text),
    }
