"""Computed values on disk, keyed by a hash of their inputs. Losing the file is harmless.

A value says something of the text that it came from, so the files are private, and erasure reaches
them.
"""

import hashlib
import sqlite3
import threading
import time
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import cached_property
from math import inf
from pathlib import Path

import structlog
from cachetools import FIFOCache

log = structlog.get_logger()

_BUSY_SECONDS = 10
_KEYS_AT_ONCE, _SAVE_EVERY = 500, 2_000
_IN_MEMORY, _ON_DISK = 100_000, 500_000
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)

# In WAL mode, saving one new record's vector does not wait for the disk.
_OPEN = """
    PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;
    DROP TABLE IF EXISTS cache;
    CREATE TABLE IF NOT EXISTS entries (key BLOB NOT NULL UNIQUE, value BLOB NOT NULL, saved_at REAL NOT NULL);
    CREATE INDEX IF NOT EXISTS entries_by_time ON entries (saved_at)
"""
_SELECT = "SELECT key, value FROM entries WHERE key IN ({})"
_INSERT = "INSERT OR IGNORE INTO entries VALUES (?, ?, ?)"
_TRIM = "DELETE FROM entries WHERE rowid <= (SELECT max(rowid) FROM entries) - ?"

Compute = Callable[[list[str]], Iterable[tuple[int, bytes]]]
"""Gives each text's index and value, in any order."""


class Cache:
    """Threads and processes may share it. A damaged file is replaced, and an unusable one skipped."""

    def __init__(self, path: Path, version: str) -> None:
        self._path, self._version = path, version
        self._memory: FIFOCache[bytes, bytes] = FIFOCache(_IN_MEMORY)
        self._has_warned = False
        self._lock = threading.Lock()

    def values(
        self,
        texts: Sequence[str],
        compute: Compute,
        progress: Callable[[int, int], None] | None = None,
    ) -> list[bytes]:
        found, unsaved = self.load(texts), {}
        new = [text for text in dict.fromkeys(texts) if text not in found]
        for done, (index, value) in enumerate(compute(new) if new else (), 1):
            found[new[index]] = unsaved[new[index]] = value
            if len(unsaved) >= _SAVE_EVERY or done == len(new):
                self.save(unsaved)
                unsaved = {}
            if progress:
                progress(done, len(new))
        return [found[text] for text in texts]

    def load(self, texts: Iterable[str]) -> dict[str, bytes]:
        keys = {self._key(text): text for text in texts}
        with self._lock:
            found = {key: self._memory[key] for key in keys if key in self._memory}
            wanted = [key for key in keys if key not in found]
            with self._tolerating_failure():
                for start in range(0, len(wanted), _KEYS_AT_ONCE):
                    part = wanted[start : start + _KEYS_AT_ONCE]
                    rows = dict(
                        self._database.execute(_SELECT.format(",".join("?" * len(part))), part)
                    )
                    self._memory.update(rows)
                    found |= rows
        return {keys[key]: value for key, value in found.items()}

    def save(self, values: Mapping[str, bytes]) -> None:
        rows = {self._key(text): value for text, value in values.items()}
        with self._lock, self._tolerating_failure():
            self._memory.update(rows)
            with self._database as database:
                database.executemany(_INSERT, [(*row, time.time()) for row in rows.items()])
                database.execute(_TRIM, (_ON_DISK,))

    def _key(self, text: str) -> bytes:
        return hashlib.sha256(f"{self._version} {text}".encode()).digest()[:16]

    @cached_property
    def _database(self) -> sqlite3.Connection:
        database = _opened(self._path)
        weakref.finalize(self, database.close)
        return database

    @contextmanager
    def _tolerating_failure(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            if _is_damage(error):
                log.warning("cache_replaced", path=str(self._path), cause=str(error))
                self.__dict__.pop("_database", None)
                _delete(self._path)
            elif not self._has_warned:
                log.warning("cache_unusable", path=str(self._path), cause=str(error))
                self._has_warned = True


def forget(folder: Path, spans: Sequence[tuple[float, float]] = ((0, inf),)) -> None:
    """Deletes what the caches saved in these spans of Unix time, by default all, and any copy in a log."""
    for path in folder.glob("*.sqlite") if spans else ():
        try:
            with closing(_opened(path)) as database:
                database.executemany("DELETE FROM entries WHERE saved_at BETWEEN ? AND ?", spans)
                database.executescript("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.DatabaseError as error:
            if not _is_damage(error):
                raise
            _delete(path)


def _opened(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    # SQLite gives its other files this one's mode. Opening it here a second time would drop its locks.
    if not path.exists():
        path.touch(0o600)
    path.chmod(0o600)
    database = sqlite3.connect(path, timeout=_BUSY_SECONDS, check_same_thread=False)
    try:
        database.executescript(_OPEN)
    except sqlite3.Error:
        database.close()
        raise
    return database


def _is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGED


def _delete(path: Path) -> None:
    for suffix in ("", "-wal", "-shm"):
        path.with_name(path.name + suffix).unlink(missing_ok=True)
