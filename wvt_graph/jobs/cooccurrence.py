"""Gives the graph its CO_OCCURS relationships."""

import polars as pl

from wvt_graph.mining.cooccurrence import cooccurring_clusters, cooccurring_tags
from wvt_graph.store.cooccurrence import read_showings, replace_cooccurrences
from wvt_graph.store.writer import Writer


def update_cooccurrences(writer: Writer, videos: pl.DataFrame, carried: pl.Series) -> None:
    """Tie the tags that events carry, and the NDK clusters. `videos` must all be stored."""
    replace_cooccurrences(writer, "tags", cooccurring_tags(videos, carried))
    replace_cooccurrences(writer, "clusters", cooccurring_clusters(read_showings(writer)))
