"""Short ways to write a prediction, its records and its verdict."""

from datetime import UTC, datetime, timedelta

from panout.evidence import Evidence, SourceType
from panout.policy import ScoringPolicy
from panout.prediction import Prediction
from panout.rules.coverage import Coverage, Interval
from panout_scorer.judge.verdicts import decide

POLICY = ScoringPolicy()
OPENS = datetime(2026, 6, 1, 1, tzinfo=UTC)
# Midnight after 10 June in Taipei.
DUE = datetime(2026, 6, 10, 16, tzinfo=UTC)
LATER = DUE + timedelta(days=40)
COVERED = [
    Coverage(source="all", project_id="shop", source_type=kind, intervals=[Interval(end=LATER)])
    for kind in SourceType
]


def predict(text="結帳頁會支援 LINE Pay", expects="github_commit", **fields):
    defaults = {"prediction_id": "p", "project_id": "shop", "predicted_at": OPENS}
    defaults |= {"expected_by": "2026-06-10", "risk_tier": "low"}
    return Prediction(prediction_text=text, expected_signal_type=expects, **defaults | fields)


def record(text, day=2, source="github_commit", **fields):
    defaults = {"source_id": f"{day}:{len(text):05}", "project_id": "shop"}
    defaults["event_time"] = OPENS + timedelta(days=day)
    return Evidence(text=text, source_type=source, **defaults | fields)


def judged(judge, prediction, *records, now=LATER):
    (reading,) = judge.read([prediction], records, POLICY)
    return decide(prediction, reading, COVERED, POLICY, now)
