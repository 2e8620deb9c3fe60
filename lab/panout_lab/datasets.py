"""Labelled cases: the bundled suite, a corpus folder, or a team's golden set."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from panout.evidence import Evidence
from panout.fields import Model
from panout.i18n import msg
from panout.judgement import Verdict
from panout.prediction import Prediction
from panout.text.reasons import language_of
from panout_lab.corpus import Corpus, load_corpora
from panout_lab.scenarios import load_scenarios
from panout_lab.suite import SPLITS, load_suite


class LabelledCase(Model):
    prediction: Prediction
    truth: Verdict
    split: str
    """Figures are never pooled across splits."""
    source: str
    language: str
    kind: str


@dataclass(frozen=True)
class Batch:
    """Cases that are judged on the same evidence."""

    cases: Sequence[LabelledCase]
    evidence: Sequence[Evidence]


@dataclass(frozen=True)
class Dataset:
    name: str
    caveat: str
    """What its labels cannot show."""
    batches: Sequence[Batch]

    @property
    def cases(self) -> list[LabelledCase]:
        return [case for batch in self.batches for case in batch.cases]

    def only(self, split: str | None = None, every: int = 1) -> "Dataset":
        chosen = {id(case) for case in [c for c in self.cases if split in (None, c.split)][::every]}
        batches = [
            Batch([c for c in batch.cases if id(c) in chosen], batch.evidence)
            for batch in self.batches
        ]
        return Dataset(self.name, self.caveat, [batch for batch in batches if batch.cases])


def labelled(prediction: Prediction, truth: Verdict, split: str, kind: str) -> LabelledCase:
    return LabelledCase(
        prediction=prediction,
        truth=truth,
        split=split,
        source=prediction.expected_signal_type,
        language=language_of(prediction.prediction_text or ""),
        kind=kind,
    )


def suite() -> Dataset:
    written = [each for split in SPLITS for each in load_suite(split)]
    cases = [
        LabelledCase(
            prediction=each.prediction,
            truth=each.answer.verdict,
            split=each.split,
            source=each.source,
            language=each.language,
            kind=each.answer.kind,
        )
        for each in written
    ]
    caveat = msg(
        "The suite is model-labelled and made up. The local judge learned from its regression "
        "split, so only the untuned split says anything of its skill, and neither is your team's writing."
    )
    return Dataset(
        "suite", caveat, [Batch(cases, [record for each in written for record in each.evidence])]
    )


def corpus(folder: Path) -> Dataset:
    caveat = msg(
        "The evidence is taken as complete. If the local judge was fitted on this corpus, its figures "
        "are not held out; docs/measurements.md has those that are."
    )
    return Dataset(
        f"corpus {folder.resolve().name}", caveat, list(map(_batch, load_corpora(folder)))
    )


def scenarios() -> Dataset:
    caveat = msg(
        "The scenarios are model-written and model-labelled, and the local judge is calibrated on them."
    )
    return Dataset("scenarios", caveat, list(map(_batch, load_scenarios())))


def _batch(team: Corpus) -> Batch:
    pairs = zip(team.predictions, team.answers, strict=True)
    return Batch(
        [labelled(each, answer.verdict, team.name, answer.kind) for each, answer in pairs],
        team.evidence,
    )
