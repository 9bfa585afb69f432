"""NDK clusters: the transitive closure of near-duplicate keyframes (Wu et al. 2011)."""

import numpy as np
import polars as pl

from wvt_graph.vision.reel import Integers
from wvt_graph.vision.segments import Segment

_EDGE_SECONDS = 30.0
_PLACE_SECONDS = 3.0
_REPEATS_ANYWHERE = 3
_WHOLE_SHARE = 0.75


def close_transitively(keyframes: pl.DataFrame, segments: pl.DataFrame) -> Integers:
    """For each keyframe, the earliest that it is a copy of, directly or through others.

    Keyframes are tied only where their videos were aligned, and each to one earlier keyframe. A
    frame that holds two pictures, or one wrong match, therefore cannot weld two clusters together.
    """
    spans = keyframes.select("since", "until").to_numpy()
    ranges = keyframes.group_by("digest").agg(first=pl.col("node").min(), count=pl.len())
    nodes_of = {digest: np.arange(first, first + count) for digest, first, count in ranges.rows()}
    parents = np.arange(keyframes.height)
    for digest, other, *values in segments.iter_rows():
        segment, nodes, others = Segment(*values), nodes_of[digest], nodes_of[other]
        nodes = nodes[segment.covers(spans[nodes])]
        seconds = segment.in_other(spans[nodes].clip(segment.start, segment.end).mean(axis=1))
        twins = others[np.maximum(np.searchsorted(spans[others, 0], seconds, side="right") - 1, 0)]
        shown = (spans[twins, 0] <= seconds) & (seconds <= spans[twins, 1])
        np.minimum.at(parents, nodes[shown], twins[shown])
    while not np.array_equal(grandparents := parents[parents], parents):
        parents = grandparents
    return parents


def branding(shown: pl.DataFrame) -> pl.Series:
    """The clusters that are one channel's intro, outro, studio or cover picture.

    `shown` has a row for each keyframe of each video, earliest upload first. Branding is what the
    channel that first showed it keeps putting into videos that are otherwise unlike, and what few
    others show. It takes two videos if it keeps its place near their start or end, else three.
    """
    video = pl.col("video")
    own = shown.filter(pl.col("channel") == pl.col("channel").first().over("cluster"))
    own = own.with_columns(repeats=video.n_unique().over("cluster"))
    own = own.filter(pl.col("repeats") > 1).sort("repeats", descending=True)
    # A video that is nothing but footage repeated as often is a second upload, not a new episode.
    own = own.with_columns(repeated=(pl.col("until") - pl.col("since")).cum_sum().over("video"))
    repeated_share = pl.col("repeated").max().over("video", "repeats") / pl.col("seconds")
    episodes = own.filter((pl.col("seconds") == 0) | (repeated_share < _WHOLE_SHARE))

    def keeps_place(offset: pl.Expr) -> pl.Expr:
        near = (offset.max() <= _EDGE_SECONDS) & (offset.max() - offset.min() <= _PLACE_SECONDS)
        return near & (pl.col("seconds").min() > 0)

    placed = keeps_place(pl.col("second")) | keeps_place(pl.col("seconds") - pl.col("second"))
    repeats = episodes.group_by("cluster").agg(
        own=video.n_unique(), needed=pl.when(placed).then(2).otherwise(_REPEATS_ANYWHERE)
    )
    sizes = shown.group_by("cluster").agg(size=video.n_unique())
    often = (pl.col("own") >= pl.col("needed")) & (2 * pl.col("own") >= pl.col("size"))
    return repeats.join(sizes, on="cluster").filter(often)["cluster"]
