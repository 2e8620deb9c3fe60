"""Weeks of made-up teams' evidence, with an AI's weekly reviews. Model-written and model-labelled."""

from datetime import datetime
from importlib.resources import files
from typing import Any
from zoneinfo import ZoneInfo

import yaml

from panout.evidence import Evidence, SourceType
from panout.prediction import Prediction, RiskTier, SignalType
from panout_lab.corpus import Answer, Corpus

_ZONE = ZoneInfo("Asia/Taipei")
_SOURCES = {
    "commit": SourceType.GITHUB_COMMIT,
    "chat": SourceType.SIGNAL,
    "task": SourceType.ACTION_ITEM,
    "file": SourceType.DELIVERABLE,
    "note": SourceType.PERSON_REFLECTION,
}


def load_scenarios() -> list[Corpus]:
    paths = sorted(
        (each for each in files(__package__).iterdir() if each.name.endswith(".yaml")), key=str
    )
    return [
        _scenario(each.name.removesuffix(".yaml"), yaml.load(each.read_bytes(), yaml.CBaseLoader))
        for each in paths
    ]


def _scenario(name: str, content: dict[str, list[dict[str, Any]]]) -> Corpus:
    predictions, answers = [], []
    for number, row in enumerate(content["predictions"], 1):
        predictions.append(
            Prediction(
                prediction_id=f"{name}-{number}",
                project_id=name,
                predicted_at=_moment(row["made"]),
                prediction_text=row["text"],
                expected_signal_type=row["expects"],
                expected_by=row["due"],
                risk_tier=RiskTier.LOW,
            )
        )
        answers.append(
            Answer(prediction_id=f"{name}-{number}", verdict=row["verdict"], kind=row["kind"])
        )
    records = [
        Evidence(
            source_type=_SOURCES[row["type"]],
            source_id=row.get("id", f"{number:04}{name}"),
            project_id=name,
            event_time=_moment(row["at"]),
            text=row["text"],
            signal_type=SignalType.MESSAGE if row["type"] == "chat" else None,
            author=row.get("by"),
            status=row.get("status"),
            due_date=row.get("due"),
            file=row["text"].partition("\n")[0] if row["type"] == "file" else None,
            changes=row.get("changes", ""),
        )
        for number, row in enumerate(content["records"], 1)
    ]
    return Corpus(name, predictions, records, answers)


def _moment(text: str) -> datetime:
    return datetime.fromisoformat(text).replace(tzinfo=_ZONE)
