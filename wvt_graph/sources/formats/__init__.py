"""File formats, told apart by content."""

import re

from wvt_graph.errors import InputError
from wvt_graph.sources.formats.delimited import read_delimited
from wvt_graph.sources.formats.feed import read_feed
from wvt_graph.sources.formats.frames import read_parquet
from wvt_graph.sources.formats.json_text import read_json
from wvt_graph.sources.formats.stream import Stream, decode
from wvt_graph.sources.formats.workbook import read_workbook
from wvt_graph.sources.options import ReadOptions
from wvt_graph.sources.table import ENCODING_REMEDY, Contents

_WORKBOOK_MAGIC = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Also after a few lines of something else, such as the warnings of the program that wrote it.
_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*[\[{\]])|([^\n"]*\n){1,20}\{"')
_XML = re.compile(r"\s*<([?!]|feed\b|html\b|rss\b)", re.IGNORECASE)


def read_stream(stream: Stream, options: ReadOptions) -> Contents:
    magic = stream.head(4)
    if magic == b"PAR1":
        return read_parquet(stream)
    if magic in _WORKBOOK_MAGIC:
        return read_workbook(stream, options)
    stream = stream.as_utf8(options.encoding)
    head = decode(stream.head())
    if head.count("\0") > len(head) / 4 or "\0" in head[:8]:
        raise InputError(f"it is not {options.encoding} text: if it is text, {ENCODING_REMEDY}")
    if _JSON.match(head):
        return read_json(stream, options)
    if _XML.match(head):
        return read_feed(stream)
    return read_delimited(stream, options)
