"""Asks backends about every case. A run keeps their readings, so it can be evaluated again."""

from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from panout.errors import InvalidInput, describe
from panout.fields import Model, Moment
from panout.policy import ScoringPolicy
from panout.policy.backends import CascadeBackend
from panout_lab.datasets import Dataset, LabelledCase
from panout_scorer import Asker, BackendAnswer, BackendRunner, Prepared, backend_named, cases_of

READINGS_FILE = "readings.json"


class BackendRun(Model):
    name: str
    kind: str
    fingerprint: str
    not_executed: str | None
    repeats: list[list[BackendAnswer]]
    """For each repeat, a reading of each case in order."""


class Run(Model):
    format: Literal[1] = 1
    dataset: str
    caveat: str
    mode: Literal["live", "mock"]
    made_at: Moment
    policy: ScoringPolicy
    cases: list[LabelledCase]
    backends: list[BackendRun]


async def run_backends(
    runner: BackendRunner,
    dataset: Dataset,
    names: Sequence[str],
    repeats: int,
    now: datetime,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Run:
    backends = [backend_named(runner.policy, name) for name in dict.fromkeys(names)]
    if len({backend.is_mock for backend in backends}) > 1:
        raise InvalidInput("mock and live backends are never pooled; run them apart")
    cases = [case for case in dataset.cases if case.prediction.is_judgeable]
    if not cases:
        raise InvalidInput(f"{dataset.name} has no such cases")
    prepared: list[Prepared] = []
    total = len(cases) * (1 + repeats * sum(not backend.unavailable for backend in backends))
    for batch in dataset.batches:
        predictions = [case.prediction for case in batch.cases]
        prepared += await runner.prepare(
            cases_of(predictions, batch.evidence, runner.policy.scoring)
        )
        progress(len(prepared), total)

    done, runs = len(prepared), []

    def report(answered: int, _: int) -> None:
        progress(done + answered, total)

    for backend in backends:
        passes = []
        for repeat in range(0 if backend.unavailable else repeats):
            # No store: a repeat is there to show whether the same question gets the same answer.
            asker = Asker(on_reply=report)
            if isinstance(backend.config, CascadeBackend):
                asker.calls_left = backend.config.budget
            answers = await runner.read(backend, prepared, asker)
            passes.append([each.model_copy(update={"repeat": repeat}) for each in answers if each])
            progress(done := done + len(answers), total)
        identity = {"name": backend.name, "kind": backend.kind, "fingerprint": backend.fingerprint}
        runs.append(BackendRun(**identity, not_executed=backend.unavailable, repeats=passes))
    return Run(
        dataset=dataset.name,
        caveat=dataset.caveat,
        mode="mock" if backends[0].is_mock else "live",
        made_at=now,
        policy=runner.policy.scoring,
        cases=cases,
        backends=runs,
    )


def load_run(path: Path) -> Run:
    file = path / READINGS_FILE if path.is_dir() else path
    try:
        run = Run.model_validate_json(file.read_bytes())
    except OSError as error:
        raise InvalidInput(f"cannot read {file}: {error.strerror}") from None
    except ValidationError as error:
        raise InvalidInput(f"{file} is not a saved run: {describe(error.errors()[:3])}") from None
    if any(
        len(answers) != len(run.cases) for backend in run.backends for answers in backend.repeats
    ):
        raise InvalidInput(f"{file} does not have a reading for each of its cases")
    return run
