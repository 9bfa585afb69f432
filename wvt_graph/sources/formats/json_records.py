"""Gathering decoded JSON objects into tables: one for each platform, and one for the rest."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator

import polars as pl

from wvt_graph.errors import InputError
from wvt_graph.sources import limits
from wvt_graph.sources.columns import names_a_time
from wvt_graph.sources.options import ReadOptions
from wvt_graph.sources.platforms import platform_of
from wvt_graph.sources.platforms.record import Record, at
from wvt_graph.sources.table import (
    UNDECODABLE,
    UNDECODED_BYTE,
    Contents,
    Table,
    check_width,
    stack,
)

JSON_FORMAT = "JSON"
TOO_DEEP = f"it is nested more than {limits.NESTING} levels deep"
_LIST_PATHS = (
    "entries",
    "items",
    "data",
    "data.videos",
    "videos",
    "results",
    "itemList",
    "records",
)
_SURROGATE = re.compile("[\ud800-\udfff]")
_BATCH_ROWS = 20_000

Cells = dict[str, str | None]


class RecordTables:
    """Takes records one by one, noting in `contents` those that are bad or are not videos."""

    def __init__(self, contents: Contents) -> None:
        self._contents = contents
        self._rows: dict[str, list[tuple[int, Cells]]] = defaultdict(list)
        self._tables: dict[str, list[Table]] = defaultdict(list)

    def add_value(self, line: int, value: object, options: ReadOptions) -> None:
        """Add a video, or each of those that a response or playlist holds."""
        for record in _unwrap(value, options):
            platform = platform_of(record)
            try:
                fields = platform.fields(record) if platform else record
            except InputError as error:
                self._reject(line, error, record)
                continue
            if fields:
                self.add(line, fields, platform.name if platform else JSON_FORMAT)
            else:
                self._contents.not_videos += 1

    def add(self, line: int, record: Record, format_name: str) -> None:
        try:
            cells = dict(_flatten(record))
        except InputError as error:
            self._reject(line, error, record)
            return
        self._rows[format_name].append((line, cells))
        if len(self._rows[format_name]) == _BATCH_ROWS:
            self._flush(format_name)

    def add_table(self, table: Table) -> None:
        self._tables[table.format].append(table)

    def finish(self) -> list[Table]:
        for format_name in list(self._rows):
            self._flush(format_name)
        return [stack(parts) if parts[1:] else parts[0] for parts in self._tables.values()]

    def _reject(self, line: int, error: InputError, record: Record) -> None:
        self._contents.reject(line, str(error), json.dumps(record, ensure_ascii=False))

    def _flush(self, format_name: str) -> None:
        rows = self._rows.pop(format_name)
        names = dict.fromkeys(name for _, cells in rows for name in cells)
        check_width(len(names))
        columns = {
            name: pl.Series([cells.get(name) for _, cells in rows], dtype=pl.String)
            for name in names
        }
        lines = pl.Series([line for line, _ in rows], dtype=pl.Int64)
        self.add_table(Table(format_name, columns, lines, format_name != JSON_FORMAT))


def as_cell(value: object) -> str | None:
    """A Python value as text, with lists and objects as JSON."""
    if value is None:
        return None
    if hasattr(value, "tolist"):  # numpy's arrays and numbers
        value = value.tolist()
    if isinstance(value, list | tuple | dict | bool):
        value = json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str)
    text = str(value).removesuffix(".0") if isinstance(value, float) else str(value)
    if text.isascii() or not _SURROGATE.search(text):
        return text
    if UNDECODED_BYTE.search(text):
        raise InputError(UNDECODABLE)
    return _SURROGATE.sub("", text)  # half an emoji, left where a program cut the text


def _unwrap(value: object, options: ReadOptions) -> Iterator[Record]:
    """The records in `value`. An empty one stands for a list without any."""
    waiting = [value]
    while waiting:
        record = waiting.pop()
        if not isinstance(record, dict):
            yield {}  # yt-dlp lists a video that it could not get as null
        elif (items := _listed_records(record, options)) is None:
            yield record
        else:
            waiting.extend(reversed(items or [None]))


def _listed_records(record: Record, options: ReadOptions) -> list[object] | None:
    for path in _LIST_PATHS:
        items = at(record, path) if path.partition(".")[0] in record else None
        if isinstance(items, list) and all(isinstance(item, dict | None) for item in items):
            is_a_video = names_a_time(record, options) and path not in ("entries", "videos")
            return None if is_a_video else items
    return None


def _flatten(record: Record, prefix: str = "", depth: int = 1) -> Iterator[tuple[str, str | None]]:
    if depth > limits.NESTING:
        raise InputError(TOO_DEEP)
    for key, value in record.items():
        name = f"{prefix}{as_cell(key)}"
        if isinstance(value, dict):
            yield from _flatten(value, f"{name}.", depth + 1)
        else:
            yield name, as_cell(value)
