"""The terms and tags that say why videos, events and topics belong together."""

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from wvt_graph.mining.sparse import NONE, Matrix, entries, rows_of, strongest, with_values
from wvt_graph.model import EVENT_TAGS
from wvt_graph.text.tags import tag_name
from wvt_graph.text.vocabulary import Vocabulary

_EVENT_TAGS = 5
_PHRASE = 0.5  # a pair with this share of the weight of its heavier word is a phrase


def leading_terms(vocabulary: Vocabulary, *tables: tuple[Matrix, int]) -> list[pl.Series]:
    """For each table of weights by term, each row's few weightiest terms as people wrote them."""
    tops = [_distinct_terms(vocabulary, table, count) for table, count in tables]
    terms = pl.Series(np.concatenate([top.indices for top in tops]))
    spellings = vocabulary.spell(terms)
    written = pl.repeat(None, vocabulary.size, dtype=pl.String, eager=True)
    written = written.scatter(spellings["term"], spellings["spelling"])
    return [_lists(written.gather(top.indices), top) for top in tops]


def _distinct_terms(vocabulary: Vocabulary, table: Matrix, count: int) -> Matrix:
    """The largest entries, with either a pair or its words, whichever says more, and not both."""
    top = strongest(table, 2 * count + 1)
    rows = rows_of(top)
    pairs = np.flatnonzero(vocabulary.parts[0, top.indices] != top.indices)
    if not len(pairs):
        return strongest(top, count)
    places = csr_array((np.arange(top.nnz) + 1, top.indices, top.indptr), shape=top.shape)
    words = [places[rows[pairs], part[top.indices[pairs]]] - 1 for part in vocabulary.parts]
    weights, kept = top.data.copy(), np.ones(top.nnz, bool)
    heaviest = np.maximum(*(np.append(weights, 0)[word] for word in words))
    phrase = weights[pairs] >= _PHRASE * heaviest
    kept[pairs[~phrase]] = False
    for word in words:
        kept[word[phrase & (word != NONE)]] = False
    weights[pairs] = np.maximum(weights[pairs], heaviest)
    return strongest(with_values(top, weights * kept), count)


def _lists(spellings: pl.Series, top: Matrix) -> pl.Series:
    """The spellings of each row's entries, as one list a row."""
    rows = (
        pl.DataFrame({"row": rows_of(top), "terms": spellings})
        .drop_nulls()
        .unique(maintain_order=True)
    )
    every = pl.select(row=pl.int_range(top.shape[0]))
    lists = every.join(
        rows.group_by("row").agg("terms"), on="row", how="left", maintain_order="left"
    )
    return lists["terms"].fill_null([])


def event_tags(videos: pl.DataFrame, members: Matrix) -> pl.DataFrame:
    """Each event's few most telling tags, weighted by the share of its videos that carry them."""
    tag, weight = pl.col("tag"), pl.col("weight")
    typed = videos.select(typed="tags").with_row_index("video").explode("typed").drop_nulls()
    names = typed.select(pl.col("typed").unique()).with_columns(tag=tag_name(pl.col("typed")))
    uses = (
        typed.join(names.filter(tag != ""), on="typed")
        .select(pl.col("video").cast(int), tag)
        .unique()
    )
    sizes = np.diff(members.indptr)
    carried = (
        entries(members, "event", "video", "score")
        .join(uses, on="video")
        .group_by("event", tag)
        .len()
    )
    carried = carried.filter(pl.col("len") > 1)
    shares = carried.with_columns(weight=pl.col("len") / sizes[carried["event"].to_numpy()])
    ranked = shares.sort("event", -weight, tag)
    return (
        ranked.group_by("event", maintain_order=True).head(_EVENT_TAGS).select(EVENT_TAGS.names())
    )
