"""Scores a grouping of videos against labels, as Cao et al. do."""

import polars as pl

from wvt_graph.errors import InputError
from wvt_graph.records import Evaluation

NOT_SCORED = "?"
_BEST_MATCHED = 10


def score(labels: pl.DataFrame, found: pl.DataFrame, min_size: int) -> Evaluation:
    """Match each true topic with the found topic of highest F (Eq. 14-17), and average.

    `labels` has id and label; `found` has id and topic_id for every stored video.
    """
    scored = _scored(labels)
    unknown = scored.join(found, on="id", how="anti").height
    if unknown == scored.height:
        raise InputError("None of the labelled ids is a video of this workspace.")
    pairs = scored.join(found, on="id", how="left")
    best = _best_matches(pairs).filter(pl.col("true_size") >= min_size)
    if best.is_empty():
        raise InputError(f"No label has {min_size} videos or more. Lower --min-size.")
    top = best.head(_BEST_MATCHED)
    return Evaluation(
        **best.select(pl.col("f", "precision", "recall").mean()).row(0, named=True),
        top10_f=top.select(pl.col("f").mean()).item(),
        weighted_f=best.select(
            (pl.col("f").dot("found_size") / pl.col("found_size").sum()).fill_nan(0)
        ).item(),
        true_topics=best.height,
        found_topics=pairs["topic_id"].drop_nulls().n_unique(),
        unknown_videos=unknown,
    )


def sound_topics(labels: pl.DataFrame, found: pl.DataFrame) -> pl.DataFrame:
    """For each topic with scored videos, whether most of them have one label: id, sound."""
    pairs = _scored(labels).join(found, on="id").drop_nulls("topic_id")
    counts = pairs.group_by("topic_id", "label").len()
    most = pl.col("len").filter(pl.col("label").is_not_null()).max().fill_null(0)
    return counts.group_by(id="topic_id").agg(sound=2 * most > pl.sum("len"))


def _scored(labels: pl.DataFrame) -> pl.DataFrame:
    return labels.filter(pl.col("label").ne_missing(NOT_SCORED))


def _best_matches(pairs: pl.DataFrame) -> pl.DataFrame:
    """One row a label, best matched first."""
    shared = pl.when(pl.col("topic_id").is_not_null()).then(pl.col("len")).otherwise(0)
    return (
        pairs.group_by("label", "topic_id")
        .len()
        .with_columns(
            true_size=pl.col("len").sum().over("label"), found_size=shared.sum().over("topic_id")
        )
        .drop_nulls("label")
        .with_columns(
            f=2 * shared / (pl.col("true_size") + pl.col("found_size")),
            precision=(shared / pl.col("found_size")).fill_nan(0),
            recall=shared / pl.col("true_size"),
        )
        .sort("f", "precision", "label", descending=True)
        .unique("label", keep="first", maintain_order=True)
    )
