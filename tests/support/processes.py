"""Panout as separate processes, as ops run it."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import httpx

from panout.web.addresses import API
from tests.support.ports import free_port
from tests.support.system import OWNER_TOKEN, bearer, eventually

ROOT = Path(__file__).parents[2]
PANOUT = (sys.executable, "-m", "panout_cli")
_PASSED_ON = ("PANOUT_CACHE_DIR", "PANOUT_MODEL_DIR", "PANOUT_POSTGRES_BIN")


def environment(**settings):
    """The developer's own settings must not reach a test's processes."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith("PANOUT_") or k in _PASSED_ON}
    return kept | {f"PANOUT_{name.upper()}": str(value) for name, value in settings.items()}


def panout(*arguments, program=PANOUT, cwd=ROOT, **settings):
    command = [*program, *map(str, arguments)]
    return subprocess.run(
        command, env=environment(**settings), cwd=cwd, capture_output=True, text=True
    )


class Process:
    """A `panout up` or `panout serve`, which keeps its port when it is started again."""

    def __init__(self, folder, *arguments, program=PANOUT, cwd=ROOT, **settings):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / f"{self.port}.log"
        self._command = [*program, *map(str, arguments), "--port", str(self.port)]
        self._options = {"env": environment(**{"owner_token": OWNER_TOKEN} | settings), "cwd": cwd}
        self.child = None

    @property
    def is_running(self):
        return self.child is not None and self.child.poll() is None

    def start(self):
        with self.log.open("ab") as log:
            self.child = subprocess.Popen(self._command, stdout=log, stderr=log, **self._options)
        return self

    def kill(self):
        self.child.kill()
        self.child.wait()

    def stop(self):
        self.child.terminate()
        return self.child.wait(90)

    async def is_ready(self):
        async with httpx.AsyncClient(verify=False) as http:
            with suppress(httpx.TransportError):
                return (await http.get(f"{self.url}/readyz")).is_success
        return False

    async def ready(self):
        async def check():
            assert self.is_running, self.log.read_text()
            return await self.is_ready()

        await eventually(check, 300)

    def client(self, token=OWNER_TOKEN, timeout=120):
        return httpx.AsyncClient(base_url=self.url + API, headers=bearer(token), timeout=timeout)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        if self.is_running:
            self.stop()
