"""Reads what a backtest needs: each slot's picks, and each topic's life."""

import polars as pl

from wvt_graph.model import TEXTS, TIME
from wvt_graph.store.frames import read_frame
from wvt_graph.store.graph import Runner

_NUMBERS = pl.List(pl.Float64)


def read_picks(runner: Runner) -> pl.DataFrame:
    """Slot, rule, rank and id. A topic that was merged since goes by its heir's id."""
    picks = read_frame(runner, "read/picks", {"slot": pl.Int64, "rule": pl.String, "id": TEXTS})
    heirs = read_frame(runner, "read/heirs", {"id": pl.String, "heir": pl.String})
    ranked = picks.with_columns(rank=pl.int_ranges(pl.col("id").list.len())).explode("id", "rank")
    current = ranked.drop_nulls("id").join(heirs, on="id", how="left")
    return current.select("slot", "rule", "rank", id=pl.coalesce("heir", "id"))


def read_lives(runner: Runner) -> pl.DataFrame:
    """Id, start, energy and saliency: one row for each slot of each topic's life."""
    schema = {"id": pl.String, "start": pl.List(TIME), "energy": _NUMBERS, "saliency": _NUMBERS}
    return read_frame(runner, "read/lives", schema).explode("start", "energy", "saliency")
