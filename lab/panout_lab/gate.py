"""Which backends pass, for each family of questions, and which of them wins."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from panout.fields import Model
from panout.i18n import msg, stored
from panout.policy.backends import LabPolicy
from panout_lab.metrics import metrics_of
from panout_lab.runs import Run
from panout_lab.trials import Trial, grouped, trials_of
from panout_scorer import SIMPLEST_FIRST, family_of


class Ruling(Model):
    family: str
    backend: str
    fingerprint: str
    cases: int
    faults: list[str]
    """Empty when it passes."""
    fault_messages: list[dict[str, Any]] = []
    """The same, as codes and values."""
    wins: bool


def faults_of(trials: Sequence[Trial], repeats: int, limits: LabPolicy) -> list[str]:
    """An unknown figure does not pass."""
    found = metrics_of(trials)
    accuracy = found.accuracy.value
    at_least = {
        "cases": (len(trials), limits.min_cases),
        "repeats": (repeats, limits.repeats),
        "decided": (found.decided.value, limits.min_decided),
    }
    at_most = {
        "error": (None if accuracy is None else round(1 - accuracy, 9), limits.max_error),
        "false hits": (found.false_hits.value, limits.max_false_hits),
        "calibration error": (found.calibration_error.value, limits.max_calibration_error),
        "flip rate": (sum(trial.flipped for trial in trials) / len(trials), limits.max_flip_rate),
    }
    faults: list[str] = []
    for name, (value, limit) in (at_least | at_most).items():
        if value is None:
            faults.append(msg("{name} unknown", name=name))
        elif value < limit if name in at_least else value > limit:
            faults.append(
                msg("{name} {value:.3g}, under {limit:g}", name=name, value=value, limit=limit)
                if name in at_least
                else msg("{name} {value:.3g}, over {limit:g}", name=name, value=value, limit=limit)
            )
    return faults


def rulings_of(run: Run, limits: LabPolicy) -> list[Ruling]:
    rulings = defaultdict[str, list[Ruling]](list)
    for backend in sorted(run.backends, key=lambda backend: SIMPLEST_FIRST.index(backend.kind)):
        trials = trials_of(run, backend)[0] if backend.repeats else []
        for family, backends in grouped(
            trials, lambda trial: family_of(trial.case.prediction)
        ).items():
            faults = faults_of(backends, len(backend.repeats), limits) + [msg("a mock run")] * (
                run.mode == "mock"
            )
            rulings[family].append(
                Ruling(
                    family=family,
                    backend=backend.name,
                    fingerprint=backend.fingerprint,
                    cases=len(backends),
                    faults=faults,
                    fault_messages=stored(faults),
                    wins=not faults and not any(simpler.wins for simpler in rulings[family]),
                )
            )
    return [ruling for family in sorted(rulings) for ruling in rulings[family]]
