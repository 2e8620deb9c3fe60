"""The default judge: the local reader and the rules. It runs on this machine and needs no key."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from panout.evidence import Evidence
from panout.policy import ScoringPolicy
from panout.prediction import Prediction
from panout.rules.window import window_of
from panout_scorer.judge.mentions import Case
from panout_scorer.judge.project import Project
from panout_scorer.judge.reading import Reading
from panout_scorer.judge.retrieval import Progress, Retriever
from panout_scorer.judge.rules import reading_of
from panout_scorer.models.embedder import Embedder
from panout_scorer.models.settings import ModelSettings
from panout_scorer.readers.local import calibration
from panout_scorer.readers.local.cross_encoder import CrossEncoder
from panout_scorer.readers.local.reader import LocalReader
from panout_scorer.version import PACKAGE, RULES, version_of


class LocalJudge:
    def __init__(self, reader: LocalReader) -> None:
        self.reader = reader
        self.version = f"local-{version_of(*RULES, PACKAGE / 'models', PACKAGE / 'readers/local')}"

    def read(
        self,
        predictions: Sequence[Prediction],
        evidence: Iterable[Evidence],
        policy: ScoringPolicy,
        progress: Progress | None = None,
    ) -> list[Reading]:
        """One reading for each prediction, in order. `progress` gets (done, of all)."""
        cases = cases_of(predictions, evidence, policy)
        notes = self.reader.read(cases, progress)
        found = {
            case.prediction.prediction_id: reading_of(case, each, self.version)
            for case, each in zip(cases, notes, strict=True)
        }
        return [
            found.get(each.prediction_id) or Reading(judge_version=self.version)
            for each in predictions
        ]


def load_judge() -> LocalJudge:
    """Fetches and checks the models, which are then loaded by the first text that needs them."""
    settings = ModelSettings.from_environment()
    embedder = Embedder(settings)
    cross_encoder = CrossEncoder(settings, embedder.folder)
    return LocalJudge(LocalReader(Retriever(embedder), cross_encoder, calibration.bundled()))


def cases_of(
    predictions: Sequence[Prediction], evidence: Iterable[Evidence], policy: ScoringPolicy
) -> list[Case]:
    """One for each prediction that has a project, a time and a text."""
    records = defaultdict(list)
    for record in evidence:
        records[record.project_id].append(record)
    projects = {
        key: Project(records[key or ""]) for key in {each.project_id for each in predictions}
    }
    jobs = Counter((each.project_id, each.hermes_job_id) for each in predictions)
    return [
        Case(
            without_job(each) if jobs[each.project_id, each.hermes_job_id] > 1 else each,
            window,
            policy.time_zone,
            projects[each.project_id],
        )
        for each in predictions
        if each.is_judgeable and (window := window_of(each, policy.time_zone))
    ]


def without_job(prediction: Prediction) -> Prediction:
    """An id that several predictions share proves none of them."""
    return prediction.model_copy(update={"hermes_job_id": None})
