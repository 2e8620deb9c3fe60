"""Serves HTTP until SIGINT or SIGTERM, and then lets requests in hand finish."""

import asyncio
import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from fastapi import FastAPI

from panout.errors import Conflict


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """uvicorn raises the signal again when it stops, before the services could drain."""
        for stop in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(stop, self.handle_exit, stop, None)
        yield


def listen(host: str, port: int) -> socket.socket:
    """Taken first, so that a port in use is reported before anything has started."""
    try:
        listener = socket.create_server((host, port), backlog=1024)
    except OSError as error:
        raise Conflict(
            f"cannot listen on {host}:{port}: {error.strerror}; choose another --port"
        ) from None
    # Connections inherit this. Without it, each reply waits 40 ms for a delayed acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


async def serve_http(app: FastAPI, listeners: list[socket.socket]) -> None:
    config = uvicorn.Config(
        app, log_config=None, access_log=False, lifespan="off", timeout_graceful_shutdown=20
    )
    await _Server(config).serve(listeners)
