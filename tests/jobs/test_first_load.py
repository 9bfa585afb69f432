import pytest

from tests.conftest import open_driver
from tests.samples import sample, snapshot, video, write_records
from wvt_graph import Workspace
from wvt_graph.jobs import first_load, ingest
from wvt_graph.server.bulk import BulkStore

HEADER = "MATCH (n:Wvt) RETURN n {.*, version: null}"
ODD = [
    video("0", 0, "", []),
    video(" a,b", 1, 'say "hi"\\', ['"', "a;b", "\\", "x,y", "日本"], views=2**40, mood='"'),
    video("c", 2, "one", ["one"], description='\\"\r\n\n, ', channel="NULL", views=0),
    {"id": "d", "published_at": "2026-01-02", "title": "a day"},
]


@pytest.fixture
def own(monkeypatch):
    """A workspace on its own server, to which any load is large."""
    monkeypatch.setattr(first_load, "LEAST_COST", 1)
    monkeypatch.setattr(ingest, "_IMPORT_ROWS", 50)

    def cypher(query):
        with open_driver(opened.server.start()) as driver:
            return [tuple(row) for row in driver.execute_query(query).records]

    with Workspace() as opened:
        yield opened, cypher


def test_the_importer_builds_the_graph_that_transactions_do_and_replaces_nothing(own, tmp_path):
    workspace, cypher = own
    file = write_records(tmp_path / "videos.jsonl", [*sample().to_dicts(), *ODD])
    cypher("CREATE (:Mine)")
    first_process = workspace.server.status().pid
    summary = workspace.discover(file)
    assert workspace.server.status().pid == first_process
    cypher("MATCH (mine:Mine) DELETE mine")
    by_transactions = snapshot(cypher, without=()), cypher(HEADER)

    workspace.reset()
    with Workspace() as analyst, pytest.MonkeyPatch.context() as patch:
        patch.setattr(BulkStore, "build", lambda _: analyst.status())  # connects meanwhile
        assert workspace.discover(file) == summary
    assert workspace.server.status().pid == first_process
    assert (snapshot(cypher, without=()), cypher(HEADER)) == by_transactions

    workspace.reset()
    assert workspace.discover(file) == summary
    assert workspace.server.status().pid != first_process
    assert (snapshot(cypher, without=()), cypher(HEADER)) == by_transactions
    assert workspace.ingest(file).unchanged == workspace.status().videos
    assert not (workspace.server.files.root / "bulk").exists()
