"""A user's own answer to which videos belong together."""

import polars as pl

from wvt_graph.errors import InputError
from wvt_graph.sources.columns import find_column, list_columns
from wvt_graph.sources.fields.ids import without_spoiled
from wvt_graph.sources.fields.text import clean
from wvt_graph.sources.inputs import Input, Source, find_sources
from wvt_graph.sources.options import DEFAULT_OPTIONS, ReadOptions
from wvt_graph.sources.table import Table, as_text


def read_labels(path: Input, options: ReadOptions = DEFAULT_OPTIONS) -> pl.DataFrame:
    """`id` and `label`, one row an id. A null label: in no topic. `?`: not to be scored.

    Any doubtful row is refused, since leaving it out would change the score.
    """
    sources = find_sources([path])
    if len(sources) != 1:
        raise InputError(f"Cannot read labels from {path}: name one file.")
    try:
        return _labels(_table(sources[0], options), options)
    except InputError as error:
        raise InputError(f"Cannot read {sources[0].name}: {error}.") from error


def _table(source: Source, options: ReadOptions) -> Table:
    contents, _ = source.read(options)
    if contents.bad_rows:
        raise InputError(f"on line {contents.bad_rows[0].line}, {contents.bad_rows[0].reason}")
    if not contents.tables or contents.tables[0].lines.is_empty():
        raise InputError("it is empty")
    return contents.tables[0]


def _labels(table: Table, options: ReadOptions) -> pl.DataFrame:
    ids, labels = (_column(field, table, options) for field in ("id", "label"))
    ids = without_spoiled(ids, from_spreadsheet=table.format in ("CSV", "spreadsheet"))
    rows = pl.DataFrame({"id": options.id_prefix + ids, "label": labels, "line": table.lines})
    rows = rows.unique(["id", "label"], keep="first", maintain_order=True)
    problems = {
        "the id is missing, or a spreadsheet spoiled it": pl.col("id").is_null(),
        "an id comes again with another label": ~pl.col("id").is_first_distinct(),
    }
    for reason, found in problems.items():
        if len(lines := rows.filter(found)["line"]):
            raise InputError(f"on line {lines[0]}, {reason}")
    return rows.drop("line")


def _column(field: str, table: Table, options: ReadOptions) -> pl.Series:
    if (name := find_column(field, table, options)) is None:
        raise InputError(f"it needs the columns id and label. {list_columns(table)}")
    return clean(as_text(table.columns[name]))
