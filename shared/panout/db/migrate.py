"""Brings a database's schema up to date from the numbered files in `migrations/`."""

import warnings
from pathlib import Path

import psycopg
import yoyo

from panout.db import roles
from panout.errors import Conflict, Unavailable

MIGRATIONS = Path(__file__).with_name("migrations")


def migrate(url: str) -> None:
    """Safe to call from any number of processes at once."""
    address = "postgresql+psycopg://" + url.partition("://")[2]
    try:
        backend = yoyo.get_backend(address)
    except (psycopg.Error, ValueError) as error:
        raise Unavailable(f"cannot reach PostgreSQL: {error}. Check PANOUT_DATABASE_URL.") from None
    with backend.connection, warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        # yoyo's own lock is a row, which a killed process would leave behind.
        backend.execute("SELECT pg_advisory_lock(hashtextextended('migrate', 0))")
        known = yoyo.read_migrations(str(MIGRATIONS))
        if set(backend.get_applied_migration_hashes()) - {migration.hash for migration in known}:
            raise Conflict("a newer Panout has migrated this database; upgrade Panout to open it")
        backend.apply_migrations(backend.to_apply(known))
        # Grants are no migration, since a backup leaves them out.
        roles.grant(backend.connection)
