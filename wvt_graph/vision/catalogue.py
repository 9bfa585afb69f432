"""The table of all reels: when each was first uploaded, its keyframes, and what it shares."""

import numpy as np
import polars as pl

from wvt_graph.vision.reel import Reel

SEGMENT: dict[str, type[pl.DataType]] = {
    "other": pl.String,
    **dict.fromkeys(("start", "end", "other_start", "other_end", "score"), pl.Float64),
}
REELS = pl.Schema(
    {
        "digest": pl.String(),
        "seconds": pl.Float64(),
        "problem": pl.String(),
        # For each keyframe: its second, and the start and end of the stretch that it stands for.
        "keyframes": pl.List(pl.Array(pl.Float64, 3)),
        "uploaded": pl.Int64(),  # first, in milliseconds since 1970
        "segments": pl.List(pl.Struct(SEGMENT)),  # shared with earlier reels; null until traced
    }
)


def describe_reel(digest: str, reel: Reel, uploaded: int) -> tuple[object, ...]:
    """A row of REELS, not yet traced."""
    keyframes = np.column_stack([reel.keyframe_seconds, reel.keyframes["span"]]).tolist()
    return digest, reel.seconds, reel.problem, keyframes, uploaded, None


def list_keyframes(reels: pl.DataFrame) -> pl.DataFrame:
    """One row a keyframe, numbered as `node` in the order of `reels`."""
    parts = ("second", "since", "until")
    return (
        reels.select("digest", "rank", "seconds", "keyframes")
        .explode("keyframes")
        .drop_nulls()
        .select(
            "digest",
            "rank",
            "seconds",
            *(pl.col("keyframes").arr.get(at).alias(name) for at, name in enumerate(parts)),
            keyframe=pl.int_range(pl.len()).over("digest"),
            node=pl.int_range(pl.len()),
        )
    )


def segments_of(reels: pl.DataFrame) -> pl.DataFrame:
    """One row a segment: `digest` and the fields of SEGMENT."""
    return reels.select("digest", "segments").explode("segments").drop_nulls().unnest("segments")
