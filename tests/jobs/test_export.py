import io
from collections import Counter

import polars as pl
import pytest

from tests.samples import sample
from wvt_graph.demo.corpus import generate
from wvt_graph.demo.footage import add_footage


def test_every_table_keeps_the_rows_that_have_a_video_within_the_filters(
    workspace, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    videos = add_footage(generate(), tmp_path).drop("label")
    workspace.discover(videos.with_columns(platform=pl.col("id").str.head(1)))
    everything, matches = workspace.table("videos"), workspace.table("matches")
    copy = everything.filter(id=matches["video_a"][0]).row(0, named=True)
    day = pl.col("published_at").dt.strftime("%F")
    cases = [
        ({"since": "2026-01-11", "until": "2026-01-13"}, day.is_in(["2026-01-11", "2026-01-12"])),
        ({"channel": copy["channel"].upper()}, pl.col("channel") == copy["channel"]),
        ({"platform": "A"}, pl.col("platform").is_in(["a", "A"])),
        ({"channel": "nobody"}, pl.lit(False)),
    ]

    for filters, passes in cases:
        passing = everything.filter(passes)
        assert workspace.table("videos", **filters).equals(passing)
        for table, key in (("events", "event_id"), ("topics", "topic_id")):
            counts = dict(workspace.table(table, **filters)["id", "matching"].iter_rows())
            assert counts == Counter(passing[key].drop_nulls())
        touching = [row for row in matches.rows() if set(row[:2]) & set(passing["id"])]
        assert workspace.table("matches", **filters).rows() == touching


def test_corrections_are_marked(workspace, wvt):
    workspace.discover(sample())
    renamed, hidden = workspace.topics(limit=2)
    workspace.edit.rename(renamed.id, "Mine")
    workspace.edit.hide(hidden.id)

    videos = pl.read_csv(
        io.StringIO(wvt("export", "videos", "--since", "2026-01-01").out), infer_schema=False
    )

    assert Counter(videos["corrected"].drop_nulls()) == {
        "renamed": renamed.size,
        "hidden": hidden.size,
    }
    assert workspace.table("topics").filter(id=renamed.id)["corrected"].to_list() == [["renamed"]]


@pytest.mark.parametrize(
    "arguments",
    [
        ("videos", "--by", "channel"),
        ("graph", "--since", "2026-01-01"),
        ("timeline", "--label", "x"),
    ],
)
def test_an_option_that_would_do_nothing_is_refused(wvt, arguments):
    assert f"does not go with {arguments[0]}" in wvt("export", *arguments, code=2).err
