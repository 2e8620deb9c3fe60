"""A local server for the parts of GitHub's REST API that the source reads."""

import hashlib
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

# GitHub may give fewer than asked for, which makes a few items span several pages.
PAGE = 2


class GitHub(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.commits, self.pulls, self.issues, self.releases = [], [], [], []
        self.files = {}
        self.faults = []
        """Each is (part of a URL, status, headers), and answers one request."""
        self.answered = []

    def commit(self, sha, message, at, parents=None):
        parents = parents or [it["sha"] for it in self.commits[:1]]
        person = {"email": "mei@example.com", "date": at}
        detail = {"message": message, "author": person, "committer": person}
        item = {"sha": sha, "parents": [{"sha": it} for it in parents], "author": None}
        self.commits.insert(0, item | {"commit": detail})

    def listing(self, resource):
        if resource.startswith("compare/"):
            base = resource.removeprefix("compare/").partition("...")[0]
            shas = [it["sha"] for it in self.commits]
            return self.commits[: shas.index(base)][::-1] if base in shas else None
        items = getattr(self, resource)
        return sorted(items, key=lambda it: it.get("updated_at", ""), reverse=True)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        github, url = self.server, urlsplit(self.path)
        for fault in github.faults:
            if fault[0] in self.path:
                github.faults.remove(fault)
                return self.answer(fault[1], {"message": "refused"}, fault[2])
        resource = url.path.removeprefix("/repos/acme/shop").strip("/")
        if not resource:
            return self.answer(200, {"default_branch": "main"}, {})
        if resource.startswith("commits/"):
            return self.answer(200, {"files": github.files.get(resource[8:], [])}, {})
        if (items := github.listing(resource)) is None:
            return self.answer(404, {"message": "Not Found"}, {})
        query = dict(parse_qsl(url.query))
        page, size = int(query.get("page", 1)), min(int(query["per_page"]), PAGE)
        body, headers = items[(page - 1) * size : page * size], {}
        if page * size < len(items):
            following = urlencode(query | {"page": page + 1})
            headers["Link"] = f'<{github.url}{url.path}?{following}>; rel="next"'
        headers["ETag"] = f'W/"{hashlib.sha256(repr(body).encode()).hexdigest()}"'
        if self.headers["If-None-Match"] == headers["ETag"]:
            return self.answer(304, None, {})
        if "compare" in resource:
            body = {"total_commits": len(items), "commits": body}
        return self.answer(200, body, headers)

    def answer(self, status, body, headers):
        self.server.answered.append((status, self.path))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if body is not None:
            self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@contextmanager
def github_server():
    with GitHub() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield server
        finally:
            server.shutdown()
