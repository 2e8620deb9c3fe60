from datetime import timedelta

import pytest
from hypothesis import given, settings, strategies as st

from panout.judgement import Citation, Finding
from panout.policy import ScoringPolicy
from panout_scorer.judge.reading import Reading
from panout_scorer.judge.verdicts import decide
from tests.judge.stories import COVERED, DUE, OPENS, POLICY, predict

EARLY = DUE - timedelta(seconds=1)


def cite(finding, strength=0.0, relevance=0.9):
    return Citation(
        evidence_id=finding,
        source_type="github_commit",
        source_id="abc",
        event_time=OPENS,
        finding=finding,
        match_strength=strength,
        relevance=relevance,
        quote=(0, 1),
    )


def reading(*citations, **fields):
    return Reading(judge_version="test", citations=citations, **fields)


HIT = reading(cite("supports", 0.9), whole=0.9)
THIN = reading(cite("supports", 0.5, 0.5), whole=0.5)
NOTHING = reading(cite("other_thing", 0.02, 0.02), whole=0.02)


@pytest.mark.parametrize(
    ("found", "verdict", "outcome"),
    [
        (HIT, "hit", "delivered"),
        (reading(cite("supports", 0.7), whole=0.7), "hit", "delivered"),
        (reading(cite("supports_part", 0.9), part=0.9), "partial", "part_delivered"),
        (reading(cite("other_owner", 0.9), part=0.9), "partial", "other_owner"),
        (reading(cite("corroborates", 0.9), part=0.9), "partial", "corroborated"),
        (NOTHING, "miss", "no_evidence"),
        (reading(cite("after_window")), "miss", "late"),
        (reading(cite("before_window")), "miss", "already_true"),
        (reading(cite("undone"), cite("reverts")), "miss", "reverted"),
        (reading(cite("contradicts")), "miss", "contradicted"),
        (reading(cite("after_window", relevance=0.5)), "miss", "no_evidence"),
        (THIN, "needs_human_review", "uncertain"),
        (reading(negative=True), "hit", "did_not_happen"),
        (reading(cite("supports", 0.9), whole=0.9, negative=True), "miss", "contradicted"),
        (reading(cite("undone"), negative=True), "needs_human_review", "uncertain"),
        (reading(part=0.9, negative=True), "needs_human_review", "uncertain"),
    ],
)
def test_a_due_and_observed_prediction_follows_the_table(found, verdict, outcome):
    judgement = decide(predict(), found, COVERED, POLICY, DUE)
    assert (judgement.verdict, judgement.outcome, judgement.stage) == (verdict, outcome, "final")


@pytest.mark.parametrize("found", [NOTHING, reading(negative=True), reading(cite("reverts"))])
@pytest.mark.parametrize(
    ("coverage", "now", "outcome"), [(COVERED, EARLY, "waiting"), ([], DUE, "not_observed")]
)
def test_absence_decides_nothing_until_due_and_observed(found, coverage, now, outcome):
    judgement = decide(predict(), found, coverage, POLICY, now)
    assert (judgement.verdict, judgement.hit_score, judgement.outcome) == (None, None, outcome)
    assert judgement.stage == "preliminary"


def test_support_is_a_preliminary_hit_before_the_deadline_and_without_coverage():
    judgement = decide(predict(), HIT, [], POLICY, EARLY)
    assert (judgement.verdict, judgement.stage, judgement.hit_score) == ("hit", "preliminary", 90)
    assert judgement.false_positive_risk == 0.1


@pytest.mark.parametrize(
    ("found", "now", "proposed"),
    [(HIT, EARLY, "hit"), (NOTHING, DUE, "miss"), (NOTHING, EARLY, None), (THIN, DUE, None)],
)
def test_high_risk_goes_to_a_person_with_the_tables_verdict_as_a_proposal(found, now, proposed):
    judgement = decide(predict(risk_tier="high"), found, COVERED, POLICY, now)
    assert (judgement.verdict, judgement.proposed_verdict) == ("needs_human_review", proposed)


@pytest.mark.parametrize("absent", ["project_id", "predicted_at"])
def test_a_prediction_that_cannot_be_judged_goes_to_a_person(absent):
    judgement = decide(predict(**{absent: None}), reading(), COVERED, POLICY, EARLY)
    assert (judgement.verdict, judgement.outcome) == ("needs_human_review", "uncertain")


def test_conflicting_grounds_cite_both_sides():
    found = reading(cite("supports", 0.9), cite("contradicts"), whole=0.9, conflicting=True)
    judgement = decide(predict(), found, COVERED, POLICY, DUE)
    assert judgement.verdict == "needs_human_review"
    assert [citation.finding for citation in judgement.citations] == ["supports", "contradicts"]


def test_thin_support_is_cited_as_possible_and_an_unrelated_record_is_no_link():
    assert decide(predict(), THIN, COVERED, POLICY, DUE).citations[0].finding is Finding.POSSIBLE
    missed = decide(predict(), NOTHING, COVERED, POLICY, DUE)
    assert (missed.citations, len(missed.nearest)) == ((), 1)


def test_a_record_that_refutes_a_negative_prediction_is_no_strong_link():
    found = reading(cite("supports", 0.9), whole=0.9, negative=True)
    (link,) = decide(predict(), found, [], POLICY, EARLY).citations
    assert (link.finding, link.match_strength, link.relevance) == ("happened", 0, 0.9)


def test_one_reading_serves_any_thresholds():
    lenient = ScoringPolicy(link_threshold=0.5)
    judgement = decide(predict(), THIN, COVERED, lenient, DUE)
    assert (judgement.verdict, judgement.policy_version) == ("hit", lenient.version)


@settings(derandomize=True, deadline=None)
@given(st.floats(0, 1), st.floats(0, 1), st.booleans())
def test_a_score_lies_in_its_verdicts_band(whole, part, negative):
    found = reading(whole=whole, part=part, negative=negative)
    judgement = decide(predict(), found, COVERED, POLICY, DUE)
    low, high = {"hit": (70, 100), "partial": (40, 69), "miss": (0, 39)}.get(
        judgement.verdict, (0, 100)
    )
    assert low <= judgement.hit_score <= high


@pytest.mark.parametrize(("whole", "proposal"), [(0.8, "hit"), (0.2, "miss")])
def test_inside_the_readers_own_bars_a_person_gets_the_best_passage_and_a_proposal(whole, proposal):
    found = reading(
        cite("supports", whole), whole=whole, claim_kind="event", sure_at=0.85, ruled_out_at=0.15
    )
    judgement = decide(predict(), found, COVERED, POLICY, DUE)
    assert (judgement.verdict, judgement.proposed_verdict) == ("needs_human_review", proposal)
    assert [each.finding for each in judgement.citations] == ["possible"]
