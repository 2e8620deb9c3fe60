"""A database filled with a year of made-up history, for measuring reads at scale.

Rows are written straight into the tables, since judging a million records would take an hour.
They have the shape of real ones, and say nothing about the judge.
"""

import tempfile
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from panout.db.binaries import postgres_bin
from panout.db.embedded import embedded_postgres
from panout.policy import Policy
from panout.settings import Settings
from panout_cli.wiring import runtime
from panout_review.tokens import ensure_owner
from panout_watchdog.figures import daily_totals

OWNER_TOKEN = "owner-token-for-benchmarks"

_FILL = """
SELECT setseed(0.5);
INSERT INTO evidence (evidence_id, source_type, source_id, project_id, event_time, text, precedence, recorded_at)
SELECT md5(n::text), 'github_commit', left(md5('c' || n), 12), 'project-' || n % {projects},
       now() - interval '365 days' * (1 - n::float / {records}),
       'fix(module ' || n % 97 || '): handle the edge case in report ' || n, '', now()
FROM generate_series(1, {records}) n;
INSERT INTO coverage
SELECT 'project-' || n, 'git-' || n, 'github_commit', '{{}}', tstzmultirange(tstzrange('1970-01-01', now()))
FROM generate_series(0, {projects} - 1) n;
INSERT INTO sync_runs (source, project_ids, finished_at, accepted_rows, duplicate_rows, rejected_rows, errors)
SELECT source, ARRAY[project_id], now() - day * interval '1 day', 10, 0, 0, '[]'
FROM generate_series(30, 0, -1) day, coverage;

CREATE TEMP TABLE made AS
SELECT *, CASE WHEN due_at > now() THEN NULL WHEN luck < 0.62 THEN 'hit' WHEN luck < 0.70 THEN 'partial'
               WHEN luck < 0.95 THEN 'miss' ELSE 'needs_human_review' END AS verdict
FROM (SELECT n, 'p-' || n AS id, 'project-' || n / 5 % {projects} AS project_id, random() AS luck,
             md5((1 + n::bigint * 7919 % {records})::text) AS evidence_id,
             date_trunc('day', now() + interval '14 days' - interval '379 days' * (1 - n::float / {predictions}),
                        'Asia/Taipei') AS due_at
      FROM generate_series(1, {predictions}) n) numbered;
ALTER TABLE made ADD outcome text;
UPDATE made SET outcome = CASE verdict WHEN 'hit' THEN 'delivered' WHEN 'partial' THEN 'part_delivered'
    WHEN 'miss' THEN 'no_evidence' WHEN 'needs_human_review' THEN 'uncertain' ELSE 'waiting' END;

INSERT INTO prediction_validation_scores (seq, prediction_id, hit_score, verdict, outcome, stage, hit_probability,
    observed, conflicting, judge_version, policy_version, validated_at, cited, inputs, correlation_id)
OVERRIDING SYSTEM VALUE
SELECT n, id, (100 - luck * 100)::int, verdict, outcome,
       CASE WHEN verdict IS NULL THEN 'preliminary' ELSE 'final' END,
       1 - luck, verdict IS NOT NULL, false, 'made-up', 'made-up', least(now(), due_at + luck * interval '2 days'),
       CASE WHEN verdict <> 'miss' THEN ARRAY[evidence_id] ELSE '{{}}' END, '{{}}', '' FROM made;
SELECT setval(pg_get_serial_sequence('prediction_validation_scores', 'seq'), {predictions});
INSERT INTO prediction_evidence_links
SELECT n, 0, id, evidence_id, 0.9, jsonb_build_object(
    'evidence_id', evidence_id, 'source_type', 'github_commit', 'source_id', left(evidence_id, 12),
    'event_time', due_at - interval '2 days', 'finding', 'supports', 'match_strength', 0.9, 'relevance', 0.9,
    'quote', '[0, 40]'::jsonb)
FROM made WHERE verdict <> 'miss';
INSERT INTO scoring_state
SELECT id, project_id, tstzrange(due_at - interval '44 days', due_at + interval '30 days'), 0, 'made-up',
       verdict IS NOT NULL, verdict IS NOT NULL, CASE WHEN verdict IS NULL THEN due_at END, n, '', '{{}}', '[]'
FROM made;
INSERT INTO prediction_ledger (prediction_id, review_id, project_id, predicted_at, prediction_text,
    expected_signal_type, expected_by, risk_tier, declared_tier, probability, predictor, predictor_version,
    recorded_at, updated_at, due_at, status, machine_status, score_seq, machine_verdict, outcome, observed, cited,
    settled_at, needs_person_since)
SELECT id, 'review-' || n / 5, project_id, due_at - interval '14 days',
       '報表模組 ' || n % 97 || ' 會修好第 ' || n || ' 號報表匯出時的邊界錯誤',
       (ARRAY['github_commit', 'action_completed', 'status_change', 'message'])[1 + n % 4],
       (due_at AT TIME ZONE 'Asia/Taipei')::date - 1, 'low', 'low', round((0.3 + random() * 0.7)::numeric, 2),
       'predictor-' || n / 5 % 3, 'v' || 1 + 4 * n / ({predictions} + 1), due_at - interval '14 days', s.validated_at,
       due_at, settled.status, settled.status, n, m.verdict, m.outcome, s.observed, s.cited,
       CASE WHEN settled.status <> 'pending' THEN s.validated_at END,
       CASE WHEN m.outcome = 'uncertain' THEN s.validated_at END
FROM made m JOIN prediction_validation_scores s ON s.seq = m.n,
     LATERAL (SELECT coalesce(nullif(m.verdict, 'needs_human_review'), 'pending')) settled (status)
ORDER BY n;

-- A fifth of the verdicts are audited, and people have worked through all but the last month.
INSERT INTO audit_draws
SELECT prediction_id, predictor, random() < 0.2, 0.2, machine_verdict, settled_at
FROM prediction_ledger WHERE settled_at IS NOT NULL;
INSERT INTO audit_log (action, prediction_id, actor, token_id, timestamp, reason, old_verdict, new_verdict,
                       evidence_ids, details)
SELECT 'verdict', prediction_id, 'owner', 1, due_at + interval '3 days', 'checked', l.machine_verdict,
       CASE WHEN l.status = 'pending' OR random() < 0.05 THEN 'miss' ELSE l.status END, '{{}}', '{{}}'
FROM prediction_ledger l LEFT JOIN audit_draws USING (prediction_id)
WHERE (selected OR l.outcome = 'uncertain') AND due_at < now() - interval '30 days';
UPDATE prediction_ledger SET status = decided_verdict WHERE decided_verdict <> status;
INSERT INTO applied_rubrics VALUES (0);
"""


@contextmanager
def scratch_postgres():
    with (
        tempfile.TemporaryDirectory() as folder,
        embedded_postgres(Path(folder), postgres_bin(Settings())) as server,
    ):
        yield server


async def fill(rt, predictions, records):
    await ensure_owner(rt)
    sizes = {
        "predictions": predictions,
        "records": records,
        "projects": max(1, predictions // 1000),
    }
    await rt.pool.execute(_FILL.format(**sizes))
    await rt.pool.execute("ANALYZE")
    await daily_totals.recount(rt)
    await rt.pool.execute("VACUUM ANALYZE")


@asynccontextmanager
async def populated(predictions=100_000, records=1_000_000):
    """A runtime with no service running, whose owner has `OWNER_TOKEN`."""
    with scratch_postgres() as server:
        async with runtime(Settings(owner_token=OWNER_TOKEN), server.url, Policy()) as rt:
            await fill(rt, predictions, records)
            yield rt
