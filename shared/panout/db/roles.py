"""A database role for each service, which may read every table and write only its own.

Roles belong to the whole server, so each is named after the database's user. Two installations on
one server then share none.
"""

import psycopg
from psycopg import sql

WRITTEN_BY = {
    "ledger": """applied_rubrics extraction_answers imports names prediction_ledger restores
        review_receipts time_zones""",
    "evidence": """branch_commits branches coverage erasures evidence evidence_changes
        evidence_receipts evidence_versions line_groups line_listeners line_messages pending_scrubs
        person_aliases source_connections source_cursors source_secrets sync_requests sync_runs""",
    "scorer": """prediction_evidence_links prediction_validation_scores reader_answers reader_calls
        reader_questions readings scoring_cursors scoring_queue scoring_state""",
    "review": "advisory_scores audit_draws failed_sign_ins rubric_versions sessions tokens",
    "watchdog": """alerts changed_days deliveries draw_totals gates lesson_edits memory_notes silences
        state_totals""",
}
ADDED_TO_BY_ALL = "audit_log changed_days dead_letters outbox"

USABLE = """
    SELECT service, rolname FROM unnest($1::text[]) service
    JOIN pg_roles ON rolname = current_user || '_' || service
    WHERE pg_has_role(oid, 'MEMBER') AND has_table_privilege(oid, to_regclass('outbox'), 'INSERT')
"""
_ME = "SELECT rolname, rolsuper OR rolcreaterole, current_schema FROM pg_roles WHERE rolname = current_user"
_IS_CURRENT = """
    SELECT bool_and(has_table_privilege(r.oid, c.oid, 'SELECT')) FROM pg_roles r, pg_class c
    WHERE rolname = %s AND relnamespace = current_schema::regnamespace AND relkind IN ('r', 'v')
"""
_GRANTS = """
    GRANT {role} TO CURRENT_USER;
    GRANT USAGE ON SCHEMA {schema} TO {role};
    GRANT SELECT ON ALL TABLES IN SCHEMA {schema} TO {role};
    GRANT USAGE ON ALL SEQUENCES IN SCHEMA {schema} TO {role};
    GRANT INSERT ON {shared} TO {role};
    GRANT INSERT, UPDATE, DELETE, TRUNCATE ON {own} TO {role}
"""


def grant(conn: psycopg.Connection) -> None:
    """Does nothing for a user who may not create roles. Services then run as that user."""
    ((user, may_create, schema),) = conn.execute(_ME).fetchall()
    for service, tables in WRITTEN_BY.items() if may_create else ():
        role = f"{user}_{service}"
        ((is_current,),) = conn.execute(_IS_CURRENT, [role]).fetchall()
        if is_current is None:
            conn.execute(sql.SQL("CREATE ROLE {}").format(sql.Identifier(role)))
        if not is_current:
            conn.execute(
                sql.SQL(_GRANTS).format(
                    role=sql.Identifier(role),
                    schema=sql.Identifier(schema),
                    shared=_listed(ADDED_TO_BY_ALL),
                    own=_listed(tables),
                )
            )


def _listed(tables: str) -> sql.Composable:
    return sql.SQL(", ").join(map(sql.Identifier, tables.split()))
