"""Prometheus gauges read from the database when scraped, so every replica reports the same."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import timedelta

from prometheus_client import CollectorRegistry, Gauge, generate_latest

from panout.access import SYSTEM
from panout.runtime import Runtime
from panout_watchdog import rates, recent, tallies
from panout_watchdog.rules import RULES

# Predictors and sources are users' names, so only this many become label values.
_MOST_LABELS = 50

_SINGLE = {
    "panout_outbox_age_seconds": (
        "Age of the oldest event that is not yet on the bus.",
        "SELECT coalesce(date_part('epoch', now() - min(created_at)), 0) FROM outbox WHERE sent_at IS NULL",
    ),
    "panout_dead_letters": (
        "Messages that are parked with an error.",
        "SELECT count(*) FROM dead_letters WHERE closed_at IS NULL",
    ),
    "panout_scoring_queue_depth": (
        "Predictions that wait to be scored.",
        "SELECT count(DISTINCT prediction_id) FROM scoring_backlog",
    ),
}
_QUEUE = "SELECT reason, count(*) FROM review_queue GROUP BY 1"
_REASONS = ("high_risk", "reopened", "conflicting", "disputed", "uncertain", "audit")
_STATUSES = "SELECT status, sum(count) FROM daily_standings WHERE kept_by = 'predictor' GROUP BY 1"
_SYNC_AGES = f"""
    SELECT source, date_part('epoch', $1 - max(finished_at)) FROM sync_history
    WHERE failure IS NULL AND source IN (SELECT source FROM source_coverage WHERE NOT is_retired)
    GROUP BY 1 ORDER BY 2 DESC LIMIT {_MOST_LABELS}
"""
_ALERTS = "SELECT metric, count(*) FROM alerts WHERE resolved_at IS NULL GROUP BY 1"
_TROUBLED = """
    SELECT channel_kind, count(*) FROM deliveries
    WHERE created_at > $1 AND (state = 'failed' OR state = 'waiting' AND attempts >= 3) GROUP BY 1
"""
_CHANNELS = ("line", "slack", "alertmanager", "webhook", "github")


async def exposition(rt: Runtime) -> bytes:
    registry = CollectorRegistry()

    def labelled(name: str, text: str, label: str, values: Mapping[str, float | None]) -> None:
        gauge = Gauge(name, text, [label], registry=registry)
        for key, value in values.items():
            if value is not None:  # An unknown figure is absent, never 0.
                gauge.labels(key).set(value)

    async def counted(
        query: str, *values: object, zero: Iterable[str] = ()
    ) -> dict[str, float | None]:
        return {
            **dict.fromkeys(zero, 0),
            **{row[0]: row[1] for row in await rt.pool.fetch(query, *values)},
        }

    for name, (text, query) in _SINGLE.items():
        Gauge(name, text, registry=registry).set(await rt.pool.fetchval(query))
    latest = await recent.latest_by_predictor(rt.pool, rt.now(), rt.policy.alerts.latest)
    busiest = Counter({predictor: len(cases) for predictor, cases in latest.items()}).most_common(
        _MOST_LABELS
    )
    for name, figure in (
        ("estimated_hit_rate", lambda cases: rates.headline_of(cases).estimated_hit_rate),
        ("hit_rate", rates.hit_rate),
        ("evidence_coverage", rates.coverage),
        ("false_positive_rate", rates.false_positives),
    ):
        values = {predictor: figure(latest[predictor]).value for predictor, _ in busiest}
        labelled(
            f"panout_{name}", "Over the predictor's latest due predictions.", "predictor", values
        )

    ranges = {name: rates.headline_of(latest[name]).hit_rate_range for name, _ in busiest}
    for side, (name, ends) in enumerate((("low", "misses"), ("high", "hits"))):
        labelled(
            f"panout_hit_rate_{name}",
            f"The hit rate if all that wait for a person are {ends}.",
            "predictor",
            {predictor: both[side] for predictor, both in ranges.items() if both},
        )
    corrected = await tallies.corrected_by_predictor(rt, SYSTEM)
    labelled(
        "panout_corrected_hit_rate",
        "Over the predictor's whole record, corrected by the random audit.",
        "predictor",
        {predictor: corrected[predictor].value for predictor in ranges if predictor in corrected},
    )

    day_ago = rt.now() - timedelta(days=1)
    labelled(
        "panout_review_queue_depth",
        "Items that wait for a person.",
        "reason",
        await counted(_QUEUE, zero=_REASONS),
    )
    labelled("panout_predictions", "Predictions in the ledger.", "status", await counted(_STATUSES))
    labelled(
        "panout_sync_age_seconds",
        "Time since a source's last good sync.",
        "source",
        await counted(_SYNC_AGES, rt.now()),
    )
    labelled(
        "panout_open_alerts",
        "Alerts that have not resolved.",
        "metric",
        await counted(_ALERTS, zero=RULES),
    )
    troubled = await counted(_TROUBLED, day_ago, zero=_CHANNELS)
    labelled(
        "panout_failed_deliveries",
        "The last day's messages that failed or keep failing.",
        "channel",
        troubled,
    )
    return generate_latest(registry)
