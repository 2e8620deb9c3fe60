ALTER TABLE evidence
    ADD COLUMN changes text NOT NULL DEFAULT '',
    -- Set when the true time is only known to lie between this and event_time.
    ADD COLUMN earliest timestamptz;

CREATE OR REPLACE VIEW readable_evidence AS SELECT * FROM evidence WHERE erased_at IS NULL;
CREATE OR REPLACE VIEW evidence_records AS SELECT * FROM evidence;
