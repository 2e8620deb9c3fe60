-- Totals by deadline, so that the figures need not scan the ledger. A writer only notes which days
-- it changed. A reader counts those days afresh and takes the rest from the totals.

-- `expected_by` never changes, whereas `due_at` moves with the time zone.
CREATE INDEX ledger_by_day ON prediction_ledger (expected_by);
CREATE INDEX ledger_by_predictor ON prediction_ledger (coalesce(predictor, 'unknown'), due_at);
CREATE INDEX audit_draws_answered ON audit_draws (prediction_id)
    INCLUDE (selected, machine_verdict, answer, sampling_probability) WHERE selected AND answer IS NOT NULL;

-- It has no key, so writers never wait for one another here. The watchdog empties it.
CREATE TABLE changed_days (expected_by date NOT NULL);
INSERT INTO changed_days SELECT DISTINCT expected_by FROM prediction_ledger;

CREATE FUNCTION note_changed_days() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO changed_days SELECT DISTINCT expected_by FROM changed;
    RETURN NULL;
END $$;
CREATE TRIGGER note_inserted AFTER INSERT ON prediction_ledger REFERENCING NEW TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION note_changed_days();
CREATE TRIGGER note_updated AFTER UPDATE ON prediction_ledger REFERENCING NEW TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION note_changed_days();

CREATE FUNCTION note_drawn_day() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO changed_days
    SELECT expected_by FROM prediction_ledger WHERE prediction_id = NEW.prediction_id;
    RETURN NULL;
END $$;
CREATE TRIGGER note_drawn AFTER INSERT OR UPDATE ON audit_draws
    FOR EACH ROW EXECUTE FUNCTION note_drawn_day();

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
       l.observed OR l.decision_id IS NOT NULL AS is_checked
FROM prediction_ledger l;

-- Each prediction, and each draw of the audit, as a total of one.
CREATE VIEW single_standings AS
SELECT *, verdict = 'needs_human_review' AS needs_review, outcome = 'already_true' AS already_true,
       1 AS count,
       -- Quantiles and calibration need every value. Totals pack them end to end.
       float8send(probability) AS probabilities,
       float8send(date_part('epoch', settled_at - due_at)) AS seconds_to_settle
FROM standings;

CREATE VIEW single_draws AS
SELECT s.*, a.machine_verdict AS drawn_verdict, CASE WHEN a.selected THEN a.answer END AS answer,
       -- An answer is a decision. Saying so lets the join leave out most of the ledger.
       a.selected AND a.answer IS NOT NULL AND s.decision_id IS NOT NULL AS is_answered,
       a.sampling_probability, 1 AS count
FROM audit_population a JOIN standings s USING (prediction_id)
WHERE a.answer IS DISTINCT FROM 'void';

-- A day is totalled three times over, as `kept_by` says: by project, by predictor and version, and
-- by signal type. Totals by all of them at once would be nearly as many as the predictions.
CREATE TABLE standing_totals (
    kept_by text COLLATE "C" NOT NULL,
    expected_by date NOT NULL,
    due_at timestamptz NOT NULL,
    project_id text COLLATE "C",
    predictor text COLLATE "C",
    predictor_version text COLLATE "C",
    expected_signal_type text COLLATE "C",
    status text NOT NULL,
    observed boolean NOT NULL,
    is_checked boolean NOT NULL,
    is_open boolean NOT NULL,
    needs_review boolean,
    already_true boolean,
    is_vague boolean NOT NULL,
    is_repeat boolean NOT NULL,
    -- The earliest.
    predicted_at timestamptz,
    count integer NOT NULL,
    probabilities bytea,
    seconds_to_settle bytea
);
CREATE INDEX standing_totals_by_day ON standing_totals (expected_by);
CREATE INDEX standing_totals_by_key ON standing_totals (kept_by, project_id, due_at);

CREATE TABLE draw_totals (
    kept_by text COLLATE "C" NOT NULL,
    expected_by date NOT NULL,
    due_at timestamptz NOT NULL,
    project_id text COLLATE "C",
    predictor text COLLATE "C",
    predictor_version text COLLATE "C",
    expected_signal_type text COLLATE "C",
    drawn_verdict text NOT NULL,
    answer text,
    is_answered boolean NOT NULL,
    sampling_probability double precision NOT NULL,
    count integer NOT NULL
);
CREATE INDEX draw_totals_by_day ON draw_totals (expected_by);
CREATE INDEX draw_totals_by_key ON draw_totals (kept_by, project_id, due_at);

-- For any one `kept_by`, these sum to the same as the single views, in any snapshot.
CREATE VIEW daily_standings AS
SELECT * FROM standing_totals WHERE expected_by NOT IN (SELECT DISTINCT expected_by FROM changed_days)
UNION ALL
SELECT kept_by, expected_by, due_at, project_id, predictor, predictor_version, expected_signal_type,
       status, observed, is_checked, is_open, needs_review, already_true, is_vague, is_repeat,
       predicted_at, count, probabilities, seconds_to_settle
FROM single_standings, (VALUES ('project'), ('predictor'), ('signal_type')) each (kept_by)
WHERE expected_by = ANY (ARRAY(SELECT DISTINCT expected_by FROM changed_days));

CREATE VIEW daily_draws AS
SELECT * FROM draw_totals WHERE expected_by NOT IN (SELECT DISTINCT expected_by FROM changed_days)
UNION ALL
SELECT kept_by, expected_by, due_at, project_id, predictor, predictor_version, expected_signal_type,
       drawn_verdict, answer, is_answered, sampling_probability, count
FROM single_draws, (VALUES ('project'), ('predictor'), ('signal_type')) each (kept_by)
WHERE expected_by = ANY (ARRAY(SELECT DISTINCT expected_by FROM changed_days));

-- A forgotten source's runs stay on record, but no longer describe a source or raise an alert.
ALTER TABLE sync_runs ADD is_forgotten boolean NOT NULL DEFAULT false;
UPDATE sync_runs r SET is_forgotten = true FROM audit_log a
WHERE a.action = 'source_forgotten' AND a.details ->> 'source' = r.source AND r.finished_at <= a.timestamp;
CREATE OR REPLACE VIEW sync_history AS SELECT * FROM sync_runs WHERE NOT is_forgotten;

-- The id is the state's, whose key it is. With the score's, one look-up scanned all of the state.
CREATE OR REPLACE VIEW latest_scores AS
SELECT s.seq, s.score_id, t.prediction_id, s.hit_score, s.verdict, s.proposed_verdict, s.outcome,
       s.stage, s.hit_probability, s.false_positive_risk, s.observed, s.conflicting, s.judge_version,
       s.policy_version, s.validated_at, s.cited, s.inputs, s.correlation_id
FROM scoring_state t JOIN prediction_validation_scores s ON s.seq = t.score_seq;

-- A list that finds few Results, as a poll for changes usually does, read the whole ledger.
CREATE INDEX ledger_by_status ON prediction_ledger (coalesce(decided_verdict, machine_status));
CREATE INDEX ledger_by_change ON prediction_ledger (updated_at);
