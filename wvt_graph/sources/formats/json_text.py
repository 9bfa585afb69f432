"""JSON Lines and JSON documents."""

import json
import re
from collections.abc import Iterator

import polars as pl

from wvt_graph.model import TEXTS
from wvt_graph.sources import limits
from wvt_graph.sources.formats.frames import frame_table
from wvt_graph.sources.formats.json_records import JSON_FORMAT, TOO_DEEP, RecordTables
from wvt_graph.sources.formats.stream import Stream, decode
from wvt_graph.sources.options import ReadOptions
from wvt_graph.sources.platforms import platform_of
from wvt_graph.sources.table import UNDECODABLE, UNDECODED_BYTE, Contents, Table

# Numbers stay text, so that none is rounded.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, strict=False)
_START_OF_VALUE = re.compile(r"[^\s,\[\]\ufeff]")
_OBJECT_ON_ONE_LINE = re.compile(rb'^(\xef\xbb\xbf)?\{ ?".*\},?\r?$', re.MULTILINE)
_OPENS_A_DOCUMENT = re.compile(rb".*[\[{]\r?\n")
_EXACT_TYPES = (pl.String, pl.Int64, pl.Boolean, pl.Null, TEXTS, pl.List(pl.Null))
_NOT_AN_OPENER = bytes(set(range(256)) - set(b"[{\n"))
_OPENERS_ALIKE = bytes.maketrans(b"{", b"[")
_BULK_LINES = 20


def read_json(stream: Stream, options: ReadOptions) -> Contents:
    contents = Contents()
    tables = RecordTables(contents)
    for line, part in _parts(stream):
        if isinstance(part, Table):
            tables.add_table(part)
        else:
            for start, value in _values(part, line, contents):
                tables.add_value(start, value, options)
    contents.tables = tables.finish()
    return contents


def _parts(stream: Stream) -> Iterator[tuple[int, Table | str]]:
    """The file in pieces that can be read alone, each with its first line."""
    if not _is_json_lines(stream):
        yield 1, decode(stream.whole())
        return
    line = 1
    for block in stream.blocks():
        openers = block.translate(_OPENERS_ALIKE, _NOT_AN_OPENER)
        if (frame := _flat_records(block, openers)) is not None:
            yield line, frame_table(JSON_FORMAT, frame, line)
        else:
            yield from enumerate(map(decode, block.split(b"\n")), line)
        line += openers.count(b"\n")


def _is_json_lines(stream: Stream) -> bool:
    head = stream.head()
    if _OPENS_A_DOCUMENT.match(head):
        return False
    return b"\n" not in head or _OBJECT_ON_ONE_LINE.search(head) is not None


def _flat_records(block: bytes, openers: bytes) -> pl.DataFrame | None:
    """The block read at once, if each line is a flat record that polars reads without loss."""
    lines = openers.rstrip(b"\n").count(b"\n") + 1
    if lines < _BULK_LINES or b"[" * limits.NESTING in openers:  # deep nesting crashes polars
        return None
    try:
        schema = pl.scan_ndjson(block, infer_schema_length=None).collect_schema()
        exact = all(dtype in _EXACT_TYPES for dtype in schema.values())
        if not exact or len(schema) > limits.COLUMNS or platform_of(schema):
            return None
        frame = pl.read_ndjson(block, schema=schema)
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException, OSError):
        return None
    return frame if frame.height == lines else None


def _values(text: str, line: int, contents: Contents) -> Iterator[tuple[int, object]]:
    """Each value that stands alone or in an outer array, with the line on which it starts."""
    start = end = 0
    while found := _START_OF_VALUE.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        try:
            value, end = _DECODER.raw_decode(text, start)
        except (json.JSONDecodeError, RecursionError) as error:
            end = _next_object(text, start)
            contents.reject(line, _reason(error, text[start:end]), text[start:end])
            continue
        if isinstance(value, dict):
            yield line, value
        else:
            end = _next_object(text, start)
            contents.reject(line, "it is not a JSON object", text[start:end])


def _next_object(text: str, start: int) -> int:
    """Where the next line opens an object that is indented like the value at `start`."""
    indent = text[text.rfind("\n", 0, start) + 1 : start]
    position = text.find("\n" + (indent if indent.isspace() else "") + "{", start)
    return len(text) if position < 0 else position


def _reason(error: json.JSONDecodeError | RecursionError, text: str) -> str:
    if isinstance(error, RecursionError):
        return TOO_DEEP
    if UNDECODED_BYTE.search(text):
        return UNDECODABLE
    return f"it is not valid JSON ({error.msg.removesuffix(' at').lower()})"
