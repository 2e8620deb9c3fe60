"""Real PostgreSQL and NATS for tests. A server that cannot start fails the run."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4

import psycopg

from panout.db.binaries import postgres_bin
from panout.db.embedded import embedded_postgres
from panout.db.migrate import migrate
from panout.settings import Settings
from tests.support.ports import free_port


@cache
def docker_answers():
    with suppress(OSError, subprocess.TimeoutExpired):
        return subprocess.run(["docker", "info"], capture_output=True, timeout=10).returncode == 0
    return False


def program(name):
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))
    assert found, f"{name} is not installed; scripts/test installs it"
    return found


def wait_for_port(port, seconds=60):
    deadline = time.monotonic() + seconds
    while True:
        try:
            socket.create_connection(("127.0.0.1", port), timeout=1).close()
            return
        except OSError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)


class Nats:
    def __init__(self, folder: Path):
        self.folder, self.port = folder, free_port()
        self.url = f"nats://127.0.0.1:{self.port}"

    def start(self):
        address = ["-a", "127.0.0.1", "-p", str(self.port)]
        self.process = subprocess.Popen(
            [program("nats-server"), "-js", "-sd", self.folder, *address],
            stderr=subprocess.DEVNULL,
        )
        wait_for_port(self.port)

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()


@contextmanager
def nats_server(folder):
    if docker_answers():
        from testcontainers.nats import NatsContainer

        with NatsContainer("nats:2.9").with_command("-js -m 8222") as container:
            yield container.nats_uri()
    else:
        with Nats(folder) as server:
            yield server.url


@contextmanager
def postgres_server(folder):
    if docker_answers():
        from testcontainers.postgres import PostgresContainer

        with PostgresContainer("postgres:18", driver=None) as container:
            yield container.get_connection_url()
    else:
        with embedded_postgres(folder, postgres_bin(Settings())) as server:
            # No test crashes this server's machine, so none needs to wait for the disk.
            with psycopg.connect(server.url, autocommit=True) as conn:
                conn.execute("ALTER SYSTEM SET fsync = off")
                conn.execute("SELECT pg_reload_conf()")
            yield server.url


class Databases:
    """Makes empty or migrated databases on one server."""

    def __init__(self, url):
        self._url = url
        self._template = None

    def _run(self, statement):
        with psycopg.connect(self._url, autocommit=True) as conn:
            conn.execute(statement)

    @contextmanager
    def empty(self, template="template0"):
        name = f"test_{uuid4().hex}"
        self._run(f"CREATE DATABASE {name} TEMPLATE {template}")
        try:
            yield self._address(name)
        finally:
            self._run(f"DROP DATABASE {name} WITH (FORCE)")

    def migrated(self):
        if self._template is None:
            self._template = f"template_{uuid4().hex}"
            self._run(f"CREATE DATABASE {self._template} TEMPLATE template0")
            migrate(self._address(self._template))
        return self.empty(self._template)

    def _address(self, name):
        return urlsplit(self._url)._replace(path=f"/{name}").geturl()
