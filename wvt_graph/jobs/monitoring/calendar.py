"""Keeps the record of slots up to date: their volumes, and the rates of aging of their time."""

from collections.abc import Collection

import polars as pl

from wvt_graph.mining.energy import Aging, Calendar, fit_aging, thin_slots
from wvt_graph.mining.lives import chosen_aging, supports, window_slots
from wvt_graph.mining.volumes import VOLUMES, describe_slots, videos_by_slot, with_empty
from wvt_graph.settings import Settings
from wvt_graph.slots import SlotGrid


def revised_slots(volumes: pl.DataFrame, stored: pl.DataFrame) -> list[int]:
    """The slots whose videos or view counts are not those that were last taken."""
    return volumes.join(stored, on=VOLUMES.names(), how="anti")["slot"].to_list()


def update_calendar(
    stored: pl.DataFrame,
    volumes: pl.DataFrame,
    series: pl.DataFrame,
    settings: Settings,
    fresh: Collection[int],
    closed: int,
) -> tuple[Calendar, pl.DataFrame]:
    """The calendar once the `fresh` slots are taken, and the Slot nodes that change with it."""
    slot, window = max(fresh), window_slots(settings)
    earlier = stored.filter(pl.col("slot") < slot)
    taken = volumes.filter(pl.col("slot").is_in(list(fresh)))
    known = pl.concat([taken, earlier.select(VOLUMES.names())]).unique("slot", keep="first")
    thin = thin_slots(videos_by_slot(known), closed)

    # Rates are fitted once, as their slot closes, so that no energy of the past changes.
    agings = [(at, Aging(*rates)) for at, *rates in earlier["slot", "alpha", "beta"].iter_rows()]
    if slot == closed or not agings:
        agings.append((slot, chosen_aging(fit_aging(supports(series).values()), settings)))
    calendar = Calendar(closed, window, thin, agings)

    flipped = thin.symmetric_difference(earlier.filter("thin")["slot"])
    changed = {*taken["slot"], *flipped, *([slot] if series.height and slot == closed else [])}
    rows = with_empty(known, list(changed)).filter(pl.col("slot").is_in(list(changed)))
    return calendar, describe_slots(rows, calendar, SlotGrid.of(settings))
