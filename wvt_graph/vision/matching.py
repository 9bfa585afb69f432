"""Bring the segments that reels share up to date, in a way that the batches do not affect.

A reel's segments depend only on the reels uploaded before it. So a reel is traced when it is new,
when a reel that it was traced to goes, and when an earlier upload of its footage turns up.
"""

from collections.abc import Iterator

import numpy as np
import polars as pl

from wvt_graph.progress import Advance, Progress
from wvt_graph.vision.index import SURE_COSINE, KeyframeIndex
from wvt_graph.vision.shelf import REELS, SEGMENT, Shelf
from wvt_graph.vision.tracing import Case, Lead, trace
from wvt_graph.vision.workers import local_workers

_KEYFRAMES_A_STEP = 2_000  # progress is saved after each step
_NEAREST_REELS = 16
_EARLIEST_REELS = 4
_HITS_A_KEYFRAME = 2  # in any one other reel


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


def shortlist(hits: pl.DataFrame, earliest: int = _EARLIEST_REELS) -> pl.DataFrame:
    """For each keyframe, its hits in the nearest few reels and in the earliest sure ones."""
    keyframe, cosine = ("digest", "keyframe"), pl.col("cosine")
    hits = hits.sort(-cosine, "other_rank", "other_keyframe", "keyframe").filter(
        pl.int_range(pl.len()).over(*keyframe, "other") < _HITS_A_KEYFRAME
    )
    nearness = pl.col("other").is_first_distinct().cum_sum().over(keyframe)
    hits = hits.with_columns(nearness=nearness).with_columns(
        pl.col("nearness").first().over(*keyframe, "other"),
        age=pl.when(cosine >= SURE_COSINE).then("other_rank").rank("dense").over(keyframe),
    )
    return hits.filter((pl.col("nearness") <= _NEAREST_REELS) | (pl.col("age") <= earliest))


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


def segments_of(reels: pl.DataFrame) -> pl.DataFrame:
    """One row a segment: `digest` and the fields of SEGMENT."""
    return reels.select("digest", "segments").explode("segments").drop_nulls().unnest("segments")


def _catalogue(shelf: Shelf, uploaded: pl.DataFrame) -> pl.DataFrame:
    """The stored table, with what changed since marked as untraced."""
    kept = shelf.read_table("reels", REELS).join(uploaded, on=["digest", "uploaded"], how="semi")
    orphans = segments_of(kept).join(kept, left_on="other", right_on="digest", how="anti")
    added = [_describe(shelf, *row) for row in uploaded.join(kept, on="digest", how="anti").rows()]
    reels = pl.concat(
        [_untraced(kept, orphans["digest"]), pl.DataFrame(added, REELS, orient="row")]
    )
    # Of uploads at one instant, the longer is the likelier source.
    return reels.sort("uploaded", -pl.col("seconds"), "digest").with_row_index("rank")


def _describe(shelf: Shelf, digest: str, uploaded: int) -> tuple[object, ...]:
    reel = shelf.reel(digest)
    keyframes = np.column_stack([reel.keyframe_seconds, reel.keyframes["span"]]).tolist()
    return digest, reel.seconds, reel.problem, keyframes, uploaded, None


def _untraced(reels: pl.DataFrame, digests: pl.Series) -> pl.DataFrame:
    return reels.with_columns(pl.when(~pl.col("digest").is_in(digests.implode())).then("segments"))


def _trace_step(
    shelf: Shelf, index: KeyframeIndex, reels: pl.DataFrame, step: pl.DataFrame, advance: Advance
) -> pl.DataFrame:
    hits = _hits(shelf, index, reels, step)
    found = _trace_all(shelf, hits.filter(pl.col("other_rank") < pl.col("rank")))
    overturned = _trace_all(shelf, _rival_hits(hits, reels))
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
) -> pl.DataFrame:
    keyframes = (
        step.select("digest", "rank", keyframe=pl.int_ranges(pl.col("keyframes").list.len()))
        .explode("keyframe")
        .drop_nulls()
    )
    hits = index.search(np.concatenate([shelf.vectors(digest) for digest in step["digest"]]))
    hits = keyframes[hits["keyframe"]].hstack(hits.drop("keyframe"))
    return hits.join(reels.select(other="digest", other_rank="rank"), on="other")


def _rival_hits(hits: pl.DataFrame, reels: pl.DataFrame) -> pl.DataFrame:
    """Hits on later reels traced before, seen from those, where they would come first."""
    traced = reels.filter(pl.col("segments").is_not_null())
    own, theirs = ("digest", "rank", "keyframe"), ("other", "other_rank", "other_keyframe")
    rivals = (
        hits.filter(pl.col("other_rank") > pl.col("rank"))
        .rename(dict(zip(own + theirs, theirs + own, strict=True)))
        .join(traced, on="digest", how="semi")
    )
    origins = segments_of(traced).join(reels.select(other="digest", origin="rank"), on="other")
    second = pl.col("keyframes").list.get(pl.col("keyframe")).arr.get(0)
    explained = (
        rivals.select("digest", "keyframe")
        .unique()
        .join(traced.select("digest", "keyframes"), on="digest")
        .select("digest", "keyframe", second=second)
        .join(origins, on="digest")
        .filter(pl.col("second").is_between("start", "end"))
        .group_by("digest", "keyframe")
        .agg(pl.col("origin").min())
    )
    rivals = rivals.join(explained, on=["digest", "keyframe"], how="left")
    return rivals.filter(pl.col("origin").is_null() | (pl.col("other_rank") < pl.col("origin")))


def _trace_all(shelf: Shelf, hits: pl.DataFrame) -> dict[str, list[dict[str, object]]]:
    """The segments of each reel that has any."""
    return {
        case.reel.name: [
            dict(zip(SEGMENT, (other.name, *segment), strict=True)) for other, segment in found
        ]
        for case, found in local_workers().map(trace, cases(shelf, shortlist(hits)))
        if found
    }
