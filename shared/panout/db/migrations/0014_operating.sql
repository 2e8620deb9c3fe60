-- The transaction that wrote this row. pg_restore writes it again, so its xmin then differs.
CREATE TABLE database_mark (written_by xid);
INSERT INTO database_mark VALUES (NULL);

CREATE TABLE restores (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- Added to every status sequence. It is a clock, since the backup cannot know what came after
    -- it, and no status changes once a second for long.
    sequence_base bigint NOT NULL DEFAULT ceil(date_part('epoch', now() - '2020-01-01T00:00Z')),
    -- The consumers that have been sent back to the start of the stream.
    rewound text[] NOT NULL DEFAULT '{}',
    is_announced boolean NOT NULL DEFAULT false
);
CREATE VIEW last_restore AS SELECT * FROM restores ORDER BY id DESC LIMIT 1;

ALTER TABLE review_receipts ADD COLUMN is_dismissed boolean NOT NULL DEFAULT false;
CREATE INDEX receipts_by_review ON review_receipts (review_id, id);
CREATE INDEX receipts_rejected ON review_receipts (id) WHERE schema_errors > 0;
-- Their alerts have already been called off.
UPDATE review_receipts r SET is_dismissed = true
WHERE schema_errors > 0 AND EXISTS (
    SELECT FROM review_receipts n WHERE n.project_id IS NOT DISTINCT FROM r.project_id AND n.id > r.id);
-- Rejected, and since then not dismissed, not sent again, and not made good by an import.
CREATE VIEW rejected_reviews AS
SELECT * FROM review_receipts r
WHERE schema_errors > 0 AND NOT is_dismissed
  AND NOT EXISTS (
      SELECT FROM review_receipts n
      WHERE n.review_id = r.review_id AND n.id > r.id
        AND (n.project_id = r.project_id OR r.project_id IS NULL)
        AND n.accepted_rows + n.duplicate_rows + n.schema_errors > 0)
  AND schema_errors > (
      SELECT count(*) FROM prediction_ledger l
      WHERE l.review_id = r.review_id AND l.recorded_at > r.received_at
        AND (l.project_id = r.project_id OR r.project_id IS NULL));

ALTER TABLE sync_runs
    ADD COLUMN is_pushed boolean NOT NULL DEFAULT false,
    -- By project, where the rejected rows could be told apart. Otherwise all share the run's rate.
    ADD COLUMN error_rates jsonb;
UPDATE sync_runs SET is_pushed = true WHERE source NOT IN (SELECT source FROM source_cursors);
CREATE OR REPLACE VIEW sync_history AS SELECT * FROM sync_runs WHERE NOT is_forgotten;

-- One row for each evidence.submitted event, so that a redelivery changes nothing.
CREATE TABLE evidence_receipts (event_key text PRIMARY KEY);

ALTER TABLE alerts
    ADD COLUMN details jsonb NOT NULL DEFAULT '{}',
    -- Raised during a silence, so people have not been told.
    ADD COLUMN is_held boolean NOT NULL DEFAULT false,
    -- When someone acknowledged the overruled high-risk hits that it listed.
    ADD COLUMN overruled_seen_at timestamptz;

CREATE TABLE silences (
    silence_id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- A metric or a page, and what it is about. Null matches any.
    alert text,
    about text,
    starts_at timestamptz NOT NULL,
    ends_at timestamptz NOT NULL,
    reason text NOT NULL,
    created_by text NOT NULL
);
INSERT INTO silences (alert, about, starts_at, ends_at, reason, created_by)
SELECT metric, about, opened_at, silenced_until, 'see the audit log', 'panout'
FROM alerts WHERE resolved_at IS NULL AND silenced_until IS NOT NULL;
