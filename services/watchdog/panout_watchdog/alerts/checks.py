"""Reads what the rules need, and runs them."""

from collections import defaultdict
from datetime import timedelta

from panout.db import Connection
from panout.process.runtime import Runtime
from panout.queries import lookups
from panout.report import RowProblem
from panout_watchdog.alerts import rules
from panout_watchdog.alerts.rules import (
    NO_PROJECT,
    Arrivals,
    Check,
    Details,
    Health,
    Item,
    Metric,
    SourceRuns,
)
from panout_watchdog.figures import recent_queries

_LISTED_ITEMS = 200
_LISTED_ERRORS = 5

_ITEMS = f"""
    SELECT coalesce(project_id, '{NO_PROJECT}') AS about, count(*),
           (array_agg(jsonb_build_object(
               'prediction_id', prediction_id, 'owner_profile_id', owner_profile_id,
               'prediction_text', left(prediction_text, 80)) ORDER BY due_at, seq))[:{_LISTED_ITEMS}],
           {{conditions}}
    FROM prediction_states s WHERE {{test}} GROUP BY 1
"""
_IS_WAITING = """prediction_id IN (SELECT prediction_id FROM review_reasons
                                   WHERE risk_tier = 'high' AND (since <= $1 OR urgency = 0))"""
_HIGH_RISK = _ITEMS.format(
    conditions=f"""array_agg(DISTINCT CASE WHEN NOT {_IS_WAITING} THEN 'overruled'
                                           WHEN conflicting THEN 'conflicting' ELSE 'waiting' END)""",
    test=f"""risk_tier = 'high' AND ({_IS_WAITING}
        OR status = 'miss' AND proposed_verdict IN ('hit', 'partial') AND decided_at > greatest($2, (
            SELECT max(overruled_seen_at) FROM alerts
            WHERE about = coalesce(s.project_id, '{NO_PROJECT}'))))""",
)
_STALE = _ITEMS.format(conditions="'{}'::text[]", test="due_at < $1 AND settled_at IS NULL")
# A run speaks only for the projects that it names, since sources are not any one project's own.
_RUNS = f"""
    SELECT source, coalesce(project_id, '{NO_PROJECT}'), rates, last_run_at, failure, problem, is_pushed
    FROM (
        SELECT source, project_id FROM source_coverage WHERE NOT is_retired
        UNION SELECT known.source, project_id
        FROM (SELECT DISTINCT source FROM sync_history) known, LATERAL (
            SELECT * FROM sync_history r WHERE r.source = known.source ORDER BY id DESC LIMIT 2) latest
        LEFT JOIN LATERAL unnest(project_ids) project_id ON true
        WHERE failure IS NOT NULL AND project_id IS NOT NULL
           OR NOT EXISTS (SELECT FROM source_coverage c WHERE c.source = known.source)
    ) pairs, LATERAL (
        SELECT max(finished_at) AS last_run_at, bool_and(is_pushed) AS is_pushed,
               (array_agg(failure ORDER BY id DESC))[1] AS failure,
               (array_agg(errors -> 0 ORDER BY id DESC))[1] AS problem,
               array_agg(CASE WHEN failure IS NOT NULL THEN 1 ELSE coalesce(
                   (error_rates ->> project_id)::float8,
                   rejected_rows::float8 / greatest(1, accepted_rows + duplicate_rows + rejected_rows))
                   END ORDER BY id DESC) AS rates
        FROM (SELECT * FROM sync_history r
              WHERE r.source = pairs.source AND (project_ids = '{{}}' OR project_id = ANY(project_ids))
              ORDER BY id DESC LIMIT 2) latest
    ) runs
    WHERE last_run_at IS NOT NULL
"""
_UNANSWERED = """
    SELECT count(*), (array_agg(DISTINCT backend || ': ' || failure))[:3] FROM reader_failures HAVING count(*) > 0
"""
# Reviews arrive as events, or by import with a review_id. A malformed event has no project.
_ARRIVALS = f"""
    SELECT DISTINCT ON (1) coalesce(project_id, '{NO_PROJECT}'), arrived_at, empty FROM (
        SELECT project_id, received_at AS arrived_at, id AS place,
               accepted_rows + duplicate_rows + schema_errors = 0 AS empty
        FROM review_arrivals
        UNION ALL
        SELECT project_id, max(recorded_at) - interval '1 minute', 0, false FROM prediction_states
        WHERE review_id IS NOT NULL AND project_id IS NOT NULL GROUP BY project_id
    ) arrivals ORDER BY 1, arrived_at DESC, place DESC
"""
_REJECTED = f"""
    SELECT coalesce(project_id, '{NO_PROJECT}'),
           concat_ws(' ', review_id, '(receipt ' || id || ')'), errors -> 0, received_at
    FROM rejected_reviews
    UNION ALL
    SELECT '{NO_PROJECT}', 'dead letter ' || id,
           jsonb_build_object('row', NULL, 'field', NULL, 'message', error), parked_at
    FROM dead_letters WHERE closed_at IS NULL AND subject = 'review.completed'
    ORDER BY 4, 2
"""
_ALERTED = "SELECT about, details FROM alerts WHERE metric = 'hit_rate' AND resolved_at IS NULL"


async def run_checks(rt: Runtime, conn: Connection) -> list[Check]:
    return [
        *await _rates(rt, conn),
        *await _sources(rt, conn),
        *await _reviews(rt, conn),
        *await _reader(conn),
        *await _items(rt, conn),
    ]


async def _rates(rt: Runtime, conn: Connection) -> list[Check]:
    now, policy = rt.now(), rt.policy.alerts
    checks: list[Check] = []
    alerted = {about: Details(**stored).miss_ids for about, stored in await conn.fetch(_ALERTED)}
    for predictor, cases in (
        await recent_queries.latest_by_predictor(conn, now, policy.latest)
    ).items():
        checks += rules.check_predictor(predictor, cases, policy, alerted.get(predictor, ()))
    covered = defaultdict(list)
    for each in await lookups.coverage(conn, None):
        covered[each.project_id].append(each)
    for project, cases in (
        await recent_queries.latest_by_project(conn, now, policy.latest)
    ).items():
        checks.append(rules.check_coverage(project, cases, covered[project], policy))
    return checks


async def _sources(rt: Runtime, conn: Connection) -> list[Check]:
    runs = defaultdict(list)
    for source, project, rates, last_run_at, failure, problem, is_pushed in await conn.fetch(_RUNS):
        error = failure or (RowProblem(**problem).described if problem else None)
        runs[project].append(SourceRuns(source, project, rates, last_run_at, error, is_pushed))
    return [
        check
        for project, sources in runs.items()
        for check in rules.check_sources(project, sources, rt.now(), rt.policy.alerts)
    ]


async def _reviews(rt: Runtime, conn: Connection) -> list[Check]:
    checks: list[Check] = []
    for row in await conn.fetch(_ARRIVALS):
        checks += rules.check_reviews(Arrivals(*row), rt.now(), rt.policy.alerts)
    rejected = defaultdict(list)
    for project, review, problem, _ in await conn.fetch(_REJECTED):
        rejected[project].append(f"{review}: {RowProblem(**problem).described}")
    for project, errors in rejected.items():
        details = Details(errors=errors[:_LISTED_ERRORS])
        checks.append(
            Check(
                Metric.REVIEWS_REJECTED, project, Health.BREACHED, len(errors), 0, details=details
            )
        )
    return checks


async def _reader(conn: Connection) -> list[Check]:
    return [
        Check(
            Metric.READER_ERRORS,
            NO_PROJECT,
            Health.BREACHED,
            count,
            0,
            details=Details(errors=errors),
        )
        for count, errors in await conn.fetch(_UNANSWERED)
    ]


async def _items(rt: Runtime, conn: Connection) -> list[Check]:
    now = rt.now()
    waited = now - timedelta(hours=rt.policy.alerts.high_risk_wait_hours)
    stale = now - timedelta(days=rt.policy.targets.time_to_validation)
    found = {
        Metric.HIGH_RISK_REVIEW: await conn.fetch(_HIGH_RISK, waited, now - timedelta(days=7)),
        Metric.STALE_PREDICTIONS: await conn.fetch(_STALE, stale),
    }
    return [
        Check(
            metric,
            about,
            Health.BREACHED,
            count,
            threshold=0,
            items=[Item(**item) for item in items],
            details=Details(conditions=conditions),
        )
        for metric, rows in found.items()
        for about, count, items, conditions in rows
    ]
