"""Moves data frames in and out of Neo4j. Times travel as milliseconds since 1970."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice
from typing import Any

import polars as pl
from pydantic_core import to_json

from wvt_graph.model import TIME
from wvt_graph.store.graph import Row, Runner

BATCH_ROWS = 20_000
_PAGE_ROWS = 500  # more at once keep Python collecting garbage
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
    return _frame((dict(zip(one.keys(), one, strict=True)) for one in records), schema)


def read_pages(
    runner: Runner, name: str, schema: Mapping[str, Any], /, **parameters: Any
) -> pl.DataFrame:
    """Run a query whose records are lists of about `$page` maps, each a row of `schema`.

    The driver takes several times as long over a record for each row.
    """
    pages = runner.stream(name, page=_PAGE_ROWS, **parameters)
    return _frame(chain.from_iterable(page for (page,) in pages), schema)


def _frame(rows: Iterator[Row], schema: Mapping[str, Any]) -> pl.DataFrame:
    """polars builds nested values ten times faster from JSON than from Python's objects."""
    sent, parts = _with_times_as(pl.Int64(), schema), []
    while batch := list(islice(rows, _PAGE_ROWS)):
        parts.append(pl.read_json(to_json(batch), schema=sent))
    frame = pl.concat([sent.to_frame(), *parts], rechunk=True)
    return frame.cast(_with_times_as(_TRAVELLING, schema)).cast(pl.Schema(schema))


def _with_times_as(dtype: pl.DataType, schema: Mapping[str, Any]) -> pl.Schema:
    stand_ins = {TIME: dtype, pl.List(TIME): pl.List(dtype)}
    return pl.Schema({name: stand_ins.get(own, own) for name, own in schema.items()})
