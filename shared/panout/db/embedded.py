"""A real PostgreSQL server, run as a child process from a data folder."""

import ctypes
import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psycopg
from filelock import FileLock, Timeout

from panout.errors import Conflict, Unavailable

_START_SECONDS = 120
_PR_SET_PDEATHSIG = 1


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _answers(url: str) -> bool:
    try:
        psycopg.connect(url, connect_timeout=2).close()
    except psycopg.OperationalError:
        return False
    return True


def _write_private(path: Path, text: str) -> None:
    path.touch(mode=0o600)
    path.write_text(text)


def running_url(folder: Path) -> str | None:
    """The address of the server that another process runs from this folder, if one does."""
    saved = folder / "database-url"
    return saved.read_text() if saved.exists() and _answers(saved.read_text()) else None


class Server:
    """Listens on loopback only, behind a password that only the folder's owner can read."""

    def __init__(self, folder: Path, programs: Path) -> None:
        self.folder = folder
        self._programs = programs
        self._cluster = folder / "postgres"
        self._log = folder / "postgres.log"
        self._port = _free_port()
        self._process: subprocess.Popen[bytes] | None = None
        password = folder / "database-password"
        if not password.exists() or not password.stat().st_size:
            _write_private(password, secrets.token_hex(24))
        self._password = password.read_text()
        self.url = f"postgresql://panout:{self._password}@127.0.0.1:{self._port}/postgres"

    def start(self) -> None:
        if not self._cluster.exists():
            self._create()
        if running_url(self.folder):
            # An earlier run was killed and left its server behind.
            self._run(self._cluster, "pg_ctl", "stop", "--mode=fast")
        _write_private(self.folder / "database-url", self.url)
        deadline = time.monotonic() + _START_SECONDS
        attempts = 0
        while not _answers(self.url):
            if self._process is None or self._process.poll() is not None:
                # A server that is still shutting down holds the folder for a moment.
                time.sleep(0.5 * attempts)
                attempts += 1
                self._spawn()
            if attempts > 6 or time.monotonic() > deadline:
                self.stop()
                raise self.fault("did not start")
            time.sleep(0.05)

    @property
    def has_died(self) -> bool:
        return self._process is not None and self._process.poll() is not None

    def fault(self, what: str) -> Unavailable:
        tail = self._log.read_text(errors="replace")[-600:]
        return Unavailable(f"PostgreSQL {what}. The end of {self._log}:\n{tail}")

    def stop(self, *, crash: bool = False) -> None:
        if self._process:
            self._process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
            self._process.wait()
            self._process = None

    def _spawn(self) -> None:
        options = ["-p", str(self._port), "-h", "127.0.0.1", "-k", "", "-N", "300"]
        tuning = ["--shared-buffers=256MB", "--random-page-cost=1.1", "--max-wal-size=2GB"]
        # A recycled log file would keep erased text until it was written over.
        tuning.append("--wal-recycle=off")
        with self._log.open("ab") as output:
            self._process = subprocess.Popen(
                [self._programs / "postgres", *options, *tuning],
                stdout=output,
                stderr=output,
                # Ctrl-C must reach Panout alone, which finishes its work before stopping this.
                start_new_session=True,
                preexec_fn=_stop_with_parent if sys.platform == "linux" else None,
                **_as_server_user(self._cluster),
            )

    def _create(self) -> None:
        """Builds the cluster under another name, so an interrupted start leaves no half of one."""
        draft = self.folder / "postgres.new"
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(mode=0o700)
        login = ("--username=panout", "--auth=scram-sha-256", "--pwprompt")
        self._run(draft, "initdb", "--encoding=UTF8", "--no-locale", *login)
        draft.rename(self._cluster)

    def _run(self, cluster: Path, program: str, *arguments: str) -> None:
        done = subprocess.run(
            [self._programs / program, *arguments],
            # Without a terminal of its own, initdb reads the password twice from here.
            input=f"{self._password}\n" * 2,
            start_new_session=True,
            capture_output=True,
            text=True,
            **_as_server_user(cluster),
        )
        if done.returncode:
            raise Unavailable(f"{program} failed: {done.stderr.strip()}")


def _stop_with_parent() -> None:
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGINT)


def _as_server_user(cluster: Path) -> dict[str, Any]:
    """Arguments for a subprocess that works on the cluster. PostgreSQL refuses to be root."""
    environment = {"PATH": os.defpath, "LC_ALL": "C", "PGDATA": str(cluster.resolve())}
    if os.geteuid() != 0:
        return {"env": environment}
    nobody = pwd.getpwnam("nobody")
    if cluster.stat().st_uid != nobody.pw_uid:
        for path in (cluster, *cluster.rglob("*")):
            os.lchown(path, nobody.pw_uid, nobody.pw_gid)
    # The folders above the cluster may be closed to that user, and are not ours to open. The
    # child enters the cluster while it is still root, and then names it by where it stands.
    return {
        "env": environment | {"PGDATA": "/proc/self/cwd"},
        "cwd": cluster,
        "user": nobody.pw_uid,
        "group": nobody.pw_gid,
        "extra_groups": [],
    }


@contextmanager
def embedded_postgres(folder: Path, programs: Path) -> Iterator[Server]:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        held = FileLock(folder / "lock").acquire(timeout=0)
    except Timeout:
        raise Conflict(
            f"another Panout is already using {folder}; stop it, or choose another --data-dir"
        ) from None
    with held:
        server = Server(folder, programs)
        try:
            server.start()
            yield server
        finally:
            server.stop()
