"""The manual's recipe, run as printed with a plain driver while wvt writes."""

import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.samples import sample

MANUAL = Path(__file__).parents[2] / "docs" / "graph.md"
TOPICS = "MATCH (topic:Topic) RETURN topic.id, topic.size"
MEMBERS = """
MATCH (topic:Topic)-[:HAS_EVENT]->(:Event)<-[:IN_EVENT {primary: true}]-(:Video)
RETURN topic.id, count(*)
"""


def read_while(write, driver):
    """Each distinct (version, sizes that topics state, sizes counted) seen during `write`."""
    recipe = {}
    exec(re.search(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1], recipe)

    def read(driver):
        return [frozenset(map(tuple, driver.execute_query(q).records)) for q in (TOPICS, MEMBERS)]

    seen, finished = set(), False
    with ThreadPoolExecutor(1) as thread:
        writing = thread.submit(write)
        while not finished:
            finished = writing.done()
            version, (stated, counted) = recipe["read_consistently"](driver, read)
            seen.add((version, stated, counted))
        writing.result()
    return seen


def assert_whole_results(seen):
    assert len({version for version, _, _ in seen}) == len(seen) > 2
    assert [version for version, stated, counted in seen if stated != counted] == []


def test_a_reader_sees_whole_results_during_discover(workspace, neo4j_driver):
    workspace.discover(sample().head(300), slot="1w")

    def write():
        for slot in ("2d", "1w", "3d"):
            workspace.discover(slot=slot)

    assert_whole_results(read_while(write, neo4j_driver))


def test_a_reader_sees_whole_results_during_monitor(workspace, neo4j_driver):
    videos = sample().sort("published_at")
    workspace.discover(videos.head(100))
    assert_whole_results(read_while(lambda: workspace.monitor(videos.head(300)), neo4j_driver))
