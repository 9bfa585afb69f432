"""What every format is read into: tables of text, and the rows that could not be made one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import polars as pl

from wvt_graph.errors import InputError
from wvt_graph.model import TEXTS
from wvt_graph.sources import limits

SKIPPED = pl.Schema(
    {
        "file": pl.String,
        "line": pl.Int64,  # null where a whole file was skipped
        "reason": pl.String,
        "record": pl.String,  # the text as found or, once split into cells, those as JSON
    }
)

ENCODING_REMEDY = "name the file's encoding with --encoding, such as cp1252 or utf-16"
UNDECODABLE = f"it has bytes that do not decode: {ENCODING_REMEDY}"
# What decoding with "surrogateescape" leaves in place of such a byte.
UNDECODED_BYTE = re.compile("[\udc80-\udcff]")

Columns = dict[str, pl.Series]


class BadRow(NamedTuple):
    line: int | None
    reason: str
    record: str | None


@dataclass(frozen=True)
class Table:
    """Columns of texts, or of lists of texts, under the names that the file gave them."""

    format: str
    columns: Columns
    lines: pl.Series
    from_platform: bool = False  # the columns are already wvt's fields, whatever --column says


@dataclass
class Contents:
    """Everything that one input holds."""

    tables: list[Table] = field(default_factory=list)
    bad_rows: list[BadRow] = field(default_factory=list)
    not_videos: int = 0

    def reject(self, line: int, reason: str, text: str) -> None:
        record = text.strip()[: limits.FIELD_CHARACTERS["description"]]
        printable = record.encode(errors="backslashreplace").decode()
        self.bad_rows.append(BadRow(line, reason, printable.replace("\\udc", "\\x")))


def list_skipped(*parts: pl.DataFrame) -> pl.DataFrame:
    rows = pl.concat(part.select(*SKIPPED) for part in parts)
    return rows.sort("file", "line", maintain_order=True)


def stack(tables: Sequence[Table]) -> Table:
    """The rows of several tables of one format, with every column that any of them has."""
    names = dict.fromkeys(name for table in tables for name in table.columns)
    check_width(len(names))
    columns = {name: _stack_column(name, tables) for name in names}
    lines = pl.concat([table.lines for table in tables])
    return Table(tables[0].format, columns, lines, tables[0].from_platform)


def _stack_column(name: str, tables: Sequence[Table]) -> pl.Series:
    parts = [t.columns[name] if name in t.columns else nulls(len(t.lines)) for t in tables]
    if {part.dtype for part in parts if not is_blank(part)} == {TEXTS}:
        return pl.concat(
            [part if part.dtype == TEXTS else nulls(len(part), TEXTS) for part in parts]
        )
    return pl.concat([as_text(part) for part in parts])


def check_width(columns: int) -> None:
    if columns > limits.COLUMNS:
        raise InputError(f"it has more than {limits.COLUMNS:,} columns")


def nulls(length: int, dtype: pl.DataType = pl.String()) -> pl.Series:  # noqa: B008
    return pl.Series(dtype=dtype).clear(length)


def is_blank(column: pl.Series) -> bool:
    return column.null_count() == len(column)


def as_text(column: pl.Series) -> pl.Series:
    """Nested values as JSON, and others as they print."""
    if not column.dtype.is_nested():
        return column.cast(pl.String)
    wrapped = column.to_frame("v").to_struct().struct.json_encode()
    return wrapped.str.strip_prefix('{"v":').str.strip_suffix("}").replace("null", None)


def as_records(columns: Columns) -> pl.Series:
    """Each row as a JSON object, without its empty cells."""
    members = [
        column.to_frame(name).to_struct().struct.json_encode().set(column.is_null(), None)
        for name, column in columns.items()
    ]
    inner = [pl.lit(member).str.strip_prefix("{").str.strip_suffix("}") for member in members]
    joined = pl.concat_str(inner, separator=",", ignore_nulls=True)
    return pl.select(pl.when(joined != "").then("{" + joined + "}")).to_series()
