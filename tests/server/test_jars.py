import hashlib
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from wvt_graph.errors import ServerError
from wvt_graph.progress import SILENT
from wvt_graph.server.jars import MIRROR_VARIABLE, Jars

CONTENT = {"one-1.0.jar": b"first" * 1000, "two-2.0-linux.jar": b"second" * 1000}
COORDINATES = ["org.example:one:1.0", "org.example:two:2.0:linux"]


class Repository(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.rpartition("/")[2]
        body = self.server.bodies.get(name)
        if body is None:
            self.send_error(404)
            return
        self.server.served.append(name)
        self.send_response(200)
        self.send_header("Content-Length", str(len(CONTENT[name])))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def mirror(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Repository) as server:
        server.bodies, server.served = dict(CONTENT), []
        monkeypatch.setenv(MIRROR_VARIABLE, f"http://me:s3cret@127.0.0.1:{server.server_port}/m2/")
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture
def jars(own_cache, tmp_path, mirror):
    pins = tmp_path / "jars.txt"
    digests = [hashlib.sha256(body).hexdigest() for body in CONTENT.values()]
    pins.write_text("".join(f"{d} {c}\n" for d, c in zip(digests, COORDINATES, strict=True)))
    return Jars(pins)


def held(jars):
    return {path.name: path.read_bytes() for path in jars.folder.iterdir()}


def test_runs_at_once_and_later_fetch_each_jar_once(jars, mirror):
    with ThreadPoolExecutor() as pool:
        list(pool.map(jars.ensure, [SILENT] * 3))
    jars.ensure(SILENT)
    assert held(jars) == CONTENT
    assert sorted(mirror.served) == sorted(CONTENT)


@pytest.mark.parametrize(
    ("body", "reason"),
    [(b"x" * 6000, "pinned SHA-256"), (b"second", "download failed"), (None, "does not offer")],
    ids=["altered", "cut short", "absent"],
)
def test_a_broken_download_is_named_and_never_kept(jars, mirror, body, reason):
    mirror.bodies["two-2.0-linux.jar"] = body
    with pytest.raises(ServerError, match=f"two-2.0-linux.jar.*{reason}") as failure:
        jars.ensure(SILENT)
    assert "s3cret" not in str(failure.value)
    assert "two-2.0-linux.jar" not in held(jars)

    mirror.bodies = CONTENT
    jars.ensure(SILENT)
    assert held(jars) == CONTENT


@pytest.mark.parametrize("harm", [lambda jar: jar.unlink(), lambda jar: jar.write_bytes(b"?")])
def test_a_jar_harmed_in_the_cache_is_fetched_again(jars, mirror, harm):
    jars.ensure(SILENT)
    mirror.served.clear()
    harm(jars.folder / "one-1.0.jar")
    jars.ensure(SILENT)
    assert held(jars) == CONTENT
    assert mirror.served == ["one-1.0.jar"]


def test_a_mirror_that_is_no_address_is_explained(jars, monkeypatch):
    monkeypatch.setenv(MIRROR_VARIABLE, "my mirror")
    with pytest.raises(ServerError, match=MIRROR_VARIABLE):
        jars.ensure(SILENT)
