"""The pairs that the two models never learned from, as cases for the calibration."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from panout.evidence import DONE, Evidence, SourceType
from panout.judgement import Verdict
from panout.prediction import Prediction, RiskTier, SignalType
from panout_lab.corpus import Answer, Corpus
from panout_scorer.judge.passages import Form, Passage
from training import real, written

_PER_REPOSITORY, _PER_GROUP = 80, 4
_WEEK = timedelta(weeks=1)
_SOME_DAY = datetime(2026, 3, 2, tzinfo=UTC)
_SOURCES = {
    Form.COMMIT: SourceType.GITHUB_COMMIT,
    Form.MESSAGE: SourceType.PERSON_REFLECTION,
    Form.TASK: SourceType.ACTION_ITEM,
    Form.FILE: SourceType.DELIVERABLE,
    Form.SIGNAL: SourceType.SIGNAL,
}


def real_cases(folder: Path) -> Corpus:
    """Each repository's latest claims in their own words. Half have their proof taken out."""
    corpus, rng = Corpus("real pairs", [], [], []), Random(0)
    for name in real.HELD_OUT:
        repository = real.load_repository(folder / f"{name}.json.gz")
        by_commit = {each.commit: each for each in repository.deliveries if not each.is_copied}
        chosen = list(by_commit.values())[-_PER_REPOSITORY:]
        removed = [each.commit for each in chosen[::2]]
        kept = [
            c
            for c in repository.commits
            if c not in removed and not any(c.numbers & r.numbers for r in removed)
        ]
        for each in chosen:
            made = datetime.fromtimestamp(each.commit.at, UTC) - rng.uniform(0.1, 1.9) * _WEEK
            _add(corpus, name, each.claim, made, each.commit in kept)
        corpus.evidence.extend(
            Evidence(
                source_type=SourceType.GITHUB_COMMIT,
                source_id=f"{number:07}",
                project_id=name,
                event_time=datetime.fromtimestamp(commit.at, UTC),
                text=commit.text,
            )
            for number, commit in enumerate(kept)
        )
    return corpus


def written_cases() -> Corpus:
    """A claim with one passage, in a project of its own."""
    corpus, rng = Corpus("written pairs", [], [], []), Random(0)
    for group in written.load_pairs(held_out=True):
        labelled = [
            (stance, each)
            for stance, found in group.passages.items()
            for each in found
            if stance != "done unrelated"
        ]
        for stance, passage in rng.sample(labelled, min(_PER_GROUP, len(labelled))):
            project = f"written-{len(corpus.answers)}"
            _add(corpus, project, rng.choice(group.wordings), _SOME_DAY, stance == "done")
            corpus.evidence.extend(_records(project, passage))
    return corpus


def _records(project: str, passage: Passage) -> list[Evidence]:
    return [
        Evidence(
            source_type=_SOURCES[passage.form],
            source_id=f"r{number}",
            project_id=project,
            event_time=_SOME_DAY + timedelta(hours=number),
            text=text,
            status=DONE if passage.form is Form.TASK else None,
            file="file" if passage.form is Form.FILE else None,
        )
        for number, text in enumerate((passage.before, f"{passage.text}\n{passage.detail}"), 1)
        if text
    ]


def _add(corpus: Corpus, project: str, claim: str, made: datetime, is_hit: bool) -> None:
    key = f"{project}-{len(corpus.answers)}"
    corpus.predictions.append(
        Prediction(
            prediction_id=key,
            project_id=project,
            predicted_at=made,
            prediction_text=claim[:1_000],
            expected_signal_type=SignalType.ANY,
            expected_by=(made + 2 * _WEEK).date(),
            risk_tier=RiskTier.LOW,
        )
    )
    corpus.answers.append(
        Answer(prediction_id=key, verdict=Verdict.HIT if is_hit else Verdict.MISS, kind="pair")
    )
