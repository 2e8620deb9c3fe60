-- The schema as it stands, for reading. scripts/schema writes this file from migrations/, whose
-- comments give the reasons. roles.py says which service may write each table.

CREATE FUNCTION announce_outbox() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    -- Only the committing process's relay is woken. The others poll, in case it has none or dies.
    PERFORM pg_notify('outbox_' || md5(current_setting('application_name')), '');
    RETURN NULL;
END $$;

CREATE FUNCTION apply_decision() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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

CREATE FUNCTION guard_high_risk() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF NEW.risk_tier = 'high' AND (
        NEW.decided_role NOT IN ('owner', 'governance')
        OR NEW.status IS DISTINCT FROM OLD.status AND NEW.status <> coalesce(NEW.decided_verdict, 'pending')
    ) THEN
        RAISE EXCEPTION 'a high-risk status changes only on approval by an owner or governance'
            USING ERRCODE = 'insufficient_privilege';
    END IF;
    IF array_position('{low,medium,high}', NEW.risk_tier) < array_position('{low,medium,high}', OLD.risk_tier)
       AND NEW.risk_tier IS DISTINCT FROM (
           SELECT details ->> 'new_tier' FROM audit_log
           WHERE prediction_id = NEW.prediction_id AND action = 'tier' ORDER BY id DESC LIMIT 1
       ) THEN
        RAISE EXCEPTION 'only a person lowers a tier' USING ERRCODE = 'insufficient_privilege';
    END IF;
    RETURN NEW;
END $$;

CREATE FUNCTION in_scope(project_id text, scope text[]) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $$SELECT scope IS NULL OR project_id = ANY (scope)$$;

CREATE FUNCTION note_changed_days() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO changed_days SELECT DISTINCT expected_by FROM changed;
    RETURN NULL;
END $$;

CREATE FUNCTION note_drawn_day() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO changed_days
    SELECT expected_by FROM prediction_ledger WHERE prediction_id = NEW.prediction_id;
    RETURN NULL;
END $$;

CREATE FUNCTION note_left_day() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO changed_days VALUES (OLD.expected_by);
    RETURN NULL;
END $$;

CREATE FUNCTION only_from_audit_log() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_OP = 'INSERT' OR pg_trigger_depth() < 2 THEN
        RAISE EXCEPTION 'decisions follow the audit log' USING ERRCODE = 'insufficient_privilege';
    END IF;
    RETURN NULL;
END $$;

CREATE FUNCTION refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION '% is append-only', TG_TABLE_NAME USING ERRCODE = 'insufficient_privilege';
END $$;

CREATE TABLE advisory_scores (
    id bigint NOT NULL,
    prediction_id text NOT NULL COLLATE pg_catalog."C",
    verdict text NOT NULL,
    hit_score double precision NOT NULL,
    reason text NOT NULL,
    actor text NOT NULL,
    submitted_at timestamp with time zone NOT NULL
);

ALTER TABLE advisory_scores ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME advisory_scores_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE alerts (
    alert_id bigint NOT NULL,
    metric text NOT NULL,
    about text NOT NULL,
    project_id text,
    value double precision NOT NULL,
    threshold double precision NOT NULL,
    owner text NOT NULL,
    due_date date NOT NULL,
    notes text[] NOT NULL,
    items jsonb NOT NULL,
    opened_at timestamp with time zone NOT NULL,
    notified_at timestamp with time zone NOT NULL,
    quiet_since timestamp with time zone,
    acknowledged_by text,
    silenced_until timestamp with time zone,
    escalated_at timestamp with time zone,
    resolved_at timestamp with time zone,
    has_paused boolean DEFAULT false NOT NULL,
    details jsonb DEFAULT '{}'::jsonb NOT NULL,
    is_held boolean DEFAULT false NOT NULL,
    overruled_seen_at timestamp with time zone
);

ALTER TABLE alerts ALTER COLUMN alert_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME alerts_alert_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE applied_rubrics (
    version integer NOT NULL
);

CREATE TABLE audit_draws (
    prediction_id text NOT NULL COLLATE pg_catalog."C",
    predictor text NOT NULL COLLATE pg_catalog."C",
    selected boolean NOT NULL,
    sampling_probability double precision NOT NULL,
    machine_verdict text NOT NULL,
    drawn_at timestamp with time zone NOT NULL,
    answer text,
    is_double boolean DEFAULT false NOT NULL,
    first_answer text,
    second_answer text
);

CREATE TABLE audit_log (
    id bigint NOT NULL,
    action text NOT NULL,
    prediction_id text COLLATE pg_catalog."C",
    actor text NOT NULL,
    token_id bigint,
    "timestamp" timestamp with time zone NOT NULL,
    reason text NOT NULL,
    old_verdict text,
    new_verdict text,
    evidence_ids text[] NOT NULL,
    details jsonb NOT NULL,
    CONSTRAINT audit_log_check CHECK (((action <> 'verdict'::text) OR (prediction_id IS NOT NULL))),
    CONSTRAINT audit_log_check1 CHECK (((action <> 'verdict'::text) OR (new_verdict = ANY (ARRAY['hit'::text, 'partial'::text, 'miss'::text, 'void'::text])))),
    CONSTRAINT audit_log_reason_check CHECK ((btrim(reason) <> ''::text))
);

ALTER TABLE audit_log ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME audit_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE VIEW audit_sample AS
 SELECT prediction_id,
    sampling_probability,
    machine_verdict,
    drawn_at,
    answer
   FROM audit_draws
  WHERE selected;

CREATE TABLE branch_commits (
    branch text NOT NULL,
    project_id text NOT NULL COLLATE pg_catalog."C",
    source_id text NOT NULL COLLATE pg_catalog."C",
    landed_at timestamp with time zone NOT NULL,
    is_removed boolean DEFAULT false NOT NULL
);

CREATE TABLE branches (
    branch text NOT NULL,
    seen_from timestamp with time zone NOT NULL,
    seen_through timestamp with time zone NOT NULL
);

CREATE TABLE changed_days (
    expected_by date NOT NULL
);

CREATE TABLE coverage (
    project_id text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL,
    source_type text NOT NULL,
    signal_types text[] NOT NULL,
    covered tstzmultirange NOT NULL,
    is_retired boolean DEFAULT false NOT NULL
);

CREATE TABLE draw_totals (
    kept_by text NOT NULL COLLATE pg_catalog."C",
    expected_by date NOT NULL,
    due_at timestamp with time zone NOT NULL,
    project_id text COLLATE pg_catalog."C",
    predictor text COLLATE pg_catalog."C",
    predictor_version text COLLATE pg_catalog."C",
    expected_signal_type text COLLATE pg_catalog."C",
    drawn_verdict text NOT NULL,
    answer text,
    is_answered boolean NOT NULL,
    sampling_probability double precision NOT NULL,
    count integer NOT NULL
);

CREATE TABLE prediction_ledger (
    prediction_id text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    review_id text COLLATE pg_catalog."C",
    project_id text COLLATE pg_catalog."C",
    predicted_at timestamp with time zone,
    prediction_text text,
    expected_signal_type text NOT NULL COLLATE pg_catalog."C",
    expected_by date NOT NULL,
    risk_tier text NOT NULL,
    owner_profile_id text,
    hermes_job_id text,
    probability double precision,
    predictor text COLLATE pg_catalog."C",
    predictor_version text COLLATE pg_catalog."C",
    recorded_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone NOT NULL,
    declared_tier text NOT NULL,
    risk_topic text,
    repeat_key text COLLATE pg_catalog."C",
    is_vague boolean DEFAULT false NOT NULL,
    is_repeat boolean DEFAULT false NOT NULL,
    revision integer DEFAULT 0 NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    status_sequence integer DEFAULT 0 NOT NULL,
    score_seq bigint,
    machine_status text DEFAULT 'pending'::text NOT NULL,
    machine_verdict text,
    proposed_verdict text,
    outcome text,
    observed boolean DEFAULT false NOT NULL,
    conflicting boolean DEFAULT false NOT NULL,
    cited text[] DEFAULT '{}'::text[] NOT NULL,
    settled_at timestamp with time zone,
    needs_person_since timestamp with time zone,
    decision_id bigint,
    decided_verdict text,
    decided_by text,
    decided_role text,
    decided_at timestamp with time zone,
    error_type text,
    seen text[],
    is_reopened boolean GENERATED ALWAYS AS (((NOT (cited <@ seen)) AND (decided_verdict <> 'void'::text) AND (COALESCE(proposed_verdict, machine_verdict) IS DISTINCT FROM decided_verdict))) STORED,
    hit_probability double precision,
    review_job_id text,
    original jsonb,
    tags text[] DEFAULT '{}'::text[] NOT NULL,
    origin text,
    CONSTRAINT no_machine_status_at_high_risk CHECK (((risk_tier <> 'high'::text) OR (machine_status = 'pending'::text))),
    CONSTRAINT prediction_ledger_risk_tier_check CHECK ((risk_tier = ANY (ARRAY['low'::text, 'medium'::text, 'high'::text]))),
    CONSTRAINT prediction_ledger_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'hit'::text, 'partial'::text, 'miss'::text, 'expired'::text, 'void'::text])))
);

CREATE TABLE prediction_validation_scores (
    seq bigint NOT NULL,
    score_id uuid DEFAULT gen_random_uuid() NOT NULL,
    prediction_id text NOT NULL COLLATE pg_catalog."C",
    hit_score integer,
    verdict text,
    proposed_verdict text,
    outcome text NOT NULL,
    stage text NOT NULL,
    hit_probability double precision,
    false_positive_risk double precision,
    observed boolean NOT NULL,
    conflicting boolean NOT NULL,
    judge_version text NOT NULL,
    policy_version text NOT NULL,
    validated_at timestamp with time zone NOT NULL,
    cited text[] NOT NULL,
    inputs jsonb NOT NULL,
    correlation_id text NOT NULL,
    claim_kind text,
    count jsonb,
    doubt text,
    guesses jsonb
);

CREATE VIEW prediction_states AS
 SELECT prediction_id,
    seq,
    review_id,
    project_id,
    predicted_at,
    prediction_text,
    expected_signal_type,
    expected_by,
    risk_tier,
    owner_profile_id,
    hermes_job_id,
    probability,
    predictor,
    predictor_version,
    recorded_at,
    due_at,
    risk_topic,
    is_vague,
    is_repeat,
    score_seq,
    machine_verdict,
    proposed_verdict,
    outcome,
    observed,
    conflicting,
    updated_at,
    decision_id,
    decided_by,
    decided_at,
    error_type,
    COALESCE(decided_verdict, machine_status) AS status,
    COALESCE(decided_verdict, machine_verdict) AS verdict,
    LEAST(settled_at, decided_at) AS settled_at,
    (LEAST(settled_at, decided_at) IS NULL) AS is_open,
    (observed OR (decision_id IS NOT NULL)) AS is_checked,
    hit_probability,
    review_job_id,
    tags,
    origin,
    ( SELECT prediction_validation_scores.claim_kind
           FROM prediction_validation_scores
          WHERE (prediction_validation_scores.seq = l.score_seq)) AS claim_kind
   FROM prediction_ledger l;

CREATE VIEW single_draws AS
 SELECT s.prediction_id,
    s.seq,
    s.review_id,
    s.project_id,
    s.predicted_at,
    s.prediction_text,
    s.expected_signal_type,
    s.expected_by,
    s.risk_tier,
    s.owner_profile_id,
    s.hermes_job_id,
    s.probability,
    s.predictor,
    s.predictor_version,
    s.recorded_at,
    s.due_at,
    s.risk_topic,
    s.is_vague,
    s.is_repeat,
    s.score_seq,
    s.machine_verdict,
    s.proposed_verdict,
    s.outcome,
    s.observed,
    s.conflicting,
    s.updated_at,
    s.decision_id,
    s.decided_by,
    s.decided_at,
    s.error_type,
    s.status,
    s.verdict,
    s.settled_at,
    s.is_open,
    s.is_checked,
    s.hit_probability,
    s.review_job_id,
    s.tags,
    s.origin,
    s.claim_kind,
    a.machine_verdict AS drawn_verdict,
        CASE
            WHEN a.selected THEN a.answer
            ELSE NULL::text
        END AS answer,
    (a.selected AND (a.answer IS NOT NULL) AND (s.decision_id IS NOT NULL)) AS is_answered,
    a.sampling_probability,
    1 AS count
   FROM (audit_draws a
     JOIN prediction_states s USING (prediction_id))
  WHERE (a.answer IS DISTINCT FROM 'void'::text);

CREATE VIEW daily_draws AS
 SELECT draw_totals.kept_by,
    draw_totals.expected_by,
    draw_totals.due_at,
    draw_totals.project_id,
    draw_totals.predictor,
    draw_totals.predictor_version,
    draw_totals.expected_signal_type,
    draw_totals.drawn_verdict,
    draw_totals.answer,
    draw_totals.is_answered,
    draw_totals.sampling_probability,
    draw_totals.count
   FROM draw_totals
  WHERE (NOT (draw_totals.expected_by IN ( SELECT DISTINCT changed_days.expected_by
           FROM changed_days)))
UNION ALL
 SELECT each.kept_by,
    single_draws.expected_by,
    single_draws.due_at,
    single_draws.project_id,
    single_draws.predictor,
    single_draws.predictor_version,
    single_draws.expected_signal_type,
    single_draws.drawn_verdict,
    single_draws.answer,
    single_draws.is_answered,
    single_draws.sampling_probability,
    single_draws.count
   FROM single_draws,
    ( VALUES ('project'::text), ('predictor'::text), ('signal_type'::text)) each(kept_by)
  WHERE (single_draws.expected_by = ANY (ARRAY( SELECT DISTINCT changed_days.expected_by
           FROM changed_days)));

CREATE VIEW single_states AS
 SELECT prediction_id,
    seq,
    review_id,
    project_id,
    predicted_at,
    prediction_text,
    expected_signal_type,
    expected_by,
    risk_tier,
    owner_profile_id,
    hermes_job_id,
    probability,
    predictor,
    predictor_version,
    recorded_at,
    due_at,
    risk_topic,
    is_vague,
    is_repeat,
    score_seq,
    machine_verdict,
    proposed_verdict,
    outcome,
    observed,
    conflicting,
    updated_at,
    decision_id,
    decided_by,
    decided_at,
    error_type,
    status,
    verdict,
    settled_at,
    is_open,
    is_checked,
    hit_probability,
    review_job_id,
    tags,
    origin,
    claim_kind,
    (verdict = 'needs_human_review'::text) AS needs_review,
    (outcome = 'already_true'::text) AS already_true,
    1 AS count,
    float8send(probability) AS probabilities,
    float8send(date_part('epoch'::text, (settled_at - due_at))) AS seconds_to_settle,
        CASE
            WHEN (verdict = 'needs_human_review'::text) THEN COALESCE(hit_probability, (0.5)::double precision)
            ELSE NULL::double precision
        END AS expected_hits
   FROM prediction_states;

CREATE TABLE state_totals (
    kept_by text CONSTRAINT standing_totals_kept_by_not_null NOT NULL COLLATE pg_catalog."C",
    expected_by date CONSTRAINT standing_totals_expected_by_not_null NOT NULL,
    due_at timestamp with time zone CONSTRAINT standing_totals_due_at_not_null NOT NULL,
    project_id text COLLATE pg_catalog."C",
    predictor text COLLATE pg_catalog."C",
    predictor_version text COLLATE pg_catalog."C",
    expected_signal_type text COLLATE pg_catalog."C",
    status text CONSTRAINT standing_totals_status_not_null NOT NULL,
    observed boolean CONSTRAINT standing_totals_observed_not_null NOT NULL,
    is_checked boolean CONSTRAINT standing_totals_is_checked_not_null NOT NULL,
    is_open boolean CONSTRAINT standing_totals_is_open_not_null NOT NULL,
    needs_review boolean,
    already_true boolean,
    is_vague boolean CONSTRAINT standing_totals_is_vague_not_null NOT NULL,
    is_repeat boolean CONSTRAINT standing_totals_is_repeat_not_null NOT NULL,
    predicted_at timestamp with time zone,
    count integer CONSTRAINT standing_totals_count_not_null NOT NULL,
    probabilities bytea,
    seconds_to_settle bytea,
    expected_hits double precision
);

CREATE VIEW daily_states AS
 SELECT state_totals.kept_by,
    state_totals.expected_by,
    state_totals.due_at,
    state_totals.project_id,
    state_totals.predictor,
    state_totals.predictor_version,
    state_totals.expected_signal_type,
    state_totals.status,
    state_totals.observed,
    state_totals.is_checked,
    state_totals.is_open,
    state_totals.needs_review,
    state_totals.already_true,
    state_totals.is_vague,
    state_totals.is_repeat,
    state_totals.predicted_at,
    state_totals.count,
    state_totals.probabilities,
    state_totals.seconds_to_settle,
    state_totals.expected_hits
   FROM state_totals
  WHERE (NOT (state_totals.expected_by IN ( SELECT DISTINCT changed_days.expected_by
           FROM changed_days)))
UNION ALL
 SELECT each.kept_by,
    single_states.expected_by,
    single_states.due_at,
    single_states.project_id,
    single_states.predictor,
    single_states.predictor_version,
    single_states.expected_signal_type,
    single_states.status,
    single_states.observed,
    single_states.is_checked,
    single_states.is_open,
    single_states.needs_review,
    single_states.already_true,
    single_states.is_vague,
    single_states.is_repeat,
    single_states.predicted_at,
    single_states.count,
    single_states.probabilities,
    single_states.seconds_to_settle,
    single_states.expected_hits
   FROM single_states,
    ( VALUES ('project'::text), ('predictor'::text), ('signal_type'::text)) each(kept_by)
  WHERE (single_states.expected_by = ANY (ARRAY( SELECT DISTINCT changed_days.expected_by
           FROM changed_days)));

CREATE TABLE database_mark (
    written_by xid
);

CREATE TABLE dead_letters (
    id bigint NOT NULL,
    consumer text NOT NULL,
    subject text NOT NULL,
    body bytea NOT NULL,
    error text NOT NULL,
    parked_at timestamp with time zone NOT NULL,
    closed_at timestamp with time zone
);

ALTER TABLE dead_letters ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME dead_letters_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE deliveries (
    id bigint NOT NULL,
    topic text NOT NULL,
    recipient text NOT NULL,
    channel text NOT NULL,
    channel_kind text NOT NULL,
    notice jsonb NOT NULL,
    retry_key uuid DEFAULT gen_random_uuid() NOT NULL,
    created_at timestamp with time zone NOT NULL,
    next_attempt_at timestamp with time zone NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    last_error text,
    state text DEFAULT 'waiting'::text NOT NULL,
    CONSTRAINT deliveries_state_check CHECK ((state = ANY (ARRAY['waiting'::text, 'sent'::text, 'failed'::text])))
);

ALTER TABLE deliveries ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME deliveries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE VIEW double_audits AS
 SELECT prediction_id,
    first_answer,
    second_answer
   FROM audit_draws
  WHERE (is_double AND (second_answer IS NOT NULL));

CREATE TABLE erasures (
    project_id text NOT NULL COLLATE pg_catalog."C",
    source_type text NOT NULL,
    source_id text NOT NULL COLLATE pg_catalog."C"
);

CREATE TABLE evidence (
    evidence_id text NOT NULL COLLATE pg_catalog."C",
    source_type text NOT NULL,
    source_id text NOT NULL COLLATE pg_catalog."C",
    project_id text NOT NULL COLLATE pg_catalog."C",
    event_time timestamp with time zone NOT NULL,
    text text,
    signal_type text,
    profile_id text,
    status text,
    due_date date,
    hermes_job_id text,
    review_id text,
    url text,
    file text,
    paths text[] DEFAULT '{}'::text[] NOT NULL,
    precedence text NOT NULL COLLATE pg_catalog."C",
    recorded_at timestamp with time zone NOT NULL,
    erased_at timestamp with time zone,
    changes text DEFAULT ''::text NOT NULL,
    earliest timestamp with time zone,
    day_only boolean DEFAULT false NOT NULL,
    author text,
    stored_id text,
    withdrawn_at timestamp with time zone,
    CONSTRAINT evidence_check CHECK (((text IS NULL) = (erased_at IS NOT NULL)))
);
ALTER TABLE ONLY evidence ALTER COLUMN text SET STATISTICS 0;
ALTER TABLE ONLY evidence ALTER COLUMN url SET STATISTICS 0;
ALTER TABLE ONLY evidence ALTER COLUMN file SET STATISTICS 0;
ALTER TABLE ONLY evidence ALTER COLUMN paths SET STATISTICS 0;
ALTER TABLE ONLY evidence ALTER COLUMN changes SET STATISTICS 0;
ALTER TABLE ONLY evidence ALTER COLUMN author SET STATISTICS 0;

CREATE TABLE evidence_changes (
    project_id text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    touched tstzmultirange NOT NULL,
    coverage text,
    correlation_id text NOT NULL,
    CONSTRAINT evidence_changes_coverage_check CHECK ((coverage = ANY (ARRAY['extended'::text, 'sources'::text])))
);

CREATE TABLE evidence_receipts (
    event_key text NOT NULL
);

CREATE TABLE evidence_versions (
    project_id text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL
);

CREATE TABLE extraction_answers (
    key text NOT NULL,
    forecasts jsonb NOT NULL
);

CREATE TABLE failed_sign_ins (
    client text NOT NULL,
    failed_at timestamp with time zone NOT NULL
);

CREATE TABLE frozen_gates (
    gate_id bigint NOT NULL,
    golden_version integer NOT NULL,
    criteria jsonb NOT NULL,
    frozen_at timestamp with time zone NOT NULL
);

ALTER TABLE frozen_gates ALTER COLUMN gate_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME frozen_gates_gate_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE gates (
    predictor text NOT NULL,
    state text NOT NULL,
    conditions jsonb NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    CONSTRAINT gates_state_check CHECK ((state = ANY (ARRAY['not_eligible'::text, 'eligible'::text, 'promoted'::text, 'paused'::text])))
);

CREATE TABLE golden_sets (
    version integer NOT NULL,
    digest text NOT NULL,
    audit_ids bigint[] NOT NULL,
    created_at timestamp with time zone NOT NULL
);

ALTER TABLE golden_sets ALTER COLUMN version ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME golden_sets_version_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE imports (
    import_id bigint NOT NULL,
    name text,
    actor text NOT NULL,
    imported_at timestamp with time zone NOT NULL,
    project_ids text[] NOT NULL,
    prediction_ids text[] NOT NULL COLLATE pg_catalog."C",
    taken_back_at timestamp with time zone
);

ALTER TABLE imports ALTER COLUMN import_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME imports_import_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE lab_runs (
    run_id bigint NOT NULL,
    gate_id bigint,
    report jsonb NOT NULL,
    rulings jsonb NOT NULL
);

ALTER TABLE lab_runs ALTER COLUMN run_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME lab_runs_run_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE restores (
    id bigint NOT NULL,
    sequence_base bigint DEFAULT ceil(date_part('epoch'::text, (now() - '2020-01-01 00:00:00+00'::timestamp with time zone))) NOT NULL,
    rewound text[] DEFAULT '{}'::text[] NOT NULL,
    is_announced boolean DEFAULT false NOT NULL
);

CREATE VIEW last_restore AS
 SELECT id,
    sequence_base,
    rewound,
    is_announced
   FROM restores
  ORDER BY id DESC
 LIMIT 1;

CREATE TABLE scoring_state (
    prediction_id text NOT NULL COLLATE pg_catalog."C",
    project_id text NOT NULL COLLATE pg_catalog."C",
    reach tstzrange NOT NULL,
    revision integer NOT NULL,
    setup text NOT NULL,
    observed boolean NOT NULL,
    is_due boolean NOT NULL,
    wake_at timestamp with time zone,
    score_seq bigint NOT NULL,
    fingerprint text NOT NULL,
    reading jsonb NOT NULL,
    nearest jsonb NOT NULL
);

CREATE VIEW latest_scores AS
 SELECT s.seq,
    s.score_id,
    t.prediction_id,
    s.hit_score,
    s.verdict,
    s.proposed_verdict,
    s.outcome,
    s.stage,
    s.hit_probability,
    s.false_positive_risk,
    s.observed,
    s.conflicting,
    s.judge_version,
    s.policy_version,
    s.validated_at,
    s.cited,
    s.inputs,
    s.correlation_id
   FROM (scoring_state t
     JOIN prediction_validation_scores s ON ((s.seq = t.score_seq)));

CREATE TABLE lesson_edits (
    project_id text NOT NULL,
    key text NOT NULL,
    advice text NOT NULL,
    is_dismissed boolean NOT NULL,
    version integer DEFAULT 1 NOT NULL
);

CREATE TABLE line_groups (
    group_id text NOT NULL,
    heard_at timestamp with time zone NOT NULL
);

CREATE TABLE line_listeners (
    source text NOT NULL,
    alive_at timestamp with time zone NOT NULL,
    heard_at timestamp with time zone,
    is_member boolean DEFAULT false NOT NULL,
    member_as_of timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    secret_digest text,
    was_reachable boolean DEFAULT false NOT NULL
);

CREATE TABLE line_messages (
    source text NOT NULL,
    message_id text NOT NULL,
    message_key text,
    source_id text,
    sent_at timestamp with time zone,
    edited_at timestamp with time zone,
    is_unsent boolean DEFAULT false NOT NULL
);

CREATE TABLE memory_notes (
    project_id text NOT NULL,
    notes jsonb NOT NULL
);

CREATE TABLE names (
    kind text NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    CONSTRAINT names_kind_check CHECK ((kind = ANY (ARRAY['project'::text, 'person'::text])))
);

CREATE TABLE outbox (
    id bigint NOT NULL,
    subject text NOT NULL,
    body bytea NOT NULL,
    message_id uuid DEFAULT gen_random_uuid() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    sent_at timestamp with time zone
);

ALTER TABLE outbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE pending_scrubs (
    id bigint NOT NULL
);

ALTER TABLE pending_scrubs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME pending_scrubs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE person_aliases (
    alias text NOT NULL,
    profile_id text NOT NULL
);

CREATE TABLE prediction_evidence_links (
    score_seq bigint NOT NULL,
    rank integer NOT NULL,
    prediction_id text NOT NULL COLLATE pg_catalog."C",
    evidence_id text NOT NULL COLLATE pg_catalog."C",
    match_strength double precision NOT NULL,
    citation jsonb NOT NULL
);

ALTER TABLE prediction_ledger ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME prediction_ledger_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

ALTER TABLE prediction_validation_scores ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME prediction_validation_scores_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE promotions (
    family text NOT NULL,
    backend text NOT NULL,
    fingerprint text NOT NULL,
    audit_id bigint NOT NULL
);

CREATE VIEW readable_evidence AS
 SELECT evidence_id,
    source_type,
    source_id,
    project_id,
    event_time,
    text,
    signal_type,
    profile_id,
    status,
    due_date,
    hermes_job_id,
    review_id,
    url,
    file,
    paths,
    precedence,
    recorded_at,
    erased_at,
    changes,
    earliest,
    day_only,
    author,
    stored_id,
    withdrawn_at
   FROM evidence
  WHERE ((erased_at IS NULL) AND (withdrawn_at IS NULL));

CREATE TABLE reader_answers (
    key text NOT NULL,
    answer jsonb NOT NULL
);

CREATE TABLE reader_calls (
    backend text NOT NULL,
    called_at timestamp with time zone NOT NULL,
    tokens bigint NOT NULL
);

CREATE TABLE reader_questions (
    prediction_id text NOT NULL COLLATE pg_catalog."C",
    backend text NOT NULL,
    not_before timestamp with time zone NOT NULL,
    is_shadow boolean DEFAULT false NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    failure text
);

CREATE VIEW reader_failures AS
 SELECT prediction_id,
    backend,
    failure
   FROM reader_questions
  WHERE (failure IS NOT NULL);

CREATE TABLE readings (
    id bigint NOT NULL,
    prediction_id text NOT NULL COLLATE pg_catalog."C",
    score_seq bigint NOT NULL,
    shadow boolean NOT NULL,
    read_at timestamp with time zone NOT NULL,
    backend text NOT NULL,
    fingerprint text NOT NULL,
    model text NOT NULL,
    revision text NOT NULL,
    pack_version text NOT NULL,
    state_hash text NOT NULL,
    candidates text[] NOT NULL,
    repeat integer NOT NULL,
    seconds double precision NOT NULL,
    cost double precision NOT NULL,
    distributions jsonb NOT NULL,
    failure text,
    verified boolean NOT NULL,
    reading jsonb NOT NULL
);

ALTER TABLE readings ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME readings_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE VIEW recorded_predictions AS
 SELECT prediction_id,
    seq,
    review_id,
    project_id,
    predicted_at,
    prediction_text,
    expected_signal_type,
    expected_by,
    risk_tier,
    owner_profile_id,
    hermes_job_id,
    probability,
    predictor,
    predictor_version,
    due_at,
    revision
   FROM prediction_ledger;

CREATE TABLE review_receipts (
    id bigint NOT NULL,
    event_key text NOT NULL,
    review_id text,
    project_id text,
    received_at timestamp with time zone NOT NULL,
    accepted_rows integer NOT NULL,
    duplicate_rows integer NOT NULL,
    schema_errors integer NOT NULL,
    errors jsonb NOT NULL,
    payload text,
    is_dismissed boolean DEFAULT false NOT NULL
);

CREATE VIEW rejected_reviews AS
 SELECT id,
    event_key,
    review_id,
    project_id,
    received_at,
    accepted_rows,
    duplicate_rows,
    schema_errors,
    errors,
    payload,
    is_dismissed
   FROM review_receipts r
  WHERE ((schema_errors > 0) AND (NOT is_dismissed) AND (NOT (EXISTS ( SELECT
           FROM review_receipts n
          WHERE ((n.review_id = r.review_id) AND (n.id > r.id) AND ((n.project_id = r.project_id) OR (r.project_id IS NULL)) AND (((n.accepted_rows + n.duplicate_rows) + n.schema_errors) > 0))))) AND (schema_errors > ( SELECT count(*) AS count
           FROM prediction_ledger l
          WHERE ((l.review_id = r.review_id) AND (l.recorded_at > r.received_at) AND ((l.project_id = r.project_id) OR (r.project_id IS NULL))))));

ALTER TABLE restores ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME restores_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE VIEW review_arrivals AS
 SELECT id,
    review_id,
    project_id,
    received_at,
    accepted_rows,
    duplicate_rows,
    schema_errors
   FROM review_receipts;

CREATE VIEW review_reasons AS
 SELECT l.prediction_id,
    l.project_id,
    l.risk_tier,
    l.needs_person_since AS since,
        CASE
            WHEN (l.risk_tier = 'high'::text) THEN 'high_risk'::text
            WHEN l.conflicting THEN 'conflicting'::text
            ELSE 'uncertain'::text
        END AS reason,
        CASE
            WHEN ((l.risk_tier = 'high'::text) AND l.conflicting) THEN 0
            WHEN (l.risk_tier = 'high'::text) THEN 1
            WHEN l.conflicting THEN 3
            ELSE 5
        END AS urgency
   FROM prediction_ledger l
  WHERE ((l.needs_person_since IS NOT NULL) AND (l.decision_id IS NULL))
UNION ALL
 SELECT l.prediction_id,
    l.project_id,
    l.risk_tier,
    l.updated_at AS since,
    'reopened'::text AS reason,
        CASE
            WHEN (l.risk_tier = 'high'::text) THEN 1
            ELSE 2
        END AS urgency
   FROM prediction_ledger l
  WHERE l.is_reopened
UNION ALL
 SELECT l.prediction_id,
    l.project_id,
    l.risk_tier,
    a.submitted_at AS since,
    'disputed'::text AS reason,
    4 AS urgency
   FROM (( SELECT DISTINCT ON (advisory_scores.prediction_id, advisory_scores.actor) advisory_scores.id,
            advisory_scores.prediction_id,
            advisory_scores.verdict,
            advisory_scores.hit_score,
            advisory_scores.reason,
            advisory_scores.actor,
            advisory_scores.submitted_at
           FROM advisory_scores
          ORDER BY advisory_scores.prediction_id, advisory_scores.actor, advisory_scores.id DESC) a
     JOIN prediction_ledger l USING (prediction_id))
  WHERE ((l.machine_verdict = ANY (ARRAY['hit'::text, 'partial'::text, 'miss'::text])) AND (l.machine_verdict <> a.verdict) AND (l.decision_id IS NULL))
UNION ALL
 SELECT l.prediction_id,
    l.project_id,
    l.risk_tier,
    a.drawn_at AS since,
    'audit'::text AS reason,
    6 AS urgency
   FROM audit_sample a,
    LATERAL ( SELECT prediction_ledger.prediction_id,
            prediction_ledger.seq,
            prediction_ledger.review_id,
            prediction_ledger.project_id,
            prediction_ledger.predicted_at,
            prediction_ledger.prediction_text,
            prediction_ledger.expected_signal_type,
            prediction_ledger.expected_by,
            prediction_ledger.risk_tier,
            prediction_ledger.owner_profile_id,
            prediction_ledger.hermes_job_id,
            prediction_ledger.probability,
            prediction_ledger.predictor,
            prediction_ledger.predictor_version,
            prediction_ledger.recorded_at,
            prediction_ledger.updated_at,
            prediction_ledger.due_at,
            prediction_ledger.declared_tier,
            prediction_ledger.risk_topic,
            prediction_ledger.repeat_key,
            prediction_ledger.is_vague,
            prediction_ledger.is_repeat,
            prediction_ledger.revision,
            prediction_ledger.status,
            prediction_ledger.status_sequence,
            prediction_ledger.score_seq,
            prediction_ledger.machine_status,
            prediction_ledger.machine_verdict,
            prediction_ledger.proposed_verdict,
            prediction_ledger.outcome,
            prediction_ledger.observed,
            prediction_ledger.conflicting,
            prediction_ledger.cited,
            prediction_ledger.settled_at,
            prediction_ledger.needs_person_since,
            prediction_ledger.decision_id,
            prediction_ledger.decided_verdict,
            prediction_ledger.decided_by,
            prediction_ledger.decided_role,
            prediction_ledger.decided_at,
            prediction_ledger.error_type,
            prediction_ledger.seen,
            prediction_ledger.is_reopened
           FROM prediction_ledger
          WHERE (prediction_ledger.prediction_id = a.prediction_id)
         LIMIT 1) l
  WHERE (a.answer IS NULL);

CREATE VIEW review_queue AS
 SELECT DISTINCT ON (prediction_id) prediction_id,
    project_id,
    risk_tier,
    since,
    reason,
    urgency
   FROM review_reasons
  ORDER BY prediction_id, urgency, since;

ALTER TABLE review_receipts ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME review_receipts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE rubric_versions (
    version integer NOT NULL,
    rubric jsonb NOT NULL,
    audit_id bigint NOT NULL
);

CREATE VIEW score_links AS
 SELECT k.score_seq,
    k.rank,
    k.citation,
    (e.text || COALESCE((chr(10) || NULLIF(e.changes, ''::text)), ''::text)) AS text,
    e.url
   FROM (prediction_evidence_links k
     LEFT JOIN evidence e USING (evidence_id));

CREATE VIEW score_pointers AS
 SELECT prediction_id,
    score_seq,
    nearest
   FROM scoring_state;

CREATE TABLE scoring_cursors (
    project_id text NOT NULL COLLATE pg_catalog."C",
    evidence_version bigint NOT NULL,
    served_at timestamp with time zone NOT NULL
);

CREATE TABLE scoring_queue (
    id bigint NOT NULL,
    prediction_id text NOT NULL COLLATE pg_catalog."C",
    project_id text NOT NULL COLLATE pg_catalog."C",
    reread boolean NOT NULL,
    correlation_id text NOT NULL,
    is_replay boolean DEFAULT false NOT NULL
);

CREATE VIEW scoring_backlog AS
 SELECT scoring_queue.prediction_id
   FROM scoring_queue
UNION ALL
 SELECT scoring_state.prediction_id
   FROM scoring_state
  WHERE (scoring_state.project_id IN ( SELECT evidence_versions.project_id
           FROM (evidence_versions
             LEFT JOIN scoring_cursors USING (project_id))
          WHERE (evidence_versions.version > COALESCE(scoring_cursors.evidence_version, (0)::bigint))));

ALTER TABLE scoring_queue ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME scoring_queue_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE VIEW second_audits_waiting AS
 SELECT l.prediction_id,
    l.project_id,
    l.risk_tier,
    l.decided_at AS since,
    ARRAY( SELECT audit_log.actor
           FROM audit_log
          WHERE ((audit_log.prediction_id = l.prediction_id) AND (audit_log.action = 'verdict'::text))) AS seen_by
   FROM audit_draws a,
    LATERAL ( SELECT prediction_ledger.prediction_id,
            prediction_ledger.seq,
            prediction_ledger.review_id,
            prediction_ledger.project_id,
            prediction_ledger.predicted_at,
            prediction_ledger.prediction_text,
            prediction_ledger.expected_signal_type,
            prediction_ledger.expected_by,
            prediction_ledger.risk_tier,
            prediction_ledger.owner_profile_id,
            prediction_ledger.hermes_job_id,
            prediction_ledger.probability,
            prediction_ledger.predictor,
            prediction_ledger.predictor_version,
            prediction_ledger.recorded_at,
            prediction_ledger.updated_at,
            prediction_ledger.due_at,
            prediction_ledger.declared_tier,
            prediction_ledger.risk_topic,
            prediction_ledger.repeat_key,
            prediction_ledger.is_vague,
            prediction_ledger.is_repeat,
            prediction_ledger.revision,
            prediction_ledger.status,
            prediction_ledger.status_sequence,
            prediction_ledger.score_seq,
            prediction_ledger.machine_status,
            prediction_ledger.machine_verdict,
            prediction_ledger.proposed_verdict,
            prediction_ledger.outcome,
            prediction_ledger.observed,
            prediction_ledger.conflicting,
            prediction_ledger.cited,
            prediction_ledger.settled_at,
            prediction_ledger.needs_person_since,
            prediction_ledger.decision_id,
            prediction_ledger.decided_verdict,
            prediction_ledger.decided_by,
            prediction_ledger.decided_role,
            prediction_ledger.decided_at,
            prediction_ledger.error_type,
            prediction_ledger.seen,
            prediction_ledger.is_reopened,
            prediction_ledger.hit_probability,
            prediction_ledger.review_job_id,
            prediction_ledger.original,
            prediction_ledger.tags,
            prediction_ledger.origin
           FROM prediction_ledger
          WHERE (prediction_ledger.prediction_id = a.prediction_id)
         LIMIT 1) l
  WHERE (a.is_double AND (a.answer <> 'void'::text) AND (a.second_answer IS NULL));

CREATE TABLE sessions (
    hash bytea NOT NULL,
    token_id bigint NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE silences (
    silence_id bigint NOT NULL,
    alert text,
    about text,
    starts_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    reason text NOT NULL,
    created_by text NOT NULL
);

ALTER TABLE silences ALTER COLUMN silence_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME silences_silence_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE source_connections (
    name text NOT NULL,
    settings jsonb NOT NULL,
    version integer DEFAULT 1 NOT NULL
);

CREATE VIEW source_coverage AS
 SELECT project_id,
    source,
    source_type,
    signal_types,
    upper(covered) AS covered_through,
    ( SELECT COALESCE(jsonb_agg(jsonb_build_object('start', lower(r.r), 'end', upper(r.r))), '[]'::jsonb) AS "coalesce"
           FROM unnest(coverage.covered) r(r)) AS intervals,
    is_retired
   FROM coverage;

CREATE TABLE source_cursors (
    source text NOT NULL,
    fingerprint text NOT NULL,
    cursor jsonb NOT NULL,
    attempted_at timestamp with time zone NOT NULL,
    completed_at timestamp with time zone
);

CREATE TABLE source_secrets (
    name text NOT NULL,
    secrets jsonb NOT NULL
);

CREATE TABLE sync_runs (
    id bigint NOT NULL,
    source text NOT NULL,
    project_ids text[] NOT NULL,
    finished_at timestamp with time zone NOT NULL,
    accepted_rows integer NOT NULL,
    duplicate_rows integer NOT NULL,
    rejected_rows integer NOT NULL,
    failure text,
    errors jsonb NOT NULL,
    is_forgotten boolean DEFAULT false NOT NULL,
    warnings jsonb DEFAULT '[]'::jsonb NOT NULL,
    is_pushed boolean DEFAULT false NOT NULL,
    error_rates jsonb,
    failure_message jsonb
);

CREATE VIEW sync_history AS
 SELECT id,
    source,
    project_ids,
    finished_at,
    accepted_rows,
    duplicate_rows,
    rejected_rows,
    failure,
    errors,
    is_forgotten,
    warnings,
    is_pushed,
    error_rates,
    failure_message
   FROM sync_runs
  WHERE (NOT is_forgotten);

CREATE TABLE sync_requests (
    source text NOT NULL,
    requested_at timestamp with time zone NOT NULL,
    turn integer DEFAULT 1 NOT NULL,
    records integer DEFAULT 0 NOT NULL
);

ALTER TABLE sync_runs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME sync_runs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE VIEW taken_back_predictions AS
 SELECT l.prediction_id,
    l.project_id,
    l.risk_tier
   FROM (audit_log a
     JOIN prediction_ledger l ON (((l.prediction_id = a.prediction_id) AND (l.decision_id = a.id))))
  WHERE (a.details ? 'taken_back'::text);

CREATE TABLE time_zones (
    name text NOT NULL,
    is_current boolean DEFAULT false NOT NULL
);

CREATE TABLE tokens (
    token_id bigint NOT NULL,
    hash bytea NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    projects text[],
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone,
    revoked_at timestamp with time zone,
    is_from_setting boolean DEFAULT false NOT NULL,
    CONSTRAINT tokens_role_check CHECK ((role = ANY (ARRAY['owner'::text, 'governance'::text, 'implementer'::text, 'worker'::text, 'viewer'::text])))
);

ALTER TABLE tokens ALTER COLUMN token_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tokens_token_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE VIEW unrevoked_tokens AS
 SELECT token_id,
    hash,
    name,
    role,
    projects,
    expires_at
   FROM tokens
  WHERE (revoked_at IS NULL);

ALTER TABLE ONLY advisory_scores
    ADD CONSTRAINT advisory_scores_pkey PRIMARY KEY (id);

ALTER TABLE ONLY alerts
    ADD CONSTRAINT alerts_pkey PRIMARY KEY (alert_id);

ALTER TABLE ONLY applied_rubrics
    ADD CONSTRAINT applied_rubrics_pkey PRIMARY KEY (version);

ALTER TABLE ONLY audit_draws
    ADD CONSTRAINT audit_draws_pkey PRIMARY KEY (prediction_id);

ALTER TABLE ONLY audit_log
    ADD CONSTRAINT audit_log_pkey PRIMARY KEY (id);

ALTER TABLE ONLY branch_commits
    ADD CONSTRAINT branch_commits_pkey PRIMARY KEY (branch, source_id, project_id);

ALTER TABLE ONLY branches
    ADD CONSTRAINT branches_pkey PRIMARY KEY (branch);

ALTER TABLE ONLY coverage
    ADD CONSTRAINT coverage_pkey PRIMARY KEY (project_id, source, source_type);

ALTER TABLE ONLY dead_letters
    ADD CONSTRAINT dead_letters_pkey PRIMARY KEY (id);

ALTER TABLE ONLY deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);

ALTER TABLE ONLY deliveries
    ADD CONSTRAINT deliveries_topic_channel_key UNIQUE (topic, channel);

ALTER TABLE ONLY erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (project_id, source_type, source_id);

ALTER TABLE ONLY evidence_changes
    ADD CONSTRAINT evidence_changes_pkey PRIMARY KEY (project_id, version);

ALTER TABLE ONLY evidence
    ADD CONSTRAINT evidence_pkey PRIMARY KEY (evidence_id);

ALTER TABLE ONLY evidence_receipts
    ADD CONSTRAINT evidence_receipts_pkey PRIMARY KEY (event_key);

ALTER TABLE ONLY evidence_versions
    ADD CONSTRAINT evidence_versions_pkey PRIMARY KEY (project_id);

ALTER TABLE ONLY extraction_answers
    ADD CONSTRAINT extraction_answers_pkey PRIMARY KEY (key);

ALTER TABLE ONLY frozen_gates
    ADD CONSTRAINT frozen_gates_pkey PRIMARY KEY (gate_id);

ALTER TABLE ONLY gates
    ADD CONSTRAINT gates_pkey PRIMARY KEY (predictor);

ALTER TABLE ONLY golden_sets
    ADD CONSTRAINT golden_sets_digest_key UNIQUE (digest);

ALTER TABLE ONLY golden_sets
    ADD CONSTRAINT golden_sets_pkey PRIMARY KEY (version);

ALTER TABLE ONLY imports
    ADD CONSTRAINT imports_pkey PRIMARY KEY (import_id);

ALTER TABLE ONLY lab_runs
    ADD CONSTRAINT lab_runs_gate_id_key UNIQUE (gate_id);

ALTER TABLE ONLY lab_runs
    ADD CONSTRAINT lab_runs_pkey PRIMARY KEY (run_id);

ALTER TABLE ONLY lesson_edits
    ADD CONSTRAINT lesson_edits_pkey PRIMARY KEY (project_id, key);

ALTER TABLE ONLY line_groups
    ADD CONSTRAINT line_groups_pkey PRIMARY KEY (group_id);

ALTER TABLE ONLY line_listeners
    ADD CONSTRAINT line_listeners_pkey PRIMARY KEY (source);

ALTER TABLE ONLY line_messages
    ADD CONSTRAINT line_messages_pkey PRIMARY KEY (source, message_id);

ALTER TABLE ONLY memory_notes
    ADD CONSTRAINT memory_notes_pkey PRIMARY KEY (project_id);

ALTER TABLE ONLY names
    ADD CONSTRAINT names_pkey PRIMARY KEY (kind, id);

ALTER TABLE ONLY outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);

ALTER TABLE ONLY pending_scrubs
    ADD CONSTRAINT pending_scrubs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY person_aliases
    ADD CONSTRAINT person_aliases_pkey PRIMARY KEY (alias);

ALTER TABLE ONLY prediction_evidence_links
    ADD CONSTRAINT prediction_evidence_links_pkey PRIMARY KEY (score_seq, rank);

ALTER TABLE ONLY prediction_ledger
    ADD CONSTRAINT prediction_ledger_pkey PRIMARY KEY (prediction_id);

ALTER TABLE ONLY prediction_validation_scores
    ADD CONSTRAINT prediction_validation_scores_pkey PRIMARY KEY (seq);

ALTER TABLE ONLY promotions
    ADD CONSTRAINT promotions_pkey PRIMARY KEY (family);

ALTER TABLE ONLY reader_answers
    ADD CONSTRAINT reader_answers_pkey PRIMARY KEY (key);

ALTER TABLE ONLY reader_questions
    ADD CONSTRAINT reader_questions_pkey PRIMARY KEY (prediction_id, backend);

ALTER TABLE ONLY readings
    ADD CONSTRAINT readings_pkey PRIMARY KEY (id);

ALTER TABLE ONLY restores
    ADD CONSTRAINT restores_pkey PRIMARY KEY (id);

ALTER TABLE ONLY review_receipts
    ADD CONSTRAINT review_receipts_event_key_key UNIQUE (event_key);

ALTER TABLE ONLY review_receipts
    ADD CONSTRAINT review_receipts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY rubric_versions
    ADD CONSTRAINT rubric_versions_pkey PRIMARY KEY (version);

ALTER TABLE ONLY scoring_cursors
    ADD CONSTRAINT scoring_cursors_pkey PRIMARY KEY (project_id);

ALTER TABLE ONLY scoring_queue
    ADD CONSTRAINT scoring_queue_pkey PRIMARY KEY (id);

ALTER TABLE ONLY scoring_state
    ADD CONSTRAINT scoring_state_pkey PRIMARY KEY (prediction_id);

ALTER TABLE ONLY sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (hash);

ALTER TABLE ONLY silences
    ADD CONSTRAINT silences_pkey PRIMARY KEY (silence_id);

ALTER TABLE ONLY source_connections
    ADD CONSTRAINT source_connections_pkey PRIMARY KEY (name);

ALTER TABLE ONLY source_cursors
    ADD CONSTRAINT source_cursors_pkey PRIMARY KEY (source);

ALTER TABLE ONLY source_secrets
    ADD CONSTRAINT source_secrets_pkey PRIMARY KEY (name);

ALTER TABLE ONLY sync_requests
    ADD CONSTRAINT sync_requests_pkey PRIMARY KEY (source);

ALTER TABLE ONLY sync_runs
    ADD CONSTRAINT sync_runs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY time_zones
    ADD CONSTRAINT time_zones_pkey PRIMARY KEY (name);

ALTER TABLE ONLY tokens
    ADD CONSTRAINT tokens_hash_key UNIQUE (hash);

ALTER TABLE ONLY tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (token_id);

CREATE INDEX advisory_by_prediction ON advisory_scores USING btree (prediction_id, actor, id);

CREATE INDEX audit_by_prediction ON audit_log USING btree (prediction_id, id);

CREATE INDEX audit_draws_answered ON audit_draws USING btree (prediction_id) INCLUDE (selected, machine_verdict, answer, sampling_probability) WHERE (selected AND (answer IS NOT NULL));

CREATE INDEX audit_draws_double ON audit_draws USING btree (prediction_id) WHERE is_double;

CREATE INDEX audit_draws_selected ON audit_draws USING btree (predictor, prediction_id) WHERE selected;

CREATE INDEX audit_draws_waiting ON audit_draws USING btree (drawn_at) WHERE (selected AND (answer IS NULL));

CREATE INDEX audit_taken_back ON audit_log USING btree (prediction_id) WHERE (details ? 'taken_back'::text);

CREATE INDEX deliveries_by_age ON deliveries USING btree (created_at);

CREATE INDEX deliveries_waiting ON deliveries USING btree (channel, id) WHERE (state = 'waiting'::text);

CREATE INDEX draw_totals_by_day ON draw_totals USING btree (expected_by);

CREATE INDEX draw_totals_by_key ON draw_totals USING btree (kept_by, project_id, due_at);

CREATE INDEX evidence_by_erasure ON evidence USING btree (erased_at) WHERE (erased_at IS NOT NULL);

CREATE INDEX evidence_by_row ON evidence USING btree (project_id, source_id);

CREATE INDEX evidence_by_time ON evidence USING btree (project_id, event_time);

CREATE INDEX evidence_erased ON evidence USING btree (project_id, event_time) WHERE (erased_at IS NOT NULL);

CREATE INDEX evidence_unsure ON evidence USING btree (project_id, event_time) WHERE (earliest IS NOT NULL);

CREATE INDEX failed_sign_ins_by_client ON failed_sign_ins USING btree (client, failed_at);

CREATE INDEX ledger_by_change ON prediction_ledger USING btree (updated_at);

CREATE INDEX ledger_by_day ON prediction_ledger USING btree (expected_by);

CREATE INDEX ledger_by_deadline ON prediction_ledger USING btree (due_at);

CREATE INDEX ledger_by_job ON prediction_ledger USING btree (hermes_job_id) WHERE (hermes_job_id IS NOT NULL);

CREATE INDEX ledger_by_owner ON prediction_ledger USING btree (owner_profile_id) WHERE (owner_profile_id IS NOT NULL);

CREATE INDEX ledger_by_predictor ON prediction_ledger USING btree (COALESCE(predictor, 'unknown'::text), due_at);

CREATE INDEX ledger_by_project ON prediction_ledger USING btree (project_id, due_at);

CREATE INDEX ledger_by_review ON prediction_ledger USING btree (review_id);

CREATE INDEX ledger_by_status ON prediction_ledger USING btree (COALESCE(decided_verdict, machine_status));

CREATE INDEX ledger_decided ON prediction_ledger USING btree (decided_at, seq) WHERE (decision_id IS NOT NULL);

CREATE UNIQUE INDEX ledger_in_order ON prediction_ledger USING btree (seq);

CREATE INDEX ledger_needs_person ON prediction_ledger USING btree (needs_person_since) WHERE ((needs_person_since IS NOT NULL) AND (decision_id IS NULL));

CREATE INDEX ledger_open ON prediction_ledger USING btree (due_at) WHERE (LEAST(settled_at, decided_at) IS NULL);

CREATE INDEX ledger_reopened ON prediction_ledger USING btree (updated_at) WHERE is_reopened;

CREATE INDEX line_messages_by_key ON line_messages USING btree (source, message_key);

CREATE UNIQUE INDEX one_open_alert ON alerts USING btree (metric, about) WHERE (resolved_at IS NULL);

CREATE UNIQUE INDEX one_open_dead_letter ON dead_letters USING btree (consumer, subject, sha256(body)) WHERE (closed_at IS NULL);

CREATE INDEX outbox_by_age ON outbox USING brin (created_at);

CREATE INDEX outbox_unsent ON outbox USING btree (id) WHERE (sent_at IS NULL);

CREATE INDEX reader_calls_by_time ON reader_calls USING btree (backend, called_at);

CREATE INDEX readings_by_prediction ON readings USING btree (prediction_id, backend);

CREATE INDEX readings_verified ON readings USING btree (backend, read_at) WHERE verified;

CREATE INDEX receipts_by_project ON review_receipts USING btree (project_id, id);

CREATE INDEX receipts_by_review ON review_receipts USING btree (review_id, id);

CREATE INDEX receipts_rejected ON review_receipts USING btree (id) WHERE (schema_errors > 0);

CREATE INDEX scores_by_prediction ON prediction_validation_scores USING btree (prediction_id, seq);

CREATE INDEX scoring_queue_by_prediction ON scoring_queue USING btree (prediction_id);

CREATE INDEX scoring_queue_by_project ON scoring_queue USING btree (project_id, id);

CREATE INDEX scoring_state_by_project ON scoring_state USING btree (project_id, upper(reach));

CREATE INDEX scoring_state_by_wake ON scoring_state USING btree (wake_at) WHERE (wake_at IS NOT NULL);

CREATE INDEX state_totals_by_day ON state_totals USING btree (expected_by);

CREATE INDEX state_totals_by_key ON state_totals USING btree (kept_by, project_id, due_at);

CREATE INDEX sync_runs_by_source ON sync_runs USING btree (source, id);

CREATE INDEX tasks_by_project ON evidence USING btree (project_id) WHERE (source_type = 'action_item'::text);

CREATE TRIGGER announce AFTER INSERT ON outbox FOR EACH STATEMENT EXECUTE FUNCTION announce_outbox();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON audit_log FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON frozen_gates FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON lab_runs FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON prediction_evidence_links FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON prediction_validation_scores FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON readings FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON rubric_versions FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TRIGGER apply_decision AFTER INSERT ON audit_log FOR EACH ROW WHEN ((new.action = ANY (ARRAY['verdict'::text, 'tier'::text]))) EXECUTE FUNCTION apply_decision();

CREATE TRIGGER guard_high_risk BEFORE UPDATE ON prediction_ledger FOR EACH ROW WHEN (((new.risk_tier = 'high'::text) OR (new.risk_tier <> old.risk_tier))) EXECUTE FUNCTION guard_high_risk();

CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON prediction_ledger FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TRIGGER note_drawn AFTER INSERT OR UPDATE ON audit_draws FOR EACH ROW EXECUTE FUNCTION note_drawn_day();

CREATE TRIGGER note_inserted AFTER INSERT ON prediction_ledger REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION note_changed_days();

CREATE TRIGGER note_moved AFTER UPDATE OF expected_by ON prediction_ledger FOR EACH ROW EXECUTE FUNCTION note_left_day();

CREATE TRIGGER note_updated AFTER UPDATE ON prediction_ledger REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION note_changed_days();

CREATE TRIGGER only_from_audit_log BEFORE UPDATE OF decision_id, decided_verdict, decided_by, decided_role, decided_at ON prediction_ledger FOR EACH STATEMENT EXECUTE FUNCTION only_from_audit_log();

CREATE TRIGGER starts_pending AFTER INSERT ON prediction_ledger FOR EACH ROW WHEN ((new.status <> 'pending'::text)) EXECUTE FUNCTION guard_high_risk();

CREATE TRIGGER starts_undecided AFTER INSERT ON prediction_ledger FOR EACH ROW WHEN ((new.decided_verdict IS NOT NULL)) EXECUTE FUNCTION only_from_audit_log();

ALTER TABLE ONLY audit_log
    ADD CONSTRAINT audit_log_token_id_fkey FOREIGN KEY (token_id) REFERENCES tokens(token_id);

ALTER TABLE ONLY frozen_gates
    ADD CONSTRAINT frozen_gates_golden_version_fkey FOREIGN KEY (golden_version) REFERENCES golden_sets(version);

ALTER TABLE ONLY lab_runs
    ADD CONSTRAINT lab_runs_gate_id_fkey FOREIGN KEY (gate_id) REFERENCES frozen_gates(gate_id);

ALTER TABLE ONLY sessions
    ADD CONSTRAINT sessions_token_id_fkey FOREIGN KEY (token_id) REFERENCES tokens(token_id);

ALTER TABLE ONLY source_secrets
    ADD CONSTRAINT source_secrets_name_fkey FOREIGN KEY (name) REFERENCES source_connections(name) ON DELETE CASCADE;
