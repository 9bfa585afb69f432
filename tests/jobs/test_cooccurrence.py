import polars as pl

from tests.samples import sample, video
from wvt_graph.jobs.cooccurrence import update_cooccurrences
from wvt_graph.mining.cooccurrence import cooccurring_tags

PAIRS = """
MATCH (a)-[link:CO_OCCURS]->(b)
RETURN coalesce(a.id, a.name) AS a, coalesce(b.id, b.name) AS b, link.jaccard, elementId(link)
ORDER BY a, b
"""


def test_only_the_pairs_that_changed_are_written(workspace, cypher):
    def update(tags, carried):
        videos = pl.DataFrame(
            [video(str(n), tags=some, channel=str(n)) for n, some in enumerate(tags)]
        )
        workspace.ingest(videos)
        with workspace._session.writing("test") as writer:
            update_cooccurrences(writer, cooccurring_tags(videos, pl.Series(list(carried))))
        return cypher(PAIRS)

    tags = ["ab", "cd", "ef", "gh"] * 6
    before = update(tags, "abcdef")
    assert [pair[:3] for pair in before] == [("a", "b", 1), ("c", "d", 1), ("e", "f", 1)]
    kept, weaker, added = update([*tags, "c", "c"], "abcdgh")
    assert (kept, weaker, added[:3]) == (before[0], ("c", "d", 0.75, before[1][3]), ("g", "h", 1))


def test_discover_ties_the_tags_that_events_carry(workspace, cypher):
    workspace.discover(sample())
    ((pairs, carried),) = cypher("""
        MATCH (tag:Tag)-[:CO_OCCURS]-(:Tag)
        RETURN count(*), count(CASE WHEN EXISTS { (:Event)-[:HAS_TAG]->(tag) } THEN 1 END)
    """)
    assert pairs == carried > 0


def test_clusters_that_the_same_videos_show_are_tied(workspace, cypher):
    videos = pl.DataFrame([video(id, tags="a", channel=id) for id in "123"])
    workspace.ingest(videos)
    cypher("""
        CREATE (x:NDKCluster {id: 'x'}), (y:NDKCluster {id: 'y'})
        WITH x, y MATCH (video:Video) CREATE (video)-[:SHOWS {seconds: [0.0]}]->(x)
        WITH y, video WHERE video.id < '3' CREATE (video)-[:SHOWS {seconds: [1.0]}]->(y)
    """)
    with workspace._session.writing("test") as writer:
        update_cooccurrences(writer, cooccurring_tags(videos, pl.Series(["a"])))
    assert [pair[:3] for pair in cypher(PAIRS)] == [("x", "y", 0.667)]
