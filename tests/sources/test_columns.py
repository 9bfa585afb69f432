import json

import pytest

from tests.sources.samples import NOON, only, read
from wvt_graph.errors import InputError, SettingsError
from wvt_graph.sources import ReadOptions


@pytest.mark.parametrize(
    "header",
    [
        "video_id,publish_time,video_title,view_count,channel_title",
        "videoId,publishedAt,Title,viewCount,channelTitle",
        "Video ID ,Upload Date (UTC),TITLE,Views,Channel Name",
        "id,snippet.publishedAt,snippet.title,statistics.viewCount,snippet.channelTitle",
        "id,create_time,video_description,play_count,username",
    ],
)
def test_usual_names_in_any_style(tmp_path, header):
    video = only(read(tmp_path, f"{header}\na,{NOON},Flood,5,News"))
    fields = "id", "title", "views", "channel", "extra"
    assert [video[field] for field in fields] == ["a", "Flood", 5, "News", None]


def test_the_likeliest_column_wins_and_the_others_are_kept(tmp_path):
    text = f"id,video_id,date,published_at,title,media,topic\n1,a,2020-01-01,{NOON},x,Reuters,mine"
    video = only(read(tmp_path, text))
    assert (video["id"], video["published_at"].year, video["media"]) == ("a", 2026, None)
    own = {"id": "1", "date": "2020-01-01", "media": "Reuters", "topic": "mine"}
    assert json.loads(video["extra"]) == own


def test_hashtags_stand_in_where_there_is_no_column_of_tags(tmp_path):
    assert only(read(tmp_path, f"date,title\n{NOON},Flood #1 #rain"))["tags"] == ["rain"]


def test_the_column_option(tmp_path):
    text = f"Report\nWann;Name;Was;Id\n{NOON};News;Flood;7"
    columns = {"published_at": "wann", "title": "Was", "channel": "Name", "id": ""}
    video = only(read(tmp_path, text, columns=columns))
    assert (video["title"], video["channel"], video["extra"]) == ("Flood", "News", '{"Id":"7"}')


@pytest.mark.parametrize(
    ("text", "columns", "message"),
    [
        ("Wann,Was\n1,2", {}, "--column published_at=NAME. Its columns are 'Wann', 'Was'"),
        (f"date,Was\n{NOON},2", {}, "--column title=NAME"),
        (f"date,title\n{NOON},2", {"views": "Aufrufe"}, "no column 'Aufrufe'"),
        ("date,title\nsoon,x", {}, "line 2, 'soon' is not a time.*columns are 'date', 'title'"),
        ("date,title\n", {}, "empty. Its columns are 'date', 'title'"),
        ("", {}, "it is empty"),
    ],
)
def test_a_file_with_no_usable_row_says_why(tmp_path, text, columns, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text, columns=columns)


@pytest.mark.parametrize(
    ("options", "name"),
    [
        ({"columns": {"titel": "x"}}, "--column"),
        ({"encoding": "rot13"}, "--encoding"),
        ({"dates": "ymd"}, "--dates"),
        ({"timezone": "Mars/Olympus"}, "--timezone"),
        ({"media": "no/such/folder"}, "--media"),
    ],
)
def test_a_wrong_option_is_named(options, name):
    with pytest.raises(SettingsError, match=name):
        ReadOptions(**options)
