"""The judge's accuracy on projects that it was not fitted on, beside three baselines.

python -m benchmarks.accuracy [CORPUS] [--untuned]
"""

import argparse
import math
from collections import Counter, defaultdict
from dataclasses import astuple
from pathlib import Path

import numpy as np

from benchmarks.variations import among_real_commits, as_forecasts, as_quiet_projects
from panout.judgement import Verdict
from panout.policy import ScoringPolicy
from panout.window import window_of
from panout_scorer.embedding import GRANITE, Embedder, ModelSettings, cosines
from panout_scorer.embedding.examiner import Examiner
from panout_scorer.evaluation.cases import as_corpus, load_suite
from panout_scorer.evaluation.corpus import load_corpora
from panout_scorer.evaluation.examples import training_corpus
from panout_scorer.evaluation.figures import (
    Trial,
    figures_of,
    final_judgements,
    judge_corpus,
    trials_of,
)
from panout_scorer.evaluation.fitting import corpus_lessons, fit_ranker, lessons_from
from panout_scorer.judge import LocalJudge, load_judge
from panout_scorer.judge.language.dictionary import fold
from panout_scorer.judge.language.terms import terms_of
from panout_scorer.judge.ranker import Ranker

CORPUS = Path(__file__).parents[2] / "shared" / "corpus"
POLICY = ScoringPolicy()
POLICIES = {
    "Panout": POLICY,
    "Panout, thresholds 0.2 and 0.8": ScoringPolicy(miss_threshold=0.2, link_threshold=0.8),
    "Panout, thresholds 0.1 and 0.85": ScoringPolicy(miss_threshold=0.1, link_threshold=0.85),
}
COLUMNS = "Cases|Right when decided|Decided|Right when forced|False hits|Link is proof|ECE"


def show_heading(title):
    print(f"\n| {title} | {COLUMNS.replace('|', ' | ')} |\n{'|---' * 8}|")


def show(name, trials, calibrated=True):
    cases, *shares, error = astuple(figures_of(trials))
    cells = ["–" if share is None else f"{share:.1%}" for share in shares]
    print(f"| {name} | {cases} | {' | '.join(cells)} | {f'{error:.3f}' if calibrated else '–'} |")


def best_in_window(corpus, scores_for):
    """For each prediction, the best score of a record in its window, and that record's id."""
    best = []
    for number, prediction in enumerate(corpus.predictions):
        window = window_of(prediction, POLICY.time_zone)
        inside = [n for n, record in enumerate(corpus.evidence) if record.event_time in window]
        ids = [corpus.evidence[n].source_id for n in inside]
        best.append(max(zip(scores_for(number, inside), ids, strict=True), default=(0, None)))
    return best


def by_cosine(corpus, embedder):
    subjects = embedder.embed([record.text.partition("\n")[0] for record in corpus.evidence])
    claims = embedder.embed([prediction.prediction_text for prediction in corpus.predictions])
    return best_in_window(corpus, lambda n, inside: cosines(subjects[inside], claims[n]))


def by_bm25(corpus, k1=1.2, b=0.75):
    def stems(text):
        return Counter(term.word.key for term in terms_of(fold(text)))

    documents = [stems(record.text) for record in corpus.evidence]
    counts = Counter(word for document in documents for word in document)
    rarity = {w: math.log(1 + (len(documents) - n + 0.5) / (n + 0.5)) for w, n in counts.items()}
    average = np.mean([document.total() for document in documents])

    def score(query, document):
        damping = k1 * (1 - b + b * document.total() / average)
        shared = query.keys() & document.keys()
        return sum(rarity[w] * document[w] * (k1 + 1) / (document[w] + damping) for w in shared)

    queries = [stems(prediction.prediction_text) for prediction in corpus.predictions]
    return best_in_window(
        corpus, lambda n, inside: [score(queries[n], documents[i]) for i in inside]
    )


def thresholded(corpus, best, threshold):
    return [
        Trial(answer, Verdict.HIT if is_hit else Verdict.MISS, float(is_hit), link)
        for answer, (score, link) in zip(corpus.answers, best, strict=True)
        for is_hit in [score >= threshold]
    ]


def tuned_threshold(corpora, best):
    scores = np.array([score for corpus in corpora for score, _ in best[corpus.name]])
    truth = np.array([a.verdict is Verdict.HIT for corpus in corpora for a in corpus.answers])
    return max(scores, key=lambda threshold: ((scores >= threshold) == truth).sum())


def held_out(corpora, embedder, frames):
    """Each method's trials on each project, with everything fitted on the other projects."""
    lessons = {corpus.name: corpus_lessons(corpus, embedder) for corpus in corpora}
    forecasts = lessons_from(training_corpus(), embedder)
    cosine = {corpus.name: by_cosine(corpus, embedder) for corpus in corpora}
    bm25 = {corpus.name: by_bm25(corpus) for corpus in corpora}
    trials = defaultdict(dict)
    for corpus in corpora:
        name, others = corpus.name, [other for other in corpora if other is not corpus]
        ranker = fit_ranker([each for other in others for each in lessons[other.name]], forecasts)
        # The examiner and its weights have seen nothing of the corpus.
        ranker = ranker.model_copy(update={"examiner": Ranker.bundled().examiner})
        judge = LocalJudge(embedder, ranker, None, Examiner(ModelSettings(), embedder.folder))
        readings = judge.read(corpus.predictions, corpus.evidence, POLICY)
        for method, policy in POLICIES.items():
            trials[method][name] = trials_of(corpus, final_judgements(corpus, readings, policy))
        worded = as_forecasts(corpus, frames)
        for where, varied in (("", worded), (", among 30 commits", as_quiet_projects(worded, 30))):
            method = f"Panout, worded as forecasts{where}"
            trials[method][name] = trials_of(varied, judge_corpus(judge, varied, POLICY))
        trials["cosine ≥ 0.7"][name] = thresholded(corpus, cosine[name], 0.7)
        for method, best in (("cosine, tuned", cosine), ("BM25, tuned", bm25)):
            trials[method][name] = thresholded(corpus, best[name], tuned_threshold(others, best))
    return trials


def show_suite(split, embedder, corpora):
    cases = load_suite(split)
    corpus = as_corpus(split, cases)
    judges = {"": load_judge(), ", without the examiner": LocalJudge(embedder, Ranker.bundled())}
    for variant, judge in judges.items():
        trials = trials_of(corpus, judge_corpus(judge, corpus, POLICY))
        show(split + variant, trials)
        if blind := [t for t in trials if t.answer.prediction_id.startswith("blind-")]:
            show(f"{split}: blind scenarios{variant}", blind)
            show(f"{split}: the others{variant}", [trial for trial in trials if trial not in blind])
    for others in (0, 100):
        busy = among_real_commits(cases, corpora, others)
        trials = trials_of(busy, judge_corpus(judges[""], busy, POLICY))
        show(f"{split}: commits, among {others} real ones", trials)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="?", type=Path, default=CORPUS)
    parser.add_argument("--untuned", action="store_true", help="also run the never-tuned cases")
    arguments = parser.parse_args()
    corpora = load_corpora(arguments.corpus)
    if len(corpora) < 2:
        parser.error("holding a project out needs a folder with two or more")
    show_heading("Held-out project")
    embedder = Embedder(GRANITE, ModelSettings())
    frames = "untuned" if arguments.untuned else "tuned"
    for method, projects in held_out(corpora, embedder, frames).items():
        pooled = [trial for trials in projects.values() for trial in trials]
        for name, trials in {**projects, "all": pooled}.items():
            show(f"{method}: {name}", trials, calibrated=method.startswith("Panout"))
    show_heading("Suite")
    show_suite("regression", embedder, corpora)
    if arguments.untuned:
        show_suite("untuned", embedder, corpora)


if __name__ == "__main__":
    main()
