"""A graph in which wvt has written every kind of node and relationship."""

from datetime import timedelta

import pytest

from tests.conftest import open_driver
from wvt_graph import Workspace
from wvt_graph.demo.corpus import generate
from wvt_graph.demo.footage import add_footage
from wvt_graph.output.tables import write_table

# Leaves a grouping that the next discovery disagrees with: of three topics, it has taken the
# second for a part of the first, and one event of the third for a topic of its own.
MISGROUP = """
MATCH (topic:Topic) WITH topic ORDER BY topic.size DESC, topic.id LIMIT 3
WITH collect(topic) AS three
WITH three[0] AS first, three[1] AS second, three[2] AS third
CALL (first, second) {
  MATCH (second)-[has:HAS_EVENT]->(event) CREATE (first)-[:HAS_EVENT]->(event) DELETE has
}
MATCH (third)-[has:HAS_EVENT]->(event)
WITH second, has, event ORDER BY event.size, event.id LIMIT 1
SET second.id = 'part'
CREATE (second)-[:HAS_EVENT]->(event)
DELETE has
"""


def correct(workspace):
    """One correction of each kind, to the least salient topics."""
    *_, kept, merged, hidden = workspace.topics()
    workspace.edit.rename(kept.id, "Renamed")
    workspace.edit.move(workspace.topic(merged.id).top_videos[0].id, to=kept.id)
    workspace.edit.merge(merged.id, into=kept.id)
    workspace.edit.hide(hidden.id)
    workspace.edit.ignore(kept.terms[0], channels=[workspace.topic(kept.id).channels[0].name])


@pytest.fixture(scope="module")
def full_graph(local_server, tmp_path_factory):
    """The workspace, and a function that runs a query and returns its records."""
    connection = local_server.start()
    with (
        open_driver(connection) as driver,
        Workspace(tmp_path_factory.mktemp("full"), connection=connection) as workspace,
    ):
        driver.execute_query("MATCH (n) DETACH DELETE n")
        videos = add_footage(generate(), workspace.home).drop("label")
        write_table(videos, file := workspace.home / "videos.jsonl")
        workspace.discover(file, until=videos["published_at"].max() - timedelta(days=12))
        workspace.monitor()
        driver.execute_query(MISGROUP)
        workspace.discover()
        workspace.structure(query="bridge collapse")
        correct(workspace)
        workspace.mark_brief(workspace.brief())
        yield workspace, lambda query, **values: driver.execute_query(query, values).records
