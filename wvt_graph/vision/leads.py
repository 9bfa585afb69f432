"""Which of the index's hits are worth verifying."""

from collections.abc import Iterator

import polars as pl

from wvt_graph.vision.index import SURE_COSINE
from wvt_graph.vision.shelf import Shelf
from wvt_graph.vision.tracing import Case, Lead

_NEAREST_HITS = 32
_EARLIEST_REELS = 4
_HITS_A_KEYFRAME = 2  # in any one other reel


def shortlist(hits: pl.DataFrame, earliest: int = _EARLIEST_REELS) -> pl.DataFrame:
    """For each keyframe, its nearest few hits and the sure ones in the earliest reels.

    `hits` is HITS with the searching reel's `digest`, and both reels' order of upload in `rank`
    and `other_rank`.
    """
    keyframe, cosine = ("rank", "keyframe"), pl.col("cosine")
    sure_rank = pl.when(cosine >= SURE_COSINE).then("other_rank")
    limits = hits.group_by(keyframe).agg(
        least=cosine.top_k(_NEAREST_HITS).min(),
        latest=sure_rank.unique().drop_nulls().bottom_k(earliest).max(),
    )
    return (
        hits.join(limits, on=keyframe)
        .filter((cosine >= pl.col("least")) | (sure_rank <= pl.col("latest")))
        .sort(-cosine, "other_rank", "other_keyframe", "keyframe")
        .filter(pl.int_range(pl.len()).over(*keyframe, "other_rank") < _HITS_A_KEYFRAME)
        .drop("least", "latest")
    )


def cases(shelf: Shelf, hits: pl.DataFrame) -> Iterator[Case]:
    """Group a shortlist by reel, and each reel's hits by the other reel."""
    leads = (
        hits.group_by("digest", "other", "other_rank")
        .agg(pairs=pl.concat_list("keyframe", "other_keyframe"))
        .sort("other_rank")
        .group_by("digest", maintain_order=True)
        .agg("other", "pairs")
    )
    for digest, others, pairs in leads.iter_rows():
        found = [Lead(shelf.reels / other, each) for other, each in zip(others, pairs, strict=True)]
        yield Case(shelf.reels / digest, found)
