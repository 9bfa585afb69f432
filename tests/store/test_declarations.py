"""The documented graph is the real one."""

import re
from xml.etree import ElementTree

import networkx
import pytest

from docs.generate_graph import PAGE, page
from tests.full_graph import full_graph  # noqa: F401
from wvt_graph.store.declarations import INTERNAL, NODES, RELATIONSHIPS

FOUND = """
MATCH {pattern}
UNWIND keys(element) AS key
RETURN DISTINCT {owner}, key, valueType(element[key])
"""
OWNERS = {
    "nodes": (NODES, "(element)", "labels(element)[0]"),
    "relationships": (RELATIONSHIPS, "()-[element]->()", "type(element)"),
}
# Exists only once an analyst has tied something to an event.
SELDOM_THERE = {"FormerEvent"}


@pytest.fixture
def query(full_graph):  # noqa: F811
    return lambda text, **values: [tuple(record) for record in full_graph[1](text, **values)]


def test_the_page_is_up_to_date():
    assert PAGE.read_text("utf-8") == page(), "run: python docs/generate_graph.py"


def test_labels_and_relationships_are_those_declared(query):
    labels = {label for (label,) in query("MATCH (n) UNWIND labels(n) AS l RETURN DISTINCT l")}
    assert labels - set(INTERNAL) == set(NODES) - SELDOM_THERE
    found = {
        tuple(name.replace("HiddenTopic", "Topic") for name in names)
        for names in query("MATCH (a)-[r]->(b) RETURN DISTINCT labels(a)[0], type(r), labels(b)[0]")
        if INTERNAL.keys().isdisjoint(names)
    }
    declared = {(a, link.type, b) for link in RELATIONSHIPS.values() for a, b in link.between}
    assert found - declared == set()
    assert {kind for _, kind, _ in found} == set(RELATIONSHIPS)


@pytest.mark.parametrize("owners", OWNERS)
def test_every_stored_property_is_declared_with_its_type(query, owners):
    declarations, pattern, owner = OWNERS[owners]
    declared = {
        (name, each.name, kind)
        for name, declaration in declarations.items()
        for each in declaration.properties
        for kind in (each.type, re.sub("<.*>", "<NOTHING>", each.type))  # that of an empty list
    }
    found = {
        (name, key, re.sub(" NOT NULL|ZONED ", "", kind))
        for name, key, kind in query(FOUND.format(pattern=pattern, owner=owner))
        if name not in INTERNAL
    }
    assert found - declared == set(), "declare these in cypher/schema/graph.toml"


@pytest.mark.parametrize("owners", OWNERS)
def test_every_property_not_marked_optional_is_there(query, owners):
    declarations, pattern, owner = OWNERS[owners]
    required = {
        name: [each.name for each in declaration.properties if not each.optional]
        for name, declaration in declarations.items()
    }
    missing = f"""
        MATCH {pattern} UNWIND $required[{owner}] AS key
        WITH element, key WHERE element[key] IS NULL RETURN DISTINCT {owner}, key"""
    assert query(missing, required=required) == []


def test_every_node_has_a_name_and_no_key_repeats(query):
    nameless = query("MATCH (n) WHERE coalesce(n.name, '') = '' RETURN DISTINCT labels(n)[0]")
    assert {label for (label,) in nameless} <= set(INTERNAL)
    keys = {label: node.key for label, node in NODES.items() if node.key}
    repeated = """
        MATCH (n) WITH labels(n)[0] AS label, n WHERE label IN keys($keys)
        WITH label, n[$keys[label]] AS key, count(*) AS nodes WHERE nodes > 1 RETURN label, key"""
    assert query(repeated, keys=keys) == []


def test_an_export_leaves_out_no_node_or_relationship(full_graph, query, tmp_path):  # noqa: F811
    size = full_graph[0].export_graph(tmp_path / "all.graphml")
    exported = "|".join(label for label, node in NODES.items() if node.key)
    ((nodes,),) = query(f"MATCH (n:{exported}) RETURN count(n)")
    ((relationships,),) = query(
        f"MATCH (:{exported})-[r:!SET_ASIDE]->(:{exported}) RETURN count(r)"
    )
    tree = ElementTree.parse(tmp_path / "all.graphml")
    written = (len(tree.findall(".//{*}node")), len(tree.findall(".//{*}edge")))
    assert written == size == (nodes, relationships)
    full_graph[0].export_graph(tmp_path / "all.gexf")
    for graph in (
        networkx.read_graphml(tmp_path / "all.graphml"),
        networkx.read_gexf(tmp_path / "all.gexf"),
    ):
        assert (len(graph), graph.number_of_edges()) == size
