"""One real request about a made-up case, to show that a server answers as Panout needs."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from panout.evidence import Evidence, SourceType
from panout.policy.backends import RemoteBackend
from panout.prediction import Prediction, RiskTier, SignalType
from panout.rules.window import Window
from panout_scorer.judge.claims import Claim
from panout_scorer.judge.mentions import Case, Notes
from panout_scorer.judge.project import Project
from panout_scorer.judge.rules import reading_of
from panout_scorer.readers.remote.asking import Asker
from panout_scorer.readers.remote.exchange import Failure
from panout_scorer.readers.remote.questions import Question

_MADE = datetime(2026, 3, 2, tzinfo=UTC)


async def probe_server(config: RemoteBackend) -> str:
    """Says what came back, or raises `Failure`."""
    window = Window(_MADE, _MADE + timedelta(days=7))
    prediction = Prediction(
        prediction_id="probe",
        prediction_text="The login page will be fixed",
        expected_signal_type=SignalType.ANY,
        expected_by=window.closes.date(),
        risk_tier=RiskTier.LOW,
    )
    commit = Evidence(
        source_type=SourceType.GITHUB_COMMIT,
        source_id="probe",
        project_id="probe",
        event_time=_MADE + timedelta(days=1),
        text="Fix the login page",
    )
    case = Case(prediction, window, ZoneInfo("UTC"), Project([commit]))
    question = Question(
        case, Notes(claim=Claim()), {commit.evidence_id: frozenset({commit.text})}, False
    )
    (outcome,) = (await Asker().answers(config, [question])).values()
    if isinstance(outcome, Failure):
        raise outcome
    reading = reading_of(case, outcome.notes, "")
    if reading.undecided or reading.whole < 0.5:
        raise Failure("it answers, but did not see that a commit delivered a plain prediction")
    return f"{outcome.revision or config.model} judged a made-up case rightly in {outcome.seconds:.1f} s"
