"""Backups, in pg_dump's own format. Everything that Panout keeps is in the database."""

import os
import re
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from panout.db.binaries import postgres_bin
from panout.db.migrate import migrate
from panout.db.restores import notice_restore
from panout.errors import Conflict, InvalidInput, Unavailable
from panout.settings import Settings

_SERVER = """
    SELECT current_setting('server_version_num')::int / 10000,
           EXISTS (SELECT FROM pg_tables WHERE schemaname = 'public')
"""
_NO_SECRETS = "--exclude-table-data=source_secrets"
_PORTABLE = ("--no-owner", "--no-privileges")
# pg_restore 17 and later always sets this, and older servers refuse it.
_NEWER_SETTING = b"SET transaction_timeout = 0;\n"


def _server(url: str) -> tuple[int, bool]:
    """Its major version, and whether the database has tables."""
    try:
        with psycopg.connect(url) as conn:
            ((major, has_tables),) = conn.execute(_SERVER).fetchall()
    except psycopg.Error as error:
        raise Unavailable(f"cannot reach PostgreSQL: {error}") from None
    return major, has_tables


def _major_of(folder: Path) -> int | None:
    with suppress(OSError):
        said = subprocess.run([folder / "pg_dump", "--version"], capture_output=True, text=True)
        if found := re.search(r"\d+", said.stdout):
            return int(found[0])
    return None


def _programs_for(settings: Settings, major: int) -> Path:
    """The server's own version: the setting's, an installed one, or conda-forge's."""
    if not settings.postgres_bin:
        on_path = Path(shutil.which("pg_dump") or "/usr/bin/pg_dump").parent
        for folder in (Path(f"/usr/lib/postgresql/{major}/bin"), on_path):
            if _major_of(folder) == major:
                return folder
    return postgres_bin(settings, major)


def _login(url: str) -> tuple[list[str], dict[str, str]]:
    """Arguments, and the environment: other users can read the first, but not the second."""
    address = conninfo_to_dict(url)
    password = {"PGPASSWORD": str(secret)} if (secret := address.pop("password", None)) else {}
    return ["--no-password", f"--dbname={make_conninfo('', **address)}"], os.environ | password


def back_up(settings: Settings, url: str, target: Path) -> None:
    """One consistent moment of a running system. A failure leaves an earlier backup as it was."""
    major, _ = _server(url)
    programs = _programs_for(settings, major)
    if (found := _major_of(programs)) != major:
        raise InvalidInput(
            f"the server is PostgreSQL {major}, and could not restore what version {found} in "
            f"{programs} writes; unset PANOUT_POSTGRES_BIN, or point it at version {major}"
        )
    login, environment = _login(url)
    draft = target.with_name(f".{target.name}.partial")
    try:
        draft.touch(mode=0o600)
        done = subprocess.run(
            [
                programs / "pg_dump",
                *login,
                *_PORTABLE,
                _NO_SECRETS,
                "--format=custom",
                f"--file={draft}",
            ],
            env=environment,
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise Unavailable(done.stderr.strip())
        draft.replace(target)
    except OSError as error:
        raise InvalidInput(f"cannot write {target}: {error.strerror}") from None
    finally:
        draft.unlink(missing_ok=True)


def restore(settings: Settings, url: str, source: Path) -> None:
    major, has_tables = _server(url)
    if has_tables:
        raise Conflict(
            "the database is not empty; restore into a new --data-dir or an empty database"
        )
    programs, source = _programs_for(settings, major), source.resolve()
    if subprocess.run([programs / "pg_restore", "--list", source], capture_output=True).returncode:
        # A backup of a newer server, or one that newer programs wrote.
        programs = postgres_bin(settings)
    _load(programs, url, source)
    migrate(url)
    notice_restore(url, is_certain=True)


def _load(programs: Path, url: str, source: Path) -> None:
    """The script ends in COMMIT, so one that is cut short leaves the database empty."""
    login, environment = _login(url)
    unpack = [f"{programs}/pg_restore", *_PORTABLE, "--single-transaction", "--file=-", str(source)]
    load = [f"{programs}/psql", *login, "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1"]
    with tempfile.TemporaryFile() as errors:
        with (
            suppress(BrokenPipeError),
            subprocess.Popen(unpack, stdout=subprocess.PIPE, stderr=errors) as script,
            subprocess.Popen(
                load,
                env=environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=errors,
            ) as psql,
        ):
            assert script.stdout
            assert psql.stdin
            psql.stdin.writelines(line for line in script.stdout if line != _NEWER_SETTING)
        if psql.wait() or script.wait():
            errors.seek(0)
            raise Unavailable(errors.read().decode(errors="replace").strip())
