import pytest

from panout.access import OPERATOR
from panout.errors import Conflict
from panout.evidence import SourceType
from panout_cli.demo.history import prepare
from panout_lab import promotion
from panout_review import queue
from panout_watchdog.alerts import alert_store
from panout_watchdog.memory import recall


async def test_the_demo_opens_on_a_lived_in_system_and_can_be_reopened(rt):
    await prepare(rt, show_token=False)
    await prepare(rt, show_token=False)

    async def seen(column, view="prediction_states"):
        return {row[0] for row in await rt.pool.fetch(f"SELECT DISTINCT {column} FROM {view}")}

    assert await seen("status") == {"hit", "partial", "miss", "pending", "expired", "void"}
    assert await seen("source_type", "evidence") == set(SourceType)
    assert await seen("predictor_version") == {"v1", "v2"}
    assert await seen("error_type") - {None}
    assert "high_risk" in await queue.queue_counts(rt.pool, OPERATOR)
    assert await alert_store.list_alerts(rt, OPERATOR, active=True)
    (trial,) = (await promotion.overview(rt, OPERATOR)).runs
    assert {ruling.backend for ruling in trial.rulings} == {"semantic", "local"}
    assert (await recall.learning_memory(rt, OPERATOR, None, "en")).lessons


async def test_the_demo_refuses_a_database_with_real_predictions(system, ledger):
    with pytest.raises(Conflict, match="real predictions"):
        await prepare(system.rt, show_token=False)
