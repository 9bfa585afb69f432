"""Fitting events to the topics of their videos: one leading event a slot, and its branches."""

import numpy as np
import polars as pl

from wvt_graph.mining.sparse import NONE, Ints


def regroup(events: Ints, topics: Ints, slots: Ints) -> tuple[Ints, Ints]:
    """Each video's final event, and each event's topic, from each video's event and topic.

    An event goes to the topic of most of its videos, and keeps those if they are two or more.
    Any other video of a topic joins the topic's largest event in its slot, or a new one.
    """
    event, topic, size = pl.col("event"), pl.col("topic"), pl.col("size")
    videos = pl.DataFrame({"event": events, "topic": topics, "slot": slots})
    shares = videos.filter(event != NONE).group_by("event", "topic", "slot").agg(size=pl.len())
    owners = shares.sort(-size.cast(int), "event", -topic).unique(
        "event", keep="first", maintain_order=True
    )
    leaders = (
        videos.filter(topic != NONE)
        .select("topic", "slot")
        .unique(maintain_order=True)
        .join(
            owners.unique(["topic", "slot"], keep="first"),
            on=["topic", "slot"],
            how="left",
            maintain_order="left",
        )
        .select(
            "topic",
            "slot",
            leader=event.fill_null(event.is_null().cum_sum() + int(events.max(initial=NONE))),
        )
    )
    placed = videos.join(
        owners.filter(size > 1), on=["event", "topic", "slot"], how="left", maintain_order="left"
    ).join(leaders, on=["topic", "slot"], how="left", maintain_order="left")
    final = placed.select(pl.when(size > 1).then(event).otherwise("leader").fill_null(NONE))
    labels = final.to_series().to_numpy()
    event_topics = np.full(max(labels.max(initial=NONE), events.max(initial=NONE)) + 1, NONE)
    event_topics[labels[labels != NONE]] = topics[labels != NONE]
    return labels, event_topics


def spine(slots: Ints, sizes: Ints, topics: Ints) -> pl.DataFrame:
    """`source`, `target`: each topic's largest event of a slot, and that of its next slot."""
    events = pl.DataFrame({"slot": slots, "size": sizes, "topic": topics}).with_row_index("event")
    leaders = events.filter(pl.col("topic") != NONE).sort("topic", "slot", -pl.col("size"), "event")
    leaders = leaders.unique(["topic", "slot"], keep="first", maintain_order=True)
    event = pl.col("event").cast(int)
    return leaders.select(source=event, target=event.shift(-1).over("topic")).drop_nulls()
