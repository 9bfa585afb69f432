import pytest

from tests.sources.samples import NOON, json_lines, only, read, record


def ids(reading):
    return dict(reading.videos.select("title", "id").iter_rows())


def test_an_id_that_a_spreadsheet_ate_comes_back_from_the_thumbnail(tmp_path):
    text = f"""video_id,date,title,thumbnail_link
#NAME?,{NOON},One,https://i.ytimg.com/vi/-aaaaaaaaaa/default.jpg
#¿NOMBRE?,{NOON},Two,https://i.ytimg.com/vi/-bbbbbbbbbb/default.jpg
=-cccccccccc,{NOON},Three,
"""
    assert ids(read(tmp_path, text)) == {
        "One": "-aaaaaaaaaa",
        "Two": "-bbbbbbbbbb",
        "Three": "-cccccccccc",
    }


@pytest.mark.parametrize("spoiled", ["#NAME?", "7.289E+18", "7,289E+18", "7288995634328180000"])
def test_rows_with_a_spoiled_id_are_never_merged(tmp_path, spoiled):
    text = f"""id;date;title;url
{spoiled};{NOON};One;
{spoiled};{NOON};Two;
{spoiled};{NOON};Three;https://www.tiktok.com/@x/video/7288995634328177926?lang=en
"""
    found = ids(read(tmp_path, text))
    assert found["Three"] == "7288995634328177926"
    assert len({*found.values(), spoiled}) == 4


def test_a_long_id_that_ends_in_zeros_by_chance_stays(tmp_path):
    given = ["7288995634328177926", "7288995634328180000", "7288995634328190001"]
    text = "id,date,title\n" + "".join(f"{each},{NOON},x\n" for each in given)
    assert read(tmp_path, text).videos["id"].to_list() == given


@pytest.mark.parametrize(
    "url",
    [
        "https://www.youtube.com/watch?list=x&v=dQw4w9WgXcQ&t=3",
        "youtu.be/dQw4w9WgXcQ?si=1",
        "https://m.youtube.com/shorts/dQw4w9WgXcQ",
    ],
)
def test_the_id_in_a_link(tmp_path, url):
    video = only(read(tmp_path, f"link,date,title\n{url},{NOON},x"))
    assert (video["id"], video["platform"]) == ("dQw4w9WgXcQ", "youtube")


def test_a_derived_id_follows_the_link(tmp_path):
    text = f"""url,date,title
https://example.org/v/1,{NOON},One
http://www.example.org/v/1/,{NOON},One again
https://example.org/v/2,{NOON},Two
"""
    assert sorted(ids(read(tmp_path, text))) == ["One again", "Two"]


def test_without_a_link_it_follows_channel_title_and_time_in_any_format(tmp_path):
    table = read(tmp_path, "channel,date,title\nA,2026-01-31 12:00,Flood\nB,2026-01-31 12:00,Flood")
    lines = read(tmp_path, json_lines(record(None, channel="B"), record(None, channel="A")))
    assert len(table.videos) == 2
    assert table.videos.equals(lines.videos)
