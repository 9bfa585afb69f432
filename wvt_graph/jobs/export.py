"""The graph as tables."""

from collections.abc import Callable

import polars as pl

from wvt_graph.choices import Table
from wvt_graph.scope import Scope
from wvt_graph.sources import videos_for_export
from wvt_graph.store.exports import read_events, read_placed, read_results, read_topics
from wvt_graph.store.footage import read_matches
from wvt_graph.store.graph import Graph, Runner
from wvt_graph.store.videos import stored_videos

# The videos that pass the filters, or None where there is no filter.
Passing = pl.DataFrame | None


def read_table(graph: Graph, table: Table, scope: Scope) -> pl.DataFrame:
    """The rows that have a video in scope."""

    def read() -> pl.DataFrame:
        return _READERS[table](graph, None if scope == Scope() else read_placed(graph, scope))

    return graph.consistently(read)


def _videos(runner: Runner, passing: Passing) -> pl.DataFrame:
    videos = stored_videos(runner, None if passing is None else passing["id"])
    placed = videos.join(read_results(runner), on="id", how="left")
    return videos_for_export(placed.sort("published_at", "id"))


def _events(runner: Runner, passing: Passing) -> pl.DataFrame:
    return _with_matching(read_events(runner), passing, "event_id")


def _topics(runner: Runner, passing: Passing) -> pl.DataFrame:
    return _with_matching(read_topics(runner), passing, "topic_id")


def _matches(runner: Runner, passing: Passing) -> pl.DataFrame:
    """Either video may be the one that passes: a channel's copies are of others' footage."""
    matches = read_matches(runner)
    if passing is None:
        return matches
    either = pl.col("video_a", "video_b").is_in(passing["id"].implode())
    return matches.filter(pl.any_horizontal(either))


def _with_matching(groups: pl.DataFrame, passing: Passing, key: str) -> pl.DataFrame:
    """A group's own columns tell of all its videos, so `matching` counts those that pass."""
    if passing is None:
        return groups
    counts = passing.group_by(id=key).agg(matching=pl.len().cast(pl.Int64))
    return groups.join(counts, on="id", maintain_order="left")


_READERS: dict[Table, Callable[[Runner, Passing], pl.DataFrame]] = {
    "videos": _videos,
    "events": _events,
    "topics": _topics,
    "matches": _matches,
}
