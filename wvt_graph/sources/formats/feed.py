"""YouTube's channel and playlist feeds (Atom)."""

import re
from xml.etree import ElementTree

from wvt_graph.errors import InputError
from wvt_graph.sources.formats.json_records import RecordTables
from wvt_graph.sources.formats.stream import Stream, decode
from wvt_graph.sources.platforms.record import Record
from wvt_graph.sources.table import UNDECODABLE, UNDECODED_BYTE, Contents

_FORMAT = "YouTube feed"


def read_feed(stream: Stream) -> Contents:
    """Parses each entry alone: a damaged one costs no other, and no entity is ever declared."""
    top, *entries = re.split(r"(?=<entry[\s>])", decode(stream.whole()))
    root = re.search(r"<feed\s[^<>]*>", top)
    if root is None or "youtube.com/xml/schemas" not in root[0]:
        raise InputError("it is XML or HTML, but not a YouTube feed")
    contents = Contents(not_videos=0 if entries else 1)
    tables = RecordTables(contents)
    line = top.count("\n") + 1
    for text in entries:
        entry = "".join(text.partition("</entry>")[:2])
        if UNDECODED_BYTE.search(entry):
            contents.reject(line, UNDECODABLE, entry)
        else:
            try:
                tables.add(
                    line, _fields(ElementTree.fromstring(f"{root[0]}{entry}</feed>")), _FORMAT
                )
            except (ElementTree.ParseError, UnicodeError):
                contents.reject(line, "it is not well-formed XML", entry)
        line += text.count("\n")
    contents.tables = tables.finish()
    return contents


def _fields(feed: ElementTree.Element) -> Record:
    def attribute(path: str, name: str) -> str | None:
        element = feed.find(path)
        return None if element is None else element.get(name)

    return {
        "id": feed.findtext(".//{*}videoId"),
        "published_at": feed.findtext(".//{*}published"),
        "title": feed.findtext(".//{*}title"),
        "tags": [],
        "views": attribute(".//{*}statistics", "views"),
        "channel": feed.findtext(".//{*}author/{*}name"),
        "platform": "youtube",
        "description": feed.findtext(".//{*}description"),
        "url": attribute(".//{*}link", "href"),
        "thumbnail": attribute(".//{*}thumbnail", "url"),
    }
