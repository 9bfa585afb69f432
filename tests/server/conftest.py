import pytest

from tests.conftest import discard
from wvt_graph.server import LocalServer


@pytest.fixture
def server_at(tmp_path):
    """Make servers, not yet started, in named workspaces. All end with the test."""
    servers = []

    def make(name="workspace"):
        servers.append(LocalServer(tmp_path / name))
        servers[-1].files.create()
        return servers[-1]

    yield make
    for server in servers:
        discard(server)


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    cache = tmp_path / "cache"
    cache.mkdir()
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: cache)
    return cache
