"""Ports for servers that are started a moment later, or stopped and started again.

The system may give a port of its own choosing to someone else meanwhile, so these lie below its
range. Each test worker has its own, and none is given twice in a row.
"""

import os
import socket
from contextlib import suppress
from itertools import cycle

_EACH = 2_000
_FIRST = 12_000 + _EACH * int(os.environ.get("PYTEST_XDIST_WORKER", "gw8").removeprefix("gw"))
_PORTS = cycle(range(_FIRST, _FIRST + _EACH))


def free_port():
    for _ in range(_EACH):
        with suppress(OSError), socket.create_server(("127.0.0.1", port := next(_PORTS))):
            return port
    raise RuntimeError(f"no port is free from {_FIRST} to {_FIRST + _EACH}")
