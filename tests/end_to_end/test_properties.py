"""Order, duplicates and the way of running cannot change a Result."""

import json
import random
from datetime import datetime
from pathlib import Path

import pytest

from panout.intake import ReadOptions, read_predictions
from panout_evidence.sources.base import Context
from panout_evidence.sources.local import read_file
from panout_scorer.verify import verify_predictions
from tests.support.comparing import by_id

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize("transport", ["in process", "jetstream"])
@pytest.mark.parametrize("seed", range(3))
async def test_any_order_and_duplication_ends_in_the_results_of_verify(system, judge, clock, seed):
    chance = random.Random(seed)
    as_of = datetime.fromisoformat(f"2026-06-{chance.randint(3, 28):02}T00:00:00+08:00")
    predictions = read_predictions(
        (EXAMPLES / "predictions.csv").read_bytes(), "csv", ReadOptions()
    ).items
    collected = read_file(EXAMPLES / "evidence.jsonl", None, Context(as_of, through=as_of))
    records = chance.sample(collected.records, len(collected.records) - 3)
    coverage = chance.sample(collected.coverage, len(collected.coverage) - 1)

    def plain(model):
        return json.loads(model.model_dump_json())

    def claim(each):
        kinds = {"source_types": [each.source_type], "signal_types": list(each.signal_types)}
        return lambda: system.sync(project_id=each.project_id, **kinds)

    steps = [
        *(lambda each=each: system.predict(plain(each)) for each in predictions),
        *(
            lambda each=each: system.post("/evidence/sync", evidence=[plain(each)])
            for each in records
        ),
        *map(claim, coverage),
        *[system.settle] * 4,
    ]
    steps += chance.choices(steps, k=15)
    clock.time = as_of
    for step in chance.sample(steps, len(steps)):
        await step()
    await system.settle()

    expected = verify_predictions(
        judge.read, predictions, records, coverage, system.rt.policy.scoring, as_of
    )
    served = (await system.get("/predictions"))["items"]
    assert by_id(served) == by_id(plain(each.result) for each in expected)
    assert len({result["status"] for result in served}) >= 3
