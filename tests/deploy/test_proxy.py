"""The console behind a proxy that ends TLS and appends to X-Forwarded-For, as nginx's manual has it."""

import re
import ssl
import subprocess
from contextlib import contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import httpx

from panout_review.sessions import MAX_FAILURES
from tests.support.processes import Process
from tests.support.system import OWNER_TOKEN


class _Forward(BaseHTTPRequestHandler):
    def forward(self):
        seen = [*self.headers.get_all("X-Forwarded-For", []), self.server.client]
        headers = {k.title(): v for k, v in self.headers.items()}
        headers |= {"X-Forwarded-For": ", ".join(seen), "X-Forwarded-Proto": "https"}
        upstream = HTTPConnection("127.0.0.1", self.server.upstream)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        upstream.request(self.command, self.path, body, headers)
        answer = upstream.getresponse()
        self.send_response_only(answer.status)
        for name, value in answer.getheaders():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(answer.read())
        upstream.close()

    do_GET = do_POST = forward


@contextmanager
def https_proxy(folder):
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    request = (
        "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=t -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(
        [*request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True
    )
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with ThreadingHTTPServer(("127.0.0.1", 0), _Forward) as server:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.client = "192.0.2.1"  # The address that it reports for whoever calls.
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server, ssl.create_default_context(cafile=certificate)
        server.shutdown()


async def test_sign_in_works_over_https_and_each_client_has_its_own_limit(tmp_path, database_url):
    with https_proxy(tmp_path) as (proxy, trust):
        public = f"https://127.0.0.1:{proxy.server_port}"
        with (
            Process(tmp_path, "up", database_url=database_url, public_url=public) as up,
            httpx.Client(base_url=public, verify=trust) as browser,
        ):
            await up.ready()
            proxy.upstream = up.port

            def sign_in(token, **headers):
                page = browser.get("/sign-in").text
                form = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page))
                return browser.post(
                    "/sign-in", data=form | {"token": token}, headers={"Origin": public, **headers}
                )

            for n in range(MAX_FAILURES):
                sign_in("mistyped", **{"X-Forwarded-For": f"198.51.100.{n}"})
            assert sign_in(OWNER_TOKEN).status_code == 429

            proxy.client = "192.0.2.2"
            signed_in = sign_in(OWNER_TOKEN)
            assert (signed_in.status_code, signed_in.headers["location"]) == (303, "/")
            assert "Secure" in signed_in.headers["set-cookie"]
            assert browser.get("/alerts").status_code == 200
            assert browser.get("/metrics").status_code == 401
