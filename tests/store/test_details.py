"""On a graph small enough to work out by hand."""

import polars as pl
import pytest

from tests.samples import video

GRAPH = """
MATCH (a:Video {id: 'a'}), (b:Video {id: 'b'}), (c:Video {id: 'c'})
UNWIND ['first', 'second', 'side'] AS id
CREATE (event:Event {
  id: id, name: id, slot_start: a.published_at, start: a.published_at, end: b.published_at,
  size: 2, popularity: 1.0, terms: []
})
WITH a, b, c, collect(event) AS events
WITH a, b, c, events[0] AS first, events[1] AS second, events[2] AS side
CREATE (:Topic {id: 't', name: 'Storm'})-[:HAS_EVENT {on_path: true}]->(first),
  (a)-[:IN_EVENT {primary: true, score: 1.0}]->(first),
  (b)-[:IN_EVENT {primary: false, score: 0.5}]->(first),
  (first)-[:SIMILAR_TO {weight: 0.2, densified: false, terms: []}]->(second),
  (first)-[:NEXT]->(second),
  (first)-[:SIMILAR_TO {weight: 0.9, densified: false, terms: []}]->(side),
  (c)-[:NEAR_DUPLICATE_OF {
    starts: [1.0], ends: [3.0], earlier_starts: [11.0], earlier_ends: [13.0], scores: [0.9]
  }]->(a)
"""


@pytest.fixture
def small(workspace, cypher):
    records = [video(id, day, tags=["news"]) for day, id in enumerate("cdefgh", start=2)]
    records += [video("a", 0, tags=["storm", "news"], views=1)]
    records += [video("b", 1, tags=["Storm", "news"], views=9)]
    workspace.ingest(pl.DataFrame(records))
    cypher(GRAPH)
    return workspace


def test_a_tag_is_relevant_where_few_other_videos_have_it(small):
    tags = [(tag.name, tag.videos, tag.relevance) for tag in small.event("first").tags]
    assert tags == [("news", 2, 0.5), ("storm", 2, 1.0)]


def test_the_step_of_the_path_comes_before_stronger_links(small):
    assert [one.event.id for one in small.event("first").later] == ["second", "side"]
    assert [one.topic.name for one in small.event("side").earlier] == ["Storm"]


def test_an_event_lists_all_its_videos_and_a_topic_only_its_own(small):
    listed = small.event_videos("first").videos
    assert [(one.id, one.topic and one.topic.id) for one in listed] == [("b", None), ("a", "t")]
    assert [one.id for one in small.topic_videos("t").videos] == ["a"]
    assert [(one.event, one.video.id) for one in small.covers(["first", "side"])] == [
        ("first", "a")
    ]


def test_copies_give_the_seconds_from_either_side(small):
    (later,), (earlier,) = small.video("a").copies, small.video("c").copies
    assert (later.earlier, later.segments[0].query_start, later.segments[0].start) == (False, 11, 1)
    assert (earlier.earlier, earlier.segments[0].query_end, earlier.segments[0].end) == (
        True,
        3,
        13,
    )
