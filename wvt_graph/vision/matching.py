"""Bring the segments that reels share up to date, in a way that the batches do not affect.

A reel's segments depend only on the reels uploaded before it. So a reel is traced when it is new,
when a reel that it was traced to goes, and when an earlier upload of its footage turns up.
"""

from collections.abc import Iterator

import numpy as np
import polars as pl

from wvt_graph.progress import Advance, Progress
from wvt_graph.vision.catalogue import REELS, SEGMENT, describe_reel, list_keyframes, segments_of
from wvt_graph.vision.index import KeyframeIndex
from wvt_graph.vision.leads import cases, shortlist
from wvt_graph.vision.shelf import Shelf
from wvt_graph.vision.tracing import trace
from wvt_graph.vision.workers import local_workers

_KEYFRAMES_A_STEP = 2_000  # progress is saved after each step
_KEYFRAMES_A_SEARCH = 200  # in a crowd of copies, each has thousands of hits


def match_reels(shelf: Shelf, uploaded: pl.DataFrame, progress: Progress) -> pl.DataFrame:
    """REELS with `rank`, their order of upload, for a table of `digest` and `uploaded`."""
    reels = _catalogue(shelf, uploaded)
    with progress.step("Indexing keyframes"):
        index = KeyframeIndex(shelf.index)
        index.update(set(reels.filter(pl.col("keyframes").list.len() > 0)["digest"]), shelf.vectors)
    with progress.step("Finding copies", reels["segments"].null_count()) as advance:
        while True:
            shelf.write_table("reels", reels.select(REELS.names()))
            untraced = reels.filter(pl.col("segments").is_null())
            if untraced.is_empty():
                return reels
            before = pl.col("keyframes").list.len().cum_sum().shift(fill_value=0)
            reels = _trace_step(
                shelf, index, reels, untraced.filter(before < _KEYFRAMES_A_STEP), advance
            )


def _catalogue(shelf: Shelf, uploaded: pl.DataFrame) -> pl.DataFrame:
    """The stored table, with what changed since marked as untraced."""
    kept = shelf.read_table("reels", REELS).join(uploaded, on=["digest", "uploaded"], how="semi")
    orphans = segments_of(kept).join(kept, left_on="other", right_on="digest", how="anti")
    new = uploaded.join(kept, on="digest", how="anti")
    added = [describe_reel(digest, shelf.reel(digest), time) for digest, time in new.rows()]
    reels = pl.concat(
        [_untraced(kept, orphans["digest"]), pl.DataFrame(added, REELS, orient="row")]
    )
    # Of uploads at one instant, the longer is the likelier source.
    return reels.sort("uploaded", -pl.col("seconds"), "digest").with_row_index("rank")


def _untraced(reels: pl.DataFrame, digests: pl.Series) -> pl.DataFrame:
    return reels.with_columns(pl.when(~pl.col("digest").is_in(digests.implode())).then("segments"))


def _trace_step(
    shelf: Shelf, index: KeyframeIndex, reels: pl.DataFrame, step: pl.DataFrame, advance: Advance
) -> pl.DataFrame:
    earlier, rivals = [], []
    for hits in _hits(shelf, index, reels, step):
        earlier.append(shortlist(hits.filter(pl.col("other_rank") < pl.col("rank"))))
        rivals.append(shortlist(_rival_hits(hits, reels)))
    found, overturned = _trace_all(shelf, earlier), _trace_all(shelf, rivals)
    traced = pl.DataFrame(
        {
            "digest": step["digest"],
            "segments": [found.get(digest, []) for digest in step["digest"]],
        },
        {name: REELS[name] for name in ("digest", "segments")},
    )
    advance(step.height)
    return _untraced(
        reels.update(traced, on="digest"), pl.Series(list(overturned), dtype=pl.String)
    )


def _hits(
    shelf: Shelf, index: KeyframeIndex, reels: pl.DataFrame, step: pl.DataFrame
) -> Iterator[pl.DataFrame]:
    keyframes = list_keyframes(step).select("digest", "rank", "keyframe")
    vectors = np.concatenate([shelf.vectors(digest) for digest in step["digest"]])
    for first in range(0, len(vectors), _KEYFRAMES_A_SEARCH):
        hits = index.search(vectors[first : first + _KEYFRAMES_A_SEARCH])
        hits = keyframes[hits["keyframe"] + first].hstack(hits.drop("keyframe"))
        yield hits.join(reels.select(other="digest", other_rank="rank"), on="other")


def _rival_hits(hits: pl.DataFrame, reels: pl.DataFrame) -> pl.DataFrame:
    """Hits on later reels traced before, seen from those, where they would come first."""
    traced = reels.filter(pl.col("segments").is_not_null())
    own, theirs = ("digest", "rank", "keyframe"), ("other", "other_rank", "other_keyframe")
    rivals = (
        hits.filter(pl.col("other_rank") > pl.col("rank"))
        .rename(dict(zip(own + theirs, theirs + own, strict=True)))
        .join(traced, on="digest", how="semi")
    )
    origins = _origins(traced.join(rivals, on="digest", how="semi"), reels)
    rivals = rivals.join(origins, on=["digest", "keyframe"], how="left")
    sooner = pl.col("origin").is_null() | (pl.col("other_rank") < pl.col("origin"))
    return rivals.filter(sooner).select(hits.columns)


def _origins(traced: pl.DataFrame, reels: pl.DataFrame) -> pl.DataFrame:
    """For each keyframe that lies in a segment, the rank of the earliest reel it was traced to."""
    return (
        segments_of(traced)
        .join(reels.select(other="digest", origin="rank"), on="other")
        .join(list_keyframes(traced), on="digest")
        .filter(pl.col("second").is_between("start", "end"))
        .group_by("digest", "keyframe")
        .agg(pl.col("origin").min())
    )


def _trace_all(shelf: Shelf, shortlists: list[pl.DataFrame]) -> dict[str, list[dict[str, object]]]:
    """The segments of each reel that has any."""
    work = cases(shelf, shortlist(pl.concat(shortlists))) if shortlists else ()
    return {
        case.reel.name: [
            dict(zip(SEGMENT, (other.name, *segment), strict=True)) for other, segment in found
        ]
        for case, found in local_workers().map(trace, work)
        if found
    }
