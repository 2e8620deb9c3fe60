"""Fits the ranker. `python -m panout_scorer.evaluation.fitting CORPUS` rewrites its data file."""

import argparse
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from panout.errors import PanoutError
from panout.judgement import Verdict
from panout.policy import ScoringPolicy
from panout_scorer.embedding import GRANITE, Embedder, ModelSettings
from panout_scorer.embedding.examiner import Examiner
from panout_scorer.evaluation.corpus import Corpus, load_corpora
from panout_scorer.evaluation.examples import training_corpus
from panout_scorer.evaluation.regression import Example, fit_logistic
from panout_scorer.evaluation.weighing import weigh_examiner
from panout_scorer.judge.features import DESCRIPTION_SIGNS, FORECAST_SIGNS
from panout_scorer.judge.inquiry import Inquirer
from panout_scorer.judge.matching import Match, measure
from panout_scorer.judge.ranker import PARAMETERS, Ranker, rivalries, shortness
from panout_scorer.judge.retrieval import Search

_RIVALRY_SIGNS = {"score": 1, "best_rival": -1, "beaten_across_the_window": -1, "field": -1}
_SHRUNK_SIZES = (0, 2, 5, 10, 30, 80)
_SHRUNK_WEIGHT = 0.3
# Beside a proving record, the others include siblings that did part of the same work.
_SIBLING_WEIGHT = 0.5
# Chosen by holding out whole projects and whole scenarios.
_FORECAST_PENALTY, _DESCRIPTION_PENALTY, _RIVALRY_PENALTY = 3.0, 40.0, 1.0


@dataclass(frozen=True)
class Lesson:
    """One prediction's candidates, and which of them prove it."""

    prediction_id: str
    search: Search
    matches: list[Match]
    proofs: frozenset[str]
    weight: float = 1.0

    @property
    def eligible(self) -> list[int]:
        """Only candidates inside the window have labels, and reverts are left to the rules."""
        candidates = (match.candidate for match in self.matches)
        inside = self.search.inside
        return [
            n for n, c in enumerate(candidates) if c.index in inside and not c.document.reversal
        ]

    def pairs(self) -> Iterator[Example]:
        matches = [self.matches[n] for n in self.eligible]
        truths = [match.candidate.record.source_id in self.proofs for match in matches]
        for match, truth in zip(matches, truths, strict=True):
            share = 1 / sum(truths) if truth else _SIBLING_WEIGHT if self.proofs else 1
            yield Example(match.features, truth, share * self.weight)


def lessons_from(corpus: Corpus, embedder: Embedder, weight: float = 1.0) -> list[Lesson]:
    zone = ScoringPolicy().time_zone
    lessons = []
    for inquiry in Inquirer(embedder).inquiries(corpus.predictions, corpus.evidence, zone):
        answer = corpus.answers[inquiry.position]
        # The work of a reverted prediction is in the window, yet no record is named as proof.
        if answer.kind != "reverted" and answer.verdict in (Verdict.HIT, Verdict.MISS):
            search, candidates = inquiry.searches[0]
            matches = measure(search, candidates, embedder)
            proofs = frozenset(answer.source_ids)
            lessons.append(Lesson(answer.prediction_id, search, matches, proofs, weight))
    return lessons


def corpus_lessons(corpus: Corpus, embedder: Embedder) -> list[Lesson]:
    """Each prediction as it is, and again in a project shrunk to a few records."""
    lessons = lessons_from(corpus, embedder)
    return lessons + lessons_from(shrink(corpus, lessons), embedder, _SHRUNK_WEIGHT)


def shrink(corpus: Corpus, lessons: Sequence[Lesson]) -> Corpus:
    """Keeps each prediction's proof, some records at random and, half the time, its best decoy."""
    chance = random.Random(0)
    cases = {
        p.prediction_id: (p, a) for p, a in zip(corpus.predictions, corpus.answers, strict=True)
    }
    shrunk = Corpus(f"{corpus.name}, shrunk", [], [], [])
    for lesson in lessons:
        records, near = lesson.search.project.records, lesson.search.near
        kept = [
            records[i] for i in chance.sample(near, min(chance.choice(_SHRUNK_SIZES), len(near)))
        ]
        kept += [records[i] for i in near if records[i].source_id in lesson.proofs]
        candidates = [lesson.matches[n].candidate for n in lesson.eligible]
        decoys = [c for c in candidates if c.record.source_id not in lesson.proofs]
        if decoys and chance.random() < 0.5:
            kept.append(max(decoys, key=lambda candidate: candidate.score).record)
        prediction, answer = cases[lesson.prediction_id]
        own_project = {"project_id": lesson.prediction_id}
        shrunk.predictions.append(prediction.model_copy(update=own_project))
        shrunk.answers.append(answer)
        shrunk.evidence.extend(type(r).model_validate(r.model_dump() | own_project) for r in kept)
    return shrunk


def fit_ranker(descriptions: Sequence[Lesson], forecasts: Sequence[Lesson]) -> Ranker:
    description = fit_logistic(_pairs(descriptions), DESCRIPTION_SIGNS, _DESCRIPTION_PENALTY)
    # A verdict follows the best candidate, so that is the one whose odds are calibrated.
    leaders = []
    for lesson in descriptions:
        scores = [description(match.features) for match in lesson.matches]
        if lesson.eligible:
            leader = max(lesson.eligible, key=scores.__getitem__)
            features = rivalries(lesson.search, lesson.matches, scores)[leader]
            leaders.append(Example(features, bool(lesson.proofs), lesson.weight))
    # Real commits are terser than written examples, and a forecast must find them too.
    brief = [each for each in descriptions if each.weight < 1 and shortness(each.search) > 0.5]
    return Ranker(
        forecast=fit_logistic(_pairs([*forecasts, *brief]), FORECAST_SIGNS, _FORECAST_PENALTY),
        description=description,
        among_rivals=fit_logistic(leaders, _RIVALRY_SIGNS, _RIVALRY_PENALTY),
    )


def _pairs(lessons: Sequence[Lesson]) -> list[Example]:
    return [example for lesson in lessons for example in lesson.pairs()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a corpus folder, or a folder of them")
    parser.add_argument("--output", type=Path, default=Path(str(PARAMETERS)))
    arguments = parser.parse_args()
    try:
        corpora = load_corpora(arguments.corpus)
        settings = ModelSettings.from_environment()
        embedder = Embedder(GRANITE, settings)
        examiner = Examiner(settings, embedder.folder)
    except PanoutError as error:
        parser.exit(1, f"{error}\n")
    descriptions = [lesson for corpus in corpora for lesson in corpus_lessons(corpus, embedder)]
    ranker = fit_ranker(descriptions, lessons_from(training_corpus(), embedder))
    ranker = weigh_examiner(ranker, embedder, examiner)
    arguments.output.write_text(ranker.model_dump_json(indent=2) + "\n", "utf-8")
    print(f"Fitted on {', '.join(corpus.name for corpus in corpora)}; wrote {arguments.output}")


if __name__ == "__main__":
    main()
