"""CO_OCCURS, between tags and between NDK clusters."""

from typing import Literal

import polars as pl

from wvt_graph.store.frames import load, read_frame
from wvt_graph.store.graph import Runner

Things = Literal["tags", "clusters"]


def read_showings(runner: Runner) -> pl.DataFrame:
    """Each `video` with each `cluster` that it shows."""
    return read_frame(runner, "read/footage_shows", {"video": pl.String, "cluster": pl.String})


def replace_cooccurrences(runner: Runner, things: Things, wanted: pl.DataFrame) -> None:
    """Write only the pairs that differ from those stored."""
    schema = {**wanted.schema, "link": pl.String}
    stored = read_frame(runner, f"read/cooccurrence_{things}", schema)
    gone = stored.join(wanted, on=["source", "target"], how="anti")
    load(runner, "write/cooccurrence_delete", gone.select("link"))
    changed = wanted.join(stored, on=wanted.columns, how="anti", maintain_order="left")
    changed = changed.join(stored, on=["source", "target"], how="left", maintain_order="left")
    is_new = pl.col("link").is_null()
    load(runner, "write/cooccurrence_update", changed.filter(~is_new).select("link", "jaccard"))
    load(runner, f"write/cooccurrence_{things}", changed.filter(is_new).select(wanted.columns))
