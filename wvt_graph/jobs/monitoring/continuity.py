"""Carries stored topics through a step: their ids, their names, and their past."""

from dataclasses import dataclass
from typing import Self

import polars as pl

from wvt_graph.jobs.describe import named_topics, topic_members, with_topic_ids
from wvt_graph.mining.alerting import NOTABLE_SIZE
from wvt_graph.mining.identity import Lineage, trace_lineage
from wvt_graph.mining.lives import SERIES
from wvt_graph.mining.returns import match_returns
from wvt_graph.model import Grouping
from wvt_graph.slots import SlotGrid
from wvt_graph.store.graph import Runner
from wvt_graph.store.window import Window, read_dead_topics, read_topics

_MUCH_SHARE, _MANY_VIDEOS = 0.15, 20
_NAMING = ["id", "name", "terms", "focus", "confidence"]


@dataclass(frozen=True)
class Continuity:
    lineage: Lineage
    topics: pl.DataFrame  # each topic that goes on or begins: id, name, terms, focus, confidence
    stored: pl.DataFrame  # the topics as they were read, those that return included
    stored_series: pl.DataFrame  # their SERIES, without provisional events
    first_slot: int

    @classmethod
    def trace(
        cls,
        runner: Runner,
        window: Window,
        grouping: Grouping,
        members: pl.DataFrame,
        grid: SlotGrid,
        closed: int,
        slot: int,
    ) -> Self:
        stored, settling = window.topics, slot == closed
        last_kept = max(window.events["slot"], default=window.first_slot - 1)
        series = _series(stored, grid, last_kept)
        past = series.filter(pl.col("slot") < window.first_slot)
        earlier = _earlier_members(window, members, past)
        lineage = trace_lineage(topic_members(members), earlier, series["id"])
        ids, named = lineage.ids, named_topics(grouping, lineage.ids).select(_NAMING)

        begun = named.filter(~pl.col("id").is_in([*series["id"], *lineage.splits]))
        if settling and (returns := _returns(runner, begun, stored, window.first_slot, grid)):
            ids = {topic: returns.get(own, own) for topic, own in ids.items()}
            named = named_topics(grouping, ids).select(_NAMING)
            stored = pl.concat([stored, read_topics(runner, list(returns.values()))])
            series = _series(stored, grid, last_kept)

        now = with_topic_ids(topic_members(members), ids)
        # A topic with a past outlives the loss of its events in the window.
        with_past = set(past["id"])
        retired = {
            old: heir for old, heir in lineage.retired.items() if heir or old not in with_past
        }
        retired |= _provisional_heirs(window, now, series, ids)
        going_on = stored.select(_NAMING).join(series, on="id", how="semi")
        revised = [_revised(going_on, named, _changes(now, earlier, series))] if settling else []
        topics = pl.concat([*revised, going_on, named])
        topics = topics.unique("id", keep="first").filter(~pl.col("id").is_in(list(retired)))
        lineage = Lineage(ids, retired, lineage.splits)
        return cls(lineage, topics.sort("id"), stored, series, window.first_slot)

    def extended(self, series: pl.DataFrame) -> pl.DataFrame:
        """The window's SERIES after that of the slots before it, merged topics' included."""
        heirs = {old: heir for old, heir in self.lineage.retired.items() if heir}
        past = self.stored_series.filter(pl.col("slot") < self.first_slot)
        whole = pl.concat([past.with_columns(pl.col("id").replace(heirs)), series])
        totals = whole.group_by("id", "slot").agg(pl.sum("size"), pl.sum("support").round(6))
        return totals.sort("id", "slot")


def _series(topics: pl.DataFrame, grid: SlotGrid, last_slot: int) -> pl.DataFrame:
    rows = topics.select("id", "start", "size", "support").explode("start", "size", "support")
    series = rows.with_columns(slot=grid.slot(pl.col("start"))).select(SERIES.names())
    return series.filter(pl.col("slot") <= last_slot, pl.col("support") + pl.col("size") > 0)


def _earlier_members(window: Window, members: pl.DataFrame, past: pl.DataFrame) -> pl.DataFrame:
    """Each topic's oldest video in the window stands for those before it too."""
    stored = members.filter("primary").join(window.events, on="event", maintain_order="left")
    sizes = past.group_by(topic_id="id").agg(pl.sum("size"))
    earlier = stored.drop_nulls("topic_id").join(sizes, "topic_id", "left", maintain_order="left")
    before = pl.col("topic_id").is_first_distinct() * pl.col("size").fill_null(0)
    return earlier.select("id", "topic_id", weight=1 + before)


def _changes(now: pl.DataFrame, earlier: pl.DataFrame, series: pl.DataFrame) -> pl.DataFrame:
    """Each stored topic that gained or lost videos: id, how many `moved`, its old `size`."""
    keys = ["id", "topic_id"]
    gained, lost = now[keys].join(earlier, keys, "anti"), earlier[keys].join(now, keys, "anti")
    moves = pl.concat([gained, lost]).group_by("topic_id").agg(moved=pl.len())
    return series.group_by("id").agg(pl.sum("size")).join(moves, left_on="id", right_on="topic_id")


def _revised(stored: pl.DataFrame, named: pl.DataFrame, changes: pl.DataFrame) -> pl.DataFrame:
    """The window's view of a topic counts by how much changed: stragglers say little of a giant."""
    moved, size = pl.col("moved"), pl.col("size")
    much = moved >= (_MUCH_SHARE * size).clip(upper_bound=_MANY_VIDEOS)
    share = moved / (moved + size)

    def latest(name: str) -> pl.Expr:
        return pl.when(much).then(pl.col(f"{name}_now")).otherwise(name).alias(name)

    def mean(name: str) -> pl.Expr:
        return (pl.col(name) * (1 - share) + pl.col(f"{name}_now") * share).round(4)

    both = stored.join(named, on="id", suffix="_now").join(changes, on="id")
    return both.select("id", latest("name"), latest("terms"), mean("focus"), mean("confidence"))


def _returns(
    runner: Runner, begun: pl.DataFrame, stored: pl.DataFrame, first_slot: int, grid: SlotGrid
) -> dict[str, str]:
    leading = begun["terms"].list.head(3).explode()
    dead = read_dead_topics(runner, leading, grid.start(first_slot), NOTABLE_SIZE)
    return match_returns(begun, dead.join(stored, on="id", how="anti"))


def _provisional_heirs(
    window: Window, members: pl.DataFrame, series: pl.DataFrame, ids: dict[int, str]
) -> dict[str, str | None]:
    """For each topic of provisional events alone that has not come about again, its heir."""
    ended = set(window.topics["id"]) - {*series["id"], *ids.values()}
    moves = window.provisional.join(members.select("id", heir="topic_id"), on="id")
    heirs = dict(moves.group_by("topic_id").agg(pl.col("heir").mode().min()).iter_rows())
    return {old: heirs.get(old) for old in sorted(ended)}
