"""Reads what the rules need, and runs them."""

from collections import defaultdict
from datetime import timedelta

from panout import lookups
from panout.db import Connection
from panout.runtime import Runtime
from panout_watchdog import recent, rules
from panout_watchdog.rules import NO_PROJECT, Arrivals, Check, Health, Item, Metric, SourceRuns

_LISTED_ITEMS = 200

_ITEMS = f"""
    SELECT coalesce(project_id, '{NO_PROJECT}') AS about, count(*),
           (array_agg(jsonb_build_object(
               'prediction_id', prediction_id, 'owner_profile_id', owner_profile_id,
               'prediction_text', left(prediction_text, 80)) ORDER BY due_at, seq))[:{_LISTED_ITEMS}]
    FROM standings s WHERE {{test}} GROUP BY 1
"""
_HIGH_RISK = _ITEMS.format(
    test="""risk_tier = 'high' AND (
        prediction_id IN (SELECT prediction_id FROM review_reasons
                          WHERE risk_tier = 'high' AND (since <= $1 OR urgency = 0))
        OR status = 'miss' AND proposed_verdict IN ('hit', 'partial') AND decided_at > $2)"""
)
_STALE = _ITEMS.format(test="due_at < $1 AND settled_at IS NULL AND score_seq IS NOT NULL")
# A run speaks only for the projects that it names, since sources are not any one project's own.
_RUNS = f"""
    SELECT source, coalesce(project_id, '{NO_PROJECT}'), rates, last_run_at FROM (
        SELECT source, project_id FROM source_coverage WHERE NOT is_retired
        UNION SELECT known.source, project_id
        FROM (SELECT DISTINCT source FROM sync_history) known, LATERAL (
            SELECT * FROM sync_history r WHERE r.source = known.source ORDER BY id DESC LIMIT 2) latest
        LEFT JOIN LATERAL unnest(project_ids) project_id ON true
        WHERE failure IS NOT NULL OR NOT EXISTS (SELECT FROM source_coverage c WHERE c.source = known.source)
    ) pairs, LATERAL (
        SELECT max(finished_at) AS last_run_at,
               array_agg(CASE WHEN failure IS NOT NULL THEN 1 ELSE rejected_rows::float8
                   / greatest(1, accepted_rows + duplicate_rows + rejected_rows) END) AS rates
        FROM (SELECT * FROM sync_history r
              WHERE r.source = pairs.source AND (project_ids = '{{}}' OR project_id = ANY(project_ids))
              ORDER BY id DESC LIMIT 2) latest
    ) runs
    WHERE last_run_at > CASE WHEN project_id IS NULL THEN $1 ELSE '-infinity'::timestamptz END
"""
# Reviews arrive as events, or by import with a review_id. A malformed event has no project.
_ARRIVALS = f"""
    SELECT DISTINCT ON (1) coalesce(project_id, '{NO_PROJECT}'), arrived_at, rejected, empty FROM (
        SELECT project_id, received_at AS arrived_at, id AS place, schema_errors AS rejected,
               accepted_rows + duplicate_rows = 0 AS empty
        FROM review_arrivals WHERE project_id IS NOT NULL OR received_at > $1
        UNION ALL
        SELECT project_id, max(recorded_at) - interval '1 minute', 0, 0, false FROM standings
        WHERE review_id IS NOT NULL AND project_id IS NOT NULL GROUP BY project_id
        UNION ALL
        SELECT NULL, parked_at, 0, 1, false FROM dead_letters
        WHERE closed_at IS NULL AND subject = 'review.completed'
    ) arrivals ORDER BY 1, arrived_at DESC, place DESC
"""


async def run_checks(rt: Runtime, conn: Connection) -> list[Check]:
    now, policy = rt.now(), rt.policy.alerts
    week_ago = now - timedelta(days=7)
    checks: list[Check] = []

    for predictor, cases in (await recent.latest_by_predictor(conn, now, policy.latest)).items():
        checks += rules.check_predictor(predictor, cases, policy)
    covered = defaultdict(list)
    for each in await lookups.coverage(conn, None):
        covered[each.project_id].append(each)
    for project, cases in (await recent.latest_by_project(conn, now, policy.latest)).items():
        checks += rules.check_coverage(project, cases, covered[project], policy)

    runs = defaultdict(list)
    for row in await conn.fetch(_RUNS, now - timedelta(hours=policy.source_silent_hours)):
        runs[row[1]].append(SourceRuns(*row))
    for project, sources in runs.items():
        checks += rules.check_sources(project, sources, now, policy)
    for row in await conn.fetch(_ARRIVALS, week_ago):
        checks += rules.check_reviews(Arrivals(*row), now, policy)

    waited = now - timedelta(hours=policy.high_risk_wait_hours)
    stale = now - timedelta(days=rt.policy.targets.time_to_validation)
    for metric, rows in (
        (Metric.HIGH_RISK_REVIEW, await conn.fetch(_HIGH_RISK, waited, week_ago)),
        (Metric.STALE_PREDICTIONS, await conn.fetch(_STALE, stale)),
    ):
        checks += [
            Check(metric, about, Health.BREACHED, count, 0, items=[Item(**item) for item in items])
            for about, count, items in rows
        ]
    return checks
