import json

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.sources.samples import NOON, frame, json_lines, only, read, record, save, utc
from wvt_graph.model import VIDEOS
from wvt_graph.sources import ReadOptions, read_videos, reconcile
from wvt_graph.sources.merge import merge
from wvt_graph.sources.records import ROWS

FULL = record(tags=["rain"], views=90, description="The river rose.", channel="News", note="10")
NUMBERED = "id,date,title,channel\n1,2026-01-{0}1,{1} one,{1}\n2,2026-01-{0}2,{1} two,{1}\n"


def maybe(*values):
    return st.sampled_from([None, *values])


sightings = st.fixed_dictionaries(
    {
        "id": st.sampled_from("ab"),
        "published_at": st.sampled_from([utc(2026, 1, 31), utc(2026, 1, 31, 12)]),
        "date_only": st.booleans(),
        "title": st.sampled_from(["", "Flood", "Flo...", "Storm", "Flood."]),
        "tags": st.lists(st.sampled_from("xyz"), unique=True),
        "views": maybe(0, 5, 2**40),
        "channel": maybe("News", "Wire"),
        "description": maybe("The ri…", "The river"),
        "media": maybe("/v/a.mp4", "/v/a.webp"),
        "extra": maybe('{"a":"9"}', '{"a":"10","b":"é\\n"}', '{"c":"x"}'),
        "sources": st.sampled_from([["one"], ["two"]]),
    }
)
batches = st.lists(sightings, min_size=1, max_size=3).map(lambda rows: pl.DataFrame(rows, VIDEOS))


def merged(*parts):
    return merge(pl.concat([ROWS.to_frame(), *parts], how="diagonal"))[0]


@settings(max_examples=40)
@given(batches, batches, batches)
def test_merging_is_commutative_associative_and_idempotent(a, b, c):
    whole = merged(a, b, c)
    assert merged(c.reverse(), a, b).equals(whole)
    assert merged(merged(a, b), c).equals(whole)
    assert merged(a, merged(b, c)).equals(whole)
    assert merged(whole, whole, a).equals(whole)


@pytest.mark.parametrize(
    "poorer",
    [
        record(views=3, description="The river ros...", note="9"),
        record(published_at="2026-01-31", title=""),
        {"id": "a", "published_at": NOON, "title": "#a #b"},
    ],
)
def test_a_poorer_record_changes_nothing(poorer):
    stored = read_videos([frame([FULL | {"title": "Flood in town"}])]).videos
    changes = reconcile(stored, read_videos([frame([poorer])]))
    assert changes.to_write.is_empty()
    assert changes.unchanged == 1


def test_changes_tell_added_updated_and_only_seen_in_another_file(tmp_path):
    stored = read_videos([frame([FULL | {"id": id} for id in "abc"])]).videos
    again = [FULL | {"views": 91, "verdict": "true"}, FULL | {"id": "b"}, record("d")]
    changes = reconcile(stored, read(tmp_path, json_lines(*again)))
    assert changes.added["id"].to_list() == ["d"]
    assert changes.updated.select("id", "views", "extra").rows() == [
        ("a", 91, '{"note":"10","verdict":"true"}')
    ]
    assert changes.resourced.select("id", "sources").rows() == [
        ("b", [str(tmp_path / "input"), "frame"])
    ]
    assert changes.unchanged == 1
    assert changes.to_write.schema == VIDEOS


@pytest.mark.parametrize("id", ["1", "dQw4w9WgXcQ"])
@pytest.mark.parametrize(
    "change", [{"channel": "Renamed"}, {"title": "Edited"}, {"published_at": "2026-02-05"}]
)
def test_one_difference_is_an_update(tmp_path, id, change):
    first = FULL | {"id": id}
    assert only(read(tmp_path, json_lines(first, first | change)))["id"] == id


def test_the_same_id_with_another_channel_and_date_is_a_conflict(tmp_path):
    other = FULL | {"channel": "Wire", "published_at": "2026-03-01T00:00:00Z", "views": 1000}
    reading = read(tmp_path, json_lines(other, FULL))
    assert reading.videos.select("channel", "views").rows() == [("News", 90)]
    assert reading.skipped["line"].to_list() == [1]


def test_more_repeats_than_one_batch(monkeypatch):
    monkeypatch.setattr("wvt_graph.sources.merge._BATCH_ROWS", 5)
    records = [record(id, views=views) for views in (2, 3, 1) for id in "fedcba"]
    videos = read_videos([frame(records)]).videos
    assert videos.select("id", "views").rows() == [(id, 3) for id in "abcdef"]


def test_two_tables_numbered_from_one(tmp_path):
    cats = save(tmp_path / "a.csv", NUMBERED.format(2, "Cats"))
    dogs = save(tmp_path / "b.csv", NUMBERED.format(1, "Dogs"))
    together = read_videos([dogs, cats])
    assert together.videos["channel"].to_list() == ["Cats", "Cats"]
    assert together.skipped.select("file", "line").rows() == [(str(dogs), 2), (str(dogs), 3)]

    stored = read_videos([dogs]).videos
    changes = reconcile(stored, together)
    assert (changes.to_write.height, changes.unchanged) == (0, 2)
    file, line, reason, text = changes.skipped.row(0)
    assert (file, line, json.loads(text)["title"]) == (str(cats), 2, "Cats one")
    assert "--id-prefix" in reason
    assert reconcile(stored, read_videos([cats])).unchanged == 0

    apart = reconcile(stored, read_videos([cats], ReadOptions(id_prefix="cats-")))
    assert apart.added["id"].to_list() == ["cats-1", "cats-2"]
