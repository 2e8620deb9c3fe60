"""Prometheus gauges read from the database when scraped, so every replica reports the same."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import timedelta

from prometheus_client import CollectorRegistry, Gauge, generate_latest

from panout.access import SYSTEM
from panout.process.runtime import Runtime
from panout.queries import lookups
from panout_watchdog.alerts.rules import RULES
from panout_watchdog.figures import figure_queries, recent_queries, recent_rates
from panout_watchdog.figures.recent_rates import DuePrediction
from panout_watchdog.gate import gate_store
from panout_watchdog.gate.conditions import GateState
from panout_watchdog.notify import deliveries

# Projects, predictors and sources are users' names, so only this many of each become labels.
MOST_LABELS = 50

_SINGLE = {
    "outbox_age_seconds": (
        "Age of the oldest event that is not yet on the bus.",
        "SELECT coalesce(date_part('epoch', now() - min(created_at)), 0) FROM outbox WHERE sent_at IS NULL",
    ),
    "dead_letters": (
        "Messages that are parked with an error.",
        "SELECT count(*) FROM dead_letters WHERE closed_at IS NULL",
    ),
    "scoring_queue_depth": (
        "Predictions that wait to be scored, including those that no scorer has heard of.",
        """SELECT count(*) FROM (
               SELECT prediction_id FROM scoring_backlog UNION
               SELECT prediction_id FROM prediction_states s WHERE settled_at IS NULL AND score_seq IS NULL
                   AND NOT EXISTS (SELECT FROM score_pointers t WHERE t.prediction_id = s.prediction_id)
           ) waiting""",
    ),
    "rejected_reviews": (
        "Reviews that were rejected, and neither accepted nor dismissed since.",
        "SELECT count(*) FROM rejected_reviews",
    ),
}
_QUEUE = "SELECT reason, count(*) FROM review_queue GROUP BY 1"
_REASONS = ("high_risk", "reopened", "conflicting", "disputed", "uncertain", "audit")
_STATUSES = "SELECT status, sum(count) FROM daily_states WHERE kept_by = 'predictor' GROUP BY 1"
_STALE = "SELECT project_id, count(*) FROM prediction_states WHERE due_at < $1 AND settled_at IS NULL GROUP BY 1"
# A run with a rejected row covers nothing, so it is not a good one.
_SYNCS = """
    SELECT source, date_part('epoch', $1 - coalesce(max(finished_at) FILTER (WHERE is_good), min(finished_at))),
           max(id) > coalesce(max(id) FILTER (WHERE is_good), 0)
    FROM (SELECT *, failure IS NULL AND rejected_rows = 0 AS is_good FROM sync_history) runs
    WHERE source NOT IN (SELECT source FROM source_coverage GROUP BY 1 HAVING bool_and(is_retired))
    GROUP BY 1 ORDER BY 3 DESC, 2 DESC
"""
_ALERTS = "SELECT metric, count(*) FROM alerts WHERE resolved_at IS NULL GROUP BY 1"
_CHANNELS = ("line", "slack", "alertmanager", "webhook", "github")
_ROLES = ("owner", "governance", "implementer")


def _range_end(cases: Sequence[DuePrediction], end: int) -> float | None:
    both = recent_rates.headline_of(cases).hit_rate_range
    return both[end] if both else None


_RATES: Mapping[str, Callable[[Sequence[DuePrediction]], float | None]] = {
    "estimated_hit_rate": lambda cases: recent_rates.headline_of(cases).estimated_hit_rate.value,
    "hit_rate": lambda cases: recent_rates.hit_rate(cases).value,
    "hit_rate_low": lambda cases: _range_end(cases, 0),
    "hit_rate_high": lambda cases: _range_end(cases, 1),
    "evidence_coverage": lambda cases: recent_rates.coverage(cases).value,
    "false_positive_rate": lambda cases: recent_rates.false_positives(cases).value,
}
_BY_PROJECT = ("estimated_hit_rate", "hit_rate", "evidence_coverage")


class _Gauges:
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        self.dropped: dict[str, float] = {}

    def new(self, name: str, text: str, *labels: str) -> Gauge:
        return Gauge(f"panout_{name}", text, labels, registry=self.registry)

    def add(self, name: str, text: str, label: str, values: Mapping[str, float | None]) -> None:
        gauge = self.new(name, text, label)
        for key, value in values.items():
            if value is not None:  # An unknown figure is absent, never 0.
                gauge.labels(key).set(value)

    def capped(self, label: str, worst_first: Sequence[str]) -> Sequence[str]:
        self.dropped[label] = max(0, len(worst_first) - MOST_LABELS)
        return worst_first[:MOST_LABELS]


def _worst_first(latest: Mapping[str, Sequence[DuePrediction]]) -> list[str]:
    """By how many predictions were not hits, or not observed, so the cap drops no failing name."""
    return sorted(latest, key=lambda name: (-sum(c.status != "hit" for c in latest[name]), name))


async def exposition(rt: Runtime) -> bytes:
    gauges = _Gauges()
    for name, (text, query) in _SINGLE.items():
        gauges.new(name, text).set(await rt.pool.fetchval(query))
    await _predictors(rt, gauges)
    await _projects(rt, gauges)
    await _sources(rt, gauges)
    await _counts(rt, gauges)
    gauges.add("labels_dropped", "Names left out by the cap on labels.", "label", gauges.dropped)
    return generate_latest(gauges.registry)


async def _predictors(rt: Runtime, gauges: _Gauges) -> None:
    latest = await recent_queries.latest_by_predictor(rt.pool, rt.now(), rt.policy.alerts.latest)
    states = {gate.predictor: gate.state for gate in await gate_store.list_gates(rt, SYSTEM)}
    shown = gauges.capped(
        "predictor", [*_worst_first(latest), *sorted(states.keys() - latest.keys())]
    )
    for name, figure in _RATES.items():
        values = {each: figure(latest[each]) for each in shown if each in latest}
        gauges.add(name, "Over the predictor's latest due predictions.", "predictor", values)
    corrected = await figure_queries.corrected_by_predictor(rt, SYSTEM)
    gauges.add(
        "corrected_hit_rate",
        "Over the predictor's whole record, corrected by the random audit.",
        "predictor",
        {each: corrected[each].value for each in shown if each in corrected},
    )
    gate = gauges.new(
        "gate_state", "1 for the predictor's state at the gate.", "predictor", "state"
    )
    for each in states.keys() & shown:
        for state in GateState:
            gate.labels(each, state).set(state is states[each])


async def _projects(rt: Runtime, gauges: _Gauges) -> None:
    latest = await recent_queries.latest_by_project(rt.pool, rt.now(), rt.policy.alerts.latest)
    names = (await lookups.names(rt.pool)).projects
    shown = {id_: names.get(id_, id_) for id_ in gauges.capped("project", _worst_first(latest))}
    labels = ("project_id", "project")
    for name in _BY_PROJECT:
        gauge = gauges.new(f"project_{name}", "Over the project's latest due predictions.", *labels)
        for id_, called in shown.items():
            if (value := _RATES[name](latest[id_])) is not None:
                gauge.labels(id_, called).set(value)
    stale = await _counted(
        rt, _STALE, rt.now() - timedelta(days=rt.policy.targets.time_to_validation)
    )
    text = "Predictions that are open long after their deadline."
    gauges.new("stale_predictions", text).set(sum(stale.values()))
    by_project = gauges.new("project_stale_predictions", text, *labels)
    for id_, called in shown.items():
        by_project.labels(id_, called).set(stale.get(id_, 0))


async def _sources(rt: Runtime, gauges: _Gauges) -> None:
    rows = {row[0]: row for row in await rt.pool.fetch(_SYNCS, rt.now())}
    shown = gauges.capped("source", list(rows))
    ages = {name: rows[name][1] for name in shown}
    gauges.add("sync_age_seconds", "Time since a source's last good sync.", "source", ages)
    failing = {name: rows[name][2] for name in shown}
    gauges.add(
        "sync_failing", "1 if its last sync failed or had a rejected row.", "source", failing
    )


async def _counts(rt: Runtime, gauges: _Gauges) -> None:
    queue = await _counted(rt, _QUEUE, zero=_REASONS)
    gauges.add("review_queue_depth", "Items that wait for a person.", "reason", queue)
    gauges.add("predictions", "Predictions in the ledger.", "status", await _counted(rt, _STATUSES))
    alerts = await _counted(rt, _ALERTS, zero=RULES)
    gauges.add("open_alerts", "Alerts that have not resolved.", "metric", alerts)
    stuck = await deliveries.stuck(rt)
    gauges.add(
        "failed_deliveries",
        "Messages that have failed, or keep failing, since the channel last worked.",
        "channel",
        {kind: stuck[kind] for kind in _CHANNELS},
    )
    recipients = rt.policy.recipients.values()
    gauges.add(
        "alert_channels",
        "The channels by which a role is told.",
        "role",
        {role: sum(len(it.channels) for it in recipients if role in it.roles) for role in _ROLES},
    )


async def _counted(
    rt: Runtime, query: str, *values: object, zero: Iterable[str] = ()
) -> dict[str, float]:
    counts = {row[0]: row[1] for row in await rt.pool.fetch(query, *values)}
    return dict.fromkeys(zero, 0.0) | counts
