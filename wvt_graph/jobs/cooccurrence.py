"""Gives the graph its CO_OCCURS relationships."""

import polars as pl

from wvt_graph.mining.cooccurrence import cooccurring_clusters
from wvt_graph.store.cooccurrence import read_showings, replace_cooccurrences
from wvt_graph.store.writer import Writer


def update_cooccurrences(writer: Writer, tag_pairs: pl.DataFrame) -> None:
    """Tie the given tags, which must all be stored, and the NDK clusters."""
    replace_cooccurrences(writer, "tags", tag_pairs)
    replace_cooccurrences(writer, "clusters", cooccurring_clusters(read_showings(writer)))
