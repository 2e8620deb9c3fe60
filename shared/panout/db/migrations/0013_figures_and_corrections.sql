-- The one test of a token's project scope. A null scope is every project.
CREATE FUNCTION in_scope(project_id text, scope text[]) RETURNS boolean LANGUAGE sql IMMUTABLE
    AS 'SELECT scope IS NULL OR project_id = ANY (scope)';

ALTER TABLE prediction_ledger
    ADD COLUMN hit_probability double precision,
    ADD COLUMN review_job_id text,
    -- The prediction as first supplied, once it has been corrected.
    ADD COLUMN original jsonb;
UPDATE prediction_ledger l SET hit_probability = s.hit_probability
FROM prediction_validation_scores s WHERE s.seq = l.score_seq AND s.hit_probability IS NOT NULL;

-- A correction can move a deadline, which changes the totals of the day that it leaves too.
CREATE FUNCTION note_left_day() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO changed_days VALUES (OLD.expected_by);
    RETURN NULL;
END $$;
CREATE TRIGGER note_moved AFTER UPDATE OF expected_by ON prediction_ledger
    FOR EACH ROW EXECUTE FUNCTION note_left_day();

DROP VIEW daily_standings, single_standings;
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
       l.hit_probability, l.review_job_id
FROM prediction_ledger l;

ALTER TABLE standing_totals ADD COLUMN expected_hits double precision;
INSERT INTO changed_days SELECT DISTINCT expected_by FROM prediction_ledger;

CREATE VIEW single_standings AS
SELECT *, verdict = 'needs_human_review' AS needs_review, outcome = 'already_true' AS already_true,
       1 AS count,
       -- Quantiles and calibration need every value. Totals pack them end to end.
       float8send(probability) AS probabilities,
       float8send(date_part('epoch', settled_at - due_at)) AS seconds_to_settle,
       CASE WHEN verdict = 'needs_human_review' THEN coalesce(hit_probability, 0.5) END AS expected_hits
FROM standings;

CREATE VIEW daily_standings AS
SELECT * FROM standing_totals WHERE expected_by NOT IN (SELECT DISTINCT expected_by FROM changed_days)
UNION ALL
SELECT kept_by, expected_by, due_at, project_id, predictor, predictor_version, expected_signal_type,
       status, observed, is_checked, is_open, needs_review, already_true, is_vague, is_repeat,
       predicted_at, count, probabilities, seconds_to_settle, expected_hits
FROM single_standings, (VALUES ('project'), ('predictor'), ('signal_type')) each (kept_by)
WHERE expected_by = ANY (ARRAY(SELECT DISTINCT expected_by FROM changed_days));

ALTER TABLE alerts ADD COLUMN has_paused boolean NOT NULL DEFAULT false;
UPDATE alerts SET has_paused = true WHERE metric = 'hit_rate';

-- The rubric now matches more spellings, so open predictions are checked against it again.
DELETE FROM applied_rubrics;

-- Made at start-up for the first owner. A new PANOUT_OWNER_TOKEN ends it.
ALTER TABLE tokens ADD COLUMN is_from_setting boolean NOT NULL DEFAULT false;
UPDATE tokens t SET is_from_setting = true FROM audit_log a
WHERE a.action = 'token' AND a.token_id IS NULL AND a.details ->> 'token_id' = t.token_id::text
  AND t.name = 'owner' AND t.role = 'owner' AND t.projects IS NULL AND t.expires_at IS NULL;
