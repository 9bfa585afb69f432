"""The terms and tags that say why videos, events and topics belong together."""

import numpy as np
import polars as pl

from wvt_graph.mining.sparse import Matrix, entries, strongest
from wvt_graph.model import EVENT_TAGS
from wvt_graph.text.tags import tag_name
from wvt_graph.text.vocabulary import Vocabulary

_EVENT_TAGS = 5


def leading_terms(vocabulary: Vocabulary, *tables: tuple[Matrix, int]) -> list[pl.Series]:
    """For each table of weights by term, each row's few weightiest terms as people wrote them."""
    tops = [entries(strongest(table, count), "row", "term", "weight") for table, count in tables]
    spellings = vocabulary.spell(pl.concat(top["term"] for top in tops))
    lists = []
    for (table, _), top in zip(tables, tops, strict=True):
        spelled = top.join(spellings, on="term", maintain_order="left")
        spelled = spelled.unique(["row", "spelling"], keep="first", maintain_order=True)
        rows = pl.select(row=pl.int_range(table.shape[0]))
        terms = spelled.group_by("row").agg(terms="spelling")
        lists.append(
            rows.join(terms, on="row", how="left", maintain_order="left")["terms"].fill_null([])
        )
    return lists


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
