ALTER TABLE prediction_ledger ADD COLUMN tags text[] NOT NULL DEFAULT '{}', ADD COLUMN origin text;

-- What a language model found in a review, as offsets, by a hash of the review's items.
CREATE TABLE extraction_answers (key text PRIMARY KEY, forecasts jsonb NOT NULL);

-- Whether each naive forecaster expected the claim to hold.
ALTER TABLE prediction_validation_scores ADD COLUMN guesses jsonb;
CREATE OR REPLACE VIEW score_history AS SELECT * FROM prediction_validation_scores;

DROP VIEW daily_standings, single_standings, daily_draws, single_draws;
CREATE OR REPLACE VIEW standings AS
SELECT l.prediction_id, l.seq, l.review_id, l.project_id, l.predicted_at, l.prediction_text,
       l.expected_signal_type, l.expected_by, l.risk_tier, l.owner_profile_id, l.hermes_job_id,
       l.probability, l.predictor, l.predictor_version, l.recorded_at, l.due_at, l.risk_topic,
       l.is_vague, l.is_repeat, l.score_seq, l.machine_verdict, l.proposed_verdict, l.outcome,
       l.observed, l.conflicting,
       l.updated_at, l.decision_id, l.decided_by, l.decided_at, l.error_type,
       coalesce(l.decided_verdict, l.machine_status) AS status,
       coalesce(l.decided_verdict, l.machine_verdict) AS verdict,
       least(l.settled_at, l.decided_at) AS settled_at,
       least(l.settled_at, l.decided_at) IS NULL AS is_open,
       l.observed OR l.decision_id IS NOT NULL AS is_checked,
       l.hit_probability, l.review_job_id, l.tags, l.origin,
       -- As a subquery, it costs nothing to a query that does not ask for it.
       (SELECT claim_kind FROM prediction_validation_scores WHERE seq = l.score_seq) AS claim_kind
FROM prediction_ledger l;

CREATE VIEW single_standings AS
SELECT *, verdict = 'needs_human_review' AS needs_review, outcome = 'already_true' AS already_true,
       1 AS count,
       -- Quantiles and calibration need every value. Totals pack them end to end.
       float8send(probability) AS probabilities,
       float8send(date_part('epoch', settled_at - due_at)) AS seconds_to_settle,
       CASE WHEN verdict = 'needs_human_review' THEN coalesce(hit_probability, 0.5) END AS expected_hits
FROM standings;

CREATE VIEW single_draws AS
SELECT s.*, a.machine_verdict AS drawn_verdict, CASE WHEN a.selected THEN a.answer END AS answer,
       -- An answer is a decision. Saying so lets the join leave out most of the ledger.
       a.selected AND a.answer IS NOT NULL AND s.decision_id IS NOT NULL AS is_answered,
       a.sampling_probability, 1 AS count
FROM audit_population a JOIN standings s USING (prediction_id)
WHERE a.answer IS DISTINCT FROM 'void';

CREATE VIEW daily_standings AS
SELECT * FROM standing_totals WHERE expected_by NOT IN (SELECT DISTINCT expected_by FROM changed_days)
UNION ALL
SELECT kept_by, expected_by, due_at, project_id, predictor, predictor_version, expected_signal_type,
       status, observed, is_checked, is_open, needs_review, already_true, is_vague, is_repeat,
       predicted_at, count, probabilities, seconds_to_settle, expected_hits
FROM single_standings, (VALUES ('project'), ('predictor'), ('signal_type')) each (kept_by)
WHERE expected_by = ANY (ARRAY(SELECT DISTINCT expected_by FROM changed_days));

CREATE VIEW daily_draws AS
SELECT * FROM draw_totals WHERE expected_by NOT IN (SELECT DISTINCT expected_by FROM changed_days)
UNION ALL
SELECT kept_by, expected_by, due_at, project_id, predictor, predictor_version, expected_signal_type,
       drawn_verdict, answer, is_answered, sampling_probability, count
FROM single_draws, (VALUES ('project'), ('predictor'), ('signal_type')) each (kept_by)
WHERE expected_by = ANY (ARRAY(SELECT DISTINCT expected_by FROM changed_days));
