ALTER TABLE evidence
    ADD COLUMN day_only boolean NOT NULL DEFAULT false,
    ADD COLUMN author text,
    -- Set where the id is no longer the one that the content gives.
    ADD COLUMN stored_id text,
    -- Its author or its branch took it back, so it supports nothing.
    ADD COLUMN withdrawn_at timestamptz;
CREATE INDEX evidence_by_row ON evidence (project_id, source_id);
CREATE INDEX evidence_erased ON evidence (project_id, event_time) WHERE erased_at IS NOT NULL;
CREATE INDEX evidence_unsure ON evidence (project_id, event_time) WHERE earliest IS NOT NULL;

-- A commit's id used to come from its hash alone. Citations name it, so it stays.
UPDATE evidence SET stored_id = evidence_id WHERE source_type = 'github_commit';
UPDATE evidence e SET withdrawn_at = erased_at FROM audit_log a
WHERE a.action = 'erasure' AND a.token_id IS NULL AND a.reason = 'unsent in LINE'
  AND e.evidence_id = ANY (a.evidence_ids);

CREATE OR REPLACE VIEW readable_evidence AS
SELECT * FROM evidence WHERE erased_at IS NULL AND withdrawn_at IS NULL;
CREATE OR REPLACE VIEW evidence_records AS SELECT * FROM evidence;

ALTER TABLE coverage ADD COLUMN is_retired boolean NOT NULL DEFAULT false;
-- Each imported file used to be a source of its own, which no later export brings up to date.
UPDATE coverage SET is_retired = true WHERE source ~* '\.(csv|tsv|txt|xlsx|xlsm|json|jsonl|ndjson)$';
CREATE OR REPLACE VIEW source_coverage AS
SELECT project_id, source, source_type, signal_types, upper(covered) AS covered_through,
       (SELECT coalesce(jsonb_agg(jsonb_build_object('start', lower(r), 'end', upper(r))), '[]')
        FROM unnest(covered) r) AS intervals,
       is_retired
FROM coverage;

-- What each branch held when it was last read, which shows what a push has added or removed.
CREATE TABLE branches (branch text PRIMARY KEY, seen_from timestamptz NOT NULL, seen_through timestamptz NOT NULL);
CREATE TABLE branch_commits (
    branch text NOT NULL,
    project_id text COLLATE "C" NOT NULL,
    source_id text COLLATE "C" NOT NULL,
    landed_at timestamptz NOT NULL,
    is_removed boolean NOT NULL DEFAULT false,
    PRIMARY KEY (branch, source_id, project_id)
);
-- The next run reads each branch whole, to fill that in.
DELETE FROM source_cursors WHERE cursor ? 'tip' OR cursor ? 'marks';

ALTER TABLE line_listeners
    -- Of the channel secret. Deliveries may have been refused before it was changed.
    ADD COLUMN secret_digest text,
    -- The public address has answered at every heartbeat since heard_at.
    ADD COLUMN was_reachable boolean NOT NULL DEFAULT false;
ALTER TABLE line_messages
    ADD COLUMN sent_at timestamptz,
    ADD COLUMN edited_at timestamptz,
    ADD COLUMN is_unsent boolean NOT NULL DEFAULT false;
UPDATE line_messages m SET (sent_at, is_unsent) = (
    SELECT min(event_time), m.source_id IS NULL OR coalesce(bool_or(withdrawn_at IS NOT NULL), false)
    FROM evidence e WHERE e.source_id = m.source_id);
-- Groups that have sent a signed event, so that their ids can be found.
CREATE TABLE line_groups (group_id text PRIMARY KEY, heard_at timestamptz NOT NULL);

-- Every zone that times with no offset have been read in.
CREATE TABLE time_zones (name text PRIMARY KEY, is_current boolean NOT NULL DEFAULT false);
INSERT INTO time_zones SELECT 'Asia/Taipei' WHERE EXISTS (
    SELECT FROM prediction_ledger WHERE due_at = (expected_by + 1)::timestamp AT TIME ZONE INTERVAL '+08:00');
CREATE INDEX ledger_by_owner ON prediction_ledger (owner_profile_id) WHERE owner_profile_id IS NOT NULL;

ALTER TABLE sync_runs ADD COLUMN warnings jsonb NOT NULL DEFAULT '[]';
CREATE OR REPLACE VIEW sync_history AS SELECT * FROM sync_runs WHERE NOT is_forgotten;

-- Erasures whose text may still lie in the table's dead rows and in the write-ahead log.
CREATE TABLE pending_scrubs (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY);
INSERT INTO pending_scrubs SELECT FROM erasures LIMIT 1;
-- The planner's samples would otherwise keep copies of the text.
ALTER TABLE evidence ALTER text SET STATISTICS 0, ALTER changes SET STATISTICS 0,
    ALTER url SET STATISTICS 0, ALTER file SET STATISTICS 0, ALTER paths SET STATISTICS 0,
    ALTER author SET STATISTICS 0;
