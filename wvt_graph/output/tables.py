"""Writing a table in the format that its file name asks for."""

import gzip
import io
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import polars as pl

from wvt_graph.errors import OutputError
from wvt_graph.output.files import atomic_output

_TIME_FORMAT = "%Y-%m-%dT%H:%M:%SZ"
# Apostrophes count too, so that a text which already looks guarded survives `unguard`.
_FORMULA = r"['\s]*[=+\-@]"
_PLAIN_ID = r"^[A-Za-z0-9_-]+$"


def write_table(frame: pl.DataFrame, path: Path | None) -> None:
    """Replace `path` with the table. Without a path, write CSV to standard output."""
    content = io.BytesIO()
    if path is None:
        _write_delimited(frame, content)
        sys.stdout.flush()
        sys.stdout.buffer.write(content.getbuffer())
        sys.stdout.buffer.flush()
        return
    _WRITERS[table_format(path)](frame, content)
    data = content.getvalue()
    with atomic_output(path) as draft:
        draft.write_bytes(gzip.compress(data, 6, mtime=0) if path.suffix.lower() == ".gz" else data)


def table_format(path: Path) -> str:
    """The extension that decides how `path` is written. Call it to fail before long work."""
    extension = Path(path.name.lower().removesuffix(".gz")).suffix
    if extension not in _WRITERS:
        raise OutputError(
            f"Cannot tell which format {path} should have. "
            f"End its name with one of {', '.join(_WRITERS)}, and add .gz to compress it."
        )
    return extension


def unguard(cells: pl.Series) -> pl.Series:
    """Remove the apostrophe that kept a spreadsheet from running a cell as a formula."""
    return cells.str.replace(f"^'({_FORMULA})", "${1}")


def _guard(cells: pl.Series) -> pl.Series:
    guarded = cells.str.replace(f"^({_FORMULA})", "'${1}")
    return cells.zip_with(cells.str.contains(_PLAIN_ID), guarded)


def _with_text_times(frame: pl.DataFrame) -> pl.DataFrame:
    return pl.DataFrame(
        [
            column.dt.convert_time_zone("UTC").dt.strftime(_TIME_FORMAT)
            if column.dtype == pl.Datetime
            else column
            for column in frame
        ]
    )


def _as_cells(column: pl.Series) -> pl.Series:
    if column.dtype == pl.List:
        item = pl.element().cast(pl.String).str.replace_all(r"[\\|]", r"\${0}")
        column = column.list.eval(item).list.join("|")
    return _guard(column) if column.dtype == pl.String else column


def _write_delimited(frame: pl.DataFrame, content: io.BytesIO, separator: str = ",") -> None:
    cells = pl.DataFrame([_as_cells(column) for column in _with_text_times(frame)])
    cells.columns = _guard(pl.Series(cells.columns, dtype=pl.String)).to_list()
    cells.write_csv(content, separator=separator)


def _write_json_lines(frame: pl.DataFrame, content: io.BytesIO) -> None:
    _with_text_times(frame).write_ndjson(content)


_WRITERS: dict[str, Callable[[pl.DataFrame, io.BytesIO], object]] = {
    ".csv": _write_delimited,
    ".tsv": partial(_write_delimited, separator="\t"),
    ".jsonl": _write_json_lines,
    ".ndjson": _write_json_lines,
    ".json": lambda frame, content: _with_text_times(frame).write_json(content),
    ".parquet": lambda frame, content: frame.write_parquet(content),
}
