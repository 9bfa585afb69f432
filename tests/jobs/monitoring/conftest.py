import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from wvt_graph.jobs.monitoring import webhook


@pytest.fixture
def receiver(monkeypatch):
    """A webhook on the loopback. It answers with `statuses` in turn, and then accepts."""
    monkeypatch.setattr(webhook, "PAUSES_SECONDS", (0, 0, 0))

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            alert = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            status = server.statuses.pop(0) if server.statuses else 204
            if status == 204:
                server.accepted.append((self.headers["Idempotency-Key"], alert))
            self.send_response(status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.statuses, server.accepted = [], []
        server.url = f"http://127.0.0.1:{server.server_port}/secret"
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
