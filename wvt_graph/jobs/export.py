"""The graph as tables."""

from collections.abc import Callable

import polars as pl

from wvt_graph.choices import Table
from wvt_graph.sources import videos_for_export
from wvt_graph.store.exports import read_events, read_topics
from wvt_graph.store.footage import read_matches
from wvt_graph.store.graph import Graph, Runner
from wvt_graph.store.videos import read_assignments, stored_videos


def _videos(runner: Runner) -> pl.DataFrame:
    videos = stored_videos(runner).join(read_assignments(runner), on="id", how="left")
    return videos_for_export(videos.sort("published_at", "id"))


_READERS: dict[Table, Callable[[Runner], pl.DataFrame]] = {
    "videos": _videos,
    "events": read_events,
    "topics": read_topics,
    "matches": read_matches,
}


def read_table(graph: Graph, table: Table) -> pl.DataFrame:
    return graph.consistently(lambda: _READERS[table](graph))
