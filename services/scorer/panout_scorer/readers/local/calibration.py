"""The small fitted model: from a passage's features to the probability that it shows the claim true."""

import math
from pathlib import Path
from typing import Literal

from panout.fields import Model, Probability
from panout_scorer.judge.passages import Form
from panout_scorer.readers.local.features import Features

PATH = Path(__file__).with_name("calibration.json")

Group = Literal["commit", "chat", "report", "titled"]
"""Each kind of evidence has its own weights. Tasks, deliverables and signals are all titled."""
GROUPS: dict[Form, Group] = {Form.COMMIT: "commit", Form.MESSAGE: "chat", Form.REPORT: "report"}


class Linear(Model):
    bias: float
    weights: dict[str, float]

    def of(self, features: Features) -> float:
        return self.bias + sum(weight * features[name] for name, weight in self.weights.items())


class Weights(Model):
    alone: Linear
    in_a_crowd: Linear
    """Added in step with the number of rivals. Among many, standing out counts for more."""
    sure_at: Probability
    ruled_out_at: Probability

    def probability(self, features: Features) -> float:
        score = self.alone.of(features) + features["crowd"] * self.in_a_crowd.of(features)
        return (1 + math.tanh(score / 2)) / 2


class Calibration(Model):
    groups: dict[Group, Weights]

    def of(self, form: Form) -> Weights:
        return self.groups[GROUPS.get(form, "titled")]


def bundled() -> Calibration:
    return Calibration.model_validate_json(PATH.read_bytes())
