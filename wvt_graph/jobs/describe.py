"""Turns a grouping into a result: ids, dates, energies and kinds."""

from collections.abc import Iterable
from datetime import UTC, datetime

import polars as pl

from wvt_graph.mining.energy import Calendar, fit_aging, thin_slots
from wvt_graph.mining.identity import Lineage, derive_ids, trace_lineage
from wvt_graph.mining.lives import (
    chosen_aging,
    describe_lives,
    describe_slots,
    supports,
    window_slots,
)
from wvt_graph.model import TIME, Grouping, Result
from wvt_graph.settings import Settings
from wvt_graph.slots import SlotGrid


def describe(
    videos: pl.DataFrame,
    grouping: Grouping,
    settings: Settings,
    earlier: pl.DataFrame,
    earlier_ids: Iterable[str],
) -> Result:
    """`earlier` (id, topic_id) and `earlier_ids` are of the result that this one replaces."""
    grid = SlotGrid.of(settings)
    members = members_of(videos, grouping)
    lineage = trace_lineage(topic_members(members), earlier, earlier_ids)
    events = describe_events(grouping, members, lineage, grid)
    series = topic_series(events, members, grouping.steps)

    closed = grid.last_closed(videos["published_at"])
    closed = grid.slot_at(datetime.now(UTC)) - 1 if closed is None else closed
    volumes = slot_volumes(videos, grid)
    aging = chosen_aging(fit_aging(supports(series).values()), settings)
    calendar = Calendar(closed, window_slots(settings), thin_slots(volumes, closed), [(0, aging)])
    topics = describe_topics(grouping, members, lineage)
    retired, splits = lineage_tables(lineage, grid.start(closed + 1))
    return Result(
        settings=settings,
        closed_slot=closed,
        slots=describe_slots(dict.fromkeys(calendar.thin, 0) | volumes, calendar, grid),
        topics=topics.join(describe_lives(series, calendar, grid), "id", maintain_order="left"),
        retired=retired,
        splits=splits,
        events=events,
        memberships=members.select(pl.col("id").alias("video"), *grouping.memberships.columns[1:]),
        event_tags=grouping.event_tags,
        links=grouping.links,
        steps=grouping.steps,
    )


def slot_volumes(videos: pl.DataFrame, grid: SlotGrid) -> dict[int, int]:
    slots = videos.select(slot=grid.slot(pl.col("published_at")))["slot"]
    return dict(slots.value_counts().sort("slot").iter_rows())


def members_of(videos: pl.DataFrame, grouping: Grouping) -> pl.DataFrame:
    """The memberships, oldest video first, with the video's id and time and the event's topic."""
    return (
        grouping.memberships.join(grouping.events.select("event", "topic"), on="event")
        .sort("video", "event")
        .pipe(lambda members: members.hstack(videos.select("id", "published_at")[members["video"]]))
    )


def topic_members(members: pl.DataFrame) -> pl.DataFrame:
    return members.filter("primary", pl.col("topic").is_not_null())


def describe_events(
    grouping: Grouping, members: pl.DataFrame, lineage: Lineage, grid: SlotGrid
) -> pl.DataFrame:
    spans = members.group_by("event").agg(*_span(), first=pl.col("id").first())
    events = grouping.events.join(spans, on="event").sort("slot", "first", "event")
    seeds = (f"{slot}:{video}" for slot, video in events.select("slot", "first").iter_rows())
    return events.with_columns(
        id=pl.Series(derive_ids("e", seeds), dtype=pl.String),
        topic_id=_topic_id(lineage),
        slot_start=grid.starts(events["slot"]),
    ).drop("topic", "first")


def describe_topics(grouping: Grouping, members: pl.DataFrame, lineage: Lineage) -> pl.DataFrame:
    spans = topic_members(members).group_by("topic").agg(*_span(), size=pl.len())
    topics = grouping.topics.join(spans, on="topic", maintain_order="left")
    return topics.with_columns(id=_topic_id(lineage)).drop("topic")


def topic_series(events: pl.DataFrame, members: pl.DataFrame, steps: pl.DataFrame) -> pl.DataFrame:
    """SERIES. An event supports its topic by its popularity and the step into it (Eq. 9)."""
    sizes = members.filter("primary").group_by("event").agg(videos=pl.len().cast(pl.Int64))
    return (
        events.drop_nulls("topic_id")
        .join(sizes, on="event", how="left", maintain_order="left")
        .join(steps, left_on="event", right_on="target", how="left", maintain_order="left")
        .group_by(pl.col("topic_id").alias("id"), "slot", maintain_order=True)
        .agg(size=pl.sum("videos"), support=(pl.sum("popularity") + pl.sum("weight")).round(9))
    )


def lineage_tables(lineage: Lineage, at: datetime) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The retired topics, and the splits."""

    def table(pairs: Iterable[tuple[str, str | None]], other: str) -> pl.DataFrame:
        frame = pl.DataFrame(list(pairs), {"id": pl.String, other: pl.String}, orient="row")
        return frame.with_columns(at=pl.lit(at, TIME))

    return table(lineage.retired.items(), "successor"), table(lineage.splits.items(), "parent")


def _span() -> tuple[pl.Expr, pl.Expr]:
    return pl.min("published_at").alias("start"), pl.max("published_at").alias("end")


def _topic_id(lineage: Lineage) -> pl.Expr:
    ids = pl.col("topic").replace_strict(lineage.ids, default=None, return_dtype=pl.String)
    return ids.cast(pl.String)
