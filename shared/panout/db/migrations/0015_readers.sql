ALTER TABLE prediction_validation_scores ADD claim_kind text, ADD count jsonb, ADD doubt text;
CREATE OR REPLACE VIEW score_history AS SELECT * FROM prediction_validation_scores;

-- Only a replay lets a new judge change a final verdict that no new record bears on.
ALTER TABLE scoring_queue ADD is_replay boolean NOT NULL DEFAULT false;

CREATE INDEX ledger_by_job ON prediction_ledger (hermes_job_id) WHERE hermes_job_id IS NOT NULL;
CREATE INDEX evidence_by_erasure ON evidence (erased_at) WHERE erased_at IS NOT NULL;
CREATE INDEX tasks_by_project ON evidence (project_id) WHERE source_type = 'action_item';

-- What a server answered, by a hash of what it was asked. Ids and offsets only.
CREATE TABLE reader_answers (key text PRIMARY KEY, answer jsonb NOT NULL);

CREATE TABLE reader_calls (backend text NOT NULL, called_at timestamptz NOT NULL, tokens bigint NOT NULL);
CREATE INDEX reader_calls_by_time ON reader_calls (backend, called_at);

-- Predictions that wait to be put to a backend's server.
CREATE TABLE reader_questions (
    prediction_id text COLLATE "C" NOT NULL,
    backend text NOT NULL,
    not_before timestamptz NOT NULL,
    is_shadow boolean NOT NULL DEFAULT false,
    attempts integer NOT NULL DEFAULT 0,
    failure text,
    PRIMARY KEY (prediction_id, backend)
);
CREATE VIEW reader_failures AS
SELECT prediction_id, backend, failure FROM reader_questions WHERE failure IS NOT NULL;

-- A citation may quote what a commit changed, which follows its message.
CREATE OR REPLACE VIEW score_links AS
SELECT k.score_seq, k.rank, k.citation, e.text || coalesce(chr(10) || nullif(e.changes, ''), '') AS text, e.url
FROM prediction_evidence_links k LEFT JOIN evidence e USING (evidence_id);
