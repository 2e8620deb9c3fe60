"""Fits how far to trust the examiner, on pairs that it was not tuned on."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from panout.evidence import Evidence
from panout.policy import ScoringPolicy
from panout.prediction import Prediction, RiskTier
from panout_scorer.embedding import Embedder
from panout_scorer.embedding.examiner import Examiner
from panout_scorer.evaluation.cases import load_cases
from panout_scorer.evaluation.labelled import Labelled, pairs_among, written_pairs
from panout_scorer.evaluation.regression import Example, fit_logistic
from panout_scorer.judge.claims import Claim
from panout_scorer.judge.examination import SIGNS, Question, features_of, is_read_from_text
from panout_scorer.judge.hearing import hearings_of
from panout_scorer.judge.inquiry import Inquirer
from panout_scorer.judge.ranker import Ranker

_PENALTY = 3.0
# The pairs were written to trip the rules, and the suite's cases as people write.
_CASE_WEIGHT = 4.0
_STRANGERS = 30
_OPENS = datetime(2026, 3, 2, tzinfo=UTC)


def weigh_examiner(ranker: Ranker, embedder: Embedder, examiner: Examiner) -> Ranker:
    cases = list(pairs_among(load_cases("calibration")))
    pairs, natural = [*written_pairs(held_back=True), *cases], {case.wordings for case in cases}
    # A reply is labelled as read after its question, and not as read alone.
    own = [
        (question, claim, pair)
        for question, claim, pair in _questions(pairs, embedder, ranker)
        if question.sighting.index == len(pair.thread) - 1
        and (question.sighting.match is None) == (len(pair.thread) > 1)
    ]
    strangers = _questions(list(_among_strangers(pairs)), embedder, ranker)
    opinions = examiner.examine([question.pair for question, _, _ in (*own, *strangers)])
    examples: dict[str, list[Example]] = {head: [] for head in SIGNS}
    for question, claim, pair in own:
        features = features_of(question, opinions[question.pair])
        truths = pair.truths if is_read_from_text(claim, question.sighting) else {}
        is_same = pair.truths["same"]
        for head, truth in (truths | {"same": is_same, "related": is_same or None}).items():
            if truth is not None:
                weight = _CASE_WEIGHT if pair.wordings in natural else 1 / len(pair.wordings)
                examples[head].append(Example(features, truth, weight))
    examples["related"] += [
        Example(features_of(question, opinions[question.pair]), False, 1 / len(pair.wordings))
        for question, _, pair in strangers
        if question.sighting.match
    ]
    weights = {head: fit_logistic(examples[head], SIGNS[head], _PENALTY) for head in SIGNS}
    return ranker.model_copy(update={"examiner": weights})


def _among_strangers(pairs: Sequence[Labelled]) -> Iterator[Labelled]:
    """Each prediction with only other predictions' records, of which the judge picks the closest."""
    chance = random.Random(0)
    for pair in {pair.wordings: pair for pair in pairs}.values():
        others = [
            other.thread[0]
            for other in pairs
            if other.wordings != pair.wordings
            and other.thread[0].source_type is pair.thread[0].source_type
        ]
        yield replace(pair, thread=tuple(chance.sample(others, min(_STRANGERS, len(others)))))


def _questions(
    pairs: Sequence[Labelled], embedder: Embedder, ranker: Ranker
) -> list[tuple[Question, Claim, Labelled]]:
    """Makes a project of each wording of each pair, and sees what the judge would ask."""
    worded = [(pair, wording) for pair in pairs for wording in pair.wordings]
    predictions, evidence = [], []
    for number, (pair, wording) in enumerate(worded):
        predictions.append(
            Prediction(
                prediction_id=str(number),
                project_id=str(number),
                predicted_at=_OPENS,
                prediction_text=wording,
                expected_signal_type=pair.expects,
                expected_by=(_OPENS + timedelta(days=7)).date(),
                risk_tier=RiskTier.LOW,
            )
        )
        for place, record in enumerate(pair.thread):
            where = {"project_id": str(number), "source_id": str(place)}
            when = {"event_time": _OPENS + timedelta(minutes=place)}
            evidence.append(Evidence(**record.model_dump() | where | when))
    inquiries = Inquirer(embedder).inquiries(predictions, evidence, ScoringPolicy().time_zone)
    return [
        (question, inquiry.claim, worded[inquiry.position][0])
        for inquiry in inquiries
        for question in hearings_of(inquiry, embedder, ranker)[0].questions
    ]
