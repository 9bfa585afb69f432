"""CSV and its kin, with any of the usual separators and anything above the header."""

import csv
import io
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice

import polars as pl

from wvt_graph.errors import InputError
from wvt_graph.output.tables import unguard
from wvt_graph.sources import limits
from wvt_graph.sources.columns import HEADER_ROWS, count_fields, is_export, name_columns
from wvt_graph.sources.formats.stream import Stream, decode
from wvt_graph.sources.options import ReadOptions
from wvt_graph.sources.table import UNDECODABLE, UNDECODED_BYTE, Contents, Table, stack

_SEPARATORS = ",\t;|"
# Kaggle's "tag"|"tag" is not strict CSV, but its quotes do close.
_QUOTED_JOINT = re.compile(r'(?<!")"\|"(?!")')
_BATCH_ROWS = 20_000
_LONGEST_CELL = 2 * max(limits.FIELD_CHARACTERS.values())

Row = tuple[int, list[str]]  # the line on which it starts, and its cells


def read_delimited(stream: Stream, options: ReadOptions) -> Contents:
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_CELL))
    contents = Contents()
    top = list(islice(io.StringIO(decode(stream.head()), newline=None), HEADER_ROWS))
    if not "".join(top).strip():
        return contents
    above, separator = _find_header(top, options)
    lines = (line for block in stream.blocks() for line in _lines(block))
    records = _Records(islice(lines, above, None), above, separator, contents)
    _, header = next(records.rows(), (0, []))
    if not header:
        raise InputError(f"in its header, {contents.bad_rows[0].reason}")
    names, rows = name_columns(header), records.rows(len(header))
    batches = [_table(names, [])]
    while batch := list(islice(rows, _BATCH_ROWS)):
        batches.append(_table(names, batch))
    contents.tables.append(stack(batches))
    return contents


def _lines(block: bytes) -> list[str]:
    return [line.decode(errors="surrogateescape") for line in block.splitlines(keepends=True)]


def _find_header(top: list[str], options: ReadOptions) -> tuple[int, str]:
    """The line and separator that name the most fields or, failing that, give the most cells."""

    def merit(choice: tuple[int, str]) -> tuple[int, bool, int, int]:
        cells = next(csv.reader([top[choice[0]]], delimiter=choice[1], skipinitialspace=True))
        filled = sum(bool(cell.strip()) for cell in cells)
        return count_fields(cells, options), filled > 1, -choice[0], filled

    filled_lines = (index for index, line in enumerate(top) if line.strip())
    return max(((index, mark) for index in filled_lines for mark in _SEPARATORS), key=merit)


def _table(names: list[str], rows: list[Row]) -> Table:
    columns = {
        name: pl.Series([cells[index] or None for _, cells in rows], dtype=pl.String)
        for index, name in enumerate(names)
    }
    if is_export(names):
        columns = dict(zip(unguard(pl.Series(names)), map(unguard, columns.values()), strict=True))
    return Table("CSV", columns, pl.Series([line for line, _ in rows], dtype=pl.Int64))


class _Records:
    """Splits lines into rows. A quote that is never closed costs its own line and no other."""

    def __init__(self, lines: Iterator[str], above: int, separator: str, contents: Contents):
        self._lines = lines
        self._separator = separator
        self._contents = contents
        self._next_line = above + 1
        self._taken: list[str] = []
        self._given_back: deque[str] = deque()

    def rows(self, width: int | None = None) -> Iterator[Row]:
        """The good rows, padded to `width`. Without a width, only the next row is tried."""
        while (cells := self._next_cells()) is not None:
            line, text = self._next_line, "".join(self._taken)
            self._next_line += len(self._taken)
            if problem := self._problem(cells, text, width or len(cells)):
                self._contents.reject(line, problem, text)
            elif "".join(cells).strip():
                yield line, cells + [""] * ((width or 0) - len(cells))
            if width is None:
                return

    def _problem(self, cells: list[str], text: str, width: int) -> str | None:
        if not text.isascii() and UNDECODED_BYTE.search(text):
            return UNDECODABLE
        if not cells and text.strip():
            return f"a quote is never closed, or a cell is over {_LONGEST_CELL:,} characters"
        if "".join(cells[width:]).strip():
            return (
                f"it has {len(cells)} cells under {width} column names: "
                f"put quotes around cells that hold {self._separator!r}"
            )
        return None

    def _next_cells(self) -> list[str] | None:
        """None at the end, and no cells for a line that cannot be split."""
        self._taken = []
        try:
            cells = self._split(self._take())
            if len(self._taken) > 1:
                self._split((_QUOTED_JOINT.sub("|", line) for line in self._taken), strict=True)
        except csv.Error:
            self._given_back.extendleft(reversed(self._taken[1:]))
            del self._taken[1:]
            return []
        return cells

    def _split(self, lines: Iterable[str], *, strict: bool = False) -> list[str] | None:
        rows = csv.reader(lines, delimiter=self._separator, skipinitialspace=True, strict=strict)
        return next(rows, None)

    def _take(self) -> Iterator[str]:
        while line := self._given_back.popleft() if self._given_back else next(self._lines, ""):
            self._taken.append(line)
            yield line
