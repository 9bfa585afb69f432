import pytest

from wvt_graph.store.graph import Graph
from wvt_graph.store.schema import prepare
from wvt_graph.store.writer import hold_lease


@pytest.fixture
def graph(empty_database):
    opened = Graph(empty_database)
    prepare(opened, "a workspace", "/a/home")
    yield opened
    opened.close()


@pytest.fixture
def writer(graph):
    with hold_lease(graph, "test") as held:
        yield held
