"""Finds PostgreSQL's programs, fetching conda-forge's build the first time."""

import asyncio
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from filelock import FileLock

from panout.errors import Unavailable
from panout.settings import Settings

# A data folder opens only with the major version that made it.
MAJOR_VERSION = 18

# The server cannot run as root, and the user it runs as instead cannot enter root's home.
_SYSTEM_CACHE = Path("/var/cache/panout")


def postgres_bin(settings: Settings, major: int = MAJOR_VERSION) -> Path:
    if settings.postgres_bin:
        if not (settings.postgres_bin / "initdb").exists():
            raise Unavailable(f"PANOUT_POSTGRES_BIN: there is no initdb in {settings.postgres_bin}")
        return settings.postgres_bin
    cache = _SYSTEM_CACHE if os.geteuid() == 0 else settings.cache_dir
    prefix = cache / f"postgresql-{major}"
    complete = prefix / ".complete"
    if not complete.exists():
        prefix.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / "postgresql.lock"), ThreadPoolExecutor() as apart:
            if not complete.exists():
                print(f"Fetching PostgreSQL {major} from conda-forge (once)…", file=sys.stderr)
                apart.submit(asyncio.run, _fetch(prefix, cache, major)).result()
                complete.touch()
    return prefix / "bin"


async def _fetch(prefix: Path, cache: Path, major: int) -> None:
    import rattler  # Slow to load, and needed once.

    try:
        packages = await rattler.solve(
            ["conda-forge"],
            [f"postgresql {major}.*"],
            gateway=rattler.Gateway(cache_dir=cache / "conda" / "index"),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(packages, prefix, cache_dir=cache / "conda" / "packages")
    except Exception as error:  # rattler's errors share no base class.
        raise Unavailable(
            f"cannot fetch PostgreSQL from conda-forge: {error}. Set PANOUT_POSTGRES_BIN to a "
            "folder with initdb and postgres, or PANOUT_DATABASE_URL to a running server."
        ) from error
