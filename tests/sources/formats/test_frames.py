import io
from datetime import date

import polars as pl
import pytest

from tests.sources.samples import frame, only, read, record, utc
from wvt_graph.errors import InputError
from wvt_graph.sources import read_videos

TYPED = pl.DataFrame(
    {
        "videoId": [7288995634328177926],
        "created": pl.Series([utc(2026, 1, 31, 12)]).dt.convert_time_zone("Asia/Tokyo"),
        "snippet": [{"title": "Flood", "tags": ["a|b", None]}],
        "plays": [3e9],
        "score": [float("nan")],
        "checked": [date(2026, 2, 1)],
    }
)
EXPECTED = {
    "id": "7288995634328177926",
    "published_at": utc(2026, 1, 31, 12),
    "title": "Flood",
    "tags": ["a|b"],
    "views": 3_000_000_000,
    "extra": '{"checked":"2026-02-01"}',
}


def test_a_polars_frame():
    assert only(read_videos([TYPED])).items() >= (EXPECTED | {"sources": ["frame"]}).items()


def test_parquet(tmp_path):
    TYPED.write_parquet(content := io.BytesIO())
    assert only(read(tmp_path, content.getvalue())).items() >= EXPECTED.items()
    with pytest.raises(InputError, match="damaged Parquet"):
        read(tmp_path, content.getvalue()[:-20])


def test_a_pandas_frame():
    pandas = pytest.importorskip("pandas")
    table = pandas.DataFrame(
        {
            "id": ["a", "b"],
            "date": pandas.to_datetime(["2026-01-31 21:00+09:00", None]),
            "title": [None, "No time"],
            "tags": [["a|b"], None],
            "views": [3e9, None],
        }
    )
    reading = read_videos([table.set_index("id")])
    assert reading.videos.select("id", "published_at", "title", "tags", "views").rows() == [
        ("a", utc(2026, 1, 31, 12), "", ["a|b"], 3_000_000_000)
    ]
    assert reading.skipped["line"].to_list() == [2]


def test_videos_that_were_read_can_be_read_again():
    videos = read_videos([frame([record(published_at="2026-01-31", note="mine")])]).videos
    assert read_videos([videos]).videos.equals(videos)


def test_what_is_no_frame_is_refused():
    with pytest.raises(InputError, match="give a path or a DataFrame"):
        read_videos([[record()]])
