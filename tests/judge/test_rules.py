"""The rules, given the notes of a reader that is always right. No model runs here."""

from datetime import date, timedelta

import pytest

from panout.rules.coverage import Coverage, Interval
from panout.text.reasons import explanation
from panout_scorer.judge.claims import Claim, CountClaim
from panout_scorer.judge.mentions import Mention, Notes
from panout_scorer.judge.rules import reading_of
from panout_scorer.judge.verdicts import decide
from panout_scorer.local import cases_of
from tests.judge.stories import COVERED, DUE, LATER, OPENS, POLICY, predict, record


def said(evidence, stance="done", subject="whole"):
    return Mention(
        evidence_id=evidence.evidence_id, span=(0, 1), stances={stance: 0.95}, subject=subject
    )


def ruled(
    records, mentions=(), *, prediction=None, others=(), now=LATER, coverage=COVERED, **claim
):
    prediction = prediction or predict(expects="any")
    case = cases_of([prediction, *others], records, POLICY)[0]
    reading = reading_of(case, Notes(claim=Claim(**claim), mentions=tuple(mentions)), "test")
    return decide(prediction, reading, coverage, POLICY, now)


def task(status, day, source_id="T-1", **fields):
    return record("Launch", day, "action_item", status=status, source_id=source_id, **fields)


def message(text, day, by="amy"):
    return record(text, day, "person_reflection", profile_id=by)


@pytest.mark.parametrize(
    ("fields", "expects", "outcome"),
    [
        ({"event_time": OPENS}, {}, "delivered"),
        ({"event_time": DUE - timedelta(seconds=1)}, {}, "delivered"),
        ({"event_time": DUE}, {}, "late"),
        ({"event_time": OPENS - timedelta(seconds=1)}, {}, "already_true"),
        ({"review_id": "r-1"}, {}, "no_evidence"),
        ({"source": "person_reflection"}, {}, "corroborated"),
        ({"source": "deliverable"}, {"expects": "action_completed"}, "no_evidence"),
        ({"source": "deliverable", "file": "a.pdf"}, {"expects": "action_completed"}, "delivered"),
        ({"profile_id": "bo"}, {"owner_profile_id": "amy"}, "other_owner"),
        ({}, {"owner_profile_id": "amy"}, "delivered"),
    ],
)
def test_time_source_and_owner_decide_what_a_report_of_it_counts_for(fields, expects, outcome):
    proof = record("Launch", **fields)
    assert ruled([proof], [said(proof)], prediction=predict(**expects)).outcome == outcome


@pytest.mark.parametrize(
    ("history", "outcome"),
    [
        ([("todo", 1), ("done", 3)], "delivered"),
        ([("in_progress", 3)], "no_evidence"),
        ([("done", -90), ("done", 3)], "already_true"),
        ([("done", 2), ("todo", 4)], "reverted"),
        ([("done", -3), ("todo", 1), ("done", 4)], "delivered"),
        ([("done", 2), ("todo", 14)], "delivered"),
        ([("todo", 1), ("done", 14)], "late"),
    ],
)
def test_a_task_counts_by_its_history_whichever_row_the_reader_cites(history, outcome):
    rows = [task(*each) for each in history]
    assert {ruled(rows, [said(row)]).outcome for row in rows} == {outcome}


def test_a_task_that_a_review_created_counts_once_someone_completes_it():
    done = task("done", 3, review_id="r-1")
    assert ruled([done], [said(done)]).verdict == "hit"


@pytest.mark.parametrize(
    "dates",
    [
        {"day": 20, "earliest": OPENS - timedelta(days=5)},
        {"day": 0.6, "earliest": OPENS - timedelta(hours=9), "day_only": True},
    ],
)
def test_a_completion_that_may_lie_on_either_side_of_the_window_goes_to_a_person(dates):
    done = task("done", **dates)
    judgement = ruled([done], [said(done)])
    assert (judgement.verdict, judgement.doubt) == ("needs_human_review", "undated")


@pytest.mark.parametrize(
    ("later", "outcome"),
    [
        (['Revert "Add coupons (#41)"'], "reverted"),
        (["Revert #41"], "reverted"),
        (["undo\n\nThis reverts commit abcdef0123."], "reverted"),
        (['Revert "Add coupons"', 'Revert "Revert "Add coupons""'], "delivered"),
        (['Revert "Add coupons"', 'Reapply "Add coupons"'], "delivered"),
        (['Revert "Add vouchers"'], "delivered"),
    ],
)
def test_git_reverts_need_no_reader(later, outcome):
    proof = record("Add coupons (#41)", source_id="abcdef0123")
    reverts = [record(text, 3 + n, source_id=f"{n}234567") for n, text in enumerate(later)]
    assert ruled([proof, *reverts], [said(proof)]).outcome == outcome


@pytest.mark.parametrize(
    ("by", "outcome", "doubt"), [("amy", "reverted", None), ("bo", "uncertain", "conflict")]
)
def test_people_take_back_their_own_word_and_dispute_anothers(by, outcome, doubt):
    report, denial = message("sent", 2), message("no, it bounced", 3, by)
    judgement = ruled([report, denial], [said(report), said(denial, "undone")])
    assert (judgement.outcome, judgement.doubt, len(judgement.citations)) == (outcome, doubt, 2)


@pytest.mark.parametrize(
    ("stance", "claim", "verdict", "kind"),
    [
        ("planned", {}, "miss", "event"),
        ("under_way", {}, "miss", "event"),
        ("part_done", {}, "partial", "event"),
        ("under_way", {"form": "continuation"}, "hit", "continuation"),
        ("under_way", {"form": "continuation", "negative": True}, "miss", "stall"),
        ("planned", {"form": "continuation", "negative": True}, "hit", "stall"),
        ("done", {"negative": True}, "miss", "non_event"),
        ("denied", {"negative": True}, "hit", "non_event"),
        ("done", {"form": "uncheckable"}, "needs_human_review", "uncheckable"),
        ("done", {"deadline": date(2026, 6, 2)}, "miss", "event"),
        ("done", {"deadline": date(2026, 6, 3)}, "hit", "event"),
    ],
)
def test_what_fulfils_a_claim_depends_on_its_kind(stance, claim, verdict, kind):
    note = message("about it", 2)
    judgement = ruled([note], [said(note, stance)], **claim)
    assert (judgement.verdict, judgement.claim_kind) == (verdict, kind)


def test_every_part_must_be_shown_and_a_partial_names_what_is_missing():
    first, second, parts = record("one", 2), record("two", 3), ((0, 2), (3, 5))
    both = [said(first, subject=0), said(second, subject=1)]
    assert ruled([first, second], both, parts=parts).verdict == "hit"
    half = ruled([first, second], both[:1], parts=parts)
    assert (half.verdict, half.citations[0].missing) == ("partial", ((3, 5),))


def test_a_condition_that_never_held_goes_to_a_person():
    approval = message("approved", 1)
    unmet = ruled([approval], condition=(0, 2))
    assert (unmet.verdict, unmet.doubt) == ("needs_human_review", "condition_not_met")
    assert (
        ruled([approval], [said(approval, subject="condition")], condition=(0, 2)).verdict == "miss"
    )


def test_a_job_id_is_proof_only_when_one_prediction_has_it():
    ours = predict(expects="action_completed", hermes_job_id="j1")
    file = record("Pricing report", 2, "deliverable", file="a.pdf", hermes_job_id="j1")
    assert ruled([file], prediction=ours).citations[0].joined_on == ("hermes_job_id",)
    sibling = ours.model_copy(update={"prediction_id": "q"})
    assert ruled([file], prediction=ours, others=[sibling]).verdict == "miss"


def counting(counted, comparison, bound, **fields):
    return {
        "form": "count",
        "count": CountClaim(counted=counted, comparison=comparison, bound=bound, **fields),
    }


COMMITS = [record(f"commit {day}", day) for day in (-3, -2, 1, 2, 3, 12)]


@pytest.mark.parametrize(
    ("comparison", "bound", "verdict", "early"),
    [
        ("lt", 5, "hit", None),
        ("lt", 3, "miss", "miss"),
        ("le", 3, "hit", None),
        ("eq", 3, "hit", None),
        ("eq", 0, "miss", "miss"),
        ("ge", 3, "hit", "hit"),
        ("gt", 3, "miss", None),
        ("gt", None, "hit", None),
        ("lt", None, "miss", None),
    ],
)
def test_a_count_is_computed_and_settles_early_only_once_past_its_bound(
    comparison, bound, verdict, early
):
    claim = counting("commits", comparison, bound)
    judgement = ruled(COMMITS, **claim)
    assert (judgement.verdict, judgement.count.found, len(judgement.citations)) == (verdict, 3, 3)
    assert ruled(COMMITS, now=DUE - timedelta(days=1), **claim).verdict == early


def test_a_count_is_shown_as_a_sum():
    count = ruled(COMMITS, **counting("commits", "lt", None)).count
    assert explanation(None, count, "en") == "Commits: 3; predicted < 2 (the period before)."


@pytest.mark.parametrize(
    "source",
    [
        {"source_type": "action_item", "intervals": [Interval(end=LATER)]},
        {"source_type": "github_commit", "intervals": [Interval(start=OPENS, end=LATER)]},
    ],
)
def test_a_count_needs_its_own_source_to_cover_both_periods(source):
    coverage = [Coverage(source="s", project_id="shop", **source)]
    assert (
        ruled(COMMITS, coverage=coverage, **counting("commits", "gt", None)).outcome
        == "not_observed"
    )


@pytest.mark.parametrize(("counted", "found"), [("overdue", 2), ("open", 3), ("done", 1)])
def test_tasks_are_counted_as_they_stood_at_the_deadline(counted, found):
    soon, late = {"due_date": "2026-06-05"}, {"due_date": "2026-07-01"}
    rows = [
        task("todo", -200, "forgotten", due_date="2025-12-01"),
        *(task("todo", 1, "finished late", **soon), task("done", 15, "finished late", **soon)),
        *(task("done", 2, "finished", **soon), task("done", 3, "finished", **soon)),
        task("cancelled", 2, "dropped", **soon),
        task("todo", 1, "not due", **late),
    ]
    assert ruled(rows, **counting(counted, "lt", 9)).count.found == found


def test_a_count_that_unknown_authors_could_tip_goes_to_a_person():
    mine = predict(owner_profile_id="amy")
    commits = [record("a", 1, profile_id="amy"), record("b", 2, profile_id="bo"), record("c", 3)]
    verdicts = [
        ruled(commits, prediction=mine, **counting("commits", "ge", n, is_personal=True)).verdict
        for n in (1, 2, 3)
    ]
    assert verdicts == ["hit", "needs_human_review", "miss"]
