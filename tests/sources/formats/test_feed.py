import pytest

from tests.sources.samples import read, reasons, utc
from wvt_graph.errors import InputError

TOP = """<?xml version="1.0" encoding="UTF-8"?><!DOCTYPE feed [<!ENTITY big "boom">]>
<feed xmlns:yt="http://www.youtube.com/xml/schemas/2015" xmlns="http://www.w3.org/2005/Atom"
 xmlns:media="http://search.yahoo.com/mrss/"><published>2011-01-01T00:00:00+00:00</published>
"""
ENTRY = """<entry><yt:videoId>{}</yt:videoId><title>{}</title><author><name>News</name></author>
<published>2026-01-31T12:00:00+00:00</published>
<media:group><media:community><media:statistics views="23"/></media:community></media:group></entry>
"""


def test_each_entry_is_read_alone(tmp_path):
    titles = {"a": "Wind &amp; rain", "b": "&big;", "c": "Café"}
    text = TOP + "".join(ENTRY.format(*entry) for entry in titles.items()) + "</feed>"
    reading = read(tmp_path, text.encode("cp1252"))
    assert reading.videos.select("id", "published_at", "title", "views", "channel").rows() == [
        ("a", utc(2026, 1, 31, 12), "Wind & rain", 23, "News")
    ]
    assert "well-formed" in reasons(reading)[7]
    assert "--encoding" in reasons(reading)[10]


def test_a_web_page_is_refused(tmp_path):
    with pytest.raises(InputError, match="not a YouTube feed"):
        read(tmp_path, "<!doctype html><html></html>")
