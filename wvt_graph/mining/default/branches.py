"""Fitting events to the topics of their videos: one leading event a slot, and its branches."""

import numpy as np
import polars as pl

from wvt_graph.mining.sparse import NONE, Ints


def regroup(events: Ints, topics: Ints, slots: Ints, unused: int, branch_size: int) -> Ints:
    """Each video's final event, given its event and its topic. New numbers start at `unused`.

    An event goes to the topic of most of its videos and keeps those, if they are enough for a
    branch. Any other video of a topic joins the topic's largest event in its slot, or a new one.
    """
    event, size, place = pl.col("event"), pl.col("size"), ["topic", "slot"]
    videos = pl.DataFrame({"event": events, "topic": topics, "slot": slots})
    in_topics = videos.filter(pl.col("topic") != NONE)
    owned = (
        in_topics.filter(event != NONE)
        .group_by("event", *place)
        .agg(size=pl.len().cast(int))
        .sort(-size, "event", "topic")
        .unique("event", keep="first", maintain_order=True)
    )
    leaders = (
        in_topics.select(place)
        .unique(maintain_order=True)
        .join(owned.unique(place, keep="first"), on=place, how="left", maintain_order="left")
        .select(*place, leader=event.fill_null(event.is_null().cum_sum().cast(int) + unused - 1))
    )
    placed = videos.join(owned, on=["event", *place], how="left", maintain_order="left")
    placed = placed.join(leaders, on=place, how="left", maintain_order="left")
    final = pl.when(size >= branch_size).then(event).otherwise("leader").fill_null(NONE)
    return placed.select(final).to_series().to_numpy()


def spine(slots: Ints, sizes: Ints, topics: Ints) -> pl.DataFrame:
    """`source`, `target`: each topic's largest event of a slot, and that of its next slot."""
    order = np.lexsort((-sizes, slots, topics))
    order = order[topics[order] != NONE]
    new_topic = np.diff(topics[order], prepend=NONE) > 0
    leaders = order[new_topic | (np.diff(slots[order], prepend=0) != 0)]
    same = topics[leaders[:-1]] == topics[leaders[1:]]
    return pl.DataFrame({"source": leaders[:-1][same], "target": leaders[1:][same]})
