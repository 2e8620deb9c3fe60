"""Computed values on disk, keyed by a hash of their inputs. Losing the file is harmless."""

import logging
import sqlite3
import threading
import weakref
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

log = logging.getLogger(__name__)

_BUSY_SECONDS = 10
_KEYS_AT_ONCE = 500

_CREATE = "CREATE TABLE IF NOT EXISTS cache (key BLOB NOT NULL UNIQUE, value BLOB NOT NULL)"
_SELECT = "SELECT key, value FROM cache WHERE key IN ({})"
_INSERT = "INSERT OR IGNORE INTO cache (key, value) VALUES (?, ?)"
_TRIM = "DELETE FROM cache WHERE rowid <= (SELECT max(rowid) FROM cache) - ?"


class DiskCache:
    """Safe to share between threads and processes. When the file is unusable, it warns and keeps nothing.

    Past `most_rows`, the oldest values leave first.
    """

    def __init__(self, path: Path, most_rows: int) -> None:
        self._path = path
        self._most_rows = most_rows
        self._warned = False
        self._lock = threading.Lock()

    def load(self, keys: Sequence[bytes]) -> dict[bytes, bytes]:
        found: dict[bytes, bytes] = {}
        with self._lock, self._tolerating_failure(), self._database as database:
            for start in range(0, len(keys), _KEYS_AT_ONCE):
                part = keys[start : start + _KEYS_AT_ONCE]
                found.update(database.execute(_SELECT.format(",".join("?" * len(part))), part))
        return found

    def save(self, values: Mapping[bytes, bytes]) -> None:
        with self._lock, self._tolerating_failure(), self._database as database:
            database.executemany(_INSERT, values.items())
            database.execute(_TRIM, (self._most_rows,))

    @cached_property
    def _database(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        database = sqlite3.connect(self._path, timeout=_BUSY_SECONDS, check_same_thread=False)
        weakref.finalize(self, database.close)
        # Kept open and in WAL mode, saving one new record's vector does not wait for the disk.
        database.executescript(f"PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; {_CREATE}")
        return database

    @contextmanager
    def _tolerating_failure(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            if not self._warned:
                log.warning("Going on without the cache %s: %s", self._path, error)
            self._warned = True
