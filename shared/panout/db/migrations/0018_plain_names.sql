ALTER VIEW standings RENAME TO prediction_states;
ALTER VIEW single_standings RENAME TO single_states;
ALTER VIEW daily_standings RENAME TO daily_states;
ALTER TABLE standing_totals RENAME TO state_totals;
ALTER INDEX standing_totals_by_day RENAME TO state_totals_by_day;
ALTER INDEX standing_totals_by_key RENAME TO state_totals_by_key;

CREATE OR REPLACE VIEW single_draws AS
SELECT s.*, a.machine_verdict AS drawn_verdict, CASE WHEN a.selected THEN a.answer END AS answer,
       -- An answer is a decision. Saying so lets the join leave out most of the ledger.
       a.selected AND a.answer IS NOT NULL AND s.decision_id IS NOT NULL AS is_answered,
       a.sampling_probability, 1 AS count
FROM audit_draws a JOIN prediction_states s USING (prediction_id)
WHERE a.answer IS DISTINCT FROM 'void';

-- Each was a whole table under a second name.
DROP VIEW audit_population, evidence_feed, evidence_progress, evidence_records, promoted_backends,
          score_history, stored_readings;
