"""The slots themselves: how many videos each holds, and how topics age in it."""

import polars as pl

from wvt_graph.mining.energy import Calendar
from wvt_graph.slots import SlotGrid

VOLUMES = pl.Schema({"slot": pl.Int64, "videos": pl.Int64, "views": pl.Float64})


def count_volumes(videos: pl.DataFrame, grid: SlotGrid) -> pl.DataFrame:
    """VOLUMES of the slots that have videos. A slot whose row changes has been revised."""
    slots = videos.group_by(slot=grid.slot(pl.col("published_at")))
    counted = slots.agg(videos=pl.len(), views=pl.col("views").cast(pl.Int128).sum())
    return counted.cast(VOLUMES).sort("slot")


def videos_by_slot(volumes: pl.DataFrame) -> dict[int, int]:
    return dict(volumes.filter(pl.col("videos") > 0).select("slot", "videos").iter_rows())


def with_empty(volumes: pl.DataFrame, slots: list[int]) -> pl.DataFrame:
    """Add a row for each of `slots` that has none."""
    empty = pl.DataFrame([(slot, 0, 0.0) for slot in slots], VOLUMES, orient="row")
    return pl.concat([volumes, empty]).unique("slot", keep="first").sort("slot")


def describe_slots(volumes: pl.DataFrame, calendar: Calendar, grid: SlotGrid) -> pl.DataFrame:
    """The properties of Slot nodes."""
    slots = volumes["slot"]
    agings = [calendar.aging(slot) for slot in slots]
    local = grid.starts(slots).dt.convert_time_zone(grid.timezone)
    return volumes.with_columns(
        name=local.dt.strftime("%F" if grid.days >= 1 else "%F %R"),
        start=grid.starts(slots),
        end=grid.starts(slots + 1),
        thin=slots.is_in(sorted(calendar.thin)),
        alpha=pl.Series([aging.alpha for aging in agings], dtype=pl.Float64),
        beta=pl.Series([aging.beta for aging in agings], dtype=pl.Float64),
    )
