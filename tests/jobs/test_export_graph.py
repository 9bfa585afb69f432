import gzip
import json

import igraph
import networkx
import pytest

from tests.samples import sample, video, write_records
from wvt_graph.errors import OutputError, SettingsError

TITLE = "A <b> & \"c\" ]]> &amp; 'd' 日本語 🎬"
READERS = {"graphml": networkx.read_graphml, "gexf": networkx.read_gexf}


@pytest.mark.parametrize("extension", READERS)
def test_strangers_text_comes_back_as_text(workspace, cypher, tmp_path, extension):
    records = [video(id, 1.5, TITLE, ["<tag>", "b|c"], views=2**40) for id in ("a", "b", "c", "d")]
    workspace.ingest(write_records(tmp_path / "videos.jsonl", records))
    # Whatever reading cleans today, the file must be valid for anything that a graph can hold.
    for old, new in {"b": "x\x01", "c": "x\x02", "d": "x%01"}.items():
        cypher("MATCH (v:Video {id: $old}) SET v.id = $new", old=old, new=new)
    cypher("MATCH (v:Video) SET v.description = $text", text="one\r\n\ttwo\x00\x1b\uffff")

    path = tmp_path / f"graph.{extension}"
    assert workspace.export_graph(path) == (6, 8)

    graph = READERS[extension](path)
    videos = {name for name, kind in graph.nodes(data="node_type") if kind == "Video"}
    assert videos == {"Video:a", "Video:x%01", "Video:x%02", "Video:x%2501"}
    node = graph.nodes["Video:a"]
    assert (node["title"], node["label"], node["wvt_id"]) == (TITLE, TITLE, "a")
    assert node["description"] == "one\r\n\ttwo\ufffd\ufffd\ufffd"
    assert (node["views"], node["date_only"]) == (2**40, False)
    assert node["published_at"] == "2026-01-02T12:00:00Z"
    assert json.loads(node["tags"]) == ["<tag>", "b|c"]
    assert graph.edges["Video:a", "Tag:<tag>"]["edge_type"] == "TAGGED"
    assert str(tmp_path).encode() not in path.read_bytes()


def test_topics_load_in_igraph_and_networkx_alike(workspace, tmp_path):
    workspace.discover(sample().head(250))
    topic = workspace.topic(workspace.topics()[0].id)
    for name in ("a.graphml", "a.gexf", "b.graphml.gz"):
        size = workspace.export_graph(tmp_path / name, labels=["topic", "Event"])

    graph = igraph.Graph.Read_GraphML(str(tmp_path / "a.graphml"))
    assert (graph.vcount(), graph.ecount(), graph.is_directed()) == (*size, True)
    assert set(graph.vs["node_type"]) == {"Topic", "Event"}
    vertex = graph.vs.find(wvt_id=topic.id)
    assert (vertex["label"], vertex["saliency"]) == (topic.name, topic.saliency)
    assert {each["wvt_id"] for each in vertex.successors()} == {each.id for each in topic.events}

    link, other = topic.links[0], networkx.read_gexf(tmp_path / "a.gexf")
    parallel = other[f"Event:{link.source}"][f"Event:{link.target}"].values()
    assert [each["weight"] for each in parallel if each["edge_type"] == "SIMILAR_TO"] == [
        link.weight
    ]
    unpacked = gzip.decompress((tmp_path / "b.graphml.gz").read_bytes())
    assert unpacked == (tmp_path / "a.graphml").read_bytes()


def test_the_order_of_writing_does_not_show(workspace, tmp_path):
    videos, files = sample().head(30), [tmp_path / "a.gexf", tmp_path / "b.gexf"]
    for path, parts in zip(files, ([videos], [videos.tail(9), videos.head(21)]), strict=True):
        workspace.reset()
        for part in parts:
            workspace.ingest(part)
        workspace.export_graph(path)
    assert files[0].read_bytes() == files[1].read_bytes()


def test_an_empty_graph_gives_a_valid_file(workspace, tmp_path):
    for extension, read in READERS.items():
        assert workspace.export_graph(tmp_path / f"empty.{extension}") == (0, 0)
        assert len(read(tmp_path / f"empty.{extension}")) == 0


def test_a_wrong_name_or_label_is_explained_and_writes_nothing(workspace, tmp_path):
    with pytest.raises(OutputError, match=r"\.graphml or \.gexf"):
        workspace.export_graph(tmp_path / "graph.csv")
    with pytest.raises(SettingsError, match=r"'Topics'.*Topic"):
        workspace.export_graph(tmp_path / "graph.gexf", labels=["Topics"])
    assert list(tmp_path.iterdir()) == []
