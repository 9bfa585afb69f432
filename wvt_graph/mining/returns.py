"""Recognises a subject that comes back after its topic has left the window."""

import polars as pl

from wvt_graph.text.words import search_tokens

_LEAST_LIKENESS = 0.5


def match_returns(new: pl.DataFrame, dead: pl.DataFrame) -> dict[str, str]:
    """For new topics that lead with the terms of a dead one, that one. Both have id and terms."""
    pairs = (
        _word_weights(new)
        .join(_word_weights(dead), on="word", suffix="_dead")
        .group_by("id", "id_dead")
        .agg(likeness=pl.col("weight").dot("weight_dead").round(6))
        .filter(pl.col("likeness") >= _LEAST_LIKENESS)
        .sort("likeness", "id", "id_dead", descending=True)
    )
    best = pairs.filter(pl.col("id").is_first_distinct(), pl.col("id_dead").is_first_distinct())
    return dict(best.select("id", "id_dead").iter_rows())


def _word_weights(topics: pl.DataFrame) -> pl.DataFrame:
    """Unit vectors in which a word counts by the rank of the first term that has it."""
    terms = topics.select("id", "terms").explode("terms").drop_nulls()
    words = terms.select(
        "id", word=search_tokens(terms["terms"]), rank=pl.int_range(1, pl.len() + 1).over("id")
    )
    weights = (
        words.explode("word").drop_nulls().group_by("id", "word").agg(weight=pl.min("rank") ** -0.5)
    )
    return weights.with_columns(pl.col("weight") / (pl.col("weight") ** 2).sum().over("id").sqrt())
