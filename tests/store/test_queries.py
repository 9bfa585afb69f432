"""What holds for every query file."""

import re

import pytest

from tests.samples import sample
from wvt_graph.store.queries import query_names, query_text

QUERIES = [name for folder in ("analysis", "read", "write") for name in query_names(folder)]
LARGE_SCANS = re.compile(r"All\w+Scan|Scan .*:(Video|Tag|Event|Topic)\b")


@pytest.fixture
def plan(workspace, neo4j_driver):
    """On a graph with data: where there is none, a scan is the cheapest plan."""
    workspace.discover(sample())

    def explain(name):
        query = f"CYPHER 5 replan=force EXPLAIN {query_text(name)}"
        return neo4j_driver.execute_query(
            query, database_=workspace.connect().database
        ).summary.plan

    return explain


def operators(plan):
    yield f"{plan['operatorType'].partition('@')[0]} {plan['args'].get('Details')}"
    for child in plan.get("children", ()):
        yield from operators(child)


def scans_in_loops(plan):
    """Scans that run again for each row of a list."""
    children = plan.get("children", ())
    if len(children) == 2 and any(name.startswith("Unwind") for name in operators(children[0])):
        yield from (name for name in operators(children[1]) if LARGE_SCANS.search(name))
    for child in children:
        yield from scans_in_loops(child)


def test_no_query_scans_inside_a_loop(plan):
    assert {name: scans for name in QUERIES if (scans := list(scans_in_loops(plan(name))))} == {}


def test_videos_with_media_are_found_by_their_indexes(plan):
    found = " ".join(operators(plan("read/footage_uploads")))
    assert "video:Video(media)" in found
    assert "video:Video(reel)" in found


def test_components_are_found_by_a_pruning_breadth_first_search(plan):
    assert "VarLengthExpand(Pruning,BFS,All)" in " ".join(operators(plan("analysis/components")))


@pytest.mark.after_all_others
def test_every_query_ran(queries_run, request):
    config = request.config
    if config.args_source != config.ArgsSource.TESTPATHS or config.option.keyword:
        pytest.skip("needs the whole suite")
    assert set(QUERIES) - queries_run == set()
