import hashlib
from datetime import date
from typing import get_args

import polars as pl
import pytest

from tests.samples import sample, video, write_records
from wvt_graph.choices import Period
from wvt_graph.errors import SettingsError

VIDEOS = sample().with_columns(Party=pl.when(pl.col("views") > 3000).then(pl.lit("red")))


def test_counts_add_up_to_the_corpus_however_it_is_split(workspace):
    workspace.discover(VIDEOS, since="2026-01-04")
    first, hidden, *_ = workspace.topics()
    workspace.edit.hide(hidden.id)
    workspace.edit.rename(first.id, "Mine")

    for period, by in zip(
        get_args(Period), (None, "Channel", "platform", "party", None), strict=True
    ):
        table = workspace.timeline(period=period, by=by).table
        cell = table.columns[: 2 if by else 1]
        assert table["videos"].sum() == VIDEOS.height
        assert table.group_by(cell).agg(pl.sum("share"))["share"].round(9).unique().to_list() == [1]

    chosen = workspace.timeline(period="year", topics=[first.id]).table
    early = VIDEOS.filter(pl.col("published_at").dt.date() < date(2026, 1, 4)).height
    sizes = dict(chosen["group", "videos"].iter_rows())
    assert list(sizes) == ["topic", "other", "hidden", "unassigned", "unmined"]
    assert (sizes["topic"], sizes["hidden"], sizes["unmined"]) == (first.size, hidden.size, early)
    assert chosen["topic", "corrected"].row(0) == ("Mine", "renamed")


def test_periods_follow_the_wall_clock_and_weeks_start_on_monday(workspace, tmp_path):
    sunday, monday = 3.5, 3.99  # in Tokyo
    rows = [video("a", sunday, side="x"), video("b", monday, side="x"), video("c", monday)]
    workspace.discover(write_records(tmp_path / "a.jsonl", rows), timezone="Asia/Tokyo")

    table = workspace.timeline(period="week", by="side").table

    assert table["period", "side", "videos"].rows() == [
        (date(2025, 12, 29), "x", 1),
        (date(2026, 1, 5), "x", 1),
        (date(2026, 1, 5), None, 1),
    ]
    with pytest.raises(SettingsError, match="channel, platform, side"):
        workspace.timeline(by="party")


def test_the_methods_come_with_each_file_and_name_no_path(workspace, wvt, tmp_path):
    file = write_records(tmp_path / "pull.jsonl", VIDEOS)
    workspace.discover(file, detail=1.5, since="2026-01-06")
    (made,) = workspace.edit.rename(workspace.topics()[0].id, "Mine")

    for name in ("t.csv", "t.svg"):
        wvt("export", "timeline", "-o", tmp_path / name, "--until", "2026-02-01", "--topic", "mine")
        note = (tmp_path / f"{name}.methods.md").read_text("utf-8")
        digest = hashlib.sha256(file.read_bytes()).hexdigest()
        assert f"| pull.jsonl | JSON | {VIDEOS.height} | {digest} |" in note
        for fact in (
            wvt("--version").out.strip(),
            "| detail | 1.5 |",
            "in the uploads from 2026-01-06 of a corpus",
            "the 1 topic that it names",
            made.id,
            "before 2026-02-01",
        ):
            assert fact in note
        assert str(tmp_path) not in note


def test_no_videos_give_an_empty_table_and_no_figure(wvt, tmp_path):
    assert wvt("export", "timeline", "--by", "side").out.startswith("period,side,group,")
    assert "no stored video" in wvt("export", "timeline", "-o", tmp_path / "t.svg", code=1).err
    assert ".svg" in wvt("export", "timeline", "-o", tmp_path / "t.png", code=1).err
    assert list(tmp_path.iterdir()) == []
