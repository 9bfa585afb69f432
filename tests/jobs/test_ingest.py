from datetime import UTC, datetime

import polars as pl
from polars.testing import assert_frame_equal

from tests.samples import sample, snapshot, video, write_records
from wvt_graph.store import videos as stored

TAGS = (
    "MATCH (video:Video)-[:TAGGED]->(tag:Tag) RETURN video.id, tag.name ORDER BY video.id, tag.name"
)


def test_records_become_videos_and_tags(workspace, cypher, tmp_path):
    file = write_records(
        tmp_path / "a.jsonl",
        [
            video("a", 1.5, "x" * 99, ["Cats", "CATS ", "})"], views=2**40),
            video("b", tags=["cats"]),
        ],
    )

    summary = workspace.ingest(file)

    assert (summary.added, summary.workspace) == (2, workspace.home)
    assert cypher(TAGS) == [("a", "cats"), ("a", "})"), ("b", "cats")]
    ((name, time, views, sources),) = cypher(
        "MATCH (v:Video {id: 'a'}) RETURN v.name, v.published_at, v.views, v.sources"
    )
    assert (name, views, sources) == ("x" * 59 + "…", 2**40, [str(file)])
    assert time.to_native() == datetime(2026, 1, 2, 12, tzinfo=UTC)


def test_ingesting_again_changes_nothing(workspace, cypher, tmp_path):
    file = write_records(tmp_path / "a.jsonl", sample())
    added = workspace.ingest(file).added
    before = snapshot(cypher, without=())

    again = workspace.ingest(file)

    assert (again.added, again.updated, again.unchanged) == (0, 0, added)
    assert snapshot(cypher, without=()) == before


def test_a_record_seen_again_only_improves_in_either_order(workspace, cypher, tmp_path):
    files = [
        write_records(tmp_path / "early.jsonl", [video("a", tags=["old"], views=5)]),
        write_records(tmp_path / "late.jsonl", [video("a", tags=["new", "more"], views=9)]),
    ]
    graphs = []
    for order in (files, files[::-1]):
        workspace.reset()
        for file in order:
            workspace.ingest(file)
        graphs.append(snapshot(cypher, without=()))

    assert graphs[0] == graphs[1]
    assert cypher("MATCH (v:Video) RETURN v.views, v.sources") == [(9, list(map(str, files)))]


def test_the_size_of_batches_leaves_no_trace(workspace, cypher, monkeypatch):
    workspace.ingest(sample())
    whole = snapshot(cypher)
    workspace.reset()
    monkeypatch.setattr(stored, "_BATCH_COST", 900)
    workspace.ingest(sample())
    assert snapshot(cypher) == whole


def test_skipped_rows_are_kept_with_line_and_reason(workspace, tmp_path):
    bad = {"id": "b", "title": "t", "published_at": "some day"}
    summary = workspace.ingest(write_records(tmp_path / "a.jsonl", [video("a"), bad]))

    assert (summary.added, summary.skipped) == (1, 1)
    ((line, reason),) = pl.read_csv(summary.skipped_file).select("line", "reason").rows()
    assert line == 2
    assert "some day" in reason


def test_an_export_reads_back_as_the_same_videos(workspace, tmp_path):
    odd = video("-a", 0, "=1+1\n2", ["a|b", "c, d"], mood="calm", description="x\r\ny")
    workspace.discover(sample(), write_records(tmp_path / "odd.jsonl", [odd]))
    before = workspace.table("videos")
    workspace.export("videos", tmp_path / "videos.csv")

    assert workspace.ingest(tmp_path / "videos.csv").updated == 0
    workspace.reset()
    workspace.discover(tmp_path / "videos.csv")
    assert_frame_equal(workspace.table("videos"), before)
