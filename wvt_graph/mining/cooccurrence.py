"""Wu et al.'s co-occurrence: the Jaccard coefficient of the sets of videos of two things."""

import polars as pl
from scipy.sparse import csr_array

from wvt_graph.mining.sparse import (
    Matrix,
    entries,
    indicator,
    matrix,
    rows_of,
    strongest,
    with_values,
)
from wvt_graph.text.tags import tag_name

CO_OCCURRENCES = pl.Schema({"source": pl.String, "target": pl.String, "jaccard": pl.Float64})
_STRONGEST = 3
_VIDEOS_AT_ONCE = 60_000  # bounds the memory that their tags take
_LEAST_JACCARD = 0.1
_LEAST_TAGGED = 5  # videos that carry both tags
_LEAST_SHOWING = 2  # videos that show both clusters


def jaccard(sets: Matrix, least_shared: int = 0) -> Matrix:
    """d(i, j) = |M_i ∩ M_j| / |M_i ∪ M_j| for each two different rows of a matrix of ones.

    Rows of other weights get its usual extension: x·y / (x·x + y·y - x·y).
    """
    shared = csr_array(sets @ sets.T)
    sizes = shared.diagonal()
    shared = at_least(shared, least_shared)
    shared.sort_indices()
    rows, others = rows_of(shared), shared.indices
    unions = sizes[rows] + sizes[others] - shared.data
    return with_values(shared, shared.data / unions * (rows != others))


def at_least(table: Matrix, least: float) -> Matrix:
    """The entries that reach a threshold."""
    return with_values(table, table.data * (table.data >= least))


def transitive_closure(related: Matrix) -> Matrix:
    """Groups by rows: 1 for the rows that are related, directly or through others."""
    from scipy.sparse.csgraph import connected_components  # slow to import, and seldom needed

    return indicator(connected_components(related, directed=False)[1].astype(int))


def cooccurring_tags(videos: pl.DataFrame, tags: pl.Series) -> pl.DataFrame:
    """The strongest pairs among `tags`, less the tags that only one channel uses."""
    wanted = tags.unique().sort()
    numbered = videos.select(typed="tags").with_row_index("video")
    parts = numbered.iter_slices(_VIDEOS_AT_ONCE) if videos.height else [numbered]
    uses = pl.concat(_uses(part, wanted) for part in parts)
    channels = videos.select(pl.coalesce("channel", "id").hash()).to_series()
    uses = uses.with_columns(channel=channels.gather(uses["video"]))
    shared = pl.col("channel").min().over("row") != pl.col("channel").max().over("row")
    return _strongest_pairs(uses.filter(shared), wanted, _LEAST_TAGGED)


def _uses(videos: pl.DataFrame, wanted: pl.Series) -> pl.DataFrame:
    """Each `video` with the `row` in `wanted` of each of its `typed` tags."""
    typed = videos.explode("typed")
    names = typed.select(pl.col("typed").unique()).with_columns(name=tag_name(pl.col("typed")))
    names = names.join(wanted.to_frame("name").with_row_index("row"), on="name")
    return typed.lazy().join(names.lazy(), on="typed").select("video", "row").collect()


def cooccurring_clusters(shows: pl.DataFrame) -> pl.DataFrame:
    """The strongest pairs of NDK clusters, given the `video` and `cluster` of each showing."""
    uses = shows.select(pl.col("video").rank("dense"), row=pl.col("cluster").rank("dense") - 1)
    return _strongest_pairs(uses, shows["cluster"].unique().sort(), _LEAST_SHOWING)


def _strongest_pairs(uses: pl.DataFrame, names: pl.Series, least_shared: int) -> pl.DataFrame:
    """CO_OCCURRENCES: each name's strongest few, each pair once and in alphabetical order.

    `uses` pairs a `video` number with a `row` of the sorted `names`.
    """
    if uses.is_empty():
        return CO_OCCURRENCES.to_frame()
    videos = uses["video"].to_numpy()
    sets = matrix(uses["row"], videos, 1, (len(names), videos.max() + 1)).sign()
    best = entries(strongest(jaccard(sets, least_shared), _STRONGEST), "one", "other", "jaccard")
    pairs = best.filter(pl.col("jaccard") >= _LEAST_JACCARD).select(
        source=pl.lit(names).gather(pl.min_horizontal("one", "other")),
        target=pl.lit(names).gather(pl.max_horizontal("one", "other")),
        jaccard=pl.col("jaccard").round(3),
    )
    return pairs.unique().sort("source", "target")
