"""The schema that the migrations build, as text. `scripts/schema` saves it."""

import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from panout.db.binaries import postgres_bin
from panout.db.migrate import MIGRATIONS
from panout.settings import Settings
from tests.support.servers import Databases, postgres_server

SAVED = MIGRATIONS.with_name("schema.sql")
_TITLE = """\
-- The schema as it stands, for reading. scripts/schema writes this file from migrations/, whose
-- comments give the reasons. roles.py says which service may write each table.

"""
# Comments, session settings and psql's commands, which differ between runs and versions.
_NOISE = re.compile(r"^(?:--|SET \w+ = |SELECT pg_catalog\.set_config|\\).*\n", re.MULTILINE)


def schema_of(url):
    options = ["--schema-only", "--no-owner", "--no-privileges", "--exclude-table=*yoyo*"]
    command = [postgres_bin(Settings()) / "pg_dump", *options, url]
    dump = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    statements = _NOISE.sub("", dump).replace("public.", "")
    return _TITLE + re.sub(r"\n{3,}", "\n\n", statements).strip() + "\n"


if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        postgres_server(Path(folder)) as server,
        Databases(server).migrated() as url,
    ):
        SAVED.write_text(schema_of(url))
