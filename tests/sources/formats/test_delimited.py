import gzip
import json

import pytest

from tests.sources.samples import NOON, only, read, reasons, utc
from wvt_graph.errors import InputError

CLEAN = f"id,published_at,title,tags,views\na,{NOON},Café,x|y,10\nb,{NOON},Two,,20\n"


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ", "),
        CLEAN.replace("\n", ",\n"),
        CLEAN.replace("\n", "\n\n  \n,,,,\n"),
        CLEAN.replace("é", "e\u0301"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "[Draft] My videos, January\nDate,2026-02-01\n\n" + CLEAN,
        "<Videos>\n" + CLEAN,
        gzip.compress(CLEAN.encode()),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, content):
    reading = read(tmp_path, content)
    assert reading.skipped.is_empty()
    assert reading.videos.equals(read(tmp_path, CLEAN).videos)


def test_kaggle_has_a_row_for_each_day_and_quotes_each_tag(tmp_path):
    row = 'a,17.{}.11,"Flood","News",2017-11-13T07:30:00.000Z,"x"|"y z",{},"One\r\ntwo, ""3"""\n'
    header = "video_id,trending_date,title,channel_title,publish_time,tags,views,description\n"
    video = only(read(tmp_path, header + row.format(15, 900) + row.format(14, 80)))
    assert video["published_at"] == utc(2017, 11, 13, 7, 30)
    assert (video["tags"], video["views"], video["channel"]) == (["x", "y z"], 900, "News")
    assert video["description"] == 'One\ntwo, "3"'


def test_youtube_data_tools(tmp_path):
    text = "position\tchannelId\tchannelTitle\tvideoId\tpublishedAt\tvideoTitle\ttags\tcaption\n"
    video = only(read(tmp_path, text + f"1\tUC1\tNews\ta\t{NOON}\tFlood\tx,y\tFALSE\n"))
    assert [video[f] for f in ("id", "title", "channel", "tags")] == [
        "a",
        "Flood",
        "News",
        ["x", "y"],
    ]


def test_bad_rows_are_reported_by_line_and_stop_no_others(tmp_path):
    text = f"""Title of the report
id,date,title,views
a,{NOON},"Two
lines",1
b,soon,Bad time,1
c,{NOON},One, two,1
d,{NOON},"Never closed,1
e,{NOON},Good,1
f,{NOON},"Good, too",1
g,{NOON},Bad views,lots
h,{NOON},Short
"""
    reading = read(tmp_path, text)
    assert reading.videos["id"].to_list() == ["a", "e", "f", "h"]
    found = reasons(reading)
    assert list(found) == [5, 6, 7, 10]
    assert "'soon' is not a time" in found[5]
    assert "5 cells under 4" in found[6]
    assert "quote is never closed" in found[7]
    assert "'lots' is not a number" in found[10]
    first, second, *_ = reading.skipped["record"]
    assert json.loads(first) == {"id": "b", "date": "soon", "title": "Bad time", "views": "1"}
    assert second == f"c,{NOON},One, two,1"


def test_a_row_that_does_not_decode_is_skipped_and_names_the_option(tmp_path):
    reading = read(tmp_path, CLEAN.encode("cp1252"))
    assert reading.videos["title"].to_list() == ["Two"]
    assert "--encoding" in reasons(reading)[2]
    assert "Caf\\xe9" in reading.skipped["record"][0]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_the_encoding_option(tmp_path, encoding):
    assert read(tmp_path, CLEAN.encode(encoding), encoding=encoding).videos["title"][0] == "Café"


@pytest.mark.parametrize("content", [CLEAN.encode("utf-16"), b"id,date,t\xedtulo\n1,20260101,x"])
def test_a_file_in_another_encoding_names_the_option(tmp_path, content):
    with pytest.raises(InputError, match="--encoding"):
        read(tmp_path, content)
