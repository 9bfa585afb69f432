"""Moves data frames in and out of Neo4j. Times travel as milliseconds since 1970."""

import json
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any

import polars as pl

from wvt_graph.model import TIME
from wvt_graph.store.graph import Runner

BATCH_ROWS = 20_000
_TRAVELLING = pl.Datetime("ms", "UTC")


def columns(frame: pl.DataFrame) -> dict[str, Any]:
    """One list a column, which encodes several times faster than one map a row."""
    plain = frame.with_columns(
        pl.col(TIME).dt.epoch("ms"), pl.col(pl.List(TIME)).list.eval(pl.element().dt.epoch("ms"))
    )
    return {"count": frame.height, **plain.to_dict(as_series=False)}


def load(runner: Runner, name: str, frame: pl.DataFrame, /, **parameters: Any) -> list[Any]:
    """Run a query over a frame in batches, and join the lists that it returns.

    The query reads `$column[i]` for each i below `$count`.
    """
    return [
        value
        for batch in frame.iter_slices(BATCH_ROWS)
        for value in runner.value(name, **columns(batch), **parameters) or ()
    ]


def read_frame(
    runner: Runner, name: str, schema: Mapping[str, Any], /, **parameters: Any
) -> pl.DataFrame:
    """Run a query that returns the columns of `schema`, in any order."""
    records = runner.stream(name, **parameters)
    parts = [pl.DataFrame(schema=schema)]
    while batch := list(islice(records, BATCH_ROWS)):
        values = dict(
            zip(batch[0].keys(), zip(*map(tuple.__iter__, batch), strict=True), strict=True)
        )
        parts.append(pl.DataFrame([_series(key, values[key], schema[key]) for key in schema]))
    return pl.concat(parts, rechunk=True)


def read_columns(
    runner: Runner, name: str, schema: Mapping[str, Any], /, **parameters: Any
) -> pl.DataFrame:
    """Run a query that collects each column of `schema`, which is faster where none has a null."""
    (lists,) = runner.rows(name, **parameters)
    return pl.DataFrame([_series(key, lists[key], schema[key]) for key in schema])


def _series(name: str, values: Sequence[Any], dtype: pl.DataType) -> pl.Series:
    if dtype == TIME:
        return pl.Series(name, values, pl.Int64).cast(_TRAVELLING).cast(TIME)
    if dtype == pl.List(TIME):
        return _series(name, values, pl.List(pl.Int64)).cast(pl.List(_TRAVELLING)).cast(dtype)
    if isinstance(dtype, pl.List):
        # polars builds nested values ten times faster from JSON than from Python's objects.
        lists: pl.Series = pl.Series([json.dumps(values)]).str.json_decode(pl.List(dtype))[0]
        return lists.alias(name)
    return pl.Series(name, values, dtype)
