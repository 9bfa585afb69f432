import socket

import pytest
from pydantic import SecretStr

from tests.samples import sample
from wvt_graph import Connection, Workspace
from wvt_graph.errors import GraphError


def test_someone_elses_nodes_under_our_labels_are_refused(workspace, cypher):
    cypher("CREATE (:Tag {colour: 'red'}), (:Person)")
    with pytest.raises(GraphError, match=r"wvt did not write, under its labels \(Tag\)"):
        workspace.reset()
    assert cypher("MATCH (n) RETURN count(n)") == [(2,)]


def test_a_users_own_data_beside_ours_survives_a_reset(workspace, cypher):
    cypher("CREATE (:Person)-[:KNOWS]->(:Person)")
    workspace.discover(sample())
    workspace.reset()
    assert sorted(cypher("MATCH (n) RETURN labels(n)[0]")) == [("Person",), ("Person",), ("Wvt",)]
    assert workspace.status().settings is None


def test_another_workspace_may_read_but_not_write(workspace, empty_database, tmp_path):
    workspace.ingest(sample().head(3))
    with Workspace(tmp_path, connection=empty_database) as other:
        assert other.status().videos == 3
        with pytest.raises(GraphError, match=f"another workspace, last seen at {workspace.home}"):
            other.reset()


def test_a_newer_format_is_refused(graph, workspace, cypher):
    cypher("MATCH (header:Wvt) SET header.schema = 999")
    with pytest.raises(GraphError, match=r"format 999.*Upgrade wvt"):
        workspace.topics()


def test_a_wrong_password_is_named(empty_database):
    wrong = empty_database.model_copy(
        update={"username": "nobody", "password": SecretStr("not this"), "browser_url": None}
    )
    with Workspace(connection=wrong) as workspace, pytest.raises(GraphError) as refusal:
        workspace.status()
    assert "refused the password" in str(refusal.value)
    assert "NEO4J_PASSWORD" in str(refusal.value)


def test_a_dead_server_is_named_without_a_password_typed_into_its_address():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        dead = Connection(uri=f"bolt://me:secret@127.0.0.1:{unused.getsockname()[1]}")
        with pytest.raises(GraphError, match="does not answer") as failure:
            Workspace(connection=dead).status()
    assert "secret" not in str(failure.value)
