"""A local HTTP server that records what it is sent, and answers as a test tells it to."""

import json
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


@dataclass
class Received:
    method: str
    path: str
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Receiver(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.answer = lambda request: (200, {}, {})

    def to(self, prefix):
        return [request for request in self.requests if request.path.startswith(prefix)]


class _Handler(BaseHTTPRequestHandler):
    def handle_any(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        request = Received(
            self.command, self.path, {k.lower(): v for k, v in self.headers.items()}, body
        )
        status, headers, answer = self.server.answer(request)
        self.server.requests.append(request)
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            with suppress(BrokenPipeError):  # The client gave up waiting.
                self.wfile.write(json.dumps(answer).encode())

    do_GET = do_HEAD = do_POST = do_PATCH = handle_any

    def log_message(self, *_):
        pass


@contextmanager
def receiving():
    with Receiver() as server:
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()
