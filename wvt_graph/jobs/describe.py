"""Turns a grouping into a result: ids, dates, energies and kinds."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime

import polars as pl

from wvt_graph.mining.energy import Calendar, fit_aging, thin_slots
from wvt_graph.mining.identity import Lineage, derive_ids, trace_lineage
from wvt_graph.mining.lives import chosen_aging, describe_lives, supports, window_slots
from wvt_graph.mining.volumes import count_volumes, describe_slots, videos_by_slot, with_empty
from wvt_graph.model import TIME, Grouping, Result, mapped
from wvt_graph.scope import Scope, instant
from wvt_graph.settings import Settings
from wvt_graph.slots import SlotGrid


def within(videos: pl.DataFrame, settings: Settings) -> pl.DataFrame:
    """The videos of the period that the settings name."""
    period = Scope.of(settings.timezone, since=settings.since, until=settings.until)
    time = pl.col("published_at")
    return videos.filter(
        time >= period.since if period.since else pl.lit(True),
        time < period.until if period.until else pl.lit(True),
    )


def describe(
    videos: pl.DataFrame,
    grouping: Grouping,
    settings: Settings,
    earlier: pl.DataFrame,
    earlier_ids: Iterable[str],
) -> Result:
    """`earlier` (id, topic_id) and `earlier_ids` are of the result that this one replaces."""
    grid = SlotGrid.of(settings)
    members = members_of(videos, grouping.memberships, grouping.events)
    lineage = trace_lineage(topic_members(members), earlier.with_columns(weight=1), earlier_ids)
    events = describe_events(with_topic_ids(grouping.events, lineage.ids), members, grouping, grid)
    series = topic_series(events, members)

    closed = grid.last_closed(
        videos["published_at"], instant(settings.until, grid.timezone, "--until")
    )
    closed = grid.slot_at(datetime.now(UTC)) - 1 if closed is None else closed
    volumes = count_volumes(videos, grid)
    thin = thin_slots(videos_by_slot(volumes), closed)
    aging = chosen_aging(fit_aging(supports(series).values()), settings)
    calendar = Calendar(closed, window_slots(settings), thin, [(0, aging)])
    return assemble(
        grouping,
        members,
        lineage,
        settings,
        closed,
        slots=describe_slots(with_empty(volumes, list(thin)), calendar, grid),
        topics=describe_lives(named_topics(grouping, lineage.ids), series, calendar, grid),
        events=events,
    )


def members_of(
    videos: pl.DataFrame, memberships: pl.DataFrame, events: pl.DataFrame
) -> pl.DataFrame:
    """The memberships, oldest video first, with the video's id and time and the event's topic."""
    members = memberships.join(events.select("event", "topic"), on="event").sort("video", "event")
    return members.hstack(videos.select("id", "published_at")[members["video"]])


def topic_members(members: pl.DataFrame) -> pl.DataFrame:
    return members.filter("primary", pl.col("topic").is_not_null())


def with_topic_ids(frame: pl.DataFrame, ids: Mapping[int, str]) -> pl.DataFrame:
    """Replace the column `topic` with `topic_id`."""
    numbers, names = (
        pl.Series(list(ids), dtype=pl.Int64),
        pl.Series(list(ids.values()), dtype=pl.String),
    )
    return frame.with_columns(topic_id=mapped(frame["topic"], numbers, names)).drop("topic")


def named_topics(grouping: Grouping, ids: Mapping[int, str]) -> pl.DataFrame:
    return with_topic_ids(grouping.topics, ids).rename({"topic_id": "id"})


def describe_events(
    events: pl.DataFrame, members: pl.DataFrame, grouping: Grouping, grid: SlotGrid
) -> pl.DataFrame:
    """An event's saliency is its part of Eq. 9: its popularity, and the path's step into it."""
    time = pl.col("published_at")
    spans = members.group_by("event").agg(start=time.min(), end=time.max(), first=pl.first("id"))
    events = events.join(spans, on="event").sort("slot", "first", "event")
    seeds = (f"{slot}:{video}" for slot, video in events.select("slot", "first").iter_rows())
    steps = mapped(events["event"], grouping.steps["target"], grouping.steps["weight"])
    return events.drop("first").with_columns(
        id=pl.Series(derive_ids("e", seeds), dtype=pl.String),
        slot_start=grid.starts(events["slot"]),
        saliency=pl.col("popularity") + steps.fill_null(0),
    )


def topic_series(events: pl.DataFrame, members: pl.DataFrame) -> pl.DataFrame:
    """SERIES, from events that have a topic_id and a saliency."""
    sizes = members.filter("primary").group_by("event").agg(videos=pl.len().cast(pl.Int64))
    return (
        events.drop_nulls("topic_id")
        .join(sizes, on="event", how="left")
        .group_by(pl.col("topic_id").alias("id"), "slot")
        .agg(size=pl.sum("videos"), support=pl.sum("saliency").round(6))
        .sort("id", "slot")
    )


def assemble(
    grouping: Grouping,
    members: pl.DataFrame,
    lineage: Lineage,
    settings: Settings,
    closed: int,
    **tables: pl.DataFrame,
) -> Result:
    """Complete the `tables` of slots, topics and events with what ties them together."""
    at = pl.lit(SlotGrid.of(settings).start(closed + 1), TIME)

    def table(pairs: Mapping[str, str | None], other: str) -> pl.DataFrame:
        frame = pl.DataFrame(list(pairs.items()), {"id": pl.String, other: pl.String}, orient="row")
        return frame.with_columns(at=at)

    # Neo4j's importer stores no empty list, so relationships go without one however they came.
    terms = pl.when(pl.col("terms").list.len() > 0).then("terms")
    return Result(
        settings=settings,
        closed_slot=closed,
        retired=table(lineage.retired, "successor"),
        splits=table(lineage.splits, "parent"),
        memberships=members.with_columns(terms, video="id").select(grouping.memberships.columns),
        event_tags=grouping.event_tags,
        links=grouping.links.with_columns(terms),
        steps=grouping.steps,
        **tables,
    )
