"""Routing trajectories to the topics of an earlier run: steps 6 and 7c of Algorithm 2."""

import numpy as np
import polars as pl

from wvt_graph.mining.corpus import EventGraph
from wvt_graph.mining.identity import LEAST_SHARE
from wvt_graph.mining.sparse import NONE, Flags, Ints, lookup, majority, sizes_of

_ACTIVE_VIDEOS, _RECENT_SLOTS = 3, 3  # a topic with fewer videos of late has gone quiet


def route(graph: EventGraph, trajectories: Ints) -> Ints:
    """Each event's topic. A new event takes that of the nearest stored event on its trajectory.

    A trajectory that meets no topic starts one, numbered after the stored ones.
    """
    topic = pl.col("topic")
    events = pl.DataFrame(
        {"trajectory": trajectories, "slot": graph.events.slots, "topic": graph.topics}
    )
    nearest = topic.replace(NONE, None).forward_fill().backward_fill()
    started = pl.col("trajectory") + graph.topics.max(initial=NONE) + 1
    routed = events.select(nearest.over("trajectory", order_by="slot").fill_null(started))
    return np.where(trajectories == NONE, graph.topics, routed.to_series().to_numpy())


def carry_over(groups: Ints, earlier: Ints, stored_events: Ints, slots: Ints) -> Ints:
    """Each video's topic, given its group now, its earlier topic and its stored event.

    A stored event moves as one, with most of its videos. A topic that has gone quiet loses none
    to a larger one: with its other videos out of the window, its last few would fit anything.
    """
    voted = lookup(majority(stored_events, groups), stored_events)
    topics = inherit_numbers(np.where(stored_events != NONE, voted, groups), earlier)
    count = max(topics.max(), earlier.max()) + 1
    sizes = sizes_of(earlier, count)
    recent = sizes_of(earlier[slots >= slots[-1] - _RECENT_SLOTS], count)
    quiet = (earlier != NONE) & (lookup(recent, earlier) < _ACTIVE_VIDEOS)
    absorbed = lookup(sizes, topics) > lookup(sizes, earlier)
    topics = np.where(quiet & absorbed, earlier, topics)
    # What fits no group any more goes with the rest of its topic, or stays if there is no rest.
    heirs = lookup(majority(earlier, topics), earlier)
    return np.where(topics != NONE, topics, np.where(heirs != NONE, heirs, earlier))


def extend(groups: Ints, earlier: Ints) -> Ints:
    """Each video's topic when no earlier one may change: that of its group, or a new one.

    A new subject often draws a stray or two from an old topic, which does not make it that topic.
    """
    origins = lookup(majority(groups, earlier), groups)

    def in_group(counted: Flags) -> Ints:
        return lookup(sizes_of(np.where(counted, groups, NONE), len(groups)), groups)

    shared, newcomers = in_group(earlier == origins), in_group(earlier == NONE)
    is_kin = shared >= LEAST_SHARE * np.minimum(newcomers, lookup(sizes_of(earlier), origins))
    started = np.where(groups == NONE, NONE, groups + earlier.max(initial=NONE) + 1)
    topics = np.where((origins != NONE) & is_kin, origins, started)
    return np.where(earlier != NONE, earlier, topics)


def inherit_numbers(groups: Ints, earlier: Ints) -> Ints:
    """Renumber groups: each earlier number goes to the group with most of its rows.

    A group that earns several keeps the one it shares most rows with. The rest come after all
    earlier numbers.
    """
    rows = pl.DataFrame({"group": groups, "earlier": earlier})
    heirs = (
        rows.filter(pl.min_horizontal(pl.all()) != NONE)
        .group_by("group", "earlier")
        .len()
        .sort("len", "earlier", "group", descending=[True, False, False])
        .unique("earlier", keep="first", maintain_order=True)
        .unique("group", keep="first")
    )
    numbers = np.full(groups.max(initial=NONE) + 1, NONE)
    numbers[heirs["group"].to_numpy()] = heirs["earlier"].to_numpy()
    new = np.setdiff1d(groups[groups != NONE], heirs["group"].to_numpy())
    numbers[new] = earlier.max(initial=NONE) + 1 + np.arange(len(new))
    return lookup(numbers, groups)
