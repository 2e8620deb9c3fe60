-- Sources that were added in the console or over HTTP.
CREATE TABLE source_connections (
    name text PRIMARY KEY,
    settings jsonb NOT NULL,
    version integer NOT NULL DEFAULT 1
);
-- A table of their own, so that a backup can leave them out.
CREATE TABLE source_secrets (
    name text PRIMARY KEY REFERENCES source_connections ON DELETE CASCADE,
    secrets jsonb NOT NULL
);
CREATE TABLE sync_requests (
    source text PRIMARY KEY,
    requested_at timestamptz NOT NULL,
    turn integer NOT NULL DEFAULT 1,
    records integer NOT NULL DEFAULT 0
);
ALTER TABLE sync_runs ADD COLUMN failure_message jsonb;
CREATE OR REPLACE VIEW sync_history AS SELECT * FROM sync_runs WHERE NOT is_forgotten;

-- What a source calls someone, in lower case, and who that is.
CREATE TABLE person_aliases (alias text PRIMARY KEY, profile_id text NOT NULL);

CREATE TABLE lesson_edits (
    project_id text NOT NULL,
    key text NOT NULL,
    advice text NOT NULL,
    is_dismissed boolean NOT NULL,
    version integer NOT NULL DEFAULT 1,
    PRIMARY KEY (project_id, key)
);

CREATE TABLE imports (
    import_id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name text,
    actor text NOT NULL,
    imported_at timestamptz NOT NULL,
    -- Null stands for rows with no project.
    project_ids text[] NOT NULL,
    prediction_ids text[] COLLATE "C" NOT NULL,
    taken_back_at timestamptz
);
CREATE INDEX ledger_decided ON prediction_ledger (decided_at, seq) WHERE decision_id IS NOT NULL;
CREATE INDEX audit_taken_back ON audit_log (prediction_id) WHERE details ? 'taken_back';
CREATE VIEW taken_back_predictions AS
SELECT l.prediction_id, l.project_id, l.risk_tier
FROM audit_log a JOIN prediction_ledger l ON l.prediction_id = a.prediction_id AND l.decision_id = a.id
WHERE a.details ? 'taken_back';

ALTER TABLE audit_draws
    ADD COLUMN is_double boolean NOT NULL DEFAULT false,
    -- Both as they were when the second person answered, whatever is decided later.
    ADD COLUMN first_answer text,
    ADD COLUMN second_answer text;
CREATE INDEX audit_draws_double ON audit_draws (prediction_id) WHERE is_double;
CREATE VIEW double_audits AS
SELECT prediction_id, first_answer, second_answer FROM audit_draws WHERE is_double AND second_answer IS NOT NULL;
CREATE VIEW second_audits_waiting AS
SELECT l.prediction_id, l.project_id, l.risk_tier, l.decided_at AS since,
       ARRAY(SELECT actor FROM audit_log WHERE prediction_id = l.prediction_id AND action = 'verdict') AS seen_by
FROM audit_draws a, LATERAL (SELECT * FROM prediction_ledger WHERE prediction_id = a.prediction_id LIMIT 1) l
WHERE a.is_double AND a.answer <> 'void' AND a.second_answer IS NULL;

-- An entry that `restores` an earlier one brings back who decided and what they had seen.
CREATE OR REPLACE FUNCTION apply_decision() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    item prediction_ledger;
    earlier audit_log;
    held text;
BEGIN
    SELECT * INTO STRICT item FROM prediction_ledger WHERE prediction_id = NEW.prediction_id FOR UPDATE;
    SELECT role INTO held FROM unrevoked_tokens
    WHERE token_id = NEW.token_id AND name = NEW.actor
      AND (expires_at IS NULL OR expires_at > NEW.timestamp)
      AND (projects IS NULL OR item.project_id = ANY (projects));
    IF held IS NULL OR NOT (
        held IN ('owner', 'governance')
        OR held = 'implementer' AND item.risk_tier <> 'high' AND NEW.action = 'verdict'
    ) THEN
        RAISE EXCEPTION '% may not decide %', NEW.actor, NEW.prediction_id
            USING ERRCODE = 'insufficient_privilege';
    END IF;
    IF NEW.action = 'verdict' THEN
        SELECT * INTO earlier FROM audit_log
        WHERE id = (NEW.details ->> 'restores')::bigint AND prediction_id = NEW.prediction_id
          AND new_verdict = NEW.new_verdict;
        IF FOUND THEN
            item.cited := ARRAY(SELECT evidence_id FROM prediction_evidence_links
                                WHERE score_seq = (earlier.details ->> 'score_seq')::bigint);
        END IF;
        UPDATE prediction_ledger
        SET updated_at = NEW.timestamp,
            (decision_id, decided_verdict, decided_by, decided_role, decided_at, error_type, seen) = (
                SELECT NEW.id, NEW.new_verdict, coalesce(earlier.actor, NEW.actor), held,
                       coalesce(earlier.timestamp, NEW.timestamp),
                       NEW.details ->> 'error_type', item.cited || NEW.evidence_ids
                WHERE NEW.new_verdict IS NOT NULL)
        WHERE prediction_id = NEW.prediction_id;
        UPDATE audit_draws SET answer = NEW.new_verdict WHERE prediction_id = NEW.prediction_id;
    END IF;
    RETURN NULL;
END $$;
