import csv
import json
from datetime import datetime

import pytest

from tests.sources.samples import NOON, json_lines, only, read, reasons, utc
from wvt_graph.errors import InputError
from wvt_graph.sources import read_videos

EPOCH = 1769860800  # NOON


def info(id="a", **fields):
    common = {"title": "Flood", "upload_date": "20260131", "extractor_key": "Youtube", "fps": 30}
    return {"id": id, "epoch": 1800000000} | common | fields


def api(kind, id, **parts):
    snippet = {"publishedAt": NOON, "title": "Wind &amp; rain", "channelTitle": "News"}
    snippet |= parts.pop("snippet", {})
    return {"kind": f"youtube#{kind}", "etag": "e", "id": id, "snippet": snippet} | parts


def response(*items):
    return json.dumps({"kind": "youtube#listResponse", "etag": "e", "items": items}, indent=1)


def test_yt_dlp_lines(tmp_path):
    days = [info(f"d{n}") for n in range(30)]
    reading = read(tmp_path, json_lines(info(timestamp=EPOCH, uploader="News"), *days))
    assert reading.files[0].format == "yt-dlp"
    assert reading.videos.select("published_at", "date_only", "channel", "extra").rows()[:2] == [
        (utc(2026, 1, 31, 12), False, "News", None),
        (utc(2026, 1, 31), True, None, None),
    ]


def test_a_playlist_with_nested_entries(tmp_path):
    flat = {"_type": "url", "ie_key": "Youtube", "id": "c", "title": "No date"}
    inner = info("tab", _type="playlist", entries=[info("a"), None, info("b"), flat])
    reading = read(tmp_path, json.dumps(info("channel", _type="playlist", entries=[inner])))
    assert reading.videos["id"].to_list() == ["a", "b"]
    assert "--flat-playlist" in reasons(reading)[1]


def test_a_playlists_own_file_is_no_video(tmp_path):
    with pytest.raises(InputError, match="only channels, playlists"):
        read(tmp_path, json.dumps(info(_type="playlist")))


def test_tiktok_through_yt_dlp(tmp_path):
    post = info(extractor_key="TikTok", title="Flood i...", description="Flood in town #rain")
    video = only(read(tmp_path, json_lines(post)))
    assert (video["title"], video["tags"]) == ("Flood in town #rain", ["rain"])


def test_videos_list_with_and_without_statistics(tmp_path):
    full = api("video", "a", snippet={"tags": ["x"]}, statistics={"viewCount": "3000000000"})
    videos = read(tmp_path, response(full, api("video", "b"))).videos
    assert videos.select("title", "tags", "views").rows() == [
        ("Wind &amp; rain", ["x"], 3_000_000_000),
        ("Wind &amp; rain", [], None),
    ]


def test_search_list_counts_channels_and_playlists(tmp_path):
    found = [
        api("searchResult", {"kind": f"youtube#{kind}", f"{kind}Id": kind})
        for kind in ("channel", "video", "playlist")
    ]
    reading = read(tmp_path, response(*found))
    assert (only(reading)["id"], only(reading)["title"]) == ("video", "Wind & rain")
    assert reading.not_videos == 2


def test_an_error_among_responses_is_a_bad_row(tmp_path):
    text = json_lines({"items": [api("video", "a")]}, {"error": {"code": 403}})
    reading = read(tmp_path, text)
    assert reading.videos["id"].to_list() == ["a"]
    assert reading.skipped.select("line", "record").rows() == [(2, '{"error.code":"403"}')]


def test_a_playlist_item_has_the_videos_time_and_channel(tmp_path):
    listed = api(
        "playlistItem",
        "item",
        snippet={"videoOwnerChannelTitle": "Owner"},
        contentDetails={"videoId": "a", "videoPublishedAt": "2020-05-05T05:00:00Z"},
    )
    private = api("playlistItem", "item2", contentDetails={"videoId": "b"})
    reading = read(tmp_path, response(listed, private))
    assert reading.videos.select("id", "published_at", "channel").rows() == [
        ("a", utc(2020, 5, 5, 5), "Owner")
    ]
    assert "private or deleted" in reasons(reading)[1]


def test_zeeschuimer(tmp_path):
    post = {"id": "7288995634328177926", "desc": "Flood #rain", "createTime": EPOCH}
    post |= {"author": {"uniqueId": "news"}, "stats": {"playCount": 5}}
    video = only(read(tmp_path, json_lines({"id": 1, "source_platform": "tiktok", "data": post})))
    assert (video["id"], video["tags"], video["views"]) == (post["id"], ["rain"], 5)
    assert video["url"] == "https://www.tiktok.com/@news/video/7288995634328177926"


def test_tiktok_research_api(tmp_path):
    post = {"id": 7288995634328177926, "create_time": EPOCH, "video_description": "Flood"}
    post |= {"username": "news", "hashtag_names": ["rain"], "view_count": 5}
    video = only(read(tmp_path, json.dumps({"data": {"videos": [post]}, "error": {"code": "ok"}})))
    assert (video["id"], video["title"], video["tags"]) == (str(post["id"]), "Flood", ["rain"])
    assert (video["channel"], video["platform"]) == ("news", "tiktok")


def test_peertube(tmp_path):
    item = {"id": 1, "uuid": "23d6", "name": "Flood", "publishedAt": NOON, "views": 5}
    item |= {"originallyPublishedAt": "1970-01-01T00:00:00Z", "channel": {"displayName": "News"}}
    video = only(read(tmp_path, json.dumps({"total": 1, "data": [item]})))
    assert (video["id"], video["channel"]) == ("23d6", "News")
    assert video["published_at"] == utc(2026, 1, 31, 12)


@pytest.mark.parametrize("value", [[], {"x": 1}, [[1]], 5, True])
def test_a_field_of_the_wrong_type_stops_no_other_record(tmp_path, value):
    keys = ["id", "title", "tags", "timestamp", "view_count", "_type", "extractor_key"]
    odd = [info(key) | {key: value} for key in keys] + [api("video", "x") | {"snippet": value}]
    assert "good" in read(tmp_path, json_lines(*odd, info("good"))).videos["id"]


def test_real_exports(shared):
    folder = shared / "data" / "formats"
    for expected in csv.DictReader((folder / "EXPECTED.csv").read_text().splitlines()):
        reading = read_videos([folder / expected["file"]])
        video = reading.videos.filter(id=expected["sample_id"]).row(0, named=True)
        assert reading.skipped.is_empty()
        assert len(reading.videos) == int(expected["videos"])
        assert video["published_at"] == datetime.fromisoformat(expected["sample_published_at"])
        assert str(video["views"] or "") == expected["sample_views"]
        assert len(video["tags"]) == int(expected["sample_tag_count"])
