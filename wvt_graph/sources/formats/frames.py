"""Tables whose columns have types: Parquet files, and polars and pandas frames."""

import io
from typing import Any

import polars as pl

from wvt_graph.errors import InputError
from wvt_graph.model import TEXTS, VIDEOS
from wvt_graph.sources.columns import name_columns
from wvt_graph.sources.export import videos_for_export
from wvt_graph.sources.formats.json_records import as_cell
from wvt_graph.sources.formats.stream import Stream
from wvt_graph.sources.table import Columns, Contents, Table, as_text, check_width


def read_parquet(stream: Stream) -> Contents:
    try:
        frame = pl.read_parquet(io.BytesIO(stream.whole()))
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException) as error:
        raise InputError("it is a damaged Parquet file") from error
    return Contents([frame_table("Parquet", frame)])


def read_frame(frame: Any) -> Contents:
    if not isinstance(frame, pl.DataFrame):
        frame = _from_pandas(frame)
    elif frame.schema == VIDEOS:
        frame = videos_for_export(frame)
    return Contents([frame_table("frame", frame)])


def frame_table(format_name: str, frame: pl.DataFrame, first_line: int = 1) -> Table:
    check_width(frame.width)
    columns: Columns = {}
    for name, column in zip(name_columns(frame.columns), frame, strict=True):
        columns |= _text_columns(name, column)
    lines = pl.int_range(first_line, first_line + frame.height, eager=True)
    return Table(format_name, columns, lines)


def _text_columns(name: str, column: pl.Series) -> Columns:
    if column.dtype != pl.Struct:
        return {name: _texts(column)}
    parts = (_text_columns(f"{name}.{part.name}", part) for part in column.struct.unnest())
    return {name: part for columns in parts for name, part in columns.items()}


def _texts(column: pl.Series) -> pl.Series:
    if isinstance(column.dtype, pl.List | pl.Array) and not column.dtype.inner.is_nested():
        return column.cast(TEXTS)
    if column.dtype.is_float():
        return as_text(column.fill_nan(None)).str.strip_suffix(".0")
    if column.dtype in (pl.Object, pl.Binary, pl.Duration):
        return pl.Series([as_cell(value) for value in column], dtype=pl.String)
    return as_text(column)


def _from_pandas(frame: Any) -> pl.DataFrame:
    """Goes through Python values, since polars' own conversion needs pyarrow."""
    if any(frame.index.names):
        frame = frame.reset_index(allow_duplicates=True)
    names = name_columns([str(name) for name in frame.columns])
    columns = (column for _, column in frame.items())
    return pl.DataFrame(
        [_from_pandas_column(name, column) for name, column in zip(names, columns, strict=True)]
    )


def _from_pandas_column(name: str, column: Any) -> pl.Series:
    values = (
        None if absent else value for value, absent in zip(column, column.isna(), strict=True)
    )
    return pl.Series(name, [as_cell(value) for value in values], dtype=pl.String)
